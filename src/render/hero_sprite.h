// Animates and draws the hero and ghosts: the frame, its position, and its stretch and lean.
#ifndef FEELKIT_RENDER_HERO_SPRITE_H
#define FEELKIT_RENDER_HERO_SPRITE_H

#include "render/entity_sprites.h"
#include "render/view.h"

// The animation state after one tick.
typedef struct HeroSpriteState {
    SimState state;
    double slope_offset; // how far under the collider the ground is, on a slope
    double stride;       // seconds of the running or climbing animation
    double lean;         // -1 to 1
} HeroSpriteState;

typedef struct HeroSprite {
    HeroSpriteState before, after;
    // By the simulation's clock:
    double phase_time; // when it last died, respawned or finished
    double flip_time;  // when it last jumped in the air
    bool respawned;
    Vec ride_offset;   // from what it rides, with solver noise filtered out
    double throw_time; // when it last threw something
} HeroSprite;

void hero_sprite_snap(HeroSprite *hero, const Sim *sim);
void hero_sprite_tick(HeroSprite *hero, const Sim *sim);

// The feet, `fraction` of the way through the last tick.
Vec hero_sprite_position(const HeroSprite *hero, double fraction);

// A positive `stretch` draws the hero taller and a negative one wider.
void hero_sprite_draw(const HeroSprite *hero, const DrawContext *context,
                      const EntitySprites *entities, double stretch);

void hero_sprite_draw_ghost(const DrawContext *context, const ViewGhost *ghost);

#endif
