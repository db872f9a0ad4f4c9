// What a report states is true of the answers that it was given.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "playtest/report/report.h"
#include "support/study_fixture.h"

// A study's description, without the figures and curves that make results slow to read.
static json_t *describe(int feels, int courses, const char *more) {
    g_autoptr(Study) study = study_fixture_load(feels, courses, more);
    json_t *description = result_describe_study(study);
    for (int i = 0; i < feels; i++) {
        json_object_update_new(json_array_get(json_object_get(description, "feels"), (size_t)i),
                               json_pack("{s[] s[] s[]}", "figures", "jump", "tap_jump"));
    }
    return description;
}

// `rounds` is words such as "0>1", "2<0" and "1=2": feel A, the choice and feel B. They take the
// courses in turn. A last word "..." stands for rounds that were not played. The first question is
// rated `rating`.
static void add_tester(GPtrArray *results, json_t *description, const char *rounds, int rating) {
    g_auto(GStrv) words = g_strsplit(rounds, " ", -1);
    int courses = (int)json_array_size(json_object_get(description, "courses"));
    json_t *plan = json_array();
    for (int i = 0; words[i]; i++) {
        const char *word = words[i][0] == '.' ? "0=1" : words[i];
        json_array_append_new(plan, json_pack("{si si si}", "course", i % courses, "a",
                                              word[0] - '0', "b", word[2] - '0'));
    }
    g_autofree char *name = g_strdup_printf("t%u", results->len);
    Result *result = result_from_json(
        json_pack("{si sb s{ss ss} so s[] sO}", "format", RESULT_FORMAT, "simulated", true,
                  "tester", "id", name, "name", name, "plan", plan, "rounds", "study", description),
        name, NULL);
    assert_non_null(result);
    for (char **word = words; *word && **word != '.'; word++) {
        Side choice = (*word)[1] == '>' ? SIDE_A : (*word)[1] == '<' ? SIDE_B : SIDE_NEITHER;
        result_add_round(result, &(RoundAnswers){.choice = choice, .ratings = {{rating, rating}}},
                         json_array());
    }
    g_ptr_array_add(results, result);
}

static void add_testers(GPtrArray *results, json_t *description, int count, const char *rounds) {
    for (int i = 0; i < count; i++) {
        add_tester(results, description, rounds, 0);
    }
}

static Report *report_on(GPtrArray *results) {
    return report_create(results, g_ptr_array_new_with_free_func(g_free));
}

static char *summary_of(GPtrArray *results) {
    g_autoptr(Report) report = report_on(results);
    return report_summary_text(report);
}

TEST(testers_who_left_too_early_have_no_vote) {
    json_auto_t *description = describe(3, 1, "");
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, description, 1, "2>0 2>1 0>1");
    add_testers(results, description, 1, "2>0 2>1 ...");
    add_testers(results, description, 3, "0>1 ...");
    add_testers(results, description, 1, "0>1 2>1 ...");
    g_autofree char *summary = summary_of(results);
    assert_contains(summary, "\n2 of 2 chose f2. 4 more did not compare all the feels");

    results = g_ptr_array_new();
    add_testers(results, description, 8, "0>1 ...");
    g_autofree char *early = summary_of(results);
    assert_contains(early, "\nNobody compared all the feels.");
    assert_contains(early, "f2 (not compared yet)");
    assert_contains(early, "f0 ranks first, but was never compared with f2.");
}

TEST(a_course_counts_only_testers_who_met_every_feel_on_it) {
    json_auto_t *description = describe(3, 2, "");
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, description, 2, "2>0 0>1 2>1");
    g_autofree char *summary = summary_of(results);
    assert_contains(summary, "c0: 2 of 2 chose f2.\n  c1: Nobody compared all the feels.");
}

TEST(a_leader_that_lost_a_pair_is_not_said_to_have_beaten_all) {
    json_auto_t *description = describe(4, 1, "");
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, description, 12, "0<1 0>2 0>3 1=2 1<3 2=3 0<1 0>2 0>3 1<2 1=3 2=3");
    g_autofree char *summary = summary_of(results);
    assert_contains(summary, "Not shown. f0 ranks first, but lost to f1 head to head.");
}

