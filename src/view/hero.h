// The hero's picture: which frame shows, where it sits and how it is bent. Also that of ghosts.
#ifndef FEELKIT_VIEW_HERO_H
#define FEELKIT_VIEW_HERO_H

#include "view/props.h"
#include "view/view.h"

// What the picture is made from, after one tick.
typedef struct HeroMoment {
    SimState state;
    double sink;   // how far under the collider the ground is, on a slope
    double stride; // seconds of the running or climbing animation
    double lean;   // -1 to 1
} HeroMoment;

typedef struct Hero {
    HeroMoment before, after;
    // By the simulation's clock:
    double phase_at; // when it last died, respawned or finished
    double flip_at;  // when it last jumped in the air
    bool respawned;
    double perch; // how far along a mover it stands, without the physics' tremor
} Hero;

void hero_snap(Hero *hero, const Sim *sim);
void hero_tick(Hero *hero, const Sim *sim);

// The feet, `share` of the way through the last tick.
Vec hero_position(const Hero *hero, double share);

// `stretch` is the share by which it is drawn taller, or below zero wider.
void hero_draw(const Hero *hero, const Stage *stage, const Props *props, double stretch);

// `bleached` is the hero's sheet in grey.
void hero_draw_ghost(const Stage *stage, Sheet *bleached, const ViewGhost *ghost);

#endif
