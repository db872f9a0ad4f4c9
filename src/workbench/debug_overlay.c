#include "workbench/debug_overlay.h"

#include <math.h>

#include "base/text.h"
#include "render/collider_overlay.h"

static const double PLOT_SECONDS = 4;

const SDL_Color debug_overlay_ghost_colours[GHOSTS_MAX] = {
    {255, 128, 190, 255}, {110, 180, 255, 255}, {176, 232, 96, 255}, {255, 160, 72, 255}};

typedef struct OverlayContext {
    Ui *ui;
    UiRect viewport;
    const View *view;
    const Sim *sim;
} OverlayContext;

void debug_overlay_clear(DebugOverlay *overlay) {
    ghosts_clear(&overlay->ghosts);
    g_clear_pointer(&overlay->arc, jump_arc_destroy);
}

void debug_overlay_restart(DebugOverlay *overlay, const Sim *sim) {
    ghosts_move_to_hero(&overlay->ghosts, sim);
    jump_arc_destroy(overlay->arc);
    overlay->arc = jump_arc_create(sim_level(sim));
    overlay->sample_count = 0;
}

void debug_overlay_tick(DebugOverlay *overlay, const Sim *sim, ControlIntent intent) {
    const SimState *state = sim_state(sim);
    ghosts_tick(&overlay->ghosts, sim, intent);
    overlay->intent = intent;
    overlay->samples[overlay->sample_count++ % VELOCITY_SAMPLES] =
        (VelocitySample){state->time, state->velocity};
}

ViewGhost debug_overlay_ghost(const DebugOverlay *overlay, int slot) {
    const Ghost *ghost = &overlay->ghosts.slots[slot];
    return view_ghost_from_states(&ghost->before, sim_state(ghost->sim),
                                  ghosts_fraction(&overlay->ghosts, slot, overlay->fraction),
                                  debug_overlay_ghost_colours[slot]);
}

static Vec project(const OverlayContext *context, Vec world) {
    return ui_from_point(context->ui, view_to_screen(context->view, world));
}

static bool overlap(UiRect a, UiRect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

// Each name tag is kept inside the viewport, and moved up until it covers neither the hero nor
// another tag.
static void draw_names(const OverlayContext *context, const DebugOverlay *overlay) {
    Box hero = box_grow(
        box_standing(view_hero_position(context->view), sim_state(context->sim)->size), 0.1);
    hero = box_between(project(context, hero.min), project(context, hero.max));
    UiRect taken[1 + GHOSTS_MAX] = {{hero.min.x, hero.min.y, box_size(hero).x, box_size(hero).y}};
    UiRect room = ui_inset(context->viewport, 6, 56);
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        const char *name = overlay->ghosts.slots[slot].name;
        if (!name) {
            continue;
        }
        ViewGhost ghost = debug_overlay_ghost(overlay, slot);
        Vec head = project(context, vec_add(ghost.position, vec(0, ghost.size.y + 0.4)));
        double width = fmin(160, ui_text_width(context->ui, UI_SMALL, name) + 14);
        UiRect tag = {CLAMP(head.x - width / 2, room.x, room.x + room.w - width),
                      CLAMP(head.y - 20, room.y + 66, room.y + room.h), width, 20};
        for (int other = 0; other <= slot; other++) {
            if (overlap(tag, taken[other])) {
                tag.y = taken[other].y - 22;
                other = -1;
            }
        }
        taken[1 + slot] = tag;
        ui_fill(context->ui, tag, 6, debug_overlay_ghost_colours[slot]);
        ui_label(context->ui, tag, (UiTextStyle){UI_SMALL, UI_SUNKEN, UI_CENTRE}, name);
    }
}

// Dots a twentieth of a second apart, so that their spacing shows the speed.
static void draw_arc(const OverlayContext *context, JumpArc path, double radius, SDL_Color colour) {
    int stride = MAX(1, control_ticks(sim_feel(context->sim), 0.05));
    for (int i = path.count - 1; i > 0; i -= stride) {
        bool is_end = i == path.count - 1 && path.end != JUMP_ARC_AIRBORNE;
        Vec at = project(context, path.points[i]);
        ui_circle(context->ui, at, radius * (1 + is_end) + 1.5, UI_SUNKEN);
        ui_circle(context->ui, at, radius * (1 + is_end),
                  path.end == JUMP_ARC_DIES ? UI_DANGER : colour);
    }
}

