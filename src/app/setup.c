#include "app/setup.h"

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

static bool load_feel(Setup *setup, const Folders *folders, GError **error) {
    if (!setup->feel_name && setup->script && setup->script->has_feel) {
        setup->feel = setup->script->feel;
        return true;
    }
    g_autofree char *name = NULL;
    if (!setup->feel_name && setup->level->feel) {
        Place asker = {setup->level->path, 0};
        name = folders_find(folders, &feel_shelf, setup->level->feel, asker, error);
    } else {
        name = g_strdup(setup->feel_name ? setup->feel_name : "default");
    }
    setup->feel_file = name ? feel_file_load(folders, name, error) : NULL;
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
    g_ptr_array_extend_and_steal(paths, folders_list_in(beside, level_shelf.endings));
    g_ptr_array_extend_and_steal(paths, folders_list_in(".", level_shelf.endings));
    const char *found = NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = folders_name_of(paths->pdata[i]);
        g_autoptr(Level) level =
            g_str_equal(name, script->level) ? level_load(folders, paths->pdata[i], NULL) : NULL;
        if (level && (!found || g_strcmp0(level->hash, script->level_hash) == 0)) {
            found = paths->pdata[i];
        }
    }
    if (!found) {
        problem_set(error, ((Place){script_path, 0}),
                    "its level, \"%s\", was not found; give the level's path too", script->level);
    }
    return g_strdup(found);
}

bool setup_load(Setup *setup, const Folders *folders, GError **error) {
    setup->files = g_ptr_array_new_with_free_func(g_free);
    setup->level = level_load(folders, setup->level_name, error);
    if (!setup->level) {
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
