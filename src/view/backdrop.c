#include "view/backdrop.h"

#include <math.h>

// A layer on the screen.
typedef struct Placed {
    Sheet *sheet;
    int left, top;
    int shown_to; // the screen row from which something nearer hides it
} Placed;

static bool is_opaque_row(const Sheet *sheet, int row) {
    return sheet_cover(sheet, (SDL_Rect){0, row, sheet->columns, 1}) == SHEET_OPAQUE;
}

static Placed place(const Stage *stage, const Layer *layer, int scale) {
    // The layers sink ever more slowly as the camera climbs, so a tall level keeps its horizon.
    const double most_climb = 14;
    double climb = most_climb * (1 - exp(-fmax(stage->seen.min.y, 0) / most_climb));
    double travel = box_centre(stage->seen).x * layer->scroll - layer->drift * stage->clock;
    double columns = layer->sheet->columns;
    double shift = travel - floor(travel / columns) * columns;
    double top = layer->bottom + layer->sheet->rows - climb * layer->scroll;
    return (Placed){layer->sheet, stage->viewport.x - (int)lround(shift * scale),
                    stage->viewport.y + stage->viewport.h - (int)lround(top * scale), 0};
}

// The screen row from which the layer hides all behind it.
static int hides_from(Placed layer, int scale) {
    int row = layer.sheet->rows;
    while (row > 0 && is_opaque_row(layer.sheet, row - 1)) {
        row--;
    }
    return row == layer.sheet->rows ? G_MAXINT : row == 0 ? G_MININT : layer.top + row * scale;
}

// Tiles of like cover go together, so only a layer's ragged edge is blended.
static void draw_row(const Stage *stage, Placed layer, int row, int scale) {
    Sheet *sheet = layer.sheet;
    const guint8 *covers = sheet->covers + row * sheet->columns;
    int right = stage->viewport.x + stage->viewport.w;
    for (int x = layer.left, column = 0; x < right;) {
        int count = 1;
        while (column + count < sheet->columns && covers[column + count] == covers[column]) {
            count++;
        }
        sheet_draw(sheet, (SDL_FRect){(float)column, (float)row, (float)count, 1},
                   (SDL_Rect){x, layer.top + row * scale, count * scale, scale}, NULL);
        x += count * scale;
        column = (column + count) % sheet->columns;
    }
}

static void fill_rows(const Stage *stage, int from, int to, SDL_Color colour) {
    if (from < to) {
        stage_fill(stage, (SDL_Rect){stage->viewport.x, from, stage->viewport.w, to - from},
                   colour);
    }
}

static void draw_layer(const Stage *stage, Placed layer, int scale) {
    const Sheet *sheet = layer.sheet;
    if (is_opaque_row(sheet, 0)) {
        fill_rows(stage, stage->viewport.y, MIN(layer.top, layer.shown_to),
                  sheet_pixel(sheet, 0, 0));
    }
    for (int row = 0; row < sheet->rows && layer.top + row * scale < layer.shown_to; row++) {
        if (layer.top + (row + 1) * scale > stage->viewport.y) {
            draw_row(stage, layer, row, scale);
        }
    }
    if (is_opaque_row(sheet, sheet->rows - 1)) {
        fill_rows(stage, layer.top + sheet->rows * scale, layer.shown_to,
                  sheet_pixel(sheet, 0, sheet->pixels->h - 1));
    }
}

// Each speck's place follows from the clock, so none is stored.
static void draw_motes(const Stage *stage, const Atlas *theme) {
    Vec size = box_size(stage->seen);
    for (int i = 0; i < theme->motes; i++) {
        double depth = stage_noise(i, 0, 0), beat = stage->clock * (0.6 + depth) + i;
        Vec blown = vec_scale(theme->wind, stage->clock * (0.5 + depth));
        Vec moved = vec_sub(blown, vec_scale(stage->seen.min, 0.5 + depth / 2));
        double x = stage_noise(i, 1, 0) + (moved.x + 0.4 * sin(beat)) / size.x;
        double y = stage_noise(i, 2, 0) + (moved.y + 0.2 * cos(1.3 * beat)) / size.y;
        Vec at = vec_add(stage->seen.min, vec((x - floor(x)) * size.x, (y - floor(y)) * size.y));
        stage_dot(stage, at, depth > 0.7 ? 2 : 1, stage_fade(theme->mote, 0.6 + 0.3 * sin(beat)));
    }
}

void backdrop_draw(const Stage *stage, int scale, int hidden_from) {
    const Atlas *theme = stage->atlases[ATLAS_THEME];
    int count = stage->level->backdrop ? theme->layer_count : 0;
    Placed layers[ATLAS_MOST_LAYERS];
    for (int i = count - 1; i >= 0; i--) {
        sheet_fit(theme->layers[i].sheet, scale);
        layers[i] = place(stage, &theme->layers[i], scale);
        layers[i].shown_to = hidden_from;
        hidden_from = MIN(hidden_from, hides_from(layers[i], scale));
    }
    fill_rows(stage, stage->viewport.y, hidden_from, theme->sky);
    for (int i = 0; i < count; i++) {
        draw_layer(stage, layers[i], scale);
    }
    if (stage->level->backdrop) {
        draw_motes(stage, theme);
    }
}
