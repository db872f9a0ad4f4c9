// Notices when any of a group of files is saved, in place or by renaming, and keeps the error from
// the last attempt to read them. A zeroed FileWatch is ready to use.
#ifndef FEELKIT_APP_FILE_WATCH_H
#define FEELKIT_APP_FILE_WATCH_H

#include "base/error.h"

// Seconds between polls. A change is reported the second time that it is seen.
#define FILE_WATCH_PERIOD 0.05

typedef struct FileWatch {
    guint64 paths_hash;
    guint64 loaded_hash, polled_hash; // of the files' status when last loaded and last polled
    guint64 partial_hash;             // of the files before `next_file`
    guint next_file;
    double next_poll;
    GError *error; // pass its address to the function that reloads the files
} FileWatch;

// True once the files have changed and then stayed the same for a moment, so that a half-written
// one is not read. That clears the error. A different list of paths resets the watch.
bool file_watch_poll(FileWatch *watch, const GPtrArray *paths, double now);
// Until then, a poll only notices a different list.
bool file_watch_is_due(const FileWatch *watch, double now);

// Call after a reload that may have changed the list of paths. It keeps the error.
void file_watch_set_paths(FileWatch *watch, const GPtrArray *paths);

void file_watch_clear(FileWatch *watch);

#endif
