// solve and measure agree on the widest gap and the highest ledge.
#include "lab/measure.h"
#include "support/check.h"
#include "support/solving.h"

// A run-up, a pit, and ground that is `rise` higher.
static bool is_passed(const Feel *feel, int gap, int rise, int64_t most_ticks) {
    enum { RUN_UP = 70, LANDING = 4 };
    int width = RUN_UP + gap + LANDING;
    g_autoptr(Level) level = level_create("obstacle", width, 3 + rise + 2, NULL);
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < (x < RUN_UP ? 3 : x < RUN_UP + gap ? 0 : 3 + rise); y++) {
            level_set_cell(level, x, y, CELL_SOLID);
        }
    }
    level_set_cell(level, width - 1, 3 + rise, CELL_GOAL);
    level->start = vec(2.5, 3);
    level_finish(level);
    g_auto(SolveJob) job = solving_run(level, feel, solving_options(most_ticks));
    return job.solution.end == SOLVE_FOUND;
}

static void test_feel(void **text) {
    // Failing takes the whole budget, so success must come within the same one.
    enum { TICKS = 300000 };
    Feel feel = solving_feel(*text);
    feel.wall_jump_height = 0;
    g_autoptr(Measurer) measurer = measurer_create();
    Figures figures = measure_all(measurer, &feel, measure_can_sprint(&feel));
    int gap = (int)figures.of[FIGURE_RUNNING_GAP], ledge = (int)figures.of[FIGURE_RUNNING_LEDGE];
    assert_true(is_passed(&feel, gap, 0, TICKS));
    assert_false(is_passed(&feel, gap + 1, 0, TICKS));
    assert_true(is_passed(&feel, 0, ledge, TICKS));
    assert_false(is_passed(&feel, 0, ledge + 1, TICKS));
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
        FEEL("30 Hz", "[time]\ntick_rate = 30\n"),
        FEEL("144 Hz", "[time]\ntick_rate = 144\n[jump]\nheight = 4.1\n"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
