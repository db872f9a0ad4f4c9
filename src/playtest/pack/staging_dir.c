#include "playtest/pack/staging_dir.h"

#include <glib/gstdio.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

StagingDir staging_dir_create(const char *top_folder) {
    StagingDir staging = {.read = g_ptr_array_new_with_free_func(g_free)};
    staging.temporary = g_dir_make_tmp("feelkit-pack-XXXXXX", &staging.error);
    staging.root = staging.temporary ? g_build_filename(staging.temporary, top_folder, NULL) : NULL;
    return staging;
}

// A staging folder holds no links, so this cannot leave it.
static void remove_tree(const char *path) {
    GDir *folder = g_dir_open(path, 0, NULL);
    for (const char *entry; folder && (entry = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, entry, NULL);
        remove_tree(inner);
    }
    g_clear_pointer(&folder, g_dir_close);
    g_remove(path);
}

void staging_dir_clear(StagingDir *staging) {
    if (staging->temporary) {
        remove_tree(staging->temporary);
    }
    g_free(staging->temporary);
    g_free(staging->root);
    g_ptr_array_unref(staging->read);
    g_clear_error(&staging->error);
}

static void write_bytes(StagingDir *staging, const char *name, const char *bytes, size_t length,
                        int mode) {
    if (!staging->error) {
        g_autofree char *path = g_build_filename(staging->root, name, NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        g_mkdir_with_parents(folder, 0755);
        g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, mode,
                                 &staging->error);
    }
}

void staging_dir_write(StagingDir *staging, const char *name, const char *text, int mode) {
    write_bytes(staging, name, text, strlen(text), mode);
}

void staging_dir_copy(StagingDir *staging, const char *from, const char *name) {
    g_autoptr(GDir) folder = g_dir_open(from, 0, NULL);
    for (const char *entry; folder && !staging->error && (entry = g_dir_read_name(folder));) {
        g_autofree char *inner_from = g_build_filename(from, entry, NULL);
        g_autofree char *inner_name = g_build_filename(name, entry, NULL);
        if (*entry != '.') {
            staging_dir_copy(staging, inner_from, inner_name);
        }
    }
    if (!folder && !staging->error) {
        size_t length = 0;
        g_autofree char *bytes = file_read(from, STAGING_FILE_MAX_MIB, &length, &staging->error);
        write_bytes(staging, name, bytes, length,
                    g_file_test(from, G_FILE_TEST_IS_EXECUTABLE) ? 0755 : 0644);
        g_ptr_array_add(staging->read, g_strdup(from));
    }
}

static void list_folder(GPtrArray *names, const char *path, const char *prefix) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *entry; folder && (entry = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, entry, NULL);
        if (g_file_test(inner, G_FILE_TEST_IS_DIR)) {
            g_autofree char *inner_prefix = g_strconcat(prefix, entry, "/", NULL);
            list_folder(names, inner, inner_prefix);
        } else {
            g_ptr_array_add(names, g_strconcat(prefix, entry, NULL));
        }
    }
}

GPtrArray *staging_dir_list(const StagingDir *staging) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    list_folder(names, staging->root, "");
    text_array_sort(names);
    return names;
}

char *staging_dir_read(StagingDir *staging, const char *name, size_t *length) {
    g_autofree char *path = g_build_filename(staging->root, name, NULL);
    return staging->error ? NULL : file_read(path, STAGING_FILE_MAX_MIB, length, &staging->error);
}
