#include "render/backdrop.h"

#include <math.h>

// Shorter runs of one colour are quicker to copy with the rest of the image than to fill.
enum { MIN_FLAT_ROWS = 4 };

// A layer on the screen.
typedef struct PlacedLayer {
    const ParallaxLayer *layer;
    int left, top, scale;
} PlacedLayer;

// In the order of drawing. A graphics card draws each kind of a layer's pieces in one call.
typedef enum PieceKind { PIECE_FILL, PIECE_OPAQUE, PIECE_BLENDED, PIECE_KINDS } PieceKind;

// A rectangle of the backdrop that shows.
typedef struct Piece {
    PieceKind kind;
    SDL_Rect to;
    SDL_Color colour; // of a fill
    SDL_Rect run;     // the tiles that `from` is a part of
    SDL_FRect from;
} Piece;

// The pieces are found from the nearest layer back, and each hides parts of those behind it.
typedef struct PieceList {
    Occlusion *occlusion;
    GArray *pieces;
} PieceList;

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
    return (PlacedLayer){layer, context->viewport.x - (int)lround(shift * scale),
                         context->viewport.y + context->viewport.h - (int)lround(top * scale),
                         scale};
}

// Fills the whole width between these screen rows.
static void add_fill(PieceList list, int top, int bottom, SDL_Color colour) {
    SDL_Rect viewport = list.occlusion->viewport;
    bottom = MIN(bottom, viewport.y + viewport.h);
    for (int y = MAX(top, viewport.y); y < bottom; y++) {
        int first = y;
        while (y < bottom && occlusion_shows_row(list.occlusion, y)) {
            y++;
        }
        if (y > first) {
            Piece fill = {PIECE_FILL, {viewport.x, first, viewport.w, y - first}, .colour = colour};
            g_array_append_val(list.pieces, fill);
            occlusion_cover(list.occlusion, fill.to);
        }
    }
}

// Adds the stretches of tiles in `whole` that show.
static void add_visible_tiles(PieceList list, const ColumnSet *columns, Piece whole, int scale) {
    for (int i = 0; i < whole.run.w; i++) {
        int first = i;
        while (i < whole.run.w && occlusion_shows(list.occlusion, columns, whole.to.x + i * scale,
                                                  whole.to.x + (i + 1) * scale)) {
            i++;
        }
        if (i > first) {
            Piece part = whole;
            part.from.x += (float)first;
            part.from.w = (float)(i - first);
            part.to.x += first * scale;
            part.to.w = (i - first) * scale;
            g_array_append_val(list.pieces, part);
        }
    }
}

static int screen_row(PlacedLayer placed, int image_row) {
    return placed.top + image_row * placed.scale / placed.layer->sheet->tile;
}

// Adds rows of the image that lie within one row of tiles, in runs of tiles with the same opacity.
static void add_band(PieceList list, PlacedLayer placed, int top, int bottom) {
    const SpriteSheet *sheet = placed.layer->sheet;
    int row = top / sheet->tile, right = list.occlusion->viewport.x + list.occlusion->viewport.w;
    const guint8 *opacities = sheet->opacities + row * sheet->columns;
    SDL_Rect to = {placed.left, screen_row(placed, top), 0, 0};
    to.h = screen_row(placed, bottom) - to.y;
    ColumnSet columns = occlusion_visible_columns(list.occlusion, to.y, to.y + to.h);
    if (!occlusion_shows(list.occlusion, &columns, to.x, right)) {
        return;
    }
    for (int column = 0, opaque_from = to.x; to.x < right; to.x += to.w) {
        int count = 1;
        while (column + count < sheet->columns && opacities[column + count] == opacities[column]) {
            count++;
        }
        to.w = count * placed.scale;
        bool opaque = opacities[column] == OPACITY_OPAQUE;
        if (opacities[column] != OPACITY_CLEAR) {
            SDL_FRect from = {(float)column, (float)top / (float)sheet->tile, (float)count,
                              (float)(bottom - top) / (float)sheet->tile};
            Piece whole = {opaque ? PIECE_OPAQUE : PIECE_BLENDED, to,
                           .run = {column, row, count, 1}, .from = from};
            add_visible_tiles(list, &columns, whole, placed.scale);
        }
        if (opaque) {
            occlusion_cover(list.occlusion,
                            (SDL_Rect){opaque_from, to.y, to.x + to.w - opaque_from, to.h});
        } else {
            opaque_from = to.x + to.w;
        }
        column = (column + count) % sheet->columns;
    }
}

