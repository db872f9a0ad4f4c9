// The workbench as a designer uses it, without a window.
#include "analysis/measure.h"
#include "formats/feel_save.h"
#include "level/load.h"
#include "support/virtual_pad.h"
#include "support/workbench_fixture.h"
#include "workbench/panel_rows.h"

static void every_tunable_has_a_row(void **state) {
    WorkbenchFixture *bench = *state;
    int found = 0;
    for (int page = 0; page < PAGE_COUNT; page++) {
        for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
            found += ui_widget_rect(bench->ui->ui, tunable->name).w > 0;
        }
        workbench_fixture_key(bench, SDL_SCANCODE_PAGEDOWN);
    }
    assert_int_equal(found, TUNABLE_ROWS);
    assert_false(workbench_is_unsaved(bench->workbench));
}

static void a_drag_is_one_step_to_undo(void **state) {
    WorkbenchFixture *bench = *state;
    Vec slider = ui_fixture_find(bench->ui, "run.max_speed");
    ui_fixture_drag(bench->ui, slider, vec_add(slider, vec(300, 0)));
    assert_true(bench->feel->run_max_speed == 30);
    workbench_fixture_click(bench, "run.friction");
    workbench_fixture_click(bench, "Undo");
    assert_true(bench->feel->run_max_speed == 30);
    ui_fixture_key(bench->ui, SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_false(workbench_is_unsaved(bench->workbench));
    assert_true(sim_state(bench->sim)->grounded); // Z alone jumps
    workbench_fixture_click(bench, "Redo");
    workbench_fixture_click(bench, "Reset");
    assert_true(bench->feel->run_max_speed == 10);
    workbench_fixture_click(bench, "Undo");
    workbench_fixture_click(bench, "run.max_speed*");
    assert_true(bench->feel->run_max_speed == 10);
}

static void typed_values_are_never_misread(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_type_speed(bench, " 0,15");
    assert_true(bench->feel->run_max_speed == 0.15);
    const char *const refused[] = {"fast", "1,000", "1,2,3", "-1", "9999", " ", "nan"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        workbench_fixture_type_speed(bench, refused[i]);
        assert_true(bench->feel->run_max_speed == 0.15);
    }
    workbench_fixture_type_speed(bench, "150");
    assert_true(bench->feel->run_max_speed == 150);
}

static void a_click_anywhere_keeps_what_was_typed(void **state) {
    WorkbenchFixture *bench = *state;
    const char *const elsewhere[] = {"run.max_speed=", "run.turn_speed=", "Jump"};
    for (int i = 0; i < (int)G_N_ELEMENTS(elsewhere); i++) {
        workbench_fixture_click(bench, "run.deceleration=");
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {(char)('1' + i)}}});
        workbench_fixture_click(bench, elsewhere[i]);
        assert_true(bench->feel->run_deceleration == 1 + i);
        if (ui_is_typing(bench->ui->ui)) {
            workbench_fixture_key(bench, SDL_SCANCODE_ESCAPE);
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
    WorkbenchFixture *bench = *state;
    g_autoptr(Measurer) measurer = measurer_create();
    Metrics before = measure_motion(measurer, bench->feel, false);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        workbench_fixture_click(bench, cases[i].page);
        workbench_fixture_click(bench, cases[i].handle);
        assert_false(workbench_is_unsaved(bench->workbench));
        Vec at = ui_fixture_find(bench->ui, cases[i].handle);
        ui_fixture_drag(bench->ui, at, vec_add(at, cases[i].move));
        Metrics after = measure_motion(measurer, bench->feel, false);
        assert_true(after.values[cases[i].grows] > before.values[cases[i].grows] * 1.05);
        workbench_fixture_click(bench, "Undo");
    }
}

static void the_arrows_are_lent_and_given_back(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_key(bench, SDL_SCANCODE_RIGHT);
    assert_true(sim_state(bench->sim)->position.x > 4.5 && bench->feel->run_max_speed == 10);
    workbench_fixture_key(bench, SDL_SCANCODE_RETURN);
    workbench_fixture_key(bench, SDL_SCANCODE_RIGHT);
    workbench_fixture_key(bench, SDL_SCANCODE_SPACE);
    assert_true(bench->feel->run_max_speed > 10 && !sim_state(bench->sim)->grounded);
    workbench_fixture_key(bench, SDL_SCANCODE_DELETE);
    workbench_fixture_key(bench, SDL_SCANCODE_ESCAPE);
    workbench_fixture_key(bench, SDL_SCANCODE_RIGHT);
    assert_true(bench->feel->run_max_speed == 10 && workbench_is_open(bench->workbench));
    workbench_fixture_key(bench, SDL_SCANCODE_ESCAPE);
    assert_int_equal(workbench_viewport(bench->workbench).w, 960);
}

