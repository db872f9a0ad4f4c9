// The decision and the dials' findings as sentences.
#include "playtest/report/decision.h"

enum { MAX_NAMES = 8 };

static const char *name_of(const Report *report, int feel) {
    return report->feels[feel].name;
}

// The names of the testers that the decision waits for.
static GPtrArray *awaited_names(const Report *report, Decision decision) {
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < report->testers->len; i++) {
        const Tester *tester = &g_array_index(report->testers, Tester, i);
        if (decision.by_dial ? g_ptr_array_find(report->dial.unfinished, tester->result, NULL)
                             : !tester->counted[REPORT_OVERALL]) {
            g_ptr_array_add(names, (char *)tester->result->name);
        }
    }
    return names;
}

static char *blend_text(const Report *report, Decision decision) {
    const char *from = name_of(report, decision.from), *to = name_of(report, decision.to);
    double running = 100 * decision.settings[DIAL_RUNNING];
    double jumping = 100 * decision.settings[DIAL_JUMPING];
    return running == jumping
               ? g_strdup_printf("%.0f%% of the way from %s to %s", running, from, to)
               : g_strdup_printf("running %.0f%% and jumping %.0f%% of the way from %s to %s",
                                 running, jumping, from, to);
}

static bool has_camps(const Report *report) {
    return report->dial.findings[DIAL_RUNNING].has_camps ||
           report->dial.findings[DIAL_JUMPING].has_camps;
}

static char *blend_decision_text(const Report *report, Decision decision) {
    g_autofree char *blend = blend_text(report, decision);
    const DialFinding *findings = report->dial.findings;
    if (!decision.by_dial) {
        return g_strdup_printf("The team is split, so try a blend: %s.", blend);
    }
    if (has_camps(report)) {
        return g_strdup_printf("The team is in two camps%s, so try a compromise: %s.",
                               !findings[DIAL_JUMPING].has_camps   ? " on running"
                               : !findings[DIAL_RUNNING].has_camps ? " on jumping"
                                                                   : "",
                               blend);
    }
    return g_strdup_printf("Try the blend that the team would mind least: %s.", blend);
}

char *decision_text(const Report *report, Decision decision) {
    const VoteCount *count = &report->counts[REPORT_OVERALL];
    switch (decision.kind) {
    case DECISION_TAKE:
        return decision.by_dial
                   ? g_strdup_printf("Take %s: the team's setting is at its end of the dial.",
                                     name_of(report, decision.from))
                   : g_strdup_printf("Take %s: it is the favourite of %d of %d.",
                                     name_of(report, decision.from), count->votes[decision.from],
                                     count->testers);
    case DECISION_BLEND:
        return blend_decision_text(report, decision);
    case DECISION_WAIT: {
        g_autoptr(GPtrArray) names = awaited_names(report, decision);
        return g_strdup_printf("Not decided yet: %u of %u %s not finished.", names->len,
                               report->testers->len, names->len == 1 ? "has" : "have");
    }
    default:
        return g_strdup(report_has_opponents(report)
                            ? "Nothing to decide: no feel was anyone's favourite."
                            : "Nothing to decide: the feels were the same.");
    }
}

static char *ask_to_finish_text(const Report *report, Decision decision) {
    g_autoptr(GPtrArray) names = awaited_names(report, decision);
    GString *text = g_string_new("Ask ");
    for (guint i = 0; i < MIN(names->len, MAX_NAMES); i++) {
        g_string_append(text, i == 0 ? "" : i + 1 == names->len ? " and " : ", ");
        g_string_append(text, names->pdata[i]);
    }
    if (names->len > MAX_NAMES) {
        g_string_append_printf(text, " and %u more", names->len - MAX_NAMES);
    }
    g_string_append(text, " to finish. Typing the same name again resumes the playtest.");
    return g_string_free(text, false);
}

static char *blend_next_step_text(const Report *report, Decision decision) {
    if (!decision.by_dial) {
        return g_strdup("Save the blend and play it. It is weighted by the votes alone; dial "
                        "rounds between the two feels would place it better.");
    }
    GString *text = g_string_new(
        has_camps(report) ? "Save the compromise and have both camps play it. If neither likes it, "
                            "choose one camp's setting or offer both."
                          : "Save the blend, have the team play it, and export it for your game.");
    for (int dial = 0; dial < DIAL_MAX_COUNT; dial++) {
        if (!dial_summary_is_consistent(&report->dial.findings[dial])) {
            g_string_append_printf(
                text,
                " %s is only a guess, because testers did not come back to their own settings.",
                study_dial_name(dial));
        }
    }
    return g_string_free(text, false);
}

char *decision_next_step_text(const Report *report, Decision decision) {
    switch (decision.kind) {
    case DECISION_TAKE:
        return g_strdup("Save it as it was played, and export it for your game.");
    case DECISION_BLEND:
        return blend_next_step_text(report, decision);
    case DECISION_WAIT:
        return ask_to_finish_text(report, decision);
    default:
        return g_strdup(report_has_opponents(report)
                            ? "Keep the feel that you have, or test feels that differ more."
                            : "Run the study again with feels that differ.");
    }
}

char *decision_dial_text(const Report *report, int dial) {
    const DialFinding *finding = &report->dial.findings[dial];
    GString *text = g_string_new(NULL);
    if (finding->has_camps) {
        g_string_append_printf(text, "Two camps: %d testers around %.0f%%, and %d around %.0f%%.",
                               finding->camps[0].testers, 100 * finding->camps[0].mean,
                               finding->camps[1].testers, 100 * finding->camps[1].mean);
    } else if (finding->high - finding->low < 0.01) {
        g_string_append_printf(text, "%s landed at %.0f%% on average.",
                               report->dial.testers->len == 1 ? "One tester" : "Every tester",
                               100 * finding->low);
    } else {
        g_string_append_printf(text, "Testers landed between %.0f%% and %.0f%%.",
                               100 * finding->low, 100 * finding->high);
    }
    g_string_append_printf(text, " A tester's own rounds were %.0f points apart on average%s.",
                           100 * finding->wobble,
                           dial_summary_is_consistent(finding)
                               ? ""
                               : ", too far to rely on: random settings would be 33 apart");
    return g_string_free(text, false);
}
