#include "game/menus/menu_background.h"

#include <math.h>

#include "level/load.h"
#include "ui/pixel.h"

void menu_background_clear(MenuBackground *background) {
    g_clear_pointer(&background->view, view_destroy);
    g_clear_pointer(&background->sim, sim_destroy);
    g_clear_pointer(&background->level, level_destroy);
}

static void load(MenuBackground *background, App *app, const char *theme, GError **error) {
    if (!background->load_attempted) {
        background->load_attempted = true;
        g_autofree char *path =
            g_strdup_printf("%s/assets/scenes/%s.txt", app->folders->data, background->name);
        background->level = level_load(app->folders, path, error);
        background->view =
            background->level ? view_create(app->window.renderer, app->folders, error) : NULL;
    }
    Level *level = background->level;
    bool theme_changed = background->view && theme && g_strcmp0(theme, level->theme) != 0;
    if (theme_changed) {
        g_free(level->theme);
        level->theme = g_strdup(theme);
    }
    if (theme_changed || (background->view && !background->sim)) {
        view_set_level(background->view, level, error);
    }
    if (background->view && !background->sim) {
        Feel feel = feel_default();
        background->sim = sim_create(level, &feel);
    }
}

// Runs to the target, and jumps at walls and once during a long run.
static ControlIntent autoplay_intent(const MenuBackground *background) {
    const SimState *fox = sim_state(background->sim);
    double distance = background->level->width / 2.0 + background->target_x - fox->position.x;
    double direction = fabs(distance) > 0.6 ? copysign(1, distance) : 0;
    bool blocked = level_cell(background->level, (int)(fox->position.x + 1.5 * direction),
                              (int)(fox->position.y + 0.9)) == CELL_SOLID;
    bool mid_run = !background->stays_grounded && fabs(distance) > 7 && fabs(distance) < 7.5;
    bool jumps = fox->grounded && (blocked || mid_run);
    return (ControlIntent){.x = direction, .jump = jumps || fox->velocity.y > 6};
}

void menu_background_draw(MenuBackground *background, App *app, const char *theme) {
    g_autoptr(GError) error = NULL;
    load(background, app, theme, &error);
    if (error) {
        ui_toast(app->ui, "%s", error->message);
    }
    if (!background->sim) {
        ui_fill(app->ui, ui_screen(app->ui), 0, PIXEL_SURFACE);
        return;
    }
    Outfit outfit = rewards_outfit(&app->options);
    view_set_outfit(background->view, background->tried_reward
                                          ? reward_try_on(background->tried_reward, outfit)
                                          : outfit);
    double rate = sim_feel(background->sim)->time_tick_rate;
    double elapsed = timestep_advance(&background->timestep, app->elapsed, 1);
    while (timestep_take_tick(&background->timestep, rate)) {
        sim_tick(background->sim, autoplay_intent(background));
        view_tick(background->view, background->sim);
    }
    SDL_Rect all = ui_to_pixels(app->ui, ui_screen(app->ui));
    // 1.5 times the zoom of play, in whole pixels of the art. It is rounded up only in a window
    // that is tall enough for the fox to stay clear of the menus.
    double zoom = fmin(round(3 * ui_scale(app->ui)), floor(3.0 * all.h / UI_HEIGHT + 0.05));
    zoom = fmax(zoom, ceil(all.w / 16.0 / background->level->width));
    double scale = VIEW_TILE_PIXELS * fmax(zoom, 1);
    ViewFreeCamera camera = {vec(background->level->width / 2.0, all.h / scale / 2), scale};
    view_draw(background->view, background->sim,
              &(ViewFrame){.viewport = all,
                           .fraction = timestep_fraction(&background->timestep, rate),
                           .elapsed = elapsed,
                           .reduce_motion = 1,
                           .free_camera = &camera});
}

void menu_background_set_target(MenuBackground *background, const App *app, double x) {
    if (background->sim) {
        SDL_FPoint pixel = {(float)(x * ui_scale(app->ui)), 0};
        background->target_x =
            view_to_world(background->view, pixel).x - background->level->width / 2.0;
    }
}
