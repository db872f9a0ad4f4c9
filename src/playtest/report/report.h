// The merged results of one study, and their analysis.
#ifndef FEELKIT_PLAYTEST_REPORT_REPORT_H
#define FEELKIT_PLAYTEST_REPORT_REPORT_H

#include "playtest/report/dial_summary.h"
#include "playtest/report/mishaps.h"
#include "playtest/report/statistics.h"
#include "playtest/result.h"

enum { REPORT_NO_FEEL = -1 };

// REPORT_OVERALL can be used instead of a course's index, to mean all courses together.
enum { REPORT_OVERALL = STUDY_MAX_COURSES, REPORT_SCOPE_COUNT };

// A winner's lead is significant if its p-value is at most this.
#define REPORT_SIGNIFICANCE_LEVEL 0.05

typedef struct Score {
    int won, lost, played;
} Score;

// Returns the number of wins. A tie counts as half.
static inline double report_wins(Score score) {
    return (score.played + score.won - score.lost) / 2.0;
}

typedef struct Tester {
    const Result *result;
    Score scores[REPORT_SCOPE_COUNT][STUDY_MAX_FEELS];
    WinMatrix wins[REPORT_SCOPE_COUNT];
    bool counted[REPORT_SCOPE_COUNT];  // they compared the feels enough to have a vote
    int favourite[REPORT_SCOPE_COUNT]; // the feel with their best win rate, or REPORT_NO_FEEL
} Tester;

// The testers' favourites, on one course or overall.
typedef struct VoteCount {
    int testers;   // who have a vote
    int uncounted; // who played, but have no vote
    int votes[STUDY_MAX_FEELS], undecided;
    int order[STUDY_MAX_FEELS]; // the feels, with the most votes first
    bool split;                 // the second has more than half the votes of the first
} VoteCount;

typedef struct Standing {
    double chance;     // of being chosen over another feel; NaN if never compared
    Interval interval; // the 95% confidence interval of `chance`
} Standing;

// How one feel was played on one course.
typedef struct PlayStats {
    int attempts, finishes, deaths;
    double seconds;   // the median over testers of their best finish, or NaN
    GPtrArray *paths; // of the attempts, borrowed from the results
} PlayStats;

typedef struct Report {
    GPtrArray *results;  // of Result: those that count, sorted by tester's name
    GPtrArray *excluded; // lines of "file: why"
    const Result *study; // the result whose names, figures and pictures are shown
    bool simulated;      // the results come from simulated testers
    guint rounds;

    // The study's feels, with those played with identical values merged into one. Every feel index
    // in a report refers to this array.
    int feel_count;
    ResultFeel feels[STUDY_MAX_FEELS];
    int feel_index[STUDY_MAX_FEELS]; // maps the study's index to an index in `feels`
    GStringChunk *names;             // owns the names of merged feels
    GPtrArray *questions;            // of StudyQuestion: each wording that any tester was asked

    GArray *testers; // of Tester, in the order of the results
    VoteCount counts[REPORT_SCOPE_COUNT];
    WinMatrix wins;
    Standing standings[STUDY_MAX_FEELS];
    int ranking[STUDY_MAX_FEELS]; // the feels, the best first
    // The first rival that the leader did not beat in both rounds and testers, or REPORT_NO_FEEL.
    int unbeaten;
    // An upper bound on the probability that chance alone would put some feel this far ahead.
    double p_value;
    PlayStats plays[STUDY_MAX_COURSES][STUDY_MAX_FEELS];
    Mishaps mishaps[STUDY_MAX_COURSES][STUDY_MAX_FEELS];
    DialSummary dial;
} Report;

// Takes ownership of an array of Result, and an array of messages about unreadable files. It keeps
// the study with the most testers, and each tester's most complete result. Simulated results count
// only if there are no others. If no result is left, `study` is NULL and only `excluded` is valid.
Report *report_create(GPtrArray *results, GPtrArray *excluded);
void report_destroy(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_destroy)

// Gives each Result the order and hash of the first one with the same feels and levels. Their JSON
// documents keep the old order, so they must not be saved or resumed afterwards.
void report_reorder_results(GPtrArray *results);
// These fill in `questions`, and the fields from `testers` on. report_create() calls them.
void report_collect_questions(Report *report);
void report_analyse(Report *report);

static inline int report_feel_on(const Report *report, const Round *round, Side side) {
    return report->feel_index[round->pairing.feel[side]];
}

// False if all of the study's feels were played with the same values.
static inline bool report_has_opponents(const Report *report) {
    return report->feel_count > 1;
}

bool report_is_significant(const Report *report);
// The fewest testers with whom a lead can be significant.
guint report_testers_needed(const Report *report);

// Questions are matched by their wording and the ends of their scale, whatever their names.
guint report_testers_asked(const Report *report, const StudyQuestion *question);
// 0 if it was not asked or not given.
int report_round_rating(const Result *result, const Round *round, Side side,
                        const StudyQuestion *question);
// A feel's mean rating, in which each tester counts once, or NaN.
double report_rating(const Report *report, int feel, const StudyQuestion *question);

// The caller frees the text that these return.
char *report_winner_text(const Report *report, int scope);      // "4 of 5 chose instant"
char *report_other_votes_text(const Report *report, int scope); // "1 chose chaotic", or ""
char *report_significance_text(const Report *report); // whether it would hold for others, and why
char *
report_duplicate_names_text(const Report *report); // a warning if two testers share a name, or ""
char *
report_identical_feels_text(const Report *report); // which feels were played identically, or ""
char *report_fairness_text(const Report *report);  // what else differed between the feels, or ""
char *report_summary_text(const Report *report);   // for a terminal
char *report_csv(const Report *report);            // a row for each attempt
char *report_html(const Report *report, const char *style_sheet);

#endif
