#include "level/cells.h"
#include "sim/entities/block_common.h"

// Enough is left to show where it is.
static const double max_fade = 0.8;

// It fades as the hero goes in, so it needs no state.
static double fade(const Appearance *appearance) {
    const double full_depth = 0.6;
    if (!appearance->sim) {
        return 0;
    }
    Box cover = appearance->entity->box, hero = hero_box(appearance->sim);
    double across = fmin(hero.max.x - cover.min.x, cover.max.x - hero.min.x);
    double up = fmin(hero.max.y - cover.min.y, cover.max.y - hero.min.y);
    double depth = fmin(across, up) / full_depth;
    return depth < 0.1 ? 0 : max_fade * fmin(depth, 1);
}

// Whether the cell is in the level, and is neither ground nor behind any cover.
static bool is_open_air(const Level *level, int x, int y, GArray *found) {
    if (x < 0 || x >= level->width || cell_is_solid(level_cell(level, x, y))) {
        return false;
    }
    level_find_entities(level, box_around(vec(x + 0.5, y + 0.5), vec(0.01, 0.01)), found);
    for (guint i = 0; i < found->len; i++) {
        if (level_entity(level, g_array_index(found, guint, i))->type == ENTITY_COVER) {
            return false;
        }
    }
    return true;
}

static bool is_way_in(const Level *level, int x, int y, GArray *found) {
    return !cell_is_solid(level_cell(level, x, y)) &&
           (is_open_air(level, x - 1, y, found) || is_open_air(level, x + 1, y, found) ||
            is_open_air(level, x, y - 1, found) || is_open_air(level, x, y + 1, found));
}

// Cracks and a glint mark the lowest cell by which the hero can go in.
static void draw_hint(const Appearance *appearance) {
    Box box = appearance->entity->box;
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    int left = (int)ceil(box.min.x - 0.5), right = (int)ceil(box.max.x - 1.5);
    int bottom = (int)ceil(box.min.y - 0.5), top = (int)ceil(box.max.y - 1.5);
    for (int y = bottom; y <= top; y++) {
        // Only a cell on its edge can have open air beside it.
        int step = y == bottom || y == top ? 1 : MAX(right - left, 1);
        for (int x = left; x <= right; x += step) {
            if (is_way_in(appearance->level, x, y, found)) {
                Picture hint = appearance_looping(appearance, "cover", FIT_STRETCHED,
                                                  (Box){{x, y}, {x + 1, y + 1}});
                hint.layer = LAYER_OVER_HERO;
                appearance_add(appearance, hint);
                return;
            }
        }
    }
}

static void draw(const Appearance *appearance) {
    Picture ground = {.layer = LAYER_OVER_HERO,
                      .fit = FIT_GROUND,
                      .box = appearance->entity->box,
                      .fade = fade(appearance)};
    appearance_add(appearance, ground);
    if (ground.fade == 0) {
        draw_hint(appearance);
    }
}

const EntityKind entity_cover = {
    .name = "cover",
    .help =
        "Looks like the ground round it, apart from a crack. It blocks nothing, and fades while "
        "the hero is inside.",
    .map_class = "feelkit_cover",
    .sprite = "cover_icon",
    .properties = (const EntityProperty[]){BLOCK_AT_PROPERTY, BLOCK_SIZE_PROPERTY, {0}},
    .defaults = &(const Block){.size = {1, 1}},
    .settings_size = sizeof(Block),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = block_fit_box,
    .bounds = block_bounds,
    .is_scenery = true,
    .aid = AID_NONE,
    .is_costly = true,
    .draw = draw,
};
