// `feelkit play` from end to end, in a real window.
#include <SDL_image.h>
#include <signal.h>

#include "support/game_fixture.h"
#include "support/gui_driver.h"
#include "support/virtual_pad.h"
#include "ui/pixel.h"

#define run_with(...) test_spawn((const char *const[]){"env", __VA_ARGS__, NULL})

static const char *flat(void) {
    return test_write_file("flat.txt", "..........P.........................\n"
                                       "####################################\n");
}

// From a line of the log that ends "on tick N at X Y".
static int tick_of(const char *line) {
    return (int)g_ascii_strtoll(strstr(line, " tick ") + 6, NULL, 10);
}

static double x_of(const char *line) {
    return g_ascii_strtod(strstr(line, " at ") + 4, NULL);
}

static void assert_traced(char **rows, const char *line, const char *event) {
    assert_true(tick_of(line) + 1 < (int)g_strv_length(rows));
    g_auto(GStrv) row = g_strsplit(rows[tick_of(line) + 1], ",", -1);
    assert_near(g_ascii_strtod(row[1], NULL), x_of(line), 1e-4);
    assert_contains(row[6], event);
}

TEST(test_real_keys_run_jump_and_are_recorded) {
    // The hero runs in real time, so no wall may be within reach however late a key comes.
    g_autofree char *floor = g_strnfill(2000, '#');
    g_autofree char *map = g_strdup_printf("..........P\n%s\n", floor);
    const char *level = test_write_file("long.txt", map), *recording = test_temp_path("live.txt");
    GuiDriver *window = gui_open(level, "--record", recording);
    gui_xdotool(window, "search --name feelkit");
    gui_xdotool(window, "keydown Right");
    gui_wait_for(window, "hero moves");
    gui_press(window, "space");
    gui_wait_for(window, "event jump");
    g_autofree char *landing = g_strdup(gui_wait_for(window, "event land"));
    gui_xdotool(window, "keyup Right");
    assert_true(x_of(gui_wait_for(window, "hero stops")) > 11);
    gui_press(window, "f");
    gui_wait_for(window, "feel instant");
    gui_press(window, "r");
    gui_wait_for(window, "hero restarts");
    gui_xdotool(window, "keydown a");
    gui_wait_for(window, "hero moves");
    gui_press(window, "z");
    g_autofree char *jump = g_strdup(gui_wait_for(window, "event jump"));
    gui_xdotool(window, "keyup a");
    assert_true(x_of(jump) < 10.5);
    gui_close_cleanly(window, SIGTERM);

    g_auto(ProcessResult) trace = test_run_feelkit("trace", level, "--input", recording);
    assert_string_equal(trace.err, "");
    g_auto(GStrv) rows = g_strsplit(trace.out, "\n", -1);
    assert_traced(rows, landing, "land");
    assert_traced(rows, jump, "jump");
}

TEST(test_a_virtual_pad_runs_jumps_and_works_the_menu) {
    g_autoptr(GameFixture) game = game_fixture_start(flat(), "default", (SessionConfig){0});
    assert_string_equal(SDL_GetCurrentVideoDriver(), "x11");
    game_fixture_frames(game, 1);
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_fixture_frames(game, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    game_fixture_frames(game, 20);
    assert_true(game_fixture_state(game)->position.x > 11 &&
                game_fixture_state(game)->position.y > 2);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);

    const struct {
        SDL_GameControllerButton button;
        const char *screen;
    } presses[] = {
        {SDL_CONTROLLER_BUTTON_Y, "play"},          {SDL_CONTROLLER_BUTTON_START, "pause"},
        {SDL_CONTROLLER_BUTTON_START, "play"},      {SDL_CONTROLLER_BUTTON_START, "pause"},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "pause"}, {SDL_CONTROLLER_BUTTON_A, "play"}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(presses); i++) {
        SDL_JoystickSetVirtualButton(pad, presses[i / 2].button, i % 2 == 0);
        game_fixture_frames(game, 2);
        assert_string_equal(game_fixture_screen(game), presses[i / 2].screen);
    }
    assert_string_equal(workbench_feel_name(game->session->workbench), "instant");
    assert_near(game_fixture_state(game)->position.x, 10.5, 1e-4);
    assert_true(game_fixture_state(game)->grounded);
    virtual_pad_detach(pad);
}

