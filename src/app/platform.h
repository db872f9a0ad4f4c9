// What differs between Linux or macOS, Windows and the browser. The build picks one of
// platform_native.c, platform_windows.c and platform_browser.c. Call these on the main thread.
#ifndef FEELKIT_APP_PLATFORM_H
#define FEELKIT_APP_PLATFORM_H

#include <SDL_events.h>
#include <glib.h>
#include <stdbool.h>

// Starting and ending

// Prepares the standard streams, and returns the arguments in UTF-8. The caller frees them.
char **platform_start(char **arguments);
// The folder from which the program's data is found. The caller frees it.
char *platform_program_folder(void);
// Shows the error that ends the program, somewhere that the user will see it.
void platform_show_fatal_error(const char *message);

// The main loop

// A browser owns the main loop. There this never returns, and `frame` is called on each refresh,
// with the time in seconds, until it returns false. Elsewhere this does nothing.
void platform_hand_over_loop(bool (*frame)(void *data, double now), void *data);
// Call it every frame. A browser offers its input method only while text is being typed.
void platform_set_typing(bool typing);

// A quick check that loads no driver. False is certain, but a virtual machine may have a graphics
// device and still emulate OpenGL.
bool platform_may_have_gpu(void);

// A number that changes whenever the file does. A missing file has one too.
guint64 platform_file_stamp(const char *path);

// Files to and from the user

// Opens the system's file picker. Each chosen file arrives later as an SDL_DROPFILE event, just as
// a dropped one does. Returns false if the system has no picker.
bool platform_pick_files(void);
// Queues a file as if it had been dropped. Any thread may call it.
void platform_push_file(const char *path);
// SDL_PollEvent(), which also gives those files as SDL_DROPFILE events.
bool platform_poll_event(SDL_Event *event);
// Whether paths mean nothing to the user, so that the next two functions download the file.
bool platform_downloads_files(void);
// Shows the file's folder. Returns false if that failed.
bool platform_show_file(const char *path);
// Opens the file with its usual program. Returns false if that failed.
bool platform_open_file(const char *path);

// Background work

typedef struct PlatformTask PlatformTask;

// Calls `run` on a thread. A browser has none, so there the second poll calls it, which leaves the
// caller a frame in which to say that it is busy.
PlatformTask *platform_task_start(void (*run)(void *data), void *data);
// Returns whether `run` has returned.
bool platform_task_poll(PlatformTask *task);
// Waits for `run` to return, and frees the task.
void platform_task_finish(PlatformTask *task);

#endif