TEST(a_few_firm_testers_do_not_speak_for_the_many) {
    json_auto_t *description = describe(2, 1, "");
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, description, 12, "0>1 0>1 0>1 0>1 0>1 0>1 0>1");
    add_testers(results, description, 13, "0>1 0>1 0>1 0<1 0<1 0<1 0<1");
    g_autofree char *summary = summary_of(results);
    assert_contains(summary, "13 of 25 chose f1.");
    assert_contains(summary,
                    "Not shown. f0 ranks first, but at least as many testers preferred f1");
}

TEST(answers_follow_the_wording_of_a_question_and_not_its_name) {
    static const char *const questions[] = {"fun = Fun?", "joy = fun?", "fun = Boring?",
                                            "fun = Fun? | Very | Not at all"};
    static const int ratings[] = {5, 4, 1, 2};
    GPtrArray *results = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autofree char *more = g_strconcat("[questions]\n", questions[i], NULL);
        json_auto_t *description = describe(2, 1, more);
        add_tester(results, description, "0>1", ratings[i]);
    }
    g_autoptr(Report) report = report_on(results);
    assert_int_equal(report->questions->len, 3);
    assert_near(report_rating(report, 0, report->questions->pdata[0]), 4.5, 0);
    assert_near(report_rating(report, 0, report->questions->pdata[1]), 1, 0);
    assert_near(report_rating(report, 0, report->questions->pdata[2]), 2, 0);
    g_autofree char *page = report_html(report, ""), *csv = report_csv(report);
    assert_contains(page, "<p>Boring?</p>");
    assert_contains(page, "asked of 2 of 4 testers");
    assert_contains(csv, ",\"fun: Boring? | Not at all | Very\",");
    assert_contains(csv, "\"t1\",1,1,\"c0\",\"a\",\"f0\",\"f1\",\"f0\",4,,,");
    assert_contains(csv, "\"t2\",1,1,\"c0\",\"a\",\"f0\",\"f1\",\"f0\",,1,,");
}

TEST(choices_by_another_question_are_left_out) {
    json_auto_t *better = describe(2, 1, ""),
                *harder = describe(2, 1, "choice = Which was harder?");
    json_auto_t *unrecorded = json_deep_copy(better);
    json_object_del(unrecorded, "choice");
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, harder, 1, "0<1");
    add_testers(results, better, 2, "0>1");
    add_testers(results, unrecorded, 1, "0>1");
    g_autofree char *summary = summary_of(results);
    assert_contains(summary, "\n3 of 3 chose f0.");
    assert_contains(summary, "t0: chose between the feels by another question: Which was harder?");
}

static void move_first_to_end(json_t *description, const char *name) {
    json_t *list = json_object_get(description, name);
    json_array_append(list, json_array_get(list, 0));
    json_array_remove(list, 0);
}

TEST(a_study_listed_in_another_order_is_the_same_study) {
    json_auto_t *first = describe(3, 2, "");
    json_object_set_new(json_array_get(json_object_get(first, "courses"), 1), "hash",
                        json_string("another level"));
    json_auto_t *second = json_deep_copy(first);
    json_object_set_new(second, "hash", json_string("reordered"));
    move_first_to_end(second, "feels");
    move_first_to_end(second, "courses");
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, first, 1, "0>1 0=1 0>2 0=2");
    add_testers(results, second, 2, "2=0 2>0 2=1 2>1 0=1");
    g_autofree char *summary = summary_of(results);
    assert_contains(summary,
                    "\n3 of 3 chose f0.\n  c0: 3 of 3 chose f0.\n  c1: Nobody had a favourite.");
}

// The first two feels have the same values.
static json_t *describe_with_twins(int feels) {
    json_t *description = describe(feels, 1, "");
    json_t *list = json_object_get(description, "feels");
    json_object_set(json_array_get(list, 1), "values",
                    json_object_get(json_array_get(list, 0), "values"));
    json_object_set_new(description, "hash", json_string("twins"));
    return description;
}

