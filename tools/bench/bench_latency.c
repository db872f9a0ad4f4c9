// How quickly the running game responds to a key press and to a changed level file, and its CPU use
// when idle.
#include <time.h>

#include "live_session.h"
#include "timing.h"

enum { PRESS_FRAME = 60, FRAMES = 70 };

typedef struct Film {
    bool press;
    guint pictures[FRAMES];
} Film;

// At 60 frames a second every frame runs a tick.
static void shoot(Session *session, void *context) {
    Film *film = context;
    SDL_Renderer *renderer = session->app->window.renderer;
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (film->press && frame == PRESS_FRAME) {
            timing_key(SDL_SCANCODE_SPACE, true, 0);
        }
        app_frame(session->app, frame / 60.0, NULL);
        gsize size = (gsize)width * (gsize)height * 4;
        void *pixels = g_malloc(size);
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, width * 4);
        g_autoptr(GBytes) picture = g_bytes_new_take(pixels, size);
        film->pictures[frame] = g_bytes_hash(picture);
    }
}

static void time_key(void) {
    Film films[2] = {{.press = false}, {.press = true}};
    for (int i = 0; i < 2; i++) {
        live_session_run(timing_level(200, 50, 0), NULL, shoot, &films[i]);
    }
    int frame = 0;
    while (frame < FRAMES && films[0].pictures[frame] == films[1].pictures[frame]) {
        frame++;
    }
    g_assert(frame >= PRESS_FRAME);
    timing_goal("frames from a key press to a changed picture", frame - PRESS_FRAME + 1, "", 1, 1);
}

static void time_reload(Session *session, void *context) {
    const int *size = context;
    double seconds[TIMING_RUNS];
    for (int run = 0; run < TIMING_RUNS; run++) {
        for (double start = timing_now(); timing_now() < start + 0.2;) {
            app_frame(session->app, timing_now(), NULL);
        }
        int width = sim_level(session->sim)->width;
        timing_level(width + 1, size[1], 0);
        double start = timing_now();
        while (sim_level(session->sim)->width == width && timing_now() < start + 5) {
            app_frame(session->app, timing_now(), NULL);
        }
        app_frame(session->app, timing_now(), NULL);
        seconds[run] = timing_now() - start;
    }
    g_autofree char *label =
        g_strdup_printf("from saving a %dx%d level to seeing it", size[0], size[1]);
    timing_goal(label, timing_median(seconds, TIMING_RUNS) * 1000, "ms", 250, 1);
}

static Uint32 quit(Uint32 interval G_GNUC_UNUSED, void *unused G_GNUC_UNUSED) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

// A stick at rest that reports a slightly different position each time.
static Uint32 jitter(Uint32 interval, void *pad) {
    SDL_JoystickSetVirtualAxis(pad, 0, (Sint16)g_random_int_range(-300, 300));
    return interval;
}

typedef struct Rest {
    const char *label;
    bool hidden, pad;
} Rest;

static void time_rest(Session *session, void *context) {
    const Rest *rest = context;
    App *app = session->app;
    // Long enough for the sound to have started.
    for (double start = timing_now(); timing_now() < start + 0.5;) {
        app_frame(app, timing_now(), NULL);
    }
    SDL_TimerID noise = 0;
    if (rest->pad) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        noise = SDL_AddTimer(8, jitter, SDL_JoystickOpen(device));
    }
    if (rest->hidden) {
        SDL_HideWindow(app->window.handle);
    } else {
        app_open_screen(session->app, SCREEN_PAUSE, (ScreenArgs){.session = session});
    }
    SDL_AddTimer(5000, quit, NULL);
    double start = timing_now();
    clock_t used = clock();
    app_run(app, NULL);
    SDL_RemoveTimer(noise);
    timing_row(rest->label,
               100.0 * (double)(clock() - used) / CLOCKS_PER_SEC / (timing_now() - start),
               "% of a core");
}

int main(void) {
    timing_heading("The running game");
    time_key();
    int sizes[][2] = {{200, 50}, {2000, 500}};
    for (int i = 0; i < 2; i++) {
        live_session_run(timing_level(sizes[i][0], sizes[i][1], 0), NULL, time_reload, sizes[i]);
    }
    Rest rests[] = {{"paused", false, false},
                    {"paused, with a noisy pad", false, true},
                    {"minimised", true, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(rests); i++) {
        live_session_run("first-steps", NULL, time_rest, &rests[i]);
    }
    return 0;
}
