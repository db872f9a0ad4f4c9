#include "render/pits.h"

#include <math.h>

#include "level/cells.h"

enum { MAX_FADE_TILES = 8, BANDS = 24 };

static bool is_pit(const Level *level, int x) {
    return x >= 0 && x < level->width && !cell_is_solid(level_cell(level, x, 0));
}

// The sides of the level are walls of endless height.
static int wall_height(const Level *level, int x) {
    if (x < 0 || x >= level->width) {
        return MAX_FADE_TILES;
    }
    int height = 1;
    while (height < MIN(MAX_FADE_TILES, level->height) &&
           cell_is_solid(level_cell(level, x, height))) {
        height++;
    }
    return height;
}

// The fade is no taller than the lower wall, so that the walls hide its sides.
static void draw_pit(const DrawContext *context, int left, int right) {
    const Level *level = context->level;
    const double overlap = 0.25; // behind the walls' rough edges
    double height = MIN(wall_height(level, left - 1), wall_height(level, right));
    Box band = {{fmax(left - overlap, 0), 0}, {fmin(right + overlap, level->width), 0}};
    band.min.x = fmax(band.min.x, context->visible.min.x - 1);
    band.max.x = fmin(band.max.x, context->visible.max.x + 1);
    for (int i = 0; i < BANDS; i++) {
        band.min.y = i == 0 && context->edge_mode != DRAW_EDGE_NONE ? -1 : height * i / BANDS;
        band.max.y = height * (i + 1) / BANDS;
        double darkness = fmin(1.3 * (BANDS - i - 0.5) / BANDS, 1);
        draw_fill_rect(context, draw_to_screen_rect(context, band),
                       draw_fade_colour(context->atlases[ATLAS_THEME]->pit, darkness));
    }
}

void pits_draw(const DrawContext *context) {
    const Level *level = context->level;
    if (level->art || context->visible.min.y >= MAX_FADE_TILES) {
        return;
    }
    int x = (int)CLAMP(floor(context->visible.min.x), 0, level->width);
    while (is_pit(level, x - 1)) {
        x--;
    }
    for (; x < level->width && x <= context->visible.max.x; x++) {
        int left = x;
        while (is_pit(level, x)) {
            x++;
        }
        if (x > left) {
            draw_pit(context, left, x);
        }
    }
}
