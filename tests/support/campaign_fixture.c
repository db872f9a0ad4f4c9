#include "campaign_fixture.h"

#include <string.h>

enum { MAX_FRAMES = 300 };

CampaignFixture *campaign_fixture_start(const char *user) {
    g_auto(ProcessResult) linked =
        test_spawn((const char *const[]){"sh", "-c", "ln -sf \"$1/assets\" \"$1/font.ttf\" \"$2\"",
                                         "sh", test_folders()->data, test_temp_path("game"), NULL});
    assert_int_equal(linked.status, 0);
    CampaignFixture *campaign = g_new(CampaignFixture, 1);
    *campaign =
        (CampaignFixture){.folders = {(char *)test_temp_path("game"), (char *)test_temp_path(user)},
                          .log = g_string_new(NULL)};
    campaign->game = game_fixture_create(&campaign->folders);
    campaign->game->frame_rate = 15;
    App *app = campaign->game->app;
    app->log.text = app->log.text ? app->log.text : g_string_new(NULL);
    app_change_screen(app, SCREEN_TITLE, NULL);
    campaign_fixture_frames(campaign, 3);
    return campaign;
}

void campaign_fixture_destroy(CampaignFixture *campaign) {
    game_fixture_destroy(campaign->game);
    g_string_free(campaign->log, true);
    g_free(campaign->line);
    g_free(campaign);
}

void campaign_fixture_frames(CampaignFixture *campaign, int count) {
    DebugLog *log = &campaign->game->app->log;
    for (int i = 0; i < count; i++) {
        game_fixture_frames(campaign->game, 1);
        g_string_append(campaign->log, log->text->str);
        log->flush_length = g_string_truncate(log->text, 0)->len;
    }
}

void campaign_fixture_tap(CampaignFixture *campaign, SDL_Scancode key) {
    game_fixture_key(key, true);
    game_fixture_key(key, false);
    campaign_fixture_frames(campaign, 2);
}

void campaign_fixture_choose(CampaignFixture *campaign, const char *label) {
    Ui *ui = campaign->game->app->ui;
    if (ui_widget_rect(ui, label).w == 0) {
        fail_msg("there is no \"%s\" on the screen", label);
    }
    ui_focus(ui, label);
    campaign_fixture_tap(campaign, SDL_SCANCODE_RETURN);
}

const char *campaign_fixture_wait_for(CampaignFixture *campaign, const char *part) {
    for (int i = 0; i < MAX_FRAMES && !strstr(campaign->log->str, part); i++) {
        campaign_fixture_frames(campaign, 1);
    }
    assert_contains(campaign->log->str, part);
    const char *found = strstr(campaign->log->str, part);
    size_t length = strcspn(found, "\n");
    g_free(campaign->line);
    campaign->line = g_strndup(found, length);
    g_string_erase(campaign->log, 0, found + length - campaign->log->str);
    return campaign->line;
}

void campaign_fixture_reach(CampaignFixture *campaign, const char *screen) {
    const GameFixture *game = campaign->game;
    for (int i = 0; i < MAX_FRAMES &&
                    (app_is_leaving(game->app) || !g_str_equal(game_fixture_screen(game), screen));
         i++) {
        campaign_fixture_frames(campaign, 1);
    }
    assert_string_equal(game_fixture_screen(game), screen);
    // The goal screen ignores presses at first.
    campaign_fixture_frames(campaign, g_str_equal(screen, "goal") ? 14 : 2);
}

void campaign_fixture_run_to_goal(CampaignFixture *campaign) {
    campaign_fixture_reach(campaign, "play");
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    campaign_fixture_reach(campaign, "goal");
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    campaign_fixture_frames(campaign, 1);
}
