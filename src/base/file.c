#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef G_OS_UNIX
#include <sys/file.h>
#else
#include <share.h>
#endif

#include "base/text.h"

char *file_read(const char *path, int limit_mib, size_t *length, GError **error) {
    FileLocation location = {path, 0};
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        error_set(error, location, "cannot be read: %s", g_strerror(errno));
        return NULL;
    }
    // A pipe has no size to ask for, so the limit is checked while reading.
    size_t limit = (size_t)limit_mib << 20;
    GString *bytes = g_string_new(NULL);
    char block[16384];
    while (bytes->len <= limit && !feof(file) && !ferror(file)) {
        g_string_append_len(bytes, block, (gssize)fread(block, 1, sizeof block, file));
    }
    bool failed = ferror(file) || bytes->len > limit;
    if (ferror(file)) {
        error_set(error, location, "cannot be read: %s", g_strerror(errno));
    } else if (failed) {
        error_set(error, location, "is too large; the limit is %d MiB", limit_mib);
    }
    fclose(file);
    *length = bytes->len;
    return g_string_free(bytes, failed);
}

// Text copied from a web page holds no-break spaces, which look just like spaces.
static void replace_no_break_spaces(char *text) {
    const char *from = text;
    for (const char *space; (space = strstr(from, "\xC2\xA0")); from = space + 2) {
        memmove(text, from, (size_t)(space - from));
        text += space - from;
        *text++ = ' ';
    }
    memmove(text, from, strlen(from) + 1);
}

bool file_check_utf8(const char *path, const char *text, size_t length, GError **error) {
    const char *bad = NULL;
    if (g_utf8_validate_len(text, length, &bad)) {
        return true;
    }
    TextLines lines = text_lines(text);
    while (text_next_line(&lines) && lines.start + lines.length < bad) {
    }
    return error_fail(error, ((FileLocation){path, MAX(lines.number, 1)}),
                      "this is not UTF-8 text; save the file with the encoding UTF-8");
}

char *file_read_text_with_bom(const char *path, int limit_mib, GError **error) {
    size_t length = 0;
    char *text = file_read(path, limit_mib, &length, error);
    if (!text || !file_check_utf8(path, text, length, error)) {
        g_free(text);
        return NULL;
    }
    replace_no_break_spaces(text);
    return text;
}

const char *file_skip_bom(const char *text) {
    return g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

char *file_read_text(const char *path, int limit_mib, GError **error) {
    char *text = file_read_text_with_bom(path, limit_mib, error);
    const char *body = text ? file_skip_bom(text) : NULL;
    return body != text ? memmove(text, body, strlen(body) + 1) : text;
}

char *file_resolve(const char *path) {
#ifdef G_OS_UNIX
    char *real = realpath(path, NULL);
    if (real) {
        return real;
    }
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *real_folder = realpath(folder, NULL);
    if (real_folder) {
        return g_build_filename(real_folder, name, NULL);
    }
#endif
    return g_canonicalize_filename(path, NULL);
}

bool file_write(const char *path, const void *bytes, gssize length, GError **error) {
    g_autofree char *target = file_resolve(path);
    GStatBuf status;
    bool exists = g_stat(target, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return error_fail(error, ((FileLocation){path, 0}),
                          "cannot be written: it is not a regular file");
    }
    // rename() ignores the old file's permissions, so check them here.
    if (exists && g_access(target, W_OK) != 0) {
        return error_fail(error, ((FileLocation){path, 0}), "cannot be written: %s",
                          g_strerror(errno));
    }
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(target, bytes, length, G_FILE_SET_CONTENTS_CONSISTENT,
                                  exists ? (int)(status.st_mode & 0777) : 0666, &cause)) {
        // GLib's message starts with the name of its temporary file, and ends with the reason.
        const char *reason = g_strrstr(cause->message, ": ");
        return error_fail(error, ((FileLocation){path, 0}), "cannot be written: %s",
                          reason ? reason + 2 : cause->message);
    }
    // Restore any permission bits that the umask removed.
    if (exists) {
        g_chmod(target, (int)(status.st_mode & 0777));
    }
    return true;
}

