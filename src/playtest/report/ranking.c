// Counts the choices, ranks the feels and tests the winner for significance.
#include <math.h>

#include "playtest/report/report.h"

static double win_rate(Score score) {
    return report_wins(score) / score.played;
}

static int find_favourite(const Score *scores, int feels) {
    int favourite = REPORT_NO_FEEL;
    double best = 0.5;
    for (int feel = 0; feel < feels; feel++) {
        if (win_rate(scores[feel]) >= best) {
            favourite = win_rate(scores[feel]) > best ? feel : REPORT_NO_FEEL;
            best = win_rate(scores[feel]);
        }
    }
    return favourite;
}

static void score_round(Report *report, Tester *tester, const Round *round) {
    for (Side side = SIDE_A; side < SIDES; side++) {
        int feel = report_feel_on(report, round, side),
            opponent = report_feel_on(report, round, !side);
        if (feel == opponent) {
            return;
        }
        bool won = round->choice == side, tied = round->choice == SIDE_NEITHER;
        double win = tied ? 0.5 : won;
        report->wins.over[feel][opponent] += win;
        const int scopes[] = {round->pairing.course, REPORT_OVERALL};
        for (size_t i = 0; i < G_N_ELEMENTS(scopes); i++) {
            Score *score = &tester->scores[scopes[i]][feel];
            *score = (Score){score->won + won, score->lost + (!won && !tied), score->played + 1};
            tester->wins[scopes[i]].over[feel][opponent] += win;
        }
    }
}

static bool compared_with_all(const WinMatrix *wins, int feel, int feels) {
    bool compared = true;
    for (int opponent = 0; opponent < feels; opponent++) {
        compared &= opponent == feel || wins->over[feel][opponent] + wins->over[opponent][feel] > 0;
    }
    return compared;
}

// A tester has a vote only after playing every feel. One who left early must also have compared
// their best feels with every other, or their vote would depend on which rounds they happened to
// get.
static bool has_vote(const Tester *tester, int scope, int feels) {
    const Score *scores = tester->scores[scope];
    double best = 0;
    for (int feel = 0; feel < feels; feel++) {
        if (scores[feel].played == 0) {
            return false;
        }
        best = fmax(best, win_rate(scores[feel]));
    }
    for (int feel = 0; feel < feels && !result_has_all_pairs(tester->result); feel++) {
        if (win_rate(scores[feel]) == best &&
            !compared_with_all(&tester->wins[scope], feel, feels)) {
            return false;
        }
    }
    return true;
}

static bool played_in(const Result *result, int scope) {
    bool played = scope == REPORT_OVERALL;
    for (guint i = 0; i < result->rounds->len; i++) {
        played |= g_array_index(result->rounds, Round, i).pairing.course == scope;
    }
    return played;
}

static void add_tester(Report *report, const Result *result) {
    Tester tester = {.result = result};
    for (guint i = 0; i < result->rounds->len; i++) {
        score_round(report, &tester, &g_array_index(result->rounds, Round, i));
    }
    for (int scope = 0; scope < REPORT_SCOPE_COUNT; scope++) {
        VoteCount *count = &report->counts[scope];
        bool counted = has_vote(&tester, scope, report->feel_count);
        int favourite =
            counted ? find_favourite(tester.scores[scope], report->feel_count) : REPORT_NO_FEEL;
        tester.counted[scope] = counted;
        tester.favourite[scope] = favourite;
        count->testers += counted;
        count->uncounted += !counted && played_in(result, scope);
        *(favourite == REPORT_NO_FEEL ? &count->undecided : &count->votes[favourite]) += counted;
    }
    g_array_append_val(report->testers, tester);
}

// The highest first; equal ones keep the study's order.
static void sort_feels(const double *keys, int feels, int *order) {
    for (int feel = 0; feel < feels; feel++) {
        int position = feel;
        for (; position > 0 && keys[order[position - 1]] < keys[feel] - 1e-7; position--) {
            order[position] = order[position - 1];
        }
        order[position] = feel;
    }
}

static void sort_votes(VoteCount *count, int feels) {
    double votes[STUDY_MAX_FEELS];
    for (int feel = 0; feel < feels; feel++) {
        votes[feel] = count->votes[feel];
    }
    sort_feels(votes, feels, count->order);
    count->split = feels > 1 && 2 * count->votes[count->order[1]] > count->votes[count->order[0]];
}

static Score overall_score(const Report *report, guint tester, int feel) {
    return g_array_index(report->testers, Tester, tester).scores[REPORT_OVERALL][feel];
}

