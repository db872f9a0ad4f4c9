// Rescales a feel to another's speed and reach, so that a study compares only their character.
#ifndef FEELKIT_ANALYSIS_FEEL_RESCALE_H
#define FEELKIT_ANALYSIS_FEEL_RESCALE_H

#include "analysis/measure.h"

// How far a matched metric may be from its target, as a fraction of the target.
#define STUDY_MATCH_TOLERANCE 0.03

// Top speed, jump height and running jump distance.
enum { STUDY_MATCH_METRICS = 3 };
extern const Metric study_match_metrics[STUDY_MATCH_METRICS];

// Rescales `feel` until those metrics, as measured, are within the tolerance of `target`'s. Its
// times to speed up, stop and turn are kept. On failure the feel is unchanged, and `reason` is set
// to a phrase with the nearest result, for the caller to free.
bool feel_rescale(Measurer *measurer, Feel *feel, const Metrics *target, char **reason);

#endif
