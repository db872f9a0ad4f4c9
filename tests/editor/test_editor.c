// The level editor in the real frame loop, worked by keys alone and by a pad alone.

#include "support/game_fixture.h"
#include "support/virtual_pad.h"

#define YARD "......\n.P....\n######\n"
#define WALLED "......\n.P#...\n######\n"
#define THEIRS "P.G\n###\n"

#define KEY(name) SDL_SCANCODE_##name
#define TAP(game, ...) tap(game, (const SDL_Scancode[]){__VA_ARGS__, 0})

static void tap(GameFixture *game, const SDL_Scancode *keys) {
    for (; *keys; keys++) {
        game_fixture_tap(game, *keys);
        game_fixture_frames(game, 1);
    }
}

static void control(GameFixture *game, SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {key, .mod = KMOD_LCTRL}}});
    game_fixture_key(key, false);
    game_fixture_frames(game, 3);
}

static GameFixture *edit(const char *level) {
    GameFixture *game = game_fixture_start(level, "default", (SessionConfig){0});
    app_open_screen(game->app, SCREEN_EDITOR, (ScreenArgs){.session = game->session});
    game_fixture_frames(game, 2);
    return game;
}

// Leaves it unsaved.
static GameFixture *build_wall(const char *path) {
    GameFixture *game = edit(path);
    TAP(game, KEY(RIGHT), KEY(SPACE));
    return game;
}

static char *own_level(const char *name) {
    return g_build_filename(test_folders()->user, "levels", name, NULL);
}

static void assert_own_level(const char *name, const char *expected) {
    g_autofree char *path = own_level(name);
    test_assert_file(path, expected);
}

static const Level *played(const GameFixture *game) {
    return sim_level(game->session->sim);
}

TEST(keys_alone_paint_pick_erase_and_undo) {
    const char *path = test_write_file("keys.txt", YARD);
    g_autoptr(GameFixture) game = edit(path);
    TAP(game, KEY(TAB), KEY(R), KEY(RIGHT));
    game_fixture_key(KEY(SPACE), true);
    TAP(game, KEY(RIGHT), KEY(RIGHT), KEY(UP));
    game_fixture_key(KEY(SPACE), false);
    TAP(game, KEY(X), KEY(DOWN), KEY(DOWN), KEY(C), KEY(RIGHT), KEY(UP), KEY(SPACE));
    control(game, KEY(S));
    test_assert_file(path, "..II..\n.PIII#\n######\n");
    control(game, KEY(Z));
    control(game, KEY(Z));
    control(game, KEY(Z));
    control(game, KEY(Y));
    control(game, KEY(S));
    test_assert_file(path, "..III.\n.PIII.\n######\n");
}

static void push(GameFixture *game, SDL_Joystick *pad, const int *buttons, int count) {
    for (int i = 0; i < 2 * count; i++) {
        SDL_JoystickSetVirtualButton(pad, buttons[i / 2], i % 2 == 0);
        game_fixture_frames(game, 2);
    }
}

#define PAD(name) SDL_CONTROLLER_BUTTON_##name
#define PUSH(game, pad, ...)                                                                       \
    push(game, pad, (const int[]){__VA_ARGS__}, G_N_ELEMENTS(((const int[]){__VA_ARGS__})))

TEST(a_pad_alone_paints_undoes_plays_and_saves) {
    const char *path = test_write_file("pad.txt", YARD);
    g_autoptr(GameFixture) game = edit(path);
    SDL_Joystick *pad = virtual_pad_attach(0x045e, 0x028e, NULL);
    game_fixture_frames(game, 2);
    PUSH(game, pad, PAD(DPAD_RIGHT), PAD(A), PAD(DPAD_RIGHT), PAD(DPAD_RIGHT), PAD(A));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
    game_fixture_frames(game, 2);
    PUSH(game, pad, PAD(BACK));
    assert_near(game_fixture_state(game)->position.x, 4.5, 0.01);
    PUSH(game, pad, PAD(START), PAD(START), PAD(DPAD_DOWN), PAD(DPAD_DOWN), PAD(DPAD_DOWN), PAD(A));
    test_assert_file(path, WALLED);
    PUSH(game, pad, PAD(START), PAD(DPAD_UP), PAD(A));
    assert_string_equal(game_fixture_screen(game), "play");
    virtual_pad_detach(pad);
}

