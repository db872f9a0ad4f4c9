// The findings as sentences, for both the page and the terminal.
#include <math.h>

#include "lab/report/report.h"

// How many feels the answer names: the first, and any with as many votes.
static int count_leaders(const Count *count, int feels) {
    int most = count->votes[count->order[0]], leaders = 0;
    while (most > 0 && leaders < feels && count->votes[count->order[leaders]] == most) {
        leaders++;
    }
    return leaders;
}

static void append_votes(GString *out, const Report *report, const Count *count, int from, int to) {
    for (int place = from; place < to && count->votes[count->order[place]] > 0; place++) {
        int feel = count->order[place];
        g_string_append_printf(out, "%s%d chose %s", place > from ? ", " : "", count->votes[feel],
                               report->study->feels[feel].name);
    }
}

char *report_answer(const Report *report, int scope) {
    const Count *count = &report->counts[scope];
    int leaders = count_leaders(count, report->study->feel_count);
    if (leaders == 0) {
        return g_strdup(count->testers ? "Nobody had a favourite" : "Not played yet");
    }
    if (leaders == 1) {
        return g_strdup_printf("%d of %d chose %s", count->votes[count->order[0]], count->testers,
                               report->study->feels[count->order[0]].name);
    }
    GString *text = g_string_new("Split: ");
    append_votes(text, report, count, 0, leaders);
    return g_string_free(text, false);
}

char *report_dissent(const Report *report, int scope) {
    const Count *count = &report->counts[scope];
    int feels = report->study->feel_count, leaders = count_leaders(count, feels);
    GString *text = g_string_new(leaders == 1 && count->split ? "The team is split: " : "");
    append_votes(text, report, count, leaders, feels);
    if (leaders > 0 && count->undecided > 0) {
        g_string_append_printf(text, "%s%d had no single favourite", text->len ? ", " : "",
                               count->undecided);
    }
    return g_string_free(text, false);
}

char *report_outlook(const Report *report) {
    const char *leader = report->study->feels[report->ranking[0]].name;
    int feels = report->study->feel_count;
    guint needed = (guint)ceil(log2(feels / REPORT_RISK)), testers = report->testers->len;
    if (report_holds_for_others(report)) {
        return g_strdup_printf("Likely: %s beat every other feel, tester by tester. Chance alone "
                               "gives so clear a lead in under %.0f%% of studies.",
                               leader, floor(report->luck * 100) + 1);
    }
    GString *text = g_string_new(testers < needed ? "Too few testers to tell." : "Not shown.");
    if (report->luck < 0.5) {
        g_string_append_printf(text,
                               " Chance alone gives a lead like that of %s in up to %.0f%% of "
                               "studies.",
                               leader, ceil(report->luck * 100));
    } else {
        double lead = report->standings[report->ranking[0]].chance -
                      report->standings[report->ranking[1]].chance;
        g_string_append(text, lead < 1e-4 ? " No one feel leads."
                                          : " A lead of this size often comes by chance.");
    }
    if (testers < needed) {
        g_string_append_printf(text,
                               " With %d feels it takes at least %u testers who agree. The count "
                               "still stands for this team.",
                               feels, needed);
    }
    return g_string_free(text, false);
}

char *report_namesakes(const Report *report) {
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

// Names come from other people's files, and must not be able to steer a terminal.
static void add_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_line(GString *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    for (const char *letter = valid; *letter; letter = g_utf8_next_char(letter)) {
        gunichar code = g_utf8_get_char(letter);
        g_string_append_unichar(out, g_unichar_iscntrl(code) ? ' ' : code);
    }
    g_string_append_c(out, '\n');
}

static void add_count(GString *out, const Report *report, int scope, const char *label) {
    g_autofree char *answer = report_answer(report, scope);
    g_autofree char *dissent = report_dissent(report, scope);
    add_line(out, "%s%s%s%s.", label, answer, *dissent ? ". " : "", dissent);
}

static void add_findings(GString *out, const Report *report) {
    const Result *study = report->study;
    add_line(out, "%s%s (testers: %u, rounds: %u)", report->simulated ? "SIMULATED DATA. " : "",
             study->title, report->testers->len, report->rounds);
    add_count(out, report, REPORT_OVERALL, "");
    for (int course = 0; course < study->course_count; course++) {
        g_autofree char *label = g_strdup_printf("  %s: ", study->courses[course].name);
        add_count(out, report, course, label);
    }
    g_string_append(out, "\nRanking, as the chance of being chosen over another feel:\n");
    for (int place = 0; place < study->feel_count; place++) {
        Standing standing = report->standings[report->ranking[place]];
        add_line(out, "  %3.0f%%  %s (%.0f%% to %.0f%% among other players)", 100 * standing.chance,
                 study->feels[report->ranking[place]].name, 100 * standing.interval.low,
                 100 * standing.interval.high);
    }
    g_autofree char *outlook = report_outlook(report);
    add_line(out, "Would it hold for other players? %s", outlook);
    g_autofree char *namesakes = report_namesakes(report);
    if (*namesakes) {
        add_line(out, "%s", namesakes);
    }
}

char *report_summary(const Report *report) {
    GString *out = g_string_new(NULL);
    if (report->study) {
        add_findings(out, report);
    }
    for (guint i = 0; i < report->left_out->len; i++) {
        add_line(out, "Left out: %s", (const char *)report->left_out->pdata[i]);
    }
    return g_string_free(out, false);
}