static void rank_feels(Report *report) {
    int feels = report->feel_count;
    double chances[STUDY_MAX_FEELS];
    statistics_bradley_terry(&report->wins, feels, chances);

    for (int feel = 0; feel < feels; feel++) {
        g_autoptr(GArray) win_rates = g_array_new(false, false, sizeof(double));
        for (guint i = 0; i < report->testers->len; i++) {
            if (overall_score(report, i, feel).played > 0) {
                double fraction = win_rate(overall_score(report, i, feel));
                g_array_append_val(win_rates, fraction);
            }
        }
        Interval interval =
            statistics_mean_interval((const double *)win_rates->data, win_rates->len);
        report->standings[feel] = (Standing){
            chances[feel], {fmin(interval.low, chances[feel]), fmax(interval.high, chances[feel])}};
        if (win_rates->len == 0) {
            report->standings[feel].chance = NAN;
            chances[feel] = -1; // it goes last
        }
    }
    sort_feels(chances, feels, report->ranking);
}

// The leader must beat every other feel head to head, both in rounds and in testers who chose it
// more often. Any feel could have led, so the p-value is multiplied by the number of feels.
static void compute_p_value(Report *report) {
    int feels = report->feel_count, leader = report->ranking[0];
    for (int position = feels - 1; position > 0; position--) {
        int opponent = report->ranking[position], margin = 0;
        g_autoptr(GArray) leads = g_array_new(false, false, sizeof(int));
        for (guint i = 0; i < report->testers->len; i++) {
            const WinMatrix *wins = &g_array_index(report->testers, Tester, i).wins[REPORT_OVERALL];
            int lead = (int)(wins->over[leader][opponent] - wins->over[opponent][leader]);
            g_array_append_val(leads, lead);
            margin += (lead > 0) - (lead < 0);
        }
        double p_value = feels * statistics_sign_flip_test((const int *)leads->data, leads->len);
        if (margin <= 0 ||
            report->wins.over[leader][opponent] <= report->wins.over[opponent][leader]) {
            report->unbeaten = opponent;
            p_value = 1;
        }
        report->p_value = fmin(fmax(report->p_value, p_value), 1);
    }
}

bool report_is_significant(const Report *report) {
    return report_has_opponents(report) && report->p_value <= REPORT_SIGNIFICANCE_LEVEL;
}

guint report_testers_needed(const Report *report) {
    return (guint)ceil(log2(report->feel_count / REPORT_SIGNIFICANCE_LEVEL));
}

// Adds a tester's attempts to `play` and to the mishaps, and returns their best time, which may be
// infinite.
static double add_attempts(PlayStats *play, Report *report, const Result *result, int course,
                           int feel) {
    double best = INFINITY;
    for (guint i = 0; i < result->rounds->len; i++) {
        const Round *round = &g_array_index(result->rounds, Round, i);
        for (guint j = 0; round->pairing.course == course && j < round->attempts->len; j++) {
            const Attempt *attempt = &g_array_index(round->attempts, Attempt, j);
            if (report_feel_on(report, round, attempt->side) == feel) {
                mishaps_add_attempt(&report->mishaps[course][feel], attempt);
                g_ptr_array_add(play->paths, (char *)attempt->path);
                play->attempts++;
                play->finishes += attempt->finished;
                play->deaths += (int)result_point_count(attempt->deaths);
                best = attempt->finished ? fmin(best, attempt->seconds) : best;
            }
        }
    }
    return best;
}

static PlayStats compute_play_stats(Report *report, int course, int feel) {
    PlayStats play = {.paths = g_ptr_array_new()};
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(double));
    for (guint i = 0; i < report->results->len; i++) {
        double best = add_attempts(&play, report, report->results->pdata[i], course, feel);
        g_array_append_vals(times, &best, isfinite(best) != 0);
    }
    play.seconds = statistics_median(times);
    return play;
}

void report_analyse(Report *report) {
    const Result *study = report->study;
    for (guint i = 0; i < report->results->len; i++) {
        add_tester(report, report->results->pdata[i]);
    }
    for (int scope = 0; scope < REPORT_SCOPE_COUNT; scope++) {
        sort_votes(&report->counts[scope], report->feel_count);
    }
    report->dial = dial_summary_create(report->results);
    report->unbeaten = REPORT_NO_FEEL;
    if (report_has_opponents(report)) {
        rank_feels(report);
        compute_p_value(report);
    }
    for (int course = 0; course < study->course_count; course++) {
        for (int feel = 0; feel < report->feel_count; feel++) {
            report->mishaps[course][feel] = mishaps_create();
            report->plays[course][feel] = compute_play_stats(report, course, feel);
        }
    }
}
