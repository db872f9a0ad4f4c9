// A route: a GByteArray of what is held on each tick from the level's start.
#ifndef FEELKIT_ANALYSIS_SOLVE_ROUTE_H
#define FEELKIT_ANALYSIS_SOLVE_ROUTE_H

#include "formats/script.h"

typedef enum RouteKey {
    ROUTE_LEFT = 1 << 0,
    ROUTE_RIGHT = 1 << 1,
    ROUTE_UP = 1 << 2,
    ROUTE_DOWN = 1 << 3,
    ROUTE_JUMP = 1 << 4,
    ROUTE_DASH = 1 << 5,
    ROUTE_RUN = 1 << 6,
    ROUTE_GRAB = 1 << 7,
} RouteKey;

static inline ControlIntent route_intent(unsigned keys) {
    return (ControlIntent){.x = !!(keys & ROUTE_RIGHT) - !!(keys & ROUTE_LEFT),
                           .up = keys & ROUTE_UP,
                           .down = keys & ROUTE_DOWN,
                           .jump = keys & ROUTE_JUMP,
                           .dash = keys & ROUTE_DASH,
                           .run = keys & ROUTE_RUN,
                           .grab = keys & ROUTE_GRAB};
}

// The keys of a script, up to its first line that is not keys, such as a stick or an "@" line.
GByteArray *route_from_script(const Script *script);

// The first tick after `tick` on which other keys are held, or the route's length.
guint route_next_change(const GByteArray *route, guint tick);

// Restarts the Sim and plays the route. Gives an array of SimState: the start, then one a tick.
// If `snapshots` is not NULL, it gets a new array with a SimSnapshot for each of those states.
GArray *route_play(Sim *sim, const GByteArray *route, GPtrArray **snapshots);

// The route as a recording, if on a fresh Sim it ends at the goal with no death; or else NULL.
char *route_record(const Level *level, const Feel *feel, const GByteArray *route);

typedef enum RouteSupport {
    SUPPORT_NONE,
    SUPPORT_GROUND,
    SUPPORT_LADDER,
    SUPPORT_BOUNCE
} RouteSupport;

// What the player has to push off from. A bounce is a wall jump or a spring. A rope, a ledge
// and water count as a ladder.
RouteSupport route_support(const SimState *state);

#endif
