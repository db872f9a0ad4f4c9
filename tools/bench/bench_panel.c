// A frame while a slider is dragged, with the graph, the arc, the plot and four ghosts updating.
#include <math.h>

#include "level/text_level.h"
#include "sim/feel_file.h"
#include "timing.h"
#include "ui/hud.h"
#include "ui/workbench.h"

enum { FRAMES = 300 };

typedef struct Stage {
    SDL_Renderer *renderer;
    Input *input;
    Ui *ui;
    Sim *sim;
    View *view;
    Workbench *bench;
    int frame;
    double hud_seconds; // on the last frame
} Stage;

static void run_frame(Stage *stage) {
    double now = stage->frame++ / 60.0;
    input_set_mode(stage->input, workbench_input_mode(stage->bench));
    input_begin_frame(stage->input, now);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        ui_event(stage->ui, &event);
        if (!workbench_event(stage->bench, &event)) {
            input_handle(stage->input, &event);
        }
    }
    workbench_update(stage->bench, stage->sim);
    sim_set_feel(stage->sim, workbench_feel(stage->bench));
    ControlIntent intent = {.x = stage->frame / 90 % 2 ? -1 : 1, .jump = stage->frame % 70 < 25};
    sim_tick(stage->sim, intent);
    view_tick(stage->view, stage->sim);
    workbench_tick(stage->bench, stage->sim, intent);
    ui_begin(stage->ui, now);
    ViewGhost ghosts[WORKBENCH_MOST_GHOSTS];
    ViewFrame frame = {.viewport = workbench_viewport(stage->bench),
                       .share = 1,
                       .elapsed = 1.0 / 60,
                       .ghosts = ghosts,
                       .ghost_count = workbench_ghosts(stage->bench, 1, ghosts)};
    view_draw(stage->view, stage->sim, &frame);
    SDL_RenderFlush(stage->renderer);
    double start = timing_now();
    hud_draw(stage->ui, stage->view, stage->sim,
             &(Hud){frame.viewport, workbench_feel_name(stage->bench), .hint = true});
    SDL_RenderFlush(stage->renderer);
    stage->hud_seconds = timing_now() - start;
    workbench_draw(stage->bench, stage->view, stage->sim);
    ui_end(stage->ui);
    SDL_RenderPresent(stage->renderer);
}

static void press(Stage *stage, SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
    run_frame(stage);
}

static void time_drag(Stage *stage, const char *slider, double peer_ms) {
    UiRect track = ui_area_of(stage->ui, slider);
    g_assert(track.w > 0);
    int y = (int)(track.y + track.h / 2);
    SDL_MouseButtonEvent button = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)track.x + 9, .y = y};
    SDL_PushEvent(&(SDL_Event){.button = button});
    double start = timing_now();
    for (int i = 0; i < FRAMES; i++) {
        int x = (int)(track.x + track.w * (0.2 + fabs(i % 40 - 20.0) / 30));
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        run_frame(stage);
    }
    g_autofree char *label = g_strdup_printf("a frame while dragging %s", slider);
    timing_goal(label, (timing_now() - start) * 1000 / FRAMES, "ms", peer_ms, 3);
    g_assert(workbench_is_unsaved(stage->bench));
    button.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = button});
    run_frame(stage);
}

static void time_workbench(Stage *stage, double peer_ms) {
    double hud[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        run_frame(stage);
        hud[i] = stage->hud_seconds;
    }
    timing_row("the HUD alone", timing_median(hud, FRAMES) * 1000, "ms");
    const SDL_Scancode keys[] = {SDL_SCANCODE_G, SDL_SCANCODE_G, SDL_SCANCODE_G,  SDL_SCANCODE_G,
                                 SDL_SCANCODE_T, SDL_SCANCODE_V, SDL_SCANCODE_TAB};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        press(stage, keys[i]);
    }
    ViewGhost ghosts[WORKBENCH_MOST_GHOSTS];
    g_assert(workbench_ghosts(stage->bench, 1, ghosts) == WORKBENCH_MOST_GHOSTS);
    time_drag(stage, "run.max_speed", peer_ms);
    press(stage, SDL_SCANCODE_PAGEDOWN);
    time_drag(stage, "jump.height", peer_ms);
    for (int page = 0; page < 5; page++) {
        press(stage, SDL_SCANCODE_PAGEDOWN);
    }
    time_drag(stage, "blend", peer_ms);
}

static void time_in_window(SDL_Window *window, const Folders *folders, double peer_ms) {
    g_autofree char *floor = g_strnfill(40, '#');
    g_autofree char *map = g_strconcat("..........P.....o\n", floor, NULL);
    g_autoptr(Level) level = text_level_parse("floor.txt", map, NULL);
    g_autoptr(FeelFile) feel = feel_file_load(folders, "default", NULL);
    g_autoptr(SchemeFile) scheme = scheme_file_load(folders, "default", NULL);
    SDL_Renderer *renderer = SDL_GetRenderer(window);
    Input *input = input_create();
    g_autoptr(Ui) ui = ui_create(renderer, window, input, folders, NULL);
    g_autoptr(View) view = view_create(renderer, folders, NULL);
    g_assert(level && feel && scheme && ui && view);
    g_autoptr(Sim) sim = sim_create(level, &feel->feel);
    g_autoptr(Workbench) bench =
        workbench_create(ui, folders, level, feel->files->pdata[0], &feel->feel);
    input_set_scheme(input, &scheme->scheme);
    view_set_level(view, level, NULL);
    view_snap(view, sim);
    time_workbench(&(Stage){renderer, input, ui, sim, view, bench, 0, 0}, peer_ms);
    input_destroy(input);
}

int main(void) {
    TimingRun love = timing_run((const char *const[]){"love", "../shared/peers/love", NULL},
                                (const char *const[]){"PEER_FRAMES=600", NULL});
    timing_heading("The tuning panel at 1280x720, on the software renderer");
    if (love.ran) {
        timing_row("LÖVE's bare frame", love.printed / 1000, "ms");
    }
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window *window = SDL_CreateWindow("bench", 0, 0, UI_WIDTH, UI_HEIGHT, 0);
    if (!window || !SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE)) {
        g_error("%s", SDL_GetError());
    }
    Folders folders = timing_folders();
    time_in_window(window, &folders, love.printed / 1000);
    folders_destroy(&folders);
    SDL_Quit();
    return 0;
}
