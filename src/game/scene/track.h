// Values that change over a scene's time: those of its camera, or of one of its actors.
#ifndef FEELKIT_GAME_SCENE_TRACK_H
#define FEELKIT_GAME_SCENE_TRACK_H

#include "base/inifile.h"

// docs/campaign.md says what each one does. Those from CHANNEL_SPRITE on change at once.
typedef enum Channel {
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_SIZE,
    CHANNEL_ALPHA,
    CHANNEL_ANGLE,
    CHANNEL_DEPTH,
    CHANNEL_FOLLOW,
    CHANNEL_GLOW,
    CHANNEL_TRAIL,
    CHANNEL_SHAKE,
    CHANNEL_NIGHT,
    CHANNEL_FADE,
    CHANNEL_FLASH,
    CHANNEL_BARS,
    CHANNEL_REVEAL,
    CHANNEL_SPRITE,
    CHANNEL_FRAME,
    CHANNEL_FLIP,
    CHANNEL_BEHIND,
    CHANNEL_ONCE,
    CHANNEL_COUNT
} Channel;

typedef enum Ease { EASE_SMOOTH, EASE_LINEAR, EASE_IN, EASE_OUT } Ease;

typedef struct Keyframe {
    double time;
    Channel channel;
    double value;
    char *sprite; // for CHANNEL_SPRITE, or NULL for none
    Ease ease;    // of the way here from the channel's last keyframe
} Keyframe;

// A track is a GArray of Keyframe, in order of time.
GArray *track_create(void);

// Adds the keyframes of a line such as "x=3 y=4 ease=in".
bool track_read_line(GArray *track, double time, const IniEntry *entry, GError **error);

// Before its first keyframe a channel has that one's value, and with none it has its default.
double track_value(const GArray *track, Channel channel, double time);

// The keyframe that last set the sprite, or NULL.
const Keyframe *track_sprite(const GArray *track, double time);

#endif
