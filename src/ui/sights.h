// What the workbench draws over the level: ghosts' names, the jump arc, the velocity plot, and the
// overlay of colliders, inputs and assist windows. To start, zero a Sights and give it an arc.
#ifndef FEELKIT_UI_SIGHTS_H
#define FEELKIT_UI_SIGHTS_H

#include "lab/arc.h"
#include "lab/ghosts.h"
#include "sim/feel_file.h"
#include "ui/ui.h"
#include "view/view.h"

enum { SIGHTS_SAMPLES = 1024 }; // enough for the plot at the highest tick rate

typedef struct SightsSample {
    double time;
    Vec velocity;
} SightsSample;

typedef struct Sights {
    bool show_arc, show_plot, show_overlay;
    Ghosts ghosts;
    FeelFile *sources[GHOSTS_MOST]; // of the ghosts
    double share;                   // of the frame being drawn
    Arc *arc;
    ControlIntent intent;
    SightsSample samples[SIGHTS_SAMPLES]; // a ring
    size_t sample_count;
} Sights;

extern const SDL_Color sights_ghost_colours[GHOSTS_MOST];

void sights_clear(Sights *sights);
// Takes the file that the ghost in that slot was read from.
void sights_keep_source(Sights *sights, int slot, FeelFile *file);
void sights_restart(Sights *sights, const Sim *sim);
void sights_tick(Sights *sights, const Sim *sim, ControlIntent intent);
ViewGhost sights_ghost(const Sights *sights, int slot);

// `with_arc` shows the arc even while it is switched off.
void sights_draw(Sights *sights, Ui *ui, UiRect viewport, const View *view, const Sim *sim,
                 bool with_arc);

#endif
