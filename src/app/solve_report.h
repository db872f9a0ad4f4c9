// What feelkit solve prints and draws.
#ifndef FEELKIT_APP_SOLVE_REPORT_H
#define FEELKIT_APP_SOLVE_REPORT_H

#include "lab/solve.h"
#include "view/portrait.h"

// The route's time or why there is none, then the tightest moment and the survey, if asked for.
void solve_report_job(const SolveJob *job, const char *level, const char *feel);

// A row for each level and a column for each feel. The jobs are in that order.
void solve_report_table(const SolveJob *jobs, char **levels, char **feels);

// The route or else where the player got to, with the tightest moment and what was not reached.
void solve_report_draw(const SolveJob *job, Portrait *portrait);

#endif
