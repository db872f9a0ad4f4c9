// Draws what stands in a level besides its ground: things, movers and signposts.
#ifndef FEELKIT_RENDER_ENTITY_SPRITES_H
#define FEELKIT_RENDER_ENTITY_SPRITES_H

#include "level/mover.h"
#include "render/draw.h"
#include "sim/sim.h"

typedef struct EntitySprites {
    const Sim *sim;       // or NULL, for the level as it starts
    double before, after; // the simulation's time, either side of the last tick
    double fraction;
    int spring;         // the last to be set off, as an index in Level.entities; or -1
    double spring_time; // by the DrawContext's clock
    GArray *found;      // scratch, of guint
} EntitySprites;

static inline double entity_sprites_time(const EntitySprites *entities) {
    return entities->before + (entities->after - entities->before) * entities->fraction;
}

// Signposts and the paths of movers, which go behind the ground.
void entity_sprites_draw_behind(const DrawContext *context);
void entity_sprites_draw(const DrawContext *context, const EntitySprites *entities);

// Where a mover's bottom left corner is in the world, and through `point` on the screen.
Vec entity_sprites_mover_position(const DrawContext *context, const EntitySprites *entities,
                                  const Mover *mover, SDL_Point *point);

#endif
