// Matches the questions of different results by their wording, and averages the ratings.
#include <math.h>
#include <string.h>

#include "playtest/report/report.h"

static bool same_wording(const StudyQuestion *a, const StudyQuestion *b) {
    return g_ascii_strcasecmp(a->text, b->text) == 0 && g_ascii_strcasecmp(a->low, b->low) == 0 &&
           g_ascii_strcasecmp(a->high, b->high) == 0;
}

// The result's own question with this wording, or NULL. Among several, the name decides.
static const StudyQuestion *find_question(const Result *result, const StudyQuestion *question) {
    const StudyQuestion *found = NULL;
    for (int i = 0; i < result->question_count; i++) {
        const StudyQuestion *own = &result->questions[i];
        if (same_wording(own, question) && (!found || strcmp(own->name, question->name) == 0)) {
            found = own;
        }
    }
    return found;
}

static void add_questions(GPtrArray *questions, const Result *result) {
    for (int i = 0; i < result->question_count; i++) {
        bool known = false;
        for (guint j = 0; j < questions->len && !known; j++) {
            known = find_question(result, questions->pdata[j]) == &result->questions[i];
        }
        if (!known) {
            g_ptr_array_add(questions, (StudyQuestion *)&result->questions[i]);
        }
    }
}

void report_collect_questions(Report *report) {
    add_questions(report->questions, report->study);
    for (guint i = 0; i < report->results->len; i++) {
        add_questions(report->questions, report->results->pdata[i]);
    }
}

guint report_testers_asked(const Report *report, const StudyQuestion *question) {
    guint testers = 0;
    for (guint i = 0; i < report->results->len; i++) {
        testers += find_question(report->results->pdata[i], question) != NULL;
    }
    return testers;
}

int report_round_rating(const Result *result, const Round *round, Side side,
                        const StudyQuestion *question) {
    const StudyQuestion *own = find_question(result, question);
    return own ? result_rating(round, side, own->name) : 0;
}

double report_rating(const Report *report, int feel, const StudyQuestion *question) {
    double means = 0;
    int testers = 0;
    for (guint i = 0; i < report->results->len; i++) {
        const Result *result = report->results->pdata[i];
        int sum = 0, count = 0;
        for (guint j = 0; j < result->rounds->len; j++) {
            const Round *round = &g_array_index(result->rounds, Round, j);
            for (Side side = SIDE_A; side < SIDES; side++) {
                if (report_feel_on(report, round, side) == feel) {
                    int rating = report_round_rating(result, round, side, question);
                    sum += rating;
                    count += rating > 0;
                }
            }
        }
        means += count ? (double)sum / count : 0;
        testers += count > 0;
    }
    return testers ? means / testers : NAN;
}
