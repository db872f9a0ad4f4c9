// The tuning panel's rows, built from the table of tunables: name, slider or toggle, typed value.
#ifndef FEELKIT_UI_ROWS_H
#define FEELKIT_UI_ROWS_H

#include "control/tunables.h"
#include "ui/ui.h"

typedef enum Page {
    PAGE_RUN,
    PAGE_JUMP,
    PAGE_ASSISTS,
    PAGE_MOVES, // also every section that no other page claims
    PAGE_CAMERA,
    PAGE_JUICE,
    PAGE_BLEND,
    PAGE_SHOW,
    PAGE_STUDY,
    PAGES
} Page;

// A row's slider or toggle has the id "section.key", its typed value "section.key=", and its mark
// of a change "section.key*". Returns the focused row if `follow_focus`, else the one under the
// mouse, else NULL.
const Tunable *rows_draw(Ui *ui, UiRect area, Page page, double *scroll, Feel *feel,
                         const Feel *saved, bool follow_focus);

// Why the value does nothing in this feel, or NULL.
const char *rows_why_idle(const Tunable *tunable, const Feel *feel);

// Takes a heading's strip off the top of the area.
void rows_heading(Ui *ui, UiRect *area, const char *title);

// A value as the panel shows it.
typedef struct RowText {
    char text[32];
} RowText;

RowText rows_format(const Tunable *tunable, const Feel *feel);

#endif
