#include "app/game/scene.h"

#include <math.h>

#include "level/load.h"

void scene_clear(Scene *scene) {
    g_clear_pointer(&scene->view, view_destroy);
    g_clear_pointer(&scene->sim, sim_destroy);
    g_clear_pointer(&scene->level, level_destroy);
}

static void load(Scene *scene, Shell *shell, const char *theme, GError **error) {
    if (!scene->tried) {
        scene->tried = true;
        g_autofree char *path =
            g_strdup_printf("%s/assets/scenes/%s.txt", shell->folders->data, scene->name);
        scene->level = level_load(shell->folders, path, error);
        scene->view =
            scene->level ? view_create(shell->display.renderer, shell->folders, error) : NULL;
    }
    Level *level = scene->level;
    bool changes = scene->view && theme && g_strcmp0(theme, level->theme) != 0;
    if (changes) {
        g_free(level->theme);
        level->theme = g_strdup(theme);
    }
    if (changes || (scene->view && !scene->sim)) {
        view_set_level(scene->view, level, error);
    }
    if (scene->view && !scene->sim) {
        Feel feel = feel_default();
        scene->sim = sim_create(level, &feel);
    }
}

// Runs to the mark, jumping at walls and now and then for joy.
static ControlIntent steer(const Scene *scene) {
    const SimState *fox = sim_state(scene->sim);
    double away = scene->level->width / 2.0 + scene->mark - fox->position.x;
    double heading = fabs(away) > 0.6 ? copysign(1, away) : 0;
    bool blocked = level_cell(scene->level, (int)(fox->position.x + 1.5 * heading),
                              (int)(fox->position.y + 0.9)) == CELL_SOLID;
    bool joyful = fabs(away) > 7 && fabs(away) < 7.5;
    bool leaps = fox->grounded && (blocked || joyful);
    return (ControlIntent){.x = heading, .jump = leaps || fox->velocity.y > 6};
}

void scene_draw(Scene *scene, Shell *shell, const char *theme) {
    g_autoptr(GError) error = NULL;
    load(scene, shell, theme, &error);
    if (error) {
        ui_toast(shell->ui, "%s", error->message);
    }
    if (!scene->sim) {
        ui_fill(shell->ui, ui_screen(shell->ui), 0, SKIN_DEEP);
        return;
    }
    double rate = sim_feel(scene->sim)->time_tick_rate;
    double elapsed = clock_advance(&scene->clock, shell->elapsed, 1);
    while (clock_take_tick(&scene->clock, rate)) {
        sim_tick(scene->sim, steer(scene));
        view_tick(scene->view, scene->sim);
    }
    SDL_Rect all = ui_to_pixels(shell->ui, ui_screen(shell->ui));
    // Half as large again as in play, in whole pixels of the art.
    double zoom = fmax(round(3 * ui_scale(shell->ui)), ceil(all.w / 16.0 / scene->level->width));
    double scale = VIEW_TILE_PIXELS * fmax(zoom, 1);
    ViewFreeCamera camera = {vec(scene->level->width / 2.0, all.h / scale / 2), scale};
    view_draw(scene->view, scene->sim,
              &(ViewFrame){.viewport = all,
                           .share = clock_share(&scene->clock, rate),
                           .elapsed = elapsed,
                           .calm = 1,
                           .free_camera = &camera});
}

void scene_mark_under(Scene *scene, const Shell *shell, double x) {
    if (scene->sim) {
        SDL_FPoint pixel = {(float)(x * ui_scale(shell->ui)), 0};
        scene->mark = view_to_world(scene->view, pixel).x - scene->level->width / 2.0;
    }
}
