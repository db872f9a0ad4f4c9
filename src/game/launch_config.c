#include "game/launch_config.h"

#include <string.h>

#include "analysis/study.h"
#include "formats/file_kind.h"
#include "game/campaign/level_list.h"
#include "level/load.h"
#include "render/sprite_assets.h"
#include "sim/feel_loan.h"

static bool load_script(LaunchConfig *config, GError **error) {
    config->script = script_load(config->script_path, error);
    if (!config->script) {
        return false;
    }
    g_ptr_array_add(config->files, g_strdup(config->script_path));
    g_autofree char *mismatch = script_mismatch_warning(config->script, config->level);
    if (mismatch) {
        log_warning("%s: %s", config->script_path, mismatch);
    }
    return true;
}

FeelFile *launch_config_open_feel(const AssetFolders *folders, const char *name, GError **error) {
    const char *separator = strrchr(name, '#');
    g_autofree char *study_name = separator ? g_strndup(name, (size_t)(separator - name)) : NULL;
    g_autofree char *literal_path =
        separator ? asset_path_find(folders, &feel_asset_kind, name, (FileLocation){0}, NULL)
                  : NULL;
    if (!separator || literal_path) {
        return feel_file_load(folders, name, error);
    }
    g_autoptr(Study) study = study_load(folders, study_name, error);
    const StudyFeel *feel =
        study ? study_find_feel(study, separator + 1, (FileLocation){study_name, 0}, error) : NULL;
    FeelFile *file = feel ? feel_file_create(feel->name) : NULL;
    if (file) {
        file->feel = feel->played;
        file->is_embedded = true;
        text_array_extend(file->files, study->files);
    }
    return file;
}

FeelFile *launch_config_open_level_feel(const AssetFolders *folders, const Level *level,
                                        GError **error) {
    // A level that names no feel does not take a default.ini that happens to be beside it.
    bool search_beside = level->feel || asset_path_is_in_data(folders, level->path);
    g_autofree char *name =
        asset_path_find(folders, &feel_asset_kind, level->feel ? level->feel : "default",
                        (FileLocation){search_beside ? level->path : NULL, 0}, error);
    return name ? feel_file_load(folders, name, error) : NULL;
}

const char *launch_config_feel_path(const LaunchConfig *config) {
    const FeelFile *file = config->feel_file;
    return file && !file->is_embedded ? file->files->pdata[0] : NULL;
}

static bool load_feel(LaunchConfig *config, const AssetFolders *folders, GError **error) {
    if (!config->feel_name && config->script && config->script->has_feel) {
        config->feel = config->script->feel;
        return true;
    }
    config->feel_file = config->feel_name
                            ? launch_config_open_feel(folders, config->feel_name, error)
                            : launch_config_open_level_feel(folders, config->level, error);
    if (!config->feel_file) {
        return false;
    }
    config->feel = config->feel_file->feel;
    text_array_extend(config->files, config->feel_file->files);
    return true;
}

char *launch_config_recorded_level(const AssetFolders *folders, const char *script_path,
                                   const char *fallback, GError **error) {
    g_autoptr(Script) script = script_load(script_path, error);
    if (!script || !script->level) {
        return script ? g_strdup(fallback) : NULL;
    }
    g_autoptr(GPtrArray) paths = asset_path_list(folders, &level_asset_kind);

    g_autofree char *script_folder = g_path_get_dirname(script_path);
    g_ptr_array_extend_and_steal(paths, asset_path_list(folders, &course_asset_kind));
    g_ptr_array_extend_and_steal(paths, asset_path_list_shipped(folders, &level_asset_kind));
    g_ptr_array_extend_and_steal(paths, asset_path_list_shipped(folders, &course_asset_kind));
    g_ptr_array_extend_and_steal(
        paths, asset_path_list_folder(script_folder, level_asset_kind.extensions));
    g_ptr_array_extend_and_steal(paths, asset_path_list_folder(".", level_asset_kind.extensions));
    char *found = NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = asset_path_stem(paths->pdata[i]);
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
        error_set(error, ((FileLocation){script_path, 0}),
                  "its level, \"%s\", was not found; give the level's path too", script->level);
    }
    return found;
}

// Replaces the error with advice if a script, a feel or a study was given as the level.
static void explain_wrong_file_kind(const AssetFolders *folders, const char *name, GError **error) {
    g_autofree char *level = level_find(folders, name, (FileLocation){0}, NULL);
    g_autofree char *feel =
        level ? NULL : asset_path_find(folders, &feel_asset_kind, name, (FileLocation){0}, NULL);
    FileKind kind = level ? file_kind_of(level) : FILE_OTHER;
    const char *advice = kind == FILE_SCRIPT ? "a script, not a level; give it after --input"
                         : feel || kind == FILE_FEEL ? "a feel, not a level; give it after --feel"
                         : kind != FILE_LEVEL && study_exists(folders, name)
                             ? "a study, not a level; play it with feelkit playtest"
                             : NULL;
    if (advice) {
        g_clear_error(error);
        error_set(error, (FileLocation){name, 0}, "this is %s", advice);
    }
}

bool launch_config_is_campaign_level(const AssetFolders *folders, const Level *level) {
    g_auto(LevelList) level_list = level_list_load_worlds(folders, NULL);
    return level_list_find(&level_list, level->path) >= 0;
}

static void borrow_moves(LaunchConfig *config, const AssetFolders *folders) {
    config->chosen_feel = config->feel;
    config->borrows_moves = config->borrows_moves && config->feel_name &&
                            launch_config_is_campaign_level(folders, config->level);
    g_autoptr(FeelFile) lender =
        config->borrows_moves ? launch_config_open_level_feel(folders, config->level, NULL) : NULL;
    if (lender) {
        config->feel = feel_loan_apply(&config->chosen_feel, &lender->feel);
    }
}

bool launch_config_load(LaunchConfig *config, const AssetFolders *folders, GError **error) {
    config->files = g_ptr_array_new_with_free_func(g_free);
    config->level = level_load(folders, config->level_name, error);
    if (!config->level) {
        explain_wrong_file_kind(folders, config->level_name, error);
        return false;
    }
    text_array_extend(config->files, config->level->files);
    sprite_assets_check_level(folders, config->level);
    log_warning_all(config->level->warnings);
    bool loaded = (!config->script_path || load_script(config, error)) &&
                  load_feel(config, folders, error) &&
                  launch_config_apply_overrides(config, &config->feel, error);
    if (loaded) {
        borrow_moves(config, folders);
    }
    return loaded;
}

bool launch_config_apply_overrides(const LaunchConfig *config, Feel *feel, GError **error) {
    for (char **text = config->changes; text && *text; text++) {
        FeelChange change;
        if (!feel_parse_change(*text, &change, (FileLocation){"--set", 0}, error)) {
            return false;
        }
        tunable_set(change.tunable, feel, change.value);
    }
    return true;
}

void launch_config_clear(LaunchConfig *config) {
    g_free(config->level_name);
    g_free(config->feel_name);
    g_free(config->script_path);
    g_strfreev(config->changes);
    g_clear_pointer(&config->level, level_destroy);
    g_clear_pointer(&config->script, script_destroy);
    g_clear_pointer(&config->feel_file, feel_file_destroy);
    g_clear_pointer(&config->files, g_ptr_array_unref);
    *config = (LaunchConfig){0};
}
