// Pickups, feel gates and sliders, which change the feel from inside a level.
#include "formats/recorder.h"
#include "formats/script.h"
#include "level/text/text_level.h"
#include "support/sim_run.h"

#define FLOOR "########################################################################\n"
#define GATE(kind, x) "[feel_gate " kind "]\nkind = " kind "\nsize = 1 9\nat = " #x " 1\n"
#define PICKUP "[pickup a]\nat = 6 1\nmove = air_jump\n"
#define SLIDER "[slider a]\nat = 0 1\nkey = jump.height\nmin = 1\nmax = 5\nsteps = 4\nstart = 2\n"

static const ControlIntent right = {.x = 1};

static void a_move_is_withheld_until_its_pickup_and_outlasts_a_death(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level = sim_run_level(PICKUP "[map]\nP........^\n" FLOOR);
    const char *twice = "20 jump,1,20 jump,60";
    g_auto(SimRun) run =
        sim_run_play(level, sim_run_feel("jump.air_jumps=1"), "%s,70 right,60,%s", twice, twice);
    int respawn = sim_run_find_event(&run, SIM_RESPAWN, 0);
    assert_int_equal(sim_run_count_events(&run, SIM_PICKUP), 1);
    assert_int_equal(sim_run_count_events(&run, CONTROL_AIR_JUMP), 1);
    assert_true(respawn > 0 && sim_run_find_event(&run, CONTROL_AIR_JUMP, 0) > respawn);
}

static void a_pickup_gives_only_what_the_played_feel_has(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level = sim_run_level(PICKUP "[map]\nP\n" FLOOR);
    Feel plain = feel_default(), flyer = sim_run_feel("jump.air_jumps=2");
    g_autoptr(Sim) sim = sim_create(level, &plain);
    sim_set_feel(sim, &flyer);
    assert_false(sim_has_move(sim, FEEL_MOVE_AIR_JUMP));
    sim_run_hold(sim, 60, right);
    assert_int_equal(sim_effective_feel(sim)->jump_air_jumps, 2);
    sim_set_feel(sim, &plain);
    assert_false(sim_has_move(sim, FEEL_MOVE_AIR_JUMP));
    sim_set_feel(sim, &flyer);
    sim_restart(sim);
    assert_false(sim_has_move(sim, FEEL_MOVE_AIR_JUMP));
    sim_place(sim, vec(20, 1));
    assert_true(sim_has_move(sim, FEEL_MOVE_AIR_JUMP));
}

static SimRun play_in_gate(const char *kind, const char *script) {
    g_autoptr(Level) level =
        sim_run_level("[feel_gate a]\nat = 0 1\nkind = %s\n[map]\nP\n" FLOOR, kind);
    return sim_run_play(level, feel_default(), "2,%s", script);
}

static void each_gate_changes_the_jump(void **unused G_GNUC_UNUSED) {
    g_auto(SimRun) normal = play_in_gate("normal", "60 jump");
    g_auto(SimRun) heavy = play_in_gate("heavy", "60 jump");
    g_auto(SimRun) ball = play_in_gate("tumbling", "20,60 jump,200");
    g_auto(SimRun) pumped = play_in_gate("bouncing", "400 jump");
    g_auto(SimRun) left_alone = play_in_gate("bouncing", "30 jump,400");
    assert_near(sim_run_peak(&normal, 0) - 1, 3.3, 0.01);
    assert_near(sim_run_peak(&heavy, 0) - 1, 1.65, 0.01);
    assert_near(sim_run_peak(&ball, 0) - 1, 1.5, 0.05);
    assert_true(sim_run_last(&ball)->tumbling);
    assert_near(sim_run_peak(&pumped, 0) - 1, 9.3, 0.2);
    assert_true(sim_run_count_events(&left_alone, CONTROL_BOUNCE) >= 3);
    assert_true(sim_run_last(&left_alone)->grounded);
}

static void a_slippery_hero_is_fast_and_slides_on(void **unused G_GNUC_UNUSED) {
    g_auto(SimRun) run = play_in_gate("slippery", "70 right,120");
    assert_near(run.rows[72].velocity.x, 14.4, 0.01);
    assert_true(sim_run_last(&run)->position.x - run.rows[72].position.x > 20);
}

