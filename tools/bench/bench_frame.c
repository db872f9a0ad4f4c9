// Start-up, frame time and memory of the real program, beside a bare SDL loop, LÖVE and Godot.
#include <SDL.h>
#include <stdio.h>

#include "base/file.h"
#include "control/tunables.h"
#include "timing.h"

enum { FRAMES = 600, SHORT_RUN_FRAMES = 3 };

#define PEERS "../shared/peers/"

typedef struct Cost {
    double start_ms, frame_ms, peak_mb;
} Cost;

// A minimal SDL program that draws the same scene.
static int run_bare_loop(int frames) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(1280, 720, 0, &window, &renderer)) {
        return 1;
    }
    for (int frame = 0; frame < frames; frame++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
        }
        SDL_SetRenderDrawColor(renderer, 30, 40, 60, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 200, 200, 200, 255);
        SDL_RenderFillRect(renderer, &(SDL_Rect){0, 688, 1280, 32});
        SDL_RenderFillRect(renderer, &(SDL_Rect){frame, 656, 24, 32});
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
    return 0;
}

// A frame's time is the difference between a long run and a short one, which has also opened and
// closed the sound device. The number of frames is PEER_FRAMES, and may be the last argument too.
// Without a renderer, the program chooses. A program that is not installed gives zero.
static Cost cost_of(const char *const *arguments, bool counts_by_argument, const char *renderer) {
    const int counts[] = {1, SHORT_RUN_FRAMES, SHORT_RUN_FRAMES + FRAMES};
    TimingRun runs[G_N_ELEMENTS(counts)];
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autofree char *count = g_strdup_printf("%d", counts[i]);
        g_autofree char *frames = g_strconcat("PEER_FRAMES=", count, NULL);
        g_autofree char *driver = g_strconcat("SDL_RENDER_DRIVER=", renderer, NULL);
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        g_strv_builder_addv(builder, (const char **)arguments);
        g_strv_builder_add_many(builder, counts_by_argument ? count : NULL, NULL);
        g_auto(GStrv) line = g_strv_builder_end(builder);
        const char *settings[] = {frames, renderer ? driver : NULL,
                                  "SDL_FRAMEBUFFER_ACCELERATION=0", NULL};
        runs[i] = timing_run((const char *const *)line, settings);
    }
    return (Cost){runs[0].seconds * 1000, (runs[2].seconds - runs[1].seconds) * 1000 / FRAMES,
                  runs[2].peak_mb};
}

static void print_cost(const char *name, Cost cost, Cost peer) {
    if (cost.peak_mb == 0) {
        printf("  %s: not installed, or it failed\n", name);
        return;
    }
    g_autofree char *start = g_strconcat(name, ": start, one frame, quit", NULL);
    g_autofree char *frame = g_strconcat(name, ": frame", NULL);
    g_autofree char *memory = g_strconcat(name, ": peak memory", NULL);
    timing_goal(start, cost.start_ms, "ms", peer.start_ms, 0.5);
    timing_goal(frame, cost.frame_ms, "ms", peer.frame_ms, 0.5);
    timing_goal(memory, cost.peak_mb, "MB", peer.peak_mb, 1.0 / 3);
}

// Runs and jumps back and forth, to exercise the camera and the effects.
static const char *write_script(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int jump = 0; jump * 50 <= FRAMES; jump++) {
        const char *way = jump % 6 < 3 ? "right" : "left";
        g_string_append_printf(text, "30 %s\n20 %s jump\n", way, way);
    }
    return timing_write("frame-script.txt", text->str);
}

// The other engines' scene, used when their folder is missing.
static const char *write_floor(void) {
    g_autoptr(GString) text = g_string_new("backdrop = none\n[map]\n");
    for (int y = 22; y >= 0; y--) {
        g_autofree char *row = g_strnfill(40, y < 5 ? '#' : '.');
        row[20] = y == 5 ? 'P' : row[20];
        g_string_append_printf(text, "%s\n", row);
    }
    return timing_write("floor.txt", text->str);
}

static Cost cost_of_route(const char *level, const char *route, const char *renderer) {
    const char *line[] = {g_getenv("FEELKIT"), level, "--input", route, "--frames", NULL};
    return cost_of(line, true, renderer);
}

static Cost cost_of_level(const char *level, const char *renderer) {
    return cost_of_route(level, write_script(), renderer);
}

