#include "audio/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <glib/gstdio.h>
#include <math.h>

enum {
    SAMPLE_RATE = 44100,
    BUFFER_FRAMES = 512,
    // A third copy of an effect replaces the first, so that a burst of them cannot grow loud.
    VOICES = 2,
    FADE_STEP_US = 10000,
};
static const double fade_in_seconds = 0.6, fade_out_seconds = 0.25;

typedef struct Effect {
    Mix_Chunk *variants[SOUND_MAX_VARIANTS];
    unsigned plays;
} Effect;

typedef struct Music {
    char *wanted; // its name, or NULL for none
    char *loaded; // the name that `stream` was loaded for, or NULL
    char *file;   // what is loaded, as describe_music() puts it, or NULL
    char *next;   // what should be
    Mix_Music *stream;
    double gain, volume, fade;
    gint64 faded_at;
} Music;

struct Mixer {
    GThread *thread;
    GAsyncQueue *commands;
    void *alsa; // the library, if it is loaded
    bool started_sdl_audio;
    // The rest belongs to the thread.
    bool is_open;
    SoundBank *bank;
    Effect effects[SOUND_EFFECT_COUNT];
    Music music;
};

static int mixer_volume(double fraction) {
    return (int)lround(fraction * MIX_MAX_VOLUME);
}

static void warn_undecodable(const char *path) {
    g_printerr("%s: cannot play this (%s); it should be a WAV or Ogg Vorbis file\n", path,
               SDL_GetError());
}

// A take that cannot be decoded keeps its last good sound.
static void load_effects(Mixer *mixer) {
    for (int i = 0; i < SOUND_EFFECT_COUNT; i++) {
        const Sound *sound = &mixer->bank->effects[i];
        for (int variant = 0; variant < sound->variants; variant++) {
            Mix_Chunk *chunk = Mix_LoadWAV(sound->paths[variant]);
            if (chunk) {
                Mix_FreeChunk(mixer->effects[i].variants[variant]);
                mixer->effects[i].variants[variant] = chunk;
            } else {
                warn_undecodable(sound->paths[variant]);
            }
        }
    }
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
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        warn_no_device();
        return;
    }
    mixer->is_open = true;
    Mix_AllocateChannels(SOUND_EFFECT_COUNT * VOICES);
    load_effects(mixer);
}

static void close_device(Mixer *mixer) {
    if (mixer->is_open) {
        for (int i = 0; i < SOUND_EFFECT_COUNT; i++) {
            for (int variant = 0; variant < SOUND_MAX_VARIANTS; variant++) {
                Mix_FreeChunk(mixer->effects[i].variants[variant]);
            }
        }
        Mix_FreeMusic(mixer->music.stream);
        Mix_CloseAudio();
        Mix_Quit();
    }
}

static void play_effect(Mixer *mixer, SoundEffect which, double volume) {
    const Sound *sound = &mixer->bank->effects[which];
    Effect *effect = &mixer->effects[which];
    Mix_Chunk *variant =
        sound->variants ? effect->variants[effect->plays % (unsigned)sound->variants] : NULL;
    int channel = (int)which * VOICES + (int)(effect->plays++ % VOICES);
    if (variant) {
        Mix_Volume(channel, mixer_volume(volume * sound->gain));
        Mix_PlayChannel(channel, variant, 0);
    }
}

static bool is_ducked(const Mixer *mixer) {
    for (int channel = 0; channel < SOUND_EFFECT_COUNT * VOICES; channel++) {
        if (mixer->bank->effects[channel / VOICES].duck && Mix_Playing(channel)) {
            return true;
        }
    }
    return false;
}

static const Sound *wanted_music(const Mixer *mixer) {
    return mixer->music.wanted ? sound_bank_music(mixer->bank, mixer->music.wanted) : NULL;
}

// Text that differs if the music has to start afresh, as it does not for a new name or gain.
static char *describe_music(const Sound *sound) {
    GStatBuf status;
    if (!sound || g_stat(sound->paths[0], &status) != 0) {
        return NULL;
    }
    return g_strdup_printf("%d %jd %jd %s", sound->loop, (intmax_t)status.st_mtime,
                           (intmax_t)status.st_size, sound->paths[0]);
}

static void choose_music(Mixer *mixer) {
    g_free(mixer->music.next);
    mixer->music.next = describe_music(wanted_music(mixer));
}

