#include "game/hud.h"

#include <math.h>

#include "ui/rich_text.h"
#include "ui/skin.h"

static const double CHIP = 32, GAP = 8, SIGN_RANGE = 6.5, THIN_FLOOR = 2.5;

static void draw_coins(Ui *ui, UiRect *row, int taken, int all) {
    char text[32];
    g_snprintf(text, sizeof text, "%d / %d", taken, all);
    UiRect chip = ui_cut_left(row, ui_text_width(ui, UI_BODY, text) + 46);
    ui_fill(ui, chip, 8, UI_SURFACE);
    ui_circle(ui, vec(chip.x + 18, chip.y + CHIP / 2), 8, UI_GOLD);
    ui_fill(ui, (UiRect){chip.x + 17, chip.y + CHIP / 2 - 4, 2, 8}, 0,
            ui_mix(UI_GOLD, UI_SUNKEN, 0.4));
    ui_cut_left(&chip, 34);
    ui_label(ui, chip, (UiTextStyle){UI_BODY, taken == all ? UI_GOLD : UI_TEXT, UI_LEFT}, text);
    ui_cut_left(row, GAP);
}

// Digit by digit, so that the figures stand still and no text is rendered afresh.
static void draw_time(Ui *ui, UiRect *row, double seconds) {
    char text[32];
    int tenths = (int)fmin(seconds * 10, 1e9);
    int length =
        g_snprintf(text, sizeof text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    UiRect chip = ui_cut_left(row, 10.5 * (length - 2) + 2 * 6 + 24);
    ui_fill(ui, chip, 8, UI_SURFACE);
    ui_cut_left(&chip, 12);
    for (const char *letter = text; *letter; letter++) {
        UiRect slot = ui_cut_left(&chip, g_ascii_isdigit(*letter) ? 10.5 : 6);
        ui_label(ui, ui_inset(slot, -4, 0), (UiTextStyle){UI_BODY, UI_TEXT, UI_CENTRE},
                 (char[]){*letter, '\0'});
    }
}

static void draw_chip(Ui *ui, UiRect *row, const char *text, SDL_Color ink, bool marked) {
    UiRect chip = ui_cut_right(row, fmin(ui_text_width(ui, UI_BODY, text), 240) + 26 + 14 * marked);
    ui_fill(ui, chip, 8, UI_SURFACE);
    if (marked) {
        ui_circle(ui, vec(ui_cut_right(&chip, 14).x - 1, chip.y + CHIP / 2), 3.5, UI_GOLD);
    }
    ui_label(ui, ui_inset(chip, 12, 0), (UiTextStyle){UI_BODY, ink, UI_CENTRE}, text);
    ui_cut_right(row, GAP);
}

static void draw_hint(Ui *ui, UiRect row) {
    const Input *input = ui_input(ui);
    const UiPrompt prompts[] = {{rich_text_move_prompt(input), "Move"},
                                {input_prompt(input, ACTION_JUMP), "Jump"},
                                {input_prompt(input, ACTION_NEXT_FEEL), "Next feel"},
                                {input_prompt(input, ACTION_PANEL), "Tune"},
                                {input_prompt(input, ACTION_MENU), "Menu"}};
    const int count = G_N_ELEMENTS(prompts);
    row.w = fmin(row.w, ui_prompts_width(ui, prompts, count) + 20);
    ui_fill(ui, row, 8, UI_SURFACE);
    ui_prompts(ui, ui_inset(row, 8, 0), UI_LEFT, prompts, count);
}

static const Sign *nearest_sign(const Level *level, Vec feet) {
    const Sign *nearest = NULL;
    double min = SIGN_RANGE * SIGN_RANGE;
    for (guint i = 0; i < level->signs->len; i++) {
        const Sign *sign = &g_array_index(level->signs, Sign, i);
        Vec apart = vec_sub(sign->at, feet);
        if (!level_sign_label(sign) && vec_dot(apart, apart) < min) {
            min = vec_dot(apart, apart);
            nearest = sign;
        }
    }
    return nearest;
}

static bool is_solid_under(const Level *level, Vec foot, Vec size) {
    bool rock = true;
    for (int y = (int)floor(foot.y - size.y); rock && y < foot.y - 0.5; y++) {
        for (int x = (int)fmax(foot.x - size.x / 2, 0); x < fmin(foot.x + size.x / 2, level->width);
             x++) {
            rock &= level_cell(level, x, y) == CELL_SOLID;
        }
    }
    return rock;
}

// It hangs under the sign where it would hide only rock, and otherwise floats above a jump.
static void draw_sign(Ui *ui, const View *view, const Level *level, const Sign *sign, UiRect room) {
    enum { POINTER = 12 };
    g_auto(RichText) rich_text = rich_text_layout(ui, sign->text, fmin(560, room.w - 44));
    Vec size = vec_add(rich_text.size, vec(44, 24));
    Vec tip = ui_from_point(ui, view_to_screen(view, vec_add(sign->at, vec(0, -0.2))));
    Vec tiles = vec_scale(vec_add(size, vec(0, POINTER)), ui_scale(ui) / view_scale(view));
    bool under =
        tip.y + POINTER + size.y < room.y + room.h + GAP && is_solid_under(level, sign->at, tiles);
    tip = under ? tip : ui_from_point(ui, view_to_screen(view, vec_add(sign->at, vec(0, 4.5))));
    double top = under ? tip.y + POINTER : fmin(tip.y - POINTER, room.y + room.h) - size.y;
    UiRect bubble = {fmax(room.x, fmin(tip.x - size.x / 2, room.x + room.w - size.x)),
                     fmax(room.y, top), size.x, size.y};
    skin_panel(ui, bubble, SKIN_SURFACE, SKIN_TEXT);
    bool points = tip.x > bubble.x + 20 && tip.x < bubble.x + size.x - 20;
    for (int step = 0; points && step < POINTER; step += 3) {
        double y = under ? bubble.y - step : bubble.y + size.y - 3 + step, half = POINTER - step;
        ui_fill(ui, (UiRect){tip.x - half, y, 2 * half, 3.5}, 0, SKIN_TEXT);
    }
    rich_text_draw(ui, &rich_text, vec(bubble.x + size.x / 2, bubble.y + 12));
}

// Each stands on its place.
static void draw_labels(Ui *ui, const View *view, const Level *level, UiRect viewport) {
    const double widest = 320, height = 20;
    ui_clip(ui, &viewport);
    for (guint i = 0; i < level->signs->len; i++) {
        const Sign *sign = &g_array_index(level->signs, Sign, i);
        const char *text = level_sign_label(sign);
        Vec foot = ui_from_point(ui, view_to_screen(view, sign->at));
        if (text && *text &&
            fabs(foot.x - viewport.x - viewport.w / 2) < (viewport.w + widest) / 2 &&
            foot.y > viewport.y && foot.y < viewport.y + viewport.h + height) {
            double width = fmin(ui_text_width(ui, UI_SMALL, text) + 10, widest);
            UiRect tag = {foot.x - width / 2, foot.y - height, width, height};
            ui_fill(ui, tag, 3, SKIN_SURFACE);
            ui_label(ui, tag, (UiTextStyle){UI_SMALL, SKIN_TEXT, UI_CENTRE}, text);
        }
    }
    ui_clip(ui, NULL);
}

static void draw_error(Ui *ui, UiRect *room, const char *error, bool at_top) {
    const UiTextStyle style = {UI_BODY, UI_TEXT, UI_LEFT};
    double height = ui_paragraph_height(ui, room->w - 32, style, error) + 20;
    UiRect banner = (at_top ? ui_cut_top : ui_cut_bottom)(room, height);
    ui_bordered_box(ui, banner, 8, ui_mix(UI_SUNKEN, UI_DANGER, 0.25), UI_DANGER);
    ui_paragraph(ui, ui_inset(banner, 16, 10), style, error);
}

bool hud_has_thin_floor(const Level *level) {
    return level->start.y < THIN_FLOOR;
}

UiRect hud_draw(Ui *ui, const View *view, const Sim *sim, const Hud *hud) {
    const SimState *state = sim_state(sim);
    const Level *level = sim_level(sim);
    draw_labels(ui, view, level, ui_from_pixels(ui, hud->viewport));
    UiRect room = ui_inset(ui_from_pixels(ui, hud->viewport), 14, 14);
    UiRect top = ui_cut_top(&room, CHIP);
    ui_cut_top(&room, GAP);
    if (level->coins > 0) {
        draw_coins(ui, &top, state->coins, level->coins);
    }
    draw_time(ui, &top, state->phase == SIM_FINISHED ? hud->goal_time : state->time);
    if (hud->feel_name) {
        draw_chip(ui, &top, hud->feel_name, UI_ACCENT, hud->unsaved);
    }
    if (hud->status) {
        draw_chip(ui, &top, hud->status, UI_GOLD, false);
    }
    bool at_top = hud_has_thin_floor(level);
    if (hud->error) {
        draw_error(ui, &room, hud->error, at_top);
    } else if (hud->hint) {
        draw_hint(ui, at_top ? ui_inset(top, GAP, 0) : ui_cut_bottom(&room, CHIP));
    }
    const Sign *sign = nearest_sign(level, state->position);
    if (sign) {
        draw_sign(ui, view, level, sign, room);
    }
    return room;
}
