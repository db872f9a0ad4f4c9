#include "audio/audio.h"

#include <math.h>

#include "audio/mixer.h"
#include "sim/effect.h"

struct Audio {
    Mixer *mixer;
    SoundBank *bank;
    GStrv ini_paths;   // the shipped one, the user's, and NULL
    const char *music; // the interned name last asked for, or NULL
    double effects_volume, music_volume;
    double until_repeat; // the fraction of a repeating sound's period that remains
    ControlPose pose;
    EffectHistory effect_history;
};

// The speeds, in tiles a second, at which landing and moving are at their loudest.
static const double loudest_impact = 24, loudest_bounce = 12, loudest_speed = 7;

static const struct {
    unsigned event;
    const char *effect;
} event_sounds[] = {
    {CONTROL_JUMP, "jump"},
    {CONTROL_AIR_JUMP, "air_jump"},
    {CONTROL_WALL_JUMP, "wall_jump"},
    {CONTROL_DASH, "dash"},
    {CONTROL_SPRING, "spring"},
    {CONTROL_BOUNCE, "bounce"},
    {CONTROL_HIT | CONTROL_STUN, "stun"},
    {CONTROL_LAUNCH, "air_jump"},
    {CONTROL_TUMBLE, "tumble"},
    {CONTROL_RECOVER | CONTROL_GRAB, "grab"},
    {CONTROL_THROW | CONTROL_LET_GO, "throw"},
    {CONTROL_CHARGE, "charge"},
    {SIM_LAND, "land"},
    {SIM_COIN, "coin"},
    {SIM_SECRET, "secret"},
    {SIM_CHECKPOINT, "checkpoint"},
    {SIM_DIE, "die"},
    {SIM_RESPAWN, "respawn"},
    {SIM_GOAL, "goal"},
    {SIM_STOMP, "stomp"},
    {SIM_REFILL, "refill"},
};

// These are replayed while the pose lasts instead of looping, so they stop when the game pauses.
static const struct PoseSound {
    ControlPose pose;
    bool vertical;
    const char *effect;
    double min_rate, max_rate; // repeats a second, from rest to the loudest speed
} pose_sounds[] = {
    {CONTROL_RUN, false, "step", 2, 6},      {CONTROL_SKID, false, "skid", 12, 12},
    {CONTROL_SLIDE, false, "slide", 12, 12}, {CONTROL_WALL_SLIDE, true, "wall_slide", 12, 12},
    {CONTROL_CLIMB, true, "climb", 2, 5},    {CONTROL_CARRY, false, "step", 2, 5},
    {CONTROL_SWIM, false, "swim", 1.5, 1.5},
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
        .ini_paths = sound_bank_ini_paths(folders),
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
    g_strfreev(audio->ini_paths);
    g_free(audio);
}

static void play_effect(Audio *audio, const char *effect, double loudness) {
    double volume = loudness * audio->effects_volume;
    if (volume > 0) {
        MixerCommand command = {
            .kind = MIXER_COMMAND_EFFECT, .name = g_intern_string(effect), .volume = volume};
        mixer_send(audio->mixer, command);
    }
}

// If there is a section EFFECT_GATE, a hero who has passed that kind of feel gate uses it.
static void play_hero_effect(Audio *audio, const SimState *state, const char *effect,
                             double loudness) {
    g_autofree char *own =
        g_strconcat(effect, "_", feel_gate_names[state->feel_changes.gate], NULL);
    play_effect(audio, g_hash_table_contains(audio->bank->effects, own) ? own : effect, loudness);
}

static void repeat_pose_sound(Audio *audio, const struct PoseSound *sound, const SimState *state,
                              const Feel *feel) {
    ControlVec velocity = state->control.velocity;
    double speed_fraction =
        fmin(fabs(sound->vertical ? velocity.y : velocity.x) / loudest_speed, 1);
    double rate = sound->min_rate + (sound->max_rate - sound->min_rate) * speed_fraction;
    audio->until_repeat -= rate / feel->time_tick_rate;
    if (audio->until_repeat < 0) {
        audio->until_repeat += 1;
        play_hero_effect(audio, state, sound->effect, feel->juice_sound * sqrt(speed_fraction));
    }
}

void audio_tick(Audio *audio, const SimState *state, const Feel *feel) {
    for (size_t i = 0; i < G_N_ELEMENTS(event_sounds); i++) {
        unsigned event = state->events & event_sounds[i].event;
        double strength = event == SIM_LAND ? fmin(state->impact / loudest_impact, 1) : 1;
        if (event == CONTROL_BOUNCE) {
            strength = CLAMP(vec_length(state->velocity) / loudest_bounce, 0.4, 1);
        }
        if (event) {
            play_hero_effect(audio, state, event_sounds[i].effect, feel->juice_sound * strength);
        }
    }
    if (audio->pose != state->control.pose) {
        audio->pose = state->control.pose;
        // A landing is itself the first step of a run.
        audio->until_repeat = state->events & SIM_LAND ? 1 : 0;
    }
    bool is_silent = state->phase == SIM_DEAD || (audio->pose == CONTROL_CARRY && !state->grounded);
    for (size_t i = 0; i < G_N_ELEMENTS(pose_sounds); i++) {
        if (pose_sounds[i].pose == audio->pose && !is_silent) {
            repeat_pose_sound(audio, &pose_sounds[i], state, feel);
        }
    }
}

void audio_play_effects(Audio *audio, const Sim *sim) {
    EffectList effects = effect_collect(sim, &audio->effect_history);
    const char *theme = sim_level(sim)->theme;
    for (int i = 0; i < effects.count; i++) {
        const char *name = effects.items[i].effect->sound;
        if (name) {
            g_autofree char *joined = g_strconcat(name, "_", theme, NULL);
            g_autofree char *themed = g_ascii_strdown(joined, -1);
            play_effect(audio, g_hash_table_contains(audio->bank->effects, themed) ? themed : name,
                        sim_feel(sim)->juice_sound * effect_loudness(sim, &effects.items[i]));
        }
    }
}

void audio_play_menu_sound(Audio *audio, AudioMenuSound sound) {
    static const char *const effects[] = {
        [AUDIO_MOVE] = "menu_move",
        [AUDIO_CHOOSE] = "menu_choose",
        [AUDIO_BACK] = "menu_back",
    };
    play_effect(audio, effects[sound], 1);
}

void audio_play_sound(Audio *audio, const char *name) {
    play_effect(audio, name, 1);
}

void audio_play_music(Audio *audio, const char *name) {
    name = g_intern_string(name ? name : "");
    if (name != audio->music) {
        audio->music = name;
        mixer_send(audio->mixer, (MixerCommand){.kind = MIXER_COMMAND_MUSIC, .name = name});
    }
}

// A map that was made for another game may have a `music` property of its own.
void audio_play_level_music(Audio *audio, const Level *level) {
    g_autofree char *name = g_ascii_strdown(level->music ? level->music : "", -1);
    audio_play_music(audio, g_hash_table_contains(audio->bank->music, name) ? name : level->theme);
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
