// The limit on how much of a level starts in one place. The time and memory of a physics step grow
// with the number of pairs that touch, and a heap of 4,096 bodies in one spot takes gigabytes.
#ifndef FEELKIT_LEVEL_OVERLAP_LIMIT_H
#define FEELKIT_LEVEL_OVERLAP_LIMIT_H

#include "level/level.h"

// As many as 200 bodies in one spot make.
enum { LEVEL_MAX_OVERLAPS = 19900 };

// For a reader, after level_finish(). Fails if too many pairs of rigid bodies overlap, or too many
// pairs of one kind that acts on them, such as wind, or of one kind of scenery.
bool overlap_limit_check(const Level *level, GError **error);

#endif
