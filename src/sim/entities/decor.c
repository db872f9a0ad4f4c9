#include "sim/appearance.h"

typedef struct Decor {
    Vec at, size;
    char *sprite;
    bool flip, front;
} Decor;

#define DECOR_MIN_SIZE 0.25
#define DECOR_MAX_SIZE 1024.0

static const char default_sprite[] = "bush";

static void fit_box(Entity *entity) {
    Decor *decor = entity->settings;
    Vec size = box_size(entity->box);
    decor->at = box_feet(entity->box);
    decor->size = vec(CLAMP(size.x, DECOR_MIN_SIZE, DECOR_MAX_SIZE),
                      CLAMP(size.y, DECOR_MIN_SIZE, DECOR_MAX_SIZE));
}

static Box bounds(Entity *entity) {
    const Decor *decor = entity->settings;
    return box_standing(decor->at, decor->size);
}

static void draw(const Appearance *appearance) {
    const Decor *decor = appearance->entity->settings;
    const char *sprite = decor->sprite && *decor->sprite ? decor->sprite : default_sprite;
    Picture picture = appearance_looping(appearance, sprite, FIT_REPEATED, appearance->entity->box);
    picture.layer = decor->front ? LAYER_OVER_HERO : LAYER_BACK;
    picture.mirrored = decor->flip;
    appearance_add(appearance, picture);
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Decor, at),
     .required = true,
     .help = "x and y of the middle of its foot"},
    {.key = "sprite",
     .type = PROPERTY_TEXT,
     .offset = offsetof(Decor, sprite),
     .help = "the name of any sprite in the sheets; a bush unless given"},
    {.key = "size",
     .type = PROPERTY_SIZE,
     .offset = offsetof(Decor, size),
     .min = DECOR_MIN_SIZE,
     .max = DECOR_MAX_SIZE,
     .help = "the width and height to repeat it over; 1 is the sprite's own"},
    {.key = "flip",
     .type = PROPERTY_FLAG,
     .offset = offsetof(Decor, flip),
     .help = "it is mirrored from left to right"},
    {.key = "front",
     .type = PROPERTY_FLAG,
     .offset = offsetof(Decor, front),
     .help = "it is in front of the hero, instead of behind the ground"},
    {0},
};

const EntityKind entity_decor = {
    .name = "decor",
    .help = "A picture, which has no effect on play.",
    .map_class = "feelkit_decor",
    .sprite = default_sprite,
    .properties = properties,
    .defaults = &(const Decor){.size = {1, 1}},
    .settings_size = sizeof(Decor),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = fit_box,
    .bounds = bounds,
    .is_scenery = true,
    .aid = AID_NONE,
    .is_costly = true,
    .draw = draw,
};
