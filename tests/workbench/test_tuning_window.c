// Tuning from end to end, in a real window with a real mouse and keys.
#include <signal.h>

#include "support/gui_driver.h"

// Places in the panel of a 1280x720 window.
static const SDL_Point JUMP_TAB = {900, 62}, HEIGHT_KNOB = {1044, 393}, HEIGHT_END = {1200, 393},
                       HEIGHT_VALUE = {1170, 393}, SAVE = {1224, 660};

// The coin is out of reach of the default jump.
static const char *tower(void) {
    return test_write_file("tower.txt", "....o....\n.\n.\n.\n.\n.\n.\n....P....\n#########\n");
}

static bool jump_reaches_coin(GuiDriver *window) {
    gui_xdotool(window, "keydown space");
    gui_wait_for(window, "event jump");
    bool coin = strstr(gui_wait_for(window, "event "), "coin") != NULL;
    if (coin) {
        gui_wait_for(window, "event land");
    }
    gui_xdotool(window, "keyup space");
    return coin;
}

static void click(GuiDriver *window, SDL_Point at) {
    gui_click(window, at.x, at.y);
}

static void a_dragged_slider_changes_the_jump_and_is_kept(G_GNUC_UNUSED void **state) {
    const char *feel = test_write_file("mine.ini", "[jump]\nheight = 3.3 ; my note\n");
    GuiDriver *window = gui_open(tower(), "--feel", feel);
    gui_press(window, "Tab");
    assert_false(jump_reaches_coin(window));
    click(window, JUMP_TAB);
    gui_drag(window, HEIGHT_KNOB, HEIGHT_END);
    assert_true(jump_reaches_coin(window));
    click(window, SAVE);
    gui_wait_for_file(feel, "[jump]\nheight = 8 ; my note\n");
    gui_close_cleanly(window, SIGTERM);

    window = gui_open(tower(), "--feel", feel);
    assert_true(jump_reaches_coin(window));
    gui_close_cleanly(window, SIGTERM);
}

static void a_typed_value_is_saved_under_a_typed_name(G_GNUC_UNUSED void **state) {
    GuiDriver *window = gui_open(tower());
    gui_press_each(window, "Tab Next");
    click(window, HEIGHT_VALUE);
    gui_press_each(window, "7 comma 5 Return");
    gui_wait_for(window, "feel default");
    click(window, SAVE);
    // Save a copy. F and R are actions, but not while typing.
    gui_press_each(window, "Return f a r Return");
    g_autofree char *copy = g_build_filename(test_folders()->user, "feels", "far.ini", NULL);
    gui_wait_for_file(copy, "height = 7.5\n");
    gui_close_cleanly(window, SIGTERM);

    window = gui_open(tower(), "--feel", "far");
    assert_true(jump_reaches_coin(window));
    gui_close_cleanly(window, SIGTERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragged_slider_changes_the_jump_and_is_kept),
        cmocka_unit_test(a_typed_value_is_saved_under_a_typed_name),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
