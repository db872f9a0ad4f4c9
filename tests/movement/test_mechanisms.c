// Keys, doors, switches, plates, gates and blocks that give way, through the real tick.
#include <math.h>

#include "level/text/text_level.h"
#include "sim/entities/key.h"
#include "support/sim_run.h"

#define QUICK "run.instant=true run.max_speed=8 run.friction=0 "
#define DASH QUICK "dash.speed=24 dash.time=0.2"
#define GATE "[gate Way]\nat = 9 1\nsize = 1 3\n"
// A corridor three tiles high, with this as its lowest row of air.
#define CORRIDOR(row) "[map]\n####################\n.\n.\n" row "\n####################\n"

static const double half_width = 0.5;

static SimRun play(const char *text, const char *feel, const char *script) {
    g_autoptr(Level) level = sim_run_level("%s", text);
    return sim_run_play(level, sim_run_feel("%s", feel), "%s", script);
}

static double final_x(const char *text, const char *feel, const char *script) {
    g_auto(SimRun) run = play(text, feel, script);
    return sim_run_last(&run)->position.x;
}

static void assert_stopped_at(double x, double wall) {
    assert_near(x, wall - half_width / 2, half_width / 2);
}

static void run_until(Sim *sim, unsigned event, double x) {
    for (int i = 0; !(sim_tick(sim, (ControlIntent){.x = x}) & event); i++) {
        assert_true(i < 900);
    }
}

static Sim *start(const Level *level) {
    Feel feel = sim_run_feel(QUICK);
    return sim_create(level, &feel);
}

static bool is_solid(const Sim *sim, EntityType type) {
    guint index = 0;
    while (level_entity(sim_level(sim), index)->type != type) {
        index++;
    }
    return sim_entity_collider(sim, index, sim_state(sim)->time).type >= COLLIDER_ONE_WAY;
}

TEST(a_key_opens_one_door_however_tall_without_slowing_the_hero) {
    assert_stopped_at(final_x(CORRIDOR("P....D"), QUICK, "90 right"), 5);
    g_auto(SimRun) run = play("[map]\n.....D..D\n.....D..D\nP.K..D..D\n##########\n",
                              QUICK "body.height=1.8", "90 right");
    assert_int_equal(sim_run_count_events(&run, SIM_KEY), 1);
    assert_int_equal(sim_run_count_events(&run, SIM_UNLOCK), 1);
    int unlock = sim_run_find_event(&run, SIM_UNLOCK, 0);
    for (int tick = unlock - 2; tick < unlock + 10; tick++) {
        assert_near(run.rows[tick].velocity.x, 8, FLOAT_ERROR);
    }
    assert_stopped_at(sim_run_last(&run)->position.x, 8);
    assert_string_equal(sim_event_name(SIM_KEY), "key");
    assert_string_equal(sim_event_name(SIM_UNLOCK), "unlock");
}

TEST(a_death_puts_keys_and_doors_back_as_they_were_at_the_checkpoint) {
    g_autoptr(Level) level = sim_run_level(CORRIDOR("P.K.D.K.C.D.K.K.^"));
    g_autoptr(Sim) sim = start(level);
    for (int life = 0; life < 2; life++) {
        run_until(sim, SIM_DIE, 1);
        assert_int_equal(key_count_held(sim), 2);
        sim_set_level(sim, level); // as when its file is saved again
        run_until(sim, SIM_RESPAWN, 0);
        assert_int_equal(key_count_held(sim), 1);
        assert_false(is_solid(sim, ENTITY_DOOR));
    }
    sim_restart(sim);
    assert_int_equal(key_count_held(sim), 0);
    assert_true(is_solid(sim, ENTITY_DOOR));
}

TEST(a_switch_opens_a_gate_for_good_or_for_its_seconds) {
    const char *lasting = GATE "[switch s]\nat = 1 1\ntarget = WAY\n" CORRIDOR("...P");
    const char *timed = GATE "[switch s]\nat = 1 1\ntarget = way\nseconds = 2\n" CORRIDOR("...P");
    assert_stopped_at(final_x(lasting, QUICK, "120 right"), 9);
    assert_true(final_x(lasting, QUICK, "15 left, 20 right, 300, 90 right") > 12);
    assert_true(final_x(timed, QUICK, "15 left, 110 right") > 12);
    assert_stopped_at(final_x(timed, QUICK, "15 left, 20 right, 120, 90 right"), 9);
}

