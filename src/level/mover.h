// Where a mover is. That depends on the time alone, so movers have no state to save or step.
#ifndef FEELKIT_LEVEL_MOVER_H
#define FEELKIT_LEVEL_MOVER_H

#include "level/entity.h"

enum { MOVER_MAX_COUNT = 4096, MOVER_MAX_WAYPOINTS = 256, MOVER_MAX_SPEED = 50 };

typedef enum MoverKind { MOVER_ONE_WAY, MOVER_SOLID, MOVER_SAW } MoverKind;

typedef enum MoverLook { MOVER_BLOCK, MOVER_CRUSHER, MOVER_HATCH } MoverLook;

// The settings of a platform or saw that travels a path at a steady speed.
typedef struct Mover {
    int kind; // a MoverKind
    int look; // a MoverLook
    Vec size;
    GArray *path; // of Vec: the waypoints of its bottom left corner; at least one
    double speed;
    double wait;   // seconds spent at each waypoint
    double phase;  // the fraction of a round trip that is done when the level starts
    bool loop;     // after the last waypoint it heads for the first, instead of turning back
    double period; // set by mover_finish()
} Mover;

// NULL for an entity of another kind.
static inline Mover *mover_of(const Entity *entity) {
    return entity->type == ENTITY_MOVER ? entity->settings : NULL;
}

// Sets `period`, and returns all that the mover ever covers.
Box mover_finish(Mover *mover);

Box mover_box(const Mover *mover, double seconds);

#endif
