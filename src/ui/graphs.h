// The speed curve and the jump arcs, as measured, with handles that change the feel.
#ifndef FEELKIT_UI_GRAPHS_H
#define FEELKIT_UI_GRAPHS_H

#include "ui/gauges.h"

// Zero to start.
typedef struct Graphs {
    double lane_seconds, most_speed, tile; // the scales, which hold still during a drag of a handle
    bool dragging;
    Feel grabbed;      // as it was when the drag began
    Vec grabbed_reach; // from the handle's origin to the handle, then
} Graphs;

// The saved feel is drawn faintly behind. With `feel` NULL there are no handles. Each returns the
// help for the handle under the mouse, or NULL.
const char *graphs_run(Ui *ui, UiRect area, Graphs *graphs, const Gauges *gauges, Feel *feel);
const char *graphs_jump(Ui *ui, UiRect area, Graphs *graphs, const Gauges *gauges, Feel *feel);

#endif
