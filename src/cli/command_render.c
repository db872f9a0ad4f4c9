// feelkit render: a whole level as a PNG file.
#include "base/text.h"
#include "cli/command.h"
#include "game/launch_config.h"
#include "render/image_file.h"
#include "render/level_image.h"

static void flush_path(LevelImage *image, GArray *points) {
    static const SDL_Color path_colour = {255, 244, 214, 255};
    level_image_draw_path(image, (const Vec *)(void *)points->data, points->len, path_colour);
    g_array_set_size(points, 0);
}

static Vec add_point(GArray *points, const SimState *state) {
    Vec middle = vec(state->position.x, state->position.y + state->size.y / 2);
    g_array_append_val(points, middle);
    return middle;
}

static void draw_script(LevelImage *image, const LaunchConfig *config) {
    static const SDL_Color death_colour = {255, 70, 70, 255};
    g_autoptr(Sim) sim = sim_create(config->level, &config->feel);
    // The middle of the body since it last appeared.
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec));
    ScriptCursor cursor = {.script = config->script};
    ControlIntent intent;
    add_point(points, sim_state(sim));
    while (script_next(&cursor, sim, &intent) && sim_state(sim)->phase != SIM_FINISHED) {
        unsigned events = sim_tick(sim, intent);
        if (cursor.restarted || events & SIM_RESPAWN) {
            flush_path(image, points);
        }
        Vec middle = add_point(points, sim_state(sim));
        if (events & SIM_DIE) {
            flush_path(image, points);
            level_image_draw_cross(image, middle, death_colour);
        }
    }
    flush_path(image, points);
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_auto(LaunchConfig) config = {0};
    g_autofree char *output = NULL, *scale_text = NULL;
    gboolean collision = false, background = false;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The picture to write", "PNG"},
        {"collision", 0, 0, G_OPTION_ARG_NONE, &collision, "Outline the collision shapes", NULL},
        {"background", 0, 0, G_OPTION_ARG_NONE, &background,
         "Fill what is empty in a Tiled map with its background colour", NULL},
        {"scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text,
         "Pixels per tile, instead of the art's own", "PIXELS"},
        LAUNCH_CONFIG_OPTIONS(config),
        G_OPTION_ENTRY_NULL};
    if (!command_parse(command_line, options, 1, 1, error) ||
        (!output &&
         !command_usage_error(command_line, "name the picture to write with -o", error))) {
        return EXIT_BAD_INPUT;
    }
    config.level_name = g_strdup(command_line->arguments[0]);
    if (!launch_config_load(&config, command_line->folders, error) ||
        !command_check_output(output, config.files, error)) {
        return EXIT_BAD_INPUT;
    }
    double scale = level_image_native_scale(config.level);
    if (scale_text && !text_to_number(scale_text, "the scale", 1, 4096, &scale,
                                      (FileLocation){"--scale", 0}, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(LevelImage) image =
        level_image_create(command_line->folders, config.level, scale, error);
    if (!image || !command_check_output(output, image->files, error)) {
        return EXIT_BAD_INPUT;
    }
    log_warning_all(image->warnings);
    if (background) {
        level_image_fill_background(image);
    }
    if (collision) {
        level_image_draw_collision(image);
    }
    if (config.script) {
        draw_script(image, &config);
    }
    return image_file_save_png(image->surface, output, error) ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command command_render = {
    "render", "LEVEL -o PNG [--collision] [--input SCRIPT] [--feel FEEL] [--scale PIXELS]",
    "Draw a whole level, with its collision or a script's path.", run};
