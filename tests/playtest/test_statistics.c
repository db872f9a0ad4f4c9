// The report's statistics, against known answers and on simulated testers.
#include <math.h>

#include "playtest/report/report.h"
#include "support/simulated_tester.h"
#include "support/study_fixture.h"

static void test_bradley_terry_recovers_strengths(void **state) {
    (void)state;
    // Strengths of 6, 3 and 1. The first and the last never meet.
    WinMatrix wins = {{{0, 20000, 0}, {10000, 0, 30000}, {0, 10000, 0}}};
    double chances[3];
    statistics_bradley_terry(&wins, 3, chances);
    assert_near(chances[0], (6.0 / 9 + 6.0 / 7) / 2, 1e-3);
    assert_near(chances[2], (1.0 / 7 + 1.0 / 4) / 2, 1e-3);
}

static void test_bradley_terry_copes_with_a_feel_that_never_lost_or_played(void **state) {
    (void)state;
    WinMatrix wins = {{{0, 300, 300}, {0, 0, 300}}};
    double chances[4];
    statistics_bradley_terry(&wins, 4, chances);
    assert_true(chances[0] < 1 && chances[0] > chances[1] && chances[1] > chances[2]);
    assert_true(chances[2] > 0);
    assert_near(chances[3], 0.5, 0.02);
}

static void test_the_sign_flip_agrees_with_listing_every_case(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint count = 1; count <= 12; count++) {
        int leads[12], seen = 0, as_high = 0;
        for (guint i = 0; i < count; i++) {
            leads[i] = g_rand_int_range(random, -4, 8);
            seen += leads[i];
        }
        for (guint signs = 0; signs < 1U << count; signs++) {
            int sum = 0;
            for (guint i = 0; i < count; i++) {
                sum += signs >> i & 1 ? leads[i] : -leads[i];
            }
            as_high += sum >= seen;
        }
        assert_near(statistics_sign_flip_test(leads, count), as_high / pow(2, count), 1e-12);
    }
}

static void test_intervals_cover_even_when_players_are_in_camps(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    const guint sizes[] = {3, 4, 5, 8, 30};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        for (int tenths = 1; tenths <= 5; tenths++) {
            int covered = 0;
            for (int study = 0; study < 2000; study++) {
                double shares[30];
                for (guint j = 0; j < sizes[i]; j++) {
                    shares[j] = g_rand_double(random) < tenths / 10.0;
                }
                Interval found = statistics_mean_interval(shares, sizes[i]);
                covered += found.low <= tenths / 10.0 && tenths / 10.0 <= found.high;
            }
            assert_in_range(covered, 1860, 2000);
        }
    }
}

typedef struct Rates {
    double ranked_first, claimed, claimed_first; // shares of the studies; "first" is feel 0
} Rates;

static Rates simulate(int feels, int testers, TesterPreferences preferences, int studies) {
    g_autoptr(Study) study = study_fixture_load(feels, 3, "");
    json_auto_t *description = result_describe_study(study);
    // Figures and curves play no part, and checking them for every tester is slow.
    for (int i = 0; i < feels; i++) {
        json_object_update_new(json_array_get(json_object_get(description, "feels"), (size_t)i),
                               json_pack("{s[] s[] s[]}", "figures", "jump", "tap_jump"));
    }
    study->question_count = 0;
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)(feels * 100 + testers));
    Rates rates = {0};
    for (int i = 0; i < studies; i++) {
        GPtrArray *results = g_ptr_array_new();
        for (int j = 0; j < testers; j++) {
            g_ptr_array_add(results,
                            simulated_tester_run(study, description, "", &preferences, random));
        }
        g_autoptr(Report) report = report_create(results, g_ptr_array_new());
        bool first = report->ranking[0] == 0, claimed = report_is_significant(report);
        rates.ranked_first += (double)first / studies;
        rates.claimed += (double)claimed / studies;
        rates.claimed_first += (double)(claimed && first) / studies;
    }
    print_message(
        "simulated: %d feels, %d testers: feel 0 led %.1f%%, a winner was claimed in %.1f%%\n",
        feels, testers, 100 * rates.ranked_first, 100 * rates.claimed);
    return rates;
}

static void test_a_known_preference_is_recovered(void **state) {
    (void)state;
    const TesterPreferences preferences = {
        .preference = {2, 0, 0.5}, .spread = 0.5, .neither = 0.1};
    assert_true(simulate(3, 4, preferences, 100).ranked_first >= 0.93);
    assert_true(simulate(3, 15, preferences, 60).claimed_first >= 0.85);
}

// Testers who each have a firm taste of their own are the hard case: their rounds agree, so a test
// that counted rounds would find winners all the time.
static void test_no_preference_seldom_gives_a_winner(void **state) {
    (void)state;
    const TesterPreferences coin = {.neither = 0.1}, firm = {.spread = 30};
    const TesterPreferences two_at_the_top = {.preference = {0, 0, -100}, .spread = 30};
    assert_near(simulate(2, 5, firm, 300).claimed, 0, 0);
    assert_true(simulate(2, 6, firm, 600).claimed <= 0.055);
    assert_true(simulate(2, 17, firm, 600).claimed <= 0.07);
    assert_true(simulate(2, 12, coin, 400).claimed <= 0.055);
    assert_true(simulate(3, 10, two_at_the_top, 300).claimed <= 0.055);
    assert_true(simulate(6, 10, firm, 100).claimed <= 0.055);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bradley_terry_recovers_strengths),
        cmocka_unit_test(test_bradley_terry_copes_with_a_feel_that_never_lost_or_played),
        cmocka_unit_test(test_the_sign_flip_agrees_with_listing_every_case),
        cmocka_unit_test(test_intervals_cover_even_when_players_are_in_camps),
        cmocka_unit_test(test_a_known_preference_is_recovered),
        cmocka_unit_test(test_no_preference_seldom_gives_a_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
