// The rows of a list of feels, and the dialogs that rename and delete the user's own. It works in
// either theme.
#ifndef FEELKIT_WORKBENCH_FEEL_LIST_H
#define FEELKIT_WORKBENCH_FEEL_LIST_H

#include "ui/list.h"
#include "workbench/tuning.h"

typedef enum FeelListDialog { FEEL_LIST_NONE, FEEL_LIST_RENAME, FEEL_LIST_DELETE } FeelListDialog;

// Set the first three fields and zero the rest before use.
typedef struct FeelList {
    Ui *ui;
    const AssetFolders *folders;
    bool read_only;        // the rows have no buttons
    GHashTable *summaries; // by path
    FeelListDialog dialog;
    char *path;     // of the feel that the dialog is, or was last, about
    char *new_path; // after a rename; NULL after a deletion
    char name[128];
    GError *error;
} FeelList;

// Also makes the list read its feels again.
void feel_list_clear(FeelList *list);

// Returns whether the feel was chosen. The row's id is the name, and those of its buttons are
// "Rename NAME" and "Delete NAME".
bool feel_list_row(FeelList *list, UiRect area, const char *path, const char *name,
                   UiListMark mark);

// The height that feel_list_grid() needs to show every feel.
double feel_list_grid_height(const Tuning *tuning);
// Lists the Tuning's feels in two columns, each with its description. The current one gets the
// focus when the list has been cleared. Returns the index of the one that was chosen, or -1.
int feel_list_grid(FeelList *list, UiRect area, const Tuning *tuning, double *scroll);

// Runs the open dialog, if any. Returns true once the feel at `path` has been renamed or deleted.
bool feel_list_run_dialog(FeelList *list);

#endif
