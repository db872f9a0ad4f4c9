// What a level's file holds and what it was taken to mean, for `feelkit check`.
#ifndef FEELKIT_LEVEL_FACTS_H
#define FEELKIT_LEVEL_FACTS_H

#include "level/level.h"

typedef struct LevelReading {
    char *what;       // such as `tiles in layer "Ground"`
    const char *role; // such as "solid", or "unused"
    int64_t count;
} LevelReading;

typedef struct LevelFacts {
    const char *format; // "text", "tiled" or "ldtk"
    int width, height;  // in the file's own cells, as it declares them
    int tile_layers, objects;
    int64_t cells;     // that are not empty, summed over the tile layers
    double tile_size;  // the map's pixels per tile of the level, or 0
    GArray *readings;  // of LevelReading
    GPtrArray *levels; // the names of all the levels in its project, even if this one fails
} LevelFacts;

LevelFacts facts_create(void);
void facts_clear(LevelFacts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelFacts, facts_clear)

// Adds to the reading of this kind, or starts one. Past a few hundred kinds it does nothing.
void facts_add(LevelFacts *facts, const char *what, const char *role, int64_t count);

// Fills them in for a text level.
void facts_of_text(LevelFacts *facts, const Level *level);

#endif
