#include "render/pits.h"

#include <math.h>

#include "level/cells.h"

enum { MAX_FADE_TILES = 8, MAX_TAPER_TILES = 4, BANDS = 24 };

static bool is_pit(const Level *level, int x) {
    return x >= 0 && x < level->width && !cell_is_solid(level_cell(level, x, 0));
}

// The sides of the level are walls of endless height.
static int column_height(const Level *level, int x) {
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

typedef struct PitWall {
    int x, height;
} PitWall;

// A wall may step back from its foot, so this is the tallest column near the pit's edge.
static PitWall find_wall(const Level *level, int edge, int direction) {
    PitWall wall = {edge, 0};
    for (int i = 0, x = edge; i <= MAX_TAPER_TILES && !is_pit(level, x); i++, x += direction) {
        int height = column_height(level, x);
        if (height > wall.height && (i == 0 || (x >= 0 && x < level->width))) {
            wall = (PitWall){x, height};
        }
    }
    return wall;
}

// The fade is no taller than the lower wall, so that the walls hide its sides.
static void draw_pit(const DrawContext *context, int left, int right) {
    const Level *level = context->level;
    const double overlap = 0.25; // behind the walls' rough edges
    PitWall low = find_wall(level, left - 1, -1), high = find_wall(level, right, 1);
    double height = MIN(low.height, high.height);
    Box band = {{fmax(low.x + 1 - overlap, 0), 0}, {fmin(high.x + overlap, level->width), 0}};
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
    if (!level->backdrop || context->visible.min.y >= MAX_FADE_TILES) {
        return;
    }
    int x = (int)CLAMP(floor(context->visible.min.x) - MAX_TAPER_TILES - 1, 0, level->width);
    while (is_pit(level, x - 1)) {
        x--;
    }
    for (; x < level->width && x <= context->visible.max.x + MAX_TAPER_TILES + 1; x++) {
        int left = x;
        while (is_pit(level, x)) {
            x++;
        }
        if (x > left) {
            draw_pit(context, left, x);
        }
    }
}
