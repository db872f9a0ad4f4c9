// The report's section on dial rounds: a row for each tester, and the proposal.
#include "playtest/report/decision.h"
#include "playtest/report/html.h"

static int compare_means(const void *a, const void *b, void *dial) {
    double first = ((const DialTester *)a)->mean[*(int *)dial];
    double second = ((const DialTester *)b)->mean[*(int *)dial];
    return (first > second) - (first < second);
}

static void add_tester(GString *out, const DialTester *tester, int dial, const char *colour) {
    double low = 1, high = 0;
    int rounds = tester->result->dial.played;
    for (int round = 0; round < rounds; round++) {
        low = MIN(low, tester->settings[round][dial]);
        high = MAX(high, tester->settings[round][dial]);
    }
    html_append(
        out, "\n<bdi>%s</bdi><div class='lane %s'><span style='left:%.1f%%;width:%.1f%%'></span>",
        tester->result->name, colour, 100 * low, 100 * (high - low));
    for (int round = 0; round < rounds; round++) {
        html_append(out, "<i style='left:%.1f%%' title='Round %d'></i>",
                    100 * tester->settings[round][dial], round + 1);
    }
    html_append(out, "</div><b>%.0f%%</b>", 100 * tester->mean[dial]);
}

static void add_plot(GString *out, const Report *report, int dial) {
    const DialSummary *summary = &report->dial;
    const DialFinding *finding = &summary->findings[dial];
    const int ends[] = {report->feel_index[summary->dial.from],
                        report->feel_index[summary->dial.to]};
    html_append(out, "<div><h3>%s</h3><div class='dial' style='--proposal:%.0f%%'>",
                summary->dial.separate ? study_dial_name(dial) : "", 100 * finding->proposal);
    g_string_append(out, "<span></span><p class='ends'>");
    html_add_feel(out, report, ends[0]);
    html_add_feel(out, report, ends[1]);
    g_string_append(out, "</p><span></span>");
    g_autoptr(GArray) testers = g_array_copy(summary->testers);
    g_array_sort_with_data(testers, compare_means, &dial);
    for (guint i = 0; i < testers->len; i++) {
        int camp = (int)i >= finding->camps[0].testers;
        g_autofree char *colour = g_strdup_printf("f%d", ends[camp]);
        if (finding->has_camps && (i == 0 || (int)i == finding->camps[0].testers)) {
            html_append(out,
                        "<strong class='%s'>Camp of %d</strong><div class='lane camp %s'>"
                        "<i style='left:%.1f%%'></i></div><strong class='%s'>%.0f%%</strong>",
                        colour, finding->camps[camp].testers, colour,
                        100 * finding->camps[camp].mean, colour, 100 * finding->camps[camp].mean);
        }
        add_tester(out, &g_array_index(testers, DialTester, i), dial,
                   finding->has_camps ? colour : "none");
    }
    g_autofree char *text = decision_dial_text(report, dial);
    html_append(out,
                "<strong>Proposal</strong><div class='lane camp'><i style='left:var(--proposal)'>"
                "</i></div><strong>%.0f%%</strong></div><p class='outlook'>%s</p></div>",
                100 * finding->proposal, text);
}

void html_add_dial(GString *out, const Report *report) {
    const DialSummary *summary = &report->dial;
    if (summary->testers->len == 0) {
        return;
    }
    html_open_section(out, report, "Where everyone left the dial",
                      "A dot is one round; the dial's direction and start were random in each. "
                      "The proposal is the mean of the testers' settings.");
    g_string_append(out, "<div class='pair dials'>");
    for (int dial = 0; dial < study_dial_count(summary->dial); dial++) {
        add_plot(out, report, dial);
    }
    g_string_append(out, "</div>");
    if (summary->unfinished->len > 0) {
        html_append(out, "<p class='note'>Not shown, with fewer than two dial rounds: %u.</p>",
                    summary->unfinished->len);
    }
    if (summary->other_dials > 0) {
        html_append(out, "<p class='note'>Not shown, having had a different dial: %d.</p>",
                    summary->other_dials);
    }
    g_string_append(out, "</section>");
}
