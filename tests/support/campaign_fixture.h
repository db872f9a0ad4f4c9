// The whole game inside the test's own process, with worlds and levels that the test writes under
// game/levels/ in its scratch folder. It is driven by keys and followed through its log.
#ifndef FEELKIT_TESTS_SUPPORT_CAMPAIGN_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_CAMPAIGN_FIXTURE_H

#include "game_fixture.h"

typedef struct CampaignFixture {
    AssetFolders folders;
    GameFixture *game;
    GString *log; // what no wait has passed yet
    char *line;   // the line that the last wait found
} CampaignFixture;

// Starts at the title, with the player's folder of that name in the scratch folder.
CampaignFixture *campaign_fixture_start(const char *user);
void campaign_fixture_destroy(CampaignFixture *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CampaignFixture, campaign_fixture_destroy)

void campaign_fixture_frames(CampaignFixture *campaign, int count);
void campaign_fixture_tap(CampaignFixture *campaign, SDL_Scancode key);
// Focuses the menu item with this label, and presses Enter.
void campaign_fixture_choose(CampaignFixture *campaign, const char *label);

// Runs until a new line of the log has `part`, and returns the rest of it from there.
const char *campaign_fixture_wait_for(CampaignFixture *campaign, const char *part);
// Runs until that screen is on top and takes input.
void campaign_fixture_reach(CampaignFixture *campaign, const char *screen);
// Holds right from the play screen to the goal screen.
void campaign_fixture_run_to_goal(CampaignFixture *campaign);

#endif
