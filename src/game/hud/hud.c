#include "game/hud/hud.h"

#include <math.h>

#include "game/hud/feel_hud.h"
#include "game/hud/hero_keys.h"
#include "game/hud/sign_text.h"
#include "game/menus/award_panels.h"
#include "sim/entities/key.h"
#include "ui/pixel.h"

static const double ROW_HEIGHT = 42, GAP = 6, PADDING = 14, ICON_WIDTH = 26;
static const double THIN_FLOOR = 2.5; // in tiles
// In the game's levels, the keys show for this long after the start or a new move, and once the
// player has been idle for this long.
static const double HINT_SECONDS = 8, HINT_IDLE_SECONDS = 3;

// Draws a panel with an icon at the left of the row. Returns the area for its text.
static UiRect draw_counter(Ui *ui, UiRect *row, PixelIcon icon, double text_width) {
    UiRect area = ui_cut_left(row, text_width + ICON_WIDTH + 2 * PADDING);
    ui_cut_left(row, GAP);
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, PADDING, 0);
    pixel_icon(ui, icon, vec(ui_cut_left(&area, ICON_WIDTH).x + 9, area.y + area.h / 2), 2);
    return area;
}

// The same with an award as its icon, and its text, which may be empty.
static void draw_award(Ui *ui, UiRect *row, PixelAward award, SDL_Color colour, const char *text) {
    double text_width = *text ? pixel_text_width(ui, 2, text) + 6 : 0;
    UiRect area = ui_cut_left(row, text_width + ICON_WIDTH + 2 * PADDING);
    ui_cut_left(row, GAP);
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, PADDING, 0);
    pixel_award(ui, award, ui_centre(ui_cut_left(&area, ICON_WIDTH)), 2);
    pixel_text(ui, area, (PixelTextStyle){2, colour, UI_RIGHT}, text);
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
    if (tuning->level_lends && sim_state(sim)->checkpoint >= 0) {
        prompts[count++] = (UiPrompt){input_prompt(input, ACTION_RETRY), "Retry"};
    } else if (!tuning->level_lends) {
        prompts[count++] = (UiPrompt){input_prompt(input, ACTION_PANEL), "Tune"};
    }
    prompts[count++] = (UiPrompt){input_prompt(input, ACTION_MENU), "Menu"};
    ui_prompt_bar(ui, row, UI_LEFT, prompts, count);
}

// How far the hint is in view, from 0 to 1.
static double hint_fraction(const Hud *hud, const SimState *state) {
    const double slide_seconds = 0.25;
    double seconds = fmax(HINT_SECONDS + state->pickup_time - state->time,
                          hud->idle_seconds - HINT_IDLE_SECONDS);
    return hud->time_trial ? CLAMP(seconds / slide_seconds, 0, 1) : 1;
}

// Draws a key and its label at the right of the row, if there is room.
static void draw_prompt(Ui *ui, UiRect *row, UiPrompt prompt) {
    double width = ui_prompts_width(ui, &prompt, 1) + 2 * PADDING;
    if (width < row->w) {
        UiRect area = ui_cut_right(row, width);
        ui_cut_right(row, GAP);
        pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_GOLD);
        ui_prompts(ui, area, UI_CENTRE, &prompt, 1);
    }
}

