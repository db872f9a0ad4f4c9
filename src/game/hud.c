#include "game/hud.h"

#include <math.h>

#include "level/sign.h"
#include "sim/entities/key.h"
#include "ui/pixel.h"
#include "ui/rich_text.h"

static const double ROW_HEIGHT = 42, GAP = 6, PADDING = 14, ICON_WIDTH = 26;
static const double SIGN_RANGE = 6.5, THIN_FLOOR = 2.5; // in tiles

// Draws a panel with an icon at the left of the row. Returns the area for its text.
static UiRect draw_counter(Ui *ui, UiRect *row, PixelIcon icon, double text_width) {
    UiRect area = ui_cut_left(row, text_width + ICON_WIDTH + 2 * PADDING);
    ui_cut_left(row, GAP);
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, PADDING, 0);
    pixel_icon(ui, icon, vec(ui_cut_left(&area, ICON_WIDTH).x + 9, area.y + area.h / 2), 2);
    return area;
}

static void draw_coins(Ui *ui, UiRect *row, int collected, int total) {
    TextNumber text = ui_format_ratio(collected, total);
    pixel_text(ui, draw_counter(ui, row, PIXEL_COIN, pixel_text_width(ui, 2, text.text)),
               (PixelTextStyle){2, collected == total ? PIXEL_GOLD : PIXEL_TEXT, UI_LEFT},
               text.text);
}

static void draw_keys(Ui *ui, UiRect *row, int held) {
    char text[16];
    g_snprintf(text, sizeof text, "%d", held);
    pixel_text(ui, draw_counter(ui, row, PIXEL_KEY, pixel_text_width(ui, 2, text)),
               (PixelTextStyle){2, PIXEL_GOLD, UI_LEFT}, text);
}

// Every digit gets the same width, so that the text does not shift as the time changes.
static void draw_time(Ui *ui, UiRect *row, double seconds) {
    char text[32];
    int tenths = (int)fmin(seconds * 10, 1e9);
    int length =
        g_snprintf(text, sizeof text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    double digit = pixel_text_width(ui, 2, "00") - pixel_text_width(ui, 2, "0");
    UiRect area = draw_counter(ui, row, PIXEL_CLOCK, digit * (length - 1));
    for (const char *character = text; *character; character++) {
        UiRect slot = ui_cut_left(&area, g_ascii_isdigit(*character) ? digit : digit / 2);
        pixel_text(ui, ui_inset(slot, -digit, 0), (PixelTextStyle){2, PIXEL_TEXT, UI_CENTRE},
                   (char[]){*character, '\0'});
    }
}

// Draws a panel with text at the right of the row, and with `marked` a gold dot after the text.
static void draw_badge(Ui *ui, UiRect *row, const char *text, SDL_Color colour, bool marked) {
    double width = fmin(pixel_text_width(ui, 2, text), 320) + 2 * PADDING + 14 * marked;
    UiRect area = ui_cut_right(row, fmin(width, row->w));
    ui_cut_right(row, GAP);
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, PADDING, 0);
    if (marked) {
        ui_fill(ui, ui_centred(ui_cut_right(&area, 8), 8, 8), 0, PIXEL_GOLD);
    }
    pixel_text(ui, area, (PixelTextStyle){2, colour, UI_LEFT}, text);
}