TEST(an_inverted_gate_shuts_and_one_with_no_link_stands_open) {
    const char *inverted =
        GATE "inverted = true\n[switch s]\nat = 1 1\ntarget = way\n" CORRIDOR("...P");
    assert_true(final_x(inverted, QUICK, "90 right") > 12);
    assert_stopped_at(final_x(inverted, QUICK, "15 left, 120 right"), 9);
    assert_true(final_x(GATE CORRIDOR("...P"), QUICK, "90 right") > 12);
}

TEST(a_gate_waits_until_the_hero_is_out_of_it) {
    g_autoptr(Level) level = sim_run_level(
        GATE "[plate p]\nat = 7 1\ntarget = way\nseconds = 0.5\n" CORRIDOR(".......P"));
    g_autoptr(Sim) sim = start(level);
    sim_run_hold(sim, 15, (ControlIntent){.x = 1});
    sim_run_hold(sim, 120, (ControlIntent){0});
    assert_near(sim_state(sim)->position.x, 9.5, 0.05);
    assert_false(is_solid(sim, ENTITY_GATE));
    sim_run_hold(sim, 15, (ControlIntent){.x = 1});
    assert_true(is_solid(sim, ENTITY_GATE));
    assert_int_equal(sim_state(sim)->deaths, 0);
}

TEST(a_crate_holds_a_plate_and_is_still_on_it_after_a_death) {
    g_autoptr(Level) level = sim_run_level(
        GATE "[plate p]\nat = 0 1\nwidth = 1.5\ntarget = way\n" CORRIDOR("...BP..C......^"));
    g_autoptr(Sim) sim = start(level);
    assert_true(is_solid(sim, ENTITY_GATE));
    sim_run_hold(sim, 120, (ControlIntent){.x = -1});
    for (int life = 0; life < 2; life++) {
        run_until(sim, SIM_DIE, 1);
        run_until(sim, SIM_RESPAWN, 0);
        sim_run_hold(sim, 120, (ControlIntent){0});
        assert_near(sim_body(sim, 0)->centre.x, 0.75, 0.05);
    }
}

TEST(a_timer_that_was_started_before_the_checkpoint_runs_again_after_a_death) {
    g_autoptr(Level) level = sim_run_level(
        GATE "[switch s]\nat = 2 1\ntarget = way\nseconds = 1.2\n" CORRIDOR("P....C............^"));
    g_autoptr(Sim) sim = start(level);
    run_until(sim, SIM_DIE, 1);
    assert_true(is_solid(sim, ENTITY_GATE));
    run_until(sim, SIM_DIE, 1);
    assert_int_equal(sim_state(sim)->deaths, 2);
}

TEST(a_linked_mover_runs_only_while_powered_and_goes_on_from_where_it_stopped) {
    g_autoptr(Level) level = sim_run_level("[mover lift]\npath = 6 2, 16 2\nspeed = 2\n"
                                           "[plate p]\nat = 0 1\ntarget = lift\n" CORRIDOR("..P"));
    g_autoptr(Sim) sim = start(level);
    int powered = 0;
    for (int tick = 0; tick < 400; tick++) {
        powered += sim_state(sim)->position.x - sim_state(sim)->size.x / 2 < 1;
        sim_run_hold(sim, 1,
                     (ControlIntent){.x = tick % 200 < 60    ? 0
                                          : tick % 200 < 130 ? -1
                                                             : 0.3});
        double x = sim_entity_collider(sim, 0, sim_state(sim)->time).box.min.x;
        assert_near(x, 6 + 2 * powered / 60.0, 0.04); // it may follow the plate a tick late
    }
    assert_in_range(powered, 100, 200);
}

TEST(a_link_may_name_several_and_a_wrong_name_is_refused_with_its_line) {
    const char *header = GATE "[mover lift]\npath = 1 1\n[crate box]\nat = 4 1\n"
                              "[switch s]\nat = 1 1\ntarget = ";
    g_autoptr(Level) level = sim_run_level("%s lift , way\n" CORRIDOR("P"), header);
    assert_non_null(level_entity(level, 0)->sources);
    assert_non_null(level_entity(level, 1)->sources);
    g_autoptr(Level) other = sim_run_level("%s lift\n" CORRIDOR("P"), header);
    assert_string_not_equal(level->hash, other->hash);
    for (const char *const *name = STRING_LIST("wya", "box"); *name; name++) {
        g_autofree char *text = g_strconcat(header, "lift, ", *name, "\n" CORRIDOR("P"), NULL);
        g_autoptr(GError) error = NULL;
        assert_null(text_level_parse("bad.txt", text, &error));
        assert_contains(error->message, "bad.txt:10: target names");
        assert_contains(error->message, *name);
    }
}

