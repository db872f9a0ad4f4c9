// The game inside the test's own process: the real shell, frame loop and play screen, on a clock
// that the test turns. SDL_VIDEODRIVER says where its window goes.
#ifndef FEELKIT_TESTS_GAME_H
#define FEELKIT_TESTS_GAME_H

#include "app/screens.h"
#include "check.h"

typedef struct Game {
    Level *level;
    Shell *shell;
    Session *session;
    GArray *states; // of SimState: after each tick
    double now, frame_rate;
} Game;

// A shell with no screen yet, in the small window that is quickest to draw.
Game *game_create(const Folders *folders);
// Plays with the workbench and live files on. Of `setup`, only the script and whether to record
// are taken.
Game *game_start(const char *level, const char *feel, SessionSetup setup);
void game_stop(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_stop)

void game_frames(Game *game, int count);

// These queue events for the next frame.
void game_key(SDL_Scancode key, bool down);
void game_window_event(SDL_WindowEventID what);

// Presses and releases a key within one frame, and then runs another so that a screen that it
// opened has been drawn.
void game_tap(Game *game, SDL_Scancode key);

const SimState *game_state(const Game *game);
// The name of the top screen, or "" once all have closed.
const char *game_screen(const Game *game);

#endif