static void draw_hint(Ui *ui, UiRect row) {
    const Input *input = ui_input(ui);
    const UiPrompt prompts[] = {{rich_text_move_prompt(input), "Move"},
                                {input_prompt(input, ACTION_JUMP), "Jump"},
                                {input_prompt(input, ACTION_NEXT_FEEL), "Next feel"},
                                {input_prompt(input, ACTION_PANEL), "Tune"},
                                {input_prompt(input, ACTION_MENU), "Menu"}};
    ui_prompt_bar(ui, row, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
}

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

static const Sign *nearest_sign(const Level *level, Vec feet) {
    const Sign *nearest = NULL;
    double min = SIGN_RANGE * SIGN_RANGE;
    g_autoptr(GPtrArray) signs = find_signs(level, box_grow((Box){feet, feet}, SIGN_RANGE));
    for (guint i = 0; i < signs->len; i++) {
        const Sign *sign = signs->pdata[i];
        Vec offset = vec_sub(sign->at, feet);
        if (!sign_label(sign) && vec_dot(offset, offset) < min) {
            min = vec_dot(offset, offset);
            nearest = sign;
        }
    }
    return nearest;
}

static bool is_solid_under(const Level *level, Vec base, Vec size) {
    bool solid = true;
    for (int y = (int)floor(base.y - size.y); solid && y < base.y - 0.5; y++) {
        for (int x = (int)fmax(base.x - size.x / 2, 0); x < fmin(base.x + size.x / 2, level->width);
             x++) {
            solid &= level_cell(level, x, y) == CELL_SOLID;
        }
    }
    return solid;
}

// The speech bubble goes below the sign if it covers only solid ground there. Otherwise it goes
// above the sign, higher than a jump.
static void draw_sign(Ui *ui, const View *view, const Level *level, const Sign *sign,
                      UiRect free_area) {
    enum { POINTER = 12 };
    g_auto(RichText) rich_text = rich_text_layout(ui, sign->text, fmin(560, free_area.w - 44));
    Vec size = vec_add(rich_text.size, vec(44, 24));
    Vec tip = ui_from_point(ui, view_to_screen(view, vec_add(sign->at, vec(0, -0.2))));
    Vec tiles = vec_scale(vec_add(size, vec(0, POINTER)), ui_scale(ui) / view_scale(view));
    bool under = tip.y + POINTER + size.y < free_area.y + free_area.h + GAP &&
                 is_solid_under(level, sign->at, tiles);
    tip = under ? tip : ui_from_point(ui, view_to_screen(view, vec_add(sign->at, vec(0, 4.5))));
    double top =
        under ? tip.y + POINTER : fmin(tip.y - POINTER, free_area.y + free_area.h) - size.y;
    UiRect bubble = {
        fmax(free_area.x, fmin(tip.x - size.x / 2, free_area.x + free_area.w - size.x)),
        fmax(free_area.y, top), size.x, size.y};
    pixel_panel(ui, bubble, PIXEL_SURFACE, PIXEL_TEXT);
    bool points = tip.x > bubble.x + 20 && tip.x < bubble.x + size.x - 20;
    for (int step = 0; points && step < POINTER; step += 3) {
        double y = under ? bubble.y - step : bubble.y + size.y - 3 + step, half = POINTER - step;
        ui_fill(ui, (UiRect){tip.x - half, y, 2 * half, 3.5}, 0, PIXEL_TEXT);
    }
    rich_text_draw(ui, &rich_text, vec(bubble.x + size.x / 2, bubble.y + 12));
}

// Labels are small signs that are always visible. Each is drawn just above its position.
static void draw_labels(Ui *ui, const View *view, const Level *level, SDL_Rect pixels) {
    const double widest = 320, height = 20;
    UiRect viewport = ui_from_pixels(ui, pixels);
    Box visible = box_between(view_to_world(view, (SDL_FPoint){(float)pixels.x, (float)pixels.y}),
                              view_to_world(view, (SDL_FPoint){(float)(pixels.x + pixels.w),
                                                               (float)(pixels.y + pixels.h)}));
    g_autoptr(GPtrArray) signs =
        find_signs(level, box_grow(visible, widest / 2 * ui_scale(ui) / view_scale(view)));
    ui_clip(ui, &viewport);
    for (guint i = 0; i < signs->len; i++) {
        const Sign *sign = signs->pdata[i];
        const char *text = sign_label(sign);
        Vec base = ui_from_point(ui, view_to_screen(view, sign->at));
        if (text && *text) {
            double width = fmin(ui_text_width(ui, UI_SMALL, text) + 10, widest);
            UiRect tag = {base.x - width / 2, base.y - height, width, height};
            pixel_box(ui, tag, PIXEL_SURFACE, PIXEL_SURFACE);
            ui_label(ui, tag, (UiTextStyle){UI_SMALL, PIXEL_TEXT, UI_CENTRE}, text);
        }
    }
    ui_clip(ui, NULL);
}

static void draw_error(Ui *ui, UiRect *free_area, const char *error, bool at_top) {
    const UiTextStyle style = {UI_BODY, PIXEL_TEXT, UI_LEFT};
    double height = ui_paragraph_height(ui, free_area->w - 32, style, error) + 28;
    UiRect banner = (at_top ? ui_cut_top : ui_cut_bottom)(free_area, height);
    pixel_panel(ui, banner, ui_mix(PIXEL_OUTLINE, UI_DANGER, 0.2), UI_DANGER);
    ui_paragraph(ui, ui_inset(banner, 16, 14), style, error);
}

bool hud_has_thin_floor(const Level *level) {
    return level->start.y < THIN_FLOOR;
}

UiRect hud_draw(Ui *ui, const View *view, const Sim *sim, const Hud *hud) {
    const SimState *state = sim_state(sim);
    const Level *level = sim_level(sim);
    draw_labels(ui, view, level, hud->viewport);
    UiRect free_area = ui_inset(ui_from_pixels(ui, hud->viewport), 10, 10);
    UiRect top = ui_cut_top(&free_area, ROW_HEIGHT);
    ui_cut_top(&free_area, GAP);
    if (level->coins > 0) {
        draw_coins(ui, &top, state->coins, level->coins);
    }
    draw_time(ui, &top, state->phase == SIM_FINISHED ? hud->goal_time : state->time);
    int keys = key_count_held(sim);
    if (keys > 0) {
        draw_keys(ui, &top, keys);
    }
    if (hud->feel_name) {
        draw_badge(ui, &top, hud->feel_name, PIXEL_TEAL, hud->unsaved);
    }
    if (hud->status) {
        draw_badge(ui, &top, hud->status, PIXEL_GOLD, false);
    }
    bool at_top = hud_has_thin_floor(level);
    if (hud->error) {
        draw_error(ui, &free_area, hud->error, at_top);
    } else {
        // The row is reserved even without a hint, because a playtest draws its own prompts there.
        UiRect row = at_top ? ui_inset(top, GAP, 0) : ui_cut_bottom(&free_area, ROW_HEIGHT);
        if (hud->hint) {
            draw_hint(ui, row);
        }
    }
    const Sign *sign = nearest_sign(level, state->position);
    if (sign) {
        draw_sign(ui, view, level, sign, free_area);
    }
    return free_area;
}