TEST(a_runner_crosses_crumbling_blocks_at_full_speed) {
    g_auto(SimRun) run = play("[map]\nP\n##%%%%%%%%######\n", QUICK, "90 right");
    for (int tick = 1; tick <= run.ticks; tick++) {
        assert_true(run.rows[tick].grounded);
        assert_near(run.rows[tick].velocity.x, 8, FLOAT_ERROR);
    }
}

TEST(a_crumbling_block_drops_its_load_and_comes_back_only_when_clear) {
    g_autoptr(Level) level = sim_run_level("[map]\nP\n%%\n########\n");
    g_autoptr(Sim) sim = start(level);
    sim_run_hold(sim, 29, (ControlIntent){0});
    assert_near(sim_state(sim)->position.y, 2, CONTACT_ERROR);
    sim_run_hold(sim, 400, (ControlIntent){0});
    assert_near(sim_state(sim)->position.y, 1, CONTACT_ERROR);
    assert_false(is_solid(sim, ENTITY_CRUMBLE));
    sim_run_hold(sim, 20, (ControlIntent){.x = 1});
    assert_true(is_solid(sim, ENTITY_CRUMBLE));
}

TEST(a_sleeping_crate_falls_when_a_gate_opens_under_it) {
    g_autoptr(Level) level =
        sim_run_level("[gate g]\nat = 6 1\nsize = 1 1\n[switch s]\nat = 2 1\ntarget = g\n"
                      "[map]\n......B\nP\n########\n");
    g_autoptr(Sim) sim = start(level);
    sim_run_hold(sim, 180, (ControlIntent){0});
    assert_near(sim_body(sim, 0)->centre.y, 2.5, 0.03);
    sim_run_hold(sim, 15, (ControlIntent){.x = 1});
    sim_run_hold(sim, 60, (ControlIntent){0});
    assert_near(sim_body(sim, 0)->centre.y, 1.5, 0.03);
}

TEST(a_falling_platform_carries_the_hero_down_to_the_ground_and_comes_back) {
    g_autoptr(Level) level =
        sim_run_level("[faller f]\nat = 0 6.5\n[map]\nP\n.\n.\n.\n.\n.\n.\n########\n");
    g_autoptr(Sim) sim = start(level);
    sim_run_hold(sim, 24, (ControlIntent){0});
    assert_near(sim_state(sim)->position.y, 7, CONTACT_ERROR);
    for (int tick = 0; tick < 50; tick++) {
        sim_run_hold(sim, 1, (ControlIntent){0});
        assert_true(sim_state(sim)->grounded);
    }
    assert_true(sim_state(sim)->position.y < 3);
    sim_run_hold(sim, 60, (ControlIntent){0});
    assert_near(sim_state(sim)->position.y, 1, CONTACT_ERROR);
    assert_false(is_solid(sim, ENTITY_FALLER));
    sim_run_hold(sim, 120, (ControlIntent){0});
    assert_true(is_solid(sim, ENTITY_FALLER));
    assert_near(sim_entity_collider(sim, 0, sim_state(sim)->time).box.max.y, 7, 0);
    assert_int_equal(sim_state(sim)->deaths, 0);
}

TEST(a_dash_breaks_what_is_ahead_and_not_the_floor) {
    const char *level = "[map]\nP..XX\nXXXXXXXXXXXXXXXX\n";
    assert_stopped_at(final_x(level, DASH, "60 right"), 3);
    const char *scripts[] = {"5 right, 1 right dash, 30 right", "60 right, 1 right dash, 30 right"};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_auto(SimRun) run = play(level, DASH, scripts[i]);
        assert_true(sim_run_last(&run)->position.x > 7);
        assert_near(sim_run_last(&run)->position.y, 1, CONTACT_ERROR);
    }
}

TEST(a_boulder_breaks_a_block_and_a_crate_or_a_resting_boulder_does_not) {
    const char *maps[] = {"R\n.\n.\nX...P", "B\n.\n.\nX...P", "R\nX...P",
                          "R\n\\\n#\\\n##\\..X...P"};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(Level) level = sim_run_level("[map]\n%s\n############\n", maps[i]);
        g_autoptr(Sim) sim = start(level);
        sim_run_hold(sim, 120, (ControlIntent){0});
        assert_int_equal(is_solid(sim, ENTITY_BREAKABLE), i == 1 || i == 2);
    }
}

