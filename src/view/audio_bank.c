#include "view/audio_bank.h"

#include <glib/gstdio.h>
#include <string.h>

#include "base/file.h"
#include "base/inifile.h"
#include "base/text.h"

#define MUSIC_PREFIX "music."

static const char *const section_names[] = {
#define EFFECT(name) #name,
#include "view/audio_effects.def"
#undef EFFECT
    "music.NAME", NULL};

static void clear_takes(AudioSound *sound) {
    while (sound->takes > 0) {
        g_free(sound->paths[--sound->takes]);
    }
}

static void free_music(void *music) {
    clear_takes(music);
    g_free(music);
}

static void clear_bank(void *data) {
    AudioBank *bank = data;
    for (int i = 0; i < AUDIO_EFFECTS; i++) {
        clear_takes(&bank->effects[i]);
    }
    g_hash_table_unref(bank->music);
}

AudioBank *audio_bank_create(void) {
    AudioBank *bank = g_atomic_rc_box_new0(AudioBank);
    for (int i = 0; i < AUDIO_EFFECTS; i++) {
        bank->effects[i].gain = 1;
    }
    bank->music = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_music);
    return bank;
}

AudioBank *audio_bank_ref(AudioBank *bank) {
    return g_atomic_rc_box_acquire(bank);
}

void audio_bank_unref(AudioBank *bank) {
    g_atomic_rc_box_release_full(bank, clear_bank);
}

static bool check_file(const char *path, bool is_music, Place place, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return problem(error, place, "there is no file \"%s\"; name a WAV or Ogg file", path);
    }
    if (!is_music && status.st_size > AUDIO_EFFECT_LIMIT_MIB * 1024 * 1024) {
        return problem(error, place, "\"%s\" is too big for an effect; the limit is %d MiB", path,
                       AUDIO_EFFECT_LIMIT_MIB);
    }
    return true;
}

static bool read_takes(AudioSound *sound, bool is_music, const IniEntry *entry, GError **error) {

    g_auto(GStrv) names = g_strsplit(entry->value, ",", is_music ? 1 : 0);
    if (g_strv_length(names) > AUDIO_MOST_TAKES) {
        return problem(error, entry->place, "too many files; the limit is %d", AUDIO_MOST_TAKES);
    }
    clear_takes(sound);
    for (char **name = names; *name; name++) {
        char *path = file_beside(entry->place.file, g_strstrip(*name));
        sound->paths[sound->takes++] = path;
        if (!check_file(path, is_music, entry->place, error)) {
            return false;
        }
    }
    return true;
}

static bool read_key(AudioSound *sound, bool is_music, const IniEntry *entry, GError **error) {
    enum { KEY_FILE, KEY_GAIN, KEY_SWITCH };
    const char *const keys[] = {"file", "gain", is_music ? "loop" : "duck", NULL};
    switch (problem_choose("key", entry->key, keys, entry->place, error)) {
    case KEY_FILE:
        return read_takes(sound, is_music, entry, error);
    case KEY_GAIN:
        return text_to_number(entry->value, entry->key, 0, 1, &sound->gain, entry->place, error);
    case KEY_SWITCH:
        return text_to_bool(entry->value, entry->key, is_music ? &sound->loop : &sound->duck,
                            entry->place, error);
    default:
        return false;
    }
}

static AudioSound *music_to_edit(AudioBank *bank, const char *name) {
    AudioSound *music = g_hash_table_lookup(bank->music, name);
    if (!music) {
        music = g_new(AudioSound, 1);
        *music = (AudioSound){.gain = 1, .loop = true};
        g_hash_table_insert(bank->music, g_strdup(name), music);
    }
    return music;
}

static bool read_entry(AudioBank *bank, const IniEntry *entry, GError **error) {
    if (g_str_has_prefix(entry->section, MUSIC_PREFIX)) {
        AudioSound *music = music_to_edit(bank, entry->section + strlen(MUSIC_PREFIX));
        return read_key(music, true, entry, error);
    }
    int effect = problem_choose("sound", entry->section, section_names, entry->place, error);
    return effect >= 0 && read_key(&bank->effects[effect], false, entry, error);
}

static bool read_file(AudioBank *bank, const char *path, GError **error) {
    g_autoptr(GArray) entries = inifile_read(path, error);
    for (guint i = 0; entries && i < entries->len; i++) {
        if (!read_entry(bank, &g_array_index(entries, IniEntry, i), error)) {
            return false;
        }
    }
    return entries != NULL;
}

AudioBank *audio_bank_read(const char *const *paths, GError **error) {
    g_autoptr(AudioBank) bank = audio_bank_create();
    for (int i = 0; paths[i]; i++) {
        bool wanted = i == 0 || g_file_test(paths[i], G_FILE_TEST_EXISTS);
        if (wanted && !read_file(bank, paths[i], error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&bank);
}

const AudioSound *audio_bank_music(const AudioBank *bank, const char *name) {
    g_autofree char *key = g_ascii_strdown(name, -1);
    const AudioSound *music = g_hash_table_lookup(bank->music, key);
    if (!music) {
        music = g_hash_table_lookup(bank->music, "meadow");
    }
    return music && music->takes > 0 ? music : NULL;
}

static void list_takes(const AudioSound *sound, GPtrArray *paths) {
    for (int i = 0; i < sound->takes; i++) {
        g_ptr_array_add(paths, g_strdup(sound->paths[i]));
    }
}

void audio_bank_list(const AudioBank *bank, GPtrArray *paths) {
    for (int i = 0; i < AUDIO_EFFECTS; i++) {
        list_takes(&bank->effects[i], paths);
    }
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, bank->music);
    for (void *music; g_hash_table_iter_next(&walk, NULL, &music);) {
        list_takes(music, paths);
    }
}
