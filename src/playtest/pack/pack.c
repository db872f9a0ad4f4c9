#include "playtest/pack/pack.h"

#include <glib/gstdio.h>
#include <string.h>

#include "analysis/solve/solve.h"
#include "analysis/study.h"
#include "base/log.h"
#include "formats/feel_save.h"
#include "game/launch_config.h"
#include "level/load.h"

#define ROUTE_SECONDS 10

static void warn_about_level(const Level *level, const StudyFeel *feels, guint count) {
    log_warning_all(level->warnings);
    g_autofree SolveJob *jobs = g_new(SolveJob, count);
    for (guint i = 0; i < count; i++) {
        jobs[i] = (SolveJob){.level = level, .feel = feels[i].played, .options = solve_defaults()};
        jobs[i].options.seconds = ROUTE_SECONDS;
    }
    solve_run_all(jobs, count, NULL);
    for (guint i = 0; i < count; i++) {
        SolveStatus end = jobs[i].solution.end;
        if (end != SOLVE_FOUND) {
            log_warning("%s: no route found for the feel %s%s", level->path, feels[i].name,
                        end == SOLVE_NO_GOAL     ? ", as there is no goal"
                        : end == SOLVE_BLOCKED   ? "; feelkit solve says why there is none"
                        : end == SOLVE_EXHAUSTED ? ""
                                                 : " in a short search; try feelkit solve");
        }
        solve_clear(&jobs[i]);
    }
}

// Returns the length of the common prefix of the level's paths. The last common folder is left out,
// because a path such as "../maps/tiles.png" may refer to it by name.
static size_t common_prefix_length(const Level *level) {
    g_autofree char *prefix = g_canonicalize_filename(level->files->pdata[0], NULL);
    *strrchr(prefix, '/') = '\0';
    for (guint i = 1; i < level->files->len; i++) {
        g_autofree char *path = g_canonicalize_filename(level->files->pdata[i], NULL);
        while (!g_str_has_prefix(path, prefix) || path[strlen(prefix)] != '/') {
            *strrchr(prefix, '/') = '\0';
        }
    }
    return *prefix ? (size_t)(strrchr(prefix, '/') - prefix) : 0;
}

// Checks that the copy loads from the archive's files alone, and is the same level.
static void check_copy(StagingDir *staging, const AssetFolders *folders, const Level *level,
                       const char *name) {
    g_autofree char *path = g_build_filename(staging->root, name, NULL);
    g_autoptr(Level) copy = level_load(folders, path, NULL);
    const char *missing = copy && g_str_equal(copy->hash, level->hash) ? NULL : "its files";
    for (guint i = 0; !missing && i < MIN(copy->files->len, level->files->len); i++) {
        g_autofree char *file = g_canonicalize_filename(copy->files->pdata[i], NULL);
        bool packed =
            g_str_has_prefix(file, staging->root) && g_file_test(file, G_FILE_TEST_EXISTS);
        if (!packed && g_file_test(level->files->pdata[i], G_FILE_TEST_EXISTS)) {
            missing = level->files->pdata[i];
        }
    }
    if (missing) {
        error_set(&staging->error, (FileLocation){level->path, 0},
                  "would not find %s on another machine; refer to them by short relative paths",
                  missing);
    }
}

// Copies a level's files into game/study/, keeping their relative layout. Returns the level's path
// relative to that folder.
static char *add_level(StagingDir *staging, const AssetFolders *folders, const Level *level,
                       int number) {
    size_t skip = common_prefix_length(level);
    for (guint i = 0; i < level->files->len; i++) {
        g_autofree char *path = g_canonicalize_filename(level->files->pdata[i], NULL);
        g_autofree char *name = g_strdup_printf("game/study/levels/%d%s", number, path + skip);
        // A missing image has already been reported.
        if (g_file_test(level->files->pdata[i], G_FILE_TEST_EXISTS)) {
            staging_dir_copy(staging, level->files->pdata[i], name);
        }
    }
    g_autofree char *path = g_canonicalize_filename(level->path, NULL);
    char *inner = g_strdup_printf("levels/%d%s", number, path + skip);
    g_autofree char *name = g_build_filename("game/study", inner, NULL);
    if (!staging->error) {
        check_copy(staging, folders, level, name);
    }
    return inner;
}

static void add_readme(StagingDir *staging, const char *what) {
    g_autofree char *requirements = staging_dir_requirements();
    g_autofree char *text =
        g_strdup_printf("Run ./play in this folder. Nothing needs installing.\n%s\n\n%s\n\n"
                        "feelkit is under the MIT licence, which is in game/LICENSE.\n"
                        "The licences of the libraries and the font are in licences/.\n",
                        requirements, what);
    staging_dir_write(staging, "README.txt", text, 0644);
}

