#include "support/simulated_tester.h"

#include <math.h>

#include "formats/recorder.h"
#include "playtest/attempt_log.h"

#define ATTEMPT_SECONDS 30

// It runs right, and jumps at about the time that the floor ahead ends or something is in the way.
static json_t *play_attempt(const Level *level, const Feel *feel, Side side, GRand *random) {
    g_autoptr(Sim) sim = sim_create(level, feel);
    g_autoptr(Recorder) recorder = recorder_create(sim);
    g_auto(AttemptLog) attempt_log = attempt_log_create();
    const SimState *state = sim_state(sim);
    for (int held = 0; !attempt_log.finished && state->time < ATTEMPT_SECONDS; held--) {
        int x = (int)(state->position.x + g_rand_double_range(random, 0, 1.2));
        int y = (int)floor(state->position.y + 0.1);
        bool blocked = level_cell(level, x, y) == CELL_SPIKES || state->velocity.x == 0;
        if (held < 0 && state->grounded && (blocked || level_cell(level, x, y - 1) == CELL_EMPTY)) {
            held = control_ticks(feel, g_rand_double_range(random, 0.08, 0.4));
        }
        ControlIntent intent = {.x = 1, .jump = held > 0};
        recorder_tick(recorder, sim, intent);
        sim_tick(sim, intent);
        attempt_log_tick(&attempt_log, sim);
    }
    g_autofree char *recording = recorder_text(recorder);
    return attempt_log_to_json(&attempt_log, side, recording);
}

static void play_dial_round(Result *result, const TesterPreferences *preferences, GRand *random) {
    int positions[DIAL_MAX_COUNT];
    for (int i = 0; i < DIAL_MAX_COUNT; i++) {
        double setting =
            preferences->dial[i] + preferences->dial_noise * g_rand_double_range(random, -1, 1);
        int notch = (int)lround(CLAMP(setting, 0, 1) * DIAL_NOTCHES);
        positions[i] =
            result->dial.plan[result->dial.played].reversed[i] ? DIAL_NOTCHES - notch : notch;
    }
    double settings[DIAL_MAX_COUNT];
    result_dial_settings(&result->dial, positions, settings);
    result_add_dial_round(result, settings, json_array());
}

Result *simulated_tester_run(const Study *study, json_t *description, const char *name,
                             const TesterPreferences *preferences, GRand *random) {
    Result *result = result_create(study, description, name, true, random);
    double preference[STUDY_MAX_FEELS];
    for (int feel = 0; feel < STUDY_MAX_FEELS; feel++) {
        preference[feel] = preferences->preference[feel] +
                           preferences->spread * g_rand_double_range(random, -1, 1);
    }
    guint rounds = preferences->rounds ? MIN((guint)preferences->rounds, result->plan->len)
                                       : result->plan->len;
    for (guint i = 0; i < rounds; i++) {
        Pairing pairing = g_array_index(result->plan, Pairing, i);
        double odds = exp(preference[pairing.feel[SIDE_A]] - preference[pairing.feel[SIDE_B]]);
        RoundAnswers answers = {.choice =
                                    g_rand_double(random) < odds / (1 + odds) ? SIDE_A : SIDE_B};
        answers.choice =
            g_rand_double(random) < preferences->neither ? SIDE_NEITHER : answers.choice;
        json_t *attempts = json_array();
        for (Side side = SIDE_A; side < SIDES; side++) {
            int feel = pairing.feel[side];
            for (int question = 0; question < study->question_count; question++) {
                double rating = 2.5 + preference[feel] / 2 + g_rand_double_range(random, -1, 1);
                answers.ratings[question][side] = (int)CLAMP(round(rating), 1, STUDY_MAX_RATING);
            }
            if (preferences->plays) {
                json_array_append_new(attempts,
                                      play_attempt(study->courses[pairing.course].level,
                                                   &study->feels[feel].played, side, random));
            }
        }
        result_add_round(result, &answers, attempts);
    }
    while (!preferences->rounds && !result_is_complete(result)) {
        play_dial_round(result, preferences, random);
    }
    return result;
}
