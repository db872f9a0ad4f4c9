// What a level's file holds and what it was taken to mean, for `feelkit check`.
#ifndef FEELKIT_LEVEL_SUMMARY_H
#define FEELKIT_LEVEL_SUMMARY_H

#include "level/level.h"

typedef struct LevelSummaryEntry {
    char *what;       // such as `tiles in layer "Ground"`
    const char *role; // such as "solid", or "unused"
    int64_t count;
} LevelSummaryEntry;

typedef struct LevelSummary {
    const char *format; // "text", "tiled" or "ldtk"
    int width, height;  // in the file's own cells, as it declares them
    int tile_layers, objects;
    int64_t cells;     // that are not empty, summed over the tile layers
    double tile_size;  // the map's pixels per tile of the level, or 0
    GArray *entries;   // of LevelSummaryEntry
    GPtrArray *levels; // the names of all the levels in its project, even if this one fails
} LevelSummary;

LevelSummary level_summary_create(void);
void level_summary_clear(LevelSummary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelSummary, level_summary_clear)

// Adds `count` to the matching entry, or creates one. The number of entries is capped.
void level_summary_add(LevelSummary *summary, const char *what, const char *role, int64_t count);

// Fills in the summary of a text level.
void level_summary_from_text(LevelSummary *summary, const Level *level);

#endif
