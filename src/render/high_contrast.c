#include "render/high_contrast.h"

#include <math.h>

#include "render/collider_overlay.h"
#include "render/view.h"
#include "sim/hazards.h"

static const SDL_Color backdrop = {6, 6, 14, 255}, edge = {255, 255, 255, 255},
                       danger = {255, 40, 40, 255};
static const double line_width = 2.0 / VIEW_TILE_PIXELS;

void high_contrast_draw_backdrop(const DrawContext *context, double opacity) {
    draw_fill_rect(context, context->viewport, draw_fade_colour(backdrop, opacity));
}

static void draw_segment(const DrawContext *context, Vec from, Vec to, SDL_Color colour) {
    if (from.x == to.x || from.y == to.y) {
        draw_fill_rect(
            context, draw_to_screen_rect(context, box_grow(box_between(from, to), line_width / 2)),
            colour);
        return;
    }
    double steps = ceil(vec_length(vec_sub(to, from)) / line_width * 1.5);
    for (int i = 0; i <= steps; i++) {
        draw_square(context, vec_lerp(from, to, i / steps), line_width * VIEW_TILE_PIXELS, colour);
    }
}

static void draw_outline(const void *context, const Vec *points, int count, OutlineKind kind) {
    for (int i = 1; i < count && (kind == OUTLINE_SOLID || kind == OUTLINE_ONE_WAY); i++) {
        draw_segment(context, points[i - 1], points[i], edge);
    }
}

void high_contrast_draw_edges(const DrawContext *context, const Sim *sim) {
    collider_overlay_draw(&(ColliderOverlay){.level = context->level,
                                             .sim = sim,
                                             .region = box_grow(context->visible, 1),
                                             .draw_line = draw_outline,
                                             .context = context});
}

void high_contrast_draw_hazards(const DrawContext *context, const Sim *sim) {
    g_autoptr(GArray) hazards = hazards_find(sim, box_grow(context->visible, 1));
    for (guint i = 0; i < hazards->len; i++) {
        const Hazard *hazard = &g_array_index(hazards, Hazard, i);
        if (hazard->is_platform) {
            continue;
        }
        Box box = box_grow(hazard->box, 0.15);
        const Vec corners[] = {
            box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
        draw_fill_rect(context, draw_to_screen_rect(context, box), draw_fade_colour(danger, 0.35));
        for (size_t side = 1; side < G_N_ELEMENTS(corners); side++) {
            draw_segment(context, corners[side - 1], corners[side], danger);
        }
    }
}
