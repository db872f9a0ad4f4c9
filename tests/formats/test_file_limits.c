// The limits of docs/formats.md, each at its last good value and one past it, under caps on memory
// and processor time. Those of a map's structure are in test_map_limits.c.
#include <SDL_image.h>
#include <jansson.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "analysis/jump_arc.h"
#include "analysis/measure.h"
#include "analysis/solve/solve.h"
#include "base/file.h"
#include "base/text.h"
#include "formats/feel_file.h"
#include "game/campaign/progress.h"
#include "level/load.h"
#include "support/map_fixture.h"

// The time only stops a runaway. The sanitizers reserve terabytes of addresses.
#ifdef __SANITIZE_ADDRESS__
#define CAPS "ulimit -t 300"
#define HEAP_CAPS CAPS
#else
#define CAPS "ulimit -t 60; ulimit -v 1500000"
#define HEAP_CAPS "ulimit -t 5; ulimit -v 1500000"
#endif

// A file is its head, `max` parts and its tail. In a part, "@" stands for its number.
typedef struct Limit {
    const char *file, *command;
    const char *head, *part, *tail;
    int max;
    const char *refusal;
} Limit;

#define LEVEL "level.txt", "check level.txt"
#define FEEL "feel.ini", "trace gym --input /dev/null --feel feel.ini"
#define STUDY "study.ini", "export --to json study.ini#f1"
#define MAP "map.tmx", "check map.tmx"
#define FEELS "[feels]\nf1 = instant\nf2 = chaotic\n"
#define COURSES "[courses]\nc = speed\n"
#define MAP_HEAD "<map width='4' height='3' tilewidth='16' tileheight='16'>"
#define OBJECTS MAP_HEAD "<objectgroup>"
#define OBJECTS_END "</objectgroup></map>"
#define FIFTY_CRATES "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB"
#define SIXTEEN_BYTES "; fourteen more\n"

static const Limit limits[] = {
    {LEVEL, "P\n", "#\n", "", 8191, "the limit is 1 to 8192 a side"},
    {LEVEL, "", SIXTEEN_BYTES, "[map]\nP", 65536, "the limit is 1 MiB"},
    {LEVEL, "", "[mover @]\npath = 1 1\n", "[map]\nP", 4096, "the limit is 4096"},
    {LEVEL, "[mover]\npath = 0 0", ", 1 @", "\n[map]\nP", 255, "the limit is 256 places"},
    {LEVEL, "", "[crate @]\nat = 9 1\n", "[map]\nP\n#", 200, "the limit is 19900 pairs"},
    {LEVEL, "[crate]\nat = 9 1\n", "[wind @]\nat = 8 0\n", "[map]\nP\n#", 200,
     "wind entities overlap, with 201 at"},
    {LEVEL, "", "[water @]\nat = 1 0\nsize = 100 4\n", "[map]\nP" FIFTY_CRATES FIFTY_CRATES "\n#",
     199, "overlap the rigid bodies that they act on, with 200 at"},
    {LEVEL, "", "[cover @]\nat = 9 1\n", "[map]\nP\n#", 200, "cover entities overlap"},
    {LEVEL, "", "[decor @]\nat = 9 1\n", "[map]\nP\n#", 200, "decor entities overlap"},
    {MAP, OBJECTS, "<object type='boulder' x='8' y='8' width='16' height='16'/>", OBJECTS_END, 200,
     "the limit is 19900 pairs"},
    {LEVEL, "", "[cart @]\nat = 9 1\n", "[map]\nP", 66, "rigid bodies overlap"},
    {LEVEL, "", "[boss @]\nat = 99 1\n", "[map]\nP", 200, "boss entities overlap"},
    {LEVEL, "title=", "x", "\n[map]\nP", 4090, "the limit is 4096 bytes"},
    {FEEL, "", SIXTEEN_BYTES, "", 65536, "the limit is 1 MiB"},
    {"script.input", "trace short.txt --input script.input", "", "1000000\n", "", 10,
     "the limit is 10000000"},
    {"scheme.ini", "play short.txt --frames 1 --controls scheme.ini", "[keyboard]\njump = Keypad 0",
     ", Keypad @", "", 5, "the limit is 6"},
    {STUDY, COURSES "[feels]\n", "f@ = instant\n", "", 6, "the limit is 6"},
    {STUDY, FEELS "[courses]\n", "c@ = speed\n", "", 8, "the limit is 8"},
    {STUDY, FEELS COURSES "[questions]\n", "q@ = Why?\n", "", 5, "the limit is 5"},
    {MAP, MAP_HEAD, "<objectgroup/>", "</map>", 1024, "the limit is 1024"},
    {MAP, OBJECTS, "<object type='mover' x='8' y='8' width='9' height='4'/>", OBJECTS_END, 4096,
     "4096 movers"},
    {MAP, OBJECTS "<object><polygon points='0,0", " @,1", "'/></object>" OBJECTS_END, 4095,
     "4096 points"},
};

