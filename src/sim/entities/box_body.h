// What crates, carts and beams have in common: each is one rigid box.
#ifndef FEELKIT_SIM_ENTITIES_BOX_BODY_H
#define FEELKIT_SIM_ENTITIES_BOX_BODY_H

#include "level/body_assembly.h"
#include "sim/entities/block_common.h"

// Such a kind's settings start with this.
typedef struct BoxBody {
    Block block;
    double mass;
} BoxBody;

// The rows for `at`, `size` and `mass` in its table of properties.
#define BOX_BODY_PROPERTIES                                                                        \
    BLOCK_AT_PROPERTY,                                                                             \
        {.key = "size",                                                                            \
         .type = PROPERTY_SIZE,                                                                    \
         .offset = offsetof(Block, size),                                                          \
         .min = BODY_MIN_SIZE,                                                                     \
         .max = BODY_MAX_SIZE,                                                                     \
         .help = "width and height"},                                                              \
        BODY_MASS_PROPERTY(BoxBody, "in heroes")

// For EntityKind's `fit_box`. Its `bounds` is block_bounds().
static inline void box_body_fit_box(Entity *entity) {
    Vec size = box_size(entity->box);
    *(Block *)entity->settings =
        (Block){entity->box.min, {body_clamp_size(size.x), body_clamp_size(size.y)}};
}

static inline LevelBody box_body_of(const Entity *entity) {
    const BoxBody *box = entity->settings;
    return (LevelBody){
        .centre = box_centre(entity->box), .size = box->block.size, .mass = box->mass};
}

#endif
