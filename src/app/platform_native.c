// Linux and macOS.
#include <SDL.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "app/platform_internal.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

char **platform_start(char **arguments) {
    return g_strdupv(arguments);
}

char *platform_program_folder(void) {
    return platform_base_path();
}

void platform_show_fatal_error(const char *message) {
    fprintf(stderr, "%s\n", message);
}

void platform_hand_over_loop(bool (*frame)(void *data, double now), void *data) {
    (void)frame, (void)data;
}

void platform_set_typing(bool typing) {
    (void)typing;
}

bool platform_may_have_gpu(void) {
#ifdef __linux__
    g_autoptr(GDir) devices = g_dir_open("/dev/dri", 0, NULL);
    for (const char *name; devices && (name = g_dir_read_name(devices));) {
        if (g_str_has_prefix(name, "renderD")) {
            return true;
        }
    }
    return g_file_test("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
           g_file_test("/dev/dxg", G_FILE_TEST_EXISTS);
#else
    return true;
#endif
}

guint64 platform_file_stamp(const char *path) {
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        return 0;
    }
    guint64 changed = (guint64)status.st_ctim.tv_sec * 1000000000 + (guint64)status.st_ctim.tv_nsec;
    return changed ^ ((guint64)status.st_ino << 40) ^ ((guint64)status.st_size << 20);
}

// SDL has no file picker, so one of these programs shows it. Each prints one path on a line.
static const char *const pickers[][12] = {
    {"zenity", "--file-selection", "--multiple", "--separator=\n"},
    {"kdialog", "--getopenfilename", "--multiple", "--separate-output"},
    {"osascript", "-e", "set paths to \"\"", "-e",
     "repeat with chosen in (choose file with multiple selections allowed)", "-e",
     "set paths to paths & POSIX path of chosen & linefeed", "-e", "end repeat", "-e", "paths"},
};

static void *run_picker(void *arguments) {
    g_autofree char *output = NULL;
    g_spawn_sync(NULL, arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                 NULL, &output, NULL, NULL, NULL);
    g_auto(GStrv) paths = g_strsplit(output ? output : "", "\n", -1);
    for (char **path = paths; *path; path++) {
        if (g_path_is_absolute(*path)) {
            platform_push_file(*path);
        }
    }
    return NULL;
}

bool platform_pick_files(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(pickers); i++) {
        g_autofree char *program = g_find_program_in_path(pickers[i][0]);
        if (program) {
            g_thread_unref(g_thread_new("picker", run_picker, (void *)pickers[i]));
            return true;
        }
    }
    return false;
}

bool platform_downloads_files(void) {
    return false;
}

bool platform_show_file(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    return platform_open_file(folder);
}

bool platform_open_file(const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);
    return uri && SDL_OpenURL(uri) == 0;
}
