#include "level/entity.h"

const EntityKind entity_saw = {
    .name = "saw",
    .help = "A round blade that kills on touch.",
    .map_names = "sawblade buzzsaw",
    .sprite = "saw",
    .cell_box = {{0.1, 0.1}, {0.9, 0.9}},
    .collider_type = COLLIDER_HAZARD,
    .round = true,
};
