// The thread that owns SDL2_mixer, so that opening the device and decoding never hold up a frame.
// The game sends it commands through a queue.
#ifndef FEELKIT_AUDIO_MIXER_H
#define FEELKIT_AUDIO_MIXER_H

#include "audio/sound_bank.h"

typedef enum MixerCommandKind {
    MIXER_COMMAND_OPEN,         // sent by mixer_open()
    MIXER_COMMAND_EFFECT,       // the effect `name` at `volume`
    MIXER_COMMAND_MUSIC,        // `name`
    MIXER_COMMAND_MUSIC_VOLUME, // `volume`
    MIXER_COMMAND_BANK,         // `bank`
    MIXER_COMMAND_QUIT,
} MixerCommandKind;

typedef struct MixerCommand {
    MixerCommandKind kind;
    double volume;
    const char *name; // interned
    SoundBank *bank;  // the mixer takes this reference
} MixerCommand;

typedef struct Mixer Mixer;

Mixer *mixer_create(void);
// Starts SDL's audio subsystem, and has the thread open the device. Call it on the main thread.
void mixer_open(Mixer *mixer);
// Waits for the commands already sent, and closes the device. Call it on the main thread.
void mixer_destroy(Mixer *mixer);

void mixer_send(Mixer *mixer, MixerCommand command);

#endif
