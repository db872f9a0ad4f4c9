// Writes the report as one self-contained HTML page without scripts.
#include "playtest/report/html.h"

#include <math.h>

#include "playtest/report/decision.h"

// Past this many rows, a list scrolls.
enum { MAX_UNSCROLLED_ROWS = 12 };
// With fewer testers, no lead can be significant.
enum { MIN_RANKED_TESTERS = 6 };

void html_append(GString *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

void html_add_feel(GString *out, const Report *report, int feel) {
    html_append(out, "<span class='feel f%d'>%s</span>", feel, report->feels[feel].name);
}

void html_open_section(GString *out, const Report *report, const char *heading, const char *note) {
    html_append(out, "\n<section><h2>%s<small>%s</small></h2><p class='note'>%s</p>", heading,
                report->simulated ? "simulated" : "", note);
}

void html_open_feel_table(GString *out, const Report *report, const char *corner) {
    html_append(out, "<div class='scroll'><table><tr><th>%s", corner);
    for (int feel = 0; feel < report->feel_count; feel++) {
        g_string_append(out, "<th>");
        html_add_feel(out, report, feel);
    }
}

static void add_votes(GString *out, const Report *report, int scope) {
    const VoteCount *count = &report->counts[scope];
    g_autofree char *answer = report_winner_text(report, scope);
    g_autofree char *other_votes = report_other_votes_text(report, scope);
    html_append(out, "<p class='answer'>%s</p><div class='votes'>", answer);
    for (int position = 0; position < report->feel_count; position++) {
        int feel = count->order[position];
        if (count->votes[feel] > 0) {
            html_append(out, "<span class='f%d' style='flex:%d'>%s</span>", feel,
                        count->votes[feel], report->feels[feel].name);
        }
    }
    if (count->undecided > 0) {
        html_append(out, "<span class='none' style='flex:%d'>none</span>", count->undecided);
    }
    html_append(out, "</div><p class='note'>%s</p>", other_votes);
}

static void add_header(GString *out, const Report *report) {
    const Result *study = report->study;
    html_append(out, "<header><h1>%s</h1><p class='note'>Blind playtest · testers: %u · rounds: %u",
                study->title, report->testers->len, report->rounds);
    if (report->excluded->len > 0) {
        html_append(out, " · <a href='#left-out'>left out: %u</a>", report->excluded->len);
    }
    char *notes[] = {report_identical_feels_text(report), report_duplicate_names_text(report)};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
        if (*notes[i]) {
            html_append(out, "</p><p class='outlook open'>%s", notes[i]);
        }
        g_free(notes[i]);
    }
    g_string_append(out, "</p></header>");
}

static void add_decision(GString *out, const Report *report) {
    Decision decision = decision_make(report);
    g_autofree char *text = decision_text(report, decision);
    g_autofree char *next_step = decision_next_step_text(report, decision);
    g_autofree char *fairness = report_fairness_text(report);
    html_append(
        out,
        "\n<section class='decision'><p class='answer'>%s</p><p class='next'><b>Next:</b> %s</p>",
        text, next_step);
    if (decision.kind == DECISION_TAKE || decision.kind == DECISION_BLEND) {
        g_string_append(out,
                        "<p class='note'>In feelkit, open Playtests, go to this playtest's Results "
                        "and choose <b>Save and play</b>.</p>");
    }
    if (*fairness) {
        html_append(out, "<p class='outlook'>%s</p>", fairness);
    }
    g_string_append(out, "</section>");
}

static void add_choices(GString *out, const Report *report) {
    const Result *study = report->study;
    g_string_append(out, "\n<section class='lead'><h3>Favourites, from the A or B rounds</h3>");
    add_votes(out, report, REPORT_OVERALL);
    g_string_append(out, "<div class='cards'>");
    for (int course = 0; course < study->course_count && report_has_opponents(report); course++) {
        html_append(out, "<div><h3>%s</h3>", study->courses[course].name);
        add_votes(out, report, course);
        g_string_append(out, "</div>");
    }
    g_string_append(out, "</div></section>");
}

static void add_head_to_head(GString *out, const Report *report) {
    g_string_append(
        out, "<div class='duels' title='Rounds won. Choosing neither counts as half for each.'>");
    for (int position = 0; position < report->feel_count; position++) {
        for (int lower = position + 1; lower < report->feel_count; lower++) {
            int feel = report->ranking[position], opponent = report->ranking[lower];
            g_string_append(out, "<p>");
            html_add_feel(out, report, feel);
            html_append(out, "<b>%g : %g</b>", report->wins.over[feel][opponent],
                        report->wins.over[opponent][feel]);
            html_add_feel(out, report, opponent);
        }
    }
    g_string_append(out, "</div>");
}