TEST(test_a_rebound_key_plays_after_a_restart) {
    GuiDriver *window = gui_open(flat());
    gui_press_each(window, "Escape Down Down Down Return Up Up Return");
    gui_wait_for(window, "screen controls");
    gui_press_each(window, "Down Down Down Down Down Down Down Down Return");
    // R is taken, so it asks; the first answer moves the key.
    gui_press_each(window, "r Return");
    gui_wait_for(window, "controls my-default");
    gui_press_each(window, "Escape Escape Up Up Up Up Return");
    gui_close_cleanly(window, 0);

    window = gui_open(flat());
    gui_press(window, "r");
    gui_wait_for(window, "event jump");
    gui_press(window, "F3");
    gui_wait_for(window, "controls arrows");
    g_auto(ProcessResult) outcome = gui_close(window, SIGINT);
    assert_int_equal(outcome.status, 0);
    assert_null(strstr(outcome.err, "restarts"));
    gui_wait_for_file(test_temp_path("feelkit/options.json"), "\"arrows\"");
    assert_int_equal(remove(test_temp_path("feelkit/options.json")), 0);
}

static void set_layout(const char *layout) {
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){"setxkbmap", layout, NULL});
    assert_int_equal(outcome.status, 0);
}

TEST(test_i4_keys_go_by_position_and_prompts_by_print) {
    // The first key from xdotool would otherwise bring back the layout of its own device.
    g_auto(ProcessResult) first =
        test_spawn((const char *const[]){"xdotool", "key", "shift", NULL});
    set_layout("fr");
    GuiDriver *window = gui_open(flat(), "--controls", "wasd");
    gui_press(window, "38"); // the key code beside Caps Lock, which bears a Q in France
    assert_true(x_of(gui_wait_for(window, "hero moves")) < 10.5);
    gui_close_cleanly(window, SIGTERM);

    g_autoptr(GameFixture) game = game_fixture_start(flat(), "default", (SessionConfig){0});
    assert_string_equal(input_key_prompt(game->app->input, SDL_SCANCODE_A).text, "Q");
    assert_string_equal(input_key_prompt(game->app->input, SDL_SCANCODE_W).text, "Z");
    assert_false(SDL_IsTextInputActive());
    set_layout("us");
}

TEST(test_files_reload_while_paused_and_the_window_resizes) {
    const char *level = test_write_file("paused.txt", "P..\n###\n");
    GuiDriver *window = gui_open(level);
    gui_press(window, "Escape");
    gui_wait_for(window, "screen pause");
    assert_true(g_file_set_contents(level, "...\n###\n", -1, NULL));
    assert_contains(gui_wait_for(window, "level broken"), "paused.txt");
    assert_true(g_file_set_contents(level, "P.o\n###\n", -1, NULL));
    gui_wait_for(window, "level reloaded");
    gui_xdotool(window, "windowsize WINDOW 1001 701");
    gui_wait_for(window, "size 1001 701");
    gui_press(window, "Escape");
    gui_wait_for(window, "screen play");
    SDL_Surface *picture = gui_screenshot(window, "resized");
    assert_true(picture->w == 1001 && picture->h == 701);
    // The feel's name has followed the right edge.
    const Uint32 *row = (const Uint32 *)picture->pixels + 23 * picture->w;
    SDL_Color chip = PIXEL_SURFACE;
    assert_int_equal(row[983], SDL_MapRGB(picture->format, chip.r, chip.g, chip.b));
    SDL_FreeSurface(picture);
    gui_close_cleanly(window, SIGTERM);
}

