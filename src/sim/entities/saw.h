// The picture of a saw, which a mover may be too.
#ifndef FEELKIT_SIM_ENTITIES_SAW_H
#define FEELKIT_SIM_ENTITIES_SAW_H

#include "sim/appearance.h"
#include "sim/effect.h"

// The largest blade that fits in the box.
Picture saw_picture(const Appearance *appearance, Box box);

// The sound of a blade in this box, which only a hero close by hears.
RaisedEffect saw_whirr(const Sim *sim, Box box);

#endif