TEST(the_hero_keeps_its_ground_when_the_map_grows) {
    g_autoptr(GameFixture) game = edit(test_write_file("grow.txt", YARD));
    // Ten on the left, and ten at the bottom.
    TAP(game, KEY(G), KEY(RIGHT), KEY(DOWN), KEY(RETURN), KEY(DOWN), KEY(DOWN), KEY(RETURN),
        KEY(ESCAPE), KEY(F2));
    assert_int_equal(played(game)->width, 16);
    assert_near(game_fixture_state(game)->position.x, 11.5, 0.01);
    assert_near(game_fixture_state(game)->position.y, 11, 0.01);
    // Back to editing, the menu, Leave, Discard.
    TAP(game, KEY(F2), KEY(ESCAPE), KEY(UP), KEY(RETURN), KEY(RIGHT), KEY(RETURN));
    assert_string_equal(game_fixture_screen(game), "play");
    assert_int_equal(played(game)->width, 6);
    assert_near(game_fixture_state(game)->position.x, 1.5, 0.01);
}

TEST(closing_the_window_asks_even_while_playing) {
    const char *path = test_write_file("close.txt", YARD);
    g_autoptr(GameFixture) game = build_wall(path);
    TAP(game, KEY(F2));
    game_fixture_window_event(SDL_WINDOWEVENT_CLOSE);
    game_fixture_frames(game, 2);
    TAP(game, KEY(ESCAPE));
    assert_string_equal(game_fixture_screen(game), "editor");
    test_assert_file(path, YARD);
    game_fixture_window_event(SDL_WINDOWEVENT_CLOSE);
    game_fixture_frames(game, 2);
    TAP(game, KEY(RETURN));
    assert_string_equal(game_fixture_screen(game), "");
    test_assert_file(path, WALLED);
}

TEST(an_outside_edit_is_followed_unless_there_is_painting) {
    const char *path = test_write_file("outside.txt", "P\n#\n");
    g_autoptr(GameFixture) game = edit(path);
    test_write_file("outside.txt", YARD);
    game_fixture_frames(game, 20);
    TAP(game, KEY(RIGHT), KEY(RIGHT), KEY(SPACE));
    test_write_file("outside.txt", THEIRS);
    game_fixture_frames(game, 20);
    control(game, KEY(S));
    TAP(game, KEY(ESCAPE));
    test_assert_file(path, THEIRS);
    control(game, KEY(S));
    TAP(game, KEY(RIGHT), KEY(RETURN));
    test_assert_file(path, WALLED);
}

TEST(a_file_that_cannot_be_read_is_never_overwritten) {
    const char *path = test_write_file("broken.txt", YARD);
    g_autoptr(GameFixture) game = build_wall(path);
    test_write_file("broken.txt", "P?\n");
    control(game, KEY(S));
    TAP(game, KEY(RETURN));
    test_assert_file(path, "P?\n");
    assert_own_level("broken-copy.txt", WALLED);
}

TEST(a_shipped_level_is_saved_as_a_copy_that_keeps_its_feel) {
    g_autoptr(GameFixture) game = edit("the-peak");
    g_autofree char *shipped = g_strdup(played(game)->path);
    g_autofree char *before = test_read_file(shipped);
    TAP(game, KEY(UP), KEY(UP), KEY(SPACE));
    control(game, KEY(S));
    TAP(game, KEY(RETURN), KEY(ESCAPE), KEY(UP), KEY(RETURN));
    test_assert_file(shipped, before);
    assert_contains(played(game)->path, "the-peak-copy.txt");
    const char *script = test_write_file("dash.input", "20 right jump\n20 right dash\n");
    g_auto(ProcessResult) copy = test_run_feelkit("trace", "the-peak-copy", "--input", script);
    assert_contains(copy.out, "dash");
}