// A copy of the program takes its data from beside it, so that the copy's sheets can be edited.
TEST(test_a_saved_sheet_reloads) {
    const char *program = test_temp_path("copy/feelkit"),
               *hero = test_temp_path("copy/assets/sprites/hero.png");
    test_write_file("copy/.keep", "");
    const char *copy = "cd \"$1\" && cp -RL assets font.ttf feelkit \"$2\"";
    g_auto(ProcessResult) copied = test_spawn((const char *const[]){
        "sh", "-c", copy, "sh", test_folders()->data, test_temp_path("copy"), NULL});
    assert_int_equal(copied.status, 0);
    GuiDriver *window = gui_spawn((const char *const[]){program, flat(), NULL});
    g_autofree char *bytes = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(hero, &bytes, &length, NULL));
    assert_true(g_file_set_contents(hero, "not a picture", -1, NULL));
    assert_contains(gui_wait_for(window, "sheets broken"), "hero.png");
    assert_true(g_file_set_contents(hero, bytes, (gssize)length, NULL));
    gui_wait_for(window, "sheets reloaded");
    gui_close_cleanly(window, SIGTERM);
}

// Every line of the log that tells where the hero was, to the last bit.
static char *play_with_juice(double fraction) {
    g_autoptr(GString) feel = g_string_new("[feel]\nbase = default\n[juice]\n");
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (g_str_equal(row->section, "juice")) {
            g_string_append_printf(feel, "%s = %s\n", row->key,
                                   text_from_number(row->usual_most * fraction).text);
        }
    }
    const char *path = test_write_file(fraction > 0 ? "juicy.ini" : "dry.ini", feel->str);
    const char *script = test_write_file("juice.txt", "20 right jump\n70 right\n10\n");
    const char *level = test_write_file("juice-level.txt", "P..o......^^..\n##############\n");
    GuiDriver *window = gui_open(level, "--feel", path, "--input", script);
    gui_wait_for(window, "event die");
    gui_wait_for(window, "replay ends");
    g_auto(ProcessResult) outcome = gui_close(window, SIGTERM);
    g_auto(GStrv) lines = g_strsplit(outcome.err, "\n", -1);
    GString *told = g_string_new(NULL);
    for (char **line = lines; *line && !g_str_equal(*line, "replay ends"); line++) {
        g_string_append(told, strstr(*line, " on tick ") ? *line : "");
    }
    return g_string_free(told, false);
}

TEST(test_juice_leaves_the_ticks_alone) {
    g_autofree char *dry = play_with_juice(0);
    g_autofree char *juicy = play_with_juice(1);
    assert_string_equal(dry, juicy);
}

TEST(test_frames_run_one_tick_each_and_the_last_is_saved) {
    const char *shot = test_temp_path("shot.png"), *recording = test_temp_path("frames.txt");
    g_auto(ProcessResult) outcome = test_run_feelkit(
        "play", "--frames", "25", "--screenshot", shot, "--record", recording, "--input",
        test_write_file("run.txt", "20 right\n"), "--set", "time.tick_rate=240");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    g_autofree char *text = test_read_file(recording);
    assert_true(g_str_has_suffix(text, "20 right\n5\n"));
    SDL_Surface *picture = IMG_Load(shot);
    assert_non_null(picture);
    assert_true(picture->w == 1280 && picture->h == 720);
    const char *pixels = picture->pixels;
    assert_memory_not_equal(pixels + picture->pitch * 100, pixels + picture->pitch * 700, 300);
    SDL_FreeSurface(picture);
}

