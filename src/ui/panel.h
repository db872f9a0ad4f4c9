// The tuning panel: its frame, its pages and its buttons.
#ifndef FEELKIT_UI_PANEL_H
#define FEELKIT_UI_PANEL_H

#include "lab/study/study.h"
#include "ui/graphs.h"
#include "ui/keeper.h"
#include "ui/rows.h"
#include "ui/sights.h"

enum { PANEL_WIDTH = 460 };

typedef struct PanelBlend {
    int choices[2]; // in Tuning.paths
    double share;
    Feel made;   // by the slider, last time
    bool in_use; // that is still the feel
} PanelBlend;

typedef struct PanelStudy {
    const char *paths[STUDY_MOST_FEELS + 1]; // of the picked feels: interned, and then NULL
    int count;
    const char *made; // the name of the study of these feels, interned, or NULL
    double scroll;
} PanelStudy;

// Set the first four and zero the rest to start.
typedef struct Panel {
    Ui *ui;
    Tuning *tuning;
    Keeper *keeper;
    Sights *sights;

    bool open;
    bool clicked[ACTION_COUNT]; // the buttons that stand for actions, until they are taken
    bool has_arrows;            // the keyboard's, which are otherwise the hero's
    int page;
    double scroll[PAGES];
    Gauges gauges;
    Graphs graphs;
    PanelBlend blend;
    PanelStudy study;
    double gesture_until; // changes before this time are undone together
} Panel;

// Whether navigation goes to the panel.
bool panel_is_steered(const Panel *panel);
void panel_draw(Panel *panel, UiRect area, const Sim *sim);

// Puts the listed feel in that ghost's slot. False, with a toast, if it does not load.
bool panel_set_ghost(Panel *panel, int slot, int choice, const Sim *sim);

// The pages that are not made of tunables. Each returns a line of help.
const char *panel_blend_page(Panel *panel, UiRect area, Feel *feel);
const char *panel_show_page(Panel *panel, UiRect area, const Sim *sim);
const char *panel_study_page(Panel *panel, UiRect area);

#endif
