// Unsaved work survives each way in which the program can be ended from outside.
#include <signal.h>

#include "support/window.h"

#define LEVEL "..........\n.P........\n###....###\n###....###\n"

// Places in a 1280x720 window.
static const SDL_Point MAX_SPEED = {1170, 351}, GAP_LEFT = {706, 382}, GAP_RIGHT = {802, 382};

static Window *record(void) {
    return window_open(check_write("gap.txt", LEVEL), "--record", check_path("run.txt"));
}

static void jump(Window *window) {
    window_press(window, "space");
    window_wait_for(window, "event land");
}

// Leaves a jump in the recording, unsaved tuning and unsaved painting.
static Window *work(void) {
    Window *window = record();
    jump(window);
    window_press(window, "Tab");
    window_click(window, MAX_SPEED.x, MAX_SPEED.y);
    window_press_each(window, "1 7 Return Tab F2");
    window_drag(window, GAP_LEFT, GAP_RIGHT);
    return window;
}

// Also removes the file, for the next test.
static void assert_kept(const char *name, const char *part) {
    g_autofree char *text = check_read(check_path(name));
    assert_contains(text, part);
    assert_int_equal(remove(check_path(name)), 0);
}

static void assert_work_kept(void) {
    assert_kept("run.txt", " jump\n");
    assert_kept("feelkit/feels/unsaved-1.ini", "max_speed = 17\n");
    assert_kept("feelkit/levels/gap-unsaved.txt", "\n##########\n###....###\n");
}

TEST(each_signal_that_asks_for_the_end_keeps_the_work) {
    const int signals[] = {SIGHUP, SIGQUIT, SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        // A test that runs in the background or under nohup would pass on an ignored signal.
        signal(signals[i], SIG_DFL);
        g_auto(Outcome) outcome = window_close(work(), signals[i]);
        assert_int_equal(outcome.status, 0);
        assert_work_kept();
    }
}

TEST(a_closed_standard_error_loses_nothing) {
    signal(SIGPIPE, SIG_DFL);
    Window *window = work();
    window_stop_reading(window);
    g_auto(Outcome) outcome = window_close(window, SIGTERM);
    assert_int_equal(outcome.status, 0);
    assert_work_kept();
}

TEST(under_nohup_a_hangup_is_ignored) {
    Window *window = window_spawn(
        (const char *const[]){"nohup", g_getenv("FEELKIT"), check_write("gap.txt", LEVEL), NULL});
    window_signal(window, SIGHUP);
    jump(window);
    window_close_cleanly(window, SIGTERM);
}

TEST(losing_the_x_server_keeps_the_work) {
    Window *window = work();
    // The server drops the connection, which is all that the program sees when it goes away.
    window_do(window, "windowkill WINDOW");
    g_auto(Outcome) outcome = window_close(window, 0);
    assert_work_kept();
}

TEST(editing_the_level_keeps_what_was_recorded_before) {
    check_write("run-1.txt", "; someone's file\n");
    Window *window = record();
    jump(window);
    check_write("gap.txt", "....o.....\n" LEVEL);
    window_wait_for(window, "is in the edited level");
    window_close_cleanly(window, SIGTERM);
    assert_kept("run-1.txt", "; someone's file\n");
    const char *level = check_write("gap.txt", LEVEL);
    g_auto(Outcome) trace = check_run("trace", level, "--input", check_path("run-2.txt"));
    assert_contains(trace.out, ",jump\n");
    assert_string_equal(trace.err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_signal_that_asks_for_the_end_keeps_the_work),
        cmocka_unit_test(a_closed_standard_error_loses_nothing),
        cmocka_unit_test(under_nohup_a_hangup_is_ignored),
        cmocka_unit_test(losing_the_x_server_keeps_the_work),
        cmocka_unit_test(editing_the_level_keeps_what_was_recorded_before),
    };
    return cmocka_run_group_tests(tests, window_start_display, window_stop_display);
}
