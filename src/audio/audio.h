// The game's effects and music, as assets/sounds/sounds.ini describes them. It reads the
// simulation and never changes it.
//
// No call but audio_destroy() waits for the device or a decoder, which have a thread of their own.
// The caller need not start SDL's audio. Without a device there is one warning on standard error,
// and then silence. There may be one Audio at a time, and it must be destroyed before SDL_Quit().
#ifndef FEELKIT_AUDIO_AUDIO_H
#define FEELKIT_AUDIO_AUDIO_H

#include "base/asset_path.h"
#include "sim/sim.h"

typedef enum AudioMenuSound { AUDIO_MOVE, AUDIO_CHOOSE, AUDIO_BACK } AudioMenuSound;

typedef struct Audio Audio;

// Never returns NULL. An error in a sounds.ini is printed as a warning.
Audio *audio_create(const AssetFolders *folders);
void audio_destroy(Audio *audio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audio, audio_destroy)

// Starts SDL's audio subsystem and opens the device. Until then effects are dropped and music
// waits. Call it once. SDL requires the main thread for this and for audio_destroy().
void audio_open(Audio *audio);

// Call after each of the player's ticks. Plays sounds for its events and pose, scaled by
// juice.sound.
void audio_tick(Audio *audio, const SimState *state, const Feel *feel);

// Call after audio_tick(). Plays the effects of entities and rigid bodies; see sim/effect.h.
void audio_play_effects(Audio *audio, const Sim *sim);

void audio_play_menu_sound(Audio *audio, AudioMenuSound sound);
// Any effect of sounds.ini, by its name.
void audio_play_sound(Audio *audio, const char *name);

// Fades to "title", "ending" (which plays once) or a level's theme. NULL or an unknown name
// means "meadow". Asking again for the same music changes nothing, so it can be called every frame.
void audio_play_music(Audio *audio, const char *name);
// The piece that the level names, if there is one of that name, or else its theme's.
void audio_play_level_music(Audio *audio, const Level *level);

// Each is from 0 to 1, and starts at 1.
void audio_set_volumes(Audio *audio, double effects, double music);

// Reads the files again. On an error, the last good sounds stay.
bool audio_reload(Audio *audio, GError **error);

// The paths to watch for changes, some of which may not exist yet. The caller frees the array.
GPtrArray *audio_files(const Audio *audio);

#endif
