#include "game/hud.h"

#include <math.h>

#include "game/feel_hud.h"
#include "game/hero_keys.h"
#include "game/sign_text.h"
#include "sim/entities/key.h"
#include "ui/pixel.h"

static const double ROW_HEIGHT = 42, GAP = 6, PADDING = 14, ICON_WIDTH = 26;
static const double THIN_FLOOR = 2.5; // in tiles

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

static void draw_hint(Ui *ui, UiRect row, const Sim *sim, const Tuning *tuning) {
    const Input *input = ui_input(ui);
    UiPrompt prompts[HERO_KEYS_MAX + 3];
    int count = hero_keys_list(input, sim, false, prompts);
    prompts[count++] = (UiPrompt){input_prompt(input, ACTION_NEXT_FEEL), "Next feel"};
    if (!tuning->level_lends) {
        prompts[count++] = (UiPrompt){input_prompt(input, ACTION_PANEL), "Tune"};
    }
    prompts[count++] = (UiPrompt){input_prompt(input, ACTION_MENU), "Menu"};
    ui_prompt_bar(ui, row, UI_LEFT, prompts, count);
}

// Another feel may be unable to finish the level, so the way back is always in view.
static void draw_way_back(Ui *ui, UiRect *row, const Tuning *tuning) {
    const Input *input = ui_input(ui);
    KeyLabel key = input_prompt(input, ACTION_OWN_FEEL);
    g_autofree char *label = g_strconcat("Back to ", tuning->level_feel->name, NULL);
    const UiPrompt prompt = {*key.text ? key : input_prompt(input, ACTION_MENU), label};
    double width = ui_prompts_width(ui, &prompt, 1) + 2 * PADDING;
    if (width < row->w) {
        UiRect area = ui_cut_right(row, width);
        ui_cut_right(row, GAP);
        pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_GOLD);
        ui_prompts(ui, area, UI_CENTRE, &prompt, 1);
    }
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

static void draw_counters(Ui *ui, UiRect *row, const Sim *sim, const Hud *hud) {
    const SimState *state = sim_state(sim);
    int coins = sim_level(sim)->coins, keys = key_count_held(sim);
    if (coins > 0) {
        draw_coins(ui, row, state->coins, coins);
    }
    draw_time(ui, row, state->phase == SIM_FINISHED ? hud->goal_time : state->time);
    if (keys > 0) {
        draw_keys(ui, row, keys);
    }
}

UiRect hud_draw(Ui *ui, const View *view, const Sim *sim, const Hud *hud) {
    const Level *level = sim_level(sim);
    const Tuning *tuning = hud->tuning;
    sign_text_draw_labels(ui, view, level, hud->viewport);
    feel_hud_draw(ui, view, sim, hud->viewport);
    UiRect free_area = ui_inset(ui_from_pixels(ui, hud->viewport), 10, 10);
    UiRect top = ui_cut_top(&free_area, ROW_HEIGHT);
    ui_cut_top(&free_area, GAP);
    if (!hud->hidden) {
        draw_counters(ui, &top, sim, hud);
    }
    if (tuning && (!hud->hidden || hud->feel_is_new)) {
        draw_badge(ui, &top, tuning->name, PIXEL_TEAL, tuning_is_unsaved(tuning));
        if (tuning->level_lends && !tuning->is_level_feel) {
            draw_way_back(ui, &top, tuning);
        }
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
        if (tuning && !hud->hidden) {
            draw_hint(ui, row, sim, tuning);
        }
    }
    sign_text_draw_bubble(ui, view, sim, hud->sign_placement, free_area);
    return free_area;
}
