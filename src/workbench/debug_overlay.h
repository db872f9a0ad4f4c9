// What the workbench draws over the level: ghosts' names, the jump arc, the velocity plot, and the
// overlay of colliders, inputs and assist windows. To start, zero a DebugOverlay and give it an
// arc.
#ifndef FEELKIT_WORKBENCH_DEBUG_OVERLAY_H
#define FEELKIT_WORKBENCH_DEBUG_OVERLAY_H

#include "analysis/jump_arc.h"
#include "render/view.h"
#include "ui/ui.h"
#include "workbench/ghosts.h"

enum { VELOCITY_SAMPLES = 1024 }; // enough for the plot at the highest tick rate

typedef struct VelocitySample {
    double time;
    Vec velocity;
} VelocitySample;

typedef struct DebugOverlay {
    bool show_arc, show_plot, show_colliders;
    Ghosts ghosts;
    double fraction; // of the frame being drawn
    JumpArcPredictor *arc;
    ControlIntent intent;
    VelocitySample samples[VELOCITY_SAMPLES]; // a ring
    size_t sample_count;
} DebugOverlay;

extern const SDL_Color debug_overlay_ghost_colours[GHOSTS_MAX];

void debug_overlay_clear(DebugOverlay *overlay);
void debug_overlay_restart(DebugOverlay *overlay, const Sim *sim);
void debug_overlay_tick(DebugOverlay *overlay, const Sim *sim, ControlIntent intent);
ViewGhost debug_overlay_ghost(const DebugOverlay *overlay, int slot);

// `with_arc` shows the arc even while it is switched off.
void debug_overlay_draw(DebugOverlay *overlay, Ui *ui, UiRect viewport, const View *view,
                        const Sim *sim, bool with_arc);

#endif
