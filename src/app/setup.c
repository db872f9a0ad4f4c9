#include "app/setup.h"

#include <string.h>

#include "app/file_kind.h"
#include "lab/study/study.h"
#include "level/load.h"

static bool load_script(Setup *setup, GError **error) {
    setup->script = script_load(setup->script_path, error);
    if (!setup->script) {
        return false;
    }
    g_ptr_array_add(setup->files, g_strdup(setup->script_path));
    g_autofree char *mismatch = script_mismatch(setup->script, setup->level);
    if (mismatch) {
        command_warn("%s: %s", setup->script_path, mismatch);
    }
    return true;
}

FeelFile *setup_open_feel(const Folders *folders, const char *name, GError **error) {
    const char *mark = strrchr(name, '#');
    g_autofree char *study_name = mark ? g_strndup(name, (size_t)(mark - name)) : NULL;
    g_autofree char *whole =
        mark ? folders_find(folders, &feel_shelf, name, (Place){0}, NULL) : NULL;
    if (!mark || whole) {
        return feel_file_load(folders, name, error);
    }
    g_autoptr(Study) study = study_load(folders, study_name, error);
    const StudyFeel *feel =
        study ? study_find_feel(study, mark + 1, (Place){study_name, 0}, error) : NULL;
    FeelFile *file = feel ? feel_file_create(feel->name) : NULL;
    if (file) {
        file->feel = feel->played;
        file->is_part = true;
        text_copy_all(file->files, study->files);
    }
    return file;
}

FeelFile *setup_open_level_feel(const Folders *folders, const Level *level, GError **error) {
    // A level that names no feel does not take a default.ini that happens to be beside it.
    bool asks = level->feel || folders_in_data(folders, level->path);
    g_autofree char *name =
        folders_find(folders, &feel_shelf, level->feel ? level->feel : "default",
                     (Place){asks ? level->path : NULL, 0}, error);
    return name ? feel_file_load(folders, name, error) : NULL;
}

const char *setup_feel_path(const Setup *setup) {
    const FeelFile *file = setup->feel_file;
    return file && !file->is_part ? file->files->pdata[0] : NULL;
}

static bool load_feel(Setup *setup, const Folders *folders, GError **error) {
    if (!setup->feel_name && setup->script && setup->script->has_feel) {
        setup->feel = setup->script->feel;
        return true;
    }
    setup->feel_file = setup->feel_name ? setup_open_feel(folders, setup->feel_name, error)
                                        : setup_open_level_feel(folders, setup->level, error);
    if (!setup->feel_file) {
        return false;
    }
    setup->feel = setup->feel_file->feel;
    text_copy_all(setup->files, setup->feel_file->files);
    return true;
}

char *setup_recorded_level(const Folders *folders, const char *script_path, const char *otherwise,
                           GError **error) {
    g_autoptr(Script) script = script_load(script_path, error);
    if (!script || !script->level) {
        return script ? g_strdup(otherwise) : NULL;
    }
    g_autoptr(GPtrArray) paths = folders_list(folders, &level_shelf);

    g_autofree char *beside = g_path_get_dirname(script_path);
    g_ptr_array_extend_and_steal(paths, folders_list(folders, &course_shelf));
    g_ptr_array_extend_and_steal(paths, folders_list_shipped(folders, &level_shelf));
    g_ptr_array_extend_and_steal(paths, folders_list_shipped(folders, &course_shelf));
    g_ptr_array_extend_and_steal(paths, folders_list_in(beside, level_shelf.endings));
    g_ptr_array_extend_and_steal(paths, folders_list_in(".", level_shelf.endings));
    char *found = NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = folders_name_of(paths->pdata[i]);
        // What follows the name is nothing, or the "#LEVEL" of an LDtk project.
        const char *part =
            g_str_has_prefix(script->level, name) ? script->level + strlen(name) : NULL;
        g_autofree char *path =
            part && strchr("#", *part) ? g_strconcat(paths->pdata[i], part, NULL) : NULL;
        g_autoptr(Level) level = path ? level_load(folders, path, NULL) : NULL;
        if (level && (!found || g_strcmp0(level->hash, script->level_hash) == 0)) {
            g_free(found);
            found = g_steal_pointer(&path);
        }
    }
    if (!found) {
        problem_set(error, ((Place){script_path, 0}),
                    "its level, \"%s\", was not found; give the level's path too", script->level);
    }
    return found;
}

// Says where a script, a feel or a study goes, if one was given for the level.
static void explain_level(const Folders *folders, const char *name, GError **error) {
    g_autofree char *level = level_find(folders, name, (Place){0}, NULL);
    g_autofree char *feel =
        level ? NULL : folders_find(folders, &feel_shelf, name, (Place){0}, NULL);
    FileKind kind = level ? file_kind_of(level) : FILE_OTHER;
    const char *advice = kind == FILE_SCRIPT ? "a script, not a level; give it after --input"
                         : feel || kind == FILE_FEEL ? "a feel, not a level; give it after --feel"
                         : kind != FILE_LEVEL && study_is_named(folders, name)
                             ? "a study, not a level; play it with feelkit playtest"
                             : NULL;
    if (advice) {
        g_clear_error(error);
        problem_set(error, (Place){name, 0}, "this is %s", advice);
    }
}

bool setup_load(Setup *setup, const Folders *folders, GError **error) {
    setup->files = g_ptr_array_new_with_free_func(g_free);
    setup->level = level_load(folders, setup->level_name, error);
    if (!setup->level) {
        explain_level(folders, setup->level_name, error);
        return false;
    }
    text_copy_all(setup->files, setup->level->files);
    command_warn_all(setup->level->warnings);
    return (!setup->script_path || load_script(setup, error)) && load_feel(setup, folders, error) &&
           setup_change_feel(setup, &setup->feel, error);
}

bool setup_change_feel(const Setup *setup, Feel *feel, GError **error) {
    for (char **text = setup->changes; text && *text; text++) {
        FeelChange change;
        if (!feel_parse_change(*text, &change, (Place){"--set", 0}, error)) {
            return false;
        }
        tunable_set(change.tunable, feel, change.value);
    }
    return true;
}

void setup_clear(Setup *setup) {
    g_free(setup->level_name);
    g_free(setup->feel_name);
    g_free(setup->script_path);
    g_strfreev(setup->changes);
    g_clear_pointer(&setup->level, level_destroy);
    g_clear_pointer(&setup->script, script_destroy);
    g_clear_pointer(&setup->feel_file, feel_file_destroy);
    g_clear_pointer(&setup->files, g_ptr_array_unref);
    *setup = (Setup){0};
}
