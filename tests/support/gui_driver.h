// The real program in a real window on a private X display, driven by real key and mouse events.
// Every wait is for a condition, and fails the test on a timeout.
#ifndef FEELKIT_TESTS_SUPPORT_GUI_DRIVER_H
#define FEELKIT_TESTS_SUPPORT_GUI_DRIVER_H

#include <SDL.h>

#include "test.h"

// For code that uses OpenGL. Mesa leaks once it is unloaded, when leaks.supp cannot match its name.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define WITHOUT_LEAK_CHECK(statement) (__lsan_disable(), (statement), __lsan_enable())
#else
#define WITHOUT_LEAK_CHECK(statement) (statement)
#endif

// For cmocka_run_group_tests(). They start and stop the display, and set DISPLAY for this process
// and its children. Stopping also ends any program that a failed test left running.
int gui_start_display(void **state);
int gui_stop_display(void **state);

typedef struct GuiDriver GuiDriver;

// Starts feelkit with these arguments, and waits until it has drawn a frame and has keyboard focus.
#define gui_open(...) gui_spawn((const char *const[]){g_getenv("FEELKIT"), __VA_ARGS__, NULL})
GuiDriver *gui_spawn(const char *const *arguments);

void window_signal(const GuiDriver *window, int signal_number);
// Closes the pipe that is the program's standard error. Only gui_close() may follow.
void window_stop_reading(GuiDriver *window);

// Sends the signal, unless it is 0, waits for the program to end and frees the GuiDriver.
ProcessResult gui_close(GuiDriver *window, int signal_number);
// The same, but the test fails unless the program ends with status 0 and has given no warning.
void gui_close_cleanly(GuiDriver *window, int signal_number);

// Runs xdotool with the words of `command`, in which WINDOW is the window: "keydown Right",
// "key space", "type hello", "windowsize WINDOW 960 540".
void gui_xdotool(GuiDriver *window, const char *command, ...) G_GNUC_PRINTF(2, 3);

// Presses and releases a key, named as X names it, or a chord such as "ctrl+s", and waits until the
// program has drawn the frame that had the press and one more. This gives a menu time to open
// before the next key.
void gui_press(GuiDriver *window, const char *key);
// The same for each key in a space-separated list.
void gui_press_each(GuiDriver *window, const char *keys);
// The same for the left mouse button, at a position in window pixels.
void gui_click(GuiDriver *window, int x, int y);
void gui_drag(GuiDriver *window, SDL_Point from, SDL_Point to);

// The program runs with FEELKIT_LOG set, so it prints a line on standard error for what it
// does: "screen play", "event jump", "feel instant". This waits for the next line that holds
// `part`, after the one last waited for, and returns it. The string is valid until the next call.
const char *gui_wait_for(GuiDriver *window, const char *part);

// Waits until the file exists and holds `part`.
void gui_wait_for_file(const char *path, const char *part);

// What the window shows, as ARGB8888, for the caller to free. It is also saved as NAME.png in the
// scratch folder.
SDL_Surface *gui_screenshot(GuiDriver *window, const char *name);

#endif
