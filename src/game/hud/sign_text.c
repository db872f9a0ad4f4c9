#include "game/hud/sign_text.h"

#include <math.h>
#include <string.h>

#include "game/hud/hero_keys.h"
#include "ui/pixel.h"
#include "ui/rich_text.h"

static const double SIGN_RANGE = 6.5; // in tiles
static const double WIDEST_LABEL = 320;
enum { POINTER = 12, MAX_PREPARED_BYTES = 1000 };

// The signs in this part of the level. The caller frees the array.
static GPtrArray *find_signs(const Level *level, Box box) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, box, found);
    GPtrArray *signs = g_ptr_array_new();
    for (guint i = 0; i < found->len; i++) {
        Sign *sign = sign_of(level_entity(level, g_array_index(found, guint, i)));
        if (sign) {
            g_ptr_array_add(signs, sign);
        }
    }
    return signs;
}

static const Sign *nearest_sign(const Sim *sim) {
    Vec feet = sim_state(sim)->position;
    const Sign *nearest = NULL;
    double min = SIGN_RANGE * SIGN_RANGE;
    g_autoptr(GPtrArray) signs =
        find_signs(sim_level(sim), box_grow((Box){feet, feet}, SIGN_RANGE));
    for (guint i = 0; i < signs->len; i++) {
        const Sign *sign = signs->pdata[i];
        Vec offset = vec_sub(sign->at, feet);
        if (!sign_label(sign) && vec_dot(offset, offset) < min &&
            hero_keys_can_follow_sign(sim, sign)) {
            min = vec_dot(offset, offset);
            nearest = sign;
        }
    }
    return nearest;
}

static Box world_box(const View *view, SDL_Rect pixels) {
    return box_between(view_to_world(view, (SDL_FPoint){(float)pixels.x, (float)pixels.y}),
                       view_to_world(view, (SDL_FPoint){(float)(pixels.x + pixels.w),
                                                        (float)(pixels.y + pixels.h)}));
}

// The pointer is on the top or the bottom edge, if the sign is straight above or below.
static void draw_pointer(Ui *ui, UiRect bubble, Vec post) {
    bool under = post.y < bubble.y;
    bool points = post.x > bubble.x + 20 && post.x < bubble.x + bubble.w - 20 &&
                  (under || post.y > bubble.y + bubble.h);
    for (int step = 0; points && step < POINTER; step += 3) {
        double y = under ? bubble.y - step : bubble.y + bubble.h - 3 + step, half = POINTER - step;
        ui_fill(ui, (UiRect){post.x - half, y, 2 * half, 3.5}, 0, PIXEL_TEXT);
    }
}

void sign_text_draw_bubble(Ui *ui, const View *view, const Sim *sim, SignPlacement *placement,
                           UiRect area) {
    const Sign *sign = nearest_sign(sim);
    if (!sign) {
        *placement = (SignPlacement){0};
        return;
    }
    g_auto(RichText) rich_text = rich_text_layout(ui, sign->text, fmin(480, area.w - 44));
    Vec size = vec_add(rich_text.size, vec(44, 24));
    Box box;
    if (sign_placement_find(placement, sim, sign, vec_scale(size, ui_scale(ui) / view_scale(view)),
                            world_box(view, ui_to_pixels(ui, area)), &box)) {
        Vec middle = ui_from_point(ui, view_to_screen(view, box_centre(box)));
        UiRect bubble = {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
        pixel_panel(ui, bubble, PIXEL_SURFACE, PIXEL_TEXT);
        draw_pointer(ui, bubble, ui_from_point(ui, view_to_screen(view, sign->at)));
        rich_text_draw(ui, &rich_text, vec(bubble.x + size.x / 2, bubble.y + 12));
    }
}

// Labels are small signs that are always visible. Each is drawn just above its position.
static void draw_label(Ui *ui, Vec base, const char *text) {
    const double height = 20;
    if (text && *text) {
        double width = fmin(ui_text_width(ui, UI_SMALL, text) + 10, WIDEST_LABEL);
        UiRect tag = {base.x - width / 2, base.y - height, width, height};
        pixel_box(ui, tag, PIXEL_SURFACE, PIXEL_SURFACE);
        ui_label(ui, tag, (UiTextStyle){UI_SMALL, PIXEL_TEXT, UI_CENTRE}, text);
    }
}

void sign_text_prepare(Ui *ui, const Level *level, Vec hidden) {
    g_autoptr(GPtrArray) signs = find_signs(level, (Box){{0, 0}, {level->width, level->height}});
    size_t length = 0;
    for (guint i = 0; i < signs->len && length < MAX_PREPARED_BYTES; i++) {
        const Sign *sign = signs->pdata[i];
        length += 1 + strlen(sign->text);
        if (sign_label(sign)) {
            draw_label(ui, hidden, sign_label(sign));
        } else {
            rich_text_prepare(ui, sign->text, hidden);
        }
    }
}

void sign_text_draw_labels(Ui *ui, const View *view, const Level *level, SDL_Rect pixels) {
    UiRect viewport = ui_from_pixels(ui, pixels);
    Box visible = world_box(view, pixels);
    g_autoptr(GPtrArray) signs =
        find_signs(level, box_grow(visible, WIDEST_LABEL / 2 * ui_scale(ui) / view_scale(view)));
    ui_clip(ui, &viewport);
    for (guint i = 0; i < signs->len; i++) {
        const Sign *sign = signs->pdata[i];
        draw_label(ui, ui_from_point(ui, view_to_screen(view, sign->at)), sign_label(sign));
    }
    ui_clip(ui, NULL);
}
