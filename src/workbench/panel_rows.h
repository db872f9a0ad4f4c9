// The tuning panel's rows, built from the table of tunables: name, slider or toggle, typed value.
#ifndef FEELKIT_WORKBENCH_PANEL_ROWS_H
#define FEELKIT_WORKBENCH_PANEL_ROWS_H

#include "control/tunables.h"
#include "ui/ui.h"

typedef enum PanelPage {
    PAGE_RUN,
    PAGE_JUMP,
    PAGE_ASSISTS,
    PAGE_MOVES, // also every section that has no page of its own
    PAGE_CAMERA,
    PAGE_JUICE,
    PAGE_BLEND,
    PAGE_SHOW,
    PAGE_STUDY,
    PAGE_COUNT
} PanelPage;

// A row's slider or toggle has the id "section.key", its typed value "section.key=", and its mark
// of a change "section.key*". Returns the focused row if `follow_focus`, else the one under the
// mouse, else NULL.
const Tunable *panel_rows_draw(Ui *ui, UiRect area, PanelPage page, double *scroll, Feel *feel,
                               const Feel *saved, bool follow_focus);

// Why the value does nothing in this feel, or NULL.
const char *panel_rows_inactive_reason(const Tunable *tunable, const Feel *feel);

// Cuts a strip off the top of the area and draws a heading in it.
void panel_rows_heading(Ui *ui, UiRect *area, const char *title);

// A value as the panel shows it.
typedef struct PanelRowText {
    char text[32];
} PanelRowText;

PanelRowText panel_rows_format(const Tunable *tunable, const Feel *feel);

#endif
