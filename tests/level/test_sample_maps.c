// Public maps and the shipped Tiled project, through `check` and the real simulation.
#include <jansson.h>
#include <math.h>

#include "base/file.h"
#include "formats/feel_file.h"
#include "level/load.h"
#include "sim/sim.h"
#include "support/map_fixture.h"

static const char starter[] = "levels/tiled/starter.tmx";

static json_t *check_json(const char *level) {
    g_auto(ProcessResult) outcome = test_run_feelkit("check", level, "--json");
    assert_int_equal(outcome.status, 0);
    json_t *list = json_loads(outcome.out, 0, NULL);
    assert_int_equal(json_array_size(list), 1);
    json_t *report = json_incref(json_array_get(list, 0));
    json_decref(list);
    return report;
}

// Calls `test` with each map's path and the columns of its row in INDEX.csv.
static void for_each_map(void (*test)(const char *path, char **columns)) {
    g_autofree char *index = test_read_file(test_shared_path("maps/INDEX.csv"));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(index), "\n", 0);
    assert_true(g_strv_length(lines) > 10);
    for (char **line = lines + 1; *line; line++) {
        g_auto(GStrv) columns = g_strsplit(*line, ",", 0);
        g_autofree char *name = g_build_filename("maps", columns[0], columns[1], NULL);
        print_message("%s\n", name);
        test(test_shared_path(name), columns);
    }
}

static void compare_counts(const char *path, char **columns) {
    static const char *const keys[] = {
        [3] = "width", [4] = "height", [6] = "tile_layers", [7] = "cells", [8] = "objects"};
    json_auto_t *report = check_json(path);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i]) {
            assert_true(json_is_integer(json_object_get(report, keys[i])));
            assert_int_equal(json_integer_value(json_object_get(report, keys[i])),
                             g_ascii_strtoll(columns[i], NULL, 10));
        }
    }
    assert_int_equal(json_array_size(json_object_get(report, "spawn")), 2);
}

static void public_maps_have_their_counts(void **state G_GNUC_UNUSED) {
    for_each_map(compare_counts);
}

// How far the hero gets from where it is, along each axis, without dying.
static Vec reach(Sim *sim, ControlIntent intent, int ticks) {
    SimState from = *sim_state(sim);
    g_autoptr(SimSnapshot) snapshot = sim_snapshot(sim);
    Vec max = {0};
    for (int i = 0; i < ticks && !(sim_tick(sim, intent) & SIM_DIE); i++) {
        Vec moved = vec_sub(sim_state(sim)->position, from.position);
        max = vec(fmax(max.x, fabs(moved.x)), fmax(max.y, moved.y));
    }
    sim_restore(sim, &from, snapshot);
    return max;
}

static void play(const char *path) {
    g_autoptr(Level) level = map_fixture_open(path);
    FeelFile *file = feel_file_load(test_folders(), "default", NULL);
    g_autoptr(Sim) sim = sim_create(level, &file->feel);
    feel_file_destroy(file);
    for (int i = 0; i < 180; i++) {
        assert_false(sim_tick(sim, (ControlIntent){0}) & SIM_DIE);
    }
    assert_true(sim_state(sim)->grounded);
    assert_near(sim_state(sim)->position.x, level->start.x, 0.2);
    assert_true(reach(sim, (ControlIntent){.x = 1}, 30).x > 1 ||
                reach(sim, (ControlIntent){.x = -1}, 30).x > 1);
    assert_true(reach(sim, (ControlIntent){.jump = true}, 30).y > 1);
}

static void play_row(const char *path, char **columns G_GNUC_UNUSED) {
    play(path);
}

static void the_hero_stands_runs_and_jumps_on_public_maps(void **state G_GNUC_UNUSED) {
    for_each_map(play_row);
}

static void every_level_of_a_project_plays(void **state G_GNUC_UNUSED) {
    const char *path = test_shared_path("maps/ldtk-platformer/Typical_2D_platformer_example.ldtk");
    json_auto_t *report = check_json(path);
    json_t *levels = json_object_get(report, "levels");
    assert_int_equal(json_array_size(levels), 4);
    for (size_t i = 0; i < json_array_size(levels); i++) {
        g_autofree char *name =
            g_strconcat(path, "#", json_string_value(json_array_get(levels, i)), NULL);
        play(name);
    }
}

