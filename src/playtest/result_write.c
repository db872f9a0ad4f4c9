// Makes and saves result files.
#include <math.h>

#include "analysis/measure.h"
#include "base/file.h"
#include "playtest/result.h"

enum { MAX_CURVE_POINTS = 120 };

static double to_thousandths(double value) {
    return round(value * 1000) / 1000 + 0.0;
}

json_t *result_points_to_json(const GArray *points, guint stride) {
    json_t *list = json_array();
    for (guint i = 0; i < points->len; i++) {
        Vec point = g_array_index(points, Vec, i);
        if (i % stride == 0 || i == points->len - 1) {
            json_array_append_new(list, json_real(to_thousandths(point.x)));
            json_array_append_new(list, json_real(to_thousandths(point.y)));
        }
    }
    return list;
}

static json_t *describe_curve(const Measurer *measurer, Curve curve) {
    const GArray *points = measure_curve(measurer, curve);
    return result_points_to_json(points, points->len / MAX_CURVE_POINTS + 1);
}

static json_t *describe_feel(Measurer *measurer, const StudyFeel *feel) {
    json_t *values = json_object(), *figures = json_array();
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        double value = tunable_get(row, &feel->played);
        json_object_set_new(values, row->name,
                            row->kind == TUNABLE_TOGGLE ? json_boolean(value != 0)
                                                        : json_real(value));
    }
    Metrics measured = measure_all(measurer, &feel->played, false);
    for (int i = 0; i < METRIC_COUNT; i++) {
        json_array_append_new(figures, json_pack("{ss ss so?}", "label", metric_info[i].label,
                                                 "unit", metric_info[i].unit, "value",
                                                 json_real(to_thousandths(measured.values[i]))));
    }
    return json_pack("{ss so so so so so so}", "name", feel->name, "values", values, "figures",
                     figures, "jump", describe_curve(measurer, CURVE_RUNNING_JUMP), "tap_jump",
                     describe_curve(measurer, CURVE_RUNNING_TAP_JUMP), "speed_up",
                     describe_curve(measurer, CURVE_SPEED_UP), "stop",
                     describe_curve(measurer, CURVE_STOP));
}

json_t *result_describe_study(const Study *study) {
    g_autoptr(Measurer) measurer = measurer_create();
    json_t *feels = json_array(), *courses = json_array(), *questions = json_array();
    for (int i = 0; i < study->feel_count; i++) {
        json_array_append_new(feels, describe_feel(measurer, &study->feels[i]));
    }
    for (int i = 0; i < study->course_count; i++) {
        const Level *level = study->courses[i].level;
        g_autofree char *title = g_utf8_make_valid(level->title, -1);
        json_array_append_new(courses,
                              json_pack("{ss ss ss s[iiii] ss}", "name", study->courses[i].name,
                                        "title", title, "hash", level->hash, "frame", 0, 0,
                                        level->width, level->height, "picture", ""));
    }
    for (int i = 0; i < study->question_count; i++) {
        const StudyQuestion *question = &study->questions[i];
        json_array_append_new(questions, json_pack("{ss ss ss ss}", "name", question->name, "text",
                                                   question->text, "low", question->low, "high",
                                                   question->high));
    }
    return json_pack("{ss ss ss ss so so so}", "choice", study->choice, "hash", study->hash, "name",
                     study->name, "title", study->title, "questions", questions, "feels", feels,
                     "courses", courses);
}

void result_set_course_image(json_t *description, int course, Box frame, GBytes *jpeg) {
    g_autofree char *text = g_base64_encode(g_bytes_get_data(jpeg, NULL), g_bytes_get_size(jpeg));
    json_object_update_new(json_array_get(json_object_get(description, "courses"), (size_t)course),
                           json_pack("{s[ffff] ss}", "frame", frame.min.x, frame.min.y, frame.max.x,
                                     frame.max.y, "picture", text));
}

