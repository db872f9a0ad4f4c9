// libFuzzer's entry points. FUZZ_READER names the reader, and files go in the current folder.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "readers.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// libFuzzer's callbacks take no context.
static const Reader *reader;
static AssetFolders folders;

// GLib would carry on after a broken precondition, and libFuzzer keeps the input only on an abort.
static void stop(const char *domain, GLogLevelFlags level, const char *message, void *data) {
    g_log_default_handler(domain, level, message, data);
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) {
        abort();
    }
}

int LLVMFuzzerInitialize(int *count G_GNUC_UNUSED, char ***arguments) {
    for (reader = readers; g_strcmp0(reader->name, g_getenv("FUZZ_READER")) != 0; reader++) {
        if (!reader->name) {
            g_error("FUZZ_READER should name a row of tools/fuzz/readers.c");
        }
    }
    g_assert(reader->name);
    g_autofree char *program_folder = g_path_get_dirname(**arguments);
    folders = asset_folders_create(program_folder);
    g_free(folders.user);
    folders.user = g_get_current_dir();
    g_log_set_default_handler(stop, NULL);
    return 0;
}

static void put(const char *path, const uint8_t *bytes, size_t size) {
    // Some file systems flush a file that is truncated and rewritten.
    remove(path);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
        g_error("%s cannot be written", path);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *mark = reader->beside ? memchr(data, '\f', size) : NULL;
    size_t first = mark ? (size_t)(mark - data) : size;
    put(reader->file, data, first);
    if (reader->beside) {
        put(reader->beside, mark ? mark + 1 : data, mark ? size - first - 1 : 0);
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_canonicalize_filename(reader->file, folders.user);
    reader->use(&folders, path, &error);
    // The window draws messages as UTF-8.
    if (error && !g_utf8_validate(error->message, -1, NULL)) {
        g_error("a message is not UTF-8: %s", error->message);
    }
    return 0;
}
