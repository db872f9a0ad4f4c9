// Shortcuts on other keyboard layouts, and adding and removing keys, in a real window.
#include <signal.h>

#include "support/gap_level.h"
#include "support/gui_driver.h"

// The X key codes of the keys that are used for Ctrl+A, Ctrl+S and Ctrl+Z on each layout.
typedef struct Layout {
    const char *name;
    int a, s, z;
} Layout;

enum { CTRL = 37 };

static void set_layout(const char *name) {
    // The first key from xdotool would otherwise bring back the layout of its own device.
    g_auto(ProcessResult) first =
        test_spawn((const char *const[]){"xdotool", "key", "shift", NULL});
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){"setxkbmap", name, NULL});
    assert_int_equal(outcome.status, 0);
}

static void press_with_ctrl(GuiDriver *window, int code) {
    g_autofree char *chord = g_strdup_printf("%d+%d", CTRL, code);
    gui_press(window, chord);
}

// The keypad has the same digits on every layout.
static void type_digit(GuiDriver *window, char digit) {
    gui_xdotool(window, "key KP_%c", digit);
    gui_wait_for(window, "frame with key down Keypad");
    gui_press(window, "End");
    gui_wait_for(window, "frame with key down End");
}

static void check_shortcuts(Layout layout) {
    set_layout(layout.name);
    const char *level = test_write_file("gap.txt", GAP_LEVEL);
    const char *feel = test_write_file("mine.ini", "[run]\nmax_speed = 9\n");
    GuiDriver *window = gui_open(level, "--feel", feel);
    gui_press(window, "Tab");
    gui_click(window, MAX_SPEED.x, MAX_SPEED.y);
    type_digit(window, '1');
    press_with_ctrl(window, layout.a);
    type_digit(window, '7');
    gui_press(window, "Return");
    press_with_ctrl(window, layout.s);
    gui_wait_for_file(feel, "max_speed = 7\n");
    press_with_ctrl(window, layout.z);
    press_with_ctrl(window, layout.s);
    gui_wait_for_file(feel, "max_speed = 9\n");

    gui_press_each(window, "Tab F2");
    gui_drag(window, GAP_LEFT, GAP_RIGHT);
    press_with_ctrl(window, layout.s);
    gui_wait_for_file(level, "##########");
    press_with_ctrl(window, layout.z);
    press_with_ctrl(window, layout.s);
    gui_wait_for_file(level, GAP_LEVEL);
    gui_close_cleanly(window, SIGTERM);
}

TEST(shortcuts_go_by_position_on_a_russian_layout) {
    check_shortcuts((Layout){"ru", 38, 39, 52});
}

TEST(shortcuts_go_by_letter_on_a_french_layout) {
    check_shortcuts((Layout){"fr", 24, 39, 25});
}

TEST(delete_removes_the_key_that_was_just_added) {
    set_layout("us");
    const char *scheme = test_write_file("own.ini", "[keyboard]\njump = N, B\n");
    GuiDriver *window = gui_open(test_write_file("gap.txt", GAP_LEVEL), "--controls", scheme);
    gui_press_each(window, "Escape Down Down Down Return Up Up Return");
    gui_wait_for(window, "screen controls");
    gui_press_each(window, "Down Down Down Down Down Down Down Down Return u");
    gui_wait_for_file(scheme, "jump = N, B, U\n");
    gui_press(window, "Delete");
    gui_wait_for_file(scheme, "jump = N, B\n");
    gui_close_cleanly(window, SIGTERM);
}

int main(void) {
    // SDL 2.26 reads past the end of a string of its own when a Cyrillic key is released.
    g_setenv("ASAN_OPTIONS", "intercept_strlen=0", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortcuts_go_by_position_on_a_russian_layout),
        cmocka_unit_test(shortcuts_go_by_letter_on_a_french_layout),
        cmocka_unit_test(delete_removes_the_key_that_was_just_added),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
