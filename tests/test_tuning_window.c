// Tuning from end to end, in a real window with a real mouse and keys.
#include <signal.h>

#include "support/window.h"

// Places in the panel of a 1280x720 window.
static const SDL_Point JUMP_TAB = {900, 62}, HEIGHT_KNOB = {1044, 393}, HEIGHT_END = {1200, 393},
                       HEIGHT_VALUE = {1170, 393}, SAVE = {1224, 660};

// The coin is out of reach of the default jump.
static const char *tower(void) {
    return check_write("tower.txt", "....o....\n.\n.\n.\n.\n.\n.\n....P....\n#########\n");
}

static bool jump_reaches_coin(Window *window) {
    window_do(window, "keydown space");
    window_wait_for(window, "event jump");
    bool coin = strstr(window_wait_for(window, "event "), "coin") != NULL;
    if (coin) {
        window_wait_for(window, "event land");
    }
    window_do(window, "keyup space");
    return coin;
}

static void click(Window *window, SDL_Point at) {
    window_click(window, at.x, at.y);
}

static void a_dragged_slider_changes_the_jump_and_is_kept(G_GNUC_UNUSED void **state) {
    const char *feel = check_write("mine.ini", "[jump]\nheight = 3.3 ; my note\n");
    Window *window = window_open(tower(), "--feel", feel);
    window_press(window, "Tab");
    assert_false(jump_reaches_coin(window));
    click(window, JUMP_TAB);
    window_drag(window, HEIGHT_KNOB, HEIGHT_END);
    assert_true(jump_reaches_coin(window));
    click(window, SAVE);
    window_wait_for_file(feel, "[jump]\nheight = 8 ; my note\n");
    window_close_cleanly(window, SIGTERM);

    window = window_open(tower(), "--feel", feel);
    assert_true(jump_reaches_coin(window));
    window_close_cleanly(window, SIGTERM);
}

static void a_typed_value_is_saved_under_a_typed_name(G_GNUC_UNUSED void **state) {
    Window *window = window_open(tower());
    window_press_each(window, "Tab Next");
    click(window, HEIGHT_VALUE);
    window_press_each(window, "7 comma 5 Return");
    window_wait_for(window, "feel default");
    click(window, SAVE);
    // Save a copy. F and R are actions, but not while typing.
    window_press_each(window, "Return f a r Return");
    g_autofree char *copy = g_build_filename(check_folders()->user, "feels", "far.ini", NULL);
    window_wait_for_file(copy, "height = 7.5\n");
    window_close_cleanly(window, SIGTERM);

    window = window_open(tower(), "--feel", "far");
    assert_true(jump_reaches_coin(window));
    window_close_cleanly(window, SIGTERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragged_slider_changes_the_jump_and_is_kept),
        cmocka_unit_test(a_typed_value_is_saved_under_a_typed_name),
    };
    return cmocka_run_group_tests(tests, window_start_display, window_stop_display);
}
