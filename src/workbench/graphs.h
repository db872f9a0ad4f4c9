// The speed curve and the jump arcs, as measured, with handles that change the feel.
#ifndef FEELKIT_WORKBENCH_GRAPHS_H
#define FEELKIT_WORKBENCH_GRAPHS_H

#include "workbench/measurements.h"

// Zero-initialise before use.
typedef struct Graphs {
    double lane_seconds, max_speed, tile; // the scales, which are fixed while a handle is dragged
    bool dragging;
    Feel grabbed;          // as it was when the drag began
    Vec drag_start_offset; // from the handle's origin to the handle when the drag began
} Graphs;

// The saved feel is drawn faintly behind. With `feel` NULL there are no handles. Each returns the
// help for the handle under the mouse, or NULL.
const char *graphs_run(Ui *ui, UiRect area, Graphs *graphs, const Measurements *measurements,
                       Feel *feel);
const char *graphs_jump(Ui *ui, UiRect area, Graphs *graphs, const Measurements *measurements,
                        Feel *feel);

#endif
