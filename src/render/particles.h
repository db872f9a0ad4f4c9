// Dust, sparks and the hero's trail. A particle's position is computed from its age, so there is no
// update step and the frame rate does not matter.
#ifndef FEELKIT_RENDER_PARTICLES_H
#define FEELKIT_RENDER_PARTICLES_H

#include "render/draw.h"
#include "sim/effect.h"

enum { MAX_PARTICLES = 512, MAX_TRAIL_POINTS = 1024 };

typedef struct Particle {
    const ParticleKind *kind;
    Vec origin, velocity;
    double spawn_time, lifetime; // by the DrawContext's clock
    SDL_Color tint;
} Particle;

typedef struct TrailPoint {
    Vec position;
    double time; // by the simulation's clock
} TrailPoint;

// Two ring buffers. A zeroed struct is empty.
typedef struct Particles {
    Particle pool[MAX_PARTICLES];
    TrailPoint trail[MAX_TRAIL_POINTS];
    guint added, trail_added;
} Particles;

void particles_add(Particles *particles, Particle particle);
void particles_draw(const Particles *particles, const DrawContext *context);

void particles_extend_trail(Particles *particles, TrailPoint point);
// Draws the `seconds` of trail that lead up to `head`.
void particles_draw_trail(const Particles *particles, const DrawContext *context, TrailPoint head,
                          double seconds);

#endif
