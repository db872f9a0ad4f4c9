// Which file a name means when the user has one with a shipped name.
#include <glib/gstdio.h>

#include "analysis/study.h"
#include "base/file.h"
#include "game/launch_config.h"
#include "input/scheme.h"
#include "level/load.h"
#include "support/test.h"
#include "workbench/tuning.h"

static const char tiny_level[] = "P.G\n###\n";

static void write_own(const char *name, const char *text) {
    g_autofree char *path = g_build_filename(test_folders()->user, name, NULL);
    assert_true(file_write_creating_folder(path, text, NULL));
}

// Removes what the tests below write to the user's folder.
static int remove_own_files(void **unused G_GNUC_UNUSED) {
    static const char *const names[] = {"feels/instant.ini",  "feels/Chaotic.INI.txt",
                                        "feels/mine.ini",     "feels/default.ini",
                                        "feels/explorer.ini", "levels/speed.txt",
                                        "levels/mixed.txt",   "courses/speed.txt",
                                        "controls/wasd.ini",  "studies/instant-vs-chaotic.ini"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(test_folders()->user, names[i], NULL);
        (void)g_remove(path);
    }
    return 0;
}

static Feel feel_named(const char *name) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), name, &error);
    assert_no_error(error);
    return file->feel;
}

static Feel feel_of_level(const char *name) {
    g_auto(LaunchConfig) config = {.level_name = g_strdup(name)};
    assert_true(launch_config_load(&config, test_folders(), NULL));
    return config.feel;
}

static Study *open_study(const char *name) {
    g_autoptr(GError) error = NULL;
    Study *study = study_load(test_folders(), name, &error);
    assert_no_error(error);
    return study;
}

TEST(the_users_feel_wins_and_may_build_on_the_shipped_one) {
    write_own("feels/instant.ini", "[feel]\nbase = instant\n[jump]\nheight = 7\n");
    assert_near(feel_named("instant").jump_height, 7, 0);
    assert_near(feel_named("instant").jump_time_to_apex, 0.36, 0);
    assert_near(feel_named(test_write_file("child.ini", "[feel]\nbase = Instant\n")).jump_height, 7,
                0);
    write_own("feels/Chaotic.INI.txt", "[jump]\nheight = 8\n");
    assert_near(feel_named("chaotic").jump_height, 8, 0);

    g_autoptr(GPtrArray) listed = asset_path_list(test_folders(), &feel_asset_kind);
    g_autoptr(GPtrArray) shipped = asset_path_list_shipped(test_folders(), &feel_asset_kind);
    assert_int_equal(listed->len, shipped->len);
    assert_contains(listed->pdata[listed->len - 1], test_folders()->user);
}

TEST(a_base_that_is_only_itself_is_refused) {
    write_own("feels/mine.ini", "[feel]\nbase = mine\n");
    g_auto(ProcessResult) run = test_run_feelkit("export", "mine", "--to", "ini");
    assert_contains(run.err, "mine.ini:2: the base \"mine\" leads back");
}

TEST(shipped_files_keep_meaning_shipped_ones) {
    g_autoptr(Study) before = open_study("instant-vs-chaotic");
    for (const char *const *name = STRING_LIST("default", "instant", "explorer"); *name; name++) {
        g_autofree char *file = g_strdup_printf("feels/%s.ini", *name);
        write_own(file, "[body]\nwidth = 0.3\n");
    }
    write_own("levels/speed.txt", tiny_level);
    g_autoptr(Study) after = open_study("instant-vs-chaotic");
    assert_string_equal(after->hash, before->hash);
    assert_true(feel_named("chaotic").body_width > 0.5 && feel_named("miner").body_width > 0.5);
    for (const char *const *name = STRING_LIST("first-steps", "gym", "gale", "mixed"); *name;
         name++) {
        assert_true(feel_of_level(*name).body_width > 0.5);
    }
    assert_near(feel_of_level("speed").body_width, 0.3, 0);
}

TEST(the_panel_tells_a_shipped_feel_from_the_users) {
    write_own("feels/default.ini", "");
    g_autofree char *shipped = asset_path_find_shipped(test_folders(), &feel_asset_kind, "default");
    Feel feel = feel_default();
    Tuning tuning;
    tuning_init(&tuning, test_folders(), shipped, &feel);
    assert_string_equal(tuning.names->pdata[tuning_index(&tuning)], "default (shipped)");
    assert_contains(tuning.paths->pdata[tuning_find(&tuning, "default")], test_folders()->user);
    tuning_clear(&tuning);
}