static void public_maps_are_solid_where_they_look_it(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *map;
        Vec solid, open; // in the map's pixels
    } probes[] = {
        {"maps/sticker-knight-1/sandbox.tmx", {100, 1030}, {570, 860}},
        {"maps/arcade-ladders/tiled_maps/map_with_ladders.json", {64, 2112}, {2240, 2112}},
        {"maps/tiny-platformer/level.tmx", {16, 16}, {112, 496}},
        {"maps/format-zstd/example-city-zstd.tmx", {800, 1544}, {375, 120}},
        {"maps/format-groups/maps/orthogonal/group_layers.tmx", {254, 150}, {40, 200}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++) {
        g_autoptr(Level) level = map_fixture_open(test_shared_path(probes[i].map));
        print_message("%s\n", probes[i].map);
        assert_true(level_is_solid_at(level, art_to_level(level->art, probes[i].solid)));
        assert_false(level_is_solid_at(level, art_to_level(level->art, probes[i].open)));
    }
}

static void both_syntaxes_give_one_level(void **state G_GNUC_UNUSED) {
    static const char *const pairs[][2] = {
        {"maps/tiny-platformer/level.tmx", "maps/tiny-platformer/level.json"},
        {"maps/phaser-industrial/tilemaps/platformer.tmx",
         "maps/phaser-industrial/tilemaps/platformer.json"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autoptr(Level) xml = map_fixture_open(test_shared_path(pairs[i][0]));
        g_autoptr(Level) json = map_fixture_open(test_shared_path(pairs[i][1]));
        assert_string_equal(xml->hash, json->hash);
    }
}

static void the_starter_plays_with_the_games_art(void **state G_GNUC_UNUSED) {
    play(starter);
    g_autoptr(Level) level = map_fixture_open(starter);
    assert_null(level->art);
    assert_string_equal(level->title, "Starter");
    assert_int_equal(level_cell(level, 8, 3), CELL_GENTLE_UP_LOW);
    assert_non_null(map_fixture_thing(level, ENTITY_MOVER, 1));
    assert_non_null(map_fixture_thing(level, ENTITY_SIGN, 0));
    json_auto_t *report = check_json(starter);
    const json_t *warnings = json_object_get(report, "warnings");
    assert_true(json_is_array(warnings));
    assert_int_equal(json_array_size(warnings), 0);
}

static void tiled_saves_the_starter_as_the_same_level(void **state G_GNUC_UNUSED) {
    g_autofree char *tiled = g_find_program_in_path("tiled");
    if (!tiled) {
        skip();
    }
    const char *saved = test_temp_path("starter.tmj");
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){
        "env", "QT_QPA_PLATFORM=offscreen", tiled, "--export-map", "json", starter, saved, NULL});
    assert_int_equal(outcome.status, 0);
    g_autoptr(Level) before = map_fixture_open(starter), after = map_fixture_open(saved);
    assert_string_equal(before->hash, after->hash);
}

static void check_reads_text_levels_and_carries_on_past_a_bad_one(void **state G_GNUC_UNUSED) {
    const char *path = test_write_file("pit.txt", ".P.o\n#^##\n");
    json_auto_t *report = check_json(path);
    assert_int_equal(json_integer_value(json_object_get(report, "cells")), 6);
    assert_near(json_number_value(json_array_get(json_object_get(report, "spawn"), 0)), 1.5, 0);
    g_auto(ProcessResult) outcome =
        test_run_feelkit("check", test_write_file("bad.tmx", "<map"), path);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "bad.tmx:1: ");
    assert_contains(outcome.out, "no goal");
    assert_contains(outcome.out, "the hero dies");
}

static void a_missing_file_is_watched_but_not_reported(void **state G_GNUC_UNUSED) {
    const char *path = map_fixture_tmx("<imagelayer><image source='gone.png'/></imagelayer>");
    g_autoptr(Level) level = map_fixture_open(path);
    assert_int_equal(level->files->len, 3);
    assert_string_equal(level->files->pdata[2], test_temp_path("map.map.ini"));
    json_auto_t *report = check_json(path);
    assert_int_equal(json_array_size(json_object_get(report, "files")), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(public_maps_have_their_counts),
        cmocka_unit_test(the_hero_stands_runs_and_jumps_on_public_maps),
        cmocka_unit_test(every_level_of_a_project_plays),
        cmocka_unit_test(public_maps_are_solid_where_they_look_it),
        cmocka_unit_test(both_syntaxes_give_one_level),
        cmocka_unit_test(the_starter_plays_with_the_games_art),
        cmocka_unit_test(tiled_saves_the_starter_as_the_same_level),
        cmocka_unit_test(check_reads_text_levels_and_carries_on_past_a_bad_one),
        cmocka_unit_test(a_missing_file_is_watched_but_not_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