// How many rows from this one are to be filled with one colour. An uneven scale would blend them
// with their neighbours.
static int flat_row_count(PlacedLayer placed, int row) {
    int count = placed.layer->flat_rows[row];
    return count >= MIN_FLAT_ROWS && placed.scale % placed.layer->sheet->tile == 0 ? count : 0;
}

static void add_layer(PieceList list, PlacedLayer placed) {
    const SpriteSheet *sheet = placed.layer->sheet;
    int height = sheet->pixels->h;
    if (is_opaque_row(sheet, 0)) {
        add_fill(list, G_MININT, placed.top, sprite_sheet_pixel(sheet, 0, 0));
    }
    for (int top = 0, bottom; top < height; top = bottom) {
        bottom = top + flat_row_count(placed, top);
        if (bottom > top) {
            add_fill(list, screen_row(placed, top), screen_row(placed, bottom),
                     sprite_sheet_pixel(sheet, 0, top));
            continue;
        }
        do {
            bottom++;
        } while (bottom % sheet->tile != 0 && flat_row_count(placed, bottom) == 0);
        add_band(list, placed, top, bottom);
    }
    if (is_opaque_row(sheet, sheet->rows - 1)) {
        add_fill(list, screen_row(placed, height), G_MAXINT,
                 sprite_sheet_pixel(sheet, 0, height - 1));
    }
}

static void draw_pieces(const DrawContext *context, SpriteSheet *sheet, const GArray *pieces,
                        guint first, guint end) {
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        if (kind != PIECE_BLENDED) {
            texture_begin_opaque(context->renderer);
        }
        for (guint i = first; i < end; i++) {
            const Piece *piece = &g_array_index(pieces, Piece, i);
            if (piece->kind == kind && kind == PIECE_FILL) {
                draw_fill_rect(context, piece->to, piece->colour);
            } else if (piece->kind == kind) {
                sprite_sheet_draw_part(sheet, piece->run, piece->from, piece->to, NULL);
            }
        }
    }
}

// OpenGL clears the whole picture more quickly than it fills most of it.
static void draw_sky(const DrawContext *context, const Atlas *theme, PieceList list) {
    SDL_Rect all;
    SDL_RenderGetViewport(context->renderer, &all);
    if (!theme->sheet->is_software && SDL_RectEquals(&all, &context->viewport)) {
        SDL_SetRenderDrawColor(context->renderer, theme->sky.r, theme->sky.g, theme->sky.b, 255);
        SDL_RenderClear(context->renderer);
    } else {
        guint first = list.pieces->len;
        add_fill(list, G_MININT, G_MAXINT, theme->sky);
        draw_pieces(context, NULL, list.pieces, first, list.pieces->len);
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

void backdrop_draw(const DrawContext *context, int scale, Occlusion *occlusion) {
    const Atlas *theme = context->atlases[ATLAS_THEME];
    int count = context->level->backdrop ? theme->layer_count : 0;
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(Piece));
    PieceList list = {occlusion, pieces};
    guint ends[ATLAS_MAX_LAYERS + 1] = {0}; // of each layer's pieces
    for (int i = count - 1; i >= 0; i--) {
        sprite_sheet_set_scale(theme->layers[i].sheet, scale);
        add_layer(list, place_layer(context, &theme->layers[i], scale));
        ends[i] = pieces->len;
    }
    draw_sky(context, theme, list);
    for (int i = 0; i < count; i++) {
        draw_pieces(context, theme->layers[i].sheet, pieces, ends[i + 1], ends[i]);
    }
    if (context->level->backdrop) {
        draw_motes(context, theme);
    }
}
