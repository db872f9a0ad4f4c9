// The effects: each shows when its value is above zero, and none touches the simulation.
#include "support/view_fixture.h"

enum { TICKS = 210 };

static Feel dry_feel(void) {
    Feel feel = feel_default();
    for (int row = TUNABLE_juice_run_dust; row <= TUNABLE_juice_sound; row++) {
        tunable_set(&tunables[row], &feel, 0);
    }
    return feel;
}

typedef struct Run {
    guint pictures; // a digest of the frames
    double path;    // and one of the positions
    ViewFeedback feedback;
} Run;

// Runs, turns, jumps, takes a coin, lands and dies.
static Run play(const Feel *feel, double reduce_motion) {
    Level *level = view_fixture_floor(60, 20, 10);
    level_set_cell(level, 11, 3, CELL_COIN);
    level_set_cell(level, 26, 3, CELL_SPIKES);
    g_autoptr(ViewFixture) fixture = view_fixture_create(NULL, 288, 162, level, feel);
    fixture->frame.reduce_motion = reduce_motion;
    Run run = {0};
    unsigned events = 0;
    for (int tick = 0; tick < TICKS; tick += 3) {
        ControlIntent intent = {tick >= 21 && tick < 33 ? -1 : 1, .jump = tick > 50};
        events |= view_fixture_frame(fixture, 3 / feel->time_tick_rate, intent);
        run.pictures = run.pictures * 31 + view_fixture_hash(fixture);
        run.path += vec_dot(sim_state(fixture->sim)->position, vec(tick, 1));
    }
    assert_int_equal(~events & (CONTROL_JUMP | SIM_LAND | SIM_COIN | SIM_DIE), 0);
    run.feedback = view_take_feedback(fixture->view);
    assert_near(view_take_feedback(fixture->view).hit_stop, 0, 0);
    return run;
}

static void test_each_effect_shows_and_leaves_the_movement_alone(void **state) {
    (void)state;
    Feel dry = dry_feel();
    Run plain = play(&dry, 0);
    assert_int_equal(play(&dry, 0).pictures, plain.pictures);
    assert_near(plain.feedback.hit_stop + plain.feedback.rumble, 0, 0);
    for (int row = TUNABLE_juice_run_dust; row < TUNABLE_juice_sound; row++) {
        Feel feel = dry;
        tunable_set(&tunables[row], &feel, tunables[row].usual_most / 2);
        Run run = play(&feel, 0);
        bool felt = row == TUNABLE_juice_hit_stop || row == TUNABLE_juice_rumble;
        if ((run.pictures == plain.pictures) != felt) {
            fail_msg("%s", tunables[row].name);
        }
        assert_near(run.feedback.hit_stop, feel.juice_hit_stop, 0);
        assert_near(run.feedback.rumble, feel.juice_rumble, 0);
        assert_near(run.path, plain.path, 0);
    }
}

static void test_effects_grow_from_nothing(void **state) {
    (void)state;
    Feel dry = dry_feel(), faint = dry;
    for (int row = TUNABLE_juice_run_dust; row < TUNABLE_juice_sound; row++) {
        tunable_set(&tunables[row], &faint, 1e-7);
    }
    assert_int_equal(play(&faint, 0).pictures, play(&dry, 0).pictures);
}

static void test_calm_removes_shake_and_flash(void **state) {
    (void)state;
    Feel dry = dry_feel(), harsh = dry;
    harsh.juice_shake = harsh.juice_flash = 1;
    assert_int_equal(play(&harsh, 1).pictures, play(&dry, 0).pictures);
}

static double landing_rumble(double height) {
    Feel feel = feel_default();
    feel.jump_max_fall_speed = 0;
    Level *level = view_fixture_floor(20, 30, 10);
    level->start.y += height;
    g_autoptr(ViewFixture) fixture = view_fixture_create(NULL, 64, 36, level, &feel);
    assert_true(view_fixture_frame(fixture, 2, (ControlIntent){0}) & SIM_LAND);
    return view_take_feedback(fixture->view).rumble;
}

static void test_only_hard_landings_jolt(void **state) {
    (void)state;
    assert_near(landing_rumble(3), 0, 0);
    assert_true(landing_rumble(6) > 0);
    assert_true(landing_rumble(12) > landing_rumble(6));
}

static void test_five_ghosts_are_drawn_and_no_more(void **state) {
    (void)state;
    Feel feel = dry_feel();
    g_autoptr(ViewFixture) fixture =
        view_fixture_create(NULL, 640, 360, view_fixture_floor(40, 23, 20), &feel);
    ViewGhost ghosts[VIEW_MAX_GHOSTS + 1];
    fixture->frame.ghosts = ghosts;
    for (int i = 0; i <= VIEW_MAX_GHOSTS; i++) {
        guint before = view_fixture_hash(fixture);
        ghosts[i] = view_ghost_from_positions(vec(5 + 2 * i, 3), vec(4.8 + 2 * i, 3), 0.02, 0.5,
                                              (SDL_Color){255, 80, 80, 255});
        assert_true(ghosts[i].pose == CONTROL_RUN && ghosts[i].facing_left);
        fixture->frame.ghost_count = i + 1;
        view_fixture_frame(fixture, 0, (ControlIntent){0});
        assert_int_equal(view_fixture_hash(fixture) == before, i == VIEW_MAX_GHOSTS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_effect_shows_and_leaves_the_movement_alone),
        cmocka_unit_test(test_effects_grow_from_nothing),
        cmocka_unit_test(test_calm_removes_shake_and_flash),
        cmocka_unit_test(test_only_hard_landings_jolt),
        cmocka_unit_test(test_five_ghosts_are_drawn_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
