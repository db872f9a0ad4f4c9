// Unsaved work survives each way in which the program can be ended from outside.
#include <signal.h>

#include "support/gap_level.h"
#include "support/gui_driver.h"

static GuiDriver *record(void) {
    return gui_open(test_write_file("gap.txt", GAP_LEVEL), "--record", test_temp_path("run.txt"));
}

static void jump(GuiDriver *window) {
    gui_press(window, "space");
    gui_wait_for(window, "event land");
}

// Leaves a jump in the recording, unsaved tuning and unsaved painting.
static GuiDriver *work(void) {
    GuiDriver *window = record();
    jump(window);
    gui_press(window, "Tab");
    gui_click(window, MAX_SPEED.x, MAX_SPEED.y);
    gui_press_each(window, "1 7 Return Tab F2");
    gui_drag(window, GAP_LEFT, GAP_RIGHT);
    return window;
}

// Also removes the file, for the next test.
static void assert_kept(const char *name, const char *part) {
    g_autofree char *text = test_read_file(test_temp_path(name));
    assert_contains(text, part);
    assert_int_equal(remove(test_temp_path(name)), 0);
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
        g_auto(ProcessResult) outcome = gui_close(work(), signals[i]);
        assert_int_equal(outcome.status, 0);
        assert_work_kept();
    }
}

TEST(a_closed_standard_error_loses_nothing) {
    signal(SIGPIPE, SIG_DFL);
    GuiDriver *window = work();
    window_stop_reading(window);
    g_auto(ProcessResult) outcome = gui_close(window, SIGTERM);
    assert_int_equal(outcome.status, 0);
    assert_work_kept();
}

TEST(under_nohup_a_hangup_is_ignored) {
    GuiDriver *window = gui_spawn((const char *const[]){
        "nohup", g_getenv("FEELKIT"), test_write_file("gap.txt", GAP_LEVEL), NULL});
    window_signal(window, SIGHUP);
    jump(window);
    gui_close_cleanly(window, SIGTERM);
}

TEST(losing_the_x_server_keeps_the_work) {
    GuiDriver *window = work();
    // The server drops the connection, which is all that the program sees when it goes away.
    gui_xdotool(window, "windowkill WINDOW");
    g_auto(ProcessResult) outcome = gui_close(window, 0);
    assert_work_kept();
}

TEST(editing_the_level_keeps_what_was_recorded_before) {
    test_write_file("run-1.txt", "; someone's file\n");
    GuiDriver *window = record();
    jump(window);
    test_write_file("gap.txt", "....o.....\n" GAP_LEVEL);
    gui_wait_for(window, "is in the edited level");
    gui_close_cleanly(window, SIGTERM);
    assert_kept("run-1.txt", "; someone's file\n");
    const char *level = test_write_file("gap.txt", GAP_LEVEL);
    g_auto(ProcessResult) trace =
        test_run_feelkit("trace", level, "--input", test_temp_path("run-2.txt"));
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
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
