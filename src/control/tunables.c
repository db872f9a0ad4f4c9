#include "tunables.h"

#include <math.h>
#include <string.h>

const Tunable tunables[TUNABLE_ROWS] = {
#define TUNABLE(section, key, kind, ...)                                                           \
    {#section "." #key, #section,    #key,                                                         \
     TUNABLE_##kind,    __VA_ARGS__, offsetof(Feel, section##_##key)},
#include "tunables.def"
#undef TUNABLE
};

Feel feel_default(void) {
    Feel feel;
    memset(&feel, 0, sizeof feel);
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        tunable_set(&tunables[row], &feel, tunables[row].initial);
    }
    return feel;
}

const Tunable *tunable_find(const char *name) {
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        if (strcmp(tunables[row].name, name) == 0) {
            return &tunables[row];
        }
    }
    return NULL;
}

double tunable_get(const Tunable *tunable, const Feel *feel) {
    const void *field = (const char *)feel + tunable->offset;
    switch (tunable->kind) {
    case TUNABLE_COUNT:
        return *(const int *)field;
    case TUNABLE_TOGGLE:
        return *(const bool *)field;
    default:
        return *(const double *)field;
    }
}

void tunable_set(const Tunable *tunable, Feel *feel, double value) {
    void *field = (char *)feel + tunable->offset;
    value = fmin(fmax(value, tunable->least), tunable->most);
    switch (tunable->kind) {
    case TUNABLE_COUNT:
        *(int *)field = (int)lround(value);
        break;
    case TUNABLE_TOGGLE:
        *(bool *)field = value >= 0.5;
        break;
    default:
        *(double *)field = value;
    }
}

bool tunable_is_movement(const Tunable *tunable) {
    return strcmp(tunable->section, "camera") != 0 && strcmp(tunable->section, "juice") != 0;
}

bool tunables_same_movement(const Feel *a, const Feel *b) {
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        if (tunable_get(tunable, a) != tunable_get(tunable, b) && tunable_is_movement(tunable)) {
            return false;
        }
    }
    return true;
}
