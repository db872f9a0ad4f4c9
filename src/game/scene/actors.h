// Draws a shot's actors at one moment.
#ifndef FEELKIT_GAME_SCENE_ACTORS_H
#define FEELKIT_GAME_SCENE_ACTORS_H

#include "game/scene/shot.h"
#include "render/draw.h"

// How a level's star looks in a constellation.
typedef enum LevelStar { STAR_UNLIT, STAR_CLEARED, STAR_SECRET_FOUND } LevelStar;

typedef struct ActorsFrame {
    const Shot *shot;
    const Atlas *atlas;  // the scenes' own sprites; the level's are used too
    const GArray *stars; // of LevelStar, for each of the game's levels; or NULL
    double time;
    Vec camera, fox;
} ActorsFrame;

// Draws either those that are behind the level or those in front of it.
void actors_draw(const ActorsFrame *frame, const DrawContext *context, bool behind);

// Whether an actor is drawn instead of the hero.
bool actors_replace_hero(const ActorsFrame *frame);

#endif
