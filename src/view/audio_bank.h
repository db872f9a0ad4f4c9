// Which files make each sound, and how loudly: the shipped sounds.ini with the user's laid over it.
// A bank never changes once it is read, so threads may share it.
#ifndef FEELKIT_VIEW_AUDIO_BANK_H
#define FEELKIT_VIEW_AUDIO_BANK_H

#include "base/problem.h"

enum { AUDIO_MOST_TAKES = 8, AUDIO_EFFECT_LIMIT_MIB = 4 };

typedef enum AudioEffect {
#define EFFECT(name) AUDIO_EFFECT_##name,
#include "view/audio_effects.def"
#undef EFFECT
    AUDIO_EFFECTS
} AudioEffect;

typedef struct AudioSound {
    char *paths[AUDIO_MOST_TAKES]; // takes that play in turn; music has one at most
    int takes;
    double gain;
    bool duck; // an effect that silences the music while it plays
    bool loop; // for music
} AudioSound;

typedef struct AudioBank {
    AudioSound effects[AUDIO_EFFECTS];
    GHashTable *music; // of AudioSound, by name in lower case
} AudioBank;

// A bank of silence.
AudioBank *audio_bank_create(void);
AudioBank *audio_bank_ref(AudioBank *bank);
void audio_bank_unref(AudioBank *bank);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AudioBank, audio_bank_unref)

// Reads INI files. `paths` ends in NULL; later files win, and
// all but the first may be absent. The sound files must exist, but are not decoded.
AudioBank *audio_bank_read(const char *const *paths, GError **error);

// The music of that name, or else the meadow's. NULL if that is silent.
const AudioSound *audio_bank_music(const AudioBank *bank, const char *name);

// Adds a copy of each sound file's path.
void audio_bank_list(const AudioBank *bank, GPtrArray *paths);

#endif