Result *result_create(const Study *study, json_t *description, const char *name, bool simulated,
                      GRand *random) {
    guint32 high = g_rand_int(random), low = g_rand_int(random);
    g_autofree char *id = g_strdup_printf("%08x%08x", high, low);
    g_autofree char *valid_name = g_utf8_make_valid(name, -1);
    g_autoptr(GArray) pairings = round_plan_create(study, random);
    json_t *plan = json_array();
    for (guint i = 0; i < pairings->len; i++) {
        const Pairing *pairing = &g_array_index(pairings, Pairing, i);
        json_array_append_new(plan, json_pack("{si si si}", "course", pairing->course, "a",
                                              pairing->feel[SIDE_A], "b", pairing->feel[SIDE_B]));
    }
    json_t *document =
        json_pack("{si ss sb s{ss ss} so s[] sO}", "format", RESULT_FORMAT, "feelkit",
                  FEELKIT_VERSION, "simulated", simulated, "tester", "id", id, "name", valid_name,
                  "plan", plan, "rounds", "study", description);
    json_t *dial = result_dial_create(study, random);
    if (dial) {
        json_object_set_new(document, "dial", dial);
    }
    Result *result = result_from_json(document, NULL, NULL);
    g_assert(result);
    return result;
}

static json_t *ratings_of(const Result *result, const RoundAnswers *answers, Side side) {
    json_t *ratings = json_object();
    for (int i = 0; i < result->question_count; i++) {
        if (answers->ratings[i][side] > 0) {
            json_object_set_new(ratings, result->questions[i].name,
                                json_integer(answers->ratings[i][side]));
        }
    }
    return ratings;
}

void result_add_round(Result *result, const RoundAnswers *answers, json_t *attempts) {
    g_autofree char *comment = g_utf8_make_valid(answers->comment, -1);
    json_t *round =
        json_pack("{ss s{so so} ss so}", "choice", result_side_names[answers->choice], "ratings",
                  "a", ratings_of(result, answers, SIDE_A), "b",
                  ratings_of(result, answers, SIDE_B), "comment", comment, "attempts", attempts);
    json_array_append_new(json_object_get(result->document, "rounds"), round);
    json_error_t cause;
    if (!result_read_round(result, round, &cause)) {
        g_error("a new round does not read back: %s", cause.text);
    }
}

RoundAnswers result_last_answers(const Result *result) {
    const Round *round = &g_array_index(result->rounds, Round, result->rounds->len - 1);
    RoundAnswers answers = {.chosen = true, .choice = round->choice};
    g_strlcpy(answers.comment, round->comment, sizeof answers.comment);
    for (int i = 0; i < result->question_count; i++) {
        for (Side side = SIDE_A; side < SIDES; side++) {
            answers.ratings[i][side] = result_rating(round, side, result->questions[i].name);
        }
    }
    return answers;
}

void result_change_last_answers(Result *result, const RoundAnswers *answers) {
    guint last = result->rounds->len - 1;
    json_t *rounds = json_object_get(result->document, "rounds");
    json_t *attempts = json_incref(json_object_get(json_array_get(rounds, last), "attempts"));
    g_array_remove_index(result->rounds, last);
    json_array_remove(rounds, last);
    result_add_round(result, answers, attempts);
}

void result_add_dial_round(Result *result, const double settings[DIAL_MAX_COUNT],
                           json_t *attempts) {
    json_t *dial = json_object_get(result->document, "dial");
    json_array_append_new(json_object_get(dial, "rounds"),
                          json_pack("{s[ff] so}", "settings", settings[DIAL_RUNNING],
                                    settings[DIAL_JUMPING], "attempts", attempts));
    if (!result_dial_read(&result->dial, dial, result->feel_count, result->course_count)) {
        g_error("a new dial round does not read back");
    }
}

guint result_rounds_played(const Result *result) {
    return result->rounds->len + (guint)result->dial.played;
}

guint result_rounds_planned(const Result *result) {
    return result->plan->len + (guint)result->dial.study.rounds;
}

bool result_is_complete(const Result *result) {
    return result_rounds_played(result) == result_rounds_planned(result);
}

bool result_has_all_pairs(const Result *result) {
    return result->rounds->len == result->plan->len;
}

bool result_save(const Result *result, GError **error) {
    g_autofree char *text = json_dumps(result->document, JSON_COMPACT | JSON_REAL_PRECISION(15));
    return file_write_creating_folder(result->path, text, error);
}
