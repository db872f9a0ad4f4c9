// Leaving the screens, to quit or to go elsewhere, and the iris that covers a change of place.
#include <math.h>

#include "app/app_internal.h"

#define IRIS_SECONDS 0.35
// A frame that has waited for a level to load counts for no more than this.
#define MAX_STEP_SECONDS 0.05

void app_cancel_transition(App *app) {
    if (app->transition.data) {
        app->transition.destroy(app->transition.data);
    }
    app->transition = (ScreenTransition){0};
    app->leaving = false;
}

void app_resume_exit(App *app) {
    for (guint i = app->screens->len; i > 0; i--) {
        Screen *screen = app->screens->pdata[i - 1];
        if (!screen->closed && screen->kind->may_quit && !screen->kind->may_quit(screen)) {
            if (i < app->screens->len) {
                app_pop_screen(app->screens->pdata[i]);
            }
            return;
        }
    }
    app->leaving = app->transition.enter != NULL;
    app->quitting |= !app->leaving;
}

void app_start_transition(App *app, ScreenTransition transition) {
    app_cancel_transition(app);
    app->transition = transition;
    app_resume_exit(app);
    if (!app_top_screen(app)) {
        app->iris = 1;
        app_finish_transition(app);
    }
}

typedef struct ScreenRequest {
    ScreenId id;
    char *level_path;
} ScreenRequest;

static void open_requested(App *app, void *data) {
    const ScreenRequest *request = data;
    app_open_screen(app, request->id, (ScreenArgs){.level_path = request->level_path});
}

static void free_request(void *request) {
    g_free(((ScreenRequest *)request)->level_path);
    g_free(request);
}

void app_change_screen(App *app, ScreenId id, const char *level_path) {
    ScreenRequest *request = g_new(ScreenRequest, 1);
    *request = (ScreenRequest){id, g_strdup(level_path)};
    app_start_transition(app, (ScreenTransition){open_requested, request, free_request});
}

void app_quit(App *app) {
    app_start_transition(app, (ScreenTransition){0});
}

void app_finish_transition(App *app) {
    if (!app->leaving || app->iris < 1 || app->quitting) {
        return;
    }
    if (app_top_screen(app)) {
        app_pop_screen(app->screens->pdata[0]);
        app_remove_closed_screens(app);
        window_set_title(&app->window, "feelkit");
    }
    ScreenTransition transition = app->transition;
    app->transition = (ScreenTransition){0};
    app->leaving = false;
    app->iris = app->window.paced;
    transition.enter(app, transition.data);
    if (transition.data) {
        transition.destroy(transition.data);
    }
}

// Blacks out all but a disc, in steps as large as the art's pixels.
void app_draw_iris(App *app) {
    double change = fmin(app->elapsed, MAX_STEP_SECONDS) / IRIS_SECONDS;
    app->iris = fmin(fmax(app->iris + (app->leaving ? change : -change), 0), 1);
    if (app->iris == 0) {
        return;
    }
    const double step = 4;
    UiRect all = ui_screen(app->ui);
    Vec centre = {CLAMP(app->iris_centre.x, 0, all.w), CLAMP(app->iris_centre.y, 0, all.h)};
    double widest = hypot(fmax(centre.x, all.w - centre.x), fmax(centre.y, all.h - centre.y));
    double radius = widest * pow(1 - app->iris, 1.5);
    for (int row = 0; row * step < all.h; row++) {
        double y = row * step, rise = y + step / 2 - centre.y;
        double half = floor(sqrt(fmax(radius * radius - rise * rise, 0)) / step) * step;
        ui_fill(app->ui, (UiRect){0, y, centre.x - half, step}, 0, SKIN_OUTLINE);
        ui_fill(app->ui, (UiRect){centre.x + half, y, all.w, step}, 0, SKIN_OUTLINE);
    }
}
