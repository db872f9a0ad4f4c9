// solve and measure agree on the widest gap and the highest ledge.
#include <math.h>

#include "analysis/measure.h"
#include "support/solver_fixture.h"
#include "support/test.h"

static void add_block(Level *level, double left, double right, double top) {
    Vec corners[] = {{left, 0}, {right, 0}, {right, top}, {left, top}};
    level_add_shape(level, corners, G_N_ELEMENTS(corners), false);
}

// A run-up, a pit, and ground that is `rise` higher.
static bool is_passed(const Feel *feel, double gap, double rise, int64_t max_ticks) {
    enum { RUN_UP = 80, LANDING = 4, FLOOR = 12 };
    int width = RUN_UP + (int)ceil(gap) + LANDING, top = FLOOR + (int)ceil(rise);
    g_autoptr(Level) level = level_create("obstacle", width, top + 2, NULL);
    add_block(level, 0, RUN_UP, FLOOR);
    add_block(level, RUN_UP + gap, width, FLOOR + rise);
    level_set_cell(level, width - 1, top, CELL_GOAL);
    level->start = vec(2.5, FLOOR);
    level_finish(level);
    g_auto(SolveJob) job = solver_fixture_run(level, feel, solver_fixture_options(max_ticks));
    return job.solution.end == SOLVE_FOUND;
}

static Metrics measure(const Feel *feel) {
    g_autoptr(Measurer) measurer = measurer_create();
    return measure_all(measurer, feel, measure_can_sprint(feel));
}

// Failing takes the whole budget, so success must come within the same one.
enum { TICKS = 400000 };

static void assert_agreement(const Feel *feel) {
    Metrics figures = measure(feel);
    double gap = figures.values[METRIC_RUNNING_GAP], ledge = figures.values[METRIC_RUNNING_LEDGE];
    assert_true(is_passed(feel, gap - 0.5, 0, TICKS));
    assert_false(is_passed(feel, gap + 0.5, 0, TICKS));
    assert_true(is_passed(feel, 0, ledge - 0.5, TICKS));
    assert_false(is_passed(feel, 0, ledge + 0.5, TICKS));
}

static void test_feel(void **text) {
    Feel feel = solver_fixture_feel(*text);
    feel.wall_jump_height = 0;
    assert_agreement(&feel);
}

static void test_random_feels(void **state) {
    (void)state;
    for (guint32 seed = 1; seed <= 6; seed++) {
        Feel feel = solver_fixture_random_feel(seed);
        assert_agreement(&feel);
    }
}

#define FEEL(name, text)                                                                           \
    {                                                                                              \
        name, test_feel, NULL, NULL, (char[]) {                                                    \
            text                                                                                   \
        }                                                                                          \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        FEEL("plain", "[run]\nmax_speed = 9\n"),
        FEEL("no coyote time", "[assist]\ncoyote_time = 0\n"),
        FEEL("slippery", "[run]\nmax_speed = 16\nacceleration = 3\nturn_speed = 3\n"
                         "[air]\nacceleration = 1\ndeceleration = 0\n"),
        FEEL("sprinting", "[feel]\nbase = mario-like\n"),
        FEEL("air-jumping", "[jump]\nair_jumps = 1\n"),
        FEEL("dashing", "[feel]\nbase = celeste-like\n"),
        FEEL("every move", "[feel]\nbase = explorer\n"),
        FEEL("light release gravity", "[jump]\nrelease_gravity = 0.6\n"),
        FEEL("kept momentum", "[run]\nkeep_momentum = true\n[dash]\nspeed = 18\n"),
        cmocka_unit_test(test_random_feels),
        FEEL("30 Hz", "[time]\ntick_rate = 30\n"),
        FEEL("144 Hz", "[time]\ntick_rate = 144\n[jump]\nheight = 4.1\n"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