// Another feel may be unable to finish the level, so the way back is always in view.
static void draw_feel(Ui *ui, UiRect *row, const Hud *hud) {
    const Tuning *tuning = hud->tuning;
    bool unsaved = tuning_is_unsaved(tuning);
    if (!hud->time_trial || !tuning->is_level_feel || unsaved) {
        draw_badge(ui, row, tuning->name, PIXEL_TEAL, unsaved);
    } else if (hud->feel_is_new) {
        draw_badge(ui, row, "Level's own feel", PIXEL_TEAL, false);
    }
    if (tuning->level_lends && !tuning->is_level_feel) {
        const Input *input = ui_input(ui);
        KeyLabel key = input_prompt(input, ACTION_OWN_FEEL);
        draw_prompt(
            ui, row,
            (UiPrompt){*key.text ? key : input_prompt(input, ACTION_MENU), "Level's own feel"});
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

static double shown_time(const Hud *hud, const SimState *state) {
    return state->phase == SIM_FINISHED ? hud->goal_time : state->time;
}

// The best medal that the run can still win. None until the level has a time, so that a first visit
// is not hurried.
static Medal medal_in_reach(const Hud *hud, const SimState *state) {
    if (!hud->time_trial || hud->time_trial->before.time == 0 ||
        !time_trial_is_ranked(hud->time_trial)) {
        return MEDAL_NONE;
    }
    // A time of 0 wins no medal, but every medal is in reach at the start.
    return level_info_medal(hud->level_info, fmax(shown_time(hud, state), 1e-3));
}

static void draw_target(Ui *ui, UiRect *row, const SimState *state, const Hud *hud) {
    Medal medal = medal_in_reach(hud, state);
    const TimeTrial *time_trial = hud->time_trial;
    if (medal != MEDAL_NONE) {
        draw_award(ui, row, award_for_medal(medal), award_medal_colour(medal),
                   ui_format_time(hud->level_info->medal_times[medal]).text);
    } else if (time_trial && time_trial->untimed_reason && !time_trial->replayed &&
               time_trial->own.time == 0) {
        draw_award(ui, row, PIXEL_NO_MEDAL, PIXEL_MUTED, "Not timed");
    }
}

static void draw_counters(Ui *ui, UiRect *row, const Sim *sim, const Hud *hud) {
    const SimState *state = sim_state(sim);
    int coins = sim_level(sim)->coins, keys = key_count_held(sim);
    if (coins > 0) {
        draw_coins(ui, row, state->coins, coins);
    }
    draw_time(ui, row, shown_time(hud, state));
    if (!hud->status) { // which needs the room
        draw_target(ui, row, state, hud);
    }
    if (state->secrets > 0) {
        draw_award(ui, row, PIXEL_SHARD, PIXEL_GOLD, "");
    }
    if (keys > 0) {
        draw_keys(ui, row, keys);
    }
}

void hud_prepare(Ui *ui, const Sim *sim, const Hud *hud) {
    // Text above or below the screen would be skipped, so this is to its left.
    const Vec hidden = {-10000, ui_screen(ui).h / 2};
    sign_text_prepare(ui, sim_level(sim), hidden);
    if (hud->time_trial) {
        const Input *input = ui_input(ui);
        UiRect row = {hidden.x, hidden.y, 1000, ROW_HEIGHT};
        feel_hud_prepare(ui, sim, hidden);
        for (Action action = ACTION_DASH; action <= ACTION_GRAB; action++) {
            ui_prompts(ui, row, UI_LEFT,
                       &(UiPrompt){input_prompt(input, action), actions[action].label}, 1);
        }
        ui_prompts(ui, row, UI_LEFT, &(UiPrompt){input_prompt(input, ACTION_RETRY), "Retry"}, 1);
        pixel_award(ui, PIXEL_SHARD, hidden, 2);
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
        draw_feel(ui, &top, hud);
    }
    if (hud->status) {
        draw_badge(ui, &top, hud->status, PIXEL_GOLD, false);
    }
    if (*hud->status_prompt.key.text) {
        draw_prompt(ui, &top, hud->status_prompt);
    }
    bool at_top = hud_has_thin_floor(level);
    if (hud->error) {
        draw_error(ui, &free_area, hud->error, at_top);
    } else {
        // The row is reserved even without a hint, because a playtest draws its own prompts there.
        UiRect row = at_top ? ui_inset(top, GAP, 0) : ui_cut_bottom(&free_area, ROW_HEIGHT);
        double fraction = hint_fraction(hud, sim_state(sim));
        row.y += (at_top ? -1 : 1) * (1 - fraction) * (ROW_HEIGHT + 10);
        if (tuning && !hud->hidden && fraction > 0) {
            draw_hint(ui, row, sim, tuning);
        }
    }
    sign_text_draw_bubble(ui, view, sim, hud->sign_placement, free_area);
    return free_area;
}
