// feelkit trace: plays a script with no window and prints the state after each tick.
#include <math.h>
#include <stdio.h>

#include "app/setup.h"

// Writes backwards from `end`, and returns where the text starts. This is several times faster
// than printf, which would cost more than the tick that the row describes.
static char *prepend_digits(char *end, uint64_t value, int least_digits) {
    for (; value > 0 || least_digits > 0; value /= 10, least_digits--) {
        *--end = (char)('0' + value % 10);
    }
    return end;
}

static char *prepend_number(char *end, double value) {
    uint64_t millionths = (uint64_t)(fabs(value) * 1e6 + 0.5);
    end = prepend_digits(end, millionths % 1000000, 6);
    *--end = '.';
    end = prepend_digits(end, millionths / 1000000, 1);
    if (value < 0 && millionths > 0) {
        *--end = '-';
    }
    *--end = ',';
    return end;
}

static void print_row(int tick, const SimState *state) {
    char row[160];
    char *start = row + sizeof row;
    *--start = ',';
    *--start = state->grounded ? '1' : '0';
    *--start = ',';
    start = prepend_number(prepend_number(start, state->velocity.y), state->velocity.x);
    start = prepend_number(prepend_number(start, state->position.y), state->position.x);
    start = prepend_digits(start, (uint64_t)tick, 1);
    fwrite(start, 1, (size_t)(row + sizeof row - start), stdout);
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
