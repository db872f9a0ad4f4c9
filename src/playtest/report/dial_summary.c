#include "playtest/report/dial_summary.h"

#include <math.h>

// Two settings picked at random are a third of the dial apart, on average.
#define MAX_WOBBLE 0.25

// Two groups are camps if their means are this far apart, both along the dial and in standard
// deviations within the groups. Halving an even spread of settings gives 3.5 deviations.
#define CAMP_DISTANCE 0.35
#define CAMP_DEVIATIONS 4
// Each camp needs two testers, and this fraction of them all.
#define CAMP_FRACTION 0.2

static bool is_same_dial(StudyDial a, StudyDial b) {
    return a.rounds > 0 && b.rounds > 0 && a.separate == b.separate &&
           MIN(a.from, a.to) == MIN(b.from, b.to) && MAX(a.from, a.to) == MAX(b.from, b.to);
}

static StudyDial dial_of(const GPtrArray *results, guint index) {
    return ((const Result *)results->pdata[index])->dial.study;
}

static StudyDial most_common_dial(const GPtrArray *results) {
    StudyDial most_common = {0};
    int best_count = 0;
    for (guint i = 0; i < results->len; i++) {
        int count = 0;
        for (guint j = i; j < results->len; j++) {
            count += is_same_dial(dial_of(results, i), dial_of(results, j));
        }
        if (count > best_count) {
            best_count = count;
            most_common = dial_of(results, i);
        }
    }
    return most_common;
}

static void add_tester(DialSummary *summary, const Result *result) {
    const ResultDial *dial = &result->dial;
    DialTester tester = {.result = result};
    for (int round = 0; round < dial->played; round++) {
        for (int i = 0; i < DIAL_MAX_COUNT; i++) {
            double setting = dial->settings[round][dial->study.separate ? i : 0];
            tester.settings[round][i] =
                dial->study.from == summary->dial.from ? setting : 1 - setting;
            tester.mean[i] += tester.settings[round][i] / dial->played;
        }
    }
    g_array_append_val(summary->testers, tester);
}

static double wobble_of(const DialTester *tester, int dial) {
    int rounds = tester->result->dial.played;
    double sum = 0;
    for (int i = 0; i < rounds; i++) {
        for (int j = 0; j < i; j++) {
            sum += fabs(tester->settings[i][dial] - tester->settings[j][dial]);
        }
    }
    return sum / (rounds * (rounds - 1) / 2.0);
}

// Puts the testers whose mean is at most `limit` in one group and the rest in another. Returns the
// sum of their squared distances from their groups' means.
static double split_at(const GArray *testers, int dial, double limit, DialCamp camps[2]) {
    double sums[2] = {0}, squares = 0;
    camps[0] = camps[1] = (DialCamp){0};
    for (guint i = 0; i < testers->len; i++) {
        double mean = g_array_index(testers, DialTester, i).mean[dial];
        camps[mean > limit].testers++;
        sums[mean > limit] += mean;
        squares += mean * mean;
    }
    for (int i = 0; i < 2; i++) {
        camps[i].mean = sums[i] / MAX(camps[i].testers, 1);
        squares -= sums[i] * camps[i].mean;
    }
    return fmax(squares, 0);
}

static void find_camps(DialFinding *finding, const GArray *testers, int dial) {
    double least = INFINITY;
    for (guint i = 0; i < testers->len; i++) {
        DialCamp camps[2];
        double squares =
            split_at(testers, dial, g_array_index(testers, DialTester, i).mean[dial], camps);
        if (squares < least) {
            least = squares;
            finding->camps[0] = camps[0];
            finding->camps[1] = camps[1];
        }
    }
    const DialCamp *camps = finding->camps;
    double distance = camps[1].mean - camps[0].mean;
    finding->has_camps =
        MIN(camps[0].testers, camps[1].testers) >= fmax(2, CAMP_FRACTION * testers->len) &&
        distance >= CAMP_DISTANCE &&
        distance >= CAMP_DEVIATIONS * sqrt(least / (testers->len - 2)) &&
        dial_summary_is_consistent(finding);
}

// The mean has the least sum of squared distances from everyone's favourite, so it counts one
// tester's large miss as worse than several small ones.
static DialFinding find(const GArray *testers, int dial) {
    DialFinding finding = {.low = 1};
    for (guint i = 0; i < testers->len; i++) {
        const DialTester *tester = &g_array_index(testers, DialTester, i);
        finding.proposal += tester->mean[dial] / testers->len;
        finding.wobble += wobble_of(tester, dial) / testers->len;
        finding.low = fmin(finding.low, tester->mean[dial]);
        finding.high = fmax(finding.high, tester->mean[dial]);
    }
    finding.proposal = round(finding.proposal * 100) / 100;
    find_camps(&finding, testers, dial);
    return finding;
}

DialSummary dial_summary_create(const GPtrArray *results) {
    DialSummary summary = {.dial = most_common_dial(results),
                           .testers = g_array_new(false, false, sizeof(DialTester)),
                           .unfinished = g_ptr_array_new()};
    for (guint i = 0; i < results->len; i++) {
        Result *result = results->pdata[i];
        if (!is_same_dial(result->dial.study, summary.dial)) {
            summary.other_dials += result->dial.played > 0;
        } else if (result->dial.played < DIAL_MIN_ROUNDS) {
            g_ptr_array_add(summary.unfinished, result);
        } else {
            add_tester(&summary, result);
        }
    }
    for (int i = 0; i < DIAL_MAX_COUNT; i++) {
        summary.findings[i] = find(summary.testers, i);
    }
    return summary;
}

void dial_summary_clear(DialSummary *summary) {
    g_clear_pointer(&summary->testers, g_array_unref);
    g_clear_pointer(&summary->unfinished, g_ptr_array_unref);
}

bool dial_summary_is_consistent(const DialFinding *finding) {
    return finding->wobble <= MAX_WOBBLE;
}
