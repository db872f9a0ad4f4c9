// Making a level from end to end, in a real window with a real mouse and keys.
#include <signal.h>

#include "support/gui_driver.h"

// Places in a 1280x720 window. A small level lies in the middle of the canvas, at 32 pixels a cell.
static const SDL_Point RECTANGLE = {100, 142}, LAUNCHER = {100, 274}, GOAL = {154, 470},
                       SAVE = {1076, 26}, BACK_TO_PAINTING = {640, 73};

#define CHASM "; my chasm\r\n[map]\r\n..........\r\n.P........\r\n###....###\r\n###....###\r\n"

static SDL_Point cell(int x, int y) {
    return (SDL_Point){754 + (x - 5) * 32 + 16, 366 - (y - 2) * 32 - 16};
}

static void click(GuiDriver *window, SDL_Point at) {
    gui_click(window, at.x, at.y);
}

static GuiDriver *edit(const char *path) {
    GuiDriver *window = gui_open(path);
    gui_press(window, "F2");
    return window;
}

static void run_to_goal(GuiDriver *window) {
    gui_xdotool(window, "keydown Right");
    gui_wait_for(window, "event goal");
    gui_xdotool(window, "keyup Right");
}

TEST(a_painted_bridge_is_played_saved_and_played_again) {
    const char *path = test_write_file("chasm.txt", CHASM);
    GuiDriver *window = edit(path);
    click(window, RECTANGLE);
    gui_drag(window, cell(3, 1), cell(6, 0));
    click(window, GOAL);
    click(window, cell(8, 2));
    click(window, LAUNCHER);
    click(window, cell(4, 3));
    assert_true(g_str_has_suffix(gui_wait_for(window, "event land"), " at 4.5 2"));
    click(window, BACK_TO_PAINTING);
    click(window, SAVE);
    gui_wait_for_file(
        path, "; my chasm\r\n[map]\r\n..........\r\n.P......G.\r\n##########\r\n##########\r\n");
    gui_press(window, "F2");
    run_to_goal(window);
    g_auto(ProcessResult) first = gui_close(window, SIGTERM);
    assert_null(strstr(first.err, "unsaved"));

    window = gui_open(path);
    run_to_goal(window);
    g_auto(ProcessResult) second = gui_close(window, SIGTERM);
    assert_int_equal(second.status, 0);
}

TEST(a_signal_keeps_the_painting_in_a_file_of_its_own) {
    const char *path = test_write_file("signal.txt", CHASM);
    GuiDriver *window = edit(path);
    gui_drag(window, cell(3, 1), cell(6, 1));
    g_auto(ProcessResult) outcome = gui_close(window, SIGTERM);
    g_autofree char *rescue =
        g_build_filename(test_folders()->user, "levels", "signal-unsaved.txt", NULL);
    assert_contains(outcome.err, rescue);
    g_autofree char *kept = test_read_file(rescue);
    assert_contains(kept, "\r\n##########\r\n###....###\r\n");
    g_autofree char *original = test_read_file(path);
    assert_string_equal(original, CHASM);
}

// The level's floor is thin, so the key hints are at the top of the window. They fill this area.
static void assert_same_hints(SDL_Surface *a, SDL_Surface *b) {
    const SDL_Rect hints = {152, 18, 478, 24};
    for (int y = hints.y; y < hints.y + hints.h; y++) {
        int offset = y * a->pitch + hints.x * 4;
        assert_memory_equal((char *)a->pixels + offset, (char *)b->pixels + offset,
                            (size_t)hints.w * 4);
    }
    SDL_FreeSurface(b);
}

TEST(nothing_covers_the_key_hints) {
    GuiDriver *window = gui_open(test_write_file("hints.txt", CHASM));
    SDL_Surface *first = gui_screenshot(window, "first");
    gui_press_each(window, "F2 F2");
    assert_same_hints(first, gui_screenshot(window, "testing"));
    SDL_FreeSurface(first);
    gui_close_cleanly(window, SIGTERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_painted_bridge_is_played_saved_and_played_again),
        cmocka_unit_test(a_signal_keeps_the_painting_in_a_file_of_its_own),
        cmocka_unit_test(nothing_covers_the_key_hints),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
