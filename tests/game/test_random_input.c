// Random keys, mouse, pad and file edits through the real app, on a copy of the game's data.
// SOAK_FRAMES lengthens it (216000 is an hour of play), and SOAK_SEED gives another run.
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/platform.h"
#include "base/file.h"
#include "game/campaign/rewards.h"
#include "game/scene/scene_screen.h"
#include "playtest/playtest.h"
#include "support/game_fixture.h"
#include "support/virtual_pad.h"

enum { USUAL_FRAMES = 2400, LAPS = 8, FRAMES_A_VISIT = 150, MOST_GROWTH_KIB = 2048 };

typedef struct Monkey {
    AssetFolders folders;
    App *app;
    GRand *random;
    SDL_Joystick *pad;
    SDL_Scancode held[3];
    SDL_Point mouse;
    Uint8 button;       // that is down, or 0
    const char *edited; // the file that is to be put back, or NULL
    GBytes *original;
    bool sheet_was_edited; // during this visit
    int calm_frames;       // for which it does nothing, since any key would skip a scene
    guint next_level;      // in the game's worlds
    GHashTable *screens;   // how many frames each has had, by name
} Monkey;

static int setting(const char *name, int usual) {
    return g_getenv(name) ? (int)g_ascii_strtoll(g_getenv(name), NULL, 10) : usual;
}

static int below(Monkey *monkey, int end) {
    return g_rand_int_range(monkey->random, 0, end);
}
#define ANY(monkey, array) (array)[below(monkey, G_N_ELEMENTS(array))]

static void send_key(SDL_Scancode key, bool down, Uint16 modifiers) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .keysym = {key, SDL_GetKeyFromScancode(key), modifiers}}});
}

static void tap(Monkey *monkey) {
#define K(name) SDL_SCANCODE_##name
    static const SDL_Scancode keys[] = {K(RETURN), K(RETURN), K(RETURN), K(ESCAPE),    K(ESCAPE),
                                        K(UP),     K(DOWN),   K(DOWN),   K(DOWN),      K(LEFT),
                                        K(RIGHT),  K(TAB),    K(TAB),    K(F2),        K(F3),
                                        K(S),      K(Z),      K(Y),      K(BACKSPACE), K(DELETE),
                                        K(MINUS),  K(EQUALS), K(PAGEUP), K(PAGEDOWN)};
    static const Uint16 modifiers[] = {0, 0, 0, KMOD_LCTRL, KMOD_LSHIFT};
    int kind = below(monkey, 16);
    SDL_Scancode key = kind < 9    ? ANY(monkey, keys)
                       : kind < 15 ? (SDL_Scancode)(K(A) + below(monkey, K(0) - K(A) + 1))
                                   : (SDL_Scancode)below(monkey, K(RGUI) + 1);
    send_key(key, true, ANY(monkey, modifiers));
    send_key(key, false, 0);
}

static void hold(Monkey *monkey) {
    static const SDL_Scancode keys[] = {K(RIGHT), K(RIGHT), K(RIGHT), K(LEFT),   K(SPACE), K(SPACE),
                                        K(UP),    K(DOWN),  K(X),     K(LSHIFT), K(LCTRL), K(LALT)};
    SDL_Scancode *finger = &ANY(monkey, monkey->held);
    send_key(*finger, false, 0);
    *finger = below(monkey, 2) ? ANY(monkey, keys) : K(UNKNOWN);
    send_key(*finger, *finger != K(UNKNOWN), 0);
#undef K
}

static void type(Monkey *monkey) {
    static const char *const texts[] = {"1",      "0.5",   "-",      "999999999", "1e999",
                                        "mine",   "../x",  "%s%n",   " ",         "한글",
                                        "{jump}", ";[=\"", "default"};
    SDL_Event event = {.type = SDL_TEXTINPUT};
    g_strlcpy(event.text.text, ANY(monkey, texts), sizeof event.text.text);
    SDL_PushEvent(&event);
}

