// Draws the iris wipe that hides a change of screen.
#ifndef FEELKIT_APP_IRIS_WIPE_H
#define FEELKIT_APP_IRIS_WIPE_H

#include "ui/ui.h"

// Covers all but a circle around `centre`. `closed` runs from 0, for nothing covered, to 1.
void iris_wipe_draw(Ui *ui, Vec centre, double closed);

#endif