static ProcessResult run_with_caps(const char *caps, const char *command) {
    g_autofree char *script =
        g_strdup_printf("%s; cd \"$0\" && XDG_DATA_HOME=\"$0\" \"$FEELKIT\" %s", caps, command);
    return test_spawn((const char *const[]){"sh", "-c", script, test_temp_path(""), NULL});
}

static ProcessResult run_capped(const char *command) {
    return run_with_caps(CAPS, command);
}

static ProcessResult try_limit(const Limit *limit, int parts) {
    g_autoptr(GString) text = g_string_new(limit->head);
    map_fixture_repeat(text, limit->part, parts);
    test_write_file(limit->file, g_string_append(text, limit->tail)->str);
    return run_capped(limit->command);
}

TEST(each_limit_is_reached_and_not_passed) {
    test_write_file("short.txt", "P\nG\n#");
    for (const Limit *limit = limits; limit < limits + G_N_ELEMENTS(limits); limit++) {
        g_auto(ProcessResult) at = try_limit(limit, limit->max);
        g_auto(ProcessResult) past = try_limit(limit, limit->max + 1);
        if (at.status != 0 || past.status != 2) {
            fail_msg("%s\nat: %d %s\npast: %d %s", limit->part, at.status, at.err, past.status,
                     past.err);
        }
        assert_contains(past.err, limit->file);
        assert_contains(past.err, limit->refusal);
    }
}

TEST(bases_go_sixteen_deep) {
    test_write_file("base0.ini", "");
    for (int depth = 1; depth <= 17; depth++) {
        g_autofree char *name = g_strdup_printf("base%d.ini", depth);
        g_autofree char *text = g_strdup_printf("[feel]\nbase = base%d", depth - 1);
        test_write_file(name, text);
    }
    g_auto(ProcessResult) at = run_capped("measure base16.ini");
    g_auto(ProcessResult) past = run_capped("measure base17.ini");
    assert_int_equal(at.status, 0);
    assert_contains(past.err, "the limit is 16");
}

// Every other cell has an outline of its own, and the rest are coins.
TEST(the_fullest_level_plays) {
    enum { SIDE = 2000 };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            g_string_append_c(text, x + y == 0 ? 'P' : "o#"[(x + y) % 2]);
        }
        g_string_append_c(text, '\n');
    }
    test_write_file("full.txt", text->str);
    g_auto(ProcessResult) outcome = run_capped("play full.txt --frames 30");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

TEST(a_heap_of_shapes_plays_up_to_the_limit) {
    const Limit heap = {
        MAP,
        OBJECTS,
        "<object type='solid' x='3.@'><polygon points='0,5 7,3 9,12 2,9'/></object>",
        OBJECTS_END,
        4096,
        "the limit is 16384 edges"};
    // The walls at the sides count too.
    g_auto(ProcessResult) at = try_limit(&heap, heap.max - 2);
    assert_int_equal(at.status, 0);
    g_auto(ProcessResult) outcome = try_limit(&heap, heap.max + 1);
    assert_contains(outcome.err, heap.refusal);
}

