// A feel, and the table that describes its values. Units are tiles and seconds.
#ifndef FEELKIT_CONTROL_TUNABLES_H
#define FEELKIT_CONTROL_TUNABLES_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// A RATE is a REAL that changes sideways speed, so it is best thought of as a time to top speed.
typedef enum TunableKind { TUNABLE_REAL, TUNABLE_RATE, TUNABLE_COUNT, TUNABLE_TOGGLE } TunableKind;

typedef double Tunable_REAL;
typedef double Tunable_RATE;
typedef int Tunable_COUNT;
typedef bool Tunable_TOGGLE;

// Plain data, with one field per row: `[run] max_speed` is `run_max_speed`.
typedef struct Feel { // NOLINT(clang-analyzer-optin.performance.Padding): in the table's order
#define TUNABLE(section, key, kind, ...) Tunable_##kind section##_##key;
#include "tunables.def"
#undef TUNABLE
} Feel;

// Row numbers: TUNABLE_run_max_speed and so on.
enum {
#define TUNABLE(section, key, ...) TUNABLE_##section##_##key,
#include "tunables.def"
#undef TUNABLE
    TUNABLE_ROWS
};

typedef struct Tunable {
    const char *name; // "run.max_speed"
    const char *section, *key;
    TunableKind kind;
    const char *unit;
    double least, most, usual_most, initial;
    const char *help;
    size_t offset;
} Tunable;

extern const Tunable tunables[TUNABLE_ROWS];

// Every value at its default.
Feel feel_default(void);

// The row called "section.key", or NULL.
const Tunable *tunable_find(const char *name);
double tunable_get(const Tunable *tunable, const Feel *feel);
// Clamps to the row's range, and rounds counts and toggles.
void tunable_set(const Tunable *tunable, Feel *feel, double value);
// False for camera and juice values, which the simulation never reads.
bool tunable_is_movement(const Tunable *tunable);
bool tunables_same_movement(const Feel *a, const Feel *b);

#ifdef __cplusplus
}
#endif

#endif
