// The inside of a Sim, for the files of sim/ alone.
#ifndef FEELKIT_SIM_SIM_INTERNAL_H
#define FEELKIT_SIM_SIM_INTERNAL_H

#include "sim/activation.h"
#include "sim/bodies.h"
#include "sim/effect.h"
#include "sim/entity_states.h"
#include "sim/hero.h"
#include "sim/movers.h"
#include "sim/nearby.h"
#include "sim/no_damage.h"
#include "sim/terrain.h"
#include "sim/triggers.h"

struct Sim {
    const Level *level;
    Feel played_feel;
    Feel feel; // the effective one; see hero_feel.h
    SimState state;
    bool *taken; // for each entity
    EntityStates entities;
    NoDamage no_damage;
    SimSnapshot *snapshot;     // of things as they are, or NULL
    bool needs_impacts;        // the feel has a move that reacts to collisions
    double walkable;           // the least normal.y that can be stood on
    double dt;                 // the length of a tick
    ControlIntent held_before; // the input of the tick before this one
    double elapsed;            // how much of this tick has been stepped

    // world_create() makes all of these afresh.
    Physics *physics;
    Terrain terrain;
    Movers movers;
    Bodies bodies;
    Activation activation;
    Nearby nearby;
    Hero hero;
    Triggers triggers;
    EffectList effects; // raised on this tick
};

#endif
