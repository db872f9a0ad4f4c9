// A level playing in a real window, for the benchmarks that run the game's frames themselves.
#ifndef FEELKIT_BENCH_LIVE_SESSION_H
#define FEELKIT_BENCH_LIVE_SESSION_H

#include "game/session.h"

typedef void LiveSessionPlay(Session *session, void *context);

// Opens the level with its own feel, calls `play`, and closes it. `script_path` may be NULL.
void live_session_run(const char *level, const char *script_path, LiveSessionPlay *play,
                      void *context);

#endif
