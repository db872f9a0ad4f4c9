// The screen that shows how a map was read, and saves corrections beside it.
#include <signal.h>

#include "support/game_fixture.h"
#include "support/gui_driver.h"
#include "support/map_fixture.h"
#include "support/virtual_pad.h"

#define GIZMO(id, x) "<object id='" id "' type='Gizmo' x='" x "' y='16' width='16' height='16'/>"

// The floor is a guess, and has two different tiles. Nothing says what a Gizmo is.
static const char *write_map(void) {
    test_write_file("map.map.ini", "; Mine\n");
    return map_fixture_tmx(MAP_FIXTURE_TILESET(
        "") "<objectgroup name='Things'><object name='start' x='8' y='32'>"
            "<point/></object>" GIZMO("7", "32") GIZMO(
                "8", "48") "</objectgroup>" MAP_FIXTURE_LAYER("A", "0,0,0,0, 0,0,0,0, 1,1,1,2"));
}

static void assert_saved(const char *line) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(test_temp_path("map.map.ini"), &text, NULL, NULL));
    assert_contains(text, "; Mine\n");
    assert_contains(text, line);
}

static const Level *level_of(const GameFixture *game) {
    return sim_level(game->session->sim);
}

static GameFixture *open_roles(void) {
    GameFixture *game = game_fixture_start(write_map(), "default", (SessionConfig){0});
    game_fixture_frames(game, 1);
    game_fixture_tap(game, SDL_SCANCODE_F4);
    assert_string_equal(game_fixture_screen(game), "map roles");
    return game;
}

static void click_at(GameFixture *game, SDL_FPoint pixel) {
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; type <= SDL_MOUSEBUTTONUP; type++) {
        SDL_PushEvent(&(SDL_Event){
            .button = {
                .type = type, .button = SDL_BUTTON_LEFT, .x = (int)pixel.x, .y = (int)pixel.y}});
    }
    game_fixture_frames(game, 3);
}

static void click(GameFixture *game, const char *id) {
    SDL_Rect rect = ui_to_pixels(game->app->ui, ui_widget_rect(game->app->ui, id));
    assert_true(rect.w > 0);
    click_at(game,
             (SDL_FPoint){(float)rect.x + (float)rect.w / 2, (float)rect.y + (float)rect.h / 2});
}

static void click_level(GameFixture *game, double x, double y) {
    click_at(game, view_to_screen(game->session->view, vec(x, y)));
}

TEST(a_click_changes_a_class_one_object_or_one_tile) {
    g_autoptr(GameFixture) game = open_roles();
    click(game, "part 1");
    click(game, "coin");
    assert_int_equal(level_of(game)->coins, 2);
    assert_saved("gizmo = coin");

    click_level(game, 3.5, 1.5);
    click_level(game, 3.5, 1.5);
    click(game, "goal");
    assert_int_equal(level_of(game)->coins, 1);
    assert_near(box_centre(map_fixture_thing(level_of(game), ENTITY_GOAL, 0)->box).x, 3.5, 0.01);
    assert_saved("object 8 = goal");

    click_level(game, 3.5, 0.5);
    click_level(game, 3.5, 0.5);
    click(game, "one_way");
    assert_int_equal(level_cell(level_of(game), 2, 0), CELL_SOLID);
    assert_int_equal(level_cell(level_of(game), 3, 0), CELL_ONE_WAY);
    click(game, "Play");
    assert_string_equal(game_fixture_screen(game), "play");
}

TEST(a_click_changes_the_start_and_the_scale) {
    g_autoptr(GameFixture) game = open_roles();
    click(game, "Start");
    click_level(game, 1.3, 0.5);
    assert_near(level_of(game)->start.x, 0.5, 0);
    click_level(game, 1.3, 1.5);
    assert_near(game_fixture_state(game)->position.x, 1.5, 0.01);
    click(game, "Scale");
    click(game, "0.5 cells");
    assert_int_equal(level_of(game)->width, 8);
    assert_near(game_fixture_state(game)->position.x, 3, 0.01);
    assert_saved("tile_size = 8");
}

TEST(confirming_one_door_leaves_the_other_as_the_start) {
    test_write_file("map.map.ini", "; Mine\n");
    const char *path = map_fixture_tmx(
        MAP_FIXTURE_TILESET("") MAP_FIXTURE_FLOOR
        "<objectgroup><object type='door' name='main' x='16' y='16' width='16' height='16'/>"
        "<object type='door' x='48' y='16' width='16' height='16'/></objectgroup>");
    g_autoptr(GameFixture) game = game_fixture_start(path, "default", (SessionConfig){0});
    game_fixture_frames(game, 1);
    game_fixture_tap(game, SDL_SCANCODE_F4);
    click(game, "part 0");
    click(game, "goal");
    assert_saved("object x48 y16 = goal");
    assert_near(level_of(game)->start.x, 1.5, 0);
    assert_null(map_fixture_thing(level_of(game), ENTITY_GOAL, 1));
    assert_int_equal(level_of(game)->warnings->len, 0);
}

