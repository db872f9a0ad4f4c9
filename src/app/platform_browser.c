// The browser. `Module.page` is the object that tools/ports/page/main.js passes in.
#include <SDL.h>
#include <SDL_mixer.h>
#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "app/platform_internal.h"

typedef struct Loop {
    bool (*frame)(void *data, double now);
    void *data;
    bool ended;
} Loop;

// clang-format off
EM_JS(void, page_show_error, (const char *text), { Module.page.showError(UTF8ToString(text)); })
EM_JS(void, page_start_loop, (Loop *loop), { Module.page.startLoop(now => _run_frame(loop, now)); })
EM_JS(void, page_set_typing, (bool typing), { Module.page.setTyping(Boolean(typing)); })
EM_JS(bool, page_has_gpu, (void), { return Module.page.hasGpu(); })
EM_JS(void, page_pick_files, (void), { Module.page.pickFiles(); })
EM_JS(bool, page_download, (const char *path), { return Module.page.download(UTF8ToString(path)); })
// clang-format on

// The page calls these four.
bool run_frame(Loop *loop, double now);
void push_file(const char *path);
void push_text(const char *text, bool composing);
void push_quit(void);

EMSCRIPTEN_KEEPALIVE bool run_frame(Loop *loop, double now) {
    if (!loop->ended && !loop->frame(loop->data, now)) {
        loop->ended = true;
        Mix_HaltMusic();
    }
    return !loop->ended;
}

EMSCRIPTEN_KEEPALIVE void push_file(const char *path) {
    platform_push_file(path);
}

// An event holds only a few characters.
EMSCRIPTEN_KEEPALIVE void push_text(const char *text, bool composing) {
    SDL_Event event = {.type = composing ? SDL_TEXTEDITING : SDL_TEXTINPUT};
    SDL_utf8strlcpy(composing ? event.edit.text : event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void push_quit(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

char **platform_start(char **arguments) {
    return g_strdupv(arguments);
}

char *platform_program_folder(void) {
    return platform_base_path();
}

void platform_show_fatal_error(const char *message) {
    fprintf(stderr, "%s\n", message);
    page_show_error(message);
}

// Unwinding leaves every caller's local variables in place, so the loop may go on using them.
void platform_hand_over_loop(bool (*frame)(void *data, double now), void *data) {
    Loop loop = {frame, data, false};
    page_start_loop(&loop);
    emscripten_unwind_to_js_event_loop();
}

void platform_set_typing(bool typing) {
    page_set_typing(typing);
}

bool platform_may_have_gpu(void) {
    return page_has_gpu();
}

// Every save makes a new file, with a new inode number.
guint64 platform_file_stamp(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 ? ((guint64)status.st_ino << 32) ^ (guint64)status.st_size
                                      : 0;
}

bool platform_pick_files(void) {
    page_pick_files();
    return true;
}

bool platform_downloads_files(void) {
    return true;
}

bool platform_show_file(const char *path) {
    return page_download(path);
}

bool platform_open_file(const char *path) {
    return page_download(path);
}
