#include "game/map_roles/map_roles_view.h"

#include <math.h>

#include "render/collider_overlay.h"

// In units of the UI for each tile.
enum { MIN_SCALE = 4, MIN_FITTED_SCALE = 14, MAX_SCALE = 64 };
enum { MAX_CLICK_DISTANCE = 5 };

static const SDL_Color outline_colours[] = {[OUTLINE_SOLID] = {112, 224, 128, 255},
                                            [OUTLINE_ONE_WAY] = {112, 184, 255, 255},
                                            [OUTLINE_HAZARD] = {255, 112, 120, 255},
                                            [OUTLINE_SENSOR] = {240, 232, 140, 255},
                                            [OUTLINE_PLAYER] = {238, 241, 250, 255}};

SDL_Color map_roles_colour(MapRole role) {
    if (role == ROLE_NONE || role == ROLE_DECOR) {
        return UI_MUTED;
    }
    const EntityKind *kind = role_entity_kind(role);
    return outline_colours[role == CELL_START                       ? OUTLINE_PLAYER
                           : role == CELL_ONE_WAY                   ? OUTLINE_ONE_WAY
                           : role_is_ground(role)                   ? OUTLINE_SOLID
                           : kind->collider_type == COLLIDER_HAZARD ? OUTLINE_HAZARD
                                                                    : OUTLINE_SENSOR];
}

static Ui *ui_of(const MapRolesView *view) {
    return view->session->app->ui;
}

static Vec visible_size(const MapRolesView *view) {
    return vec_scale(vec(view->area.w, view->area.h), ui_scale(ui_of(view)) / view->camera.scale);
}

static double clamp_axis(double centre, double visible, double length) {
    return visible > length + 2 ? length / 2
                                : CLAMP(centre, visible / 2 - 1, length + 1 - visible / 2);
}

static Vec keep_in_level(const MapRolesView *view, Vec centre) {
    const Level *level = sim_level(view->session->sim);
    return vec(clamp_axis(centre.x, visible_size(view).x, level->width),
               clamp_axis(centre.y, visible_size(view).y, level->height));
}

static void set_scale(MapRolesView *view, double units, double min) {
    view->camera.scale = fmax(floor(CLAMP(units, min, MAX_SCALE) * ui_scale(ui_of(view))), 1);
}

static void fit_level(MapRolesView *view) {
    if (view->camera.scale == 0) {
        const Level *level = sim_level(view->session->sim);
        set_scale(view, fmin(view->area.w / level->width, view->area.h / level->height),
                  MIN_FITTED_SCALE);
        view->camera.centre = view->target =
            keep_in_level(view, sim_state(view->session->sim)->position);
    }
}

Vec map_roles_view_mouse(const MapRolesView *view) {
    UiRect area = view->area;
    Vec from = vec_sub(ui_mouse(ui_of(view)), vec(area.x + area.w / 2, area.y + area.h / 2));
    return vec_add(view->camera.centre,
                   vec_scale(vec(from.x, -from.y), ui_scale(ui_of(view)) / view->camera.scale));
}

UiResponse map_roles_view_handle_mouse(MapRolesView *view) {
    Ui *ui = ui_of(view);
    fit_level(view);
    UiResponse response = ui_interact_mouse(ui, "level", view->area);
    Vec drag = ui_mouse_drag_delta(ui);
    bool is_drag = vec_length(drag) > MAX_CLICK_DISTANCE;
    view->drag_start = response.pressed ? view->camera.centre : view->drag_start;
    if (response.held && is_drag) {
        Vec move = vec_scale(vec(-drag.x, drag.y), ui_scale(ui) / view->camera.scale);
        view->camera.centre = view->target = keep_in_level(view, vec_add(view->drag_start, move));
    } else if (response.hovered && ui_wheel(ui) != 0) {
        Vec before = map_roles_view_mouse(view);
        set_scale(view, view->camera.scale / ui_scale(ui) * pow(1.5, ui_wheel(ui)), MIN_SCALE);
        Vec move = vec_sub(before, map_roles_view_mouse(view));
        view->camera.centre = view->target =
            keep_in_level(view, vec_add(view->camera.centre, move));
    }
    response.activated = response.activated && !is_drag;
    return response;
}

