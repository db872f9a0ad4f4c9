// Widgets for lists of users' own names. They use the TrueType font in both themes, so that any
// language is readable.
#ifndef FEELKIT_UI_LIST_H
#define FEELKIT_UI_LIST_H

#include "ui/ui.h"

enum { UI_LIST_ROW_HEIGHT = 44, UI_LIST_TALL_ROW_HEIGHT = 62, UI_LIST_GAP = 6 };

typedef enum UiListMark {
    UI_LIST_PLAIN,
    UI_LIST_CURRENT,
    UI_LIST_UNCHECKED,
    UI_LIST_CHECKED,
} UiListMark;

// `note` is shown at the right, and may be NULL. Returns whether the row was chosen.
bool ui_list_row(Ui *ui, const char *id, UiRect area, const char *label, const char *note,
                 UiListMark mark);

// The same with a line of `detail` under the label, for a row of UI_LIST_TALL_ROW_HEIGHT.
bool ui_list_tall_row(Ui *ui, const char *id, UiRect area, const char *label, const char *note,
                      const char *detail, UiListMark mark);

// A small button for the end of a row.
bool ui_list_action(Ui *ui, const char *id, UiRect area, const char *label);

// A button that shows the current choice, and opens a list of the others.
bool ui_list_button(Ui *ui, const char *id, UiRect area, const char *label);

// Asks before something is deleted. Returns 1 to delete it, 0 to keep it, and -1 until then. Both
// the first focus and going back keep it.
int ui_confirm_delete(Ui *ui, const char *title, const char *text);

// Starts a scrolling area for `count` rows in that many columns. End it with ui_scroll_end().
UiRect ui_list_begin(Ui *ui, UiRect area, int count, int columns, double *scroll);
// The area of one of those rows. They run across, and then down.
UiRect ui_list_cell(UiRect list, int index, int columns);

#endif
