// Making a level from end to end, in a real window with a real mouse and keys.
#include <signal.h>

#include "editor/tool_panel.h"
#include "support/gui_driver.h"

// Places in a 1280x720 window. A small level lies in the middle of the canvas, at 32 pixels a cell.
static const SDL_Point RECTANGLE = {60, 111}, LAUNCHER = {60, 177}, SAVE = {1076, 26},
                       SOLVE = {976, 26}, BACK_TO_EDITING = {640, 73}, CANVAS_CENTRE = {636, 366},
                       TOOL_PANEL = {14, 56};

#define CHASM "; my chasm\r\n[map]\r\n..........\r\n.P........\r\n###....###\r\n###....###\r\n"

static SDL_Point point_in(Vec level_size, double x, double y) {
    return (SDL_Point){CANVAS_CENTRE.x + (int)((x - level_size.x / 2) * 32),
                       CANVAS_CENTRE.y - (int)((y - level_size.y / 2) * 32)};
}

static SDL_Point cell(int x, int y) {
    return point_in(vec(10, 4), x + 0.5, y + 0.5);
}

static void click(GuiDriver *window, SDL_Point at) {
    gui_click(window, at.x, at.y);
}

static void choose(GuiDriver *window, Cell kind) {
    UiRect slot = tool_panel_slot(kind);
    gui_click(window, TOOL_PANEL.x + (int)(slot.x + slot.w / 2),
              TOOL_PANEL.y + (int)(slot.y + slot.h / 2));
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
    choose(window, CELL_GOAL);
    click(window, cell(8, 2));
    click(window, LAUNCHER);
    click(window, cell(4, 3));
    assert_true(g_str_has_suffix(gui_wait_for(window, "event land"), " at 4.5 2"));
    click(window, BACK_TO_EDITING);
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

// A pit to bridge, a passage for a gate, and a cliff that needs a lift.
#define CLIFF_ROWS                                                                                 \
    "[map]\n"                                                                                      \
    "......................\n"                                                                     \
    "......................\n"                                                                     \
    "...................###\n"                                                                     \
    "...................###\n"                                                                     \
    "...................###\n"                                                                     \
    "...................###\n"                                                                     \
    "........########...###\n"                                                                     \
    "........########...###\n"                                                                     \
    "...................###\n"                                                                     \
    "...................###\n"                                                                     \
    ".P.................###\n"                                                                     \
    "###..........#########\n"                                                                     \
    "###..........#########\n"

static SDL_Point on_cliff(double x, double y) {
    return point_in(vec(22, 13), x, y);
}

static void build_on_cliff(GuiDriver *window) {
    choose(window, CELL_BRIDGE);
    gui_drag(window, on_cliff(3.5, 1.5), on_cliff(8.5, 1.5));
    gui_drag(window, on_cliff(9, 2), on_cliff(13, 2)); // the handle of its right end
    choose(window, CELL_MOVER);
    gui_drag(window, on_cliff(17.5, 1.5), on_cliff(17.5, 6.5));
    gui_drag(window, on_cliff(17.5, 6.75), on_cliff(17.5, 10.75)); // its second waypoint
    choose(window, CELL_WALKER);
    click(window, on_cliff(10.5, 7.5));
    choose(window, CELL_GATE);
    click(window, on_cliff(15.5, 2.5));
    choose(window, CELL_SWITCH);
    click(window, on_cliff(13.5, 2.5));
    gui_drag(window, on_cliff(13.5, 3.6), on_cliff(15.5, 3.5)); // the handle of its link
    choose(window, CELL_GOAL);
    click(window, on_cliff(20.5, 11.5));
}

TEST(a_lift_a_bridge_an_enemy_and_a_switch_are_placed_by_mouse_saved_and_finished) {
    const char *path = test_write_file("cliff.txt", "; my cliff\n" CLIFF_ROWS);
    GuiDriver *window = edit(path);
    build_on_cliff(window);
    click(window, SAVE);
    gui_wait_for_file(path, "; my cliff\n\n"
                            "[bridge-a]\nfrom = 3 2\nto = 13 2\n\n"
                            "[mover-a]\npath = 16 1.5, 16 10.5\n\n"
                            "[gate-a]\nat = 15 2\n\n"
                            "[switch-a]\nat = 13 2\ntarget = gate-a\n\n[map]\n");
    gui_wait_for_file(path, "\n..........E........###\n");
    gui_close_cleanly(window, SIGTERM);

    window = edit(path);
    click(window, SOLVE);
    assert_contains(gui_wait_for(window, "solved: "), "It can be finished");
    gui_close_cleanly(window, SIGTERM);

    // A script holds the keys, so that the jumps do not depend on the machine's speed.
    const char *script = test_write_file("cliff.input", "");
    g_auto(ProcessResult) solved = test_run_feelkit("solve", path, "--time", "600", "-o", script);
    assert_int_equal(solved.status, 0);
    window = gui_open(path, "--input", script);
    gui_wait_for(window, "event goal");
    gui_close_cleanly(window, SIGTERM);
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
        cmocka_unit_test(
            a_lift_a_bridge_an_enemy_and_a_switch_are_placed_by_mouse_saved_and_finished),
        cmocka_unit_test(a_signal_keeps_the_painting_in_a_file_of_its_own),
        cmocka_unit_test(nothing_covers_the_key_hints),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
