// Asks for confirmation before unsaved tuning is discarded or a file is overwritten.
#ifndef FEELKIT_WORKBENCH_SAVE_PROMPTS_H
#define FEELKIT_WORKBENCH_SAVE_PROMPTS_H

#include "ui/ui.h"
#include "workbench/tuning.h"

typedef enum SavePrompt {
    SAVE_PROMPT_NONE,
    SAVE_PROMPT_UNSAVED,  // before going to another feel, or leaving
    SAVE_PROMPT_SHIPPED,  // before saving over a shipped feel
    SAVE_PROMPT_BLEND,    // before saving a blend over the user's own feel
    SAVE_PROMPT_CONFLICT, // before saving over an outside edit
    SAVE_PROMPT_EDITED,   // before loading an outside edit over unsaved tuning
    SAVE_PROMPT_REPLACE,  // before saving as a feel that exists
    SAVE_PROMPT_NAME,
} SavePrompt;

// Set the first two fields and zero the rest before use.
typedef struct SavePrompts {
    Ui *ui;
    Tuning *tuning;
    SavePrompt question;
    // The actions that are waiting for the answer.
    FeelFile *next;
    bool leaving, reload_pending;
    bool may_leave;
    Feel declined; // the last external edit that the user chose not to load
    char name[64];
    char *error_message; // about the name, or the last try at saving
} SavePrompts;

void save_prompts_clear(SavePrompts *save_prompts);

void save_prompts_save(SavePrompts *save_prompts);
void save_prompts_save_as(SavePrompts *save_prompts);
// False, with a toast, if that feel does not load.
bool save_prompts_open_feel(SavePrompts *save_prompts, const char *name);
// Opens the next feel in the list, or the previous one if `step` is -1. Skips feels that do not
// load.
void save_prompts_cycle_feel(SavePrompts *save_prompts, int step);
bool save_prompts_reload(SavePrompts *save_prompts, GError **error);
bool save_prompts_may_leave(SavePrompts *save_prompts);

// Draws the question, if there is one, and acts on its answer.
void save_prompts_draw(SavePrompts *save_prompts);

#endif