static void a_pad_alone_tunes_and_saves(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_key(bench, SDL_SCANCODE_TAB);
    SDL_Joystick *pad = virtual_pad_attach(0x045e, 0x028e, NULL);
    ui_fixture_frame(bench->ui);
    const SDL_GameControllerButton presses[] = {
        SDL_CONTROLLER_BUTTON_BACK,       SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_UP,    SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_Y,
        SDL_CONTROLLER_BUTTON_B};
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        ui_fixture_button(bench->ui, pad, presses[i]);
    }
    test_assert_file(bench->path, "; my notes\r\n[run]\r\nmax_speed = 10.3 ; brisk\r\n");
    assert_false(workbench_is_open(bench->workbench));
    virtual_pad_detach(pad);
}

static void the_blend_slider_ends_at_the_two_feels(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_click(bench, "Blend");
    Vec slider = ui_fixture_find(bench->ui, "blend");
    for (int end = 0; end < 2; end++) {
        g_autoptr(FeelFile) file =
            feel_file_load(test_folders(), end ? "chaotic" : "instant", NULL);
        ui_fixture_drag(bench->ui, slider, vec_add(slider, vec(end ? 300 : -300, 0)));
        assert_true(bench->feel->run_acceleration == file->feel.run_acceleration &&
                    bench->feel->run_instant == file->feel.run_instant);
    }
}

static void the_ghost_key_fills_four_slots_then_clears_them(void **state) {
    WorkbenchFixture *bench = *state;
    ViewGhost ghosts[WORKBENCH_MAX_GHOSTS];
    for (int presses = 1; presses <= WORKBENCH_MAX_GHOSTS + 1; presses++) {
        workbench_fixture_key(bench, SDL_SCANCODE_G);
        assert_int_equal(workbench_ghosts(bench->workbench, 1, ghosts),
                         presses % (WORKBENCH_MAX_GHOSTS + 1));
    }
}

static void extreme_feels_can_be_drawn_and_dragged(void **state) {
    WorkbenchFixture *bench = *state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(11);
    const SDL_Scancode overlay[] = {SDL_SCANCODE_G, SDL_SCANCODE_T, SDL_SCANCODE_V, SDL_SCANCODE_O};
    for (size_t i = 0; i < G_N_ELEMENTS(overlay); i++) {
        workbench_fixture_key(bench, overlay[i]);
    }
    for (int round = 0; round < 12; round++) {
        Feel feel = feel_default();
        for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
            const double values[] = {row->least, row->most, row->initial};
            tunable_set(row, &feel, values[g_rand_int_range(dice, 0, 3)]);
        }
        assert_true(feel_save_all_values(bench->path, &feel, NULL));
        assert_true(workbench_reload(bench->workbench, NULL));
        workbench_fixture_click(bench, round % 2 ? "Run" : "Jump");
        Vec at = ui_fixture_find(bench->ui, round % 2 ? "stop handle" : "apex handle");
        assert_true(at.x > 820 && at.x < UI_WIDTH && at.y > 0 && at.y < UI_HEIGHT / 2.0);
        ui_fixture_drag(bench->ui, at, vec(round % 4 < 2 ? 0 : UI_WIDTH, round % 3 * 300));
        workbench_fixture_click(bench, "Reset");
        assert_int_equal(tuning_count_differences(bench->feel, &feel), 0);
    }
}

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

static void the_study_page_asks_for_the_playtests_screen(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_click(bench, "Study");
    for (const char *const *name = STRING_LIST("instant", "chaotic"); *name; name++) {
        g_autofree char *path = asset_path_find_shipped(test_folders(), &feel_asset_kind, *name);
        workbench_fixture_click(bench, path);
    }
    workbench_fixture_click(bench, "Make a playtest");
    const char *study = NULL;
    assert_true(workbench_take_study_request(bench->workbench, &study));
    g_autofree char *text = test_read_file(study);
    assert_contains(text, "between = instant, chaotic");
    assert_false(workbench_take_study_request(bench->workbench, &study));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(every_tunable_has_a_row),
        WORKBENCH_TEST(the_study_page_asks_for_the_playtests_screen),
        WORKBENCH_TEST(a_drag_is_one_step_to_undo),
        WORKBENCH_TEST(typed_values_are_never_misread),
        WORKBENCH_TEST(a_click_anywhere_keeps_what_was_typed),
        WORKBENCH_TEST(handles_move_their_figures),
        WORKBENCH_TEST(the_arrows_are_lent_and_given_back),
        WORKBENCH_TEST(a_pad_alone_tunes_and_saves),
        WORKBENCH_TEST(the_blend_slider_ends_at_the_two_feels),
        WORKBENCH_TEST(the_ghost_key_fills_four_slots_then_clears_them),
        WORKBENCH_TEST(extreme_feels_can_be_drawn_and_dragged),
        cmocka_unit_test(a_row_that_does_nothing_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
