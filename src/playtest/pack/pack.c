#include "playtest/pack/pack.h"

#include <glib/gstdio.h>
#include <string.h>

#include "analysis/solve/solve.h"
#include "analysis/study.h"
#include "base/file.h"
#include "formats/feel_save.h"
#include "game/launch_config.h"
#include "level/load.h"
#include "playtest/pack/runtime.h"

#define ROUTE_SECONDS 10

typedef struct Pack {
    const AssetFolders *folders;
    const PackRuntime *runtime;
    StagingDir staging;
    GPtrArray *warnings;
} Pack;

static void warn_about_level(Pack *pack, const Level *level, const StudyFeel *feels, guint count) {
    text_array_extend(pack->warnings, level->warnings);
    g_autofree SolveJob *jobs = g_new(SolveJob, count);
    for (guint i = 0; i < count; i++) {
        jobs[i] = (SolveJob){.level = level, .feel = feels[i].played, .options = solve_defaults()};
        jobs[i].options.seconds = ROUTE_SECONDS;
    }
    solve_run_all(jobs, count, NULL);
    for (guint i = 0; i < count; i++) {
        SolveStatus end = jobs[i].solution.end;
        if (end != SOLVE_FOUND) {
            g_ptr_array_add(
                pack->warnings,
                g_strdup_printf("%s: no route found for the feel %s%s", level->path, feels[i].name,
                                end == SOLVE_NO_GOAL   ? ", as there is no goal"
                                : end == SOLVE_BLOCKED ? "; feelkit solve says why there is none"
                                : end == SOLVE_EXHAUSTED
                                    ? ""
                                    : " in a short search; try feelkit solve"));
        }
        solve_clear(&jobs[i]);
    }
}

// Returns the absolute path with forward slashes, in which a Windows drive is a first folder.
static char *portable_path(const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (*absolute == '/') {
        return g_steal_pointer(&absolute);
    }
    return g_strconcat("/", g_strdelimit(g_strdelimit(absolute, "\\", '/'), ":", '-'), NULL);
}

