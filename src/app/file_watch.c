#include "app/file_watch.h"

#include <glib/gstdio.h>

// The part of a second at which a file last changed, where that is kept.
#if defined(_WIN32)
#define SUBSECOND_TIME(status) (status).st_mtime
#elif defined(__APPLE__)
#define SUBSECOND_TIME(status) (status).st_ctimespec.tv_nsec
#else
#define SUBSECOND_TIME(status) (status).st_ctim.tv_nsec
#endif

static guint64 hash_combine(guint64 digest, guint64 value) {
    return (digest ^ value) * 0x100000001b3;
}

static guint64 hash_files(const GPtrArray *paths) {
    guint64 digest = 1;
    for (guint i = 0; i < paths->len; i++) {
        GStatBuf status = {0}; // which stands for a missing file
        g_stat(paths->pdata[i], &status);
        digest =
            hash_combine(hash_combine(digest, (guint64)status.st_ino), (guint64)status.st_size);
        digest = hash_combine(hash_combine(digest, (guint64)status.st_ctime),
                              (guint64)SUBSECOND_TIME(status));
    }
    return digest;
}

static guint64 hash_paths(const GPtrArray *paths) {
    guint64 names = 1;
    for (guint i = 0; i < paths->len; i++) {
        names = hash_combine(names, g_str_hash(paths->pdata[i]));
    }
    return names;
}

void file_watch_set_paths(FileWatch *watch, const GPtrArray *paths) {
    guint64 names = hash_paths(paths);
    if (names != watch->names) {
        watch->names = names;
        watch->loaded = watch->seen = hash_files(paths);
    }
}

bool file_watch_poll(FileWatch *watch, const GPtrArray *paths, double now) {
    if (hash_paths(paths) != watch->names) {
        file_watch_clear(watch);
        file_watch_set_paths(watch, paths);
    }
    if (now < watch->next_poll) {
        return false;
    }
    // A little early, for a caller that wakes once a period.
    watch->next_poll = now + FILE_WATCH_PERIOD * 0.9;
    guint64 before = watch->seen;
    watch->seen = hash_files(paths);
    if (watch->seen != before || watch->seen == watch->loaded) {
        return false;
    }
    watch->loaded = watch->seen;
    file_watch_clear(watch);
    return true;
}

void file_watch_clear(FileWatch *watch) {
    g_clear_error(&watch->error);
}
