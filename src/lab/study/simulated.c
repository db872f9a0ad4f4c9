#include "lab/study/simulated.h"

#include <math.h>

#include "lab/study/trail.h"
#include "sim/recorder.h"

#define ATTEMPT_SECONDS 30

// It runs right, and jumps at about the time that the floor ahead ends or something is in the way.
static json_t *attempt(const Level *level, const Feel *feel, Side side, GRand *random) {
    g_autoptr(Sim) sim = sim_create(level, feel);
    g_autoptr(Recorder) recorder = recorder_create(sim);
    g_auto(Trail) trail = trail_create();
    const SimState *state = sim_state(sim);
    for (int held = 0; !trail.finished && state->time < ATTEMPT_SECONDS; held--) {
        int x = (int)(state->position.x + g_rand_double_range(random, 0, 1.2));
        int y = (int)floor(state->position.y + 0.1);
        bool blocked = level_cell(level, x, y) == CELL_SPIKES || state->velocity.x == 0;
        if (held < 0 && state->grounded && (blocked || level_cell(level, x, y - 1) == CELL_EMPTY)) {
            held = control_ticks(feel, g_rand_double_range(random, 0.08, 0.4));
        }
        ControlIntent intent = {.x = 1, .jump = held > 0};
        recorder_tick(recorder, sim, intent);
        sim_tick(sim, intent);
        trail_tick(&trail, sim);
    }
    g_autofree char *recording = recorder_text(recorder);
    return trail_to_json(&trail, side, recording);
}

Result *simulated_tester(const Study *study, json_t *description, const char *name,
                         const Taste *taste, GRand *random) {
    Result *result = result_create(study, description, name, true, random);
    double liking[STUDY_MOST_FEELS];
    for (int feel = 0; feel < STUDY_MOST_FEELS; feel++) {
        liking[feel] = taste->liking[feel] + taste->spread * g_rand_double_range(random, -1, 1);
    }
    guint rounds = taste->rounds ? MIN((guint)taste->rounds, result->plan->len) : result->plan->len;
    for (guint i = 0; i < rounds; i++) {
        Pairing pairing = g_array_index(result->plan, Pairing, i);
        double odds = exp(liking[pairing.feel[SIDE_A]] - liking[pairing.feel[SIDE_B]]);
        Verdict verdict = {.choice = g_rand_double(random) < odds / (1 + odds) ? SIDE_A : SIDE_B};
        verdict.choice = g_rand_double(random) < taste->neither ? SIDE_NEITHER : verdict.choice;
        json_t *attempts = json_array();
        for (Side side = SIDE_A; side < SIDES; side++) {
            int feel = pairing.feel[side];
            for (int question = 0; question < study->question_count; question++) {
                double rating = 2.5 + liking[feel] / 2 + g_rand_double_range(random, -1, 1);
                verdict.ratings[question][side] = (int)CLAMP(round(rating), 1, STUDY_BEST_RATING);
            }
            if (taste->plays) {
                json_array_append_new(attempts, attempt(study->courses[pairing.course].level,
                                                        &study->feels[feel].played, side, random));
            }
        }
        result_add_round(result, &verdict, attempts);
    }
    return result;
}
