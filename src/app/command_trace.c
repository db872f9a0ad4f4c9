// feelkit trace: plays a script with no window and prints the state after each tick.
#include <math.h>
#include <stdio.h>

#include "app/setup.h"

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

static ExitStatus run(Invocation *call, GError **error) {
    g_auto(Setup) setup = {0};
    const GOptionEntry options[] = {SETUP_OPTIONS(setup), {0}};
    if (!command_parse(call, options, 1, 1, error) ||
        (!setup.script_path && !command_misused(call, "--input is needed", error))) {
        return EXIT_BAD_INPUT;
    }
    setup.level_name = g_strdup(call->arguments[0]);
    if (!setup_load(&setup, call->folders, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Sim) sim = sim_create(setup.level, &setup.feel);
    puts("tick,x,y,vx,vy,grounded,events");
    print_row(0, sim_state(sim));
    ScriptCursor cursor = {.script = setup.script};
    ControlIntent intent;
    for (int tick = 1; !(sim_state(sim)->events & SIM_GOAL) && !ferror(stdout) &&
                       script_next(&cursor, sim, &intent);
         tick++) {
        sim_tick(sim, intent);
        print_row(tick, sim_state(sim));
    }
    return EXIT_DONE;
}

const Command command_trace = {
    "trace", "LEVEL --input SCRIPT [--feel FEEL] [--set section.key=value]...",
    "Play a script with no window, and print one CSV row per tick.", run};