TEST(feels_that_were_played_identically_have_no_winner) {
    json_auto_t *twins = describe_with_twins(2);
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, twins, 9, "0>1 1<0");
    g_autoptr(Report) report = report_on(results);
    g_autofree char *summary = report_summary_text(report), *page = report_html(report, "");
    const char *const texts[] = {summary, page};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_contains(texts[i], "No winner: the feels were played identically");
        assert_contains(texts[i], "Give the feels different values");
        assert_false(strstr(texts[i], "chose f") || strstr(texts[i], "Ranking") ||
                     strstr(texts[i], "Likely"));
    }

    json_auto_t *mended = describe(2, 1, "");
    results = g_ptr_array_new();
    add_testers(results, twins, 3, "0>1");
    add_testers(results, mended, 1, "0<1");
    g_autofree char *again = summary_of(results);
    assert_contains(again, "\n1 of 1 chose f1.");
}

TEST(identical_feels_among_others_do_not_split_their_vote) {
    json_auto_t *description = describe_with_twins(3);
    GPtrArray *results = g_ptr_array_new();
    add_testers(results, description, 2, "0>1 0>2 1>2");
    add_testers(results, description, 2, "0<1 0>2 1>2");
    add_testers(results, description, 3, "0>1 0<2 1<2");
    g_autofree char *summary = summary_of(results);
    assert_contains(summary, "\n4 of 7 chose f0 = f1. The team is split: 3 chose f2.");
}

static void assert_summary_says(json_t *description, const char *const *testers, const char *text) {
    GPtrArray *results = g_ptr_array_new();
    for (; *testers; testers++) {
        add_tester(results, description, *testers, 0);
    }
    g_autoptr(Report) report = report_on(results);
    g_autofree char *summary = report_summary_text(report), *page = report_html(report, "");
    assert_contains(summary, text);
    assert_contains(page, text);
    assert_int_equal(strstr(page, "<details>") != NULL, report->testers->len < 6);
}

TEST(the_decision_follows_the_votes) {
    json_auto_t *two = describe(2, 1, ""), *three = describe(3, 1, "");
    assert_summary_says(two, STRING_LIST("0<1", "0<1", "0<1", "0<1", "0<1", "0>1"),
                        "Take f1: it is the favourite of 5 of 6.");
    assert_summary_says(two, STRING_LIST("0<1", "0<1", "0<1", "0>1", "0>1"),
                        "The team is split, so try a blend: 40% of the way from f1 to f0.");
    assert_summary_says(two, STRING_LIST("0=1"), "Nothing to decide");
    assert_summary_says(three, STRING_LIST("2>0 2>1 0>1", "0>1 ..."), "Ask t1 to finish.");
    assert_summary_says(three, STRING_LIST("2>0 2>1 0>1", "2>0 2>1 0>1", "0>1 ..."), "Take f2");
}

TEST(the_report_says_what_else_differed) {
    g_autoptr(Study) plain = study_fixture_load(2, 1, "");
    json_auto_t *description = result_describe_study(plain);
    assert_summary_says(description, STRING_LIST("0>1"),
                        "differed in top speed, from 10 tiles/s (f0) to 11 (f1); running jump");
    g_autoptr(Study) matched = study_fixture_load(2, 1, "match = true\n[feels]\nx = explorer");
    json_auto_t *fair = result_describe_study(matched);
    assert_summary_says(fair, STRING_LIST("0>1"), "within 3% of those of x. Only x had a sprint.");
}

static void assert_mishaps(const char *path, guint overshoots, guint turns, double x) {
    g_auto(Mishaps) mishaps = mishaps_create();
    mishaps_add_attempt(&mishaps, &(Attempt){.path = path});
    assert_int_equal(mishaps.places[MISHAP_OVERSHOOT]->len, overshoots);
    assert_int_equal(mishaps.places[MISHAP_TURN_BACK]->len, turns);
    assert_near(mishaps_hot_spot(mishaps.places[turns ? MISHAP_TURN_BACK : MISHAP_OVERSHOOT]).x, x,
                1e-9);
}

