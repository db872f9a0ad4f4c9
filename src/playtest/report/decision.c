#include "playtest/report/decision.h"

#include <math.h>

// A proposal this near to an end of the dial, which is one notch, is that end's feel.
#define END_MARGIN (1.0 / DIAL_NOTCHES + 1e-9)

static Decision decide_by_votes(const Report *report) {
    const VoteCount *count = &report->counts[REPORT_OVERALL];
    Decision decision = {.from = count->order[0], .to = count->order[1]};
    int first = count->votes[decision.from], second = count->votes[decision.to];
    if (count->uncounted > 0 && count->uncounted >= first - second) {
        decision.kind = DECISION_WAIT;
    } else if (count->split) {
        decision.kind = DECISION_BLEND;
        decision.settings[DIAL_RUNNING] = decision.settings[DIAL_JUMPING] =
            round(100.0 * second / (first + second)) / 100;
    } else if (first > 0) {
        decision.kind = DECISION_TAKE;
    }
    return decision;
}

// DECISION_NONE if the dials say nothing.
static Decision decide_by_dial(const Report *report) {
    const DialSummary *summary = &report->dial;
    Decision decision = {.by_dial = true,
                         .from = report->feel_index[summary->dial.from],
                         .to = report->feel_index[summary->dial.to]};
    if (decision.from == decision.to) {
        return decision;
    }
    if (summary->unfinished->len >= summary->testers->len) {
        decision.kind = DECISION_WAIT;
        return decision;
    }
    bool consistent = false, at_from = true, at_to = true;
    for (int i = 0; i < DIAL_MAX_COUNT; i++) {
        decision.settings[i] = summary->findings[i].proposal;
        consistent |= dial_summary_is_consistent(&summary->findings[i]);
        at_from &= decision.settings[i] <= END_MARGIN;
        at_to &= decision.settings[i] >= 1 - END_MARGIN;
    }
    decision.kind = !consistent ? DECISION_NONE : at_from || at_to ? DECISION_TAKE : DECISION_BLEND;
    decision.from = at_to ? decision.to : decision.from;
    return decision;
}

// The dial is the finer measure, unless the votes went to a feel that is not at either end of it.
Decision decision_make(const Report *report) {
    if (!report_has_opponents(report)) {
        return (Decision){.kind = DECISION_NONE};
    }
    Decision votes = decide_by_votes(report), dial = decide_by_dial(report);
    bool won_elsewhere = votes.kind == DECISION_TAKE &&
                         votes.from != report->feel_index[report->dial.dial.from] &&
                         votes.from != report->feel_index[report->dial.dial.to];
    return dial.kind == DECISION_NONE || won_elsewhere ? votes : dial;
}

bool decision_feel(const Report *report, Decision decision, Feel *feel) {
    if (decision.kind != DECISION_TAKE && decision.kind != DECISION_BLEND) {
        return false;
    }
    Feel from = result_stored_feel(report->feels[decision.from].values);
    Feel to = result_stored_feel(report->feels[decision.to].values);
    *feel = decision.kind == DECISION_TAKE ? from : study_dial_feel(&from, &to, decision.settings);
    return true;
}