static Level *random_level(GRand *random) {
    g_autoptr(GString) text = g_string_new(
        "[gate a]\nat = 5 1\n[gate b]\nat = 10 1\ninverted = true\n[faller f]\nat = 7 3.5\n"
        "[plate p]\nat = 6 1\ntarget = a, b\n[switch s]\nat = 9 1\ntarget = b, a\nseconds = 0.3\n"
        "[crumble c]\nat = 12 1\nsize = 2 1\ndelay = 0.1\nrespawn = 0.5\n[map]\n");
    const char glyphs[] = "..........%%%XDKB";
    for (int y = 5; y > 0; y--) {
        for (int x = 0; x < 16; x++) {
            int pick =
                x >= 5 && x <= 13 && y < 4 ? 0 : g_rand_int_range(random, 0, sizeof glyphs - 1);
            g_string_append_c(text, x == 8 && y == 1 ? 'P' : glyphs[pick]);
        }
        g_string_append_c(text, '\n');
    }
    return sim_run_level("%s################\n", text->str);
}

static void assert_not_buried(const Sim *sim) {
    const SimState *state = sim_state(sim);
    Box hero = box_grow(box_standing(state->position, state->size), -0.05);
    for (guint i = 0; i < sim_level(sim)->entities->len; i++) {
        Collider collider = sim_entity_collider(sim, i, state->time);
        assert_false(collider.type == COLLIDER_SOLID && box_overlaps(collider.box, hero));
    }
    assert_true(isfinite(state->position.x) && isfinite(state->position.y));
    assert_false(state->stuck);
    assert_int_equal(state->deaths, 0);
}

TEST(random_play_never_buries_the_hero_and_replays_exactly) {
    enum { TICKS = 900 };
    Feel feel = sim_run_feel(DASH " jump.air_jumps=1");
    for (guint32 seed = 0; seed < 12; seed++) {
        GRand *random = g_rand_new_with_seed(seed);
        g_autoptr(Level) level = random_level(random);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        ControlIntent intents[TICKS];
        Vec path[TICKS];
        for (int tick = 0; tick < TICKS; tick++) {
            intents[tick] = tick % 12 > 0
                                ? intents[tick - 1]
                                : (ControlIntent){.x = g_rand_int_range(random, -1, 2),
                                                  .up = g_rand_boolean(random),
                                                  .jump = g_rand_boolean(random),
                                                  .dash = g_rand_int_range(random, 0, 5) == 0};
            sim_tick(sim, intents[tick]);
            path[tick] = sim_state(sim)->position;
            assert_not_buried(sim);
        }
        sim_restart(sim);
        for (int tick = 0; tick < TICKS; tick++) {
            sim_tick(sim, intents[tick]);
            assert_true(vec_equal(sim_state(sim)->position, path[tick]));
        }
        g_rand_free(random);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_opens_one_door_however_tall_without_slowing_the_hero),
        cmocka_unit_test(a_death_puts_keys_and_doors_back_as_they_were_at_the_checkpoint),
        cmocka_unit_test(a_switch_opens_a_gate_for_good_or_for_its_seconds),
        cmocka_unit_test(an_inverted_gate_shuts_and_one_with_no_link_stands_open),
        cmocka_unit_test(a_gate_waits_until_the_hero_is_out_of_it),
        cmocka_unit_test(a_crate_holds_a_plate_and_is_still_on_it_after_a_death),
        cmocka_unit_test(a_timer_that_was_started_before_the_checkpoint_runs_again_after_a_death),
        cmocka_unit_test(a_linked_mover_runs_only_while_powered_and_goes_on_from_where_it_stopped),
        cmocka_unit_test(a_link_may_name_several_and_a_wrong_name_is_refused_with_its_line),
        cmocka_unit_test(a_runner_crosses_crumbling_blocks_at_full_speed),
        cmocka_unit_test(a_crumbling_block_drops_its_load_and_comes_back_only_when_clear),
        cmocka_unit_test(a_sleeping_crate_falls_when_a_gate_opens_under_it),
        cmocka_unit_test(a_falling_platform_carries_the_hero_down_to_the_ground_and_comes_back),
        cmocka_unit_test(a_dash_breaks_what_is_ahead_and_not_the_floor),
        cmocka_unit_test(a_boulder_breaks_a_block_and_a_crate_or_a_resting_boulder_does_not),
        cmocka_unit_test(random_play_never_buries_the_hero_and_replays_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
