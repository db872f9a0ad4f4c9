// Listens through SDL's disk driver, which writes what a device would play.
#include <SDL.h>
#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>

#include "audio/audio.h"
#include "base/file.h"
#include "support/sim_run.h"
#include "support/test.h"

enum { RATE = 44100, PATIENCE_SECONDS = 30, MARK = 16000 };

typedef struct Frame {
    gint16 left, right;
} Frame;

typedef struct Listener {
    Audio *audio;
    FILE *output;
    gint64 deadline;
    double energy; // of all that was heard so far, apart from the mark
} Listener;

// GLib's print handlers take no argument of the caller's.
static GString *warnings;

static void keep_warning(const char *text) {
    g_string_append(warnings, text);
}

static const char *replace_file(const char *name, const char *bytes, gssize length) {
    const char *path = test_write_file(name, "");
    assert_true(file_write(path, bytes, length, NULL));
    return path;
}

// A tenth of a second of one value, so that what is heard tells the file and its volume.
static void write_level(const char *name, gint16 left, gint16 right) {
    enum { BYTES = RATE / 10 * sizeof(Frame) };
    static const char start[] = "RIFF\x0c\x45\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x44\xac\0\0"
                                "\x10\xb1\2\0\4\0\x10\0data\xe8\x44\0\0";
    g_autoptr(GString) bytes = g_string_new_len(start, sizeof start - 1);
    Frame frame = {GINT16_TO_LE(left), GINT16_TO_LE(right)};
    while (bytes->len < sizeof start - 1 + BYTES) {
        g_string_append_len(bytes, (const char *)&frame, sizeof frame);
    }
    replace_file(name, bytes->str, (gssize)bytes->len);
}

static void write_ini(const char *text) {
    g_autofree char *all = g_strconcat(text, "\n[menu_back]\nfile = mark.wav\ngain = 1\n", NULL);
    replace_file("user/sounds/sounds.ini", all, -1);
}

static Audio *create(const char *driver, const char *ini) {
    g_setenv("SDL_AUDIODRIVER", driver, true);
    g_setenv("SDL_DISKAUDIOFILE", replace_file("output.raw", "", 0), true);
    g_setenv("SDL_DISKAUDIODELAY", "1", true);
    g_string_truncate(warnings, 0);
    write_ini(ini);
    g_autofree char *user = g_strdup(test_temp_path("user"));
    Audio *audio = audio_create(&(AssetFolders){test_folders()->data, user});
    audio_open(audio);
    return audio;
}

static Listener listen_to(const char *ini) {
    Listener listener = {.audio = create("disk", ini)};
    listener.output = g_fopen(test_temp_path("output.raw"), "rb");
    listener.deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_USEC_PER_SEC;
    return listener;
}

static void stop_listening(Listener *listener) {
    audio_destroy(listener->audio);
    fclose(listener->output);
}

static Frame hear(Listener *listener) {
    Frame frame;
    while (fread(&frame, sizeof frame, 1, listener->output) != 1) {
        assert_true(g_get_monotonic_time() < listener->deadline);
        clearerr(listener->output);
        g_usleep(1000);
    }
    listener->energy += pow((frame.left + frame.right) / 65536.0, 2);
    return frame;
}

static void hear_level(Listener *listener, int level) {
    for (int steady = 0; steady < RATE / 2;) {
        steady = hear(listener).left == level ? steady + 1 : 0;
    }
}

// Orders are obeyed in turn, so once the mark is heard, all that came before it has started. Its
// two sides cancel, which leaves it out of the energy.
static double finish(Listener *listener) {
    audio_set_volumes(listener->audio, 1, 0);
    audio_play_menu_sound(listener->audio, AUDIO_BACK);
    for (Frame frame = {0}; frame.left - frame.right < MARK;) {
        frame = hear(listener);
    }
    for (int quiet = 0; quiet < RATE / 50;) {
        quiet = hear(listener).left == 0 ? quiet + 1 : 0;
    }
    stop_listening(listener);
    return listener->energy;
}

