#include "lab/report/statistics.h"

#include <math.h>
#include <stdlib.h>

#define ADDED_WIN 0.25
#define SETTLED 1e-10

enum { MOST_PASSES = 100000 };

// One pass of Zermelo's iteration. Returns the largest relative change.
static double refit(const Wins *wins, int feels, double *strengths) {
    double change = 0;
    for (int i = 0; i < feels; i++) {
        double won = 0, weight = 0;
        for (int j = 0; j < feels; j++) {
            if (j != i) {
                double met = wins->over[i][j] + wins->over[j][i] + 2 * ADDED_WIN;
                won += wins->over[i][j] + ADDED_WIN;
                weight += met / (strengths[i] + strengths[j]);
            }
        }
        change = fmax(change, fabs(won / weight / strengths[i] - 1));
        strengths[i] = won / weight;
    }
    return change;
}

void statistics_bradley_terry(const Wins *wins, int feels, double *chances) {
    double strengths[STUDY_MOST_FEELS];
    for (int i = 0; i < feels; i++) {
        strengths[i] = 1;
    }
    for (int pass = 0; pass < MOST_PASSES && refit(wins, feels, strengths) > SETTLED; pass++) {
    }
    for (int i = 0; i < feels; i++) {
        chances[i] = 0;
        for (int j = 0; j < feels; j++) {
            chances[i] += j == i ? 0 : strengths[i] / (strengths[i] + strengths[j]) / (feels - 1);
        }
    }
}

double statistics_sign_flip(const int *leads, guint count) {
    // The sum is as high as the one seen if the negative leads add up to no more than they did.
    int against = 0;
    for (guint i = 0; i < count; i++) {
        against += MAX(-leads[i], 0);
    }
    double *chance_of = g_new0(double, (gsize)against + 1);
    chance_of[0] = 1;
    for (guint i = 0; i < count; i++) {
        int size = abs(leads[i]);
        for (int sum = against; sum >= 0; sum--) {
            chance_of[sum] = (chance_of[sum] + (sum >= size ? chance_of[sum - size] : 0)) / 2;
        }
    }
    double chance = 0;
    for (int sum = 0; sum <= against; sum++) {
        chance += chance_of[sum];
    }
    g_free(chance_of);
    return chance;
}

// The 97.5th percentile of Student's t by its expansion about the normal's: within 1% from two
// degrees of freedom up.
static double student_t(double freedom) {
    return 1.95996 +
           (2.37227 + (2.8225 + (2.55585 + 1.58953 / freedom) / freedom) / freedom) / freedom;
}

Interval statistics_share_interval(const double *shares, guint count) {
    double testers = count + 2, sum = 1, squares = 1;
    for (guint i = 0; i < count; i++) {
        sum += shares[i];
        squares += shares[i] * shares[i];
    }
    double mean = sum / testers, variance = (squares - sum * mean) / (testers - 1);
    double reach = student_t(testers - 1) * sqrt(variance / testers);
    return (Interval){fmax(mean - reach, 0), fmin(mean + reach, 1)};
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double statistics_median(GArray *values) {
    if (values->len == 0) {
        return NAN;
    }
    g_array_sort(values, compare_doubles);
    return (g_array_index(values, double, values->len / 2) +
            g_array_index(values, double, (values->len - 1) / 2)) /
           2;
}