static void move_mouse(Monkey *monkey) {
    int width = 0, height = 0;
    SDL_GetWindowSize(monkey->app->window.handle, &width, &height);
    SDL_Point from = monkey->mouse;
    monkey->mouse = (SDL_Point){below(monkey, width + 20) - 10, below(monkey, height + 20) - 10};
    SDL_Point to = monkey->mouse;
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .state = (1U << monkey->button) >> 1,
                                          .x = to.x,
                                          .y = to.y,
                                          .xrel = to.x - from.x,
                                          .yrel = to.y - from.y}});
}

static void press_or_release(Monkey *monkey) {
    static const Uint8 buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_LEFT,  SDL_BUTTON_LEFT,
                                    SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    bool down = !monkey->button;
    Uint8 button = down ? ANY(monkey, buttons) : monkey->button;
    monkey->button = down ? button : 0;
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = button,
                                          .state = down,
                                          .clicks = (Uint8)(1 + (below(monkey, 8) == 0)),
                                          .x = monkey->mouse.x,
                                          .y = monkey->mouse.y}});
}

static void click(Monkey *monkey) {
    move_mouse(monkey);
    press_or_release(monkey);
    press_or_release(monkey);
}

static void scroll(Monkey *monkey) {
    int notches = below(monkey, 9) - 4;
    SDL_PushEvent(
        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
}

static void work_pad(Monkey *monkey) {
    static const Sint16 tilts[] = {0, 0, 0, 0, -32768, 32767, 12000};
    int pressed = below(monkey, 2 * SDL_CONTROLLER_BUTTON_MISC1);
    for (int button = 0; monkey->pad && button < SDL_CONTROLLER_BUTTON_MISC1; button++) {
        SDL_JoystickSetVirtualButton(monkey->pad, button, button == pressed);
    }
    if (monkey->pad) {
        int axis = below(monkey, SDL_CONTROLLER_AXIS_MAX);
        SDL_JoystickSetVirtualAxis(monkey->pad, axis, ANY(monkey, tilts));
    }
}

static void plug_or_unplug(Monkey *monkey) {
    if (monkey->pad) {
        g_clear_pointer(&monkey->pad, virtual_pad_detach);
    } else if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        monkey->pad = virtual_pad_attach(0x045e, 0x028e, NULL);
    }
}

static void work_window(Monkey *monkey) {
    static const SDL_WindowEventID events[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_LEAVE,
                                               SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_CLOSE};
    SDL_Window *window = monkey->app->window.handle;
    game_fixture_window_event(ANY(monkey, events));
    SDL_SetWindowFullscreen(window, 0);
    SDL_SetWindowSize(window, 480 + below(monkey, 100), 270 + below(monkey, 100));
}

static const char *any_file(Monkey *monkey) {
    static const char *const files[] = {
        "feelkit/levels/short.txt",         "feelkit/levels/short.txt",
        "feelkit/levels/yard.txt",          "feelkit/levels/yard.txt",
        "feelkit/feels/mine.ini",           "data/levels/first-steps.txt",
        "data/levels/thin-ice.tmx",         "data/levels/tiled/feelkit.tsx",
        "data/levels/worlds.ini",           "data/assets/feels/default.ini",
        "data/assets/controls/default.ini", "data/assets/sounds/sounds.ini",
        "data/assets/sounds/jump1.wav",     "data/assets/sprites/hero.png",
        "feelkit/levels/tinker.txt",        "feelkit/levels/arena.txt",
        "data/assets/scenes/starfall.ini",  "data/assets/sprites/decor.ini",
        "data/assets/sprites/things.ini",   "data/assets/sprites/themes/meadow.ini"};
    return test_temp_path(ANY(monkey, files));
}

static void put_back(Monkey *monkey) {
    if (monkey->edited) {
        gsize length = 0;
        const char *bytes = g_bytes_get_data(monkey->original, &length);
        assert_true(g_file_set_contents_full(monkey->edited, bytes, (gssize)length, 0, 0666, NULL));
        g_bytes_unref(monkey->original);
        monkey->edited = NULL;
    }
}

