#include "gui_driver.h"

#include <SDL_image.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE_US (30 * G_USEC_PER_SEC)

struct GuiDriver {
    GPid pid;
    int out, err;
    GString *log;
    size_t waited; // how much of the log has been searched by gui_wait_for()
    char *line, *id;
};

// Shared by a group's set-up and tear-down, whose state belongs to the tests.
typedef struct Window {
    GPid server;
    GArray *programs; // of GPid: those still running
} Window;

static Window *display(void) {
    static Window one;
    return &one;
}

// Reads and appends more output. Returns false at the end of the stream, and fails the test at the
// deadline.
static bool read_more(int from, GString *text, gint64 deadline, const char *awaited) {
    GPollFD poll = {.fd = from, .events = G_IO_IN | G_IO_HUP};
    gint64 left_ms = (deadline - g_get_monotonic_time()) / 1000;
    if (left_ms < 0 || g_poll(&poll, 1, (int)left_ms) == 0) {
        fail_msg("gave up waiting for \"%s\" after:\n%s", awaited,
                 text->str + text->len - MIN(text->len, 900));
    }
    char block[4096];
    ssize_t count = read(from, block, sizeof block);
    g_string_append_len(text, block, MAX(count, 0));
    return count != 0;
}

static GPid start(const char *const *arguments, char **environment, int *out, int *err) {
    GPid pid = 0;
    g_autoptr(GError) error = NULL;
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD;
    g_spawn_async_with_pipes(NULL, (char **)arguments, environment,
                             err ? flags : flags | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &pid,
                             NULL, out, err, &error);
    assert_no_error(error);
    return pid;
}

int gui_start_display(void **state) {
    (void)state;
    const char *arguments[] = {
        "Xvfb", "-displayfd", "1",      "-screen",          "0", "1920x1080x24", "-nolisten",
        "tcp",  "-noreset",   "-fbdir", test_temp_path(""), NULL};
    int out = -1;
    *display() = (Window){start(arguments, NULL, &out, NULL), g_array_new(0, 0, sizeof(GPid))};
    g_autoptr(GString) name = g_string_new(":");
    gint64 deadline = g_get_monotonic_time() + PATIENCE_US;
    while (!strchr(name->str, '\n')) {
        assert_true(read_more(out, name, deadline, "Xvfb"));
    }
    close(out);
    g_setenv("DISPLAY", g_strchomp(name->str), true);
    g_setenv("SDL_VIDEODRIVER", "x11", true);
    return 0;
}

int gui_stop_display(void **state) {
    (void)state;
    GArray *programs = display()->programs;
    for (guint i = 0; i < programs->len; i++) {
        kill(g_array_index(programs, GPid, i), SIGKILL);
        waitpid(g_array_index(programs, GPid, i), NULL, 0);
    }
    g_array_unref(programs);
    kill(display()->server, SIGTERM);
    waitpid(display()->server, NULL, 0);
    return 0;
}

// The offset of the first whole line from `from` on that holds `part`.
static size_t find_line(GuiDriver *window, size_t from, const char *part) {
    gint64 deadline = g_get_monotonic_time() + PATIENCE_US;
    for (;;) {
        const char *log = window->log->str, *found = strstr(log + from, part);
        if (found && strchr(found, '\n')) {
            const char *before = g_strrstr_len(log, found - log, "\n");
            return before ? (size_t)(before + 1 - log) : 0;
        }
        if (!read_more(window->err, window->log, deadline, part)) {
            fail_msg("the program ended before \"%s\":\n%s", part, window->log->str);
        }
    }
}

const char *gui_wait_for(GuiDriver *window, const char *part) {
    size_t at = find_line(window, window->waited, part);
    size_t length = strcspn(window->log->str + at, "\n");
    g_free(window->line);
    window->line = g_strndup(window->log->str + at, length);
    window->waited = at + length + 1;
    return window->line;
}

static char *xdotool(const char *command) {
    g_autofree char *line = g_strconcat("xdotool ", command, NULL);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    g_auto(ProcessResult) outcome = test_spawn((const char *const *)words);
    if (outcome.status != 0) {
        fail_msg("%s: %s", line, outcome.err);
    }
    return g_strchomp(g_steal_pointer(&outcome.out));
}

void gui_xdotool(GuiDriver *window, const char *command, ...) {
    va_list arguments;
    va_start(arguments, command);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_vprintf(text, command, arguments);
    va_end(arguments);
    g_string_replace(text, "WINDOW", window->id, 0);
    g_free(xdotool(text->str));
}

GuiDriver *gui_spawn(const char *const *arguments) {
    GuiDriver *window = g_new0(GuiDriver, 1);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "FEELKIT_LOG", "1", true);
    window->pid = start(arguments, environment, &window->out, &window->err);
    window->log = g_string_new(NULL);
    g_array_append_val(display()->programs, window->pid);
    find_line(window, 0, "first frame");
    g_autofree char *search = g_strdup_printf("search --onlyvisible --pid %d", window->pid);
    window->id = xdotool(search);
    gui_xdotool(window, "mousemove 0 0 windowfocus --sync WINDOW");
    find_line(window, 0, "focus gained");
    return window;
}

void window_signal(const GuiDriver *window, int signal_number) {
    kill(window->pid, signal_number);
}

void window_stop_reading(GuiDriver *window) {
    close(window->err);
    window->err = open("/dev/null", O_RDONLY);
}

