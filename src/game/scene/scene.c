#include "game/scene/scene.h"

#include <math.h>

#include "app/timestep.h"
#include "render/sprite_assets.h"
#include "render/view.h"

static const double BAR_HEIGHT = 72; // in the Ui's units
static const SDL_Color black = {8, 6, 16, 255}, night = {16, 14, 64, 255},
                       flash = {255, 250, 235, 255};

enum { MAX_SHOTS = 16 };

struct Scene {
    App *app;
    const GArray *stars;
    GPtrArray *shots; // of Shot
    guint current;
    Atlas *atlas;
    View *view;
    Sim *sim;
    Timestep timestep;
    ControlIntent intent;
    Vec fox_before; // the last tick
    int ticks;      // of the current shot
};

bool scene_is_wanted(const App *app) {
    return app->window.paced && !app->config.level;
}

static const Shot *current_shot(const Scene *scene) {
    return scene->shots->pdata[scene->current];
}

static double time_at(const Scene *scene, double ticks) {
    return ticks / current_shot(scene)->feel.time_tick_rate;
}

static bool is_shot_over(const Scene *scene) {
    return time_at(scene, scene->ticks) >= current_shot(scene)->seconds;
}

bool scene_is_over(const Scene *scene) {
    return scene->current + 1 == scene->shots->len && is_shot_over(scene);
}

const Sim *scene_sim(const Scene *scene) {
    return scene->sim;
}

static void start_shot(Scene *scene, guint index) {
    scene->current = index;
    scene->ticks = 0;
    scene->intent = (ControlIntent){0};
    const Shot *shot = current_shot(scene);
    sim_destroy(scene->sim);
    scene->sim = sim_create(shot->level, &shot->feel);
    scene->fox_before = sim_state(scene->sim)->position;
    g_autoptr(GError) error = NULL;
    if (!view_set_level(scene->view, shot->level, &error)) {
        ui_toast(scene->app->ui, "%s", error->message);
    }
    view_snap(scene->view, scene->sim);
}

static bool load_shots(Scene *scene, const char *name, GError **error) {
    while (name) {
        if (scene->shots->len == MAX_SHOTS) {
            return error_fail(error, ((FileLocation){name, 0}), "a scene has at most %d shots",
                              MAX_SHOTS);
        }
        Shot *shot = shot_load(scene->app->folders, name, error);
        if (!shot) {
            return false;
        }
        g_ptr_array_add(scene->shots, shot);
        name = shot->next;
    }
    return true;
}

static void free_shot(void *shot) {
    shot_destroy(shot);
}

Scene *scene_create(App *app, const char *name, const GArray *stars, GError **error) {
    Scene *scene = g_new(Scene, 1);
    *scene =
        (Scene){.app = app, .stars = stars, .shots = g_ptr_array_new_with_free_func(free_shot)};
    g_autofree char *path = sprite_assets_find(app->folders, "scenes.ini");
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    AtlasRequest request = {
        .renderer = app->window.renderer, .kind = ATLAS_DECOR, .path = path, .files = files};
    scene->atlas = load_shots(scene, name, error) ? atlas_load(&request, error) : NULL;
    scene->view = scene->atlas ? view_create(app->window.renderer, app->folders, error) : NULL;
    if (!scene->view) {
        scene_destroy(scene);
        return NULL;
    }
    start_shot(scene, 0);
    app_log(app, "scene %s", name);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene) {
        view_destroy(scene->view);
        sim_destroy(scene->sim);
        atlas_destroy(scene->atlas);
        g_ptr_array_unref(scene->shots);
        g_free(scene);
    }
}

static void run_tick(Scene *scene, bool audible) {
    const Shot *shot = current_shot(scene);
    Audio *audio = scene->app->audio;
    for (guint i = 0; i < shot->cues->len; i++) {
        const Cue *cue = &g_array_index(shot->cues, Cue, i);
        if (lround(cue->time * shot->feel.time_tick_rate) != scene->ticks) {
            continue;
        }
        if (cue->kind == CUE_INPUT) {
            scene->intent = cue->intent;
        } else if (audible) {
            (cue->kind == CUE_MUSIC ? audio_play_music : audio_play_sound)(audio, cue->name);
        }
    }
    scene->fox_before = sim_state(scene->sim)->position;
    sim_tick(scene->sim, scene->intent);
    scene->ticks++;
    if (audible) {
        view_tick(scene->view, scene->sim);
        audio_tick(audio, sim_state(scene->sim), &shot->feel);
        audio_play_effects(audio, scene->sim);
    }
}

