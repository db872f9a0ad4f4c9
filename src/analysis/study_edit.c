#include "analysis/study_edit.h"

#include <glib/gstdio.h>
#include <string.h>

#include "base/file.h"
#include "base/inifile_update.h"
#include "level/load.h"

static const char NEW_STUDY[] = "[study]\ntitle = Which feel?\nmatch = true\n\n"
                                "[courses]\nprecision = precision\nspeed = speed\nmixed = mixed\n";

static char *write_new(const AssetFolders *folders, const char *name, const char *text,
                       GError **error) {
    g_autofree char *path = asset_path_unused(folders, &study_asset_kind, name);
    return file_write_creating_folder(path, text, error) ? g_steal_pointer(&path) : NULL;
}

char *study_edit_create(const AssetFolders *folders, GError **error) {
    return write_new(folders, "study-", NEW_STUDY, error);
}

void study_edit_remove_if_untouched(const char *path) {
    g_autofree char *text = file_read_text_with_bom(path, INIFILE_MAX_MIB, NULL);
    if (g_strcmp0(text, NEW_STUDY) == 0) {
        g_remove(path);
    }
}

char *study_edit_copy(const AssetFolders *folders, const char *path, GError **error) {
    g_autofree char *text = file_read_text_with_bom(path, INIFILE_MAX_MIB, error);
    g_autofree char *stem = asset_path_stem(path), *name = g_strconcat(stem, "-copy", NULL);
    return text ? write_new(folders, name, text, error) : NULL;
}

static void add_keys(GPtrArray *keys, const GArray *entries, const char *section) {
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_str_equal(entry->section, section)) {
            g_ptr_array_add(keys, entry->key);
        }
    }
}

GPtrArray *study_edit_feel_names(const GArray *entries) {
    GPtrArray *names = g_ptr_array_new();
    add_keys(names, entries, "feels");
    add_keys(names, entries, "blends");
    return names;
}

// Makes `name` into a valid INI key that is not among `keys`.
static char *unused_key(GPtrArray *keys, const char *name) {
    g_autofree char *plain = g_strdelimit(g_ascii_strdown(name, -1), "=:;#[],\" \t\r\n", '-');
    char *key = g_strdup(plain);
    for (int number = 2; g_ptr_array_find_with_equal_func(keys, key, g_str_equal, NULL); number++) {
        g_free(key);
        key = g_strdup_printf("%s-%d", plain, number);
    }
    return key;
}

static bool check_room(const char *path, guint count, guint max, const char *what, GError **error) {
    return count < max ||
           error_fail(error, ((FileLocation){path, 0}), "a playtest takes up to %u %s", max, what);
}

bool study_edit_add_feel(const AssetFolders *folders, const char *path, const char *feel_path,
                         GError **error) {
    g_autoptr(GArray) entries = inifile_read(path, error);
    if (!entries) {
        return false;
    }
    g_autoptr(GPtrArray) names = study_edit_feel_names(entries);
    g_autofree char *stem = asset_path_stem(feel_path), *key = unused_key(names, stem);
    g_autofree char *reference =
        asset_path_reference(folders, &feel_asset_kind, feel_path, (FileLocation){path, 0});
    return check_room(path, names->len, STUDY_MAX_FEELS, "feels", error) &&
           inifile_update(path, "feels", key, reference, error) &&
           (names->len != 1 || study_edit_set_dial(path, names->pdata[0], key, error));
}

// Finds the two feels at the start of a blend's or a dial's value. One that is not there is -1.
static void find_ends(const GPtrArray *names, const char *value, int ends[2]) {
    g_auto(GStrv) parts = g_strsplit(value, ",", 3);
    ends[0] = ends[1] = -1;
    for (int end = 0; end < 2 && parts[end]; end++) {
        for (guint i = 0; i < names->len; i++) {
            if (g_ascii_strcasecmp(g_strstrip(parts[end]), names->pdata[i]) == 0) {
                ends[end] = (int)i;
            }
        }
    }
}

bool study_edit_find_dial(const GArray *entries, int ends[2]) {
    const IniEntry *between = inifile_find(entries, "dial", "between");
    g_autoptr(GPtrArray) names = study_edit_feel_names(entries);
    find_ends(names, between ? between->value : "", ends);
    return ends[0] >= 0 && ends[1] >= 0;
}

