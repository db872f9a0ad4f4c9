// Writes study files.
#include <stdio.h>

#include "analysis/study.h"
#include "base/file.h"
#include "formats/feel_save.h"

// Quotes keep the spaces at the ends of a value.
static void write_entry(GString *out, const char *key, const char *value) {
    bool bare = !g_ascii_isspace(*value) && !g_str_has_suffix(value, " ");
    g_string_append_printf(out, bare ? "%s = %s\n" : "%s = \"%s\"\n", key, value);
}

// Adds the feel's name to `keys`, made into a valid and unique INI key.
static void add_key(GPtrArray *keys, const char *path) {
    g_autofree char *name = asset_path_stem(path);
    g_autofree char *plain = g_ascii_strdown(g_strdelimit(name, "=:;#[], \t\r\n", '-'), -1);
    char *key = g_strdup(plain);
    for (int number = 2; g_ptr_array_find_with_equal_func(keys, key, g_str_equal, NULL); number++) {
        g_free(key);
        key = g_strdup_printf("%s-%d", plain, number);
    }
    g_ptr_array_add(keys, key);
}

char *study_create_file(const AssetFolders *folders, const char *const *feel_paths,
                        GError **error) {
    g_autofree char *path = asset_path_unused(folders, &study_asset_kind, "study-");
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text =
        g_string_new("[study]\ntitle = Which feel?\nmatch = true\n\n[feels]\n");
    for (guint i = 0; feel_paths[i]; i++) {
        g_autofree char *reference =
            asset_path_reference(folders, &feel_asset_kind, feel_paths[i], (FileLocation){path, 0});
        add_key(keys, feel_paths[i]);
        write_entry(text, keys->pdata[i], reference);
    }
    if (keys->len == 2) {
        g_string_append_printf(text, "\n[dial]\nbetween = %s, %s\n", (char *)keys->pdata[0],
                               (char *)keys->pdata[1]);
    }
    g_string_append(text, "\n[courses]\nprecision = precision\nspeed = speed\nmixed = mixed\n");
    if (!file_write_creating_folder(path, text->str, error)) {
        return NULL;
    }
    g_autoptr(Study) study = study_load(folders, path, error);
    bool written = study != NULL;
    if (study && study->matched_alike) {
        written = inifile_set(text, path, "study", "match", "false", error) &&
                  file_write(path, text->str, -1, error);
    }
    if (!written) {
        (void)remove(path);
        return NULL;
    }
    return g_steal_pointer(&path);
}

char *study_write_copy(const Study *study, const char *folder, const char *const *course_paths,
                       GError **error) {
    g_autoptr(GString) text = g_string_new("[study]\n");
    write_entry(text, "title", study->title);
    write_entry(text, "choice", study->choice);
    g_string_append_printf(text, "look = own\nrepeats = %d\nmatch = %s\n\n[feels]\n",
                           study->repeats, study->match ? "true" : "false");
    for (int i = 0; i < study->feel_count; i++) {
        g_autofree char *name = g_strdup_printf("feels/%d.ini", i + 1);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!feel_save_all_values(path, &study->feels[i].unmatched, error)) {
            return NULL;
        }
        write_entry(text, study->feels[i].name, name);
    }
    if (study->dial.rounds > 0) {
        g_autofree char *ends = g_strjoin(", ", study->feels[study->dial.from].name,
                                          study->feels[study->dial.to].name, NULL);
        g_string_append_printf(text, "\n[dial]\nrounds = %d\nseparate = %s\n", study->dial.rounds,
                               study->dial.separate ? "true" : "false");
        write_entry(text, "between", ends);
    }
    g_string_append(text, "\n[courses]\n");
    for (int i = 0; i < study->course_count; i++) {
        write_entry(text, study->courses[i].name, course_paths[i]);
    }
    g_string_append(text, "\n[questions]\n");
    for (int i = 0; i < study->question_count; i++) {
        const StudyQuestion *question = &study->questions[i];
        g_autofree char *line =
            g_strjoin(" | ", question->text, question->low, question->high, NULL);
        write_entry(text, question->name, line);
    }
    g_autofree char *path = g_strdup_printf("%s/%s.ini", folder, study->name);
    return file_write(path, text->str, -1, error) ? g_steal_pointer(&path) : NULL;
}
