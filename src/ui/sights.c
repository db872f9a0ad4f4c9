#include "ui/sights.h"

#include <math.h>

#include "base/text.h"
#include "level/mover.h"

static const double PLOT_SECONDS = 4;

const SDL_Color sights_ghost_colours[GHOSTS_MOST] = {
    {255, 128, 190, 255}, {110, 180, 255, 255}, {176, 232, 96, 255}, {255, 160, 72, 255}};

typedef struct Scene {
    Ui *ui;
    UiRect viewport;
    const View *view;
    const Sim *sim;
} Scene;

void sights_keep_source(Sights *sights, int slot, FeelFile *file) {
    g_clear_pointer(&sights->sources[slot], feel_file_destroy);
    sights->sources[slot] = file;
}

void sights_clear(Sights *sights) {
    for (int slot = 0; slot < GHOSTS_MOST; slot++) {
        sights_keep_source(sights, slot, NULL);
    }
    ghosts_clear(&sights->ghosts);
    g_clear_pointer(&sights->arc, arc_destroy);
}

void sights_restart(Sights *sights, const Sim *sim) {
    ghosts_regroup(&sights->ghosts, sim);
    arc_destroy(sights->arc);
    sights->arc = arc_create(sim_level(sim));
    sights->sample_count = 0;
}

void sights_tick(Sights *sights, const Sim *sim, ControlIntent intent) {
    const SimState *state = sim_state(sim);
    ghosts_tick(&sights->ghosts, sim, intent);
    sights->intent = intent;
    sights->samples[sights->sample_count++ % SIGHTS_SAMPLES] =
        (SightsSample){state->time, state->velocity};
}

ViewGhost sights_ghost(const Sights *sights, int slot) {
    const Ghost *ghost = &sights->ghosts.slots[slot];
    return view_ghost_of_states(&ghost->before, sim_state(ghost->sim),
                                ghosts_share(&sights->ghosts, slot, sights->share),
                                sights_ghost_colours[slot]);
}

static Vec project(const Scene *scene, Vec world) {
    return ui_from_point(scene->ui, view_to_screen(scene->view, world));
}