static double energy_of(SimState state, double juice, double volume) {
    Listener listener = listen_to("");
    Feel feel = feel_default();
    feel.juice_sound = juice;
    audio_set_volumes(listener.audio, volume, 1);
    audio_tick(listener.audio, &state, &feel);
    double energy = finish(&listener);
    assert_string_equal(warnings->str, "");
    return energy;
}

static SimState moving(ControlPose pose, double speed) {
    return (SimState){.control = {.pose = pose, .velocity = {speed, -speed}}};
}

static void every_event_is_heard(void **unused G_GNUC_UNUSED) {
    int events = 0;
    for (int bit = 0; bit < 32; bit++) {
        // These entities make their sounds where they stand.
        const unsigned placed = SIM_KEY | SIM_UNLOCK | SIM_PICKUP | SIM_FEEL_GATE | SIM_SLIDER;
        if (sim_event_name(1U << bit) && !(1U << bit & placed)) {
            assert_true(energy_of((SimState){.events = 1U << bit, .impact = 20}, 1, 1) > 5);
            events++;
        }
    }
    assert_true(events >= 11);
}

static void poses_are_heard_while_moving_and_alive(void **unused G_GNUC_UNUSED) {
    const ControlPose poses[] = {CONTROL_RUN, CONTROL_SKID, CONTROL_WALL_SLIDE, CONTROL_CLIMB,
                                 CONTROL_SLIDE};
    for (size_t i = 0; i < G_N_ELEMENTS(poses); i++) {
        assert_true(energy_of(moving(poses[i], 8), 1, 1) > 0.5);
    }
    SimState dead = moving(CONTROL_RUN, 8);
    dead.phase = SIM_DEAD;
    assert_near(energy_of(dead, 1, 1), 0, 0);
    assert_near(energy_of(moving(CONTROL_RUN, 0), 1, 1), 0, 0);
    assert_near(energy_of(moving(CONTROL_FALL, 8), 1, 1), 0, 0);
}

static void loudness_follows_impact_juice_and_volume(void **unused G_GNUC_UNUSED) {
    SimState hard = {.events = SIM_LAND, .impact = 20}, soft = {.events = SIM_LAND, .impact = 10};
    double full = energy_of(hard, 1, 1);
    assert_near(sqrt(energy_of(soft, 1, 1) / full), 0.5, 0.03);
    assert_near(sqrt(energy_of(hard, 0.1, 1) / full), 0.1, 0.03);
    assert_near(sqrt(energy_of(hard, 0.5, 0.5) / full), 0.25, 0.03);
}

// A crate falls this far, that many tiles from the hero.
static double energy_of_a_fall(const char *ini, const char *theme, int height, int distance) {
    g_autofree char *air = g_strnfill(59, '.'), *ground = g_strnfill(60, '#');
    g_autoptr(Level) level = sim_run_level("theme = %s\n[crate box]\nat = %d %d\n[map]\nP%s\n%s\n",
                                           theme, distance, height + 1, air, ground);
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    Listener listener = listen_to(ini);
    for (int tick = 0; tick < feel.time_tick_rate; tick++) {
        sim_tick(sim, (ControlIntent){0});
        audio_play_effects(listener.audio, sim);
    }
    return finish(&listener);
}

static void a_crate_is_heard_by_strength_distance_and_theme(void **unused G_GNUC_UNUSED) {
    double loud = energy_of_a_fall("", "meadow", 4, 3);
    assert_true(loud > 1);
    assert_true(energy_of_a_fall("", "meadow", 1, 3) < 0.7 * loud);
    assert_near(sqrt(energy_of_a_fall("", "meadow", 4, 22) / loud), 0.5, 0.05);
    assert_near(energy_of_a_fall("", "meadow", 4, 40), 0, 0);
    assert_near(energy_of_a_fall("[crate_hit]\nfile =", "meadow", 4, 3), 0, 0);
    assert_true(energy_of_a_fall("[crate_hit]\nfile =", "Cavern", 4, 3) > 1);
}

static double energy_of_a_run_past(const char *ini, const char *header, const char *row) {
    g_autoptr(Level) level = sim_run_level("%s\n[map]\n%s\n########\n", header, row);
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    Listener listener = listen_to(ini);
    for (int tick = 0; tick < feel.time_tick_rate; tick++) {
        sim_tick(sim, (ControlIntent){.x = 1, .up = tick % 2});
        audio_play_effects(listener.audio, sim);
    }
    return finish(&listener);
}

