// Making a level from end to end, in a real window with a real mouse and keys.
#include <signal.h>

#include "support/window.h"

// Places in a 1280x720 window. A small level lies in the middle of the canvas, at 32 pixels a cell.
static const SDL_Point RECTANGLE = {100, 142}, LAUNCHER = {100, 274}, GOAL = {139, 557},
                       SAVE = {1076, 26}, BACK_TO_PAINTING = {640, 73};

#define CHASM "; my chasm\r\n[map]\r\n..........\r\n.P........\r\n###....###\r\n###....###\r\n"

static SDL_Point cell(int x, int y) {
    return (SDL_Point){754 + (x - 5) * 32 + 16, 366 - (y - 2) * 32 - 16};
}

static void click(Window *window, SDL_Point at) {
    window_click(window, at.x, at.y);
}

static Window *edit(const char *path) {
    Window *window = window_open(path);
    window_press(window, "F2");
    return window;
}

static void run_to_goal(Window *window) {
    window_do(window, "keydown Right");
    window_wait_for(window, "event goal");
    window_do(window, "keyup Right");
}

TEST(a_painted_bridge_is_played_saved_and_played_again) {
    const char *path = check_write("chasm.txt", CHASM);
    Window *window = edit(path);
    click(window, RECTANGLE);
    window_drag(window, cell(3, 1), cell(6, 0));
    click(window, GOAL);
    click(window, cell(8, 2));
    click(window, LAUNCHER);
    click(window, cell(4, 3));
    assert_true(g_str_has_suffix(window_wait_for(window, "event land"), " at 4.5 2"));
    click(window, BACK_TO_PAINTING);
    click(window, SAVE);
    window_wait_for_file(
        path, "; my chasm\r\n[map]\r\n..........\r\n.P......G.\r\n##########\r\n##########\r\n");
    window_press(window, "F2");
    run_to_goal(window);
    g_auto(Outcome) first = window_close(window, SIGTERM);
    assert_null(strstr(first.err, "unsaved"));

    window = window_open(path);
    run_to_goal(window);
    g_auto(Outcome) second = window_close(window, SIGTERM);
    assert_int_equal(second.status, 0);
}

TEST(a_signal_keeps_the_painting_in_a_file_of_its_own) {
    const char *path = check_write("signal.txt", CHASM);
    Window *window = edit(path);
    window_drag(window, cell(3, 1), cell(6, 1));
    g_auto(Outcome) outcome = window_close(window, SIGTERM);
    g_autofree char *rescue =
        g_build_filename(check_folders()->user, "levels", "signal-unsaved.txt", NULL);
    assert_contains(outcome.err, rescue);
    g_autofree char *kept = check_read(rescue);
    assert_contains(kept, "\r\n##########\r\n###....###\r\n");
    g_autofree char *original = check_read(path);
    assert_string_equal(original, CHASM);
}

// The level's floor is thin, so the key hints are at the top of the window. They fill this area.
static void assert_same_hints(SDL_Surface *a, SDL_Surface *b) {
    const SDL_Rect hints = {120, 18, 468, 24};
    for (int y = hints.y; y < hints.y + hints.h; y++) {
        int offset = y * a->pitch + hints.x * 4;
        assert_memory_equal((char *)a->pixels + offset, (char *)b->pixels + offset,
                            (size_t)hints.w * 4);
    }
    SDL_FreeSurface(b);
}

TEST(nothing_covers_the_key_hints) {
    Window *window = window_open(check_write("hints.txt", CHASM));
    SDL_Surface *first = window_screenshot(window, "first");
    window_press_each(window, "F2 F2");
    assert_same_hints(first, window_screenshot(window, "testing"));
    SDL_FreeSurface(first);
    window_close_cleanly(window, SIGTERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_painted_bridge_is_played_saved_and_played_again),
        cmocka_unit_test(a_signal_keeps_the_painting_in_a_file_of_its_own),
        cmocka_unit_test(nothing_covers_the_key_hints),
    };
    return cmocka_run_group_tests(tests, window_start_display, window_stop_display);
}
