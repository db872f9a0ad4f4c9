#include "app/file_watch.h"

#include "app/platform.h"

// A long list, such as the sounds, is spread over a few polls, so that no frame waits for all of
// it.
enum { MIN_FILES_A_POLL = 32, MAX_POLLS_A_PASS = 5 };

static guint64 hash_combine(guint64 hash, guint64 value) {
    return (hash ^ value) * 0x100000001b3;
}

static guint64 hash_files(const GPtrArray *paths, guint first, guint end, guint64 hash) {
    for (guint i = first; i < end; i++) {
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
        watch->loaded_hash = watch->polled_hash = hash_files(paths, 0, paths->len, 1);
        watch->next_file = 0;
    }
}

bool file_watch_is_due(const FileWatch *watch, double now) {
    return now >= watch->next_poll;
}

bool file_watch_poll(FileWatch *watch, const GPtrArray *paths, double now) {
    if (hash_paths(paths) != watch->paths_hash) {
        file_watch_clear(watch);
        file_watch_set_paths(watch, paths);
    }
    if (!file_watch_is_due(watch, now)) {
        return false;
    }
    // Slightly early, so that a caller that wakes once per period never misses a poll.
    watch->next_poll = now + FILE_WATCH_PERIOD * 0.9;
    guint count = MAX(MIN_FILES_A_POLL, paths->len / MAX_POLLS_A_PASS + 1);
    guint first = watch->next_file, end = MIN(first + count, paths->len);
    watch->partial_hash = hash_files(paths, first, end, first > 0 ? watch->partial_hash : 1);
    watch->next_file = end < paths->len ? end : 0;
    if (end < paths->len) {
        return false;
    }
    guint64 before = watch->polled_hash;
    watch->polled_hash = watch->partial_hash;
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
