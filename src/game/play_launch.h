// Loads a level with the feel that the player has chosen, and starts playing it.
#ifndef FEELKIT_GAME_PLAY_LAUNCH_H
#define FEELKIT_GAME_PLAY_LAUNCH_H

#include "game/launch_config.h"
#include "game/session.h"

// Replaces every screen with the play screen, and with `edit` opens the editor over it. If the
// level does not load, it shows a toast and the screens stay.
void play_launch(App *app, const char *path, bool edit);
// The same with this feel, for this level only.
void play_launch_with_feel(App *app, const char *path, const char *feel);
// The same with the level's own feel, as the next level of this speedrun, which is copied.
void play_launch_speedrun(App *app, const char *path, const Speedrun *run);
// A ScreenType's `event` function, which plays a level or a feel that is dropped on the window.
bool play_handle_file_drop(Screen *screen, const SDL_Event *event);
// Loads a level with the feel that the player would get. Clear the config even after an error.
bool play_load(LaunchConfig *config, const App *app, const char *path, GError **error);
// The feel for every level, from the command line or the options; or NULL.
const char *play_chosen_feel(const App *app);
// A session with the workbench, which reloads changed files. The config must outlive it.
Session *play_create_session(App *app, const LaunchConfig *config, bool record, GError **error);

#endif