ProcessResult gui_close(GuiDriver *window, int signal_number) {
    window_signal(window, signal_number);
    gint64 deadline = g_get_monotonic_time() + PATIENCE_US;
    GString *out = g_string_new(NULL);
    while (read_more(window->err, window->log, deadline, "the program to end")) {
    }
    while (read_more(window->out, out, deadline, "the program to end")) {
    }
    int status = 0;
    waitpid(window->pid, &status, 0);
    GArray *programs = display()->programs;
    for (guint i = 0; i < programs->len; i++) {
        if (g_array_index(programs, GPid, i) == window->pid) {
            g_array_remove_index(programs, i);
        }
    }
    ProcessResult outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                             g_string_free(out, false), g_string_free(window->log, false)};
    close(window->out);
    close(window->err);
    g_free(window->line);
    g_free(window->id);
    g_free(window);
    return outcome;
}

void gui_close_cleanly(GuiDriver *window, int signal_number) {
    g_auto(ProcessResult) outcome = gui_close(window, signal_number);
    if (outcome.status != 0 || strstr(outcome.err, "warning")) {
        fail_msg("the program ended with status %d after:\n%s", outcome.status, outcome.err);
    }
}

// Runs the command, and waits until the program has handled that many events and finished the
// frame.
static void do_and_wait(GuiDriver *window, const char *command, const char *event, guint count) {
    GPollFD poll = {.fd = window->err, .events = G_IO_IN};
    while (g_poll(&poll, 1, 0) > 0 &&
           read_more(window->err, window->log, g_get_monotonic_time() + PATIENCE_US, event)) {
    }
    size_t from = window->log->len;
    gui_xdotool(window, "%s", command);
    for (guint i = 0; i < count; i++) {
        from = find_line(window, from, event);
        from += strcspn(window->log->str + from, "\n") + 1;
    }
}

void gui_press(GuiDriver *window, const char *key) {
    g_autofree char *command = g_strconcat("key --delay 0 ", key, NULL);
    g_auto(GStrv) chord = g_strsplit(key, "+", -1);
    do_and_wait(window, command, "frame with key down", g_strv_length(chord));
}

void gui_press_each(GuiDriver *window, const char *keys) {
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++) {
        gui_press(window, *name);
    }
}

// The mouse first arrives beside the point, so that there is a motion even if it was there.
static void move_mouse(GuiDriver *window, SDL_Point to) {
    g_autofree char *command =
        g_strdup_printf("mousemove --window WINDOW %d %d mousemove --window WINDOW %d %d", to.x + 1,
                        to.y, to.x, to.y);
    g_autofree char *event = g_strdup_printf("frame with mouse at %d %d.", to.x, to.y);
    do_and_wait(window, command, event, 1);
}

void gui_drag(GuiDriver *window, SDL_Point from, SDL_Point to) {
    move_mouse(window, from);
    do_and_wait(window, "mousedown 1", "frame with mouse down", 1);
    if (to.x != from.x || to.y != from.y) {
        move_mouse(window, to);
    }
    do_and_wait(window, "mouseup 1", "frame with mouse up", 1);
}

void gui_click(GuiDriver *window, int x, int y) {
    gui_drag(window, (SDL_Point){x, y}, (SDL_Point){x, y});
}

void gui_wait_for_file(const char *path, const char *part) {
    for (gint64 deadline = g_get_monotonic_time() + PATIENCE_US;; g_usleep(5000)) {
        g_autofree char *text = NULL;
        if (g_file_get_contents(path, &text, NULL, NULL) && strstr(text, part)) {
            return;
        }
        if (g_get_monotonic_time() > deadline) {
            fail_msg("gave up waiting for \"%s\" in %s", part, path);
        }
    }
}

static int number_after(const char *text, const char *name) {
    return (int)g_ascii_strtoll(strstr(text, name) + strlen(name), NULL, 10);
}

// Xvfb keeps its screen in an XWD file: big-endian words, a table of colours, then the pixels.
SDL_Surface *gui_screenshot(GuiDriver *window, const char *name) {
    enum { HEADER_BYTES = 0, WIDTH = 4, HEIGHT = 5, PITCH = 12, COLOURS = 19, COLOUR_BYTES = 12 };
    g_autofree char *command = g_strconcat("getwindowgeometry --shell ", window->id, NULL);
    g_autofree char *geometry = xdotool(command);
    SDL_Rect area = {number_after(geometry, "X="), number_after(geometry, "Y="),
                     number_after(geometry, "WIDTH="), number_after(geometry, "HEIGHT=")};
    g_autofree char *dump = test_read_file(test_temp_path("Xvfb_screen0"));
    const gint32 *words = (const void *)dump;
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormatFrom(
        dump + GINT32_FROM_BE(words[HEADER_BYTES]) + GINT32_FROM_BE(words[COLOURS]) * COLOUR_BYTES,
        GINT32_FROM_BE(words[WIDTH]), GINT32_FROM_BE(words[HEIGHT]), 32,
        GINT32_FROM_BE(words[PITCH]), SDL_PIXELFORMAT_RGB888);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_ARGB8888);
    assert_int_equal(SDL_BlitSurface(screen, &area, picture, NULL), 0);
    SDL_FreeSurface(screen);
    g_autofree char *file = g_strconcat(name, ".png", NULL);
    assert_int_equal(IMG_SavePNG(picture, test_temp_path(file)), 0);
    return picture;
}
