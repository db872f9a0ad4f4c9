// The findings as sentences, for both the page and the terminal.
#include <math.h>

#include "playtest/report/decision.h"

// Returns how many feels are tied for the most votes.
static int count_leaders(const VoteCount *count, int feels) {
    int top_votes = count->votes[count->order[0]], leaders = 0;
    while (top_votes > 0 && leaders < feels && count->votes[count->order[leaders]] == top_votes) {
        leaders++;
    }
    return leaders;
}

static void append_votes(GString *out, const Report *report, const VoteCount *count, int from,
                         int to) {
    for (int position = from; position < to && count->votes[count->order[position]] > 0;
         position++) {
        int feel = count->order[position];
        g_string_append_printf(out, "%s%d chose %s", position > from ? ", " : "",
                               count->votes[feel], report->feels[feel].name);
    }
}

char *report_winner_text(const Report *report, int scope) {
    const VoteCount *count = &report->counts[scope];
    int leaders = count_leaders(count, report->feel_count);
    if (!report_has_opponents(report)) {
        return g_strdup("No winner: the feels were played identically");
    }
    if (leaders == 0) {
        return g_strdup(count->testers     ? "Nobody had a favourite"
                        : count->uncounted ? "Nobody compared all the feels"
                                           : "Not played yet");
    }
    if (leaders == 1) {
        return g_strdup_printf("%d of %d chose %s", count->votes[count->order[0]], count->testers,
                               report->feels[count->order[0]].name);
    }
    GString *text = g_string_new("Split: ");
    append_votes(text, report, count, 0, leaders);
    return g_string_free(text, false);
}

char *report_other_votes_text(const Report *report, int scope) {
    const VoteCount *count = &report->counts[scope];
    int feels = report->feel_count, leaders = count_leaders(count, feels);
    GString *text = g_string_new(leaders == 1 && count->split ? "The team is split: " : "");
    append_votes(text, report, count, leaders, feels);
    if (leaders > 0 && count->undecided > 0) {
        g_string_append_printf(text, "%s%d had no single favourite", text->len ? ", " : "",
                               count->undecided);
    }
    if (count->testers > 0 && count->uncounted > 0) {
        g_string_append_printf(text, "%s%d more did not compare all the feels, and %s not counted",
                               text->len ? ". " : "", count->uncounted,
                               count->uncounted == 1 ? "is" : "are");
    }
    return g_string_free(text, false);
}

static void append_unbeaten(GString *text, const Report *report) {
    int leader = report->ranking[0];
    double won = report->wins.over[leader][report->unbeaten];
    double lost = report->wins.over[report->unbeaten][leader];
    const char *opponent = report->feels[report->unbeaten].name;
    g_string_append_printf(text, " %s ranks first, but ", report->feels[leader].name);
    if (won + lost == 0) {
        g_string_append_printf(text, "was never compared with %s.", opponent);
    } else if (won <= lost) {
        g_string_append_printf(text, "%s %s head to head.", won < lost ? "lost to" : "tied with",
                               opponent);
    } else {
        g_string_append_printf(text, "at least as many testers preferred %s to it.", opponent);
    }
}

// Explains why the lead is not significant.
static void append_uncertainty(GString *text, const Report *report) {
    int leader = report->ranking[0];
    const char *name = report->feels[leader].name;
    if (report->standings[leader].chance - report->standings[report->ranking[1]].chance < 1e-4) {
        g_string_append(text, " No one feel leads.");
    } else if (report->unbeaten != REPORT_NO_FEEL) {
        append_unbeaten(text, report);
    } else if (report->p_value < 0.5) {
        g_string_append_printf(
            text, " Chance alone gives a lead like that of %s in up to %.0f%% of studies.", name,
            ceil(report->p_value * 100));
    } else {
        g_string_append_printf(text, " The narrowest lead of %s over a rival could well be chance.",
                               name);
    }
}

char *report_significance_text(const Report *report) {
    int feels = report->feel_count;
    guint needed = report_testers_needed(report), testers = report->testers->len;
    if (report_is_significant(report)) {
        return g_strdup_printf(
            "Likely: %s beat every other feel head to head, in rounds and in "
            "testers. Chance alone gives so clear a lead in under %.0f%% of studies.",
            report->feels[report->ranking[0]].name, floor(report->p_value * 100) + 1);
    }
    GString *text = g_string_new(testers < needed ? "Too few testers to tell." : "Not shown.");
    append_uncertainty(text, report);
    if (testers < needed) {
        g_string_append_printf(
            text, " With %d feels it takes at least %u testers who agree.%s", feels, needed,
            report->counts[REPORT_OVERALL].testers > 0 ? " The count still stands for this team."
                                                       : "");
    }
    return g_string_free(text, false);
}

