// What feelkit solve prints and draws.
#ifndef FEELKIT_CLI_SOLVE_OUTPUT_H
#define FEELKIT_CLI_SOLVE_OUTPUT_H

#include "analysis/solve/solve.h"
#include "render/level_image.h"

// The route's time or why there is none, then the tightest moment and the survey, if asked for.
void solve_output_print_job(const SolveJob *job, const char *level, const char *feel);

// A row for each level and a column for each feel. The jobs are in that order.
void solve_output_print_table(const SolveJob *jobs, char **levels, char **feels);

// The route or else where the player got to, with the tightest moment and what was not reached.
void solve_output_draw(const SolveJob *job, LevelImage *image);

#endif
