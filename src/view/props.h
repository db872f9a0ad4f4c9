// Draws what stands in a level besides its ground: things, movers and signposts.
#ifndef FEELKIT_VIEW_PROPS_H
#define FEELKIT_VIEW_PROPS_H

#include "sim/sim.h"
#include "view/stage.h"

typedef struct Props {
    const Sim *sim;       // or NULL, for the level as it starts
    double before, after; // the simulation's time, either side of the last tick
    double share;
    int spring;       // the last to be set off, as an index in Level.things; or -1
    double sprung_at; // by the stage's clock
    GArray *found;    // scratch, of guint
} Props;

static inline double props_time(const Props *props) {
    return props->before + (props->after - props->before) * props->share;
}

// Signposts and the paths of movers, which go behind the ground.
void props_draw_behind(const Stage *stage);
void props_draw(const Stage *stage, const Props *props);

// Where a mover's bottom left corner is in the world, and through `point` on the screen.
Vec props_place_mover(const Stage *stage, const Props *props, const Mover *mover, SDL_Point *point);

#endif
