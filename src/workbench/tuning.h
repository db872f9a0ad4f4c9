// The feel that is being tuned, as a document: its file, its changes and their history.
#ifndef FEELKIT_WORKBENCH_TUNING_H
#define FEELKIT_WORKBENCH_TUNING_H

#include "formats/feel_file.h"

// Read it freely; change it through the functions.
typedef struct Tuning {
    const AssetFolders *folders;
    Feel feel;
    Feel saved;      // as its file was last read or written
    Feel untouched;  // `saved` with the command line's overrides
    bool from_blend; // the feel began as a blend, and not as its file's values
    char *name;
    char *description; // or NULL
    char *path;        // or NULL
    GPtrArray *files;  // the path and those of its bases
    GArray *undo, *redo;
    // The feels to choose from: the level's own, default, instant, chaotic, the rest, and any
    // opened by path.
    GPtrArray *paths, *names;

    FeelFile *level_feel; // the one that the level was made for, or NULL
    bool is_level_feel;   // that is the one in use
    bool level_lends;     // each feel that is opened borrows the moves of the level's that it lacks
    bool borrows; // this one does. The moves are never part of `feel`, so they are not saved
} Tuning;

void tuning_init(Tuning *tuning, const AssetFolders *folders, const char *path, const Feel *feel);
// For a feel with no file, which is otherwise called "recorded".
void tuning_rename(Tuning *tuning, const char *name);
void tuning_clear(Tuning *tuning);

// Takes ownership of the file, and puts it first in the list.
void tuning_set_level_feel(Tuning *tuning, FeelFile *file, bool lends);
// Starts again from these values, with the level's moves borrowed.
void tuning_borrow_moves(Tuning *tuning, const Feel *feel);
// The feel with any moves that it borrows.
Feel tuning_played_feel(const Tuning *tuning);
// Those moves; see sim/feel_loan.h.
unsigned tuning_borrowed_moves(const Tuning *tuning);

// How many values differ.
int tuning_count_differences(const Feel *a, const Feel *b);
// Whether there is work that leaving would lose.
bool tuning_is_unsaved(const Tuning *tuning);

// A change that `continues` the last one, as the steps of a drag do, is undone with it.
void tuning_change(Tuning *tuning, const Feel *feel, bool continues);
// Like tuning_change(), for a blend that replaces every value.
void tuning_change_to_blend(Tuning *tuning, const Feel *blend, bool continues);
void tuning_undo(Tuning *tuning);
void tuning_redo(Tuning *tuning);

// Switches to another feel, discarding the changes and the undo history.
void tuning_open(Tuning *tuning, const FeelFile *file);
// Applies a newer version of the feel's own file. This can be undone.
void tuning_reload(Tuning *tuning, const FeelFile *file);
void tuning_set_files(Tuning *tuning, const FeelFile *file);

bool tuning_save(Tuning *tuning, GError **error);
bool tuning_save_as(Tuning *tuning, const char *path, GError **error);
// Follows the feel's file to its new path, keeping any changes.
void tuning_move(Tuning *tuning, const char *path);

// Looks for feels again.
void tuning_rescan_feels(Tuning *tuning);
// Returns the index of the current file in `paths`, or -1.
int tuning_index(const Tuning *tuning);
// Returns the index of the name in `names`, ignoring letter case, or -1.
int tuning_find(const Tuning *tuning, const char *name);

#endif
