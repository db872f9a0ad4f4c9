// The workbench as a designer uses it, without a window.
#include <glib/gstdio.h>

#include "analysis/measure.h"
#include "base/file.h"
#include "formats/feel_save.h"
#include "level/load.h"
#include "level/text/text_level.h"
#include "support/ui_fixture.h"
#include "support/virtual_pad.h"
#include "workbench/panel_rows.h"
#include "workbench/tuning.h"
#include "workbench/workbench.h"

static const char MINE[] = "; my notes\r\n[run]\r\nmax_speed = 10 ; brisk\r\n";

typedef struct Desk {
    UiFixture *fixture;
    Level *level;
    Sim *sim;
    View *view;
    Workbench *workbench;
    const Feel *feel;
    const char *path;
} Desk;

static void draw(UiFixture *fixture) {
    Desk *desk = fixture->screen.data;
    workbench_update(desk->workbench, desk->sim);
    sim_set_feel(desk->sim, desk->feel);
    ControlIntent intent = input_take_intent(fixture->input);
    sim_tick(desk->sim, intent);
    workbench_tick(desk->workbench, desk->sim, intent);
    view_tick(desk->view, desk->sim);
    view_draw(desk->view, desk->sim, &(ViewFrame){.viewport = workbench_viewport(desk->workbench)});
    workbench_draw_overlay(desk->workbench, desk->view, desk->sim);
    workbench_draw(desk->workbench, desk->sim);
}

static bool event(UiFixture *fixture, const SDL_Event *happened) {
    return workbench_event(((Desk *)fixture->screen.data)->workbench, happened);
}

static InputMode mode(UiFixture *fixture) {
    return workbench_input_mode(((Desk *)fixture->screen.data)->workbench);
}

static void key(Desk *desk, SDL_Scancode scancode) {
    ui_fixture_key(desk->fixture, scancode, 0);
}

static void click(Desk *desk, const char *id) {
    ui_fixture_click(desk->fixture, id);
}

static void edit_file(const Desk *desk, const char *text) {
    assert_true(file_write(desk->path, text, -1, NULL));
}

// The panel is open on a file of the user's.
static int open_desk(void **state) {
    Desk *desk = *state = g_new0(Desk, 1);
    desk->path = test_temp_path("mine.ini");
    edit_file(desk, MINE);
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), desk->path, NULL);
    desk->fixture = ui_fixture_create(960, 540, 1, (UiFixtureScreen){draw, event, mode, desk});
    desk->level = text_level_parse("floor.txt", "....P....\n#########\n", NULL);
    desk->sim = sim_create(desk->level, &file->feel);
    desk->view = view_create(desk->fixture->renderer, test_folders(), NULL);
    view_set_level(desk->view, desk->level, NULL);
    view_snap(desk->view, desk->sim);
    desk->workbench =
        workbench_create(desk->fixture->ui, test_folders(), desk->level, desk->path, &file->feel);
    desk->feel = workbench_feel(desk->workbench);
    key(desk, SDL_SCANCODE_TAB);
    return 0;
}

static int close_desk(void **state) {
    Desk *desk = *state;
    workbench_destroy(desk->workbench);
    view_destroy(desk->view);
    sim_destroy(desk->sim);
    level_destroy(desk->level);
    ui_fixture_destroy(desk->fixture);
    g_free(desk);
    return 0;
}

static void type_speed(Desk *desk, const char *text) {
    click(desk, "run.max_speed=");
    ui_fixture_type(desk->fixture, text);
}

static void assert_file(const char *path, const char *expected) {
    g_autofree char *text = test_read_file(path);
    assert_string_equal(text, expected);
}

static void every_tunable_has_a_row(void **state) {
    Desk *desk = *state;
    int found = 0;
    for (int page = 0; page < PAGE_COUNT; page++) {
        for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
            found += ui_widget_rect(desk->fixture->ui, tunable->name).w > 0;
        }
        key(desk, SDL_SCANCODE_PAGEDOWN);
    }
    assert_int_equal(found, TUNABLE_ROWS);
    assert_false(workbench_is_unsaved(desk->workbench));
}

