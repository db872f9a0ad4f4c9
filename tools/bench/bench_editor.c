// The level editor on a usual level and a huge one: frames while painting, playing and saving.
#include "cli/screen_table.h"
#include "game/session.h"
#include "level/load.h"
#include "timing.h"

enum { FRAMES = 200 };

static double frame_ms(App *app) {
    double start = timing_now();
    app_frame(app, app->frames_drawn / 60.0, NULL);
    return (timing_now() - start) * 1000;
}

static double key_ms(App *app, SDL_Scancode key, Uint16 modifiers) {
    timing_key(key, true, modifiers);
    timing_key(key, false, 0);
    return frame_ms(app);
}

// Nearly every frame paints a new cell.
static double painting_ms(App *app) {
    SDL_MouseButtonEvent button = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 400, .y = 100};
    SDL_PushEvent(&(SDL_Event){.button = button});
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        SDL_PushEvent(&(SDL_Event){
            .motion = {.type = SDL_MOUSEMOTION, .x = 400 + i % 25 * 32, .y = 100 + i / 25 * 64}});
        times[i] = frame_ms(app);
    }
    button.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = button});
    frame_ms(app);
    return timing_median(times, FRAMES);
}

// Returns the time of a frame while painting.
static double time_level(const AssetFolders *folders, int width, int height, double usual_ms) {
    g_autoptr(Level) level = level_load(folders, timing_level(width, height, 0), NULL);
    g_autoptr(App) app = app_create(folders, screen_table, (AppConfig){.frames = INT_MAX}, NULL);
    g_assert(level && app);
    SessionConfig config = {.level = level, .feel = feel_default(), .workbench = true};
    g_autoptr(Session) session = session_create(app, &config, NULL);
    app_open_screen(session->app, SCREEN_PLAY, (ScreenArgs){.session = session});
    for (int i = 0; i < 5; i++) {
        frame_ms(app);
    }
    g_autofree char *title = g_strdup_printf("The editor, on %d by %d", width, height);
    timing_heading(title);
    timing_row("opening it", key_ms(app, SDL_SCANCODE_F2, 0), "ms");
    frame_ms(app);
    double painting = painting_ms(app);
    if (usual_ms > 0) {
        timing_goal("a frame while painting, beside the small level", painting, "ms", usual_ms,
                    1.2);
    } else {
        timing_row("a frame while painting", painting, "ms");
    }
    timing_row("saving", key_ms(app, SDL_SCANCODE_S, KMOD_LCTRL), "ms");
    timing_row("playing from the cursor", key_ms(app, SDL_SCANCODE_P, 0), "ms");
    g_assert(!g_str_equal(sim_level(session->sim)->hash, level->hash));
    return painting;
}

int main(void) {
    AssetFolders folders = timing_folders();
    time_level(&folders, 2000, 500, time_level(&folders, 200, 50, 0));
    asset_folders_destroy(&folders);
    return 0;
}
