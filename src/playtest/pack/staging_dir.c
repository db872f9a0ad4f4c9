#include "playtest/pack/staging_dir.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/file.h"

enum { FILE_MAX_MIB = 1024 };

StagingDir staging_dir_create(const char *archive) {
    static const char *const extensions[] = {".tar.gz", ".tgz", ".tar.xz", ".tar.zst", ".tar"};
    StagingDir staging = {.read = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *name = g_path_get_basename(archive);
    size_t i = 0;
    while (i < G_N_ELEMENTS(extensions) && !g_str_has_suffix(name, extensions[i])) {
        i++;
    }
    if (i == G_N_ELEMENTS(extensions) || *name == '.') {
        error_set(&staging.error, (FileLocation){archive, 0},
                  "name the archive NAME.tar.gz (or .tgz, .tar.xz, .tar.zst or .tar)");
        return staging;
    }
    name[strlen(name) - strlen(extensions[i])] = '\0';
    staging.temporary = g_dir_make_tmp("feelkit-pack-XXXXXX", &staging.error);
    staging.root = staging.temporary ? g_build_filename(staging.temporary, name, NULL) : NULL;
    return staging;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return g_remove(path);
}

void staging_dir_clear(StagingDir *staging) {
    if (staging->temporary) {
        nftw(staging->temporary, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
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
        g_autofree char *bytes = file_read(from, FILE_MAX_MIB, &length, &staging->error);
        write_bytes(staging, name, bytes, length,
                    g_file_test(from, G_FILE_TEST_IS_EXECUTABLE) ? 0755 : 0644);
        g_ptr_array_add(staging->read, g_strdup(from));
    }
}

char *staging_dir_run(const char *const *arguments, GError **error) {
    char *out = NULL;
    g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &out, NULL, NULL, error);
    return out;
}

void staging_dir_write_archive(StagingDir *staging, const char *archive) {
    if (staging->error) {
        return;
    }
    g_autofree char *top = g_path_get_basename(staging->root);
    g_autofree char *name = g_path_get_basename(archive);
    g_autofree char *temporary_archive = g_build_filename(staging->temporary, name, NULL);
    const char *arguments[] = {
        "tar",       "--create",    "--auto-compress", "--force-local",   "--owner=0",
        "--group=0", "--sort=name", "--file",          temporary_archive, "--",
        top,         NULL};
    int status = 0;
    if (!g_spawn_sync(staging->temporary, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                      NULL, NULL, &status, &staging->error) ||
        !g_spawn_check_wait_status(status, &staging->error)) {
        g_prefix_error(&staging->error, "%s: tar could not make it: ", archive);
        return;
    }
    g_autoptr(GMappedFile) file = g_mapped_file_new(temporary_archive, false, &staging->error);
    if (file) {
        file_write(archive, g_mapped_file_get_contents(file),
                   (gssize)g_mapped_file_get_length(file), &staging->error);
    }
}