static double energy_of_a_run_through(const char *ini, const char *row) {
    return energy_of_a_run_past(ini, "", row);
}

static void changes_of_feel_are_heard(void **unused G_GNUC_UNUSED) {
    const char *const headers[] = {
        "[pickup a]\nat = 2 1\nmove = dash", "[feel_gate a]\nat = 2 1\nkind = slippery",
        "[slider a]\nat = 2 1\nkey = body.mass\nmin = 1\nmax = 5\nstart = 1"};
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        assert_true(energy_of_a_run_past("", headers[i], "P") > 1);
    }
    SimState landing = {.events = SIM_LAND, .impact = 20}, heavy = landing;
    heavy.feel_changes.gate = FEEL_GATE_HEAVY;
    assert_true(energy_of(heavy, 1, 1) > 1.5 * energy_of(landing, 1, 1));
}

static void keys_and_doors_are_heard(void **unused G_GNUC_UNUSED) {
    assert_true(energy_of_a_run_through("", "P.K.....") > 1);
    assert_near(energy_of_a_run_through("[key]\nfile =", "P.K....."), 0, 0);
    assert_true(energy_of_a_run_through("[key]\nfile =", "P.K.D...") > 1);
}

static void zero_is_silence(void **unused G_GNUC_UNUSED) {
    SimState state = moving(CONTROL_SKID, 8);
    state.events = ~0U;
    state.impact = 20;
    assert_near(energy_of(state, 0, 1), 0, 0);
    assert_near(energy_of(state, 1, 0), 0, 0);

    Listener listener = listen_to("");
    audio_set_volumes(listener.audio, 0, 0);
    audio_play_music(listener.audio, "summit");
    audio_play_menu_sound(listener.audio, AUDIO_CHOOSE);
    hear_level(&listener, 0);
    assert_near(finish(&listener), 0, 0);
}

static void shipped_music_and_menus_are_heard(void **unused G_GNUC_UNUSED) {
    const char *const names[] = {"title",    "meadow", "cavern", "summit",
                                 "workshop", "chase",  "ending"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Listener listener = listen_to("");
        audio_play_music(listener.audio, names[i]);
        while (listener.energy < 1) {
            hear(&listener);
        }
        stop_listening(&listener);
        assert_string_equal(warnings->str, "");
    }
    for (AudioMenuSound sound = AUDIO_MOVE; sound <= AUDIO_CHOOSE; sound++) {
        Listener listener = listen_to("");
        audio_play_menu_sound(listener.audio, sound);
        assert_true(finish(&listener) > 1);
    }
}

#define LEVELS "[music.meadow]\nfile=high.wav\ngain=1\n[music.Mine]\nfile=low.wav\n"

// The files are shorter than hear_level() listens, so this also shows that loops have no gap.
static void music_changes_by_name_and_stops(void **unused G_GNUC_UNUSED) {
    Listener listener = listen_to(LEVELS);
    audio_play_music(listener.audio, NULL);
    hear_level(&listener, 8000);
    audio_play_music(listener.audio, "MINE");
    for (int last = 8000, now; last != -8000; last = now) {
        now = hear(&listener).left;
        assert_true(abs(now - last) < 8000);
    }
    audio_set_volumes(listener.audio, 1, 0.5);
    hear_level(&listener, -4000);
    audio_play_music(listener.audio, "unknown");
    hear_level(&listener, 4000);
    stop_listening(&listener);
}

static void a_level_plays_its_theme_unless_it_names_a_piece(void **unused G_GNUC_UNUSED) {
    char theme[] = "mine";
    Listener listener = listen_to(LEVELS);
    audio_play_level_music(listener.audio, &(Level){.theme = theme, .music = "boss.ogg"});
    hear_level(&listener, -8000);
    audio_play_level_music(listener.audio, &(Level){.theme = theme, .music = "Meadow"});
    hear_level(&listener, 8000);
    stop_listening(&listener);
}

