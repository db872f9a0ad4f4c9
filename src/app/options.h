// The player's options, stored as options.json in their folder. Keys that this release does not
// know are kept, and a file that is damaged or newer is never overwritten.
#ifndef FEELKIT_APP_OPTIONS_H
#define FEELKIT_APP_OPTIONS_H

#include <jansson.h>

#include "base/asset_path.h"

enum { OPTIONS_FORMAT = 1 };

// The options that are whole numbers. The first four are in per cent.
typedef enum OptionId {
    OPTION_MUSIC,
    OPTION_EFFECTS,
    OPTION_SPEED,
    OPTION_REDUCE_MOTION,
    OPTION_GHOST,
    OPTION_NO_DAMAGE,
    OPTION_SKIPPING,
    OPTION_LARGE_TEXT,
    OPTION_HIGH_CONTRAST,
    OPTION_NO_HUD,
    OPTION_COUNT
} OptionId;

// The values of OPTION_GHOST.
enum { GHOST_OFF, GHOST_BEST, GHOST_AUTHOR, GHOST_BOTH };

typedef struct OptionRange {
    const char *key;
    int min, max, step, initial;
} OptionRange;

extern const OptionRange option_ranges[OPTION_COUNT];

typedef struct Options {
    char *path;
    json_t *values; // an object
} Options;

// A missing file is no error. After an error, the options are empty and can still be used.
bool options_load(Options *options, const AssetFolders *folders, GError **error);
void options_clear(Options *options);

// NULL if it is not set, which Jansson's json_is_true(), json_string_value() and the like accept.
const json_t *options_get(const Options *options, const char *key);

// Clamped to its range. False counts as the minimum, and true as the initial value if that is above
// the minimum, or else as the maximum.
int options_number(const Options *options, OptionId id);

// Whether an option that is true or false is on. It is off unless it is set.
bool options_flag(const Options *options, const char *key);

// Takes `value`, and rereads the file to change only that key, so that options saved by another
// running copy are kept. After an error the value still applies until the program ends.
bool options_set(Options *options, const char *key, json_t *value, GError **error);

#endif