TEST(overshoots_and_turns_are_where_the_path_went_back) {
    assert_mishaps("M10 15l0 0 50 0 -1 0 50 0", 0, 0, 0);
    assert_mishaps("M30 15l0 0 -10 0 90 0", 0, 0, 0);
    assert_mishaps("M10 15l0 0 50 0 -5 0 -5 0 50 0", 1, 0, 6);
    assert_mishaps("M200 15l0 0 -50 0 10 0 -50 0", 1, 0, 15);
    assert_mishaps("M10 15l0 0 90 0 -20 0 -20 0 90 0", 0, 1, 10);
    assert_mishaps("M10 15l0 0 50 0 -10 0M10 15l0 0 70 0 -10 0 200 0 -10 0", 3, 0, 7);
    assert_mishaps("MM-l- 5l", 0, 0, 0);
}

// Counted apart from the report, while the answers are made up.
typedef struct Tally {
    int met[STUDY_MAX_FEELS][STUDY_MAX_FEELS];
    int rounds_ahead[STUDY_MAX_FEELS][STUDY_MAX_FEELS];
    int testers_ahead[STUDY_MAX_FEELS][STUDY_MAX_FEELS];
    int finished, met_all, best[STUDY_MAX_FEELS]; // `best` is among those who met all
} Tally;

static void tally_tester(Tally *tally, const Tally *own, int feels) {
    double shares[STUDY_MAX_FEELS];
    bool met_all = true;
    for (int a = 0; a < feels; a++) {
        int met = 0, ahead = 0;
        for (int b = 0; b < feels; b++) {
            met += own->met[a][b];
            ahead += own->rounds_ahead[a][b];
            tally->met[a][b] += own->met[a][b];
            tally->rounds_ahead[a][b] += own->rounds_ahead[a][b];
            tally->testers_ahead[a][b] += CLAMP(own->rounds_ahead[a][b], -1, 1);
        }
        met_all &= met > 0;
        shares[a] = (double)ahead / MAX(met, 1);
    }
    for (int a = 0; a < feels && met_all; a++) {
        int below = 0;
        for (int b = 0; b < feels; b++) {
            below += shares[b] < shares[a];
        }
        tally->best[a] += below == feels - 1;
    }
    tally->met_all += met_all;
}

// `odds` is the chance that the feel with the lower number is chosen. A third of testers leave
// early.
static char *random_rounds(Tally *tally, const WinMatrix *odds, int feels, GRand *random) {
    GString *rounds = g_string_new(NULL);
    Tally own = {0};
    bool leaves = g_rand_int_range(random, 0, 3) == 0;
    for (int i = 0; i < 2 * feels * feels; i++) {
        int a = i / feels % feels, b = i % feels;
        if (a >= b || (leaves && rounds->len > 0 && g_rand_double(random) < 0.7)) {
            continue;
        }
        int ahead = g_rand_double(random) < odds->over[a][b] ? 1 : -1;
        ahead = g_rand_double(random) < 0.1 ? 0 : ahead;
        g_string_append_printf(rounds, "%s%d%c%d", rounds->len ? " " : "", a, "<=>"[ahead + 1], b);
        own.met[b][a] = ++own.met[a][b];
        own.rounds_ahead[a][b] += ahead;
        own.rounds_ahead[b][a] -= ahead;
    }
    tally_tester(tally, &own, feels);
    tally->finished += !leaves;
    g_string_append(rounds, leaves ? " ..." : "");
    return g_string_free(rounds, false);
}

// The feel that is named right after the phrase, or -1.
static int feel_after(const char *summary, const char *phrase) {
    const char *found = strstr(summary, phrase);
    return found ? found[strlen(phrase) + 1] - '0' : -1;
}

static void check_headline(const char *summary, const Tally *tally) {
    char *rest;
    long votes = strtol(strchr(summary, '\n') + 1, &rest, 10);
    if (g_str_has_prefix(rest, " of ")) {
        long voters = strtol(rest + strlen(" of "), &rest, 10);
        int best = tally->best[feel_after(rest, " chose ")];
        assert_in_range(voters, tally->finished, tally->met_all);
        assert_in_range(votes, MAX(best - (tally->met_all - voters), 1), best);
    }
}

