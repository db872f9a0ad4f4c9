// feelkit trace: plays a script with no window and prints the state after each tick.
#include <math.h>
#include <stdio.h>

#include "cli/command.h"
#include "game/launch_config.h"

// Halves round away from zero. printf alone would round them to an even digit.
static TextNumber six_decimals(double value) {
    return text_from_fixed(round(value * 1e6) / 1e6, 6);
}

static void print_row(int tick, const SimState *state) {
    printf("%d,%s,%s,%s,%s,%d,", tick, six_decimals(state->position.x).text,
           six_decimals(state->position.y).text, six_decimals(state->velocity.x).text,
           six_decimals(state->velocity.y).text, state->grounded);
    for (unsigned events = state->events; events;) {
        unsigned lowest = events & -events;
        events -= lowest;
        printf(events ? "%s " : "%s", sim_event_name(lowest));
    }
    putchar('\n');
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    g_auto(LaunchConfig) config = {0};
    const GOptionEntry options[] = {LAUNCH_CONFIG_OPTIONS(config), {0}};
    if (!command_parse(command_line, options, 1, 1, error) ||
        (!config.script_path && !command_usage_error(command_line, "--input is needed", error))) {
        return EXIT_BAD_INPUT;
    }
    config.level_name = g_strdup(command_line->arguments[0]);
    if (!launch_config_load(&config, command_line->folders, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Sim) sim = sim_create(config.level, &config.feel);
    puts("tick,x,y,vx,vy,grounded,events");
    print_row(0, sim_state(sim));
    ScriptCursor cursor = {.script = config.script};
    ControlIntent intent;
    for (int tick = 1; !(sim_state(sim)->events & SIM_GOAL) && !ferror(stdout) &&
                       script_next(&cursor, sim, &intent);
         tick++) {
        sim_tick(sim, intent);
        print_row(tick, sim_state(sim));
    }
    return EXIT_OK;
}

const Command command_trace = {
    "trace", "LEVEL --input SCRIPT [--feel FEEL] [--set section.key=value]...",
    "Play a script with no window, and print one CSV row per tick.", run};
