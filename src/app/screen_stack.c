#include "app/screen_stack.h"

#include <math.h>

#include "app/app_internal.h"
#include "app/iris_wipe.h"

#define IRIS_SECONDS 0.35
// Limits how far the iris moves in a frame that has waited for a level to load.
#define MAX_STEP_SECONDS 0.05

struct ScreenStack {
    const ScreenType *const *screen_types; // by ScreenId
    GPtrArray *screens;
    bool quitting; // every screen closes at the end of this frame
    ScreenTransition transition;
    bool leaving; // the iris is closing
    double iris;  // how far it has closed, from 0 to 1
    Vec iris_centre;
};

ScreenStack *screen_stack_create(const ScreenType *const *screen_types) {
    ScreenStack *stack = g_new(ScreenStack, 1);
    *stack = (ScreenStack){.screen_types = screen_types, .screens = g_ptr_array_new()};
    return stack;
}

static void remove_closed_screens(ScreenStack *stack) {
    for (guint i = stack->screens->len; i > 0; i--) {
        Screen *screen = stack->screens->pdata[i - 1];
        if (!screen->closed && !stack->quitting) {
            continue;
        }
        g_ptr_array_remove(stack->screens, screen);
        if (screen->type->close) {
            screen->type->close(screen);
        }
        g_free(screen);
    }
}

static void cancel_transition(ScreenStack *stack) {
    if (stack->transition.data) {
        stack->transition.destroy(stack->transition.data);
    }
    stack->transition = (ScreenTransition){0};
    stack->leaving = false;
}

void screen_stack_destroy(ScreenStack *stack) {
    stack->quitting = true;
    remove_closed_screens(stack);
    cancel_transition(stack);
    g_ptr_array_unref(stack->screens);
    g_free(stack);
}

int app_screen_count(const App *app) {
    return (int)app->stack->screens->len;
}

Screen *app_top_screen(const App *app) {
    const GPtrArray *screens = app->stack->screens;
    return screens->len ? screens->pdata[screens->len - 1] : NULL;
}

void app_push_screen(App *app, Screen *screen, const ScreenType *type) {
    *screen = (Screen){type, app, false};
    g_ptr_array_add(app->stack->screens, screen);
}

void app_open_screen(App *app, ScreenId id, ScreenArgs args) {
    const ScreenType *type = app->stack->screen_types[id];
    g_autofree Screen *screen = g_malloc0(type->size);
    *screen = (Screen){type, app, false};
    if (type->open(screen, args)) {
        g_ptr_array_add(app->stack->screens, g_steal_pointer(&screen));
    }
}

void app_pop_screen(Screen *screen) {
    const GPtrArray *screens = screen->app->stack->screens;
    for (guint i = screens->len; i > 0 && !screen->closed; i--) {
        ((Screen *)screens->pdata[i - 1])->closed = true;
    }
}

void app_draw_backdrop(const Screen *screen) {
    const GPtrArray *screens = screen->app->stack->screens;
    Screen *nearest = NULL;
    for (guint i = 0; screens->pdata[i] != screen; i++) {
        Screen *below = screens->pdata[i];
        nearest = below->type->backdrop ? below : nearest;
    }
    if (nearest) {
        nearest->type->backdrop(nearest);
    } else {
        ui_fill(screen->app->ui, ui_screen(screen->app->ui), 0, UI_SUNKEN);
    }
}

// Transitions

static void finish_transition(App *app) {
    ScreenStack *stack = app->stack;
    if (!stack->leaving || stack->iris < 1) {
        return;
    }
    if (app_top_screen(app)) {
        app_pop_screen(stack->screens->pdata[0]);
        remove_closed_screens(stack);
        window_set_title(&app->window, "feelkit");
    }
    ScreenTransition transition = stack->transition;
    stack->transition = (ScreenTransition){0};
    stack->leaving = false;
    stack->iris = app->window.paced;
    transition.enter(app, transition.data);
    if (transition.data) {
        transition.destroy(transition.data);
    }
}

void app_resume_exit(App *app) {
    ScreenStack *stack = app->stack;
    for (guint i = stack->screens->len; i > 0; i--) {
        Screen *screen = stack->screens->pdata[i - 1];
        if (!screen->closed && screen->type->may_quit && !screen->type->may_quit(screen)) {
            if (i < stack->screens->len) {
                app_pop_screen(stack->screens->pdata[i]);
            }
            return;
        }
    }
    stack->leaving = stack->transition.enter != NULL;
    stack->quitting |= !stack->leaving;
}

void app_start_transition(App *app, ScreenTransition transition) {
    cancel_transition(app->stack);
    app->stack->transition = transition;
    app_resume_exit(app);
    if (!app_top_screen(app)) {
        app->stack->iris = 1;
        finish_transition(app);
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

bool app_is_leaving(const App *app) {
    return app->stack->leaving;
}

bool app_is_iris_closed(const App *app) {
    return app->stack->iris == 1;
}

void app_set_iris_centre(App *app, Vec centre) {
    app->stack->iris_centre = centre;
}

// For the main loop

void screen_stack_force_quit(ScreenStack *stack) {
    stack->quitting = true;
}

bool screen_stack_reload_changed(ScreenStack *stack) {
    bool changed = false;
    for (guint i = 0; i < stack->screens->len; i++) {
        Screen *screen = stack->screens->pdata[i];
        changed |= screen->type->watch && screen->type->watch(screen);
    }
    return changed;
}

bool screen_stack_run_frame(ScreenStack *stack, Screen *screen) {
    const App *app = screen->app;
    stack->iris_centre = vec(ui_screen(app->ui).w / 2, ui_screen(app->ui).h / 2);
    bool animating = screen->type->frame(screen);
    double change = fmin(app->elapsed, MAX_STEP_SECONDS) / IRIS_SECONDS;
    stack->iris = fmin(fmax(stack->iris + (stack->leaving ? change : -change), 0), 1);
    iris_wipe_draw(app->ui, stack->iris_centre, stack->iris);
    return animating || stack->iris > 0 || stack->leaving;
}

void screen_stack_end_frame(App *app) {
    remove_closed_screens(app->stack);
    if (app->stack->quitting) {
        cancel_transition(app->stack);
        app->stack->quitting = false;
    }
    finish_transition(app);
}
