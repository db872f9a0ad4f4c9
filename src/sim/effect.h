// An effect is a sound and some particles at a place. A kind of entity defines its own as constants
// and raises them; the view and the audio play them. They change nothing in the simulation.
#ifndef FEELKIT_SIM_EFFECT_H
#define FEELKIT_SIM_EFFECT_H

#include "sim/sim.h"

enum { EFFECT_MAX_EMITTERS = 3, EFFECT_MAX_PER_TICK = 16, EFFECT_MAX_LIMITED = 48 };

// Tints are 0xRRGGBB. White leaves a sprite's own colours.
enum { TINT_DUST = 0, TINT_WHITE = 0xffffff, TINT_GOLD = 0xffd65c };

typedef struct ParticleKind {
    const char *sprite; // plays once over the particle's life; NULL for a plain square
    double drag;        // per second, above 0
    double gravity;
    bool keeps_frame; // it shows one frame, picked at random, for all of its life
    double shake;     // of the screen, if an effect's first emitter has these; a death gives 1
} ParticleKind;

extern const ParticleKind particle_puff, particle_spark, particle_ring, particle_chip;
// The dust of a heavy blow, which shakes the screen.
extern const ParticleKind particle_heavy_puff;

// Emits particles in a cone of `spread` around `heading`. Both are in turns, and 0.25 is up.
typedef struct Emitter {
    const ParticleKind *kind;
    double count, speed, lifetime;
    double heading, spread;
    uint32_t tint; // TINT_DUST is the theme's dust
} Emitter;

typedef struct Effect {
    // A section of sounds.ini, or NULL. If there is a section SOUND_THEME, that theme uses it.
    const char *sound;
    Emitter emitters[EFFECT_MAX_EMITTERS];
    // It is played at most once in this many seconds, so one that lasts can be raised on each tick.
    double min_interval;
} Effect;

typedef struct RaisedEffect {
    const Effect *effect;
    Vec position;
    double strength; // from 0 to 1; it scales the loudness and the number of particles
    int entity;      // whose it is, as an index in Level.entities; or -1
} RaisedEffect;

typedef struct EffectList {
    RaisedEffect items[EFFECT_MAX_PER_TICK];
    int count;
} EffectList;

// For a behaviour's hooks. Past the limit for a tick, effects are dropped.
void effect_raise(Sim *sim, RaisedEffect effect);

// When each effect that has a min_interval was last played. A zeroed struct has played none.
typedef struct EffectHistory {
    struct {
        const Effect *effect;
        double time;
    } played[EFFECT_MAX_LIMITED];
} EffectHistory;

// The effects to play for the last tick: those that were raised, those of the rigid bodies, and
// those of the machines near the hero.
EffectList effect_collect(const Sim *sim, EffectHistory *history);

// Its strength as the hero hears it, which falls with distance.
double effect_loudness(const Sim *sim, const RaisedEffect *effect);

// For a kind's `ambient_effect`: one that fades out as the hero gets `range` tiles from the box.
// No range is above EFFECT_AMBIENT_RANGE.
#define EFFECT_AMBIENT_RANGE 16.0
RaisedEffect effect_near(const Sim *sim, const Effect *effect, Box box, double range);

// For a kind's `motion_effect`: a creak when the hero lands on the body or rides it as it moves.
RaisedEffect effect_creak(const Sim *sim, guint body);

#endif
