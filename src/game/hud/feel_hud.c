#include "game/hud/feel_hud.h"

#include <math.h>

#include "sim/entities/slider.h"
#include "ui/pixel.h"
#include "ui/rich_text.h"

static const double BANNER_SECONDS = 4, WORD_SECONDS = 1.1, LEAVE_SECONDS = 0.25;

static const struct {
    const char *title, *use;
} moves[FEEL_MOVE_COUNT] = {
    [FEEL_MOVE_SPRINT] = {"Sprint", "Hold {run} to run faster and jump further"},
    [FEEL_MOVE_LADDER] = {"Climb", "Hold {up} or {down} on a ladder"},
    [FEEL_MOVE_WALL_JUMP] = {"Wall jump", "Press {jump} against a wall"},
    [FEEL_MOVE_CROUCH] = {"Crouch", "Hold {down} to duck and crawl"},
    [FEEL_MOVE_FAST_FALL] = {"Fast fall", "Hold {down} in the air"},
    [FEEL_MOVE_AIR_JUMP] = {"Air jump", "Press {jump} again in the air"},
    [FEEL_MOVE_DASH] = {"Dash", "Hold a direction and press {dash}"},
    [FEEL_MOVE_ROPE] = {"Rope swing", "Hold {grab} to hang from a rope"},
    [FEEL_MOVE_LEDGE] = {"Ledge grab", "Hold {grab} to catch a ledge"},
    [FEEL_MOVE_CARRY] = {"Carry", "Hold {grab} to lift, and let go to throw"},
    [FEEL_MOVE_SWIM] = {"Swim", "Steer in water, and {jump} to leap out"},
};

static const SDL_Color gate_colours[FEEL_GATE_COUNT] = {{255, 180, 92, 255},
                                                        {201, 210, 230, 255},
                                                        {168, 223, 248, 255},
                                                        {255, 130, 160, 255},
                                                        {150, 212, 87, 255}};

// It is whole at once, since play pauses on its first frame, and slides up and away at the end.
static void draw_banner(Ui *ui, const Sim *sim, UiRect viewport) {
    const SimState *state = sim_state(sim);
    double left = state->pickup_time + BANNER_SECONDS - state->time;
    if (state->pickup_time == 0 || left <= 0) {
        return;
    }
    const char *title = moves[state->pickup_move].title;
    const char *use = sim_has_move(sim, state->pickup_move) ? moves[state->pickup_move].use
                                                            : "This feel does not have that move";
    g_auto(RichText) text = rich_text_layout(ui, use, viewport.w - 80);
    double width = fmin(fmax(text.size.x, pixel_text_width(ui, 5, title) + 110) + 56, viewport.w);
    double height = 104 + text.size.y, gone = fmax(1 - left / LEAVE_SECONDS, 0);
    UiRect area = {viewport.x + (viewport.w - width) / 2,
                   viewport.y + 64 - gone * gone * (height + 70), width, height};
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_GOLD);
    area = ui_inset(area, 16, 14);
    pixel_text(ui, ui_cut_top(&area, 20), (PixelTextStyle){2, PIXEL_TEAL, UI_CENTRE}, "New move");
    UiRect row = ui_cut_top(&area, 54);
    pixel_text(ui, row, (PixelTextStyle){5, PIXEL_GOLD, UI_CENTRE}, title);
    for (int side = -1; side <= 1; side += 2) {
        double x = row.x + row.w / 2 + side * (pixel_text_width(ui, 5, title) / 2 + 32);
        pixel_icon(ui, PIXEL_STAR, vec(x, row.y + row.h / 2), 3);
    }
    rich_text_draw(ui, &text, vec(area.x + area.w / 2, area.y));
}

// The word pops up over the hero.
static void draw_gate_word(Ui *ui, const View *view, const SimState *state) {
    double age = state->time - state->feel_gate_time;
    if (state->feel_gate_time == 0 || age > WORD_SECONDS || state->phase != SIM_PLAYING) {
        return;
    }
    Vec above = vec(0, state->size.y + 1.6 - 0.8 * exp(-10 * age));
    Vec at = ui_from_point(ui, view_to_screen(view, vec_add(view_hero_position(view), above)));
    int gate = state->feel_changes.gate, zoom = age < 0.12 ? 4 : 3;
    pixel_text(ui, (UiRect){at.x - 200, at.y - 20, 400, 40},
               (PixelTextStyle){zoom, gate_colours[gate], UI_CENTRE}, feel_gate_names[gate]);
}

static void draw_slider(Ui *ui, Vec top, SliderReading reading) {
    g_autofree char *name = g_strdelimit(g_strdup(reading.tunable->name), "._", ' ');
    TextNumber value = text_from_number(reading.value);
    double width = fmax(pixel_text_width(ui, 2, name), 110) + 24;
    double height = reading.has_hero ? 96 : 64;
    UiRect area = {top.x - width / 2, top.y - height - 6, width, height};
    pixel_panel(ui, area, PIXEL_SURFACE, reading.has_hero ? PIXEL_GOLD : PIXEL_BORDER);
    area = ui_inset(area, 8, 8);
    pixel_text(ui, ui_cut_top(&area, 20), (PixelTextStyle){2, PIXEL_TEAL, UI_CENTRE}, name);
    UiRect row = ui_cut_top(&area, 28);
    double number = pixel_text_width(ui, 3, value.text) + 6;
    row = ui_centred(row, number + ui_text_width(ui, UI_BODY, reading.tunable->unit) + 2, row.h);
    pixel_text(ui, ui_cut_left(&row, number), (PixelTextStyle){3, PIXEL_GOLD, UI_LEFT}, value.text);
    ui_label(ui, row, (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT}, reading.tunable->unit);
    if (reading.has_hero) {
        g_auto(RichText) keys = rich_text_layout(ui, "{up} {down}", 400);
        rich_text_draw(ui, &keys, vec(top.x, area.y + 2));
    }
}

static void draw_sliders(Ui *ui, const View *view, const Sim *sim) {
    const Vec range = {64, 40}; // in tiles, round the hero
    const Level *level = sim_level(sim);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, box_around(sim_state(sim)->position, range), found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        SliderReading reading = slider_read(sim, index);
        if (reading.tunable) {
            Box box = level_entity(level, index)->box;
            Vec top = vec(box_centre(box).x, box.max.y);
            draw_slider(ui, ui_from_point(ui, view_to_screen(view, top)), reading);
        }
    }
}

void feel_hud_prepare(Ui *ui, const Sim *sim, Vec hidden) {
    for (FeelMove move = 0; move < FEEL_MOVE_COUNT; move++) {
        if (!sim_has_move(sim, move)) {
            rich_text_prepare(ui, moves[move].use, hidden);
        }
    }
    for (int i = 0; sim_state(sim)->feel_changes.sliders && feel_slider_keys[i]; i++) {
        draw_slider(
            ui, hidden,
            (SliderReading){.tunable = tunable_find(feel_slider_keys[i]), .has_hero = true});
    }
}

void feel_hud_draw(Ui *ui, const View *view, const Sim *sim, SDL_Rect viewport) {
    UiRect area = ui_from_pixels(ui, viewport);
    ui_clip(ui, &area);
    if (sim_state(sim)->feel_changes.sliders) {
        draw_sliders(ui, view, sim);
    }
    draw_gate_word(ui, view, sim_state(sim));
    draw_banner(ui, sim, area);
    ui_clip(ui, NULL);
}
