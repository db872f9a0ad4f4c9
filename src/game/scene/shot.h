// One shot of a wordless scene, as its file in assets/scenes describes it. See docs/campaign.md.
#ifndef FEELKIT_GAME_SCENE_SHOT_H
#define FEELKIT_GAME_SCENE_SHOT_H

#include "base/asset_path.h"
#include "control/control.h"
#include "game/scene/track.h"
#include "level/level.h"

// Which players see an actor, by whether they have cleared every level.
typedef enum ActorAudience { AUDIENCE_ALL, AUDIENCE_FINISHED, AUDIENCE_UNFINISHED } ActorAudience;

typedef struct Actor {
    GArray *track;
    ActorAudience audience;
    bool is_fox;    // while it has a sprite, that is drawn instead of the hero
    GArray *points; // of Vec: a constellation's stars; or NULL for any other actor
} Actor;

typedef enum CueKind { CUE_INPUT, CUE_SOUND, CUE_MUSIC } CueKind;

typedef struct Cue {
    double time;
    CueKind kind;
    ControlIntent intent; // held until the next CUE_INPUT
    char *name;           // of the sound or the music
} Cue;

typedef struct Shot {
    Level *level;
    Feel feel;
    double seconds;
    double zoom;    // the size of a pixel of the art, in the Ui's units
    char *next;     // the name of the shot that follows, or NULL
    GArray *camera; // a track
    GArray *actors; // of Actor, from back to front
    GArray *cues;   // of Cue
} Shot;

// Reads assets/scenes/NAME.ini and its level.
Shot *shot_load(const AssetFolders *folders, const char *name, GError **error);
void shot_destroy(Shot *shot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shot, shot_destroy)

#endif