static void a_heavy_landing_breaks_blocks(void **unused G_GNUC_UNUSED) {
    for (int heavy = 0; heavy < 2; heavy++) {
        g_autoptr(Level) level =
            sim_run_level("[feel_gate a]\nat = 0 3\nkind = %s\n[map]\nP\nXXX#\n.\n" FLOOR,
                          heavy ? "heavy" : "normal");
        g_auto(SimRun) run = sim_run_play(level, feel_default(), "10 right,20,40 jump,40");
        assert_near(run.rows[30].position.y, 3, CONTACT_ERROR);
        assert_near(sim_run_last(&run)->position.y, heavy ? 1 : 3, CONTACT_ERROR);
    }
}

static void a_death_restores_the_gate_of_the_checkpoint(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level =
        sim_run_level(GATE("heavy", 2) GATE("tumbling", 8) "[map]\nP....C.......^\n" FLOOR);
    g_auto(SimRun) run = sim_run_play(level, feel_default(), "130 right,60");
    int death = sim_run_find_event(&run, SIM_DIE, 0);
    assert_true(death > 0 && run.rows[death].tumbling);
    assert_int_equal(sim_run_last(&run)->feel_changes.gate, FEEL_GATE_HEAVY);
    assert_false(sim_run_last(&run)->tumbling);
    assert_near(sim_run_last(&run)->size.y, 0.95, 1e-9);
}

static void gates_that_touch_change_the_hero_once_each(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level =
        sim_run_level(GATE("tumbling", 3) GATE("normal", 4) "[map]\nP\n" FLOOR);
    g_auto(SimRun) run = sim_run_play(level, feel_default(), "90 right");
    assert_int_equal(sim_run_count_events(&run, SIM_FEEL_GATE), 2);
    assert_false(sim_run_last(&run)->tumbling);
}