static void a_drag_is_one_step_to_undo(void **state) {
    Desk *desk = *state;
    Vec slider = ui_fixture_find(desk->fixture, "run.max_speed");
    ui_fixture_drag(desk->fixture, slider, vec_add(slider, vec(300, 0)));
    assert_true(desk->feel->run_max_speed == 30);
    click(desk, "run.friction");
    click(desk, "Undo");
    assert_true(desk->feel->run_max_speed == 30);
    ui_fixture_key(desk->fixture, SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_false(workbench_is_unsaved(desk->workbench));
    assert_true(sim_state(desk->sim)->grounded); // Z alone jumps
    click(desk, "Redo");
    click(desk, "Reset");
    assert_true(desk->feel->run_max_speed == 10);
    click(desk, "Undo");
    click(desk, "run.max_speed*");
    assert_true(desk->feel->run_max_speed == 10);
}

static void typed_values_are_never_misread(void **state) {
    Desk *desk = *state;
    type_speed(desk, " 0,15");
    assert_true(desk->feel->run_max_speed == 0.15);
    const char *const refused[] = {"fast", "1,000", "1,2,3", "-1", "9999", " ", "nan"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        type_speed(desk, refused[i]);
        assert_true(desk->feel->run_max_speed == 0.15);
    }
    type_speed(desk, "150");
    assert_true(desk->feel->run_max_speed == 150);
}

static void a_click_anywhere_keeps_what_was_typed(void **state) {
    Desk *desk = *state;
    const char *const elsewhere[] = {"run.max_speed=", "run.turn_speed=", "Jump"};
    for (int i = 0; i < (int)G_N_ELEMENTS(elsewhere); i++) {
        click(desk, "run.deceleration=");
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {(char)('1' + i)}}});
        click(desk, elsewhere[i]);
        assert_true(desk->feel->run_deceleration == 1 + i);
        if (ui_is_typing(desk->fixture->ui)) {
            key(desk, SDL_SCANCODE_ESCAPE);
        }
    }
}

static void handles_move_their_figures(void **state) {
    static const struct {
        const char *page, *handle;
        Vec move;
        Metric grows;
    } cases[] = {
        {"Run", "speed-up handle", {20, 0}, METRIC_TIME_TO_TOP_SPEED},
        {"Run", "cruise handle", {0, -15}, METRIC_TOP_SPEED},
        {"Run", "turn handle", {20, 0}, METRIC_REVERSE_TIME},
        {"Run", "stop handle", {20, 0}, METRIC_STOP_TIME},
        {"Jump", "apex handle", {0, -15}, METRIC_JUMP_HEIGHT},
        {"Jump", "apex handle", {20, 0}, METRIC_TIME_TO_APEX},
        {"Jump", "landing handle", {20, 0}, METRIC_AIR_TIME},
        {"Jump", "tap handle", {0, -15}, METRIC_TAP_JUMP_HEIGHT},
    };
    Desk *desk = *state;
    g_autoptr(Measurer) measurer = measurer_create();
    Metrics before = measure_motion(measurer, desk->feel, false);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        click(desk, cases[i].page);
        click(desk, cases[i].handle);
        assert_false(workbench_is_unsaved(desk->workbench));
        Vec at = ui_fixture_find(desk->fixture, cases[i].handle);
        ui_fixture_drag(desk->fixture, at, vec_add(at, cases[i].move));
        Metrics after = measure_motion(measurer, desk->feel, false);
        assert_true(after.values[cases[i].grows] > before.values[cases[i].grows] * 1.05);
        click(desk, "Undo");
    }
}

static void the_arrows_are_lent_and_given_back(void **state) {
    Desk *desk = *state;
    key(desk, SDL_SCANCODE_RIGHT);
    assert_true(sim_state(desk->sim)->position.x > 4.5 && desk->feel->run_max_speed == 10);
    key(desk, SDL_SCANCODE_RETURN);
    key(desk, SDL_SCANCODE_RIGHT);
    key(desk, SDL_SCANCODE_SPACE);
    assert_true(desk->feel->run_max_speed > 10 && !sim_state(desk->sim)->grounded);
    key(desk, SDL_SCANCODE_DELETE);
    key(desk, SDL_SCANCODE_ESCAPE);
    key(desk, SDL_SCANCODE_RIGHT);
    assert_true(desk->feel->run_max_speed == 10 && workbench_is_open(desk->workbench));
    key(desk, SDL_SCANCODE_ESCAPE);
    assert_int_equal(workbench_viewport(desk->workbench).w, 960);
}

static void a_pad_alone_tunes_and_saves(void **state) {
    Desk *desk = *state;
    key(desk, SDL_SCANCODE_TAB);
    SDL_Joystick *pad = virtual_pad_attach(0x045e, 0x028e, NULL);
    ui_fixture_frame(desk->fixture);
    const SDL_GameControllerButton presses[] = {
        SDL_CONTROLLER_BUTTON_BACK,       SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_UP,    SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_Y,
        SDL_CONTROLLER_BUTTON_B};
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        ui_fixture_button(desk->fixture, pad, presses[i]);
    }
    assert_file(desk->path, "; my notes\r\n[run]\r\nmax_speed = 10.3 ; brisk\r\n");
    assert_false(workbench_is_open(desk->workbench));
    virtual_pad_detach(pad);
}