static void reloading_keeps_the_last_good_sounds(void **unused G_GNUC_UNUSED) {
    Listener listener = listen_to(LEVELS);
    audio_play_music(listener.audio, "mine");
    hear_level(&listener, -8000);
    write_ini("[music.mine]\nfile = gone.wav");
    assert_false(audio_reload(listener.audio, NULL));
    g_autoptr(GPtrArray) files = audio_files(listener.audio);
    const char *const watched[] = {"user/sounds/low.wav", "user/sounds/sounds.ini"};
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++) {
        const char *path = test_temp_path(watched[i]);
        assert_true(g_ptr_array_find_with_equal_func(files, path, g_str_equal, NULL));
    }
    write_ini("\xef\xbb\xbf  [MUSIC.mine]\r\n\r\n\tFile = \"high.wav\" ; new\r\n");
    assert_true(audio_reload(listener.audio, NULL));
    hear_level(&listener, 8000);
    stop_listening(&listener);
}

static void music_plays_on_when_its_new_file_is_damaged(void **unused G_GNUC_UNUSED) {
    test_write_file("user/sounds/bad.ogg", "These are words, and no sound at all.");
    Listener listener = listen_to(LEVELS);
    audio_play_music(listener.audio, "mine");
    hear_level(&listener, -8000);
    write_ini("[music.mine]\nfile = bad.ogg\ngain = 0.5");
    assert_true(audio_reload(listener.audio, NULL));
    hear_level(&listener, -4000);
    stop_listening(&listener);
    assert_contains(warnings->str, "bad.ogg: cannot play");
}

static void mistakes_name_their_place(void **unused G_GNUC_UNUSED) {
    const char *const cases[][2] = {
        {"[jmup]\ngain = 1", "did you mean \"jump\""},
        {"[jump]\ngian = 1", "did you mean \"gain\""},
        {"[jump]\ngain = 2", "gain"},
        {"[jump]\ngain = 0,5", "0,5"},
        {"[jump]\nloop = yes", "unknown key"},
        {"[jump]\nfile = gone.wav", "gone.wav"},
        {"[jump]\nfile = .", "no file"},
        {"[jump]\nfile = a,b,c,d,e,f,g,h,i", "the limit is 8"},
        {"[music.mine]\nloop = perhaps", "perhaps"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Audio) audio = create("dummy", cases[i][0]);
        assert_contains(warnings->str, "sounds.ini:2: ");
        assert_contains(warnings->str, cases[i][1]);
        g_autoptr(GPtrArray) shipped = audio_files(audio);
        assert_true(shipped->len > 20);
    }
}

static void a_damaged_file_is_named_and_silent(void **unused G_GNUC_UNUSED) {
    test_write_file("user/sounds/bad.wav", "These are words, and no sound at all.");
    Listener listener = listen_to("[menu_move]\nfile = bad.wav\n[menu_choose]\nfile =");
    audio_play_menu_sound(listener.audio, AUDIO_MOVE);
    audio_play_menu_sound(listener.audio, AUDIO_CHOOSE);
    assert_near(finish(&listener), 0, 0);
    assert_contains(warnings->str, "bad.wav: cannot play");
}

static void a_damaged_file_is_named_before_it_is_played(void **unused G_GNUC_UNUSED) {
    test_write_file("user/sounds/bad.wav", "These are words, and no sound at all.");
    audio_destroy(create("dummy", "[goal]\nfile = bad.wav"));
    assert_contains(warnings->str, "bad.wav: cannot play");
}

static void a_sound_of_no_length_is_silent(void **unused G_GNUC_UNUSED) {
    static const char mono[] = "RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0"
                               "\x88\x58\1\0\2\0\x10\0data\0\0\0\0";
    replace_file("user/sounds/empty.wav", mono, sizeof mono - 1);
    Listener listener = listen_to("[menu_move]\nfile = empty.wav");
    audio_play_menu_sound(listener.audio, AUDIO_MOVE);
    assert_near(finish(&listener), 0, 0);
}

