// Writes study files.
#include <stdio.h>

#include "analysis/study.h"
#include "analysis/study_edit.h"
#include "base/file.h"
#include "base/inifile_update.h"
#include "formats/feel_save.h"

// Quotes keep the spaces at the ends of a value.
static void write_entry(GString *out, const char *key, const char *value) {
    bool bare = !g_ascii_isspace(*value) && !g_str_has_suffix(value, " ");
    g_string_append_printf(out, bare ? "%s = %s\n" : "%s = \"%s\"\n", key, value);
}

char *study_create_file(const AssetFolders *folders, const char *const *feel_paths,
                        GError **error) {
    g_autofree char *path = study_edit_create(folders, error);
    if (!path) {
        return NULL;
    }
    bool written = true;
    int count = 0;
    for (; written && feel_paths[count]; count++) {
        written = study_edit_add_feel(folders, path, feel_paths[count], error);
    }
    written = written && (count <= 2 || study_edit_remove_dial(path, error));
    g_autoptr(Study) study = written ? study_load(folders, path, error) : NULL;
    if (!study ||
        (study->matched_alike && !inifile_update(path, "study", "match", "false", error))) {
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