static void cycling_asks_before_it_loses_tuning(void **state) {
    Desk *desk = *state;
    type_speed(desk, "12");
    key(desk, SDL_SCANCODE_F);
    click(desk, "Cancel");
    assert_true(desk->feel->run_max_speed == 12);
    key(desk, SDL_SCANCODE_F);
    click(desk, "Discard");
    assert_file(desk->path, MINE);
    const char *const order[] = {"default", "instant", "chaotic"};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        assert_string_equal(workbench_feel_name(desk->workbench), order[i]);
        key(desk, SDL_SCANCODE_F);
    }
}

static void a_feel_saved_on_the_way_to_itself_stays_saved(void **state) {
    Desk *desk = *state;
    type_speed(desk, "12");
    workbench_choose_feel(desk->workbench, desk->path);
    ui_fixture_frame(desk->fixture);
    click(desk, "Save");
    assert_true(desk->feel->run_max_speed == 12 && !workbench_is_unsaved(desk->workbench));
}

static void leaving_waits_for_the_answer(void **state) {
    Desk *desk = *state;
    assert_true(workbench_may_leave(desk->workbench));
    type_speed(desk, "12");
    assert_false(workbench_may_leave(desk->workbench));
    ui_fixture_frame(desk->fixture);
    key(desk, SDL_SCANCODE_ESCAPE);
    assert_false(workbench_poll_leave_confirmed(desk->workbench));
    assert_false(workbench_may_leave(desk->workbench));
    ui_fixture_frame(desk->fixture);
    click(desk, "Save");
    assert_true(workbench_poll_leave_confirmed(desk->workbench));
    assert_file(desk->path, "; my notes\r\n[run]\r\nmax_speed = 12 ; brisk\r\n");
}

static void a_shipped_feel_is_saved_as_a_copy(void **state) {
    Desk *desk = *state;
    workbench_choose_feel(desk->workbench, "instant");
    g_autofree char *shipped = g_strdup(workbench_files(desk->workbench)->pdata[0]);
    g_autofree char *before = test_read_file(shipped);
    type_speed(desk, "12");
    click(desk, "Save");
    click(desk, "Save a copy");
    const char *const refused[] = {"Instant", "../up", " "};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        ui_fixture_type(desk->fixture, refused[i]);
        assert_true(workbench_has_dialog(desk->workbench));
    }
    ui_fixture_type(desk->fixture, "빠른 run.ini");
    assert_false(workbench_has_dialog(desk->workbench) || workbench_is_unsaved(desk->workbench));
    assert_file(shipped, before);
    g_autoptr(GString) whole = g_string_new("");
    feel_write(whole, desk->feel);
    g_autofree char *copy = g_build_filename(test_folders()->user, "feels", "빠른 run.ini", NULL);
    assert_file(copy, whole->str);

    type_speed(desk, "13");
    click(desk, "Save as");
    ui_fixture_type(desk->fixture, "빠른 RUN");
    ui_fixture_find(desk->fixture, "Replace");
    click(desk, "Cancel");
    assert_file(copy, whole->str);
    g_remove(copy);
}

static void an_outside_edit_is_neither_lost_nor_forced(void **state) {
    Desk *desk = *state;
    edit_file(desk, "[run]\nmax_speed = 5\n");
    assert_true(workbench_reload(desk->workbench, NULL));
    assert_true(desk->feel->run_max_speed == 5 && !workbench_is_unsaved(desk->workbench));
    type_speed(desk, "12");
    edit_file(desk, "[run]\nmax_speed = 6\n");
    assert_true(workbench_reload(desk->workbench, NULL));
    ui_fixture_frame(desk->fixture);
    click(desk, "Keep mine");
    assert_true(desk->feel->run_max_speed == 12);
    click(desk, "Save");
    click(desk, "Cancel");
    assert_file(desk->path, "[run]\nmax_speed = 6\n");
    click(desk, "Save");
    click(desk, "Overwrite");
    assert_file(desk->path, "[run]\nmax_speed = 12\n");
    assert_true(workbench_reload(desk->workbench, NULL) && !workbench_has_dialog(desk->workbench));

    type_speed(desk, "13");
    edit_file(desk, "[run]\nmax_speed = oops\n");
    assert_false(workbench_reload(desk->workbench, NULL));
    click(desk, "Save");
    assert_true(desk->feel->run_max_speed == 13 && workbench_has_dialog(desk->workbench));
    assert_file(desk->path, "[run]\nmax_speed = oops\n");
}

