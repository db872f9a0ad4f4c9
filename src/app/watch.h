// Notices when any of a group of files is saved, in place or by renaming, and keeps the error from
// the last attempt to read them. Zero a Watch to start.
#ifndef FEELKIT_APP_WATCH_H
#define FEELKIT_APP_WATCH_H

#include "base/problem.h"

// How often the files are looked at. A change is reported on the second look.
#define WATCH_PERIOD 0.05

typedef struct Watch {
    guint64 names, loaded, seen; // digests: of the paths, and of the files as read and as last seen
    double next_look;
    GError *error; // pass its address to whatever reads the files again
} Watch;

// True once the files have changed and then stayed the same for a moment, so that a half-written
// one is not read. That clears the error. Different paths start the watch afresh.
bool watch_poll(Watch *watch, const GPtrArray *paths, double now);

// Call after reading the files again, if that may have changed which they are. It keeps the error.
void watch_follow(Watch *watch, const GPtrArray *paths);

void watch_clear(Watch *watch);

#endif