// One file at a time is removed, cut short or saved again with a digit or a cell changed.
static void edit_file(Monkey *monkey) {
    if (monkey->edited) {
        put_back(monkey);
        return;
    }
    size_t length = 0;
    monkey->edited = any_file(monkey);
    monkey->sheet_was_edited |= g_pattern_match_simple("*/sprites/*.ini", monkey->edited);
    g_autofree char *bytes = file_read(monkey->edited, 8, &length, NULL);
    assert_non_null(bytes);
    monkey->original = g_bytes_new(bytes, length);
    int kind = below(monkey, 4), at = below(monkey, (int)length);
    char *changed = strpbrk(bytes + at, ".12345678");
    if (changed) {
        *changed = *changed == '.' ? '#' : '9';
    }
    g_remove(monkey->edited);
    assert_true(kind == 0 || g_file_set_contents_full(monkey->edited, bytes,
                                                      kind == 1 ? at : (int)length, 0, 0666, NULL));
}

static void drop_file(Monkey *monkey) {
    platform_push_file(any_file(monkey));
}

// Each with its chance in a thousand frames.
static const struct {
    void (*act)(Monkey *monkey);
    int chance;
} habits[] = {{tap, 220},
              {hold, 80},
              {type, 30},
              {move_mouse, 120},
              {click, 100},
              {scroll, 30},
              {press_or_release, 50},
              {work_pad, 60},
              {edit_file, 25},
              {drop_file, 1},
              {plug_or_unplug, 4},
              {work_window, 4}};

static void frame(Monkey *monkey) {
    App *app = monkey->app;
    monkey->calm_frames -= monkey->calm_frames > 0;
    for (size_t i = 0; monkey->calm_frames == 0 && i < G_N_ELEMENTS(habits); i++) {
        if (below(monkey, 1000) < habits[i].chance) {
            habits[i].act(monkey);
        }
    }
    char *name = (char *)game_fixture_screen(&(GameFixture){.app = app});
    int frames = GPOINTER_TO_INT(g_hash_table_lookup(monkey->screens, name));
    g_hash_table_insert(monkey->screens, name, GINT_TO_POINTER(frames + 1));
    assert_true(app_frame(app, app->now + 1.0 / 60, NULL));
    assert_in_range(app_screen_count(app), 0, 8);
}

// As a signal does, without questions.
static void close_screens(Monkey *monkey) {
    App *app = monkey->app;
    if (app_top_screen(app)) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        assert_true(app_frame(app, app->now + 1.0 / 60, NULL));
    }
    assert_int_equal(app_screen_count(app), 0);
}

// Each of the game's levels in turn, after its scene if it has one.
static void visit_campaign(Monkey *monkey, int frames) {
    g_auto(LevelList) level_list = level_list_load_worlds(&monkey->folders, NULL);
    guint index = monkey->next_level++ % level_list.campaign_count;
    const LevelListEntry *entry = level_list.entries->pdata[index];
    print_message("visiting %s\n", entry->name);
    monkey->calm_frames = entry->number == 1 ? below(monkey, frames) : 0;
    scene_screen_launch_level(monkey->app, &level_list, index);
}

// Skipping is one of the assists, and takes the monkey further into a level than it could get.
static void choose_assists_and_rewards(Monkey *monkey) {
    for (OptionId id = OPTION_GHOST; id < OPTION_COUNT; id++) {
        app_set_option(monkey->app, option_ranges[id].key,
                       json_integer(below(monkey, option_ranges[id].max + 1)));
    }
    reward_choose(&ANY(monkey, rewards), monkey->app);
}

// Chance alone would seldom get far from the first menus.
static void visit(Monkey *monkey, int number, int frames) {
    static const ScreenId screens[] = {SCREEN_TITLE, SCREEN_LEVEL_SELECT, SCREEN_ENDING,
                                       SCREEN_SPEEDRUN, SCREEN_REWARDS};
    static const char *const levels[] = {"short", "yard", "tinker", "arena", "thin-ice"};
    const int kind = number % 12, screen_count = G_N_ELEMENTS(screens);
    put_back(monkey);
    monkey->sheet_was_edited = false;
    choose_assists_and_rewards(monkey);
    monkey->calm_frames = kind == 2 ? below(monkey, frames) : 0;
    if (kind < screen_count) {
        app_change_screen(monkey->app, screens[kind], NULL);
    } else if (kind == 6 && number % 24 == 6) {
        play_launch(monkey->app, test_temp_path("data/levels/tiled/starter.tmx"), false);
        assert_true(app_frame(monkey->app, monkey->app->now + 1.0 / 60, NULL));
        send_key(SDL_SCANCODE_F4, true, 0);
        send_key(SDL_SCANCODE_F4, false, 0);
    } else if (kind < 9) {
        play_launch(monkey->app, number < 12 ? levels[number % 4] : ANY(monkey, levels), kind > 6);
    } else {
        visit_campaign(monkey, frames);
    }
}