bool study_edit_set_dial(const char *path, const char *from, const char *to, GError **error) {
    g_autofree char *between = g_strjoin(", ", from, to, NULL);
    return inifile_update(path, "dial", "between", between, error);
}

bool study_edit_remove_dial(const char *path, GError **error) {
    return inifile_update(path, "dial", "rounds", NULL, error) &&
           inifile_update(path, "dial", "separate", NULL, error) &&
           inifile_update(path, "dial", "between", NULL, error);
}

bool study_edit_remove_feel(const char *path, const char *name, GError **error) {
    g_autoptr(GArray) entries = inifile_read(path, error);
    g_autoptr(GPtrArray) names = entries ? study_edit_feel_names(entries) : NULL;
    guint index = 0;
    if (!names || !g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index)) {
        return names != NULL;
    }
    bool ends_dial = false;
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        int ends[2];
        find_ends(names, entry->value, ends);
        bool is_end = ends[0] == (int)index || ends[1] == (int)index;
        if (is_end && g_str_equal(entry->section, "blends")) {
            return error_fail(error, entry->location,
                              "the blend “%s” is made from it; remove that first", entry->key);
        }
        ends_dial |= is_end && g_str_equal(entry->section, "dial");
    }
    g_ptr_array_remove_index(names, index);
    const char *section = inifile_find(entries, "feels", name) ? "feels" : "blends";
    if (!inifile_update(path, section, name, NULL, error)) {
        return false;
    }
    if (!ends_dial) {
        return true;
    }
    return names->len >= 2 ? study_edit_set_dial(path, names->pdata[0], names->pdata[1], error)
                           : study_edit_remove_dial(path, error);
}

char *study_find_course(const AssetFolders *folders, const IniEntry *entry, GError **error) {
    char *path = asset_path_find(folders, &course_asset_kind, entry->value, entry->location, NULL);
    return path ? path : level_find(folders, entry->value, entry->location, error);
}

bool study_edit_add_course(const AssetFolders *folders, const char *path, const char *level_path,
                           GError **error) {
    g_autoptr(GArray) entries = inifile_read(path, error);
    if (!entries) {
        return false;
    }
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    add_keys(keys, entries, "courses");
    g_autofree char *stem = asset_path_stem(level_path), *key = unused_key(keys, stem);
    g_autofree char *by_name =
        study_find_course(folders, &(IniEntry){.value = stem, .location = {path, 0}}, NULL);
    g_autofree char *absolute = g_canonicalize_filename(level_path, NULL);
    const char *reference = by_name && file_is_same(by_name, level_path) ? stem : absolute;
    return check_room(path, keys->len, STUDY_MAX_COURSES, "courses", error) &&
           inifile_update(path, "courses", key, reference, error);
}

static bool write_question(const char *path, const char *name, const StudyQuestion *question,
                           GError **error) {
    g_autofree char *all = g_strconcat(question->text, question->low, question->high, NULL);
    if (!*question->text || strchr(all, '|')) {
        return error_fail(error, ((FileLocation){path, 0}),
                          "a question needs some words, and cannot have a | in it");
    }
    g_autofree char *line = g_strjoin(" | ", question->text, question->low, question->high, NULL);
    return inifile_update(path, "questions", name, g_strchomp(line), error);
}

bool study_edit_set_question(const Study *study, int index, const StudyQuestion *question,
                             GError **error) {
    const char *path = study->files->pdata[0];
    g_autoptr(GArray) entries = inifile_read(path, error);
    if (!entries) {
        return false;
    }
    // The default questions are not in the file until one of them changes.
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (int i = 0; i < study->question_count; i++) {
        const StudyQuestion *old = &study->questions[i];
        g_ptr_array_add(keys, (char *)old->name);
        if (!inifile_find(entries, "questions", old->name) &&
            !write_question(path, old->name, old, error)) {
            return false;
        }
    }
    g_autofree char *key = index < study->question_count ? g_strdup(study->questions[index].name)
                                                         : unused_key(keys, "question");
    return question ? write_question(path, key, question, error)
                    : inifile_update(path, "questions", key, NULL, error);
}