TEST(test_bad_requests_are_refused) {
    const char *scheme = test_write_file("keys.ini", "[keyboard]\njump = N\n");
    const char *cases[][5] = {
        {"--frames", "0", "--controls", "wasd", "--frames"},
        {"--frames", "1", "--controls", "wsad", "did you mean \"wasd\""},
        {"--record", flat(), "--frames", "1", "this command reads that file"},
        {"--screenshot", scheme, "--controls", scheme, "this command reads that file"},
        {"--record", test_temp_path("same"), "--screenshot", test_temp_path("same"), "a file each"},
        {"--record", test_temp_path("no/folder"), "--frames", "1", "cannot be written"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char **words = cases[i];
        g_auto(ProcessResult) outcome =
            test_run_feelkit(flat(), words[0], words[1], words[2], words[3]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, words[4]);
    }
    g_auto(ProcessResult) unseen =
        run_with("-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR", "-u",
                 "SDL_VIDEODRIVER", g_getenv("FEELKIT"), "--frames", "1");
    assert_int_equal(unseen.status, 2);
    assert_true(g_str_has_prefix(unseen.err, "feelkit: there is no display"));
}

TEST(test_a_recording_opens_its_own_level) {
    const char *recording = test_temp_path("own.txt");
    const char *levels[] = {"gale", test_write_file("gale.txt", "P..\n###\n"), flat()};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_auto(ProcessResult) made =
            test_run_feelkit(levels[i], "--frames", "2", "--record", recording);
        g_auto(ProcessResult) played = test_run_feelkit("--input", recording, "--frames", "2");
        assert_int_equal(made.status + played.status, 0);
        assert_null(strstr(played.err, "differs"));
    }
    assert_int_equal(remove(levels[2]), 0);
    g_auto(ProcessResult) lost = test_run_feelkit("--input", recording, "--frames", "2");
    assert_int_equal(lost.status, 2);
    assert_contains(lost.err, "\"flat\", was not found");
}

TEST(test_p4_without_sound_there_is_one_warning) {
    g_auto(ProcessResult) outcome =
        run_with("SDL_AUDIODRIVER=none", g_getenv("FEELKIT"), flat(), "--frames", "80", "--input",
                 test_write_file("hops.txt", "2 jump\n45\n2 jump\n"));
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning: no sound device");
    assert_string_equal(strchr(outcome.err, '\n'), "\n");
}

static char *record_in(const char *locale, const char *change, int status) {
    g_autofree char *locales = g_strconcat("LOCPATH=", test_temp_path(""), NULL);
    const char *recording = test_temp_path("locale.txt");
    g_auto(ProcessResult) outcome =
        run_with(locales, locale, g_getenv("FEELKIT"), flat(), "--frames", "3", "--set", change,
                 "--input", test_write_file("stick.txt", "3 x=0.5\n"), "--record", recording);
    assert_int_equal(outcome.status, status);
    return test_read_file(recording);
}

TEST(test_p5_a_comma_locale_changes_no_byte) {
    g_auto(ProcessResult) made = test_spawn((const char *const[]){
        "localedef", "-i", "de_DE", "-f", "ISO-8859-1", test_temp_path("de_DE"), NULL});
    g_autofree char *locales = g_strconcat("LOCPATH=", test_temp_path(""), NULL);
    g_auto(ProcessResult) point = run_with(locales, "LC_ALL=de_DE", "locale", "decimal_point");
    assert_string_equal(point.out, ",\n");
    g_autofree char *plain = record_in("LC_ALL=C", "assist.coyote_time=0.15", 0);
    g_autofree char *german = record_in("LC_ALL=de_DE", "assist.coyote_time=0.15", 0);
    assert_contains(plain, "coyote_time = 0.15");
    assert_string_equal(plain, german);
    g_free(record_in("LC_ALL=de_DE", "assist.coyote_time=0,15", 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_keys_run_jump_and_are_recorded),
        cmocka_unit_test(test_a_virtual_pad_runs_jumps_and_works_the_menu),
        cmocka_unit_test(test_a_rebound_key_plays_after_a_restart),
        cmocka_unit_test(test_i4_keys_go_by_position_and_prompts_by_print),
        cmocka_unit_test(test_files_reload_while_paused_and_the_window_resizes),
        cmocka_unit_test(test_a_saved_sheet_reloads),
        cmocka_unit_test(test_juice_leaves_the_ticks_alone),
        cmocka_unit_test(test_frames_run_one_tick_each_and_the_last_is_saved),
        cmocka_unit_test(test_bad_requests_are_refused),
        cmocka_unit_test(test_a_recording_opens_its_own_level),
        cmocka_unit_test(test_p4_without_sound_there_is_one_warning),
        cmocka_unit_test(test_p5_a_comma_locale_changes_no_byte),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
