// The game's levels and the gym: each is sound, and its checked-in route finishes it.
#include <jansson.h>

#include "base/inifile.h"
#include "support/test.h"

static char *level_file(const char *name) {
    return g_build_filename(test_folders()->data, "levels", name, NULL);
}

// The names in worlds.ini, and the gym's.
static GStrv game_levels(void) {
    g_autofree char *path = level_file("worlds.ini");
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) entries = inifile_read(path, &error);
    assert_no_error(error);
    assert_non_null(entries);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_str_equal(entry->key, "levels")) {
            g_auto(GStrv) world = g_strsplit(entry->value, ",", -1);
            for (char **name = world; *name; name++) {
                g_strv_builder_add(names, g_strstrip(*name));
            }
        }
    }
    g_strv_builder_add(names, "gym");
    return g_strv_builder_end(names);
}

TEST(the_game_has_twelve_levels_and_a_gym) {
    g_auto(GStrv) names = game_levels();
    assert_int_equal(g_strv_length(names), 12 + 1);
}

TEST(check_has_no_warning_for_any_level) {
    g_auto(GStrv) names = game_levels();
    for (char **name = names; *name; name++) {
        g_auto(ProcessResult) check = test_run_feelkit("check", *name, "--json");
        json_auto_t *reports = json_loads(check.out, 0, NULL);
        const json_t *warnings = json_object_get(json_array_get(reports, 0), "warnings");
        if (check.status != 0 || !json_is_array(warnings) || json_array_size(warnings) > 0) {
            fail_msg("%s: %s%s", *name, check.out, check.err);
        }
    }
}

TEST(every_route_reaches_the_goal_without_dying) {
    g_auto(GStrv) names = game_levels();
    int broken = 0;
    for (char **name = names; *name; name++) {
        g_autofree char *file = g_strdup_printf("routes/%s.input", *name);
        g_autofree char *route = level_file(file);
        g_auto(ProcessResult) trace = test_run_feelkit("trace", *name, "--input", route);
        if (trace.status != 0 || *trace.err || strstr(trace.out, "die") ||
            !strstr(trace.out, "goal")) {
            print_error("levels/%s does not finish its level; see docs/game.md\n%s", file,
                        trace.err);
            broken++;
        }
    }
    assert_int_equal(broken, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_has_twelve_levels_and_a_gym),
        cmocka_unit_test(check_has_no_warning_for_any_level),
        cmocka_unit_test(every_route_reaches_the_goal_without_dying),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