// The fixture's window is 3/8 of the size that the layout is given in.
static void mouse(GameFixture *game, Uint32 type, Uint8 button, Vec at) {
    int x = (int)(at.x * 3 / 8), y = (int)(at.y * 3 / 8);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    game_fixture_frames(game, 1);
    SDL_PushEvent(&(SDL_Event){.button = {.type = type, .button = button, .x = x, .y = y}});
    game_fixture_frames(game, 2);
}

static void drag(GameFixture *game, Uint8 button, Vec from, Vec to) {
    mouse(game, SDL_MOUSEBUTTONDOWN, button, from);
    mouse(game, SDL_MOUSEBUTTONUP, button, to);
}

static Vec widget(const GameFixture *game, const char *id, double fraction) {
    UiRect area = ui_widget_rect(game->app->ui, id);
    assert_true(area.w > 0);
    return vec(area.x + area.w * fraction, area.y + area.h / 2);
}

static void click_widget(GameFixture *game, const char *id) {
    drag(game, SDL_BUTTON_LEFT, widget(game, id, 0.5), widget(game, id, 0.5));
}

static Vec in_level(const GameFixture *game, double x, double y) {
    return ui_from_point(game->app->ui, view_to_screen(game->session->view, vec(x, y)));
}

static void assert_saves(GameFixture *game, const char *path, const char *expected) {
    control(game, KEY(S));
    test_assert_file(path, expected);
}

#define LIFT(lines) "[mover]\n" lines "[map]\n............\n............\n............\n" YARD

TEST(the_side_panel_and_the_handles_edit_a_lift_one_undo_step_at_a_time) {
    const char *path = test_write_file("panel.txt", LIFT("path = 1 4, 7 4\n"));
    g_autoptr(GameFixture) game = edit(path);
    TAP(game, KEY(V));
    drag(game, SDL_BUTTON_LEFT, in_level(game, 1.3, 4.25), in_level(game, 1.3, 4.25));
    click_widget(game, "property loop");
    // Enter belongs to the canvas, and must not work the toggle again.
    TAP(game, KEY(RETURN));
    drag(game, SDL_BUTTON_LEFT, widget(game, "slider phase", 0.5), widget(game, "slider phase", 1));
    click_widget(game, "property speed");
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "4.5"}});
    TAP(game, KEY(B), KEY(DELETE), KEY(END));
    // A click on the level keeps what was typed, and does nothing else.
    drag(game, SDL_BUTTON_LEFT, in_level(game, 10, 1), in_level(game, 10, 1));
    assert_saves(game, path, LIFT("path = 1 4, 7 4\nloop = true\nphase = 1\nspeed = 4.5\n"));
    control(game, KEY(Z));
    control(game, KEY(Z));
    drag(game, SDL_BUTTON_LEFT, in_level(game, 5.5, 4.25), in_level(game, 5.5, 2.25));
    assert_saves(game, path, LIFT("path = 1 4, 4 2, 7 4\nloop = true\n"));
    drag(game, SDL_BUTTON_RIGHT, in_level(game, 8.5, 4.25), in_level(game, 8.5, 4.25));
    assert_saves(game, path, LIFT("path = 1 4, 4 2\nloop = true\n"));
}

