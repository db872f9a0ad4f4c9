// Dust, sparks and the hero's trail. Where each is follows from its age, so no frame rate can
// change its path, and nothing needs stepping.
#ifndef FEELKIT_VIEW_PARTICLES_H
#define FEELKIT_VIEW_PARTICLES_H

#include "view/stage.h"

enum { PARTICLES_MOST = 512, PARTICLES_MOST_TRAIL = 1024 };

typedef enum ParticleKind {
    PARTICLE_PUFF,
    PARTICLE_SPARK,
    PARTICLE_RING,
    PARTICLE_CHIP,
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    Vec origin, velocity;
    double born, life; // by the stage's clock
    SDL_Color tint;
} Particle;

typedef struct TrailPoint {
    Vec at;
    double time; // by the simulation's clock
} TrailPoint;

// Both are rings, in which the newest replaces the oldest. Zero is empty.
typedef struct Particles {
    Particle pool[PARTICLES_MOST];
    TrailPoint trail[PARTICLES_MOST_TRAIL];
    guint added, trail_added;
} Particles;

void particles_add(Particles *particles, Particle particle);
void particles_draw(const Particles *particles, const Stage *stage);

void particles_extend_trail(Particles *particles, TrailPoint point);
// Draws the `seconds` of trail that lead up to `head`.
void particles_draw_trail(const Particles *particles, const Stage *stage, TrailPoint head,
                          double seconds);

#endif
