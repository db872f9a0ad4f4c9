// Selects the results that a report counts.
#include "playtest/report/report.h"

#include <string.h>

static void exclude(Report *report, const Result *result, const char *reason, const char *other) {
    g_ptr_array_add(report->excluded, g_strconcat(result->path, ": ", reason, other, NULL));
}

// The key includes the counts, so that an edited file cannot index past the study's feels.
static char *study_key(const Result *result) {
    return g_strdup_printf("%d %d %s", result->feel_count, result->course_count, result->hash);
}

static bool has_real_results(const GPtrArray *results) {
    bool found = false;
    for (guint i = 0; i < results->len; i++) {
        const Result *result = results->pdata[i];
        found |= !result->simulated && result->rounds->len > 0;
    }
    return found;
}

static bool has_different_feels(const Result *result) {
    bool differ = false;
    for (int i = 1; i < result->feel_count; i++) {
        differ |= !json_equal(result->feels[0].values, result->feels[i].values);
    }
    return differ;
}

// Returns the result's study key, or if `study` is given, its choice question in that study.
// Returns NULL for a result that does not count.
static char *group_key(const Result *result, bool simulated, const char *study) {
    if (result->rounds->len == 0 || result->simulated != simulated) {
        return NULL;
    }
    g_autofree char *key = study_key(result);
    if (!study) {
        return g_steal_pointer(&key);
    }
    return result->choice && g_str_equal(key, study) ? g_ascii_strdown(result->choice, -1) : NULL;
}

// Returns the group_key() with the most testers. A tie goes to the one that reached that count
// first. A study whose feels were all played identically ranks below any other.
static char *most_common_key(const GPtrArray *results, bool simulated, const char *study) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    char *most_common = NULL;
    int best_count = 0;
    for (guint i = 0; i < results->len; i++) {
        const Result *result = results->pdata[i];
        g_autofree char *key = group_key(result, simulated, study);
        if (!key || !g_hash_table_add(seen, g_strconcat(key, " ", result->id, NULL))) {
            continue;
        }
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + 1;
        g_hash_table_insert(counts, g_strdup(key), GINT_TO_POINTER(count));
        int weight = count + (has_different_feels(result) ? (int)results->len : 0);
        if (weight > best_count) {
            best_count = weight;
            g_free(most_common);
            most_common = g_steal_pointer(&key);
        }
    }
    return most_common;
}

static int compare_round_counts(const void *a, const void *b) {
    return (int)result_rounds_played(*(Result *const *)b) -
           (int)result_rounds_played(*(Result *const *)a);
}

static int compare_names(const void *a, const void *b) {
    const Result *first = *(Result *const *)a, *second = *(Result *const *)b;
    int order = g_ascii_strcasecmp(first->name, second->name);
    return order ? order : strcmp(first->id, second->id);
}

// A choice between feels with the same values is random, so they count as one feel.
static void merge_identical_feels(Report *report) {
    for (int i = 0; i < report->study->feel_count; i++) {
        const ResultFeel *feel = &report->study->feels[i];
        int index = 0;
        while (index < report->feel_count &&
               !json_equal(report->feels[index].values, feel->values)) {
            index++;
        }
        report->feel_index[i] = index;
        if (index == report->feel_count) {
            report->feels[report->feel_count++] = *feel;
        } else {
            g_autofree char *name = g_strconcat(report->feels[index].name, " = ", feel->name, NULL);
            report->feels[index].name = g_string_chunk_insert(report->names, name);
        }
    }
}

Report *report_create(GPtrArray *results, GPtrArray *excluded) {
    Report *report = g_new0(Report, 1);
    report->results = g_ptr_array_new_with_free_func((GDestroyNotify)result_destroy);
    report->excluded = excluded;
    report->testers = g_array_new(false, true, sizeof(Tester));
    report->names = g_string_chunk_new(64);
    report->questions = g_ptr_array_new();
    report->simulated = !has_real_results(results);
    report_reorder_results(results);
    g_autofree char *wanted = most_common_key(results, report->simulated, NULL);
    g_autofree char *choice = most_common_key(results, report->simulated, wanted);
    g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal); // by tester's id
    g_ptr_array_sort(results, compare_round_counts);
    for (guint i = 0; i < results->len; i++) {
        g_autoptr(Result) result = g_steal_pointer(&results->pdata[i]);
        g_autofree char *key = study_key(result);
        const char *duplicate = g_hash_table_lookup(paths, result->id);
        if (result->rounds->len == 0) {
            exclude(report, result, "has no finished round", "");
        } else if (result->simulated != report->simulated) {
            exclude(report, result, "is simulated, and there are results from people", "");
        } else if (g_strcmp0(key, wanted) != 0) {
            exclude(report, result, "is from a different study; its feels or levels differ", "");
        } else if (result->choice && g_ascii_strcasecmp(result->choice, choice) != 0) {
            exclude(report, result,
                    "chose between the feels by another question: ", result->choice);
        } else if (duplicate) {
            exclude(report, result, "is the same tester, with no more rounds, as ", duplicate);
        } else {
            g_hash_table_insert(paths, (char *)result->id, result->path);
            report->study = report->study ? report->study : result;
            report->rounds += result_rounds_played(result);
            g_ptr_array_add(report->results, g_steal_pointer(&result));
        }
    }
    g_ptr_array_unref(results);
    g_ptr_array_sort(report->results, compare_names);
    if (report->study) {
        merge_identical_feels(report);
        report_collect_questions(report);
        report_analyse(report);
    }
    return report;
}

void report_destroy(Report *report) {
    g_ptr_array_unref(report->results);
    g_ptr_array_unref(report->excluded);
    g_array_unref(report->testers);
    g_string_chunk_free(report->names);
    g_ptr_array_unref(report->questions);
    dial_summary_clear(&report->dial);
    for (int course = 0; course < STUDY_MAX_COURSES; course++) {
        for (int feel = 0; feel < STUDY_MAX_FEELS; feel++) {
            mishaps_clear(&report->mishaps[course][feel]);
            g_clear_pointer(&report->plays[course][feel].paths, g_ptr_array_unref);
        }
    }
    g_free(report);
}