// If the playing music's file is replaced by one that cannot be decoded, the old one plays on.
static void load_music(Mixer *mixer, const Sound *sound) {
    Music *music = &mixer->music;
    g_free(music->file);
    music->file = g_strdup(music->next);
    Mix_Music *stream = music->file ? Mix_LoadMUS(sound->paths[0]) : NULL;
    if (music->file && !stream) {
        warn_undecodable(sound->paths[0]);
        if (g_strcmp0(music->loaded, music->wanted) == 0) {
            return;
        }
    }
    Mix_FreeMusic(music->stream);
    music->stream = stream;
    g_free(music->loaded);
    music->loaded = g_strdup(music->wanted);
    if (stream && Mix_PlayMusic(stream, sound->loop ? -1 : 1) != 0) {
        warn_undecodable(sound->paths[0]);
    }
}

// Fades the old music out and the new in. True if there is more to do without another order.
static bool fade_music(Mixer *mixer) {
    Music *music = &mixer->music;
    const Sound *sound = wanted_music(mixer);
    if (g_strcmp0(music->file, music->next) != 0 && music->fade == 0) {
        Mix_VolumeMusic(0);
        load_music(mixer, sound);
    }
    bool leaving = g_strcmp0(music->file, music->next) != 0;
    if (sound && !leaving) {
        music->gain = sound->gain;
    }
    bool ducked = is_ducked(mixer);
    double goal = leaving || ducked || !music->stream ? 0 : 1;
    gint64 now = g_get_monotonic_time();
    double seconds = (double)MIN(now - music->faded_at, 2 * FADE_STEP_US) / G_USEC_PER_SEC;
    music->faded_at = now;
    double step = seconds / (goal > 0 ? fade_in_seconds : fade_out_seconds);
    music->fade = CLAMP(music->fade + (goal > 0 ? step : -step), 0, 1);
    Mix_VolumeMusic(mixer_volume(music->fade * music->gain * music->volume));
    return leaving || ducked || music->fade != goal;
}

static void run_command(Mixer *mixer, const MixerCommand *command) {
    switch (command->kind) {
    case MIXER_COMMAND_OPEN:
        open_device(mixer);
        break;
    case MIXER_COMMAND_EFFECT:
        play_effect(mixer, command->effect, command->volume);
        break;
    case MIXER_COMMAND_MUSIC:
        g_free(mixer->music.wanted);
        mixer->music.wanted = command->music;
        choose_music(mixer);
        break;
    case MIXER_COMMAND_MUSIC_VOLUME:
        mixer->music.volume = command->volume;
        break;
    case MIXER_COMMAND_BANK:
        sound_bank_unref(mixer->bank);
        mixer->bank = command->bank;
        choose_music(mixer);
        if (mixer->is_open) {
            load_effects(mixer);
        }
        break;
    case MIXER_COMMAND_QUIT:
        close_device(mixer);
        break;
    }
}

// The next order. Waiting for it is when the music fades.
static MixerCommand *wait_for_command(Mixer *mixer) {
    MixerCommand *command = NULL;
    while (!command && mixer->is_open && fade_music(mixer)) {
        command = g_async_queue_timeout_pop(mixer->commands, FADE_STEP_US);
    }
    return command ? command : g_async_queue_pop(mixer->commands);
}

static void *run(void *data) {
    Mixer *mixer = data;
    for (bool quit = false; !quit;) {
        g_autofree MixerCommand *command = wait_for_command(mixer);
        run_command(mixer, command);
        quit = command->kind == MIXER_COMMAND_QUIT;
    }
    SDL_TLSCleanup();
    return NULL;
}

Mixer *mixer_create(void) {
    Mixer *mixer = g_new0(Mixer, 1);
    mixer->commands = g_async_queue_new();
    mixer->bank = sound_bank_create();
    mixer->music.volume = 1;
    mixer->thread = g_thread_new("sound", run, mixer);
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
    g_thread_join(mixer->thread);
    if (mixer->started_sdl_audio) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_UnloadObject(mixer->alsa);
    g_async_queue_unref(mixer->commands);
    sound_bank_unref(mixer->bank);
    g_free(mixer->music.wanted);
    g_free(mixer->music.loaded);
    g_free(mixer->music.file);
    g_free(mixer->music.next);
    g_free(mixer);
}

void mixer_send(Mixer *mixer, MixerCommand command) {
    g_async_queue_push(mixer->commands, g_memdup2(&command, sizeof command));
}
