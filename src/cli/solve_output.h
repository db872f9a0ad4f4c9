// What feelkit solve prints and draws.
#ifndef FEELKIT_CLI_SOLVE_OUTPUT_H
#define FEELKIT_CLI_SOLVE_OUTPUT_H

#include "analysis/solve/solve.h"
#include "render/level_image.h"

// Prints the route's time or why there is no route, then the results of --human and --coins.
void solve_output_print_job(const SolveJob *job, const char *level, const char *feel);

// A row for each level and a column for each feel. The jobs are in that order.
void solve_output_print_table(const SolveJob *jobs, char **levels, char **feels);

// Draws the route, or the visited area if there is none. Marks the tightest moment and any coins
// and checkpoints that were not reached.
void solve_output_draw(const SolveJob *job, LevelImage *image);

#endif