static void no_device_is_one_warning(void **unused G_GNUC_UNUSED) {
    Audio *audio = create("absent", "");
    Feel feel = feel_default();
    for (int i = 0; i < 100; i++) {
        audio_play_music(audio, i % 2 ? "cavern" : "title");
        audio_tick(audio, &(SimState){.events = ~0U}, &feel);
        audio_play_menu_sound(audio, AUDIO_MOVE);
    }
    assert_true(audio_reload(audio, NULL));
    audio_destroy(audio);
    assert_contains(warnings->str, "no sound device");
    assert_string_equal(strchr(warnings->str, '\n'), "\n");
}

// SDL reports each device that it finds, on the thread that starts the subsystem.
static int note_thread(void *thread, SDL_Event *event) {
    if (event->type == SDL_AUDIODEVICEADDED) {
        *(SDL_threadID *)thread = SDL_ThreadID();
    }
    return 0;
}

static void sdl_audio_starts_on_the_main_thread(void **unused G_GNUC_UNUSED) {
    SDL_threadID thread = 0;
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    SDL_AddEventWatch(note_thread, &thread);
    Audio *audio = create("dummy", "");
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
    SDL_PumpEvents(); // SDL 3 holds the reports back until this
    audio_destroy(audio);
    SDL_DelEventWatch(note_thread, &thread);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    assert_int_equal(thread, SDL_ThreadID());
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

static ProcessResult play_a_jump(const char *driver, const char *frames) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("SDL_AUDIODRIVER", driver, true);
    g_setenv("AUDIODEV", "absent", true);
    return test_run_feelkit("play", test_write_file("flat.txt", "P...\n####\n"), "--frames", frames,
                            "--input", test_write_file("jump.txt", "10 jump\n"));
}

// Not even for the jump in it, since the pads have yet to be started.
static void the_first_frame_opens_no_device(void **unused G_GNUC_UNUSED) {
    g_auto(ProcessResult) outcome = play_a_jump("absent", "1");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
}

static void the_program_plays_on_without_a_device(void **unused G_GNUC_UNUSED) {
    const char *const drivers[] = {"absent", "alsa"};
    for (size_t i = 0; i < G_N_ELEMENTS(drivers); i++) {
        g_auto(ProcessResult) outcome = play_a_jump(drivers[i], "10");
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.err, "no sound device");
        assert_string_equal(strchr(outcome.err, '\n'), "\n");
    }
}

static int write_levels(void **unused G_GNUC_UNUSED) {
    write_level("user/sounds/mark.wav", MARK, -MARK);
    write_level("user/sounds/high.wav", 8000, 8000);
    write_level("user/sounds/low.wav", -8000, -8000);
    return 0;
}

int main(void) {
    warnings = g_string_new(NULL);
    g_set_printerr_handler(keep_warning);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_is_heard),
        cmocka_unit_test(poses_are_heard_while_moving_and_alive),
        cmocka_unit_test(loudness_follows_impact_juice_and_volume),
        cmocka_unit_test(keys_and_doors_are_heard),
        cmocka_unit_test(changes_of_feel_are_heard),
        cmocka_unit_test(zero_is_silence),
        cmocka_unit_test(a_crate_is_heard_by_strength_distance_and_theme),
        cmocka_unit_test(shipped_music_and_menus_are_heard),
        cmocka_unit_test(music_changes_by_name_and_stops),
        cmocka_unit_test(a_level_plays_its_theme_unless_it_names_a_piece),
        cmocka_unit_test(reloading_keeps_the_last_good_sounds),
        cmocka_unit_test(music_plays_on_when_its_new_file_is_damaged),
        cmocka_unit_test(mistakes_name_their_place),
        cmocka_unit_test(a_damaged_file_is_named_and_silent),
        cmocka_unit_test(a_damaged_file_is_named_before_it_is_played),
        cmocka_unit_test(a_sound_of_no_length_is_silent),
        cmocka_unit_test(no_device_is_one_warning),
        cmocka_unit_test(sdl_audio_starts_on_the_main_thread),
        cmocka_unit_test(the_first_frame_opens_no_device),
        cmocka_unit_test(the_program_plays_on_without_a_device),
    };
    return cmocka_run_group_tests(tests, write_levels, NULL);
}
