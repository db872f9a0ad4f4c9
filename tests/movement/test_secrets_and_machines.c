// Secrets, scenery, thin ice and the sounds of machines, through the real tick.
#include "sim/effect.h"
#include "support/sim_run.h"

#define FLOOR "########################################\n"

TEST(a_secret_is_counted_once_and_stays_taken_after_a_death) {
    g_autoptr(Level) level = sim_run_level("[secret 1]\nat = 4 1\n[map]\n.P.....^\n" FLOOR);
    g_auto(SimRun) run = sim_run_play(level, feel_default(), "240 right");
    assert_true(sim_run_last(&run)->deaths >= 2);
    assert_int_equal(sim_run_count_events(&run, SIM_SECRET), 1);
    assert_int_equal(sim_run_last(&run)->secrets, 1);
    assert_int_equal(sim_run_last(&run)->coins, 0);
}

TEST(trace_and_solve_report_a_secret) {
    const char *level = test_write_file(
        "secret.txt", "[secret 2]\nat = 4 1\n[secret 3]\nat = 4 20\n[map]\n.P.....G\n########\n");
    g_auto(ProcessResult) trace =
        test_run_feelkit("trace", level, "--input", test_write_file("go.input", "60 right\n"));
    assert_contains(trace.out, ",secret\n");
    g_auto(ProcessResult) solve = test_run_feelkit("solve", level, "--coins");
    assert_contains(solve.out, "secrets: 1 of 2 reached");
}

static bool hash_is_changed(const char *before, const char *boulder, const char *crumble,
                            const char *mover) {
    const char *const parts[][4] = {{"", "", "", ""}, {before, boulder, crumble, mover}};
    g_autoptr(GString) first = g_string_new(NULL);
    for (int i = 0; i < 2; i++) {
        g_autoptr(Level) level = sim_run_level(
            "%s\n[switch]\nat = 3 1\ntarget = Way\n[gate Way]\nat = 9 1\n[boulder]\nat = 5 2\n%s\n"
            "[crumble]\nat = 6 4\n%s\n[mover]\npath = 1 5, 4 5\nkind = solid\n%s\n[map]\nP\n" FLOOR,
            parts[i][0], parts[i][1], parts[i][2], parts[i][3]);
        if (i == 1 && g_str_equal(first->str, level->hash)) {
            return false;
        }
        g_string_assign(first, level->hash);
    }
    return true;
}

TEST(only_what_changes_play_changes_the_hash) {
    assert_false(hash_is_changed("[decor]\nat = 2 1\n[cover]\nat = 4 1", "", "", "look = crusher"));
    assert_true(hash_is_changed("[secret 4]\nat = 2 1", "", "", ""));
    assert_true(hash_is_changed("", "deadly = true", "", ""));
    assert_true(hash_is_changed("", "speed = 1", "", ""));
    assert_true(hash_is_changed("", "", "look = ice", ""));
}

TEST(optional_keys_leave_the_hash_of_a_level_without_them_alone) {
    g_autoptr(Level) level = sim_run_level("[map]\nP.R.%%.B\n#######\n");
    assert_string_equal(level->hash, "6c3f2940f7ef551c");
}

// How often the sound is played in that many ticks of standing still.
static int count_sounds(const char *text, const char *sound, int ticks) {
    g_autoptr(Level) level = sim_run_level("%s", text);
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    EffectHistory history = {0};
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        sim_tick(sim, (ControlIntent){0});
        EffectList effects = effect_collect(sim, &history);
        for (int i = 0; i < effects.count; i++) {
            count += g_strcmp0(effects.items[i].effect->sound, sound) == 0;
        }
    }
    return count;
}

TEST(thin_ice_is_slippery_and_cracks_and_breaks) {
    const char *text = "[crumble]\nat = 0 1\nsize = 3 1\nlook = ice\n[map]\n.P\n.\n" FLOOR;
    g_autoptr(Level) level = sim_run_level("%s", text);
    g_auto(SimRun) run = sim_run_play(level, feel_default(), "90");
    assert_true(run.rows[5].ground.icy);
    assert_near(sim_run_last(&run)->position.y, 1, CONTACT_ERROR);
    assert_false(sim_run_last(&run)->ground.icy);
    assert_int_equal(count_sounds(text, "ice_crack", 90), 1);
    assert_int_equal(count_sounds(text, "ice_break", 90), 1);
}