// Writes a map in which the hero starts in a heap of one kind.
static const char *write_heap(const EntityKind *kind, int count) {
    const char *class = kind->map_class ? kind->map_class : kind->name;
    // In maps, a "door" may be an exit.
    g_autofree char *object =
        g_strdup_printf("<object type='%s' x='12.@' y='16' width='40' height='16'>"
                        "<properties><property name='text' value='Hi'/></properties></object>",
                        kind == &entity_door ? "LockedDoor" : class);
    g_autoptr(GString) text = g_string_new(
        OBJECTS
        "<object type='solid' y='32' width='64' height='16'/><object type='start' x='12' y='32'/>");
    map_fixture_repeat(text, object, count);
    return test_write_file("heap.tmx", g_string_append(text, OBJECTS_END)->str);
}

// A kind whose time grows with the square of its heap runs into the cap.
TEST(a_heap_of_any_kind_plays_or_is_refused) {
    enum { SMALL = 20, AT_LIMIT = 200, HUGE_HEAP = 10000 };
    test_write_file("walk.input", "12 right");
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        const EntityKind *kind = entity_kinds[type];
        int fits = kind->build ? SMALL : AT_LIMIT;
        g_autoptr(Level) level = map_fixture_open(write_heap(kind, fits));
        if (level_count_kind(level, type) != fits) {
            fail_msg("%s: %d were read", kind->name, level_count_kind(level, type));
        }
        write_heap(kind, HUGE_HEAP);
        g_auto(ProcessResult) huge =
            run_with_caps(HEAP_CAPS, "play heap.tmx --input walk.input --frames 12");
        bool refused =
            huge.status == 2 && strstr(huge.err, "heap.tmx") && strstr(huge.err, "limit");
        if (!refused && (huge.status != 0 || kind->is_costly || kind->build)) {
            fail_msg("%s: status %d, %s", kind->name, huge.status, huge.err);
        }
    }
}

// The search looks at the clock often enough, even when each tick is slow.
TEST(solve_keeps_to_its_time_among_many_bodies) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *crates = g_strnfill(60, 'B'), *ground = g_strnfill(66, '#');
    for (int row = 0; row < 20; row++) {
        g_string_append_printf(text, "..%s\n\n", crates);
    }
    g_string_append_printf(text, "P.%s.#.G\n%s\n", crates, ground);
    test_write_file("pile.txt", text->str);
    g_auto(ProcessResult) outcome = run_with_caps(HEAP_CAPS, "solve pile.txt --time 0.2");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "the time ran out");
}

static Feel extreme_feel(GRand *random, double fraction) {
    Feel feel = feel_default();
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        const double ends[] = {row->least, row->least + 1e-9, row->most, row->most};
        if (g_rand_double(random) < fraction) {
            tunable_set(row, &feel, ends[g_rand_int_range(random, 0, G_N_ELEMENTS(ends))]);
        }
    }
    return feel;
}

TEST(feels_at_the_ends_of_their_ranges_are_measured_previewed_and_solved) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Level) level = map_fixture_open("tools/fuzz/seeds/yard.txt");
    g_autoptr(Measurer) measurer = measurer_create();
    g_autoptr(JumpArcPredictor) arc = jump_arc_create(level);
    for (int i = 0; i < 12; i++) {
        Feel feel = extreme_feel(random, 1.0 / (1 + i % 4));
        Metrics figures = measure_all(measurer, &feel, i % 2);
        for (int figure = 0; figure < METRIC_COUNT; figure++) {
            assert_false(isinf(figures.values[figure]) || figures.values[figure] < -1e-6);
        }
        JumpArc path = jump_arc_predict_at(arc, &feel, level->start, 1, JUMP_ARC_FULL);
        assert_near(path.points[path.count - 1].x, level->width / 2.0, level->width / 2.0);
        g_auto(SolveJob) job = {.level = level, .feel = feel, .options = solve_defaults()};
        job.options.max_ticks = 20000;
        solve_run(&job);
        assert_int_equal(job.solution.end == SOLVE_FOUND, job.solution.script != NULL);
    }
}

