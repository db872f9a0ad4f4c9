// The report's table of what players did with each feel, beside how they voted.
#include "playtest/report/html.h"

static const char *const headings[MISHAP_KINDS] = {"Overshot", "Turned back", "Died"};

static PlayStats total_play(const Report *report, int feel) {
    PlayStats total = {0};
    for (int course = 0; course < report->study->course_count; course++) {
        total.attempts += report->plays[course][feel].attempts;
        total.finishes += report->plays[course][feel].finishes;
    }
    return total;
}

static void add_mishap_cell(GString *out, const Report *report, int feel, MishapKind kind) {
    HotSpot worst = {0};
    int worst_course = 0, attempts = total_play(report, feel).attempts;
    guint count = 0;
    for (int course = 0; course < report->study->course_count; course++) {
        const GArray *places = report->mishaps[course][feel].places[kind];
        HotSpot spot = mishaps_hot_spot(places);
        count += places->len;
        if (spot.count > worst.count) {
            worst = spot;
            worst_course = course;
        }
    }
    html_append(out, "<td><b>%s</b>",
                attempts ? text_from_fixed((double)count / attempts, 1).text : "–");
    if (worst.count > 1) {
        html_append(out, "<small>%d of %u on <a href='#paths%d-%d'>%s</a>, %.0f tiles in</small>",
                    worst.count, count, worst_course, feel,
                    report->study->courses[worst_course].name, worst.x);
    }
}

void html_add_mishaps(GString *out, const Report *report) {
    int attempts = 0;
    for (int feel = 0; feel < report->feel_count; feel++) {
        attempts += total_play(report, feel).attempts;
    }
    if (attempts == 0) {
        return;
    }
    html_open_section(out, report, "What players did",
                      "Under a number is its worst spot. A player overshot if they "
                      "came back by up to 3 tiles, and turned back if they came back further. A "
                      "run-up or a route that doubles back counts too, so compare the feels.");
    g_string_append(out, "<div class='mishaps'>");
    html_open_feel_table(out, report, "");
    g_string_append(out, "\n<tr><th>Favourite of");
    const VoteCount *count = &report->counts[REPORT_OVERALL];
    for (int feel = 0; feel < report->feel_count; feel++) {
        html_append(out, "<td><b>%d</b> of %d", count->votes[feel], count->testers);
    }
    g_string_append(out, "\n<tr><th>Reached the goal");
    for (int feel = 0; feel < report->feel_count; feel++) {
        PlayStats total = total_play(report, feel);
        html_append(out, "<td><b>%d</b> of %d", total.finishes, total.attempts);
    }
    for (MishapKind kind = 0; kind < MISHAP_KINDS; kind++) {
        html_append(out, "\n<tr><th>%s <small>per attempt</small>", headings[kind]);
        for (int feel = 0; feel < report->feel_count; feel++) {
            add_mishap_cell(out, report, feel, kind);
        }
    }
    g_string_append(out, "</table></div></div></section>");
}