void map_roles_view_show_box(MapRolesView *view, Box box) {
    fit_level(view);
    if (!box_contains(box_around(view->target, visible_size(view)), box)) {
        view->target = keep_in_level(view, box_centre(box));
    }
}

void map_roles_view_show_entry(MapRolesView *view, const LevelSummaryEntry *entry) {
    fit_level(view);
    Box all = level_summary_place(entry, 0), nearest = all;
    for (guint i = 1; i < entry->places->len; i++) {
        Box box = level_summary_place(entry, i);
        all = box_union(all, box);
        if (vec_length(vec_sub(box_centre(box), view->target)) <
            vec_length(vec_sub(box_centre(nearest), view->target))) {
            nearest = box;
        }
    }
    bool fits = box_contains(box_around(box_centre(all), visible_size(view)), all);
    map_roles_view_show_box(view, fits ? all : nearest);
}

static Vec project(const MapRolesView *view, Vec point) {
    return ui_from_point(ui_of(view), view_to_screen(view->session->view, point));
}

static void draw_outline(const void *context, const Vec *points, int count, OutlineKind kind) {
    Vec projected[OUTLINE_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        projected[i] = project(context, points[i]);
    }
    ui_line(ui_of(context), projected, count, 1.5, outline_colours[kind]);
}

bool map_roles_view_draw(MapRolesView *view) {
    Ui *ui = ui_of(view);
    const Session *session = view->session;
    const App *app = session->app;
    fit_level(view);
    bool jumps = options_number(&app->options, OPTION_REDUCE_MOTION) > 0 ||
                 vec_length(vec_sub(view->target, view->camera.centre)) * view->camera.scale < 2;
    view->camera.centre =
        jumps ? view->target
              : vec_lerp(view->camera.centre, view->target, 1 - exp(-16 * fmin(app->elapsed, 0.1)));
    ui_fill(ui, view->area, 0, UI_SUNKEN);
    view_draw(session->view, session->sim,
              &(ViewFrame){.viewport = ui_to_pixels(ui, view->area),
                           .fraction = 1,
                           .reduce_motion = 1,
                           .free_camera = &view->camera});
    ui_clip(ui, &view->area);
    ui_fill(ui, view->area, 0, ui_fade(UI_SUNKEN, 0.3));
    const SimState *hero = sim_state(session->sim);
    collider_overlay_draw(
        &(ColliderOverlay){.level = sim_level(session->sim),
                           .sim = session->sim,
                           .region = box_around(view->camera.centre, visible_size(view)),
                           .player = box_standing(hero->position, hero->size),
                           .show_paths = true,
                           .draw_line = draw_outline,
                           .context = view});
    ui_clip(ui, NULL);
    return !jumps;
}

// Each box is drawn `margin` units larger.
static void fill_box(const MapRolesView *view, Box box, double margin, SDL_Color colour) {
    if (box_overlaps(box, box_around(view->camera.centre, visible_size(view)))) {
        Box shown = box_between(project(view, box.min), project(view, box.max));
        UiRect rect = {shown.min.x, shown.min.y, box_size(shown).x, box_size(shown).y};
        ui_fill(ui_of(view), ui_inset(rect, -margin, -margin), margin, colour);
    }
}

static const SDL_Color light = {255, 96, 224, 185};

void map_roles_view_light_box(const MapRolesView *view, Box box) {
    ui_clip(ui_of(view), &view->area);
    fill_box(view, box, 8, ui_fade(UI_TEXT, 0.35));
    fill_box(view, box, 3, light);
    ui_clip(ui_of(view), NULL);
}

// A few small things get a halo, so that they are not missed.
void map_roles_view_light_entry(const MapRolesView *view, const LevelSummaryEntry *entry) {
    enum { FEW = 40 };
    for (guint i = 0; i < entry->places->len; i++) {
        if (entry->count <= FEW) {
            map_roles_view_light_box(view, level_summary_place(entry, i));
        } else {
            ui_clip(ui_of(view), &view->area);
            fill_box(view, level_summary_place(entry, i), 0, light);
        }
    }
    ui_clip(ui_of(view), NULL);
}