static void compare_sizes(void) {
    timing_heading("A frame on a large level, against a small one");
    Cost small = cost_of_level(timing_level(200, 50, 0), NULL);
    Cost large = cost_of_level(timing_level(2000, 500, 0), NULL);
    timing_row("200x50", small.frame_ms, "ms");
    timing_goal("2000x500", large.frame_ms, "ms", small.frame_ms, 1.2);
    timing_row("2000x500: start, one frame, quit", large.start_ms, "ms");
    timing_row("2000x500: peak memory", large.peak_mb, "MB");
}

// The level's route, with every effect at the end of its slider.
static const char *write_loud_route(const char *name) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (g_str_equal(row->section, "juice")) {
            g_string_append_printf(text, "@set %s=%g\n", row->name, row->usual_most);
        }
    }
    g_autofree char *route = file_read_text(timing_route(name), 1, NULL);
    return timing_write("frame-route.txt", g_string_append(text, route)->str);
}

static void time_shipped_levels(Cost love) {
    timing_heading("Shipped levels along their routes, with every effect up, against LÖVE's floor");
    g_autoptr(GPtrArray) names = timing_shipped_levels();
    double peak_mb = 0;
    for (guint i = 0; i < names->len; i++) {
        Cost cost = cost_of_route(names->pdata[i], write_loud_route(names->pdata[i]), NULL);
        timing_goal(names->pdata[i], cost.frame_ms, "ms", love.frame_ms, 2);
        peak_mb = MAX(peak_mb, cost.peak_mb);
    }
    timing_goal("the highest peak memory", peak_mb, "MB", love.peak_mb, 1.0 / 3);
}

static void time_emulated_opengl(const char *floor, Cost love) {
    timing_heading("Forced on to emulated OpenGL, against LÖVE's floor");
    Cost bare = cost_of_level(floor, "opengl");
    timing_row("the floor: start, one frame, quit", bare.start_ms, "ms");
    timing_row("the floor: peak memory", bare.peak_mb, "MB");
    timing_goal("the floor: frame", bare.frame_ms, "ms", love.frame_ms, 1);
    Cost level = cost_of_route("first-steps", timing_route("first-steps"), "opengl");
    timing_goal("first-steps: frame", level.frame_ms, "ms", love.frame_ms, 2.5);
}

static void time_crates(void) {
    if (!g_file_test(PEERS "crates.txt", G_FILE_TEST_EXISTS)) {
        return;
    }
    timing_heading("A frame among 200 crates");
    const char *project = PEERS "love";
    Cost love =
        cost_of((const char *[]){"env", "PEER_CRATES=1", "love", project, NULL}, false, NULL);
    Cost ours = cost_of_route(PEERS "crates.txt", PEERS "crates.input", NULL);
    timing_row("LÖVE", love.frame_ms, "ms");
    timing_goal("feelkit", ours.frame_ms, "ms", love.frame_ms, 0.5);
}

int main(int count, char **arguments) {
    if (count == 2) {
        return run_bare_loop((int)g_ascii_strtoll(arguments[1], NULL, 10));
    }
    // An X server resets when its last client leaves, and the next start-up would pay for that.
    SDL_Init(SDL_INIT_VIDEO);
    const Cost none = {0};
    timing_heading("The peers: one body on a 40-tile floor at 1280x720");
    Cost love = cost_of((const char *[]){"love", PEERS "love", NULL}, false, NULL);
    print_cost("LÖVE", love, none);
    const char *godot_project = PEERS "godot";
    const char *godot[] = {"godot3-runner", "--path", godot_project, "--audio-driver", "Dummy",
                           "--fixed-fps",   "60",     "-s",          "peer.gd",        NULL};
    print_cost("Godot", cost_of(godot, false, NULL), none);
    const char *bare[] = {arguments[0], NULL};
    print_cost("bare SDL, software", cost_of(bare, true, "software"), none);
    print_cost("bare SDL, OpenGL", cost_of(bare, true, "opengl"), none);

    timing_heading("feelkit on that floor, against LÖVE");
    const char *floor =
        g_file_test(PEERS "floor.txt", G_FILE_TEST_EXISTS) ? PEERS "floor.txt" : write_floor();
    print_cost("its own choice of renderer", cost_of_level(floor, NULL), love);
    time_crates();
    time_emulated_opengl(floor, love);
    compare_sizes();
    time_shipped_levels(love);
    SDL_Quit();
    return 0;
}
