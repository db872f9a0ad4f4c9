#include "audio/audio.h"

#include <math.h>

#include "audio/mixer.h"

struct Audio {
    Mixer *mixer;
    SoundBank *bank;
    char *ini_paths[3]; // the shipped one, the user's, and NULL
    char *music;        // the name last asked for, or NULL
    double effects_volume, music_volume;
    double until_repeat; // the fraction of a repeating sound's period that remains
    ControlPose pose;
};

// The speeds, in tiles a second, at which landing and moving are at their loudest.
static const double loudest_impact = 24, loudest_speed = 7;

static const struct {
    unsigned event;
    SoundEffect effect;
} event_sounds[] = {
    {CONTROL_JUMP, SOUND_EFFECT_jump},
    {CONTROL_AIR_JUMP, SOUND_EFFECT_air_jump},
    {CONTROL_WALL_JUMP, SOUND_EFFECT_wall_jump},
    {CONTROL_DASH, SOUND_EFFECT_dash},
    {CONTROL_SPRING, SOUND_EFFECT_spring},
    {SIM_LAND, SOUND_EFFECT_land},
    {SIM_COIN, SOUND_EFFECT_coin},
    {SIM_CHECKPOINT, SOUND_EFFECT_checkpoint},
    {SIM_DIE, SOUND_EFFECT_die},
    {SIM_RESPAWN, SOUND_EFFECT_respawn},
    {SIM_GOAL, SOUND_EFFECT_goal},
};

// These are replayed while the pose lasts instead of looping, so they stop when the game pauses.
static const struct PoseSound {
    ControlPose pose;
    SoundEffect effect;
    bool vertical;
    double min_rate, max_rate; // repeats a second, from rest to the loudest speed
} pose_sounds[] = {
    {CONTROL_RUN, SOUND_EFFECT_step, false, 2, 6},
    {CONTROL_SKID, SOUND_EFFECT_skid, false, 12, 12},
    {CONTROL_WALL_SLIDE, SOUND_EFFECT_wall_slide, true, 12, 12},
    {CONTROL_CLIMB, SOUND_EFFECT_climb, true, 2, 5},
};

static void warn(GError **error) {
    g_printerr("%s\n", (*error)->message);
    g_clear_error(error);
}

static bool set_bank(Audio *audio, SoundBank *bank) {
    if (bank) {
        sound_bank_unref(audio->bank);
        audio->bank = sound_bank_ref(bank);
        mixer_send(audio->mixer, (MixerCommand){.kind = MIXER_COMMAND_BANK, .bank = bank});
    }
    return bank != NULL;
}

bool audio_reload(Audio *audio, GError **error) {
    return set_bank(audio, sound_bank_read((const char *const *)audio->ini_paths, error));
}

Audio *audio_create(const AssetFolders *folders) {
    Audio *audio = g_new(Audio, 1);
    *audio = (Audio){
        .mixer = mixer_create(),
        .bank = sound_bank_create(),
        .ini_paths = {g_build_filename(folders->data, "assets", "sounds", "sounds.ini", NULL),
                      g_build_filename(folders->user, "sounds", "sounds.ini", NULL)},
        .effects_volume = 1,
        .music_volume = 1,
    };
    GError *error = NULL;
    if (!audio_reload(audio, &error)) {
        warn(&error);
        set_bank(audio, sound_bank_read((const char *const[]){audio->ini_paths[0], NULL}, NULL));
    }
    return audio;
}

void audio_open(Audio *audio) {
    mixer_open(audio->mixer);
}

void audio_destroy(Audio *audio) {
    mixer_destroy(audio->mixer);
    sound_bank_unref(audio->bank);
    g_free(audio->ini_paths[0]);
    g_free(audio->ini_paths[1]);
    g_free(audio->music);
    g_free(audio);
}

static void play_effect(Audio *audio, SoundEffect effect, double loudness) {
    double volume = loudness * audio->effects_volume;
    if (volume > 0) {
        MixerCommand command = {.kind = MIXER_COMMAND_EFFECT, .effect = effect, .volume = volume};
        mixer_send(audio->mixer, command);
    }
}

static void repeat_pose_sound(Audio *audio, const struct PoseSound *sound, Vec velocity,
                              const Feel *feel) {
    double speed_fraction =
        fmin(fabs(sound->vertical ? velocity.y : velocity.x) / loudest_speed, 1);
    double rate = sound->min_rate + (sound->max_rate - sound->min_rate) * speed_fraction;
    audio->until_repeat -= rate / feel->time_tick_rate;
    if (audio->until_repeat < 0) {
        audio->until_repeat += 1;
        play_effect(audio, sound->effect, feel->juice_sound * sqrt(speed_fraction));
    }
}

void audio_tick(Audio *audio, const SimState *state, const Feel *feel) {
    for (size_t i = 0; i < G_N_ELEMENTS(event_sounds); i++) {
        unsigned event = state->events & event_sounds[i].event;
        double strength = event == SIM_LAND ? fmin(state->impact / loudest_impact, 1) : 1;
        if (event) {
            play_effect(audio, event_sounds[i].effect, feel->juice_sound * strength);
        }
    }
    if (audio->pose != state->control.pose) {
        audio->pose = state->control.pose;
        // A landing is itself the first step of a run.
        audio->until_repeat = state->events & SIM_LAND ? 1 : 0;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(pose_sounds); i++) {
        if (pose_sounds[i].pose == audio->pose && state->phase != SIM_DEAD) {
            repeat_pose_sound(audio, &pose_sounds[i], state->control.velocity, feel);
        }
    }
}

void audio_play_menu_sound(Audio *audio, AudioMenuSound sound) {
    static const SoundEffect effects[] = {
        [AUDIO_MOVE] = SOUND_EFFECT_menu_move,
        [AUDIO_CHOOSE] = SOUND_EFFECT_menu_choose,
        [AUDIO_BACK] = SOUND_EFFECT_menu_back,
    };
    play_effect(audio, effects[sound], 1);
}

void audio_play_music(Audio *audio, const char *name) {
    name = name ? name : "";
    if (g_strcmp0(name, audio->music) != 0) {
        g_free(audio->music);
        audio->music = g_strdup(name);
        MixerCommand command = {.kind = MIXER_COMMAND_MUSIC, .music = g_strdup(name)};
        mixer_send(audio->mixer, command);
    }
}

void audio_set_volumes(Audio *audio, double effects, double music) {
    audio->effects_volume = CLAMP(effects, 0, 1);
    if (music != audio->music_volume) {
        audio->music_volume = music;
        MixerCommand command = {.kind = MIXER_COMMAND_MUSIC_VOLUME, .volume = CLAMP(music, 0, 1)};
        mixer_send(audio->mixer, command);
    }
}

GPtrArray *audio_files(const Audio *audio) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (char *const *path = audio->ini_paths; *path; path++) {
        g_ptr_array_add(paths, g_strdup(*path));
    }
    sound_bank_list_files(audio->bank, paths);
    return paths;
}