static void copy(const char *from, const char *to) {
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){"cp", "-RL", from, to, NULL});
    assert_int_equal(outcome.status, 0);
}

// A sheet that is cut short may lack a sprite. Any other warning is a fault.
static gboolean is_fault(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED,
                         const char *message, void *monkey) {
    return !(((const Monkey *)monkey)->sheet_was_edited &&
             g_str_has_prefix(message, "no sheet has"));
}

static int start(void **state) {
    test_write_file("data/font.ttf", "");
    const char *const parts[] = {"assets", "levels", "font.ttf"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        copy(test_build_path(parts[i]), test_temp_path("data"));
    }
    test_write_file("feelkit/levels/short.txt", "feel = mine\n[map]\n.o..C.\nGP.G.^\n######\n");
    test_write_file("feelkit/feels/mine.ini", "[feel]\nbase = celeste-like\n[jump]\nheight = 4\n");
    copy("tools/fuzz/seeds/yard.txt", test_temp_path("feelkit/levels"));
    copy("tools/fuzz/seeds/tinker.txt", test_temp_path("feelkit/levels"));
    copy("tools/fuzz/seeds/arena.txt", test_temp_path("feelkit/levels"));

    Monkey *monkey = *state = g_new0(Monkey, 1);
    g_test_log_set_fatal_handler(is_fault, monkey);
    monkey->folders = asset_folders_create(test_temp_path("data"));
    monkey->random = g_rand_new_with_seed((guint32)setting("SOAK_SEED", 1));
    // Each seed starts in another world.
    monkey->next_level = 5 * (guint)(setting("SOAK_SEED", 1) - 1);
    monkey->screens = g_hash_table_new(g_str_hash, g_str_equal);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    monkey->app = app_create(&monkey->folders, screen_table, (AppConfig){0}, NULL);
    assert_non_null(monkey->app);
    SDL_SetWindowSize(monkey->app->window.handle, 480, 270);
    return 0;
}

static void print_screen(void *name, void *frames, void *data G_GNUC_UNUSED) {
    print_message("%d frames of %s\n", GPOINTER_TO_INT(frames), (const char *)name);
}

static int stop(void **state) {
    Monkey *monkey = *state;
    g_hash_table_foreach(monkey->screens, print_screen, NULL);
    g_clear_pointer(&monkey->pad, virtual_pad_detach);
    app_destroy(monkey->app);
    asset_folders_destroy(&monkey->folders);
    g_rand_free(monkey->random);
    g_hash_table_unref(monkey->screens);
    g_test_log_set_fatal_handler(NULL, NULL);
    g_free(monkey);
    return 0;
}

// It is 0 under the sanitizers, which look for leaks themselves.
static long heap_kib(void) {
#ifdef __GLIBC__
    struct mallinfo2 heap = mallinfo2();
    return (long)((heap.uordblks + heap.hblkhd) >> 10);
#else
    return 0;
#endif
}

static void assert_visited(Monkey *monkey, const char *const *names) {
    for (; *names; names++) {
        assert_true(g_hash_table_contains(monkey->screens, *names));
    }
}

