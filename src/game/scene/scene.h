// Plays a wordless scene: one or more shots, in which the fox acts through the real simulation.
#ifndef FEELKIT_GAME_SCENE_SCENE_H
#define FEELKIT_GAME_SCENE_SCENE_H

#include "app/app.h"
#include "game/scene/actors.h"

typedef struct Scene Scene;

// False when the player has asked for play alone: with --frames, or with a level on the command
// line.
bool scene_is_wanted(const App *app);

// `name` is its first shot's. `stars` is of LevelStar, or NULL, and must outlive the scene.
Scene *scene_create(App *app, const char *name, const GArray *stars, GError **error);
void scene_destroy(Scene *scene);

// Advances it by this frame's time and fills the window. Any key or click skips to its end. Once it
// is over, it holds its last picture, with the sprites still animating.
void scene_run_frame(Scene *scene);
void scene_skip(Scene *scene);
bool scene_is_over(const Scene *scene);

// Where the fox is, in the current shot.
const Sim *scene_sim(const Scene *scene);

#endif
