// Notices when any of a group of files is saved, in place or by renaming, and keeps the error from
// the last attempt to read them. Zero a FileWatch to start.
#ifndef FEELKIT_APP_FILE_WATCH_H
#define FEELKIT_APP_FILE_WATCH_H

#include "base/error.h"

// How often the files are looked at. A change is reported on the second look.
#define FILE_WATCH_PERIOD 0.05

typedef struct FileWatch {
    guint64 names, loaded, seen; // digests: of the paths, and of the files as read and as last seen
    double next_poll;
    GError *error; // pass its address to whatever reads the files again
} FileWatch;

// True once the files have changed and then stayed the same for a moment, so that a half-written
// one is not read. That clears the error. Different paths start the watch afresh.
bool file_watch_poll(FileWatch *watch, const GPtrArray *paths, double now);

// Call after reading the files again, if that may have changed which they are. It keeps the error.
void file_watch_set_paths(FileWatch *watch, const GPtrArray *paths);

void file_watch_clear(FileWatch *watch);

#endif
