#include "analysis/study_dial.h"

#include <glib.h>

#include "analysis/blend.h"

// Which dial moves the tunables whose names start with `prefix`. The first match counts.
static const struct {
    const char *prefix;
    int dial;
} row_dials[] = {
    {"jump.", DIAL_JUMPING},
    {"fast_fall.", DIAL_JUMPING},
    {"sprint.jump_", DIAL_JUMPING},
    {"assist.coyote_time", DIAL_JUMPING},
    {"assist.jump_buffer", DIAL_JUMPING},
    {"run.", DIAL_RUNNING},
    {"air.", DIAL_RUNNING},
    {"sprint.", DIAL_RUNNING},
};

const char *study_dial_name(int index) {
    return index == DIAL_RUNNING ? "Running" : "Jumping";
}

Feel study_dial_feel(const Feel *from, const Feel *to, const double settings[DIAL_MAX_COUNT]) {
    const Feel blends[DIAL_MAX_COUNT] = {blend_feels(from, to, settings[DIAL_RUNNING]),
                                         blend_feels(from, to, settings[DIAL_JUMPING])};
    Feel feel = blend_feels(from, to, (settings[DIAL_RUNNING] + settings[DIAL_JUMPING]) / 2);
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        for (size_t i = 0; i < G_N_ELEMENTS(row_dials); i++) {
            if (g_str_has_prefix(row->name, row_dials[i].prefix)) {
                tunable_set(row, &feel, tunable_get(row, &blends[row_dials[i].dial]));
                break;
            }
        }
    }
    return feel;
}
