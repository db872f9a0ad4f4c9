// A frame of the real game while a slider is dragged, with the graphs, the arc, the plot and four
// ghosts updating.
#include <math.h>

#include "cli/screen_table.h"
#include "formats/feel_file.h"
#include "game/hud/hud.h"
#include "game/session_internal.h"
#include "level/load.h"
#include "timing.h"
#include "workbench/panel_rows.h"

enum { FRAMES = 300 };

// The hero runs and jumps there and back.
static void run_frame(App *app) {
    int frame = app->frames_drawn;
    timing_key(SDL_SCANCODE_RIGHT, frame / 60 % 2 == 0, 0);
    timing_key(SDL_SCANCODE_LEFT, frame / 60 % 2 == 1, 0);
    timing_key(SDL_SCANCODE_SPACE, frame % 70 < 25, 0);
    app_frame(app, frame / 60.0, NULL);
}

static void press(App *app, SDL_Scancode key, int times) {
    for (int i = 0; i < times; i++) {
        timing_key(key, true, 0);
        timing_key(key, false, 0);
        run_frame(app);
    }
}

static void time_drag(const Session *session, const char *slider, double peer_ms) {
    App *app = session->app;
    UiRect track = ui_widget_rect(app->ui, slider);
    g_assert(track.w > 0);
    int y = (int)(track.y + track.h / 2);
    SDL_MouseButtonEvent button = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)track.x + 9, .y = y};
    SDL_PushEvent(&(SDL_Event){.button = button});
    int ticks = session->ticks;
    double start = timing_now();
    for (int i = 0; i < FRAMES; i++) {
        int x = (int)(track.x + track.w * (0.2 + fabs(i % 40 - 20.0) / 30));
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        run_frame(app);
    }
    g_autofree char *label = g_strdup_printf("a frame while dragging %s", slider);
    timing_goal(label, (timing_now() - start) * 1000 / FRAMES, "ms", peer_ms, 3);
    g_assert(workbench_is_unsaved(session->workbench) && session->ticks > ticks + FRAMES / 2);
    button.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = button});
    run_frame(app);
}

static void time_hud(const Session *session) {
    const App *app = session->app;
    SignPlacement placement = {0};
    const Hud hud = {.viewport = {0, 0, UI_WIDTH, UI_HEIGHT},
                     .tuning = workbench_tuning(session->workbench),
                     .sign_placement = &placement};
    double seconds[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = timing_now();
        hud_draw(app->ui, session->view, session->sim, &hud);
        SDL_RenderFlush(app->window.renderer);
        seconds[i] = timing_now() - start;
    }
    timing_row("the HUD alone", timing_median(seconds, FRAMES) * 1000, "ms");
}

static void time_overlay(App *app, double peer_ms) {
    press(app, SDL_SCANCODE_O, 1);
    double start = timing_now();
    for (int i = 0; i < FRAMES; i++) {
        run_frame(app);
    }
    timing_goal("a frame with the colliders shown", (timing_now() - start) * 1000 / FRAMES, "ms",
                peer_ms, 3);
    press(app, SDL_SCANCODE_O, 1);
}

static void time_session(Session *session, double peer_ms) {
    App *app = session->app;
    app_open_screen(session->app, SCREEN_PLAY, (ScreenArgs){.session = session});
    press(app, SDL_SCANCODE_G, WORKBENCH_MAX_GHOSTS);
    ViewGhost ghosts[WORKBENCH_MAX_GHOSTS];
    g_assert(workbench_ghosts(session->workbench, 1, ghosts) == WORKBENCH_MAX_GHOSTS);
    time_hud(session);
    time_overlay(app, peer_ms);
    press(app, SDL_SCANCODE_T, 1);
    press(app, SDL_SCANCODE_V, 1);
    press(app, SDL_SCANCODE_TAB, 1);
    time_drag(session, "run.max_speed", peer_ms);
    press(app, SDL_SCANCODE_PAGEDOWN, 1);
    time_drag(session, "jump.height", peer_ms);
    press(app, SDL_SCANCODE_PAGEDOWN, PAGE_BLEND - PAGE_JUMP);
    time_drag(session, "blend", peer_ms);
    session->internal->may_discard_tuning = true;
}

// At a `size` of 10, the level is ten times as long and high, and the feel ten times as slow to
// speed up, stop and jump, so that its curves and arcs take ten times the ticks.
static void time_game(const AssetFolders *folders, int size, double peer_ms) {
    g_autoptr(Level) level = level_load(
        folders, size > 1 ? timing_level(200 * size, 50 * size, 0) : "first-steps", NULL);
    g_autoptr(FeelFile) feel = feel_file_load(folders, timing_slow_feel(size), NULL);
    g_autoptr(App) app = app_create(folders, screen_table, (AppConfig){.frames = G_MAXINT}, NULL);
    g_assert(level && feel && app);
    SessionConfig config = {level, feel->feel, feel->files->pdata[0], .workbench = true};
    g_autoptr(Session) session = session_create(app, &config, NULL);
    g_assert(session);
    time_session(session, peer_ms);
}

int main(void) {
    TimingRun love = timing_run((const char *const[]){"love", "../shared/peers/love", NULL},
                                (const char *const[]){"PEER_FRAMES=600", NULL});
    timing_heading("The tuning panel at 1280x720, against LÖVE's bare frame");
    if (love.ran) {
        timing_row("LÖVE", love.printed / 1000, "ms");
    }
    AssetFolders folders = timing_folders();
    time_game(&folders, 1, love.printed / 1000);
    timing_heading("The same on a 2000x500 level, with a feel ten times as slow");
    time_game(&folders, 10, love.printed / 1000);
    asset_folders_destroy(&folders);
    return 0;
}
