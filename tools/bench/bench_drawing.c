// What drawing the world costs on the software renderer at 1280x720, without presenting it.
#include "render/view.h"
#include "sim/sim.h"
#include "timing.h"

enum { FRAMES = 600 };

typedef struct Scene {
    const char *label, *theme; // no theme is a bare floor with no backdrop
    int width, height;
} Scene;

static Level *make_level(Scene scene) {
    static const Cell clutter[] = {CELL_SOLID, CELL_SOLID, CELL_SOLID, CELL_ONE_WAY,
                                   CELL_COIN,  CELL_ICE,   CELL_SAW,   CELL_EMPTY};
    Level *level = level_create("bench.txt", scene.width, scene.height, NULL);
    for (int y = 0; y < scene.height; y++) {
        for (int x = 0; x < scene.width; x++) {
            bool cluttered = scene.theme && y > 9 && y % 5 < 2;
            Cell cell = cluttered ? clutter[(x / 3 + y / 5 * 3) % 8] : CELL_EMPTY;
            level_set_cell(level, x, y, y < 5 ? CELL_SOLID : cell);
        }
    }
    level->start = vec(20.5, 5);
    level->theme = g_strdup(scene.theme);
    level->backdrop = scene.theme != NULL;
    level_finish(level);
    return level;
}

static Feel make_feel(Scene scene) {
    Feel feel = feel_default();
    for (int row = TUNABLE_juice_run_dust; scene.theme && row < TUNABLE_juice_sound; row++) {
        tunable_set(&tunables[row], &feel, tunables[row].usual_most);
    }
    return feel;
}

static double draw_frame(View *view, Sim *sim, const ViewFrame *frame, int number) {
    sim_tick(sim, (ControlIntent){number / 90 % 2 ? -1 : 1, .jump = number % 60 < 20});
    double start = timing_now();
    view_tick(view, sim);
    view_draw(view, sim, frame);
    return timing_now() - start;
}

static void time_scene(SDL_Renderer *renderer, const AssetFolders *folders, Scene scene) {
    g_autoptr(Level) level = make_level(scene);
    Feel feel = make_feel(scene);
    g_autoptr(Sim) sim = sim_create(level, &feel);
    ViewGhost ghosts[VIEW_MAX_GHOSTS];
    for (int i = 0; i < VIEW_MAX_GHOSTS; i++) {
        ghosts[i] = (ViewGhost){vec(22 + i, 5), .tint = {255, 120, 120, 255}};
    }
    ViewFrame frame = {{0, 0, 1280, 720},
                       .elapsed = 1 / 60.0,
                       .ghosts = ghosts,
                       .ghost_count = scene.theme ? VIEW_MAX_GHOSTS : 0};
    double start = timing_now(), seconds[FRAMES];
    g_autoptr(View) view = view_create(renderer, folders, NULL);
    if (!view || !view_set_level(view, level, NULL)) {
        g_error("the sheets could not be read");
    }
    draw_frame(view, sim, &frame, 0);
    g_autofree char *first = g_strconcat(scene.label, ": sheets and first frame", NULL);
    timing_row(first, (timing_now() - start) * 1e3, "ms");
    for (int i = 0; i < FRAMES; i++) {
        seconds[i] = draw_frame(view, sim, &frame, i);
    }
    timing_row(scene.label, timing_median(seconds, FRAMES) * 1e3, "ms");
}

int main(void) {
    static const Scene scenes[] = {
        {"floor", NULL, 40, 23},
        {"meadow", "meadow", 200, 40},
        {"cavern", "cavern", 200, 40},
        {"summit", "summit", 200, 40},
        {"meadow, 2000x500", "meadow", 2000, 500},
    };
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    AssetFolders folders = timing_folders();
    timing_heading("Drawing the world in software; the themes with five ghosts and all juice");
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        time_scene(renderer, &folders, scenes[i]);
    }
    asset_folders_destroy(&folders);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return 0;
}
