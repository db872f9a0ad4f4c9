#include "audio/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <glib/gstdio.h>
#include <math.h>

enum {
    SAMPLE_RATE = 44100,
    BUFFER_FRAMES = 512,
    UNTHREADED_BUFFER_FRAMES = 2048,
    // A third copy of an effect replaces the first, so that a burst of them cannot grow loud.
    CHANNELS_PER_EFFECT = 2,
    FADE_STEP_US = 10000,
};
static const double fade_in_seconds = 0.6, fade_out_seconds = 0.25;

typedef struct LoadedEffect {
    Mix_Chunk *variants[SOUND_MAX_VARIANTS];
    bool is_current[SOUND_MAX_VARIANTS]; // the file that the bank names has been tried
    unsigned play_count;
    int first_channel;
} LoadedEffect;

// The names and keys are interned, so they are compared as pointers.
typedef struct Music {
    const char *wanted_name; // its name, or NULL for none
    const char *loaded_name; // the name that `stream` was loaded for, or NULL
    const char *loaded_key;  // the music_key() of what is loaded, or NULL
    const char *wanted_key;  // the key of what should play
    Mix_Music *stream;
    double gain, volume, fade;
    gint64 last_fade_time;
} Music;

struct Mixer {
    GThread *thread;   // NULL in a browser, which has no threads
    SDL_TimerID timer; // fades the music where there is no thread
    GAsyncQueue *commands;
    void *alsa; // the library, if it is loaded
    bool started_sdl_audio;
    // The rest belongs to the thread.
    bool is_open;
    SoundBank *bank;
    GHashTable *effects; // of LoadedEffect, by name
    Music music;
};

static int mixer_volume(double fraction) {
    return (int)lround(fraction * MIX_MAX_VOLUME);
}

static void warn_undecodable(const char *path) {
    g_printerr("%s: cannot play this (%s); it should be a WAV or Ogg Vorbis file\n", path,
               SDL_GetError());
}

static void free_effect(void *data) {
    LoadedEffect *effect = data;
    for (int variant = 0; variant < SOUND_MAX_VARIANTS; variant++) {
        Mix_FreeChunk(effect->variants[variant]);
    }
    g_free(effect);
}

// A variant that cannot be decoded keeps its last good sound.
static Mix_Chunk *get_variant(LoadedEffect *effect, const Sound *sound, int variant) {
    if (!effect->is_current[variant]) {
        effect->is_current[variant] = true;
        Mix_Chunk *chunk = Mix_LoadWAV(sound->paths[variant]);
        if (chunk) {
            // SDL2_mixer keeps the buffer that it converted in, which is larger than the sound.
            Uint8 *shrunk = SDL_realloc(chunk->abuf, MAX(chunk->alen, 1));
            if (shrunk) {
                chunk->abuf = shrunk;
            }
            Mix_FreeChunk(effect->variants[variant]);
            effect->variants[variant] = chunk;
        } else {
            warn_undecodable(sound->paths[variant]);
        }
    }
    return effect->variants[variant];
}

// A shipped effect is decoded when it is first played, since a level uses few of them. The user's
// own are decoded now, so that a damaged one is reported at once.
static void load_effect(void *name, void *value, void *effects) {
    const Sound *sound = value;
    LoadedEffect *effect = g_hash_table_lookup(effects, name);
    if (!effect) {
        effect = g_new0(LoadedEffect, 1);
        effect->first_channel = (int)g_hash_table_size(effects) * CHANNELS_PER_EFFECT;
        g_hash_table_insert(effects, g_strdup(name), effect);
    }
    for (int variant = 0; variant < sound->variant_count; variant++) {
        effect->is_current[variant] = false;
        if (!sound->is_shipped) {
            get_variant(effect, sound, variant);
        }
    }
}

static void load_effects(Mixer *mixer) {
    g_hash_table_foreach(mixer->bank->effects, load_effect, mixer->effects);
    Mix_AllocateChannels((int)MAX(g_hash_table_size(mixer->effects), 1) * CHANNELS_PER_EFFECT);
}

typedef void AlsaHandler(const char *, int, const char *, int, const char *, ...);

static void ignore_alsa(const char *file G_GNUC_UNUSED, int line G_GNUC_UNUSED,
                        const char *function G_GNUC_UNUSED, int code G_GNUC_UNUSED,
                        const char *format G_GNUC_UNUSED, ...) {
}

