// A draft and its file: reading, noticing outside edits, and saving without harm to either.
#ifndef FEELKIT_APP_EDITOR_STORE_H
#define FEELKIT_APP_EDITOR_STORE_H

#include "base/folders.h"
#include "level/draft/draft.h"

typedef struct Store {
    const Folders *folders;
    char *path;
    char *known; // the file's bytes, as last read or saved
    Draft *draft;
} Store;

typedef enum StoreDisk {
    STORE_SAME,
    STORE_MISSING,
    STORE_CHANGED,
    STORE_UNREADABLE, // or no longer a level; the error says why
} StoreDisk;

// Reads the file, in place of whatever the store held. On an error that stays.
bool store_open(Store *store, const char *path, GError **error);
void store_clear(Store *store);

// How the file stands against what is known of it.
StoreDisk store_look(const Store *store, GError **error);
bool store_is_shipped(const Store *store);

// Writes over the file, whatever it holds.
bool store_save(Store *store, GError **error);
// Saves as NAME-WORD.txt, or with a number if that is taken, in the user's levels folder. That is
// the store's file from then on.
bool store_save_copy(Store *store, const char *word, GError **error);

// The level as it was last read or saved.
Level *store_known_level(const Store *store);

#endif
