// The tuning panel: its frame, its pages and its buttons.
#ifndef FEELKIT_WORKBENCH_PANEL_H
#define FEELKIT_WORKBENCH_PANEL_H

#include "analysis/study.h"
#include "workbench/debug_overlay.h"
#include "workbench/feel_list.h"
#include "workbench/graphs.h"
#include "workbench/panel_rows.h"
#include "workbench/save_prompts.h"

enum { PANEL_WIDTH = 460 };

typedef struct PanelBlend {
    int choices[2]; // in Tuning.paths
    double fraction;
    Feel result; // the last feel that the slider produced
    bool in_use; // the current feel still equals `result`
} PanelBlend;

typedef struct PanelStudy {
    const char *paths[STUDY_MAX_FEELS + 1]; // of the picked feels: interned, and then NULL
    int count;
    const char *created;        // the path of the study of these feels, interned, or NULL
    bool requested;             // the Playtests screen is to open
    const char *requested_path; // on this study, or NULL
    double scroll;
} PanelStudy;

// Set the first five fields and zero the rest before use.
typedef struct Panel {
    Ui *ui;
    Tuning *tuning;
    SavePrompts *save_prompts;
    DebugOverlay *overlay;
    FeelList feel_list;

    bool open;
    bool clicked[ACTION_COUNT]; // action buttons clicked since workbench_take_action()
    bool has_keyboard;          // the arrow keys control the panel instead of the hero
    bool choosing_feel;         // the list of feels is open
    double feel_scroll;
    int page;
    double scroll[PAGE_COUNT];
    Measurements measurements;
    Graphs graphs;
    PanelBlend blend;
    PanelStudy study;
    double merge_undo_until; // changes before this time are undone together
} Panel;

// Whether navigation goes to the panel.
bool panel_has_focus(const Panel *panel);
void panel_draw(Panel *panel, UiRect area, const Sim *sim);

// Runs the dialog that lists the feels, while `choosing_feel` is set.
void panel_choose_feel(Panel *panel);

// Puts the listed feel in that ghost's slot. False, with a toast, if it does not load.
bool panel_set_ghost(Panel *panel, int slot, int choice, const Sim *sim);

// The pages that are not made of tunables. Each returns a line of help.
const char *panel_blend_page(Panel *panel, UiRect area, Feel *feel);
const char *panel_show_page(Panel *panel, UiRect area, const Sim *sim);
const char *panel_study_page(Panel *panel, UiRect area);

#endif