static void draw_arcs(const OverlayContext *context, DebugOverlay *overlay) {
    const SimState *state = sim_state(context->sim);
    ControlIntent held = overlay->intent;
    if (state->grounded && held.x == 0) {
        held.x = state->control.facing_left ? -1 : 1;
    }
    if (state->grounded) {
        draw_arc(context, jump_arc_predict(overlay->arc, context->sim, held, JUMP_ARC_SHORTEST),
                 2.5, UI_GOLD);
    }
    draw_arc(context, jump_arc_predict(overlay->arc, context->sim, held, JUMP_ARC_FULL), 3.5,
             UI_ACCENT);
}

// A dark border keeps the line visible on any backdrop.
static void draw_outline(const void *data, const Vec *points, int count, OutlineKind kind) {
    const OverlayContext *context = data;
    const SDL_Color colours[] = {[OUTLINE_SOLID] = UI_TEXT,
                                 [OUTLINE_ONE_WAY] = UI_GOLD,
                                 [OUTLINE_HAZARD] = UI_DANGER,
                                 [OUTLINE_SENSOR] = UI_MUTED,
                                 [OUTLINE_PLAYER] =
                                     sim_state(context->sim)->grounded ? UI_ACCENT : UI_TEXT};
    Vec projected[OUTLINE_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        projected[i] = project(context, points[i]);
    }
    ui_line(context->ui, projected, count, 4, UI_SUNKEN);
    ui_line(context->ui, projected, count, 2, colours[kind]);
}

static void draw_colliders(const OverlayContext *context) {
    SDL_Rect pixels = ui_to_pixels(context->ui, context->viewport);
    SDL_FPoint min = {(float)pixels.x, (float)pixels.y};
    SDL_FPoint max = {(float)(pixels.x + pixels.w), (float)(pixels.y + pixels.h)};
    collider_overlay_draw(&(ColliderOverlay){
        .level = sim_level(context->sim),
        .sim = context->sim,
        .region = box_between(view_to_world(context->view, min), view_to_world(context->view, max)),
        .player = box_standing(view_hero_position(context->view), sim_state(context->sim)->size),
        .draw_line = draw_outline,
        .context = context});
}

static void draw_timer_bar(Ui *ui, UiRect row, const char *label, int left, int whole) {
    char ticks[32];
    g_snprintf(ticks, sizeof ticks, "%d / %d", MIN(left, whole), whole);
    ui_label(ui, ui_cut_left(&row, 92), (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, label);
    ui_label(ui, ui_cut_right(&row, 62), (UiTextStyle){UI_SMALL, UI_TEXT, UI_RIGHT}, ticks);
    UiRect bar = ui_centred(row, row.w, 8);
    ui_fill(ui, bar, 4, UI_RAISED);
    bar.w *= whole > 0 ? CLAMP((double)left / whole, 0, 1) : 0;
    ui_fill(ui, bar, 4, UI_ACCENT);
}

static void draw_inputs(const OverlayContext *context, UiRect card, ControlIntent intent) {
    Ui *ui = context->ui;
    const Feel *feel = sim_effective_feel(context->sim);
    const ControlState *control = &sim_state(context->sim)->control;
    const struct {
        const char *label;
        bool held;
    } keys[] = {{"←", intent.x < 0}, {"→", intent.x > 0},   {"↑", intent.up},
                {"↓", intent.down},  {"Jump", intent.jump}, {"Dash", intent.dash},
                {"Run", intent.run}, {"Grab", intent.grab}};
    ui_fill(ui, card, 8, UI_SURFACE);
    card = ui_inset(card, 12, 12);
    UiRect row = ui_cut_top(&card, 26);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        UiRect key = ui_cut_left(&row, i < 4 ? 22 : 38);
        ui_cut_left(&row, 3);
        ui_fill(ui, key, 5, keys[i].held ? UI_ACCENT : UI_RAISED);
        ui_label(ui, key, (UiTextStyle){UI_SMALL, keys[i].held ? UI_SUNKEN : UI_MUTED, UI_CENTRE},
                 keys[i].label);
    }
    ui_cut_top(&card, 10);
    draw_timer_bar(ui, ui_cut_top(&card, 24), "Coyote ticks", control->coyote_ticks,
                   control_ticks(feel, feel->assist_coyote_time));
    draw_timer_bar(ui, ui_cut_top(&card, 24), "Buffer ticks", control->buffer_ticks,
                   control_ticks(feel, feel->assist_jump_buffer));
    draw_timer_bar(ui, ui_cut_top(&card, 24), "Air jumps",
                   MAX(0, feel->jump_air_jumps - control->air_jumps_used), feel->jump_air_jumps);
}

