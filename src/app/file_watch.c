#include "app/file_watch.h"

#include "app/platform.h"

static guint64 hash_combine(guint64 hash, guint64 value) {
    return (hash ^ value) * 0x100000001b3;
}

static guint64 hash_files(const GPtrArray *paths) {
    guint64 hash = 1;
    for (guint i = 0; i < paths->len; i++) {
        hash = hash_combine(hash, platform_file_stamp(paths->pdata[i]));
    }
    return hash;
}

static guint64 hash_paths(const GPtrArray *paths) {
    guint64 hash = 1;
    for (guint i = 0; i < paths->len; i++) {
        hash = hash_combine(hash, g_str_hash(paths->pdata[i]));
    }
    return hash;
}

void file_watch_set_paths(FileWatch *watch, const GPtrArray *paths) {
    guint64 hash = hash_paths(paths);
    if (hash != watch->paths_hash) {
        watch->paths_hash = hash;
        watch->loaded_hash = watch->polled_hash = hash_files(paths);
    }
}

bool file_watch_poll(FileWatch *watch, const GPtrArray *paths, double now) {
    if (hash_paths(paths) != watch->paths_hash) {
        file_watch_clear(watch);
        file_watch_set_paths(watch, paths);
    }
    if (now < watch->next_poll) {
        return false;
    }
    // Slightly early, so that a caller that wakes once per period never misses a poll.
    watch->next_poll = now + FILE_WATCH_PERIOD * 0.9;
    guint64 before = watch->polled_hash;
    watch->polled_hash = hash_files(paths);
    if (watch->polled_hash != before || watch->polled_hash == watch->loaded_hash) {
        return false;
    }
    watch->loaded_hash = watch->polled_hash;
    file_watch_clear(watch);
    return true;
}

void file_watch_clear(FileWatch *watch) {
    g_clear_error(&watch->error);
}