// Returns the length of the common prefix of the level's paths. The last common folder is left out,
// because a path such as "../maps/tiles.png" may refer to it by name.
static size_t common_prefix_length(const Level *level) {
    g_autofree char *prefix = portable_path(level->files->pdata[0]);
    *strrchr(prefix, '/') = '\0';
    for (guint i = 1; i < level->files->len; i++) {
        g_autofree char *path = portable_path(level->files->pdata[i]);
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
    g_autofree char *root = portable_path(staging->root);
    const char *missing = copy && g_str_equal(copy->hash, level->hash) ? NULL : "its files";
    for (guint i = 0; !missing && i < MIN(copy->files->len, level->files->len); i++) {
        g_autofree char *file = portable_path(copy->files->pdata[i]);
        bool packed =
            g_str_has_prefix(file, root) && g_file_test(copy->files->pdata[i], G_FILE_TEST_EXISTS);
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
        g_autofree char *path = portable_path(level->files->pdata[i]);
        g_autofree char *name = g_strdup_printf("game/study/levels/%d%s", number, path + skip);
        // A missing image has already been reported.
        if (g_file_test(level->files->pdata[i], G_FILE_TEST_EXISTS)) {
            staging_dir_copy(staging, level->files->pdata[i], name);
        }
    }
    g_autofree char *path = portable_path(level->path);
    char *inner = g_strdup_printf("levels/%d%s", number, path + skip);
    g_autofree char *name = g_build_filename("game/study", inner, NULL);
    if (!staging->error) {
        check_copy(staging, folders, level, name);
    }
    return inner;
}

static void add_readme(Pack *pack, const char *what) {
    g_autofree char *instructions = pack->runtime->instructions();
    g_autofree char *text =
        g_strdup_printf("%s\n\n%s\n\n"
                        "feelkit is under the MIT licence, which is in game/LICENSE.\n"
                        "The licences of the libraries and the font are in %s.\n",
                        instructions, what, pack->runtime->licences);
    staging_dir_write(&pack->staging, "README.txt", text, 0644);
}

static void add_study_file(Pack *pack, const Study *study, const GPtrArray *course_paths) {
    StagingDir *staging = &pack->staging;
    g_autofree char *folder = g_build_filename(staging->root, "game/study", NULL);
    g_autofree char *path =
        study_write_copy(study, folder, (const char *const *)course_paths->pdata, &staging->error);
    g_autoptr(Study) copy = path ? study_load(pack->folders, path, &staging->error) : NULL;
    if (copy) {
        g_assert(g_str_equal(copy->hash, study->hash));
        g_autofree char *name = g_path_get_basename(path);
        g_autofree char *file = g_strconcat("study/", name, NULL);
        pack->runtime->add_launcher(staging, (PackLaunch){.command = "playtest", .file = file});
    }
}

static void add_study(Pack *pack, const char *name) {
    StagingDir *staging = &pack->staging;
    const AssetFolders *folders = pack->folders;
    g_autoptr(Study) study = staging->error ? NULL : study_load(folders, name, &staging->error);
    if (!study) {
        return;
    }
    text_array_extend(pack->warnings, study->warnings);
    text_array_extend(staging->read, study->files);
    pack->runtime->add_program(staging, folders);
    g_autoptr(GPtrArray) course_paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < study->course_count && !staging->error; i++) {
        warn_about_level(pack, study->courses[i].level, study->feels, (guint)study->feel_count);
        g_ptr_array_add(course_paths, add_level(staging, folders, study->courses[i].level, i + 1));
    }
    if (!staging->error) {
        add_study_file(pack, study, course_paths);
    }
    add_readme(pack, "This is a blind playtest, so please do not look inside game/.\n"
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
    g_mkdir_with_parents(folder, 0755);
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

static void add_game(Pack *pack, char **names, const char *level_name) {
    StagingDir *staging = &pack->staging;
    const AssetFolders *folders = pack->folders;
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
    if (staging->error) {
        return;
    }
    pack->runtime->add_program(staging, folders);
    replace_shipped_feels(staging, feels);
    g_autofree char *level_path = level ? add_level(staging, folders, level, 1) : NULL;
    g_autofree char *file = level ? g_strconcat("study/", level_path, NULL) : NULL;
    if (level) {
        warn_about_level(pack, level, (const StudyFeel *)feels->data, feels->len);
    }
    pack->runtime->add_launcher(
        staging, (PackLaunch){"play", file, g_array_index(feels, StudyFeel, 0).name});
    add_readme(pack, "While playing, F (or a pad's top button) swaps to the next feel.");
}

// Returns the kind of pack that the name asks for, or NULL. `stem` may be NULL.
static const PackRuntime *find_runtime(const char *output, char **stem) {
    static const PackRuntime *const runtimes[] = {&page_runtime, &windows_runtime, &linux_runtime};
    g_autofree char *name = g_path_get_basename(output);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; *name != '.' && i < G_N_ELEMENTS(runtimes); i++) {
        for (const char *const *extension = runtimes[i]->extensions; *extension; extension++) {
            // tar chooses the compression by the extension, and knows it only in lower case.
            if (g_str_has_suffix(runtimes[i] == &linux_runtime ? name : lower, *extension)) {
                if (stem) {
                    *stem = g_strndup(name, strlen(name) - strlen(*extension));
                }
                return runtimes[i];
            }
        }
    }
    return NULL;
}

bool pack_can_make(const AssetFolders *folders, const char *output, GError **error) {
    const PackRuntime *runtime = find_runtime(output, NULL);
    return runtime ? runtime->check(folders, output, error)
                   : error_fail(error, ((FileLocation){output, 0}),
                                "name the output NAME.html for a browser, NAME.zip for Windows, or "
                                "NAME.tar.gz (or .tgz, .tar.xz, .tar.zst or .tar) for Linux");
}

char *pack_instructions(const char *output) {
    return find_runtime(output, NULL)->instructions();
}

static Pack begin(const AssetFolders *folders, const char *output, GPtrArray *warnings) {
    g_autofree char *stem = NULL;
    const PackRuntime *runtime = find_runtime(output, &stem);
    g_assert(runtime);
    return (Pack){folders, runtime, staging_dir_create(stem),
                  warnings ? g_ptr_array_ref(warnings) : g_ptr_array_new_with_free_func(g_free)};
}

static bool finish(Pack *pack, const char *output, GError **error) {
    StagingDir *staging = &pack->staging;
    if (!staging->error && file_check_not_input(output, staging->read, &staging->error)) {
        pack->runtime->write(staging, pack->folders, output);
    }
    bool written = !staging->error;
    if (!written) {
        g_propagate_error(error, g_steal_pointer(&staging->error));
    }
    staging_dir_clear(staging);
    g_ptr_array_unref(pack->warnings);
    return written;
}

bool pack_study(const AssetFolders *folders, const char *study, const char *output,
                GPtrArray *warnings, GError **error) {
    if (!pack_can_make(folders, output, error)) {
        return false;
    }
    Pack pack = begin(folders, output, warnings);
    add_study(&pack, study);
    return finish(&pack, output, error);
}

bool pack_game(const AssetFolders *folders, char **feels, const char *level, const char *output,
               GPtrArray *warnings, GError **error) {
    if (!pack_can_make(folders, output, error)) {
        return false;
    }
    Pack pack = begin(folders, output, warnings);
    add_game(&pack, feels, level);
    return finish(&pack, output, error);
}
