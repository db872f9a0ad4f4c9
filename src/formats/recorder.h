// Records play as a script that replays to the same states, bit for bit.
#ifndef FEELKIT_FORMATS_RECORDER_H
#define FEELKIT_FORMATS_RECORDER_H

#include "sim/sim.h"

typedef struct Recorder Recorder;

// Starts from a Sim that is fresh or has just restarted.
Recorder *recorder_create(const Sim *sim);
void recorder_destroy(Recorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_destroy)

// Call before each sim_tick(); a change of feel or a retry is noticed here. False once the script
// is full.
bool recorder_tick(Recorder *recorder, const Sim *sim, ControlIntent intent);

// Call with each sim_restart().
void recorder_restart(Recorder *recorder, const Sim *sim);

// The recording so far, header and all. The caller frees it.
char *recorder_text(const Recorder *recorder);

#endif
