// What the benchmarks share: a clock, medians, timed child processes and the rows of a table.
#ifndef FEELKIT_BENCH_TIMING_H
#define FEELKIT_BENCH_TIMING_H

#include <SDL.h>

#include "base/asset_path.h"

enum { TIMING_RUNS = 5 };

double timing_now(void); // seconds

// Sorts the values.
double timing_median(double *values, int count);

// The folders of the program that FEELKIT names.
AssetFolders timing_folders(void);

// The names of the shipped levels, or of those that LEVELS lists.
GPtrArray *timing_shipped_levels(void);

// The path of a shipped level's route, which is valid until the program ends.
const char *timing_route(const char *name);

// Writes a scratch file and returns its path, which is valid until the program ends.
const char *timing_write(const char *name, const char *text);

// A file of a text level with hills, blocks, platforms and coins all over, and movers spread along
// the ground.
const char *timing_level(int width, int height, int movers);

// A file of the default feel, but that many times as slow to speed up, stop and jump.
const char *timing_slow_feel(int times);

// Queues a press or a release for the next frame.
void timing_key(SDL_Scancode key, bool down, Uint16 modifiers);

typedef struct TimingRun {
    bool ran;       // false if the program is absent or failed
    double seconds; // from start to exit
    double peak_mb; // resident memory
    double printed; // the first number on its standard output, or 0
} TimingRun;

// The medians of TIMING_RUNS runs. Both lists end in NULL; `settings` holds "NAME=value" or is
// NULL.
TimingRun timing_run(const char *const *arguments, const char *const *settings);

void timing_heading(const char *title);
void timing_row(const char *label, double value, const char *unit);
// A row with its ratio to `peer`, and whether that is within `goal`. A `peer` of 0 means that there
// is nothing to compare with.
void timing_goal(const char *label, double value, const char *unit, double peer, double goal);

#endif