// Without a sound card, ALSA prints eight lines of its own, and SDL has no way to stop it.
// Returns the library, which must stay loaded for this to last, or NULL.
static void *silence_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    union {
        void *address;
        int (*call)(AlsaHandler *);
    } set_handler = {alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL};
    if (set_handler.address) {
        set_handler.call(ignore_alsa);
    }
    return alsa;
}

static void warn_no_device(void) {
    g_printerr("feelkit: warning: no sound device (%s); playing without sound\n", SDL_GetError());
}

static void open_device(Mixer *mixer) {
    // Without threads, the buffer is refilled between frames, so it has to outlast one.
    int buffer_frames = mixer->thread ? BUFFER_FRAMES : UNTHREADED_BUFFER_FRAMES;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, buffer_frames, NULL, 0) != 0) {
        warn_no_device();
        return;
    }
    mixer->is_open = true;
    load_effects(mixer);
}

static void close_device(Mixer *mixer) {
    if (mixer->is_open) {
        g_hash_table_remove_all(mixer->effects);
        Mix_FreeMusic(mixer->music.stream);
        Mix_CloseAudio();
        Mix_Quit();
    }
}

static void play_effect(Mixer *mixer, const char *name, double volume) {
    const Sound *sound = g_hash_table_lookup(mixer->bank->effects, name);
    LoadedEffect *effect = g_hash_table_lookup(mixer->effects, name);
    if (!sound || !effect || sound->variant_count == 0) {
        return;
    }
    Mix_Chunk *variant =
        get_variant(effect, sound, (int)(effect->play_count % (unsigned)sound->variant_count));
    int channel = effect->first_channel + (int)(effect->play_count++ % CHANNELS_PER_EFFECT);
    if (variant) {
        Mix_Volume(channel, mixer_volume(volume * sound->gain));
        Mix_PlayChannel(channel, variant, 0);
    }
}

static bool is_ducked(const Mixer *mixer) {
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, mixer->bank->effects);
    for (void *name, *sound; g_hash_table_iter_next(&iter, &name, &sound);) {
        const LoadedEffect *effect =
            ((const Sound *)sound)->duck ? g_hash_table_lookup(mixer->effects, name) : NULL;
        for (int i = 0; effect && i < CHANNELS_PER_EFFECT; i++) {
            if (Mix_Playing(effect->first_channel + i)) {
                return true;
            }
        }
    }
    return false;
}

static const Sound *wanted_music(const Mixer *mixer) {
    return mixer->music.wanted_name ? sound_bank_music(mixer->bank, mixer->music.wanted_name)
                                    : NULL;
}

// A key that changes when the music must restart: for a new file or loop setting, but not gain.
static const char *music_key(const Sound *sound) {
    GStatBuf status;
    if (!sound || g_stat(sound->paths[0], &status) != 0) {
        return NULL;
    }
    g_autofree char *key = g_strdup_printf("%d %jd %jd %s", sound->loop, (intmax_t)status.st_mtime,
                                           (intmax_t)status.st_size, sound->paths[0]);
    return g_intern_string(key);
}

// If the playing music's file is replaced by one that cannot be decoded, the old one plays on.
static void load_music(Mixer *mixer, const Sound *sound) {
    Music *music = &mixer->music;
    music->loaded_key = music->wanted_key;
    Mix_Music *stream = music->loaded_key ? Mix_LoadMUS(sound->paths[0]) : NULL;
    if (music->loaded_key && !stream) {
        warn_undecodable(sound->paths[0]);
        if (music->loaded_name == music->wanted_name) {
            return;
        }
    }
    Mix_FreeMusic(music->stream);
    music->stream = stream;
    music->loaded_name = music->wanted_name;
    if (stream && Mix_PlayMusic(stream, sound->loop ? -1 : 1) != 0) {
        warn_undecodable(sound->paths[0]);
    }
}

