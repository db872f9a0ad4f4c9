// The files and gain of each sound, from the shipped sounds.ini and the user's overrides.
// A bank never changes once it is read, so threads may share it.
#ifndef FEELKIT_AUDIO_SOUND_BANK_H
#define FEELKIT_AUDIO_SOUND_BANK_H

#include "base/asset_path.h"
#include "base/error.h"

enum { SOUND_MAX_VARIANTS = 8, SOUND_EFFECT_MAX_MIB = 4 };

typedef struct Sound {
    char *paths[SOUND_MAX_VARIANTS]; // variants, played in rotation; music has one at most
    int variant_count;
    bool is_shipped; // the user's sounds.ini has not named other files
    double gain;
    bool duck; // an effect that silences the music while it plays
    bool loop; // for music
} Sound;

typedef struct SoundBank {
    GHashTable *effects, *music; // of Sound, by name in lower case
} SoundBank;

// An empty bank.
SoundBank *sound_bank_create(void);
SoundBank *sound_bank_ref(SoundBank *bank);
void sound_bank_unref(SoundBank *bank);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SoundBank, sound_bank_unref)

// The shipped sounds.ini and the user's, for sound_bank_read().
GStrv sound_bank_ini_paths(const AssetFolders *folders);

// Reads INI files. `paths` ends in NULL; later files override earlier ones, and all but the first
// may be absent. The first says what effects there are. The sound files must exist, but are not
// decoded.
SoundBank *sound_bank_read(const char *const *paths, GError **error);

// The music of that name, or else the meadow's. NULL if that is silent.
const Sound *sound_bank_music(const SoundBank *bank, const char *name);

// Adds a copy of each sound file's path.
void sound_bank_list_files(const SoundBank *bank, GPtrArray *paths);

#endif