TEST(a_box_selects_several_things_to_duplicate_move_and_delete) {
    const char *path = test_write_file("box.txt", "........\n.oo.....\n.P......\n########\n");
    g_autoptr(GameFixture) game = edit(path);
    TAP(game, KEY(V));
    drag(game, SDL_BUTTON_LEFT, in_level(game, 0.5, 3.5), in_level(game, 3.5, 2.3));
    click_widget(game, "Duplicate");
    drag(game, SDL_BUTTON_LEFT, in_level(game, 3.5, 2.5), in_level(game, 5.5, 3.5));
    assert_saves(game, path, ".....oo.\n.oo.....\n.P......\n########\n");
    control(game, KEY(A));
    TAP(game, KEY(DELETE));
    assert_saves(game, path, "........\n........\n.P......\n########\n");
}

TEST(a_map_is_left_to_its_own_editor) {
    g_autoptr(GameFixture) game = edit("thin-ice");
    assert_string_equal(game_fixture_screen(game), "play");
}

static void random_event(GRand *dice) {
    static const SDL_Scancode keys[] = {
        KEY(UP),     KEY(DOWN),  KEY(LEFT),   KEY(RIGHT), KEY(SPACE), KEY(RETURN), KEY(X),
        KEY(C),      KEY(TAB),   KEY(B),      KEY(R),     KEY(G),     KEY(P),      KEY(F2),
        KEY(ESCAPE), KEY(MINUS), KEY(EQUALS), KEY(Z),     KEY(Y),     KEY(S),      KEY(V),
        KEY(D),      KEY(A),     KEY(U),      KEY(DELETE)};
    int what = g_rand_int_range(dice, 0, 6), x = g_rand_int_range(dice, -20, 500),
        y = g_rand_int_range(dice, -20, 290);
    if (what < 4) {
        SDL_Scancode key = keys[g_rand_int_range(dice, 0, G_N_ELEMENTS(keys))];
        bool shortcut = key == KEY(Z) || key == KEY(Y) || key == KEY(S) || key == KEY(D) ||
                        key == KEY(A) || ((key == KEY(C) || key == KEY(V)) && what < 2);
        SDL_PushEvent(&(SDL_Event){
            .key = {.type = SDL_KEYDOWN, .keysym = {key, .mod = shortcut ? KMOD_LCTRL : 0}}});
        game_fixture_key(key, false);
    } else {
        Uint8 button = (Uint8)g_rand_int_range(dice, 1, 4);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = what == 4 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = button,
                                    .x = x,
                                    .y = y}});
    }
}

TEST(random_input_always_leaves_a_level_that_loads) {
    const char *path = test_write_file("monkey.txt", "[mover]\npath = 1 2, 4 2\n[map]\n" YARD);
    g_autoptr(GameFixture) game = edit(path);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < 1200; i++) {
        random_event(dice);
        game_fixture_frames(game, 1);
        if (g_str_equal(game_fixture_screen(game), "play")) {
            app_open_screen(game->app, SCREEN_EDITOR, (ScreenArgs){.session = game->session});
        }
    }
    assert_string_equal(game_fixture_screen(game), "editor");
    g_autofree char *text = test_read_file(path);
    assert_null(strstr(text, YARD));
    g_auto(ProcessResult) outcome = test_run_feelkit("check", path);
    assert_int_equal(outcome.status, 0);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_alone_paint_pick_erase_and_undo),
        cmocka_unit_test(a_pad_alone_paints_undoes_plays_and_saves),
        cmocka_unit_test(the_hero_keeps_its_ground_when_the_map_grows),
        cmocka_unit_test(closing_the_window_asks_even_while_playing),
        cmocka_unit_test(an_outside_edit_is_followed_unless_there_is_painting),
        cmocka_unit_test(a_file_that_cannot_be_read_is_never_overwritten),
        cmocka_unit_test(a_shipped_level_is_saved_as_a_copy_that_keeps_its_feel),
        cmocka_unit_test(the_side_panel_and_the_handles_edit_a_lift_one_undo_step_at_a_time),
        cmocka_unit_test(a_box_selects_several_things_to_duplicate_move_and_delete),
        cmocka_unit_test(a_map_is_left_to_its_own_editor),
        cmocka_unit_test(random_input_always_leaves_a_level_that_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