static void the_blend_slider_ends_at_the_two_feels(void **state) {
    Desk *desk = *state;
    click(desk, "Blend");
    Vec slider = ui_fixture_find(desk->fixture, "blend");
    for (int end = 0; end < 2; end++) {
        g_autoptr(FeelFile) file =
            feel_file_load(test_folders(), end ? "chaotic" : "instant", NULL);
        ui_fixture_drag(desk->fixture, slider, vec_add(slider, vec(end ? 300 : -300, 0)));
        assert_true(desk->feel->run_acceleration == file->feel.run_acceleration &&
                    desk->feel->run_instant == file->feel.run_instant);
    }
}

static void drag_blend(Desk *desk) {
    click(desk, "Blend");
    Vec slider = ui_fixture_find(desk->fixture, "blend");
    ui_fixture_drag(desk->fixture, slider, vec_add(slider, vec(40, 0)));
}

static void a_blend_is_not_saved_over_a_feel_unasked(void **state) {
    Desk *desk = *state;
    drag_blend(desk);
    click(desk, "Save");
    assert_true(workbench_has_dialog(desk->workbench));
    click(desk, "Cancel");
    // It is still a blend after more tuning, and after Reset is undone.
    click(desk, "Run");
    type_speed(desk, "13");
    click(desk, "Reset");
    click(desk, "Undo");
    ui_fixture_key(desk->fixture, SDL_SCANCODE_S, KMOD_LCTRL);
    click(desk, "New feel");
    ui_fixture_type(desk->fixture, "mixed");
    assert_file(desk->path, MINE);
    g_autoptr(FeelFile) mixed = feel_file_load(test_folders(), "mixed", NULL);
    assert_non_null(mixed);
    assert_int_equal(tuning_count_differences(&mixed->feel, desk->feel), 0);
    assert_true(mixed->feel.run_max_speed == 13);
}

static void an_undone_blend_leaves_saving_as_it_was(void **state) {
    Desk *desk = *state;
    type_speed(desk, "13");
    drag_blend(desk);
    click(desk, "Undo");
    click(desk, "Save");
    assert_file(desk->path, "; my notes\r\n[run]\r\nmax_speed = 13 ; brisk\r\n");
}

static void the_ghost_key_fills_four_slots_then_clears_them(void **state) {
    Desk *desk = *state;
    ViewGhost ghosts[WORKBENCH_MAX_GHOSTS];
    for (int presses = 1; presses <= WORKBENCH_MAX_GHOSTS + 1; presses++) {
        key(desk, SDL_SCANCODE_G);
        assert_int_equal(workbench_ghosts(desk->workbench, 1, ghosts),
                         presses % (WORKBENCH_MAX_GHOSTS + 1));
    }
}

static void extreme_feels_can_be_drawn_and_dragged(void **state) {
    Desk *desk = *state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(11);
    const SDL_Scancode overlay[] = {SDL_SCANCODE_G, SDL_SCANCODE_T, SDL_SCANCODE_V, SDL_SCANCODE_O};
    for (size_t i = 0; i < G_N_ELEMENTS(overlay); i++) {
        key(desk, overlay[i]);
    }
    for (int round = 0; round < 12; round++) {
        Feel feel = feel_default();
        for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
            const double values[] = {row->least, row->most, row->initial};
            tunable_set(row, &feel, values[g_rand_int_range(dice, 0, 3)]);
        }
        assert_true(feel_save_all_values(desk->path, &feel, NULL));
        assert_true(workbench_reload(desk->workbench, NULL));
        click(desk, round % 2 ? "Run" : "Jump");
        Vec at = ui_fixture_find(desk->fixture, round % 2 ? "stop handle" : "apex handle");
        assert_true(at.x > 820 && at.x < UI_WIDTH && at.y > 0 && at.y < UI_HEIGHT / 2.0);
        ui_fixture_drag(desk->fixture, at, vec(round % 4 < 2 ? 0 : UI_WIDTH, round % 3 * 300));
        click(desk, "Reset");
        assert_int_equal(tuning_count_differences(desk->feel, &feel), 0);
    }
}

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, open_desk, close_desk)

