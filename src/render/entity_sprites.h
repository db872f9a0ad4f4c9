// Draws the entities, from the pictures that their kinds describe. See sim/appearance.h.
#ifndef FEELKIT_RENDER_ENTITY_SPRITES_H
#define FEELKIT_RENDER_ENTITY_SPRITES_H

#include "render/draw.h"
#include "sim/appearance.h"

enum { ENTITY_SPRITES_RECENT_EFFECTS = 32 };

typedef struct EntitySprites {
    const Sim *sim;       // or NULL, for the level as it starts
    double before, after; // the simulation's time, either side of the last tick
    double fraction;
    bool see_through_covers;
    // A ring buffer of the entities that were last set off, and when by the DrawContext's clock.
    struct {
        guint entity;
        double time;
    } recent[ENTITY_SPRITES_RECENT_EFFECTS];
    guint recent_added;
    GArray *found;    // scratch, of guint
    GArray *pictures; // of Picture: this frame's
} EntitySprites;

static inline double entity_sprites_time(const EntitySprites *entities) {
    return entities->before + (entities->after - entities->before) * entities->fraction;
}

// Starts the entity's Appearance.effect_age again. An index of -1 does nothing.
void entity_sprites_note_effect(EntitySprites *entities, int entity, double clock);

// Lists the pictures of all that is in view. Call it once a frame, before drawing them.
void entity_sprites_collect(const DrawContext *context, const EntitySprites *entities);
void entity_sprites_draw(const DrawContext *context, const EntitySprites *entities,
                         PictureLayer first, PictureLayer last);

// Where a point of a moving picture is on the screen.
SDL_Point entity_sprites_to_screen(const DrawContext *context, Vec point, Vec motion);

#endif
