// The raw rows, for a spreadsheet.
#include <string.h>

#include "base/csv.h"
#include "playtest/report/report.h"

static void add_text_cell(GString *out, const char *text) {
    g_autofree char *cell = csv_quote(text);
    g_string_append_printf(out, "%s,", cell);
}

// `attempt` is NULL for a feel that was rated and not played.
static void add_row(GString *out, const Report *report, const Result *result, guint index,
                    Side side, const Attempt *attempt) {
    const Result *study = report->study;
    const Round *round = &g_array_index(result->rounds, Round, index);
    const int *feels = round->pairing.feel;
    add_text_cell(out, result->name);
    add_text_cell(out, result->id);
    g_string_append_printf(out, "%d,%u,", result->simulated, index + 1);
    add_text_cell(out, study->courses[round->pairing.course].name);
    add_text_cell(out, result_side_names[side]);
    add_text_cell(out, study->feels[feels[side]].name);
    add_text_cell(out, study->feels[feels[!side]].name);
    add_text_cell(out,
                  round->choice == SIDE_NEITHER ? "" : study->feels[feels[round->choice]].name);
    for (guint i = 0; i < report->questions->len; i++) {
        int rating = report_round_rating(result, round, side, report->questions->pdata[i]);
        g_string_append_printf(out, "%.0d,", rating); // no digits for a 0
    }
    add_text_cell(out, round->comment);
    if (attempt) {
        g_string_append_printf(out, "%d,%s,%zu\r\n", attempt->finished,
                               text_from_fixed(attempt->seconds, 3).text,
                               result_point_count(attempt->deaths));
    } else {
        g_string_append(out, ",,\r\n");
    }
}

static void add_round(GString *out, const Report *report, const Result *result, guint index) {
    const GArray *attempts = g_array_index(result->rounds, Round, index).attempts;
    bool played[SIDES] = {false};
    for (guint i = 0; i < attempts->len; i++) {
        const Attempt *attempt = &g_array_index(attempts, Attempt, i);
        played[attempt->side] = true;
        add_row(out, report, result, index, attempt->side, attempt);
    }
    for (Side side = SIDE_A; side < SIDES; side++) {
        if (!played[side]) {
            add_row(out, report, result, index, side, NULL);
        }
    }
}

// Questions that share a name are told apart by their wording.
static void add_question_heading(GString *out, const Report *report,
                                 const StudyQuestion *question) {
    int with_name = 0;
    for (guint i = 0; i < report->questions->len; i++) {
        const StudyQuestion *other = report->questions->pdata[i];
        with_name += strcmp(other->name, question->name) == 0;
    }
    g_autofree char *full_heading = g_strdup_printf("%s: %s | %s | %s", question->name,
                                                    question->text, question->low, question->high);
    add_text_cell(out, with_name > 1 ? full_heading : question->name);
}

char *report_csv(const Report *report) {
    // Excel reads UTF-8 only after a BOM.
    GString *out =
        g_string_new("\xEF\xBB\xBFtester,tester_id,simulated,round,course,side,feel,rival,chosen,");
    for (guint i = 0; i < report->questions->len; i++) {
        add_question_heading(out, report, report->questions->pdata[i]);
    }
    g_string_append(out, "comment,finished,seconds,deaths\r\n");
    for (guint i = 0; i < report->results->len; i++) {
        const Result *result = report->results->pdata[i];
        for (guint round = 0; round < result->rounds->len; round++) {
            add_round(out, report, result, round);
        }
    }
    return g_string_free(out, false);
}