bool file_write_creating_folder(const char *path, const char *text, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return error_fail(error, ((FileLocation){path, 0}), "cannot be written: %s",
                          g_strerror(errno));
    }
    return file_write(path, text, -1, error);
}

bool file_is_same(const char *a, const char *b) {
    GStatBuf stat_a, stat_b;
    // Windows has no inode numbers, so there the paths are compared, in any letter case.
    if (g_stat(a, &stat_a) == 0 && g_stat(b, &stat_b) == 0 && stat_a.st_ino != 0) {
        return stat_a.st_dev == stat_b.st_dev && stat_a.st_ino == stat_b.st_ino;
    }
    g_autofree char *real_a = file_resolve(a), *real_b = file_resolve(b);
    if (G_DIR_SEPARATOR == '\\') {
        g_autofree char *folded_a = g_utf8_casefold(real_a, -1);
        g_autofree char *folded_b = g_utf8_casefold(real_b, -1);
        return strcmp(folded_a, folded_b) == 0;
    }
    return strcmp(real_a, real_b) == 0;
}

int file_find_same(const GPtrArray *paths, const char *path) {
    for (guint i = 0; path && i < paths->len; i++) {
        if (file_is_same(paths->pdata[i], path)) {
            return (int)i;
        }
    }
    return -1;
}

bool file_check_not_input(const char *output, const GPtrArray *inputs, GError **error) {
    return file_find_same(inputs, output) < 0 ||
           error_fail(error, ((FileLocation){output, 0}),
                      "this command reads that file; choose another name for the output");
}

char *file_relative_to(const char *file, const char *written) {
    g_autofree char *path = g_strdelimit(g_strdup(written), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(file);
    bool use_as_is = g_path_is_absolute(path) || g_str_equal(folder, ".");
    return use_as_is ? g_steal_pointer(&path) : g_build_filename(folder, path, NULL);
}

static char *find_in_any_case(const char *path, int depth) {
    enum { MAX_DEPTH = 32 };
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return g_strdup(path);
    }
    g_autofree char *written = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *folder = depth < MAX_DEPTH ? find_in_any_case(written, depth + 1) : NULL;
    g_autoptr(GDir) listing = folder ? g_dir_open(folder, 0, NULL) : NULL;
    g_autofree char *best = NULL;
    for (const char *found; listing && (found = g_dir_read_name(listing));) {
        if (g_ascii_strcasecmp(found, name) == 0 && (!best || strcmp(found, best) < 0)) {
            g_free(best);
            best = g_strdup(found);
        }
    }
    return best ? g_build_filename(folder, best, NULL) : NULL;
}

char *file_find_in_any_case(const char *path) {
    char *found = find_in_any_case(path, 0);
    return found ? found : g_strdup(path);
}

#ifdef G_OS_UNIX
static int take_lock(const char *folder) {
    int lock = g_open(folder, O_RDONLY, 0);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    return lock;
}
#else
// Windows cannot lock a folder, so the lock is a file that only one program can have open. A folder
// that cannot be written to gives the same error as a taken lock, so the wait is limited.
static int take_lock(const char *folder) {
    enum { TRIES = 500, WAIT_US = 10000 };
    g_autofree char *path = g_build_filename(folder, ".lock", NULL);
    g_autofree wchar_t *name = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    for (int i = 0; name && i < TRIES; i++) {
        int lock = _wsopen(name, O_CREAT | O_RDWR | O_TEMPORARY, SH_DENYRW, S_IREAD | S_IWRITE);
        if (lock >= 0 || errno != EACCES) {
            return lock;
        }
        g_usleep(WAIT_US);
    }
    return -1;
}
#endif

int file_lock_folder(const char *folder) {
    return g_mkdir_with_parents(folder, 0777) == 0 ? take_lock(folder) : -1;
}

void file_unlock_folder(int lock) {
    if (lock >= 0) {
        g_close(lock, NULL);
    }
}
