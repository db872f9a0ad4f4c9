// The game inside the test's own process: the real app, frame loop and play screen, on a clock
// that the test advances. SDL_VIDEODRIVER says where its window goes.
#ifndef FEELKIT_TESTS_SUPPORT_GAME_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_GAME_FIXTURE_H

#include "cli/screen_table.h"
#include "game/play_launch.h"
#include "test.h"

typedef struct GameFixture {
    Level *level;
    App *app;
    Session *session;
    GArray *states; // of SimState: after each tick
    double now, frame_rate;
} GameFixture;

// An app with no screen yet, in the small window that is quickest to draw.
GameFixture *game_fixture_create(const AssetFolders *folders);
// Plays with the workbench and live files on. Of `config`, only the script and whether to record
// are taken.
GameFixture *game_fixture_start(const char *level, const char *feel, SessionConfig config);
void game_fixture_destroy(GameFixture *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFixture, game_fixture_destroy)

void game_fixture_frames(GameFixture *game, int count);

// These queue events for the next frame.
void game_fixture_key(SDL_Scancode key, bool down);
void game_fixture_window_event(SDL_WindowEventID what);

// Presses and releases a key within one frame, and then runs another so that a screen that it
// opened has been drawn.
void game_fixture_tap(GameFixture *game, SDL_Scancode key);

// Holds a key for that many frames, and runs one more after its release.
void game_fixture_hold(GameFixture *game, SDL_Scancode key, int frames);

// Clicks the middle of a widget, in two frames. The test fails if it is not there.
void game_fixture_click(GameFixture *game, const char *id);

// The test fails unless the session's recording gives the same events and places on every tick.
void game_fixture_assert_replays(const GameFixture *game);

const SimState *game_fixture_state(const GameFixture *game);
// The name of the top screen, or "" once all have closed.
const char *game_fixture_screen(const GameFixture *game);

#endif
