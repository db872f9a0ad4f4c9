// feelkit render: a whole level as a PNG file.
#include "app/setup.h"
#include "base/text.h"
#include "view/portrait.h"

typedef struct Route {
    Portrait *portrait;
    GArray *points; // of Vec: the middle of the body since it last appeared
} Route;

static void end_stretch(Route *route) {
    static const SDL_Color ink = {255, 244, 214, 255};
    portrait_draw_path(route->portrait, (const Vec *)(void *)route->points->data,
                       route->points->len, ink);
    g_array_set_size(route->points, 0);
}

static Vec add_point(Route *route, const SimState *state) {
    Vec middle = vec(state->position.x, state->position.y + state->size.y / 2);
    g_array_append_val(route->points, middle);
    return middle;
}

static void draw_script(Portrait *portrait, const Setup *setup) {
    static const SDL_Color blood = {255, 70, 70, 255};
    g_autoptr(Sim) sim = sim_create(setup->level, &setup->feel);
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec));
    Route route = {portrait, points};
    ScriptCursor cursor = {.script = setup->script};
    ControlIntent intent;
    add_point(&route, sim_state(sim));
    while (script_next(&cursor, sim, &intent) && sim_state(sim)->phase != SIM_FINISHED) {
        unsigned events = sim_tick(sim, intent);
        if (cursor.restarted || events & SIM_RESPAWN) {
            end_stretch(&route);
        }
        Vec middle = add_point(&route, sim_state(sim));
        if (events & SIM_DIE) {
            end_stretch(&route);
            portrait_draw_cross(portrait, middle, blood);
        }
    }
    end_stretch(&route);
}

static ExitStatus run(Invocation *call, GError **error) {
    g_auto(Setup) setup = {0};
    g_autofree char *output = NULL, *scale_text = NULL;
    gboolean collision = false, background = false;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The picture to write", "PNG"},
        {"collision", 0, 0, G_OPTION_ARG_NONE, &collision, "Outline all that the hero touches",
         NULL},
        {"background", 0, 0, G_OPTION_ARG_NONE, &background,
         "Fill what is empty in a Tiled map with its background colour", NULL},
        {"scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text,
         "Pixels per tile, instead of the art's own", "PIXELS"},
        SETUP_OPTIONS(setup),
        G_OPTION_ENTRY_NULL};
    if (!command_parse(call, options, 1, 1, error) ||
        (!output && !command_misused(call, "name the picture to write with -o", error))) {
        return EXIT_BAD_INPUT;
    }
    setup.level_name = g_strdup(call->arguments[0]);
    if (!setup_load(&setup, call->folders, error) ||
        !command_check_output(output, setup.files, error)) {
        return EXIT_BAD_INPUT;
    }
    double scale = portrait_natural_scale(setup.level);
    if (scale_text &&
        !text_to_number(scale_text, "the scale", 1, 4096, &scale, (Place){"--scale", 0}, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Portrait) portrait = portrait_create(call->folders, setup.level, scale, error);
    if (!portrait || !command_check_output(output, portrait->files, error)) {
        return EXIT_BAD_INPUT;
    }
    command_warn_all(portrait->warnings);
    if (background) {
        portrait_fill_behind(portrait);
    }
    if (collision) {
        portrait_draw_collision(portrait);
    }
    if (setup.script) {
        draw_script(portrait, &setup);
    }
    return portrait_save_png(portrait, output, error) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_render = {
    "render", "LEVEL -o PNG [--collision] [--input SCRIPT] [--feel FEEL] [--scale PIXELS]",
    "Draw a whole level, with its collision or a script's path", run};