// Returns a quoted launcher argument for a file in game/study/.
static char *launcher_path(const char *name) {
    g_autofree char *quoted = g_shell_quote(name);
    return g_strconcat("\"$here/game/study/\"", quoted, NULL);
}

static void add_study_file(StagingDir *staging, const AssetFolders *folders, const Study *study,
                           const GPtrArray *course_paths) {
    g_autofree char *folder = g_build_filename(staging->root, "game/study", NULL);
    g_autofree char *path =
        study_write_copy(study, folder, (const char *const *)course_paths->pdata, &staging->error);
    g_autoptr(Study) copy = path ? study_load(folders, path, &staging->error) : NULL;
    if (copy) {
        g_assert(g_str_equal(copy->hash, study->hash));
        g_autofree char *study_argument = launcher_path(strrchr(path, '/') + 1);
        g_autofree char *arguments =
            g_strdup_printf("playtest %s --results \"$results\"", study_argument);
        staging_dir_add_launcher(staging, arguments);
    }
}

void pack_add_study(StagingDir *staging, const AssetFolders *folders, const char *name) {
    g_autoptr(Study) study = staging->error ? NULL : study_load(folders, name, &staging->error);
    if (!study) {
        return;
    }
    log_warning_all(study->warnings);
    text_array_extend(staging->read, study->files);
    staging_dir_add_runtime(staging, folders);
    g_autoptr(GPtrArray) course_paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < study->course_count && !staging->error; i++) {
        warn_about_level(study->courses[i].level, study->feels, (guint)study->feel_count);
        g_ptr_array_add(course_paths, add_level(staging, folders, study->courses[i].level, i + 1));
    }
    if (!staging->error) {
        add_study_file(staging, folders, study, course_paths);
    }
    add_readme(staging,
               "This is a blind playtest, so please do not look inside game/.\n"
               "Your answers are saved in results/ after every round. Send that file back.");
}

// The game cycles through the shipped feels, so replace them with the chosen ones.
static void replace_shipped_feels(StagingDir *staging, const GArray *feels) {
    g_autofree char *folder =
        g_build_filename(staging->root, "game", feel_asset_kind.shipped, NULL);
    g_autoptr(GPtrArray) shipped = asset_path_list_folder(folder, feel_asset_kind.extensions);
    for (guint i = 0; i < shipped->len; i++) {
        g_remove(shipped->pdata[i]);
    }
    staging_dir_write(staging, "game/" FOLDERS_PACK_MARKER, "", 0644);
    for (guint i = 0; i < feels->len && !staging->error; i++) {
        const StudyFeel *feel = &g_array_index(feels, StudyFeel, i);
        g_autofree char *path = g_strdup_printf("%s/%s.ini", folder, feel->name);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            error_set(&staging->error, (FileLocation){feel->name, 0},
                      "two of the feels have this name; rename one");
        } else {
            feel_save_all_values(path, &feel->played, &staging->error);
        }
    }
}

void pack_add_game(StagingDir *staging, const AssetFolders *folders, char **names,
                   const char *level_name) {
    g_autoptr(GArray) feels = g_array_new(false, false, sizeof(StudyFeel));
    for (char **name = names; *name && !staging->error; name++) {
        g_autoptr(FeelFile) file = launch_config_open_feel(folders, *name, &staging->error);
        if (file) {
            StudyFeel feel = {.name = g_intern_string(file->name), .played = file->feel};
            g_array_append_val(feels, feel);
            text_array_extend(staging->read, file->files);
        }
    }
    g_autoptr(Level) level =
        level_name && !staging->error ? level_load(folders, level_name, &staging->error) : NULL;
    staging_dir_add_runtime(staging, folders);
    if (staging->error) {
        return;
    }
    replace_shipped_feels(staging, feels);
    g_autofree char *level_path = level ? add_level(staging, folders, level, 1) : NULL;
    g_autofree char *level_argument = level ? launcher_path(level_path) : g_strdup("");
    g_autofree char *feel_argument = g_shell_quote(g_array_index(feels, StudyFeel, 0).name);
    g_autofree char *arguments =
        g_strdup_printf("play %s --feel %s", level_argument, feel_argument);
    if (level) {
        warn_about_level(level, (const StudyFeel *)feels->data, feels->len);
    }
    staging_dir_add_launcher(staging, arguments);
    add_readme(staging, "While playing, F (or a pad's top button) swaps to the next feel.");
}
