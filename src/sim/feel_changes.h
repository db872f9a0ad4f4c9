// What a level has done to the feel that is played: the values of its sliders, the last feel gate,
// and the moves that wait in its pickups. The hero moves by the result, the effective feel.
#ifndef FEELKIT_SIM_FEEL_CHANGES_H
#define FEELKIT_SIM_FEEL_CHANGES_H

#include <stdint.h>

#include "sim/feel_moves.h"

// Its number is part of a level's hash, so add new ones at the end.
typedef enum FeelGate {
    FEEL_GATE_NORMAL,
    FEEL_GATE_HEAVY,
    FEEL_GATE_SLIPPERY,
    FEEL_GATE_BOUNCING,
    FEEL_GATE_TUMBLING,
    FEEL_GATE_COUNT
} FeelGate;

// As files name them. Ends in NULL.
extern const char *const feel_gate_names[FEEL_GATE_COUNT + 1];

// The tunables that a slider may set, by name. Ends in NULL.
enum { FEEL_SLIDER_KEYS = 20 };
extern const char *const feel_slider_keys[FEEL_SLIDER_KEYS + 1];

// A slider's value is kept in thousandths, so that notches compare exactly.
enum { FEEL_SLIDER_SCALE = 1000 };

// Plain data with no padding. A zeroed struct changes nothing.
typedef struct FeelChanges {
    uint16_t withheld;  // a bit for each FeelMove that the hero lacks
    uint16_t collected; // a bit for each whose pickup has been taken
    uint8_t gate;       // a FeelGate
    uint8_t spawn_gate; // the one that the next life starts with
    uint16_t has_gates; // whether the level has any
    uint32_t sliders;   // a bit for each of feel_slider_keys that the level sets
    int32_t values[FEEL_SLIDER_KEYS];
} FeelChanges;

// The sliders come first, so a gate scales their values too.
Feel feel_changes_apply(const FeelChanges *changes, const Feel *played);

// Carries the hero's changes over to an edited level, given how each of the two levels starts.
FeelChanges feel_changes_carry_over(const FeelChanges *changes, const FeelChanges *old_start,
                                    const FeelChanges *new_start);

#endif