static void each_press_at_a_slider_moves_it_a_notch(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level = sim_run_level(SLIDER "[map]\nP.......^\n" FLOOR);
    const struct {
        const char *script;
        double height;
    } cases[] = {{"1", 2},
                 {"40 up", 3},
                 {"1 up,1,1 up,1,1 up,1,1 up,1,1 up", 5},
                 {"1 down,1,1 down", 1},
                 {"25 right,9,1 up", 2},
                 {"1 up,62 right,60", 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(SimRun) run = sim_run_play(level, feel_default(), "%s,60 jump", cases[i].script);
        assert_near(sim_run_peak(&run, 0) - 1, cases[i].height, 0.01);
    }
}

static void a_restored_state_brings_its_feel(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level = sim_run_level(SLIDER PICKUP GATE("heavy", 3) "[map]\nP\n" FLOOR);
    Feel feel = sim_run_feel("jump.air_jumps=1");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    g_autoptr(Sim) other = sim_create(level, &feel);
    SimState start = *sim_state(sim);
    sim_run_hold(sim, 1, (ControlIntent){.up = true});
    sim_run_hold(sim, 90, right);
    sim_restore(other, sim_state(sim), NULL);
    assert_near(sim_effective_feel(other)->jump_height, 1.5, 1e-9);
    assert_true(sim_has_move(other, FEEL_MOVE_AIR_JUMP));
    assert_true(tunables_same_movement(sim_feel(other), &feel));
    sim_restore(other, &start, NULL);
    assert_near(sim_effective_feel(other)->jump_height, 2, 1e-9);
    assert_false(sim_has_move(other, FEEL_MOVE_AIR_JUMP));
}

static void an_edit_keeps_only_what_the_level_still_has(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level = sim_run_level(SLIDER PICKUP GATE("heavy", 3) "[map]\nP\n" FLOOR);
    g_autoptr(Level) more = sim_run_level("[pickup b]\nat = 30 1\nmove = dash\n" GATE("heavy", 3)
                                              PICKUP SLIDER "[map]\nP\n" FLOOR);
    g_autoptr(Level) bare = sim_run_level("[map]\nP\n" FLOOR);
    Feel feel = sim_run_feel("jump.air_jumps=1 dash.speed=20");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    sim_run_hold(sim, 1, (ControlIntent){.up = true});
    sim_run_hold(sim, 90, right);
    sim_set_level(sim, more);
    assert_near(sim_effective_feel(sim)->jump_height, 1.5, 1e-9);
    assert_true(sim_has_move(sim, FEEL_MOVE_AIR_JUMP));
    assert_false(sim_has_move(sim, FEEL_MOVE_DASH));
    sim_set_level(sim, bare);
    assert_true(tunables_same_movement(sim_effective_feel(sim), &feel));
}

static void a_recording_holds_the_played_feel_and_replays(void **unused G_GNUC_UNUSED) {
    g_autoptr(Level) level = sim_run_level(SLIDER PICKUP GATE("bouncing", 3) "[map]\nP\n" FLOOR);
    Feel feel = sim_run_feel("jump.air_jumps=1");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    Recorder *recorder = recorder_create(sim);
    for (int tick = 0; tick < 200; tick++) {
        ControlIntent intent = {.x = tick > 4, .up = tick == 2, .jump = tick > 70 && tick % 30 > 3};
        recorder_tick(recorder, sim, intent);
        sim_tick(sim, intent);
    }
    g_autofree char *text = recorder_text(recorder);
    recorder_destroy(recorder);
    assert_null(strstr(text, "@set"));
    g_autoptr(Script) script = script_parse("", text, NULL);
    g_autoptr(Sim) again = sim_create(level, &script->feel);
    ScriptCursor cursor = {.script = script};
    for (ControlIntent intent; script_next(&cursor, again, &intent);) {
        sim_tick(again, intent);
    }
    assert_true(vec_equal(sim_state(again)->position, sim_state(sim)->position));
}

static void every_slider_key_is_a_value_of_movement(void **unused G_GNUC_UNUSED) {
    for (int key = 0; key < FEEL_SLIDER_KEYS; key++) {
        const Tunable *row = tunable_find(feel_slider_keys[key]);
        assert_true(row && tunable_is_movement(row));
    }
}

static void a_bad_slider_names_its_line(void **unused G_GNUC_UNUSED) {
    const char *const cases[][2] = {
        {"key = time.tick_rate\nmin = 30\nmax = 60\nstart = 60", "bad.txt:3: "},
        {"key = camera.zoom\nmin = 1\nmax = 2\nstart = 1", "bad.txt:3: "},
        {"key = jump.hieght\nmin = 1\nmax = 2\nstart = 1", "did you mean \"jump.height\""},
        {"key = jump.height\nmin = 0\nmax = 2\nstart = 1", "from 0.1 to 100 for jump.height"},
        {"key = jump.height\nmin = 2\nmax = 2\nstart = 2", "max must be above min"},
        {"key = jump.height\nmin = 1\nmax = 2\nstart = 3", "start must be"},
        {"key = jump.height\nmin = 1\nmax = 2\nstart = 1\nsteps = 2.5", "whole number"},
        {"key = jump.air_jumps\nmin = 0\nmax = 2\nstart = 1", "the key is a count"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("[slider a]\nat = 0 1\n%s\n[map]\nP\n#\n", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_autoptr(Level) level = text_level_parse("bad.txt", text, &error);
        assert_null(level);
        assert_contains(error->message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_withheld_until_its_pickup_and_outlasts_a_death),
        cmocka_unit_test(a_pickup_gives_only_what_the_played_feel_has),
        cmocka_unit_test(each_gate_changes_the_jump),
        cmocka_unit_test(a_slippery_hero_is_fast_and_slides_on),
        cmocka_unit_test(a_heavy_landing_breaks_blocks),
        cmocka_unit_test(a_death_restores_the_gate_of_the_checkpoint),
        cmocka_unit_test(gates_that_touch_change_the_hero_once_each),
        cmocka_unit_test(each_press_at_a_slider_moves_it_a_notch),
        cmocka_unit_test(a_restored_state_brings_its_feel),
        cmocka_unit_test(an_edit_keeps_only_what_the_level_still_has),
        cmocka_unit_test(a_recording_holds_the_played_feel_and_replays),
        cmocka_unit_test(every_slider_key_is_a_value_of_movement),
        cmocka_unit_test(a_bad_slider_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
