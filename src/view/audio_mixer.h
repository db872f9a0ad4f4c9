// The thread that owns SDL2_mixer, so that opening the device and decoding never hold up a frame.
// The game sends it orders, which it carries out in turn.
#ifndef FEELKIT_VIEW_AUDIO_MIXER_H
#define FEELKIT_VIEW_AUDIO_MIXER_H

#include "view/audio_bank.h"

typedef enum AudioOrderKind {
    AUDIO_ORDER_OPEN,         // sent by audio_mixer_open()
    AUDIO_ORDER_EFFECT,       // `effect` at `volume`
    AUDIO_ORDER_MUSIC,        // `music`
    AUDIO_ORDER_MUSIC_VOLUME, // `volume`
    AUDIO_ORDER_BANK,         // `bank`
    AUDIO_ORDER_QUIT,
} AudioOrderKind;

typedef struct AudioOrder {
    AudioOrderKind kind;
    AudioEffect effect;
    double volume;
    char *music;     // the mixer frees it
    AudioBank *bank; // the mixer takes this reference
} AudioOrder;

typedef struct AudioMixer AudioMixer;

AudioMixer *audio_mixer_create(void);
// Starts SDL's audio subsystem, and has the thread open the device. Call it on the main thread.
void audio_mixer_open(AudioMixer *mixer);
// Waits for the orders already sent, and closes the device. Call it on the main thread.
void audio_mixer_destroy(AudioMixer *mixer);

void audio_mixer_send(AudioMixer *mixer, AudioOrder order);

#endif