TEST(machines_are_heard_only_near_the_hero) {
    const struct {
        const char *section, *row, *sound;
        int least, most;
    } cases[] = {
        {"[mover]\npath = 3 4, 3 1\nwait = 0.4\nkind = solid\nlook = crusher", "", "crusher", 2, 2},
        {"[mover]\npath = 3 4, 3 1\nwait = 0.4", "", "lift_stop", 3, 3},
        {"[mover]\npath = 3 4, 3 1\nwait = 0.4", "", "lift", 9, 16},
        {"[mover]\npath = 3 4, 6 4\nwait = 0.4\nlook = hatch", "", "hatch", 4, 4},
        {"[wheel]\nat = 4 4\nspeed = 90", "", "wheel", 9, 11},
        {"", "...W", "saw", 20, 26},
        {"", "..>>", "conveyor", 17, 21},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *row = cases[i].row;
        g_autofree char *close_by =
            g_strdup_printf("%s\n[map]\n.P%s\n" FLOOR, cases[i].section, *row ? row + 2 : "");
        g_autofree char *distant =
            g_strdup_printf("%s\n[map]\n%-38sP\n" FLOOR, cases[i].section, row);
        print_message("%s\n", cases[i].sound);
        assert_in_range(count_sounds(close_by, cases[i].sound, 300), cases[i].least, cases[i].most);
        assert_int_equal(count_sounds(distant, cases[i].sound, 300), 0);
    }
}

TEST(a_crusher_that_is_not_solid_is_refused) {
    const char *level =
        test_write_file("soft.txt", "[mover]\npath = 1 1\nlook = crusher\n[map]\nP\n#\n");
    test_assert_refused(test_run_feelkit("check", level), "a crusher needs \"kind = solid\"");
}

TEST(editing_only_scenery_and_signs_keeps_what_has_happened) {
#define PLAYED "[switch]\nat = 3 1\ntarget = way\n[gate way]\nat = 9 1\n"
#define GRID "[map]\n..............\nP....C.B......\n" FLOOR
    const char *const versions[] = {"[decor]\nat = 2 1\n" PLAYED GRID,
                                    PLAYED "[cover]\nat = 2 5\n" GRID,
                                    "[decor a]\nat = 2 1\n[decor b]\nat = 4 1\n" PLAYED GRID,
                                    PLAYED "[sign]\nat = 1 1\ntext = Hello\n" GRID};
    const guint gates[] = {2, 1, 3, 1};
    Feel feel = feel_default();
    g_autoptr(Level) level = sim_run_level("%s", versions[0]);
    g_autoptr(Sim) sim = sim_create(level, &feel);
    for (int tick = 0; tick < 140; tick++) {
        sim_tick(sim, (ControlIntent){.x = tick < 80});
    }
    assert_true(sim_body(sim, 0)->centre.x > 8);
    for (size_t i = 1; i < G_N_ELEMENTS(versions); i++) {
        Vec crate = sim_body(sim, 0)->centre;
        Level *edited = sim_run_level("%s", versions[i]);
        assert_string_equal(edited->hash, level->hash);
        sim_set_level(sim, edited);
        level_destroy(level);
        level = edited;
        assert_int_equal(level_entity(level, gates[i])->type, ENTITY_GATE);
        assert_int_equal(sim_entity_collider(sim, gates[i], 0).type, COLLIDER_NONE);
        assert_near(sim_body(sim, 0)->centre.x, crate.x, FLOAT_ERROR);
    }
    // The checkpoint has kept the switch too.
    sim_retry(sim);
    for (int tick = 0; tick < 60; tick++) {
        sim_tick(sim, (ControlIntent){0});
    }
    assert_int_equal(sim_entity_collider(sim, 1, 0).type, COLLIDER_NONE);
}

TEST(optional_keys_with_the_same_value_give_different_hashes) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *const *key = STRING_LIST("deadly = true", "speed = 1", "catch_up = 1"); *key;
         key++) {
        g_autoptr(Level) level = sim_run_level("[boulder]\nat = 5 2\n%s\n[map]\nP\n" FLOOR, *key);
        assert_true(g_hash_table_add(seen, g_strdup(level->hash)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_secret_is_counted_once_and_stays_taken_after_a_death),
        cmocka_unit_test(trace_and_solve_report_a_secret),
        cmocka_unit_test(only_what_changes_play_changes_the_hash),
        cmocka_unit_test(optional_keys_leave_the_hash_of_a_level_without_them_alone),
        cmocka_unit_test(thin_ice_is_slippery_and_cracks_and_breaks),
        cmocka_unit_test(machines_are_heard_only_near_the_hero),
        cmocka_unit_test(a_crusher_that_is_not_solid_is_refused),
        cmocka_unit_test(editing_only_scenery_and_signs_keeps_what_has_happened),
        cmocka_unit_test(optional_keys_with_the_same_value_give_different_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
