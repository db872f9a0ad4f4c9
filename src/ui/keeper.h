// Stands between a Tuning and all that could lose work, the tuner's or a file's, and asks first.
#ifndef FEELKIT_UI_KEEPER_H
#define FEELKIT_UI_KEEPER_H

#include "ui/tuning.h"
#include "ui/ui.h"

typedef enum KeeperQuestion {
    KEEPER_QUIET,
    KEEPER_UNSAVED,  // before going to another feel, or leaving
    KEEPER_SHIPPED,  // before saving over a shipped feel
    KEEPER_BLEND,    // before saving a blend over the user's own feel
    KEEPER_CONFLICT, // before saving over an outside edit
    KEEPER_EDITED,   // before loading an outside edit over unsaved tuning
    KEEPER_REPLACE,  // before saving as a feel that exists
    KEEPER_NAME,
} KeeperQuestion;

// Set the first two and zero the rest to start.
typedef struct Keeper {
    Ui *ui;
    Tuning *tuning;
    KeeperQuestion question;
    // What is waiting for the answer.
    FeelFile *next;
    bool leaving, edit_waits;
    bool may_leave;
    Feel declined; // the last outside edit that was turned down
    char name[64];
    char *complaint; // about the name, or the last try at saving
} Keeper;

void keeper_clear(Keeper *keeper);

void keeper_save(Keeper *keeper);
void keeper_save_as(Keeper *keeper);
// False, with a toast, if that feel does not load.
bool keeper_open(Keeper *keeper, const char *name);
// Opens the next feel in the list, or with a step of -1 the last, passing over broken ones.
void keeper_cycle(Keeper *keeper, int step);
bool keeper_reload(Keeper *keeper, GError **error);
bool keeper_may_leave(Keeper *keeper);

// Draws the question, if there is one, and acts on its answer.
void keeper_draw(Keeper *keeper);

#endif
