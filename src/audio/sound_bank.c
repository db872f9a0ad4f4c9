#include "audio/sound_bank.h"

#include <glib/gstdio.h>
#include <string.h>

#include "base/file.h"
#include "base/inifile.h"
#include "base/text.h"

#define MUSIC_PREFIX "music."

static void clear_variants(Sound *sound) {
    while (sound->variant_count > 0) {
        g_free(sound->paths[--sound->variant_count]);
    }
}

static void free_sound(void *sound) {
    clear_variants(sound);
    g_free(sound);
}

static void clear_bank(void *data) {
    SoundBank *bank = data;
    g_hash_table_unref(bank->effects);
    g_hash_table_unref(bank->music);
}

SoundBank *sound_bank_create(void) {
    SoundBank *bank = g_atomic_rc_box_new0(SoundBank);
    bank->effects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_sound);
    bank->music = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_sound);
    return bank;
}

SoundBank *sound_bank_ref(SoundBank *bank) {
    return g_atomic_rc_box_acquire(bank);
}

void sound_bank_unref(SoundBank *bank) {
    g_atomic_rc_box_release_full(bank, clear_bank);
}

static bool check_file(const char *path, bool is_music, FileLocation location, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return error_fail(error, location, "there is no file \"%s\"; name a WAV or Ogg file", path);
    }
    if (!is_music && status.st_size > SOUND_EFFECT_MAX_MIB * 1024 * 1024) {
        return error_fail(error, location, "\"%s\" is too big for an effect; the limit is %d MiB",
                          path, SOUND_EFFECT_MAX_MIB);
    }
    return true;
}

static bool read_variants(Sound *sound, bool is_music, const IniEntry *entry, GError **error) {
    g_auto(GStrv) names = g_strsplit(entry->value, ",", is_music ? 1 : 0);
    if (g_strv_length(names) > SOUND_MAX_VARIANTS) {
        return error_fail(error, entry->location, "too many files; the limit is %d",
                          SOUND_MAX_VARIANTS);
    }
    clear_variants(sound);
    for (char **name = names; *name; name++) {
        char *path = file_relative_to(entry->location.file, g_strstrip(*name));
        sound->paths[sound->variant_count++] = path;
        if (!check_file(path, is_music, entry->location, error)) {
            return false;
        }
    }
    return true;
}

static bool read_key(Sound *sound, bool is_music, bool is_shipped, const IniEntry *entry,
                     GError **error) {
    enum { KEY_FILE, KEY_GAIN, KEY_FLAG };
    const char *const keys[] = {"file", "gain", is_music ? "loop" : "duck", NULL};
    switch (error_match_choice("key", entry->key, keys, entry->location, error)) {
    case KEY_FILE:
        sound->is_shipped = is_shipped;
        return read_variants(sound, is_music, entry, error);
    case KEY_GAIN:
        return text_to_number(entry->value, entry->key, 0, 1, &sound->gain, entry->location, error);
    case KEY_FLAG:
        return text_to_bool(entry->value, entry->key, is_music ? &sound->loop : &sound->duck,
                            entry->location, error);
    default:
        return false;
    }
}

static Sound *find_or_add(GHashTable *sounds, const char *name) {
    Sound *sound = g_hash_table_lookup(sounds, name);
    if (!sound) {
        sound = g_new(Sound, 1);
        *sound = (Sound){.gain = 1, .loop = true};
        g_hash_table_insert(sounds, g_strdup(name), sound);
    }
    return sound;
}

static bool check_effect_name(const SoundBank *bank, const IniEntry *entry, GError **error) {
    guint count = 0;
    g_autofree const char **names =
        (const char **)g_hash_table_get_keys_as_array(bank->effects, &count);
    names = g_renew(const char *, names, count + 2);
    names[count] = MUSIC_PREFIX "NAME";
    names[count + 1] = NULL;
    return error_match_choice("sound", entry->section, names, entry->location, error) >= 0;
}

static bool read_entry(SoundBank *bank, const IniEntry *entry, bool is_shipped, GError **error) {
    if (g_str_has_prefix(entry->section, MUSIC_PREFIX)) {
        Sound *music = find_or_add(bank->music, entry->section + strlen(MUSIC_PREFIX));
        return read_key(music, true, is_shipped, entry, error);
    }
    return (is_shipped || check_effect_name(bank, entry, error)) &&
           read_key(find_or_add(bank->effects, entry->section), false, is_shipped, entry, error);
}

static bool read_file(SoundBank *bank, const char *path, bool is_shipped, GError **error) {
    g_autoptr(GArray) entries = inifile_read(path, error);
    for (guint i = 0; entries && i < entries->len; i++) {
        if (!read_entry(bank, &g_array_index(entries, IniEntry, i), is_shipped, error)) {
            return false;
        }
    }
    return entries != NULL;
}

SoundBank *sound_bank_read(const char *const *paths, GError **error) {
    g_autoptr(SoundBank) bank = sound_bank_create();
    for (int i = 0; paths[i]; i++) {
        bool wanted = i == 0 || g_file_test(paths[i], G_FILE_TEST_EXISTS);
        if (wanted && !read_file(bank, paths[i], i == 0, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&bank);
}

GStrv sound_bank_ini_paths(const AssetFolders *folders) {
    char *paths[] = {g_build_filename(folders->data, "assets", "sounds", "sounds.ini", NULL),
                     g_build_filename(folders->user, "sounds", "sounds.ini", NULL), NULL};
    return g_memdup2(paths, sizeof paths);
}

const Sound *sound_bank_music(const SoundBank *bank, const char *name) {
    g_autofree char *key = g_ascii_strdown(name, -1);
    const Sound *music = g_hash_table_lookup(bank->music, key);
    if (!music) {
        music = g_hash_table_lookup(bank->music, "meadow");
    }
    return music && music->variant_count > 0 ? music : NULL;
}

static void list_variants(void *name G_GNUC_UNUSED, void *value, void *paths) {
    const Sound *sound = value;
    for (int i = 0; i < sound->variant_count; i++) {
        g_ptr_array_add(paths, g_strdup(sound->paths[i]));
    }
}

void sound_bank_list_files(const SoundBank *bank, GPtrArray *paths) {
    g_hash_table_foreach(bank->effects, list_variants, paths);
    g_hash_table_foreach(bank->music, list_variants, paths);
}