TEST(files_beside_a_study_win) {
    write_own("feels/instant.ini", "[jump]\nheight = 6\n");
    write_own("levels/mixed.txt", tiny_level);
    test_write_file("beside/instant.ini", "[feel]\nbase = instant\n[jump]\nheight = 7\n");
    test_write_file("beside/speed.txt", "P..G\n####\n");
    // These are not a feel or a level, so they stand in for none.
    test_write_file("beside/default.ini", "[keyboard]\njump = Z\n");
    test_write_file("beside/precision.txt", "[recording]\n[input]\n10 right\n");
    g_autoptr(Study) study = open_study(
        test_write_file("beside/chaotic.ini", "[feels]\na = instant\nb = chaotic\nc = default\n"
                                              "[courses]\na = speed\nb = mixed\nc = precision\n"));
    assert_near(study->feels[0].own.jump_height, 7, 0);
    assert_near(study->feels[1].own.jump_height, 3.7, 0);
    assert_near(study->feels[2].own.jump_height, 3.3, 0);
    assert_int_equal(study->courses[0].level->width, 4);
    assert_int_equal(study->courses[1].level->width, 3);
    assert_true(asset_path_is_in_data(test_folders(), study->courses[2].level->path));
}

TEST(the_users_schemes_and_studies_win) {
    write_own("controls/wasd.ini", "[options]\ndead_zone = 0.45\n");
    write_own("studies/instant-vs-chaotic.ini",
              "[study]\ntitle = Mine\n[feels]\na = instant\nb = chaotic\n[courses]\na = speed\n");
    SchemeFile *file = scheme_file_load(test_folders(), "wasd", NULL);
    assert_non_null(file);
    assert_near(file->scheme.dead_zone, 0.45, 1e-6);
    scheme_file_destroy(file);
    g_autoptr(Study) study = open_study("instant-vs-chaotic");
    assert_string_equal(study->title, "Mine");
}

TEST(a_recording_finds_the_shipped_level_that_it_was_made_in) {
    const char *route = test_temp_path("route.input");
    g_auto(ProcessResult) solve = test_run_feelkit("solve", "speed", "-o", route);
    assert_int_equal(solve.status, 0);
    write_own("courses/speed.txt", tiny_level);
    g_autofree char *level = launch_config_recorded_level(test_folders(), route, NULL, NULL);
    assert_true(level && asset_path_is_in_data(test_folders(), level));
}

TEST(a_packed_game_keeps_its_feel_on_a_machine_with_a_namesake) {
    write_own("feels/instant.ini", "[jump]\nheight = 7\n");
    g_auto(ProcessResult) pack =
        test_run_feelkit("pack", "instant", "-o", test_temp_path("game.tar"));
    g_auto(ProcessResult) unpack = test_spawn(
        STRING_LIST("tar", "-xf", test_temp_path("game.tar"), "-C", test_temp_path(".")));
    assert_int_equal(pack.status + unpack.status, 0);
    write_own("feels/instant.ini", "[jump]\nheight = 2\n");
    g_auto(ProcessResult) run = test_spawn(
        STRING_LIST(test_temp_path("game/game/feelkit"), "export", "instant", "--to", "ini"));
    assert_contains(run.out, "[jump]\nheight = 7\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_users_feel_wins_and_may_build_on_the_shipped_one,
                               remove_own_files),
        cmocka_unit_test_setup(a_base_that_is_only_itself_is_refused, remove_own_files),
        cmocka_unit_test_setup(shipped_files_keep_meaning_shipped_ones, remove_own_files),
        cmocka_unit_test_setup(the_panel_tells_a_shipped_feel_from_the_users, remove_own_files),
        cmocka_unit_test_setup(files_beside_a_study_win, remove_own_files),
        cmocka_unit_test_setup(the_users_schemes_and_studies_win, remove_own_files),
        cmocka_unit_test_setup(a_recording_finds_the_shipped_level_that_it_was_made_in,
                               remove_own_files),
        cmocka_unit_test_setup(a_packed_game_keeps_its_feel_on_a_machine_with_a_namesake,
                               remove_own_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
