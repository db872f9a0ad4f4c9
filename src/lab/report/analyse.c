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
        if (scores[feel].played > 0 && share_won(scores[feel]) >= best) {
            favourite = share_won(scores[feel]) > best ? feel : REPORT_NO_FEEL;
            best = share_won(scores[feel]);
        }
    }
    return favourite;
}

static void score_round(Report *report, Tester *tester, const Round *round) {
    for (Side side = SIDE_A; side < SIDES; side++) {
        int feel = round->pairing.feel[side], rival = round->pairing.feel[!side];
        bool won = round->choice == side, tied = round->choice == SIDE_NEITHER;
        report->wins.over[feel][rival] += tied ? 0.5 : won;
        const int scopes[] = {round->pairing.course, REPORT_OVERALL};
        for (size_t i = 0; i < G_N_ELEMENTS(scopes); i++) {
            Score *score = &tester->scores[scopes[i]][feel];
            *score = (Score){score->won + won, score->lost + (!won && !tied), score->played + 1};
        }
    }
}

static void add_tester(Report *report, const Result *result) {
    Tester tester = {.result = result};
    for (guint i = 0; i < result->rounds->len; i++) {
        score_round(report, &tester, &g_array_index(result->rounds, Round, i));
    }
    for (int scope = 0; scope < REPORT_SCOPES; scope++) {
        Count *count = &report->counts[scope];
        bool played = false;
        for (int feel = 0; feel < result->feel_count; feel++) {
            played |= tester.scores[scope][feel].played > 0;
        }
        int favourite = favourite_of(tester.scores[scope], result->feel_count);
        tester.favourite[scope] = favourite;
        count->testers += played;
        *(favourite == REPORT_NO_FEEL ? &count->undecided : &count->votes[favourite]) += played;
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
    count->split = 2 * count->votes[count->order[1]] > count->votes[count->order[0]];
}

static Score overall(const Report *report, guint tester, int feel) {
    return g_array_index(report->testers, Tester, tester).scores[REPORT_OVERALL][feel];
}

static void rank(Report *report) {
    int feels = report->study->feel_count;
    double chances[STUDY_MOST_FEELS];
    statistics_bradley_terry(&report->wins, feels, chances);
    order_feels(chances, feels, report->ranking);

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
    }
}

// The leader has to beat every rival, tester by tester. Any of the feels might have led, so the
// chance is multiplied by their number.
static void weigh(Report *report) {
    int feels = report->study->feel_count;
    for (int place = 1; place < feels; place++) {
        g_autoptr(GArray) leads = g_array_new(false, false, sizeof(int));
        for (guint i = 0; i < report->testers->len; i++) {
            Score leader = overall(report, i, report->ranking[0]);
            Score rival = overall(report, i, report->ranking[place]);
            int lead = (leader.won - leader.lost) - (rival.won - rival.lost);
            g_array_append_val(leads, lead);
        }
        double luck = feels * statistics_sign_flip((const int *)leads->data, leads->len);
        report->luck = fmin(fmax(report->luck, luck), 1);
    }
}

bool report_holds_for_others(const Report *report) {
    return report->luck <= REPORT_RISK;
}

// Adds a tester's attempts to `play`, and returns their best time, which may be infinite.
static double add_attempts(Play *play, const Result *result, int course, int feel) {
    double best = INFINITY;
    for (guint i = 0; i < result->rounds->len; i++) {
        const Round *round = &g_array_index(result->rounds, Round, i);
        for (guint j = 0; round->pairing.course == course && j < round->attempts->len; j++) {
            const Attempt *attempt = &g_array_index(round->attempts, Attempt, j);
            if (round->pairing.feel[attempt->side] == feel) {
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
        double best = add_attempts(&play, report->results->pdata[i], course, feel);
        g_array_append_vals(times, &best, isfinite(best) != 0);
    }
    play.seconds = statistics_median(times);
    return play;
}

double report_rating(const Report *report, int feel, const char *question) {
    double means = 0;
    int testers = 0;
    for (guint i = 0; i < report->results->len; i++) {
        const GArray *rounds = ((const Result *)report->results->pdata[i])->rounds;
        int sum = 0, count = 0;
        for (guint j = 0; j < rounds->len; j++) {
            const Round *round = &g_array_index(rounds, Round, j);
            Side side = round->pairing.feel[SIDE_A] == feel ? SIDE_A : SIDE_B;
            int rating =
                round->pairing.feel[side] == feel ? result_rating(round, side, question) : 0;
            sum += rating;
            count += rating > 0;
        }
        means += count ? (double)sum / count : 0;
        testers += count > 0;
    }
    return testers ? means / testers : NAN;
}

void report_analyse(Report *report) {
    const Result *study = report->study;
    for (guint i = 0; i < report->results->len; i++) {
        add_tester(report, report->results->pdata[i]);
    }
    for (int scope = 0; scope < REPORT_SCOPES; scope++) {
        order_count(&report->counts[scope], study->feel_count);
    }
    rank(report);
    weigh(report);
    for (int course = 0; course < study->course_count; course++) {
        for (int feel = 0; feel < study->feel_count; feel++) {
            report->plays[course][feel] = sum_up_play(report, course, feel);
        }
    }
}