TEST(a_file_that_cannot_be_read_is_left_alone) {
    g_autoptr(GameFixture) game = open_roles();
    click(game, "part 1");
    test_write_file("map.map.ini", "; Mine\n[names\n");
    click(game, "coin");
    assert_int_equal(level_of(game)->coins, 0);
    assert_saved("[names\n");
}

TEST(a_pad_gets_there_from_the_pause_menu) {
    enum { A = SDL_CONTROLLER_BUTTON_A, DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN };
    static const int presses[] = {
        SDL_CONTROLLER_BUTTON_START,
        DOWN,
        DOWN,
        DOWN,
        DOWN,
        A, // Workbench
        DOWN,
        DOWN,
        A, // Map roles
        DOWN,
        A,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        A, // the start, one tile on
        DOWN,
        DOWN,
        A,
        DOWN,
        A, // from decor to a ladder
    };
    g_autoptr(GameFixture) game = game_fixture_start(write_map(), "default", (SessionConfig){0});
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_fixture_frames(game, 1);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(presses); i++) {
        SDL_JoystickSetVirtualButton(pad, presses[i / 2], i % 2 == 0);
        game_fixture_frames(game, 1);
    }
    virtual_pad_detach(pad);
    assert_near(level_of(game)->start.x, 1.5, 0);
    assert_saved("gizmo = ladder");
}

static void assert_has_no_roles(const char *level) {
    g_autoptr(GameFixture) game = game_fixture_start(level, "default", (SessionConfig){0});
    game_fixture_frames(game, 1);
    game_fixture_tap(game, SDL_SCANCODE_F4);
    assert_string_equal(game_fixture_screen(game), "play");
}

TEST(a_text_level_has_no_roles) {
    assert_has_no_roles(test_write_file("flat.txt", "P.\n##\n"));
}

TEST(a_shipped_map_s_roles_cannot_be_changed) {
    assert_has_no_roles("treetops");
}

TEST(a_saved_scheme_keeps_the_key_for_its_own_action) {
    g_autoptr(SchemeFile) file = scheme_file_load(
        test_folders(), test_write_file("mine.ini", "[keyboard]\nrestart = F4\n"), NULL);
    assert_true(scheme_binds(&file->scheme, ACTION_RESTART, SDL_SCANCODE_F4));
    assert_false(scheme_binds(&file->scheme, ACTION_MAP_ROLES, SDL_SCANCODE_F4));
}

static int count_lit_pixels(GuiDriver *window, const char *name) {
    g_autoptr(SDL_Surface) picture = gui_screenshot(window, name);
    int count = 0;
    for (int y = 0; y < picture->h; y++) {
        const Uint32 *row =
            (const void *)((const char *)picture->pixels + (ptrdiff_t)y * picture->pitch);
        for (int x = 0; x < picture->w / 2; x++) {
            Uint32 red = row[x] >> 16 & 255, green = row[x] >> 8 & 255, blue = row[x] & 255;
            count += red > green + 50 && blue > green + 40;
        }
    }
    return count;
}

TEST(in_a_real_window_a_map_is_corrected_and_finished) {
    const char *path = write_map();
    g_autofree char *before = NULL, *after = NULL;
    assert_true(g_file_get_contents(path, &before, NULL, NULL));
    GuiDriver *window = gui_open("play", path);
    gui_press(window, "F4");
    gui_wait_for(window, "screen map roles");
    int start = count_lit_pixels(window, "start");
    gui_press_each(window, "Down Down Down");
    assert_true(count_lit_pixels(window, "objects") > start + 1000);
    gui_press_each(window, "Return Down Down Left Return");
    gui_wait_for(window, "map choice saved");
    gui_press(window, "Escape");
    gui_xdotool(window, "keydown Right");
    gui_wait_for(window, "screen goal");
    gui_xdotool(window, "keyup Right");
    g_auto(ProcessResult) result = gui_close(window, SIGTERM);
    assert_contains(result.err, "guessed: tiles in layer \"A\" as solid");
    assert_saved("gizmo = goal");
    assert_true(g_file_get_contents(path, &after, NULL, NULL));
    assert_string_equal(after, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_changes_a_class_one_object_or_one_tile),
        cmocka_unit_test(a_click_changes_the_start_and_the_scale),
        cmocka_unit_test(confirming_one_door_leaves_the_other_as_the_start),
        cmocka_unit_test(a_file_that_cannot_be_read_is_left_alone),
        cmocka_unit_test(a_pad_gets_there_from_the_pause_menu),
        cmocka_unit_test(a_text_level_has_no_roles),
        cmocka_unit_test(a_shipped_map_s_roles_cannot_be_changed),
        cmocka_unit_test(a_saved_scheme_keeps_the_key_for_its_own_action),
        cmocka_unit_test(in_a_real_window_a_map_is_corrected_and_finished),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
