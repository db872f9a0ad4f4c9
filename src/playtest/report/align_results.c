// Recognises results of one study whose feels or courses were listed in another order.
#include "playtest/report/report.h"

#include <string.h>

#include "workbench/tuning.h"

enum { MAX_ITEMS = MAX((int)STUDY_MAX_FEELS, (int)STUDY_MAX_COURSES) };

static const json_t *list_of(const Result *result, const char *list) {
    return json_object_get(json_object_get(result->document, "study"), list);
}

static bool is_same_course(const json_t *a, const json_t *b) {
    return json_equal(json_object_get(a, "hash"), json_object_get(b, "hash"));
}

// Releases store different sets of values, so the lists themselves may differ.
static bool is_same_feel(const json_t *a, const json_t *b) {
    Feel first = result_stored_feel(json_object_get(a, "values"));
    Feel second = result_stored_feel(json_object_get(b, "values"));
    return !tuning_count_differences(&first, &second);
}

// Matches the items of two results' lists. Sets `to` to each item's index in
// `reference`.
static bool match_items(const Result *result, const Result *reference, const char *list,
                        bool (*is_same)(const json_t *, const json_t *), int *to) {
    const json_t *items = list_of(result, list), *wanted = list_of(reference, list);
    size_t count = json_array_size(items);
    bool matched[MAX_ITEMS] = {false};
    if (count != json_array_size(wanted)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        size_t j = 0;
        while (j < count &&
               (matched[j] || !is_same(json_array_get(items, i), json_array_get(wanted, j)))) {
            j++;
        }
        if (j == count) {
            return false;
        }
        matched[j] = true;
        to[i] = (int)j;
    }
    return true;
}

static bool reorder_to_match(Result *result, const Result *reference) {
    int feel_to[MAX_ITEMS] = {0}, course_to[MAX_ITEMS] = {0};
    if (!match_items(result, reference, "courses", is_same_course, course_to) ||
        !match_items(result, reference, "feels", is_same_feel, feel_to)) {
        return false;
    }
    const Result before = *result;
    for (int i = 0; i < result->feel_count; i++) {
        result->feels[feel_to[i]] = before.feels[i];
    }
    for (int i = 0; i < result->course_count; i++) {
        result->courses[course_to[i]] = before.courses[i];
    }
    for (guint i = 0; i < result->plan->len; i++) {
        Pairing *pairing = &g_array_index(result->plan, Pairing, i);
        *pairing = (Pairing){course_to[pairing->course],
                             {feel_to[pairing->feel[SIDE_A]], feel_to[pairing->feel[SIDE_B]]}};
        if (i < result->rounds->len) {
            g_array_index(result->rounds, Round, i).pairing = *pairing;
        }
    }
    result->dial.study.from = feel_to[before.dial.study.from];
    result->dial.study.to = feel_to[before.dial.study.to];
    json_t *hash =
        json_string(reference->hash); // a copy, since the reference may be destroyed first
    json_object_set_new(result->document, "reordered_hash", hash);
    result->hash = json_string_value(hash);
    return true;
}

void report_reorder_results(GPtrArray *results) {
    g_autoptr(GPtrArray) references = g_ptr_array_new();
    for (guint i = 0; i < results->len; i++) {
        Result *result = results->pdata[i];
        bool known = false;
        for (guint j = 0; j < references->len && !known; j++) {
            const Result *reference = references->pdata[j];
            known =
                strcmp(result->hash, reference->hash) == 0 || reorder_to_match(result, reference);
        }
        if (!known) {
            g_ptr_array_add(references, result);
        }
    }
}