static void draw_plot(const OverlayContext *context, UiRect card, const DebugOverlay *overlay) {
    Ui *ui = context->ui;
    const SimState *state = sim_state(context->sim);
    const Feel *feel = sim_effective_feel(context->sim);
    ui_fill(ui, card, 8, UI_SURFACE);
    card = ui_inset(card, 12, 8);
    UiRect legend = ui_cut_top(&card, 22);
    ui_label(ui, legend, (UiTextStyle){UI_SMALL, UI_FAINT, UI_RIGHT}, "tiles/s");
    ui_fill(ui, ui_centred(card, card.w, 1), 0, UI_BORDER);
    Vec lines[2][VELOCITY_SAMPLES];
    double max = fmax(control_top_speed(feel), 2 * feel->jump_height / feel->jump_time_to_apex);
    size_t count = 0;
    for (; count < MIN(overlay->sample_count, VELOCITY_SAMPLES); count++) {
        VelocitySample sample =
            overlay->samples[(overlay->sample_count - 1 - count) % VELOCITY_SAMPLES];
        double x = card.x + card.w * (1 - (state->time - sample.time) / PLOT_SECONDS);
        if (x < card.x) {
            break;
        }
        max = fmax(max, fmax(fabs(sample.velocity.x), fabs(sample.velocity.y)));
        lines[0][count] = vec(x, sample.velocity.x);
        lines[1][count] = vec(x, sample.velocity.y);
    }
    for (int axis = 1; axis >= 0; axis--) {
        SDL_Color colour = axis ? UI_GOLD : UI_ACCENT;
        for (size_t i = 0; i < count; i++) {
            lines[axis][i].y = card.y + card.h / 2 * (1 - 0.92 * lines[axis][i].y / max);
        }
        ui_line(ui, lines[axis], (int)count, 1.8, colour);
        g_autofree char *text = g_strconcat(
            axis ? "Up  " : "Across  ",
            text_from_fixed(axis ? state->velocity.y : state->velocity.x, 1).text, NULL);
        ui_label(ui, ui_column(legend, axis, 2, -40), (UiTextStyle){UI_SMALL, colour, UI_LEFT},
                 text);
    }
}

void debug_overlay_draw(DebugOverlay *overlay, Ui *ui, UiRect viewport, const View *view,
                        const Sim *sim, bool with_arc) {
    const OverlayContext context = {ui, viewport, view, sim};
    UiRect cards = {viewport.x + 14, viewport.y + 56, viewport.w - 28, 130};
    ui_clip(ui, &viewport);
    if (overlay->show_colliders) {
        draw_colliders(&context);
    }
    if ((overlay->show_arc || with_arc) && sim_state(sim)->phase == SIM_PLAYING) {
        draw_arcs(&context, overlay);
    }
    draw_names(&context, overlay);
    if (overlay->show_colliders) {
        draw_inputs(&context, ui_cut_left(&cards, 290), overlay->intent);
    }
    if (overlay->show_plot) {
        draw_plot(&context, ui_cut_right(&cards, 300), overlay);
    }
    ui_clip(ui, NULL);
}
