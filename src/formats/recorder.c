#include "formats/recorder.h"

#include <math.h>

#include "formats/script.h"
#include "physics/physics.h"

// A line for each tunable, and for a retry, a skip and no damage.
enum { MAX_COMMANDS_A_TICK = TUNABLE_ROWS + 3 };

struct Recorder {
    GString *text;
    Feel feel;          // the feel at the end of the text so far
    bool no_damage;     // likewise
    ControlIntent held; // for the line that is not written yet
    int held_ticks, ticks, commands;
};

Recorder *recorder_create(const Sim *sim) {
    Recorder *recorder = g_new0(Recorder, 1);
    recorder->feel = *sim_feel(sim);
    recorder->text = g_string_new(NULL);
    g_autofree char *level = g_strdelimit(g_strdup(sim_level(sim)->name), "\r\n", ' ');
    g_string_printf(
        recorder->text,
        "[recording]\nformat = %d\nlevel = %s\nlevel_hash = %s\nfeelkit = %s\nbox2d = %s\n"
        "physics = %d\n\n",
        SCRIPT_FORMAT, level, sim_level(sim)->hash, FEELKIT_VERSION, physics_version().text,
        SIM_PHYSICS_VERSION);
    feel_write(recorder->text, &recorder->feel);
    g_string_append(recorder->text, "\n[input]\n");
    return recorder;
}

void recorder_destroy(Recorder *recorder) {
    if (recorder) {
        g_string_free(recorder->text, true);
        g_free(recorder);
    }
}

// Appends one line of a script, such as "12 right jump".
static void write_hold(GString *out, int ticks, ControlIntent intent) {
    if (ticks == 0) {
        return;
    }
    g_string_append_printf(out, "%d", ticks);
    if (fabs(intent.x) >= 1) {
        g_string_append(out, intent.x < 0 ? " left" : " right");
    } else if (intent.x != 0) {
        g_string_append_printf(out, " x=%s", text_from_number(intent.x).text);
    }
    g_string_append_printf(out, "%s%s%s%s%s%s\n", intent.up ? " up" : "",
                           intent.down ? " down" : "", intent.jump ? " jump" : "",
                           intent.dash ? " dash" : "", intent.run ? " run" : "",
                           intent.grab ? " grab" : "");
}

static void flush_hold(Recorder *recorder) {
    write_hold(recorder->text, recorder->held_ticks, recorder->held);
    recorder->held_ticks = 0;
}

static void write_command(Recorder *recorder, const char *line) {
    flush_hold(recorder);
    g_string_append(recorder->text, line);
    recorder->commands++;
}

static void record_feel_changes(Recorder *recorder, const Feel *feel) {
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        double value = tunable_get(tunable, feel);
        if (value != tunable_get(tunable, &recorder->feel)) {
            flush_hold(recorder);
            tunable_set(tunable, &recorder->feel, value);
            recorder->commands++;
            g_string_append_printf(recorder->text, "@set %s=%s\n", tunable->name,
                                   feel_format_value(tunable, feel).text);
        }
    }
}

static bool intents_equal(ControlIntent a, ControlIntent b) {
    return a.x == b.x && a.up == b.up && a.down == b.down && a.jump == b.jump && a.dash == b.dash &&
           a.run == b.run && a.grab == b.grab;
}

// Recording stops just below the limits of script_parse(), so it can always be read back.
static bool is_full(const Recorder *recorder) {
    return recorder->ticks == SCRIPT_MAX_TICKS ||
           recorder->commands >= SCRIPT_MAX_COMMANDS - MAX_COMMANDS_A_TICK ||
           recorder->text->len >> 20 >= SCRIPT_MAX_MIB - 1;
}

bool recorder_tick(Recorder *recorder, const Sim *sim, ControlIntent intent) {
    if (is_full(recorder)) {
        return false;
    }
    record_feel_changes(recorder, sim_feel(sim));
    if (sim_state(sim)->retrying) {
        write_command(recorder, "@retry\n");
    }
    if (sim_state(sim)->skipping) {
        write_command(recorder, "@skip\n");
    }
    if (sim_has_no_damage(sim) != recorder->no_damage) {
        recorder->no_damage = !recorder->no_damage;
        write_command(recorder, recorder->no_damage ? "@no_damage on\n" : "@no_damage off\n");
    }
    if (!intents_equal(intent, recorder->held)) {
        flush_hold(recorder);
        recorder->held = intent;
    }
    recorder->held_ticks++;
    recorder->ticks++;
    return true;
}

void recorder_restart(Recorder *recorder, const Sim *sim) {
    if (!is_full(recorder)) {
        record_feel_changes(recorder, sim_feel(sim));
        write_command(recorder, "@restart\n");
    }
}

char *recorder_text(const Recorder *recorder) {
    GString *text = g_string_new_len(recorder->text->str, (gssize)recorder->text->len);
    write_hold(text, recorder->held_ticks, recorder->held);
    return g_string_free(text, false);
}