// Runs about, through every kind of gate, with the slider at one end of its key's range.
static void play_with_slider(const Tunable *row, double start, GRand *random) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "[slider]\nat = 1 1\nkey = %s\nsteps = 1\n", row->name);
    g_string_append_printf(text, "min = %s\nmax = %s\nstart = %s\n",
                           text_from_number(row->least).text, text_from_number(row->most).text,
                           text_from_number(start).text);
    for (int gate = 0; gate < FEEL_GATE_COUNT; gate++) {
        g_string_append_printf(text, "[feel_gate %d]\nat = %d 1\nsize = 1 64\nkind = %s\n", gate,
                               3 + 2 * gate, feel_gate_names[gate]);
    }
    g_string_append(text, "[cart]\nat = 14 1\nmass = 0.05\n[beam]\nat = 15 2\nmass = 100\n"
                          "[map]\n.P\n####################\n");
    g_autoptr(Level) level = map_fixture_open(test_write_file("slider.txt", text->str));
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), "explorer", NULL);
    assert_non_null(file);
    g_autoptr(Sim) sim = sim_create(level, &file->feel);
    assert_near(tunable_get(row, sim_effective_feel(sim)), start, 1e-3);
    for (int tick = 0; tick < 300; tick++) {
        sim_tick(sim, (ControlIntent){.x = tick < 200 ? 1 : -1,
                                      .jump = tick % 30 > 14,
                                      .dash = g_rand_int_range(random, 0, 40) == 0});
        assert_near(sim_state(sim)->position.x, level->width / 2.0, level->width / 2.0);
        assert_true(isfinite(sim_state(sim)->position.y));
    }
}

TEST(each_slider_plays_at_both_ends_of_its_range) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (const char *const *key = feel_slider_keys; *key; key++) {
        const Tunable *row = tunable_find(*key);
        play_with_slider(row, row->least, random);
        play_with_slider(row, row->most, random);
    }
}

TEST(a_boss_takes_a_whole_number_of_hits) {
    const char *path = test_write_file("boss.txt", "[boss]\nat = 40 1\nhits = 2.5\n[map]\nP\n#");
    test_assert_refused(test_run_feelkit("check", path), "hits must be a whole number");
}

// A good file, which spaces at its end make larger. The scratch folder's feelkit/ is the user's.
static const struct {
    const char *model, *file, *command;
    int mib;
} sizes[] = {
    {"tests/data/yard.txt", "big.txt", "check big.txt", 64},
    {"tests/data/yard.input", "big.input", "trace speed --input big.input", 256},
    {"tests/data/0.1.0/results/playtest-sample-d5e2d2fe.json", "big.json", "report big.json", 64},
    {"tools/fuzz/seeds/options.json", "feelkit/options.json", "play speed --frames 1", 1},
    {"assets/sounds/dash.wav", "feelkit/sounds/big.wav", "play speed --frames 3", 4},
    {"assets/sprites/hero.png", "feelkit/sprites/hero.png", "render speed -o out.png", 64},
};

static const char *write_own_hero(void) {
    g_autofree char *text = test_read_file("assets/sprites/hero.ini");
    return test_write_file("feelkit/sprites/hero.ini", text);
}

