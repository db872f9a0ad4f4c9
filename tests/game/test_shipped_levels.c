// The game's levels and the gym: each is sound, and its checked-in route finishes it.
#include "base/inifile.h"
#include "formats/script.h"
#include "game/campaign/level_info.h"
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

// With a route, `check` also warns of a death, a missed goal and a hazard that is seen too late.
TEST(every_route_finishes_its_level_with_no_warning) {
    g_auto(GStrv) names = game_levels();
    int broken = 0;
    for (char **name = names; *name; name++) {
        g_autofree char *route = script_shipped_route_path(test_folders(), *name);
        g_auto(ProcessResult) check = test_run_feelkit("check", *name, "--input", route);
        if (check.status != 0 || strstr(check.out, "warning:")) {
            print_error("%s: see docs/campaign.md\n%s%s", route, check.out, check.err);
            broken++;
        }
    }
    assert_int_equal(broken, 0);
}

TEST(each_of_the_twenty_routes_wins_gold) {
    g_autofree char *path = level_file("worlds.ini");
    g_autoptr(GArray) entries = inifile_read(path, NULL);
    g_auto(GStrv) names = game_levels();
    assert_int_equal(g_strv_length(names), 20 + 1);
    for (char **name = names; !g_str_equal(*name, "gym"); name++) {
        g_auto(LevelInfo) info = {0};
        assert_true(level_info_read(&info, entries, *name, NULL));
        g_autofree char *route = script_shipped_route_path(test_folders(), *name);
        g_autoptr(Script) script = script_load(route, NULL);
        assert_non_null(script);
        double seconds = script->ticks / feel_default().time_tick_rate;
        if (level_info_medal(&info, seconds) != MEDAL_GOLD) {
            fail_msg("%s takes %.1f s, which misses its gold medal", route, seconds);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_finishes_its_level_with_no_warning),
        cmocka_unit_test(each_of_the_twenty_routes_wins_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
