// Reads result files. They come from other people, so every field that a report uses is validated.
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "playtest/attempt_log.h"
#include "playtest/result.h"

// The limit for any coordinate, time or measurement.
#define MAX_NUMBER 1e9
#define BASE64_CHARS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/="

#define UNPACK(value, cause, ...) (json_unpack_ex(value, cause, 0, __VA_ARGS__) == 0)

const char *const result_side_names[] = {"a", "b", "neither", NULL};

static bool require(bool condition, json_error_t *cause, const char *what) {
    if (!condition) {
        g_snprintf(cause->text, sizeof cause->text, "bad %s", what);
    }
    return condition;
}

static bool has_only(const char *text, const char *allowed) {
    return !text[strspn(text, allowed)];
}

static bool is_number(const json_t *value) {
    return json_is_number(value) && fabs(json_number_value(value)) <= MAX_NUMBER;
}

static bool are_points(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!is_number(json_array_get(list, i))) {
            return false;
        }
    }
    return json_is_array(list) && json_array_size(list) % 2 == 0;
}

Vec result_point(const json_t *points, size_t index) {
    return vec(json_number_value(json_array_get(points, 2 * index)),
               json_number_value(json_array_get(points, 2 * index + 1)));
}

// Reads one item of a list into the result.
typedef bool ItemReader(Result *result, json_t *item, json_error_t *cause);

static bool read_list(Result *result, json_t *list, size_t min, size_t max, const char *what,
                      ItemReader *read_item, json_error_t *cause) {
    size_t count = json_array_size(list);
    bool ok = require(json_is_array(list) && count >= min && count <= max, cause, what);
    for (size_t i = 0; ok && i < count; i++) {
        ok = read_item(result, json_array_get(list, i), cause);
    }
    return ok;
}

static bool read_figure(Result *result, json_t *item, json_error_t *cause) {
    (void)result;
    const char *label, *unit;
    json_t *value;
    return UNPACK(item, cause, "{ss ss so}", "label", &label, "unit", &unit, "value", &value) &&
           require(json_is_null(value) || is_number(value), cause, "figure");
}

static bool read_feel(Result *result, json_t *item, json_error_t *cause) {
    enum { MAX_FIGURES = 256 };
    ResultFeel *feel = &result->feels[result->feel_count++];
    return UNPACK(item, cause, "{ss so so so so so so}", "name", &feel->name, "values",
                  &feel->values, "figures", &feel->figures, "jump", &feel->jump, "tap_jump",
                  &feel->tap_jump, "speed_up", &feel->speed_up, "stop", &feel->stop) &&
           require(json_is_object(feel->values), cause, "values") &&
           require(are_points(feel->jump) && are_points(feel->tap_jump) &&
                       are_points(feel->speed_up) && are_points(feel->stop),
                   cause, "curve") &&
           read_list(result, (json_t *)feel->figures, 0, MAX_FIGURES, "figures", read_figure,
                     cause);
}

static bool read_course(Result *result, json_t *item, json_error_t *cause) {
    ResultCourse *course = &result->courses[result->course_count++];
    json_t *frame;
    if (!UNPACK(item, cause, "{ss ss so ss}", "name", &course->name, "title", &course->title,
                "frame", &frame, "picture", &course->picture)) {
        return false;
    }
    course->frame = (Box){result_point(frame, 0), result_point(frame, 1)};
    Vec size = box_size(course->frame);
    return require(are_points(frame) && size.x > 0 && size.y > 0, cause, "frame") &&
           require(has_only(course->picture, BASE64_CHARS), cause, "picture");
}

static bool read_question(Result *result, json_t *item, json_error_t *cause) {
    StudyQuestion *question = &result->questions[result->question_count++];
    return UNPACK(item, cause, "{ss ss ss ss}", "name", &question->name, "text", &question->text,
                  "low", &question->low, "high", &question->high);
}

static bool is_index(json_int_t number, int count) {
    return number >= 0 && number < count;
}

static bool read_pairing(Result *result, json_t *item, json_error_t *cause) {
    json_int_t course, a, b;
    if (!UNPACK(item, cause, "{sI sI sI}", "course", &course, "a", &a, "b", &b)) {
        return false;
    }
    g_array_append_val(result->plan, ((Pairing){(int)course, {(int)a, (int)b}}));
    return require(is_index(course, result->course_count) && is_index(a, result->feel_count) &&
                       is_index(b, result->feel_count) && a != b,
                   cause, "plan");
}

static bool read_side(const char *name, Side max, Side *side, json_error_t *cause) {
    int index = error_match_choice("side", name, result_side_names, (FileLocation){"", 0}, NULL);
    *side = (Side)MAX(index, 0);
    return require(index >= 0 && index <= (int)max, cause, "side or choice");
}

static bool read_attempt(Result *result, json_t *item, json_error_t *cause) {
    Attempt attempt = {0};
    const char *side;
    int finished;
    if (!UNPACK(item, cause, "{ss sb sF so ss}", "side", &side, "finished", &finished, "seconds",
                &attempt.seconds, "deaths", &attempt.deaths, "path", &attempt.path) ||
        !read_side(side, SIDE_B, &attempt.side, cause)) {
        return false;
    }
    attempt.finished = finished;
    g_array_append_val(g_array_index(result->rounds, Round, result->rounds->len - 1).attempts,
                       attempt);
    return require(attempt.seconds >= 0 && attempt.seconds <= MAX_NUMBER, cause, "time") &&
           require(are_points(attempt.deaths), cause, "deaths") &&
           require(has_only(attempt.path, ATTEMPT_LOG_PATH_CHARS), cause, "path");
}

