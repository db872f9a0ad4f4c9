// The limit on how much of a level starts in one place. The time and memory of a physics step grow
// with the number of pairs that touch, and a heap of 4,096 bodies in one spot takes gigabytes.
#ifndef FEELKIT_LEVEL_OVERLAP_LIMIT_H
#define FEELKIT_LEVEL_OVERLAP_LIMIT_H

#include "level/level.h"

// As many as 200 bodies in one spot make.
enum { LEVEL_MAX_OVERLAPS = 19900 };

// For a reader, after level_finish(). Fails if too many pairs overlap: of rigid bodies, of one kind
// that acts on them, such as wind, of a body and such an entity, or of one kind that `is_costly`.
// The time for a heap of any other kind grows only in proportion to its size.
bool overlap_limit_check(const Level *level, GError **error);

#endif