// Fades the old music out and the new in. Returns true if it must be called again soon.
static bool fade_music(Mixer *mixer) {
    Music *music = &mixer->music;
    const Sound *sound = wanted_music(mixer);
    if (music->loaded_key != music->wanted_key && music->fade == 0) {
        Mix_VolumeMusic(0);
        load_music(mixer, sound);
    }
    bool switching = music->loaded_key != music->wanted_key;
    if (sound && !switching) {
        music->gain = sound->gain;
    }
    bool ducked = is_ducked(mixer);
    double target = switching || ducked || !music->stream ? 0 : 1;
    gint64 now = g_get_monotonic_time();
    double seconds = (double)MIN(now - music->last_fade_time, 2 * FADE_STEP_US) / G_USEC_PER_SEC;
    music->last_fade_time = now;
    double step = seconds / (target > 0 ? fade_in_seconds : fade_out_seconds);
    music->fade = CLAMP(music->fade + (target > 0 ? step : -step), 0, 1);
    Mix_VolumeMusic(mixer_volume(music->fade * music->gain * music->volume));
    return switching || ducked || music->fade != target;
}

static void run_command(Mixer *mixer, const MixerCommand *command) {
    switch (command->kind) {
    case MIXER_COMMAND_OPEN:
        open_device(mixer);
        break;
    case MIXER_COMMAND_EFFECT:
        play_effect(mixer, command->name, command->volume);
        break;
    case MIXER_COMMAND_MUSIC:
        mixer->music.wanted_name = command->name;
        mixer->music.wanted_key = music_key(wanted_music(mixer));
        break;
    case MIXER_COMMAND_MUSIC_VOLUME:
        mixer->music.volume = command->volume;
        break;
    case MIXER_COMMAND_BANK:
        sound_bank_unref(mixer->bank);
        mixer->bank = command->bank;
        mixer->music.wanted_key = music_key(wanted_music(mixer));
        if (mixer->is_open) {
            load_effects(mixer);
        }
        break;
    case MIXER_COMMAND_QUIT:
        close_device(mixer);
        break;
    }
}

// Returns the next command, and advances the music's fade while it waits.
static MixerCommand *wait_for_command(Mixer *mixer) {
    MixerCommand *command = NULL;
    while (!command && mixer->is_open && fade_music(mixer)) {
        command = g_async_queue_timeout_pop(mixer->commands, FADE_STEP_US);
    }
    return command ? command : g_async_queue_pop(mixer->commands);
}

static void *run_thread(void *data) {
    Mixer *mixer = data;
    for (bool quit = false; !quit;) {
        g_autofree MixerCommand *command = wait_for_command(mixer);
        run_command(mixer, command);
        quit = command->kind == MIXER_COMMAND_QUIT;
    }
    SDL_TLSCleanup();
    return NULL;
}

static Uint32 run_timer(Uint32 interval, void *data) {
    Mixer *mixer = data;
    if (mixer->is_open) {
        fade_music(mixer);
    }
    return interval;
}

Mixer *mixer_create(void) {
    Mixer *mixer = g_new0(Mixer, 1);
    mixer->commands = g_async_queue_new();
    mixer->bank = sound_bank_create();
    mixer->effects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_effect);
    mixer->music.volume = 1;
    mixer->thread = g_thread_try_new("sound", run_thread, mixer, NULL);
    if (!mixer->thread) {
        mixer->timer = SDL_AddTimer(FADE_STEP_US / 1000, run_timer, mixer);
    }
    return mixer;
}

void mixer_open(Mixer *mixer) {
    mixer->alsa = silence_alsa();
    // Otherwise SDL2_mixer would start it on the sound thread, which SDL 3 forbids.
    mixer->started_sdl_audio = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (mixer->started_sdl_audio) {
        mixer_send(mixer, (MixerCommand){.kind = MIXER_COMMAND_OPEN});
    } else {
        warn_no_device();
    }
}

void mixer_destroy(Mixer *mixer) {
    mixer_send(mixer, (MixerCommand){.kind = MIXER_COMMAND_QUIT});
    if (mixer->thread) {
        g_thread_join(mixer->thread);
    } else {
        SDL_RemoveTimer(mixer->timer);
    }
    if (mixer->started_sdl_audio) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_UnloadObject(mixer->alsa);
    g_async_queue_unref(mixer->commands);
    g_hash_table_unref(mixer->effects);
    sound_bank_unref(mixer->bank);
    g_free(mixer);
}

void mixer_send(Mixer *mixer, MixerCommand command) {
    if (mixer->thread) {
        g_async_queue_push(mixer->commands, g_memdup2(&command, sizeof command));
    } else {
        run_command(mixer, &command);
    }
}
