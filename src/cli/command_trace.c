// feelkit trace: plays a script with no window and prints the state after each tick.
#include <math.h>
#include <stdio.h>

#include "cli/command.h"
#include "formats/body_trace.h"
#include "game/launch_config.h"

// Halves round away from zero. printf alone would round them to an even digit.
static TextNumber six_decimals(double value) {
    return text_from_fixed(round(value * 1e6) / 1e6, 6);
}

static void print_row(int tick, const SimState *state) {
    printf("%d,%s,%s,%s,%s,%d,", tick, six_decimals(state->position.x).text,
           six_decimals(state->position.y).text, six_decimals(state->velocity.x).text,
           six_decimals(state->velocity.y).text, state->grounded);
    const char *separator = "";
    for (unsigned event = 1; event && event <= state->events; event <<= 1) {
        const char *name = state->events & event ? sim_event_name(event) : NULL;
        if (name) {
            printf("%s%s", separator, name);
            separator = " ";
        }
    }
    putchar('\n');
}

// `bodies` may be NULL. If it is not, the script is played to its end even if printing fails.
static void play(const LaunchConfig *config, BodyTrace *bodies) {
    g_autoptr(Sim) sim = sim_create(config->level, &config->feel);
    ScriptCursor cursor = {.script = config->script};
    puts("tick,x,y,vx,vy,grounded,events");
    for (int tick = 0; bodies || !ferror(stdout); tick++) {
        print_row(tick, sim_state(sim));
        if (bodies) {
            body_trace_add_tick(bodies, tick, sim);
        }
        ControlIntent intent;
        if (sim_state(sim)->events & SIM_GOAL || !script_next(&cursor, sim, &intent)) {
            break;
        }
        sim_tick(sim, intent);
    }
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_auto(LaunchConfig) config = {0};
    g_autofree char *bodies_path = NULL;
    const GOptionEntry options[] = {LAUNCH_CONFIG_OPTIONS(config),
                                    {"bodies", 0, 0, G_OPTION_ARG_FILENAME, &bodies_path,
                                     "Write where each rigid body is on each tick", "CSV"},
                                    {0}};
    if (!command_parse(command_line, options, 1, 1, error) ||
        (!config.script_path && !command_usage_error(command_line, "--input is needed", error))) {
        return EXIT_BAD_INPUT;
    }
    config.level_name = g_strdup(command_line->arguments[0]);
    if (!launch_config_load(&config, command_line->folders, error) ||
        !command_check_output(bodies_path, config.files, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(BodyTrace) bodies =
        bodies_path ? body_trace_create(bodies_path, config.level, error) : NULL;
    if (bodies_path && !bodies) {
        return EXIT_BAD_INPUT;
    }
    play(&config, bodies);
    return !bodies || body_trace_save(bodies, error) ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command command_trace = {
    "trace", "LEVEL --input SCRIPT [--feel FEEL] [--set section.key=value]... [--bodies CSV]",
    "Play a script with no window, and print one CSV row per tick.", run};
