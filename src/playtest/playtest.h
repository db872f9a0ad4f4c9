// The state of a running blind playtest, and its screens. They never show a feel's name, or the
// study's title, which may contain one.
#ifndef FEELKIT_PLAYTEST_PLAYTEST_H
#define FEELKIT_PLAYTEST_PLAYTEST_H

#include "game/session.h"
#include "playtest/attempt_log.h"
#include "playtest/playtest_ui.h"
#include "playtest/result_merge.h"

typedef enum PlaytestKind {
    PLAYTEST_ALONE,  // the program runs nothing else, and the tester sends the result back
    PLAYTEST_HOSTED, // opened over a study's screen, which reads the results
    PLAYTEST_TRIAL,  // the same, but the results are thrown away
} PlaytestKind;

typedef struct Playtest {
    App *app;
    const Study *study;
    json_t *description; // of the study, for new results
    const char *folder;  // where results are kept
    PlaytestKind kind;
    Screen *welcome;
    GError *failure; // what ended the playtest early

    Result *result; // the current tester's, or NULL
    ResultChanges unsaved;
    GError *save_error; // why the last save failed, or NULL
    Session *session;   // the current attempt; between testers, the backdrop

    // The current round.
    json_t *attempts;
    bool tried[SIDES];
    double active_seconds[SIDES]; // in the attempts that have ended
    RoundAnswers verdict;
    Side side;
    AttemptLog attempt_log;
    // In a dial round, every attempt is on side A.
    int dial_positions[DIAL_MAX_COUNT];
    bool dial_moved[DIAL_MAX_COUNT];
} Playtest;

// The study's description, with a picture of each course. NULL on error.
json_t *playtest_describe_study(const AssetFolders *folders, const Study *study, GError **error);

// Pushes the welcome screen. Set the first five fields and zero the rest before calling it.
void playtest_open(Playtest *playtest);
// Closes the playtest's screens, or quits if it runs alone.
void playtest_leave(Playtest *playtest);
void playtest_clear(Playtest *playtest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Playtest, playtest_clear)

// Returns this study's complete or incomplete results in the folder, as an array of Result.
GPtrArray *playtest_results(const Playtest *playtest, bool complete);
// Resumes `result` and takes ownership of it, or starts a new one for `name` if it is NULL. Returns
// false if it could not be saved.
bool playtest_begin_tester(Playtest *playtest, Result *result, const char *name);
void playtest_end_tester(Playtest *playtest);
// Saves the result, merging in any rounds from another window, and moves on to the first unplayed
// round.
bool playtest_save(Playtest *playtest);
// Merges in the rounds that another window has saved, unless the current round has been started
// here.
void playtest_catch_up(Playtest *playtest);

// Ends any attempt, and starts one with that side of the current round.
void playtest_start_attempt(Playtest *playtest, Side side);
bool playtest_may_choose(const Playtest *playtest);
bool playtest_has_answers(const Playtest *playtest); // that are not saved yet
// Stores the answers, saves, and starts the next round if there is one.
void playtest_end_round(Playtest *playtest);
// Replaces the answers to the previous round, and saves.
void playtest_change_last_verdict(Playtest *playtest, const RoundAnswers *verdict);

// Moves a dial, as far as its ends allow, and changes the hero's feel at once.
void playtest_move_dial(Playtest *playtest, int dial, int position);
// Stores the dials' settings, saves, and starts the next round if there is one.
void playtest_end_dial_round(Playtest *playtest);

// How many rounds a new tester plays.
int playtest_count_rounds(const Study *study);
PlaytestHud playtest_hud(const Playtest *playtest);
// "Round 2 of 9", for the caller to free.
char *playtest_round_name(const Playtest *playtest);

// The round's screen is pushed over the welcome screen, and the others over the round's.
void welcome_screen_open(Playtest *playtest);
void round_screen_open(Playtest *playtest);
void dial_screen_open(Playtest *playtest);
void rating_screen_open(Playtest *playtest);
void playtest_last_verdict_open(Playtest *playtest);
void thanks_screen_open(Playtest *playtest);
// Opens that screen, or its counterpart for a playtest that does not run alone.
void playtest_thank_tester(Playtest *playtest);

#endif
