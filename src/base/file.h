// Reads and writes whole files, with errors that name the file.
#ifndef FEELKIT_BASE_FILE_H
#define FEELKIT_BASE_FILE_H

#include "base/error.h"

// The file's bytes with a NUL after them, or NULL. More than `limit_mib` MiB is refused.
char *file_read(const char *path, int limit_mib, size_t *length, GError **error);

// The same for UTF-8 text: without its BOM, with plain spaces for no-break ones, and with its line
// ends as they were saved.
char *file_read_text(const char *path, int limit_mib, GError **error);

// The same, but keeps any BOM so that a save can preserve it. file_skip_bom() skips past it.
char *file_read_text_with_bom(const char *path, int limit_mib, GError **error);
const char *file_skip_bom(const char *text);

// Fails with the first line that is not UTF-8. `text` is the file's bytes, with a NUL after them.
bool file_check_utf8(const char *path, const char *text, size_t length, GError **error);

// Replaces the file atomically, keeping its permissions and any link that leads to it.
// One that is write-protected is refused. A length of -1 means up to the NUL.
bool file_write(const char *path, const void *bytes, gssize length, GError **error);

// The same for a text whose folder may have to be made first.
bool file_write_creating_folder(const char *path, const char *text, GError **error);

// The absolute path with symbolic links resolved. The file need not exist.
char *file_resolve(const char *path);

// Whether both paths lead to one file, which need not exist yet.
bool file_is_same(const char *a, const char *b);
// The index of the first of `paths` that leads to the same file as `path`, which may be NULL; or
// -1.
int file_find_same(const GPtrArray *paths, const char *path);

// Refuses an output path, which may be NULL, that names one of the files that a command reads.
bool file_check_not_input(const char *output, const GPtrArray *inputs, GError **error);

// Resolves a path that is relative to `file`. It may use backslashes.
char *file_relative_to(const char *file, const char *written);

// The file or folder whose path differs only in letter case, as Windows and macOS would find it.
// If there is none, a copy of `path`.
char *file_find_in_any_case(const char *path);

// Creates the folder and waits for an exclusive advisory lock on it.
int file_lock_folder(const char *folder);
void file_unlock_folder(int lock);

#endif
