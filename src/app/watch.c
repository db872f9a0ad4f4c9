#include "app/watch.h"

#include <glib/gstdio.h>

// The part of a second at which a file last changed, where that is kept.
#if defined(_WIN32)
#define FINE_TIME(status) (status).st_mtime
#elif defined(__APPLE__)
#define FINE_TIME(status) (status).st_ctimespec.tv_nsec
#else
#define FINE_TIME(status) (status).st_ctim.tv_nsec
#endif

static guint64 mix(guint64 digest, guint64 value) {
    return (digest ^ value) * 0x100000001b3;
}

static guint64 digest_files(const GPtrArray *paths) {
    guint64 digest = 1;
    for (guint i = 0; i < paths->len; i++) {
        GStatBuf status = {0}; // which stands for a missing file
        g_stat(paths->pdata[i], &status);
        digest = mix(mix(digest, (guint64)status.st_ino), (guint64)status.st_size);
        digest = mix(mix(digest, (guint64)status.st_ctime), (guint64)FINE_TIME(status));
    }
    return digest;
}

static guint64 digest_names(const GPtrArray *paths) {
    guint64 names = 1;
    for (guint i = 0; i < paths->len; i++) {
        names = mix(names, g_str_hash(paths->pdata[i]));
    }
    return names;
}

void watch_follow(Watch *watch, const GPtrArray *paths) {
    guint64 names = digest_names(paths);
    if (names != watch->names) {
        watch->names = names;
        watch->loaded = watch->seen = digest_files(paths);
    }
}

bool watch_poll(Watch *watch, const GPtrArray *paths, double now) {
    if (digest_names(paths) != watch->names) {
        watch_clear(watch);
        watch_follow(watch, paths);
    }
    if (now < watch->next_look) {
        return false;
    }
    // A little early, for a caller that wakes once a period.
    watch->next_look = now + WATCH_PERIOD * 0.9;
    guint64 before = watch->seen;
    watch->seen = digest_files(paths);
    if (watch->seen != before || watch->seen == watch->loaded) {
        return false;
    }
    watch->loaded = watch->seen;
    watch_clear(watch);
    return true;
}

void watch_clear(Watch *watch) {
    g_clear_error(&watch->error);
}