char *report_identical_feels_text(const Report *report) {
    if (report->feel_count == report->study->feel_count) {
        return g_strdup("");
    }
    if (!report_has_opponents(report)) {
        return g_strdup_printf(
            "Testers got the same values for every feel (%s), so their choices "
            "say nothing about the feels. Give the feels different values, and run the "
            "study again.",
            report->feels[0].name);
    }
    return g_strdup("Feels joined by \"=\" were played with the same values. They count as one "
                    "feel, and choices between them are not counted.");
}

char *report_duplicate_names_text(const Report *report) {
    GString *text = g_string_new(NULL);
    for (guint i = 1; i < report->results->len; i++) {
        const Result *before = report->results->pdata[i - 1], *result = report->results->pdata[i];
        if (g_ascii_strcasecmp(before->name, result->name) == 0) {
            g_string_append_printf(text, "%s and %s are both from someone called %s. ",
                                   before->path, result->path, result->name);
        }
    }
    g_string_append(
        text, text->len ? "Each counts as a tester; if it is one person, leave a file out." : "");
    g_autofree char *raw = g_string_free(text, false);
    return g_utf8_make_valid(raw, -1);
}

// Names come from other people's files, so control characters are replaced with spaces.
static void add_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_line(GString *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    for (const char *character = valid; *character; character = g_utf8_next_char(character)) {
        gunichar code = g_utf8_get_char(character);
        g_string_append_unichar(out, g_unichar_iscntrl(code) ? ' ' : code);
    }
    g_string_append_c(out, '\n');
}

static void add_count(GString *out, const Report *report, int scope, const char *label) {
    g_autofree char *answer = report_winner_text(report, scope);
    g_autofree char *other_votes = report_other_votes_text(report, scope);
    add_line(out, "%s%s%s%s.", label, answer, *other_votes ? ". " : "", other_votes);
}

static void add_ranking(GString *out, const Report *report) {
    g_string_append(out, "\nRanking, as the chance of being chosen over another feel:\n");
    for (int position = 0; position < report->feel_count; position++) {
        Standing standing = report->standings[report->ranking[position]];
        const char *name = report->feels[report->ranking[position]].name;
        if (isnan(standing.chance)) {
            add_line(out, "        %s (not compared yet)", name);
        } else {
            add_line(out, "  %3.0f%%  %s (%.0f%% to %.0f%% among other players)",
                     100 * standing.chance, name, 100 * standing.interval.low,
                     100 * standing.interval.high);
        }
    }
    g_autofree char *significance = report_significance_text(report);
    add_line(out, "Would it hold for other players? %s", significance);
}

static void add_dials(GString *out, const Report *report) {
    const DialSummary *summary = &report->dial;
    if (summary->testers->len == 0) {
        return;
    }
    add_line(out, "The dial, from %s at 0%% to %s at 100%% (testers: %u):",
             report->study->feels[summary->dial.from].name,
             report->study->feels[summary->dial.to].name, summary->testers->len);
    for (int dial = 0; dial < study_dial_count(summary->dial); dial++) {
        g_autofree char *text = decision_dial_text(report, dial);
        add_line(out, "  %s%s%s", summary->dial.separate ? study_dial_name(dial) : "",
                 summary->dial.separate ? ": " : "", text);
    }
}

static void add_decision(GString *out, const Report *report) {
    Decision decision = decision_make(report);
    g_autofree char *text = decision_text(report, decision);
    g_autofree char *next_step = decision_next_step_text(report, decision);
    g_string_append_c(out, '\n');
    add_line(out, "%s", text);
    add_line(out, "Next: %s", next_step);
}

static void add_findings(GString *out, const Report *report) {
    const Result *study = report->study;
    add_line(out, "%s%s (testers: %u, rounds: %u)", report->simulated ? "SIMULATED DATA. " : "",
             study->title, report->testers->len, report->rounds);
    add_count(out, report, REPORT_OVERALL, "");
    if (report_has_opponents(report)) {
        for (int course = 0; course < study->course_count; course++) {
            g_autofree char *label = g_strdup_printf("  %s: ", study->courses[course].name);
            add_count(out, report, course, label);
        }
        add_ranking(out, report);
    }
    add_dials(out, report);
    char *notes[] = {report_fairness_text(report), report_identical_feels_text(report),
                     report_duplicate_names_text(report)};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
        if (*notes[i]) {
            add_line(out, "%s", notes[i]);
        }
        g_free(notes[i]);
    }
}

char *report_summary_text(const Report *report) {
    GString *out = g_string_new(NULL);
    if (report->study) {
        add_findings(out, report);
        add_decision(out, report);
    }
    for (guint i = 0; i < report->excluded->len; i++) {
        add_line(out, "Left out: %s", (const char *)report->excluded->pdata[i]);
    }
    return g_string_free(out, false);
}
