// OpenGL draw calls and texture uploads along each shipped level's route, counted by apitrace.
#include <stdio.h>
#include <string.h>

#include "formats/script.h"
#include "timing.h"

// The first frames upload the level's art.
enum { OPENING_FRAMES = 3, GOAL = 25 };

// The program's output, or NULL if it failed.
static char *run(const char *const *arguments) {
    char *out = NULL;
    int status = 1;
    g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &out, NULL, &status, NULL);
    if (status != 0) {
        g_clear_pointer(&out, g_free);
    }
    return out;
}

static bool count_calls(const char *name) {
    const char *trace = timing_write("calls.trace", "");
    g_autoptr(Script) route = script_load(timing_route(name), NULL);
    g_autofree char *frames = g_strdup_printf("%d", route ? route->ticks : 0);
    g_autofree char *played =
        run((const char *[]){"apitrace", "trace", "-o", trace, g_getenv("FEELKIT"), name, "--input",
                             timing_route(name), "--frames", frames, NULL});
    g_autofree char *calls = run((const char *[]){
        "apitrace", "dump", "--grep=glDraw|glTex(Sub)?Image|SwapBuffers", trace, NULL});
    if (!played || !calls) {
        return false;
    }
    int frame = 0, draws = 0, most_draws = 0, upload_frames = 0;
    bool uploaded = false;
    g_auto(GStrv) lines = g_strsplit(calls, "\n", -1);
    for (char **line = lines; *line; line++) {
        draws += strstr(*line, "glDraw") != NULL;
        uploaded |= strstr(*line, "glTex") != NULL;
        if (strstr(*line, "SwapBuffers")) {
            if (frame++ >= OPENING_FRAMES) {
                most_draws = MAX(most_draws, draws);
                upload_frames += uploaded;
            }
            draws = 0;
            uploaded = false;
        }
    }
    g_autofree char *label =
        g_strdup_printf("%s (%d of %d frames upload)", name, upload_frames, frame);
    timing_goal(label, most_draws, "", GOAL, 1);
    return most_draws > 0;
}

int main(void) {
    timing_heading("The most OpenGL draw calls in a frame, against 25");
    g_setenv("SDL_RENDER_DRIVER", "opengl", true);
    // Mesa then skips the drawing itself, which would take most of the time.
    g_setenv("GALLIUM_NOOP", "1", true);
    g_autoptr(GPtrArray) names = timing_shipped_levels();
    for (guint i = 0; i < names->len; i++) {
        if (!count_calls(names->pdata[i])) {
            fprintf(stderr, "apitrace counted nothing in %s\n", (char *)names->pdata[i]);
            return 1;
        }
    }
    return 0;
}
