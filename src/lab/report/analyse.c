// Counts the choices, ranks the feels and weighs the evidence.
#include <math.h>

#include "lab/report/report.h"

static double share_won(Score score) {
    return report_wins(score) / score.played;
}

static int favourite_of(const Score *scores, int feels) {
    int favourite = REPORT_NO_FEEL;
    double best = 0.5;
    for (int feel = 0; feel < feels; feel++) {
        if (share_won(scores[feel]) >= best) {
            favourite = share_won(scores[feel]) > best ? feel : REPORT_NO_FEEL;
            best = share_won(scores[feel]);
        }
    }
    return favourite;
}

static void score_round(Report *report, Tester *tester, const Round *round) {
    for (Side side = SIDE_A; side < SIDES; side++) {
        int feel = report_feel_on(report, round, side),
            rival = report_feel_on(report, round, !side);
        if (feel == rival) {
            return;
        }
        bool won = round->choice == side, tied = round->choice == SIDE_NEITHER;
        double win = tied ? 0.5 : won;
        report->wins.over[feel][rival] += win;
        const int scopes[] = {round->pairing.course, REPORT_OVERALL};
        for (size_t i = 0; i < G_N_ELEMENTS(scopes); i++) {
            Score *score = &tester->scores[scopes[i]][feel];
            *score = (Score){score->won + won, score->lost + (!won && !tied), score->played + 1};
            tester->wins[scopes[i]].over[feel][rival] += win;
        }
    }
}

static bool met_every_rival(const Wins *wins, int feel, int feels) {
    bool met = true;
    for (int rival = 0; rival < feels; rival++) {
        met &= rival == feel || wins->over[feel][rival] + wins->over[rival][feel] > 0;
    }
    return met;
}

// A vote takes having met every feel. Someone who left early must also have compared their best
// feels with every other, or the rounds that they happened to get would decide it.
static bool has_vote(const Tester *tester, int scope, int feels) {
    const Score *scores = tester->scores[scope];
    double best = 0;
    for (int feel = 0; feel < feels; feel++) {
        if (scores[feel].played == 0) {
            return false;
        }
        best = fmax(best, share_won(scores[feel]));
    }
    for (int feel = 0; feel < feels && !result_is_complete(tester->result); feel++) {
        if (share_won(scores[feel]) == best &&
            !met_every_rival(&tester->wins[scope], feel, feels)) {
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
    for (int scope = 0; scope < REPORT_SCOPES; scope++) {
        Count *count = &report->counts[scope];
        bool counted = has_vote(&tester, scope, report->feel_count);
        int favourite =
            counted ? favourite_of(tester.scores[scope], report->feel_count) : REPORT_NO_FEEL;
        tester.counted[scope] = counted;
        tester.favourite[scope] = favourite;
        count->testers += counted;
        count->uncounted += !counted && played_in(result, scope);
        *(favourite == REPORT_NO_FEEL ? &count->undecided : &count->votes[favourite]) += counted;
    }
    g_array_append_val(report->testers, tester);
}

// The highest first; equal ones keep the study's order.
static void order_feels(const double *keys, int feels, int *order) {
    for (int feel = 0; feel < feels; feel++) {
        int place = feel;
        for (; place > 0 && keys[order[place - 1]] < keys[feel] - 1e-7; place--) {
            order[place] = order[place - 1];
        }
        order[place] = feel;
    }
}

static void order_count(Count *count, int feels) {
    double votes[STUDY_MOST_FEELS];
    for (int feel = 0; feel < feels; feel++) {
        votes[feel] = count->votes[feel];
    }
    order_feels(votes, feels, count->order);
    count->split = feels > 1 && 2 * count->votes[count->order[1]] > count->votes[count->order[0]];
}

static Score overall(const Report *report, guint tester, int feel) {
    return g_array_index(report->testers, Tester, tester).scores[REPORT_OVERALL][feel];
}

static void rank(Report *report) {
    int feels = report->feel_count;
    double chances[STUDY_MOST_FEELS];
    statistics_bradley_terry(&report->wins, feels, chances);

    for (int feel = 0; feel < feels; feel++) {
        g_autoptr(GArray) shares = g_array_new(false, false, sizeof(double));
        for (guint i = 0; i < report->testers->len; i++) {
            if (overall(report, i, feel).played > 0) {
                double share = share_won(overall(report, i, feel));
                g_array_append_val(shares, share);
            }
        }
        Interval found = statistics_share_interval((const double *)shares->data, shares->len);
        report->standings[feel] = (Standing){
            chances[feel], {fmin(found.low, chances[feel]), fmax(found.high, chances[feel])}};
        if (shares->len == 0) {
            report->standings[feel].chance = NAN;
            chances[feel] = -1; // it goes last
        }
    }
    order_feels(chances, feels, report->ranking);
}

// The leader has to beat every rival head to head: in rounds, and in testers who chose it more
// often. Any of the feels might have led, so the chance is multiplied by their number.
static void weigh(Report *report) {
    int feels = report->feel_count, leader = report->ranking[0];
    for (int place = feels - 1; place > 0; place--) {
        int rival = report->ranking[place], margin = 0;
        g_autoptr(GArray) leads = g_array_new(false, false, sizeof(int));
        for (guint i = 0; i < report->testers->len; i++) {
            const Wins *wins = &g_array_index(report->testers, Tester, i).wins[REPORT_OVERALL];
            int lead = (int)(wins->over[leader][rival] - wins->over[rival][leader]);
            g_array_append_val(leads, lead);
            margin += (lead > 0) - (lead < 0);
        }
        double luck = feels * statistics_sign_flip((const int *)leads->data, leads->len);
        if (margin <= 0 || report->wins.over[leader][rival] <= report->wins.over[rival][leader]) {
            report->unbeaten = rival;
            luck = 1;
        }
        report->luck = fmin(fmax(report->luck, luck), 1);
    }
}

bool report_holds_for_others(const Report *report) {
    return report_has_rivals(report) && report->luck <= REPORT_RISK;
}

// Adds a tester's attempts to `play`, and returns their best time, which may be infinite.
static double add_attempts(Play *play, const Report *report, const Result *result, int course,
                           int feel) {
    double best = INFINITY;
    for (guint i = 0; i < result->rounds->len; i++) {
        const Round *round = &g_array_index(result->rounds, Round, i);
        for (guint j = 0; round->pairing.course == course && j < round->attempts->len; j++) {
            const Attempt *attempt = &g_array_index(round->attempts, Attempt, j);
            if (report_feel_on(report, round, attempt->side) == feel) {
                play->attempts++;
                play->finishes += attempt->finished;
                play->deaths += (int)result_point_count(attempt->deaths);
                best = attempt->finished ? fmin(best, attempt->seconds) : best;
            }
        }
    }
    return best;
}

static Play sum_up_play(const Report *report, int course, int feel) {
    Play play = {0};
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
    for (int scope = 0; scope < REPORT_SCOPES; scope++) {
        order_count(&report->counts[scope], report->feel_count);
    }
    report->unbeaten = REPORT_NO_FEEL;
    if (report_has_rivals(report)) {
        rank(report);
        weigh(report);
    }
    for (int course = 0; course < study->course_count; course++) {
        for (int feel = 0; feel < report->feel_count; feel++) {
            report->plays[course][feel] = sum_up_play(report, course, feel);
        }
    }
}