static void the_game_takes_any_input_and_does_not_grow(void **state) {
    Monkey *monkey = *state;
    int frames = setting("SOAK_FRAMES", USUAL_FRAMES) / LAPS, visits = 0;
    long first_half = 0, second_half = G_MAXLONG;
    for (int lap = 0; lap < LAPS; lap++) {
        for (int i = 0; i < frames; i++) {
            // Later visits last longer, to get deeper into each screen.
            int length = FRAMES_A_VISIT * MIN(1 + visits / 16, 8);
            if (i % length == 0) {
                close_screens(monkey);
                visit(monkey, visits++, length);
            }
            if (app_screen_count(monkey->app) == 0) {
                app_change_screen(monkey->app, SCREEN_TITLE, NULL);
            }
            frame(monkey);
        }
        close_screens(monkey);
        long heap = heap_kib();
        print_message("%ld KiB in use after %d frames\n", heap, (lap + 1) * frames);
        // Caches come and go, so the least of the last laps is set against the most of the first.
        first_half = lap < LAPS / 2 ? MAX(first_half, heap) : first_half;
        second_half = lap >= LAPS - 2 ? MIN(second_half, heap) : second_half;
    }
    put_back(monkey);
    monkey->calm_frames = 0;
    assert_true(second_half < first_half + MOST_GROWTH_KIB);
    assert_visited(monkey,
                   (const char *const[]){"title", "levels", "play", "pause", "editor", "speedrun",
                                         "rewards", "scene", "ending", "map roles", NULL});
}

static void a_playtest_takes_any_input_and_its_results_open(void **state) {
    Monkey *monkey = *state;
    const char *path = test_write_file("study.ini", "[study]\nrepeats = 1\n"
                                                    "[feels]\none = instant\nother = chaotic\n"
                                                    "[dial]\nbetween = one, other\n"
                                                    "[courses]\nshort = short\n"
                                                    "[questions]\nfun = Fun? | No | Yes\n");
    g_autoptr(GError) error = NULL;
    g_autoptr(Study) study = study_load(&monkey->folders, path, &error);
    assert_no_error(error);
    json_auto_t *description = playtest_describe_study(&monkey->folders, study, NULL);
    for (int left = setting("SOAK_FRAMES", USUAL_FRAMES) / 6; left > 0;) {
        g_auto(Playtest) playtest = {.app = monkey->app,
                                     .study = study,
                                     .description = description,
                                     .folder = test_temp_path("results")};
        put_back(monkey);
        playtest_open(&playtest);
        assert_no_error(playtest.failure);
        for (; left > 0 && app_screen_count(monkey->app) > 0; left--) {
            frame(monkey);
        }
        close_screens(monkey);
    }
    put_back(monkey);
    assert_visited(monkey, (const char *const[]){"welcome", NULL});
    g_autoptr(GPtrArray) results = result_list(test_temp_path("results"));
    for (guint i = 0; i < results->len; i++) {
        g_autoptr(Result) result = result_load(results->pdata[i], &error);
        assert_no_error(error);
    }
}

TEST(a_crowded_overlay_leaves_no_memory_behind) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *saws = g_strnfill(60, 'W');
    for (int row = 0; row < 40; row++) {
        const char *middle = row == 20 ? ".P." : row == 21 ? "###" : "...";
        g_string_append_printf(text, "%s%s%s\n", saws, middle, saws);
    }
    // Sounds would arrive on the heap at a moment of their own.
    g_autofree char *driver = g_strdup(g_getenv("SDL_AUDIODRIVER"));
    g_setenv("SDL_AUDIODRIVER", "absent", true);
    GameFixture *game =
        game_fixture_start(test_write_file("saws.txt", text->str), "default", (SessionConfig){0});
    SDL_SetWindowSize(game->app->window.handle, 1280, 720);
    game_fixture_frames(game, 5);
    long before = heap_kib();
    game_fixture_tap(game, SDL_SCANCODE_O);
    long growth = heap_kib() - before;
    game_fixture_destroy(game);
    g_setenv("SDL_AUDIODRIVER", driver ? driver : "dummy", true);
    assert_true(growth < MOST_GROWTH_KIB);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_takes_any_input_and_does_not_grow),
        cmocka_unit_test(a_playtest_takes_any_input_and_its_results_open),
    };
    const struct CMUnitTest alone[] = {cmocka_unit_test(a_crowded_overlay_leaves_no_memory_behind)};
    int failed = cmocka_run_group_tests(alone, NULL, NULL);
    return failed + cmocka_run_group_tests(tests, start, stop);
}
