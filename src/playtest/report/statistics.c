#include "playtest/report/statistics.h"

#include <math.h>
#include <stdlib.h>

#define PRIOR_WINS 0.25
#define TOLERANCE 1e-10

enum { MAX_ITERATIONS = 100000 };

// One pass of Zermelo's iteration. Returns the largest relative change.
static double zermelo_step(const WinMatrix *wins, int feels, double *strengths) {
    double change = 0;
    for (int i = 0; i < feels; i++) {
        double won = 0, weight = 0;
        for (int j = 0; j < feels; j++) {
            if (j != i) {
                double games = wins->over[i][j] + wins->over[j][i] + 2 * PRIOR_WINS;
                won += wins->over[i][j] + PRIOR_WINS;
                weight += games / (strengths[i] + strengths[j]);
            }
        }
        change = fmax(change, fabs(won / weight / strengths[i] - 1));
        strengths[i] = won / weight;
    }
    return change;
}

void statistics_bradley_terry(const WinMatrix *wins, int feels, double *chances) {
    double strengths[STUDY_MAX_FEELS];
    for (int i = 0; i < feels; i++) {
        strengths[i] = 1;
    }
    for (int pass = 0; pass < MAX_ITERATIONS && zermelo_step(wins, feels, strengths) > TOLERANCE;
         pass++) {
    }
    for (int i = 0; i < feels; i++) {
        chances[i] = 0;
        for (int j = 0; j < feels; j++) {
            chances[i] += j == i ? 0 : strengths[i] / (strengths[i] + strengths[j]) / (feels - 1);
        }
    }
}

double statistics_sign_flip_test(const int *leads, guint count) {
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
static double student_t(double degrees_of_freedom) {
    return 1.95996 +
           (2.37227 + (2.8225 + (2.55585 + 1.58953 / degrees_of_freedom) / degrees_of_freedom) /
                          degrees_of_freedom) /
               degrees_of_freedom;
}

Interval statistics_mean_interval(const double *samples, guint count) {
    double testers = count + 2, sum = 1, squares = 1;
    for (guint i = 0; i < count; i++) {
        sum += samples[i];
        squares += samples[i] * samples[i];
    }
    double mean = sum / testers, variance = (squares - sum * mean) / (testers - 1);
    double half_width = student_t(testers - 1) * sqrt(variance / testers);
    return (Interval){fmax(mean - half_width, 0), fmin(mean + half_width, 1)};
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
