// A playtest inside the test's own process, for driving its real screens.
#ifndef FEELKIT_TESTS_SUPPORT_PLAYTEST_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_PLAYTEST_FIXTURE_H

#include "game_fixture.h"
#include "playtest/playtest.h"

typedef struct PlaytestFixture {
    GameFixture *game;
    Study *study;
    Playtest playtest;
    bool resumed; // the tester had an unfinished result
} PlaytestFixture;

// The study may use the course flat.txt.
Study *playtest_fixture_load_study(const char *text);
// Begins with the folder's unfinished tester, or else a new one. No screen is open yet.
PlaytestFixture *playtest_fixture_create(const char *study_text, const char *folder);
void playtest_fixture_destroy(PlaytestFixture *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlaytestFixture, playtest_fixture_destroy)

#endif
