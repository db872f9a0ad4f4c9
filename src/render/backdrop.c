#include "render/backdrop.h"

#include <math.h>

// A layer on the screen.
typedef struct PlacedLayer {
    SpriteSheet *sheet;
    int left, top;
    int hidden_from; // nearer layers hide it from this screen row down
} PlacedLayer;

static bool is_opaque_row(const SpriteSheet *sheet, int row) {
    return sprite_sheet_opacity(sheet, (SDL_Rect){0, row, sheet->columns, 1}) == OPACITY_OPAQUE;
}

static PlacedLayer place_layer(const DrawContext *context, const ParallaxLayer *layer, int scale) {
    // Vertical parallax levels off with height, so that the horizon stays in view in a tall level.
    const double max_climb = 14;
    double climb = max_climb * (1 - exp(-fmax(context->visible.min.y, 0) / max_climb));
    double travel = box_centre(context->visible).x * layer->scroll - layer->drift * context->clock;
    double columns = layer->sheet->columns;
    double shift = travel - floor(travel / columns) * columns;
    double top = layer->bottom + layer->sheet->rows - climb * layer->scroll;
    return (PlacedLayer){layer->sheet, context->viewport.x - (int)lround(shift * scale),
                         context->viewport.y + context->viewport.h - (int)lround(top * scale), 0};
}

// The screen row from which the layer is opaque all the way down.
static int opaque_from_row(PlacedLayer layer, int scale) {
    int row = layer.sheet->rows;
    while (row > 0 && is_opaque_row(layer.sheet, row - 1)) {
        row--;
    }
    return row == layer.sheet->rows ? G_MAXINT : row == 0 ? G_MININT : layer.top + row * scale;
}

// Draws runs of tiles with the same opacity, so that only partly transparent ones are blended.
static void draw_row(const DrawContext *context, PlacedLayer layer, int row, int scale) {
    SpriteSheet *sheet = layer.sheet;
    const guint8 *opacities = sheet->opacities + row * sheet->columns;
    int right = context->viewport.x + context->viewport.w;
    for (int x = layer.left, column = 0; x < right;) {
        int count = 1;
        while (column + count < sheet->columns && opacities[column + count] == opacities[column]) {
            count++;
        }
        sprite_sheet_draw(sheet, (SDL_FRect){(float)column, (float)row, (float)count, 1},
                          (SDL_Rect){x, layer.top + row * scale, count * scale, scale}, NULL);
        x += count * scale;
        column = (column + count) % sheet->columns;
    }
}

static void fill_rows(const DrawContext *context, int from, int to, SDL_Color colour) {
    if (from < to) {
        draw_fill_rect(
            context, (SDL_Rect){context->viewport.x, from, context->viewport.w, to - from}, colour);
    }
}

// OpenGL clears the whole picture more quickly than it fills most of it.
static void draw_sky(const DrawContext *context, const Atlas *theme, int hidden_from) {
    SDL_Rect all;
    SDL_RenderGetViewport(context->renderer, &all);
    if (!theme->sheet->is_software && SDL_RectEquals(&all, &context->viewport)) {
        SDL_SetRenderDrawColor(context->renderer, theme->sky.r, theme->sky.g, theme->sky.b, 255);
        SDL_RenderClear(context->renderer);
    } else {
        fill_rows(context, context->viewport.y, hidden_from, theme->sky);
    }
}

static void draw_layer(const DrawContext *context, PlacedLayer layer, int scale) {
    const SpriteSheet *sheet = layer.sheet;
    if (is_opaque_row(sheet, 0)) {
        fill_rows(context, context->viewport.y, MIN(layer.top, layer.hidden_from),
                  sprite_sheet_pixel(sheet, 0, 0));
    }
    for (int row = 0; row < sheet->rows && layer.top + row * scale < layer.hidden_from; row++) {
        if (layer.top + (row + 1) * scale > context->viewport.y) {
            draw_row(context, layer, row, scale);
        }
    }
    if (is_opaque_row(sheet, sheet->rows - 1)) {
        fill_rows(context, layer.top + sheet->rows * scale, layer.hidden_from,
                  sprite_sheet_pixel(sheet, 0, sheet->pixels->h - 1));
    }
}

// Positions are computed from the clock, so motes need no state.
static void draw_motes(const DrawContext *context, const Atlas *theme) {
    Vec size = box_size(context->visible);
    for (int i = 0; i < theme->mote_count; i++) {
        double depth = draw_noise(i, 0, 0), phase = context->clock * (0.6 + depth) + i;
        Vec wind_offset = vec_scale(theme->wind, context->clock * (0.5 + depth));
        Vec offset = vec_sub(wind_offset, vec_scale(context->visible.min, 0.5 + depth / 2));
        double x = draw_noise(i, 1, 0) + (offset.x + 0.4 * sin(phase)) / size.x;
        double y = draw_noise(i, 2, 0) + (offset.y + 0.2 * cos(1.3 * phase)) / size.y;
        Vec position =
            vec_add(context->visible.min, vec((x - floor(x)) * size.x, (y - floor(y)) * size.y));
        draw_square(context, position, depth > 0.7 ? 2 : 1,
                    draw_fade_colour(theme->mote, 0.6 + 0.3 * sin(phase)));
    }
}

void backdrop_draw(const DrawContext *context, int scale, int hidden_from) {
    const Atlas *theme = context->atlases[ATLAS_THEME];
    int count = context->level->backdrop ? theme->layer_count : 0;
    PlacedLayer layers[ATLAS_MAX_LAYERS];
    for (int i = count - 1; i >= 0; i--) {
        sprite_sheet_set_scale(theme->layers[i].sheet, scale);
        layers[i] = place_layer(context, &theme->layers[i], scale);
        layers[i].hidden_from = hidden_from;
        hidden_from = MIN(hidden_from, opaque_from_row(layers[i], scale));
    }
    draw_sky(context, theme, hidden_from);
    for (int i = 0; i < count; i++) {
        draw_layer(context, layers[i], scale);
    }
    if (context->level->backdrop) {
        draw_motes(context, theme);
    }
}