static bool overlap(UiRect a, UiRect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

// A name waits at the edge for a ghost that is out of view, and moves up to clear the hero and
// the other names.
static void draw_names(const Scene *scene, const Sights *sights) {
    Box hero = box_grow(box_standing(view_hero(scene->view), sim_state(scene->sim)->size), 0.1);
    hero = box_between(project(scene, hero.min), project(scene, hero.max));
    UiRect taken[1 + GHOSTS_MOST] = {{hero.min.x, hero.min.y, box_size(hero).x, box_size(hero).y}};
    UiRect room = ui_inset(scene->viewport, 6, 56);
    for (int slot = 0; slot < GHOSTS_MOST; slot++) {
        const char *name = sights->ghosts.slots[slot].name;
        if (!name) {
            continue;
        }
        ViewGhost ghost = sights_ghost(sights, slot);
        Vec head = project(scene, vec_add(ghost.position, vec(0, ghost.size.y + 0.4)));
        double width = fmin(160, ui_text_width(scene->ui, UI_SMALL, name) + 14);
        UiRect tag = {CLAMP(head.x - width / 2, room.x, room.x + room.w - width),
                      CLAMP(head.y - 20, room.y + 66, room.y + room.h), width, 20};
        for (int other = 0; other <= slot; other++) {
            if (overlap(tag, taken[other])) {
                tag.y = taken[other].y - 22;
                other = -1;
            }
        }
        taken[1 + slot] = tag;
        ui_fill(scene->ui, tag, 6, sights_ghost_colours[slot]);
        ui_label(scene->ui, tag, (UiStyle){UI_SMALL, UI_WELL, UI_CENTRE}, name);
    }
}

// Dots a twentieth of a second apart, so that their spacing shows the speed.
static void draw_arc(const Scene *scene, ArcPath path, double radius, SDL_Color colour) {
    int stride = MAX(1, control_ticks(sim_feel(scene->sim), 0.05));
    for (int i = path.count - 1; i > 0; i -= stride) {
        bool is_end = i == path.count - 1 && path.end != ARC_OPEN;
        Vec at = project(scene, path.points[i]);
        ui_disc(scene->ui, at, radius * (1 + is_end) + 1.5, UI_WELL);
        ui_disc(scene->ui, at, radius * (1 + is_end), path.end == ARC_DIES ? UI_DANGER : colour);
    }
}

static void draw_arcs(const Scene *scene, Sights *sights) {
    const SimState *state = sim_state(scene->sim);
    const Feel *feel = sim_feel(scene->sim);
    ControlIntent held = sights->intent;
    if (state->grounded && held.x == 0) {
        held.x = state->control.facing_left ? -1 : 1;
    }
    if (state->grounded) {
        draw_arc(scene, arc_predict(sights->arc, feel, state, held, ARC_SHORTEST), 2.5, UI_GOLD);
    }
    draw_arc(scene, arc_predict(sights->arc, feel, state, held, ARC_FULL), 3.5, UI_ACCENT);
}

// Edged in dark, to show on any backdrop.
static void draw_outline(const Scene *scene, const Vec *points, int count, SDL_Color colour) {
    ui_line(scene->ui, points, count, 4, UI_WELL);
    ui_line(scene->ui, points, count, 2, colour);
}

static void draw_box(const Scene *scene, Box box, SDL_Color colour) {
    Vec low = project(scene, box.min), high = project(scene, box.max);
    Vec corners[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    draw_outline(scene, corners, G_N_ELEMENTS(corners), colour);
}

static void draw_saw(const Scene *scene, Box box) {
    enum { SIDES = 24 };
    Vec ring[SIDES + 1];
    for (int i = 0; i <= SIDES; i++) {
        Vec spoke = {cos(2 * G_PI * i / SIDES), sin(2 * G_PI * i / SIDES)};
        ring[i] = project(scene, vec_add(box_centre(box), vec_scale(spoke, box_size(box).x / 2)));
    }
    draw_outline(scene, ring, SIDES + 1, UI_DANGER);
}

static void draw_ground(const Scene *scene, const Level *level, Box seen, GArray *found) {
    box_index_find(&level->stretch_index, seen, found);
    for (guint i = 0; i < found->len; i++) {
        const Stretch *stretch =
            &g_array_index(level->stretches, Stretch, g_array_index(found, guint, i));
        const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
        for (guint edge = stretch->first; edge < stretch->first + stretch->edges; edge++) {
            Vec from = level_corner(level, chain, edge), to = level_corner(level, chain, edge + 1);
            if (box_overlaps(box_between(from, to), seen)) {
                Vec ends[] = {project(scene, from), project(scene, to)};
                draw_outline(scene, ends, 2, chain->one_way ? UI_GOLD : UI_INK);
            }
        }
    }
}

static void draw_colliders(const Scene *scene) {
    const Level *level = sim_level(scene->sim);
    const SimState *state = sim_state(scene->sim);
    SDL_Rect pixels = ui_to_pixels(scene->ui, scene->viewport);
    SDL_FPoint near = {(float)pixels.x, (float)pixels.y};
    SDL_FPoint far = {(float)(pixels.x + pixels.w), (float)(pixels.y + pixels.h)};
    Box seen = box_between(view_to_world(scene->view, near), view_to_world(scene->view, far));
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    draw_ground(scene, level, seen, found);
    level_find_things(level, seen, found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        const Thing *thing = &g_array_index(level->things, Thing, index);
        if (thing->kind == THING_SAW) {
            draw_saw(scene, thing->box);
        } else if (thing->kind != THING_COIN || !sim_is_taken(scene->sim, index)) {
            draw_box(scene, thing->box, thing->kind == THING_SPIKES ? UI_DANGER : UI_MUTED);
        }
    }
    box_index_find(&level->mover_index, seen, found);
    for (guint i = 0; i < found->len; i++) {
        const Mover *mover = &g_array_index(level->movers, Mover, g_array_index(found, guint, i));
        if (mover->kind == MOVER_SAW) {
            draw_saw(scene, mover_box(mover, state->time));
        } else {
            draw_box(scene, mover_box(mover, state->time),
                     mover->kind == MOVER_ONE_WAY ? UI_GOLD : UI_INK);
        }
    }
    draw_box(scene, box_standing(view_hero(scene->view), state->size),
             state->grounded ? UI_ACCENT : UI_INK);
}

static void draw_window(Ui *ui, UiRect row, const char *label, int left, int whole) {
    char ticks[32];
    g_snprintf(ticks, sizeof ticks, "%d / %d", MIN(left, whole), whole);
    ui_label(ui, ui_cut_left(&row, 92), (UiStyle){UI_SMALL, UI_MUTED, UI_LEFT}, label);
    ui_label(ui, ui_cut_right(&row, 62), (UiStyle){UI_SMALL, UI_INK, UI_RIGHT}, ticks);
    UiRect bar = ui_centred(row, row.w, 8);
    ui_fill(ui, bar, 4, UI_RAISED);
    bar.w *= whole > 0 ? CLAMP((double)left / whole, 0, 1) : 0;
    ui_fill(ui, bar, 4, UI_ACCENT);
}

static void draw_inputs(const Scene *scene, UiRect card, ControlIntent intent) {
    Ui *ui = scene->ui;
    const Feel *feel = sim_feel(scene->sim);
    const ControlState *control = &sim_state(scene->sim)->control;
    const struct {
        const char *label;
        bool held;
    } keys[] = {{"←", intent.x < 0}, {"→", intent.x > 0},   {"↑", intent.up},
                {"↓", intent.down},  {"Jump", intent.jump}, {"Dash", intent.dash},
                {"Run", intent.run}};
    ui_fill(ui, card, 8, UI_SURFACE);
    card = ui_inset(card, 12, 12);
    UiRect row = ui_cut_top(&card, 26);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        UiRect key = ui_cut_left(&row, i < 4 ? 26 : 46);
        ui_cut_left(&row, 4);
        ui_fill(ui, key, 5, keys[i].held ? UI_ACCENT : UI_RAISED);
        ui_label(ui, key, (UiStyle){UI_SMALL, keys[i].held ? UI_WELL : UI_MUTED, UI_CENTRE},
                 keys[i].label);
    }
    ui_cut_top(&card, 10);
    draw_window(ui, ui_cut_top(&card, 24), "Coyote ticks", control->coyote_ticks,
                control_ticks(feel, feel->assist_coyote_time));
    draw_window(ui, ui_cut_top(&card, 24), "Buffer ticks", control->buffer_ticks,
                control_ticks(feel, feel->assist_jump_buffer));
    draw_window(ui, ui_cut_top(&card, 24), "Air jumps",
                MAX(0, feel->jump_air_jumps - control->air_jumps_used), feel->jump_air_jumps);
}

static void draw_plot(const Scene *scene, UiRect card, const Sights *sights) {
    Ui *ui = scene->ui;
    const SimState *state = sim_state(scene->sim);
    const Feel *feel = sim_feel(scene->sim);
    ui_fill(ui, card, 8, UI_SURFACE);
    card = ui_inset(card, 12, 8);
    UiRect legend = ui_cut_top(&card, 22);
    ui_label(ui, legend, (UiStyle){UI_SMALL, UI_FAINT, UI_RIGHT}, "tiles/s");
    ui_fill(ui, ui_centred(card, card.w, 1), 0, UI_EDGE);
    Vec lines[2][SIGHTS_SAMPLES];
    double most = fmax(control_top_speed(feel), 2 * feel->jump_height / feel->jump_time_to_apex);
    size_t count = 0;
    for (; count < MIN(sights->sample_count, SIGHTS_SAMPLES); count++) {
        SightsSample sample = sights->samples[(sights->sample_count - 1 - count) % SIGHTS_SAMPLES];
        double x = card.x + card.w * (1 - (state->time - sample.time) / PLOT_SECONDS);
        if (x < card.x) {
            break;
        }
        most = fmax(most, fmax(fabs(sample.velocity.x), fabs(sample.velocity.y)));
        lines[0][count] = vec(x, sample.velocity.x);
        lines[1][count] = vec(x, sample.velocity.y);
    }
    for (int axis = 1; axis >= 0; axis--) {
        SDL_Color colour = axis ? UI_GOLD : UI_ACCENT;
        for (size_t i = 0; i < count; i++) {
            lines[axis][i].y = card.y + card.h / 2 * (1 - 0.92 * lines[axis][i].y / most);
        }
        ui_line(ui, lines[axis], (int)count, 1.8, colour);
        g_autofree char *text = g_strconcat(
            axis ? "Up  " : "Across  ",
            text_from_fixed(axis ? state->velocity.y : state->velocity.x, 1).text, NULL);
        ui_label(ui, ui_column(legend, axis, 2, -40), (UiStyle){UI_SMALL, colour, UI_LEFT}, text);
    }
}

void sights_draw(Sights *sights, Ui *ui, UiRect viewport, const View *view, const Sim *sim,
                 bool with_arc) {
    const Scene scene = {ui, viewport, view, sim};
    UiRect cards = {viewport.x + 14, viewport.y + 56, viewport.w - 28, 130};
    ui_clip(ui, &viewport);
    if (sights->show_overlay) {
        draw_colliders(&scene);
    }
    if ((sights->show_arc || with_arc) && sim_state(sim)->phase == SIM_PLAYING) {
        draw_arcs(&scene, sights);
    }
    draw_names(&scene, sights);
    if (sights->show_overlay) {
        draw_inputs(&scene, ui_cut_left(&cards, 290), sights->intent);
    }
    if (sights->show_plot) {
        draw_plot(&scene, ui_cut_right(&cards, 300), sights);
    }
    ui_clip(ui, NULL);
}