static bool are_ratings(const json_t *ratings) {
    const char *name;
    json_t *rating;
    json_object_foreach((json_t *)ratings, name, rating) {
        if (json_integer_value(rating) < 1 || json_integer_value(rating) > STUDY_MAX_RATING) {
            return false;
        }
    }
    return json_is_object(ratings);
}

int result_rating(const Round *round, Side side, const char *question) {
    return (int)json_integer_value(json_object_get(round->ratings[side], question));
}

bool result_read_round(Result *result, json_t *round, json_error_t *cause) {
    guint index = result->rounds->len;
    Round blank = {.pairing = g_array_index(result->plan, Pairing, index),
                   .attempts = g_array_new(false, false, sizeof(Attempt))};
    Round *read = &g_array_index(g_array_append_val(result->rounds, blank), Round, index);
    const char *choice;
    json_t *attempts;
    return UNPACK(round, cause, "{ss s{so so} ss so}", "choice", &choice, "ratings", "a",
                  &read->ratings[SIDE_A], "b", &read->ratings[SIDE_B], "comment", &read->comment,
                  "attempts", &attempts) &&
           read_side(choice, SIDE_NEITHER, &read->choice, cause) &&
           require(are_ratings(read->ratings[SIDE_A]) && are_ratings(read->ratings[SIDE_B]), cause,
                   "rating") &&
           read_list(result, attempts, 0, G_MAXINT, "attempts", read_attempt, cause);
}

static bool read_document(Result *result, json_error_t *cause) {
    json_t *feels, *courses, *questions, *plan, *rounds;
    int simulated = false;
    bool ok =
        UNPACK(result->document, cause, "{sb s{ss ss} so so s{ss ss ss so so so}}", "simulated",
               &simulated, "tester", "id", &result->id, "name", &result->name, "plan", &plan,
               "rounds", &rounds, "study", "hash", &result->hash, "name", &result->study_name,
               "title", &result->title, "feels", &feels, "courses", &courses, "questions",
               &questions) &&
        read_list(result, feels, STUDY_MIN_FEELS, STUDY_MAX_FEELS, "feels", read_feel, cause) &&
        read_list(result, courses, 1, STUDY_MAX_COURSES, "courses", read_course, cause) &&
        read_list(result, questions, 0, STUDY_MAX_QUESTIONS, "questions", read_question, cause) &&
        read_list(result, plan, 1, ROUND_PLAN_MAX_ROUNDS, "plan", read_pairing, cause) &&
        read_list(result, rounds, 0, result->plan->len, "rounds", result_read_round, cause) &&
        require(result_dial_read(&result->dial, json_object_get(result->document, "dial"),
                                 result->feel_count, result->course_count),
                cause, "dial");
    result->simulated = simulated;
    result->choice =
        json_string_value(json_object_get(json_object_get(result->document, "study"), "choice"));
    return ok;
}

static void clear_round(void *round) {
    g_array_unref(((Round *)round)->attempts);
}

Result *result_from_json(json_t *document, const char *path, GError **error) {
    g_autoptr(Result) result = g_slice_new(Result);
    *result = (Result){.document = document,
                       .path = g_strdup(path),
                       .plan = g_array_new(false, false, sizeof(Pairing)),
                       .rounds = g_array_new(false, false, sizeof(Round))};
    g_array_set_clear_func(result->rounds, clear_round);
    FileLocation location = {path, 0};
    double format = json_number_value(json_object_get(document, "format"));
    json_error_t cause;
    if (format > RESULT_FORMAT) {
        error_set(error, location, "needs a newer feelkit");
    } else if (format < 1 || !json_object_get(document, "tester")) {
        error_set(error, location, "is not a playtest result");
    } else if (!read_document(result, &cause)) {
        error_set(error, location, "is damaged: %s", cause.text);
    } else {
        return g_steal_pointer(&result);
    }
    return NULL;
}

Result *result_load(const char *path, GError **error) {
    g_autofree char *text = file_read_text(path, RESULT_MAX_MIB, error);
    json_error_t cause;
    json_t *document = text ? json_loads(text, JSON_REJECT_DUPLICATES, &cause) : NULL;
    if (text && !document) {
        error_set(error, (FileLocation){path, MAX(cause.line, 1)},
                  "is damaged, or not a result: %s", cause.text);
    }
    return document ? result_from_json(document, path, error) : NULL;
}

GPtrArray *result_list(const char *folder) {
    return asset_path_list_folder(folder, STRING_LIST(".json"));
}

void result_destroy(Result *result) {
    json_decref(result->document);
    g_free(result->path);
    g_array_unref(result->plan);
    g_array_unref(result->rounds);
    g_slice_free(Result, result);
}

Feel result_stored_feel(const json_t *values) {
    Feel feel = feel_default();
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        const json_t *value = json_object_get(values, row->name);
        if (json_is_number(value) || json_is_boolean(value)) {
            tunable_set(row, &feel, json_is_true(value) ? 1 : json_number_value(value));
        }
    }
    return feel;
}