void scene_skip(Scene *scene) {
    if (scene->current + 1 < scene->shots->len) {
        start_shot(scene, scene->shots->len - 1);
    }
    while (!is_shot_over(scene)) {
        run_tick(scene, false);
    }
    view_snap(scene->view, scene->sim);
}

static void draw_layer(void *data, const DrawContext *context, bool behind) {
    const ActorsFrame *frame = data;
    if (!behind) {
        double darkness = track_value(frame->shot->camera, CHANNEL_NIGHT, frame->time);
        draw_fill_rect(context, context->viewport, draw_fade_colour(night, darkness));
    }
    actors_draw(frame, context, behind);
}

// The picture has the same shape in any window. The bars cover its top and bottom.
static void draw_letterbox(Ui *ui, UiRect picture, double bars) {
    UiRect screen = ui_screen(ui);
    for (int side = 0; side < 2; side++) {
        ui_fill(ui, (side ? ui_cut_bottom : ui_cut_top)(&screen, picture.y + BAR_HEIGHT * bars), 0,
                black);
        ui_fill(ui, (side ? ui_cut_right : ui_cut_left)(&screen, picture.x), 0, black);
    }
}

static void draw(Scene *scene, double elapsed) {
    Ui *ui = scene->app->ui;
    const Shot *shot = current_shot(scene);
    double fraction = timestep_fraction(&scene->timestep, shot->feel.time_tick_rate);
    double time = time_at(scene, fmax(scene->ticks - 1 + fraction, 0));
    double motion = 1 - options_number(&scene->app->options, OPTION_REDUCE_MOTION) / 100.0;
    double shake = track_value(shot->camera, CHANNEL_SHAKE, time) * motion;
    Vec centre = {track_value(shot->camera, CHANNEL_X, time),
                  track_value(shot->camera, CHANNEL_Y, time)};
    UiRect picture = ui_centred(ui_screen(ui), UI_WIDTH, UI_HEIGHT);
    ViewFreeCamera camera = {vec_add(centre, vec_scale(vec(sin(71 * time), sin(53 * time)), shake)),
                             ceil(VIEW_TILE_PIXELS * shot->zoom * ui_scale(ui))};
    ActorsFrame actors = {
        shot, scene->atlas, scene->stars,
        time, centre,       vec_lerp(scene->fox_before, sim_state(scene->sim)->position, fraction)};
    view_draw(scene->view, scene->sim,
              &(ViewFrame){.viewport = ui_to_pixels(ui, picture),
                           .fraction = fraction,
                           .elapsed = elapsed,
                           .reduce_motion = 1,
                           .free_camera = &camera,
                           .hide_hero = actors_replace_hero(&actors),
                           .draw_layer = draw_layer,
                           .layer_data = &actors});
    ui_fill(ui, picture, 0,
            draw_fade_colour(flash, track_value(shot->camera, CHANNEL_FLASH, time) * motion));
    ui_fill(ui, picture, 0, draw_fade_colour(black, track_value(shot->camera, CHANNEL_FADE, time)));
    draw_letterbox(ui, picture, track_value(shot->camera, CHANNEL_BARS, time));
}

void scene_run_frame(Scene *scene) {
    App *app = scene->app;
    if (!scene_is_over(scene) && (input_captured(app->input) != KEY_NONE ||
                                  ui_interact_mouse(app->ui, "skip", ui_screen(app->ui)).pressed)) {
        scene_skip(scene);
    }
    double elapsed = timestep_advance(&scene->timestep, app->elapsed, 1);
    while (timestep_take_tick(&scene->timestep, current_shot(scene)->feel.time_tick_rate)) {
        if (is_shot_over(scene) && !scene_is_over(scene)) {
            start_shot(scene, scene->current + 1);
        }
        run_tick(scene, true);
    }
    draw(scene, elapsed);
}