static void check_outlook(const char *summary, const Tally *tally, int feels) {
    int winner = feel_after(summary, "Likely: ");
    for (int rival = 0; winner >= 0 && rival < feels; rival++) {
        assert_true(rival == winner || (tally->rounds_ahead[winner][rival] > 0 &&
                                        tally->testers_ahead[winner][rival] > 0));
    }
    const char *doubt = strstr(summary, " ranks first");
    if (doubt) {
        int leader = doubt[-1] - '0', lost = feel_after(doubt, "lost to ");
        int tied = feel_after(doubt, "tied with "),
            unmet = feel_after(doubt, "never compared with ");
        int liked = feel_after(doubt, "testers preferred ");
        assert_true(lost < 0 || tally->rounds_ahead[leader][lost] < 0);
        assert_true(tied < 0 ||
                    (tally->rounds_ahead[leader][tied] == 0 && tally->met[leader][tied] > 0));
        assert_true(unmet < 0 || tally->met[leader][unmet] == 0);
        assert_true(liked < 0 || tally->testers_ahead[leader][liked] <= 0);
    }
}

static void check_decision(const char *summary, const Tally *tally, int feels) {
    int taken = feel_after(summary, "\nTake "), blended = feel_after(summary, "of the way from ");
    int leader = MAX(taken, blended), may_lack_a_vote = tally->met_all - tally->finished;
    for (int rival = 0; leader >= 0 && rival < feels; rival++) {
        assert_true(tally->best[leader] + may_lack_a_vote >= tally->best[rival]);
    }
    assert_true(taken < 0 || (taken == feel_after(summary, " chose ") && tally->best[taken] > 0));
    assert_contains(summary, "\nNext: ");
}

TEST(claims_about_random_answers_agree_with_a_separate_tally) {
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    int winners = 0, upsets = 0;
    for (int feels = STUDY_MIN_FEELS; feels <= STUDY_MAX_FEELS; feels++) {
        json_auto_t *description = describe(feels, 2, "");
        for (int study = 0; study < 120; study++) {
            WinMatrix odds; // pair by pair, so that preferences may go round in a circle
            for (int i = 0; i < feels * feels; i++) {
                odds.over[i / feels][i % feels] =
                    CLAMP(g_rand_double(random) * 2 - 0.3, 0.05, 0.95);
            }
            Tally tally = {0};
            GPtrArray *results = g_ptr_array_new();
            for (int left = g_rand_int_range(random, 1, 20); left > 0; left--) {
                g_autofree char *rounds = random_rounds(&tally, &odds, feels, random);
                add_tester(results, description, rounds, 0);
            }
            g_autoptr(Report) report = report_on(results);
            g_autofree char *summary = report_summary_text(report), *page = report_html(report, "");
            check_headline(summary, &tally);
            check_outlook(summary, &tally, feels);
            check_decision(summary, &tally, feels);
            assert_false(strstr(summary, "nan%") || strstr(page, "nan%"));
            winners += strstr(summary, "Likely") != NULL;
            upsets += strstr(summary, "lost to") != NULL;
        }
    }
    assert_true(winners >= 30 && upsets >= 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(testers_who_left_too_early_have_no_vote),
        cmocka_unit_test(a_course_counts_only_testers_who_met_every_feel_on_it),
        cmocka_unit_test(a_leader_that_lost_a_pair_is_not_said_to_have_beaten_all),
        cmocka_unit_test(a_few_firm_testers_do_not_speak_for_the_many),
        cmocka_unit_test(answers_follow_the_wording_of_a_question_and_not_its_name),
        cmocka_unit_test(choices_by_another_question_are_left_out),
        cmocka_unit_test(a_study_listed_in_another_order_is_the_same_study),
        cmocka_unit_test(feels_that_were_played_identically_have_no_winner),
        cmocka_unit_test(identical_feels_among_others_do_not_split_their_vote),
        cmocka_unit_test(the_decision_follows_the_votes),
        cmocka_unit_test(the_report_says_what_else_differed),
        cmocka_unit_test(overshoots_and_turns_are_where_the_path_went_back),
        cmocka_unit_test(claims_about_random_answers_agree_with_a_separate_tally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
