// A whole playtest by mouse and keys alone, in the real window: a team lead makes a study, two
// testers take it, and the lead reads the report and plays the proposed feel.
#include <signal.h>
#include <string.h>

#include "analysis/study.h"
#include "support/gui_driver.h"
#include "support/study_fixture.h"

// Positions in the window, which is 1280 by 720.
enum { FIRST_ROW = 211, ROW = 44, FOOTER = 629, NEXT = 1125, DIAL_MIDDLE = 962, DIAL = 42 };

static void click_and_wait(GuiDriver *window, int x, int y, const char *logged) {
    gui_click(window, x, y);
    gui_wait_for(window, logged);
}

// The user's feels are listed first, and their courses after the three that a new study has.
static void make_the_study(GuiDriver *window) {
    gui_press_each(window, "Up Up Return");
    gui_wait_for(window, "screen playtests");
    gui_press(window, "Return");
    gui_wait_for(window, "study with 0 feels");
    click_and_wait(window, 200, FIRST_ROW, "study with 1 feels");
    click_and_wait(window, 800, FIRST_ROW, "study with 2 feels on 3 courses");
    click_and_wait(window, NEXT, FOOTER, "step 2");
    click_and_wait(window, 200, FIRST_ROW + ROW, "on 4 courses");
    click_and_wait(window, 200, FIRST_ROW, "on 3 courses");
    click_and_wait(window, 600, FIRST_ROW, "on 2 courses");
    click_and_wait(window, 1000, FIRST_ROW, "on 1 courses");
    click_and_wait(window, NEXT, FOOTER, "step 3");
    gui_click(window, 300, 242);
    gui_press_each(window, "g r i p Return");
    gui_wait_for(window, "study with");
    click_and_wait(window, NEXT, FOOTER, "step 4");
    click_and_wait(window, 480, 407, "study with"); // one round instead of two
    click_and_wait(window, NEXT, FOOTER, "step 5");
}

static void run_until(GuiDriver *window, const char *logged) {
    gui_xdotool(window, "keydown Right");
    gui_wait_for(window, logged);
    gui_xdotool(window, "keyup Right");
}

static void take_the_test(GuiDriver *window, const char *name_keys) {
    gui_wait_for(window, "screen welcome");
    gui_press(window, "Left"); // text input has started once a key has been handled
    gui_press_each(window, name_keys);
    gui_wait_for(window, "round menu");
    gui_press(window, "Return");
    run_until(window, "round menu");
    gui_press(window, "Return");
    run_until(window, "round menu");
    gui_press(window, "Return");
    gui_wait_for(window, "screen verdict");
    gui_press_each(window, "Return 5 1 4 2 3 3 Return");
    for (int round = 0; round < DIAL_MIN_ROUNDS; round++) {
        gui_wait_for(window, "dial menu");
        gui_press(window, "Return");
        run_until(window, "event goal");
        // The dial's direction and start are random, but its middle is always the same blend.
        gui_click(window, DIAL_MIDDLE - 220, DIAL);
        click_and_wait(window, DIAL_MIDDLE, DIAL, "dial 1 at 10");
        gui_press(window, "Tab");
        gui_wait_for(window, "dial menu");
        gui_press(window, "Return");
    }
    gui_wait_for(window, "screen thanks");
}

TEST(a_team_decides_without_a_terminal) {
    test_write_file("feelkit/feels/a-tight.ini", "[run]\ndeceleration = 160\n");
    test_write_file("feelkit/feels/미끄러움.ini", "[run]\ndeceleration = 10\n");
    test_write_file("feelkit/courses/tiny.txt", "P.G\n###\n");
    const char *seen = study_fixture_install_opener();
    GuiDriver *window = gui_open("play");
    make_the_study(window);
    gui_click(window, 925, 332);
    take_the_test(window, "m i n a Return");
    gui_press(window, "Return");
    take_the_test(window, "j u n Return");
    gui_press_each(window, "Right Return");
    gui_wait_for(window, "results of 2 testers");
    click_and_wait(window, NEXT, FOOTER, "step 6");

    gui_click(window, 750, FOOTER);
    gui_wait_for_file(seen, "</html>");
    g_autofree char *page = test_read_file(seen);
    assert_contains(page, "50% of the way from a-tight to 미끄러움");
    assert_contains(page, "grip");
    assert_contains(page, ">mina<");
    assert_contains(page, ">jun<");
    assert_null(strstr(page, "feelkit report"));

    click_and_wait(window, 270, 555, "level tiny");
    gui_wait_for(window, "playing with study-1-choice");
    run_until(window, "event goal");
    gui_close_cleanly(window, SIGTERM);
    g_autoptr(FeelFile) chosen = feel_file_load(test_folders(), "study-1-choice", NULL);
    assert_non_null(chosen);
    assert_in_range(chosen->feel.run_deceleration, 15, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_team_decides_without_a_terminal)};
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