static void add_ranking(GString *out, const Report *report) {
    g_string_append(out, "<div class='pair'>");
    html_open_section(out, report, "Ranking",
                      "Each feel's chance of being chosen over another, fitted to all the paired "
                      "choices (Bradley-Terry). Under it: rounds won, head to head.");
    g_string_append(out, "<div class='bars'>");
    for (int position = 0; position < report->feel_count; position++) {
        int feel = report->ranking[position];
        double percent = 100 * report->standings[feel].chance;
        html_add_feel(out, report, feel);
        if (isnan(percent)) {
            g_string_append(out, "<span class='note'>not compared yet</span><b>–</b>");
            continue;
        }
        html_append(out, "<div class='track f%d'><i style='width:%.1f%%'></i></div><b>%.0f%%</b>",
                    feel, percent, percent);
    }
    g_string_append(out, "</div>");
    add_head_to_head(out, report);
    g_string_append(out, "</section>");
    html_open_section(out, report, "Would it hold for other players?",
                      "95% intervals that count testers, not rounds. The mark is an even chance.");
    g_string_append(out, "<div class='bars'>");
    for (int position = 0; position < report->feel_count; position++) {
        int feel = report->ranking[position];
        Interval range = report->standings[feel].interval;
        html_add_feel(out, report, feel);
        html_append(out,
                    "<div class='track range f%d'><i style='left:%.1f%%;width:%.1f%%'></i></div>"
                    "<b>%.0f–%.0f%%</b>",
                    feel, 100 * range.low, 100 * (range.high - range.low), 100 * range.low,
                    100 * range.high);
    }
    g_autofree char *significance = report_significance_text(report);
    html_append(out, "</div><p class='outlook %s'>%s</p></section></div>",
                report_is_significant(report) ? "holds" : "open", significance);
}

static void add_folded_ranking(GString *out, const Report *report) {
    html_append(out,
                "\n<details><summary>The ranking is folded away: it takes at least %u testers to "
                "speak for other players, and this study has %u.</summary>",
                report_testers_needed(report), report->testers->len);
    add_ranking(out, report);
    g_string_append(out, "</details>");
}

static void add_tester(GString *out, const Report *report, const Tester *tester) {
    const Result *result = tester->result;
    html_append(out, "\n<tr><th><bdi>%s</bdi>", result->name);
    if (!result_is_complete(result)) {
        html_append(out, " <small>%u of %u rounds%s</small>", result_rounds_played(result),
                    result_rounds_planned(result),
                    tester->counted[REPORT_OVERALL] ? "" : ", no vote");
    }
    for (int feel = 0; feel < report->feel_count; feel++) {
        Score score = tester->scores[REPORT_OVERALL][feel];
        double wins = report_wins(score);
        html_append(out, "<td><span class='score f%d %s' style='--share:%.0f%%'>%g of %d</span>",
                    feel, tester->favourite[REPORT_OVERALL] == feel ? "best" : "",
                    score.played ? 100 * wins / score.played : 0, wins, score.played);
    }
    for (int course = 0; course < result->course_count; course++) {
        g_string_append(out, "<td class='wide'>");
        if (tester->favourite[course] == REPORT_NO_FEEL) {
            g_string_append(out, "–");
        } else {
            html_add_feel(out, report, tester->favourite[course]);
        }
    }
}

// Testers are grouped by their favourite feel.
static void add_testers(GString *out, const Report *report) {
    const Result *study = report->study;
    html_open_section(out, report, "Who preferred what",
                      "How often each tester chose each feel, out of the rounds that included it. "
                      "Choosing neither counts as half. The "
                      "solid cell is their favourite.");
    html_append(out, "<div class='%s'>", report->testers->len > MAX_UNSCROLLED_ROWS ? "long" : "");
    html_open_feel_table(out, report, "Tester");
    for (int course = 0; course < study->course_count; course++) {
        html_append(out, "<th class='wide'>on %s", study->courses[course].name);
    }
    for (int position = 0; position <= report->feel_count; position++) {
        int group = position < report->feel_count ? report->counts[REPORT_OVERALL].order[position]
                                                  : REPORT_NO_FEEL;
        for (guint i = 0; i < report->testers->len; i++) {
            const Tester *tester = &g_array_index(report->testers, Tester, i);
            if (tester->favourite[REPORT_OVERALL] == group) {
                add_tester(out, report, tester);
            }
        }
    }
    g_string_append(out, "</table></div></div></section>");
}

