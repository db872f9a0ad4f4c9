#include "playtest/result_dial.h"

json_t *result_dial_create(const Study *study, GRand *random) {
    StudyDial dial = study->dial;
    if (dial.rounds == 0) {
        return NULL;
    }
    json_t *plan = json_array();
    int first_course = g_rand_int_range(random, 0, study->course_count);
    for (int i = 0; i < dial.rounds; i++) {
        json_t *reversed = json_array(), *start = json_array();
        for (int j = 0; j < DIAL_MAX_COUNT; j++) {
            json_array_append_new(reversed, json_boolean(g_rand_boolean(random)));
            json_array_append_new(start,
                                  json_integer(g_rand_int_range(random, 0, DIAL_NOTCHES + 1)));
        }
        json_array_append_new(plan, json_pack("{si so so}", "course",
                                              (first_course + i) % study->course_count, "reversed",
                                              reversed, "start", start));
    }
    return json_pack("{si si sb so s[]}", "from", dial.from, "to", dial.to, "separate",
                     dial.separate, "plan", plan, "rounds");
}

static bool read_plan(DialPlan *plan, json_t *json, int course_count) {
    int reversed[DIAL_MAX_COUNT] = {0};
    bool ok =
        json_unpack(json, "{si s[bb] s[ii]}", "course", &plan->course, "reversed", &reversed[0],
                    &reversed[1], "start", &plan->start[0], &plan->start[1]) == 0;
    for (int i = 0; i < DIAL_MAX_COUNT; i++) {
        plan->reversed[i] = reversed[i];
        ok &= plan->start[i] >= 0 && plan->start[i] <= DIAL_NOTCHES;
    }
    return ok && plan->course >= 0 && plan->course < course_count;
}

static bool read_settings(double *settings, json_t *json) {
    return json_unpack(json, "{s[FF]}", "settings", &settings[0], &settings[1]) == 0 &&
           MIN(settings[0], settings[1]) >= 0 && MAX(settings[0], settings[1]) <= 1;
}

bool result_dial_read(ResultDial *dial, json_t *json, int feel_count, int course_count) {
    *dial = (ResultDial){0};
    if (!json) {
        return true;
    }
    int from, to, separate;
    json_t *plan, *rounds;
    if (json_unpack(json, "{si si sb so so}", "from", &from, "to", &to, "separate", &separate,
                    "plan", &plan, "rounds", &rounds) != 0) {
        return false;
    }
    size_t planned = json_array_size(plan), played = json_array_size(rounds);
    bool ok = MIN(from, to) >= 0 && MAX(from, to) < feel_count && from != to &&
              planned >= DIAL_MIN_ROUNDS && planned <= DIAL_MAX_ROUNDS && json_is_array(rounds) &&
              played <= planned;
    for (size_t i = 0; ok && i < planned; i++) {
        ok = read_plan(&dial->plan[i], json_array_get(plan, i), course_count) &&
             (i >= played || read_settings(dial->settings[i], json_array_get(rounds, i)));
    }
    dial->study = (StudyDial){(int)planned, from, to, separate};
    dial->played = (int)played;
    return ok;
}

void result_dial_settings(const ResultDial *dial, const int positions[DIAL_MAX_COUNT],
                          double settings[DIAL_MAX_COUNT]) {
    for (int i = 0; i < DIAL_MAX_COUNT; i++) {
        int used = dial->study.separate ? i : 0;
        bool reversed = dial->plan[dial->played].reversed[used];
        settings[i] =
            (double)(reversed ? DIAL_NOTCHES - positions[used] : positions[used]) / DIAL_NOTCHES;
    }
}
