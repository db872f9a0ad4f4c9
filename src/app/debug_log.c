// The log that FEELKIT_LOG turns on, which tests read to follow the running game.
#include <stdio.h>

#include "app/app_internal.h"

DebugLog debug_log_create(void) {
    return (DebugLog){.text = g_getenv("FEELKIT_LOG") ? g_string_new(NULL) : NULL};
}

void debug_log_clear(DebugLog *log) {
    if (log->text) {
        fputs(log->text->str, stderr);
        g_string_free(g_steal_pointer(&log->text), true);
    }
}

void debug_log_flush(DebugLog *log) {
    if (log->text) {
        fwrite(log->text->str, 1, log->flush_length, stderr);
        log->flush_length = g_string_erase(log->text, 0, (gssize)log->flush_length)->len;
    }
}

void app_log(App *app, const char *format, ...) {
    if (app->log.text) {
        va_list arguments;
        va_start(arguments, format);
        g_string_append_vprintf(app->log.text, format, arguments);
        va_end(arguments);
        g_string_append_c(app->log.text, '\n');
    }
}

void app_log_reload(App *app, const char *what, const FileWatch *watch) {
    app_log(app, "%s %s%s", what, watch->error ? "broken: " : "reloaded",
            watch->error ? watch->error->message : "");
}

void debug_log_event(App *app, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        app_log(app, "frame with key down %s", key_name((Key)event->key.keysym.scancode).text);
    } else if (event->type == SDL_MOUSEMOTION) {
        app_log(app, "frame with mouse at %d %d.", event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        app_log(app, "frame with mouse %s", event->button.state ? "down" : "up");
    } else if (event->type == SDL_WINDOWEVENT) {
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            app_log(app, "focus gained");
        } else if (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            app_log(app, "size %d %d", event->window.data1, event->window.data2);
        }
    }
}
