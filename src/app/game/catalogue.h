// The levels on offer: those of levels/worlds.ini, and then any other that play started in, the gym
// and the user's own.
#ifndef FEELKIT_APP_GAME_CATALOGUE_H
#define FEELKIT_APP_GAME_CATALOGUE_H

#include "app/game/progress.h"
#include "app/shell.h"

typedef struct World {
    char *title, *theme;
} World;

typedef struct Listing {
    char *name; // in worlds.ini, or NULL for a level outside the game's worlds
    char *path; // NULL for the offer of a new level
    guint world;
    int number; // in its world, from 1
    // Set by catalogue_read():
    bool is_read;
    char *title;
    char *complaint; // why it cannot be played, or NULL
    int coins;
    Progress progress; // with the feel and the speed that it would be played at
} Listing;

typedef struct Catalogue {
    GArray *worlds;      // of World; the last is the workshop
    GPtrArray *listings; // world by world
    guint story;         // how many of them are in the game's worlds
} Catalogue;

// Only the levels of worlds.ini, or none if it cannot be read.
Catalogue catalogue_of_worlds(const Folders *folders, GError **error);

// Reads no level. What is wrong with worlds.ini is a toast.
Catalogue catalogue_create(Shell *shell);
void catalogue_clear(Catalogue *catalogue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Catalogue, catalogue_clear)

// Fills in a listing, and returns its level for the caller to destroy, or NULL. The other levels
// of an LDtk project are then listed after it.
Level *catalogue_read(Catalogue *catalogue, Shell *shell, guint index);

// The listing with that name or file, or -1.
int catalogue_find(const Catalogue *catalogue, const char *name_or_path);

// Where the game carries on: after the level last cleared, or at the first.
guint catalogue_resume(const Catalogue *catalogue, const Shell *shell);

// Writes a small text level in the user's folder, under a name not yet in use. Returns its path.
char *catalogue_new_level(const Folders *folders, GError **error);

#endif
