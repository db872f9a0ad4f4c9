// What a level's file holds and what each part was taken to mean. `feelkit check` prints it, and
// import/map_ini.h saves a user's corrections to it.
#ifndef FEELKIT_LEVEL_SUMMARY_H
#define FEELKIT_LEVEL_SUMMARY_H

#include "level/import/role.h"

enum { LEVEL_SUMMARY_MAX_MEMBERS = 1000 };

typedef enum LevelPart {
    LEVEL_PART_LAYER, // all in a layer that has no mark of its own
    LEVEL_PART_TILES, // the tiles in a layer that share a mark
    LEVEL_PART_OBJECTS,
} LevelPart;

typedef struct LevelSummaryEntry {
    char *what; // such as `tiles in layer "Ground"`
    LevelPart part;
    char *layer; // its name; NULL in a text level
    bool has_objects;
    char *key;    // what [names] in NAME.map.ini calls it; NULL in a text level
    MapRole role; // ROLE_NONE for objects that are unused
    bool guessed; // the map does not say so plainly
    int64_t count;
    GArray *places; // of Box, in tiles; a point's has no size. Empty in a text level
    // Of LevelSummaryEntry: each different tile or each object, with only its key, role, count and
    // places. NULL in one of those.
    GArray *members;
} LevelSummaryEntry;

typedef struct LevelSummary {
    const char *format; // "text", "tiled" or "ldtk"
    int width, height;  // in the file's own cells, as it declares them
    int tile_layers, objects;
    int64_t cells;     // that are not empty, summed over the tile layers
    GArray *entries;   // of LevelSummaryEntry, from the back layer to the front
    GPtrArray *levels; // the names of all the levels in its project, even if this one fails

    // For a map:
    char *map_path;
    char *level;      // its name in an LDtk project, or NULL
    double tile_size; // the map's pixels per tile of the level
    double cell_size; // the map's pixels per cell of its own grid
    Vec origin;       // the level's bottom left corner, in the map's pixels
    bool tile_size_guessed, start_guessed;
} LevelSummary;

LevelSummary level_summary_create(void);
void level_summary_clear(LevelSummary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelSummary, level_summary_clear)

static inline LevelSummaryEntry *level_summary_entry(const LevelSummary *summary, guint index) {
    return &g_array_index(summary->entries, LevelSummaryEntry, index);
}

static inline LevelSummaryEntry *level_summary_member(const LevelSummaryEntry *entry, guint index) {
    return &g_array_index(entry->members, LevelSummaryEntry, index);
}

// A place, grown if it is a point or a line so that it can be seen and clicked.
Box level_summary_place(const LevelSummaryEntry *entry, guint index);

// The index of the entry with this text, key and role. A copy is added if there is none, unless
// there are too many, which gives -1.
int level_summary_find_entry(LevelSummary *summary, LevelSummaryEntry entry);
// Adds a member to that entry and returns its index. Gives -1 for an entry of -1, a NULL key, or
// more than LEVEL_SUMMARY_MAX_MEMBERS.
int level_summary_add_member(LevelSummary *summary, int entry, const char *key);
// Counts that many more in the entry and member, where they are not -1. Neighbours in a row share a
// box.
void level_summary_add_place(LevelSummary *summary, int entry, int member, Box box, int count);

// Fills in the summary of a text level.
void level_summary_from_text(LevelSummary *summary, const Level *level);

#endif