static void pad_file(const char *model, const char *path, size_t size) {
    size_t length = 0;
    char *bytes = file_read(model, 1, &length, NULL);
    g_autofree char *padded = g_realloc(bytes, size);
    memset(padded + length, ' ', size - length);
    assert_true(
        g_file_set_contents_full(path, padded, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

TEST(each_size_of_file_is_reached_and_not_passed) {
    const char *sounds = test_write_file("feelkit/sounds/sounds.ini", "[dash]\nfile = big.wav\n");
    const char *hero = write_own_hero();
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        pad_file(sizes[i].model, test_temp_path(sizes[i].file), 65536);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const char *path = test_temp_path(sizes[i].file);
        g_autofree char *refusal = g_strdup_printf("the limit is %d MiB", sizes[i].mib);
        pad_file(sizes[i].model, path, (size_t)sizes[i].mib << 20);
        g_auto(ProcessResult) at = run_capped(sizes[i].command);
        assert_int_equal(at.status, 0);
        assert_null(strstr(at.err, sizes[i].file));
        assert_int_equal(truncate(path, (sizes[i].mib << 20) + 1), 0);
        g_auto(ProcessResult) past = run_capped(sizes[i].command);
        assert_contains(past.err, sizes[i].file);
        assert_contains(past.err, refusal);
        pad_file(sizes[i].model, path, 65536);
    }
    assert_int_equal(remove(sounds) + remove(hero) + remove(test_temp_path("feelkit/options.json")),
                     0);
}

TEST(a_sheet_is_at_most_4096_pixels_a_side) {
    const char *hero = write_own_hero();
    for (int width = 4096; width <= 4096 + 16; width += 16) {
        SDL_Surface *sheet =
            SDL_CreateRGBSurfaceWithFormat(0, width, 1024, 32, SDL_PIXELFORMAT_RGBA32);
        IMG_SavePNG(sheet, test_temp_path("feelkit/sprites/hero.png"));
        SDL_FreeSurface(sheet);
        g_auto(ProcessResult) outcome = run_capped("play speed --frames 2");
        assert_int_equal(outcome.status, width > 4096 ? 2 : 0);
        assert_int_equal(strstr(outcome.err, "up to 4096") != NULL, width > 4096);
    }
    assert_int_equal(remove(hero), 0);
}

TEST(a_report_takes_2000_testers) {
    g_autofree char *model = test_read_file("tools/fuzz/seeds/result.json");
    json_auto_t *result = json_loads(model, 0, NULL);
    for (int count = 1; count <= 2001; count++) {
        g_autofree char *name = g_strdup_printf("many/%d.json", count);
        json_object_set_new(result, "tester", json_pack("{ss ss}", "id", name, "name", name));
        g_autofree char *text = json_dumps(result, 0);
        g_mkdir_with_parents(test_temp_path("many"), 0777);
        g_file_set_contents_full(test_temp_path(name), text, -1, G_FILE_SET_CONTENTS_NONE, 0666,
                                 NULL);
        if (count >= 2000) {
            g_auto(ProcessResult) outcome = run_capped("report many -o many.html --csv many.csv");
            assert_contains(count > 2000 ? outcome.err : outcome.out,
                            count > 2000 ? "the limit is 2000" : "testers: 2000");
        }
    }
}

TEST(the_longest_ghost_is_stored_and_read_back) {
    g_auto(Progress)
        run = {.clears = 1, .time = 1200, .ghost = g_array_new(false, false, sizeof(Vec))};
    for (int i = 0; i < PROGRESS_MAX_GHOST_POINTS; i++) {
        g_array_append_vals(run.ghost, &(Vec){8191.99, LEVEL_SKY_HEIGHT + 0.01}, 1);
    }
    const ProgressKey key = {"level", "feel", 100};
    g_auto(Progress) stored = {0};
    assert_true(progress_add(&run, test_folders(), &key, "Level", NULL));
    assert_true(progress_load(&stored, test_folders(), &key, NULL));
    assert_int_equal(stored.ghost->len, PROGRESS_MAX_GHOST_POINTS);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_reached_and_not_passed),
        cmocka_unit_test(bases_go_sixteen_deep),
        cmocka_unit_test(the_fullest_level_plays),
        cmocka_unit_test(a_heap_of_shapes_plays_up_to_the_limit),
        cmocka_unit_test(a_heap_of_any_kind_plays_or_is_refused),
        cmocka_unit_test(solve_keeps_to_its_time_among_many_bodies),
        cmocka_unit_test(feels_at_the_ends_of_their_ranges_are_measured_previewed_and_solved),
        cmocka_unit_test(each_slider_plays_at_both_ends_of_its_range),
        cmocka_unit_test(a_boss_takes_a_whole_number_of_hits),
        cmocka_unit_test(each_size_of_file_is_reached_and_not_passed),
        cmocka_unit_test(a_sheet_is_at_most_4096_pixels_a_side),
        cmocka_unit_test(a_report_takes_2000_testers),
        cmocka_unit_test(the_longest_ghost_is_stored_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
