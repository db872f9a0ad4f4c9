// What wind and water have in common: each fills a box, and acts on the bodies that are in it.
#ifndef FEELKIT_SIM_AREA_H
#define FEELKIT_SIM_AREA_H

#include "sim/sim.h"

// The first member of such a kind's settings.
typedef struct Area {
    Vec at, size;
} Area;

#define AREA_MIN_SIZE 0.25

// The rows for `at` and `size` in its table of properties.
#define AREA_PROPERTIES                                                                            \
    {.key = "at",                                                                                  \
     .type = PROPERTY_POINT,                                                                       \
     .offset = offsetof(Area, at),                                                                 \
     .required = true,                                                                             \
     .help = "x and y of its bottom left corner"},                                                 \
    {                                                                                              \
        .key = "size", .type = PROPERTY_SIZE, .offset = offsetof(Area, size),                      \
        .min = AREA_MIN_SIZE, .max = LEVEL_MAX_SIDE, .help = "width and height"                    \
    }

// Its `fit_box` and `bounds`.
void area_fit_box(Entity *entity);
Box area_bounds(Entity *entity);

// Calls `act` for each active body that reaches into the entity's box, with the fraction of the
// body that is inside. It leaves out a body that the hero carries.
typedef void AreaAction(Sim *sim, guint entity, guint body, double fraction);
void area_for_each_body(Sim *sim, guint entity, AreaAction *act);

#endif