static void add_ratings(GString *out, const Report *report) {
    html_open_section(out, report, "Ratings",
                      "Means from 1 to 5, in which each tester counts once.");
    g_string_append(out, "<div class='cards'>");
    for (guint i = 0; i < report->questions->len; i++) {
        const StudyQuestion *question = report->questions->pdata[i];
        html_append(out, "<div><h3>%s</h3><p>%s</p><div class='bars'>", question->name,
                    question->text);
        for (int feel = 0; feel < report->feel_count; feel++) {
            double mean = report_rating(report, feel, question);
            html_add_feel(out, report, feel);
            html_append(out, "<div class='track f%d'><i style='width:%.1f%%'></i></div><b>%s</b>",
                        feel, isnan(mean) ? 0 : 100 * mean / STUDY_MAX_RATING,
                        isnan(mean) ? "–" : text_from_fixed(mean, 1).text);
        }
        html_append(out, "</div><p class='note'>1: %s · %d: %s", question->low, STUDY_MAX_RATING,
                    question->high);
        guint asked = report_testers_asked(report, question);
        if (asked < report->results->len) {
            html_append(out, " · asked of %u of %u testers", asked, report->results->len);
        }
        g_string_append(out, "</p></div>");
    }
    g_string_append(out, "</div></section>");
}

static void add_comment(GString *out, const Report *report, const Result *result,
                        const Round *round) {
    html_append(out, "\n<li><q><bdi>%s</bdi></q><p class='note'><bdi>%s</bdi> on %s · A ",
                round->comment, result->name, report->study->courses[round->pairing.course].name);
    html_add_feel(out, report, report_feel_on(report, round, SIDE_A));
    g_string_append(out, " · B ");
    html_add_feel(out, report, report_feel_on(report, round, SIDE_B));
    html_append(out, " · chose %s</p>", (const char *[]){"A", "B", "neither"}[round->choice]);
}

static void add_comments(GString *out, const Report *report) {
    g_autoptr(GString) items = g_string_new(NULL);
    int count = 0;
    for (guint i = 0; i < report->results->len; i++) {
        const Result *result = report->results->pdata[i];
        for (guint j = 0; j < result->rounds->len; j++) {
            const Round *round = &g_array_index(result->rounds, Round, j);
            if (*round->comment) {
                add_comment(items, report, result, round);
                count++;
            }
        }
    }
    if (count > 0) {
        html_open_section(out, report, "Comments", "Testers knew the feels only as A and B.");
        g_string_append_printf(out, "<ul class='comments %s'>%s</ul></section>",
                               count > MAX_UNSCROLLED_ROWS ? "long" : "", items->str);
    }
}

static void add_excluded(GString *out, const Report *report) {
    if (report->excluded->len == 0) {
        return;
    }
    g_string_append(out, "<section id='left-out'><h2>Left out</h2><ul>");
    for (guint i = 0; i < report->excluded->len; i++) {
        g_autofree char *line = g_utf8_make_valid(report->excluded->pdata[i], -1);
        html_append(out, "<li>%s", line);
    }
    g_string_append(out, "</ul></section>");
}

char *report_html(const Report *report, const char *style_sheet) {
    GString *out = g_string_new(NULL);
    html_append(out,
                "<!doctype html>\n<html lang='en'><meta charset='utf-8'>\n"
                "<meta http-equiv='Content-Security-Policy' "
                "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
                "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                "<link rel='icon' href='data:,'><title>%s%s</title>\n",
                report->simulated ? "Simulated: " : "", report->study->title);
    g_string_append_printf(out, "<style>\n%s</style>\n", style_sheet);
    if (report->simulated) {
        g_string_append(out, "<p class='simulated'>Simulated data: a program made these answers, "
                             "not people.</p>");
    }
    g_string_append(out, "<main>");
    add_header(out, report);
    add_decision(out, report);
    html_add_dial(out, report);
    add_choices(out, report);
    html_add_mishaps(out, report);
    if (report_has_opponents(report)) {
        add_testers(out, report);
        (report->testers->len < MIN_RANKED_TESTERS ? add_folded_ranking : add_ranking)(out, report);
    }
    add_ratings(out, report);
    add_comments(out, report);
    html_add_courses(out, report);
    html_add_feels(out, report);
    add_excluded(out, report);
    html_append(out, "\n<footer>Study %s (%s) · feelkit %s</footer></main></html>\n",
                report->study->study_name, report->study->hash, FEELKIT_VERSION);
    return g_string_free(out, false);
}