TEST(a_row_that_does_nothing_says_why) {
    Feel feel = feel_default();
    assert_null(panel_rows_inactive_reason(&tunables[TUNABLE_run_acceleration], &feel));
    assert_null(panel_rows_inactive_reason(&tunables[TUNABLE_dash_speed], &feel));
    assert_contains(panel_rows_inactive_reason(&tunables[TUNABLE_dash_time], &feel), "Raise Speed");
    // Whatever is called idle may change without changing a tick.
    feel.run_instant = true;
    Feel changed = feel;
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (panel_rows_inactive_reason(row, &feel)) {
            tunable_set(row, &changed, (row->least + row->usual_most) / 3);
        }
    }
    assert_true(changed.run_acceleration != feel.run_acceleration);
    g_autoptr(Level) level = level_load(test_folders(), "tests/data/yard.txt", NULL);
    g_autoptr(Sim) plain = sim_create(level, &feel);
    g_autoptr(Sim) other = sim_create(level, &changed);
    for (int tick = 0; tick < 600; tick++) {
        ControlIntent intent = {tick % 200 < 140 ? 1 : -1,
                                false,
                                tick % 70 > 60,
                                tick % 45 > 20,
                                tick % 50 == 0,
                                tick % 90 > 30,
                                tick % 110 > 80};
        sim_tick(plain, intent);
        sim_tick(other, intent);
        assert_memory_equal(&sim_state(plain)->position, &sim_state(other)->position, sizeof(Vec));
    }
}

static void the_list_of_feels_opens_renames_and_deletes(void **state) {
    Desk *desk = *state;
    const char *old = test_write_file("feelkit/feels/listed.ini", "[run]\nmax_speed = 4\n");
    const char *renamed = test_temp_path("feelkit/feels/느림.ini");
    click(desk, "feel");
    click(desk, "listed");
    assert_near(desk->feel->run_max_speed, 4, 0);
    type_speed(desk, "5");
    click(desk, "feel");
    click(desk, "Rename listed");
    ui_fixture_type(desk->fixture, "느림");
    assert_string_equal(workbench_feel_name(desk->workbench), "느림");
    assert_false(g_file_test(old, G_FILE_TEST_EXISTS));
    assert_near(desk->feel->run_max_speed, 5, 0);
    click(desk, "Delete 느림");
    click(desk, "OK"); // it is being played
    click(desk, "instant");
    click(desk, "Save");
    assert_file(renamed, "[run]\nmax_speed = 5\n");
    click(desk, "feel");
    click(desk, "Delete 느림");
    key(desk, SDL_SCANCODE_ESCAPE);
    assert_true(g_file_test(renamed, G_FILE_TEST_EXISTS));
    click(desk, "Delete 느림");
    click(desk, "Delete");
    assert_false(g_file_test(renamed, G_FILE_TEST_EXISTS));
}

static void the_study_page_asks_for_the_playtests_screen(void **state) {
    Desk *desk = *state;
    click(desk, "Study");
    for (const char *const *name = STRING_LIST("instant", "chaotic"); *name; name++) {
        g_autofree char *path = asset_path_find_shipped(test_folders(), &feel_asset_kind, *name);
        click(desk, path);
    }
    click(desk, "Make a playtest");
    const char *study = NULL;
    assert_true(workbench_take_study_request(desk->workbench, &study));
    g_autofree char *text = test_read_file(study);
    assert_contains(text, "between = instant, chaotic");
    assert_false(workbench_take_study_request(desk->workbench, &study));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(every_tunable_has_a_row),
        DESK_TEST(the_list_of_feels_opens_renames_and_deletes),
        DESK_TEST(the_study_page_asks_for_the_playtests_screen),
        DESK_TEST(a_drag_is_one_step_to_undo),
        DESK_TEST(typed_values_are_never_misread),
        DESK_TEST(a_click_anywhere_keeps_what_was_typed),
        DESK_TEST(handles_move_their_figures),
        DESK_TEST(the_arrows_are_lent_and_given_back),
        DESK_TEST(a_pad_alone_tunes_and_saves),
        DESK_TEST(cycling_asks_before_it_loses_tuning),
        DESK_TEST(a_feel_saved_on_the_way_to_itself_stays_saved),
        DESK_TEST(leaving_waits_for_the_answer),
        DESK_TEST(a_shipped_feel_is_saved_as_a_copy),
        DESK_TEST(an_outside_edit_is_neither_lost_nor_forced),
        DESK_TEST(the_blend_slider_ends_at_the_two_feels),
        DESK_TEST(a_blend_is_not_saved_over_a_feel_unasked),
        DESK_TEST(an_undone_blend_leaves_saving_as_it_was),
        DESK_TEST(the_ghost_key_fills_four_slots_then_clears_them),
        DESK_TEST(extreme_feels_can_be_drawn_and_dragged),
        cmocka_unit_test(a_row_that_does_nothing_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
