#include "app/pack/content.h"

#include <glib/gstdio.h>
#include <string.h>

#include "app/command.h"
#include "app/setup.h"
#include "lab/solve.h"
#include "lab/study/study.h"
#include "level/load.h"
#include "sim/feel_save.h"

#define ROUTE_SECONDS 10

static void warn_about_level(const Level *level, const StudyFeel *feels, guint count) {
    command_warn_all(level->warnings);
    g_autofree SolveJob *jobs = g_new(SolveJob, count);
    for (guint i = 0; i < count; i++) {
        jobs[i] = (SolveJob){.level = level, .feel = feels[i].played, .options = solve_defaults()};
        jobs[i].options.seconds = ROUTE_SECONDS;
    }
    solve_run_all(jobs, count, NULL);
    for (guint i = 0; i < count; i++) {
        SolveEnd end = jobs[i].solution.end;
        if (end != SOLVE_FOUND) {
            command_warn("%s: no route found for the feel %s%s", level->path, feels[i].name,
                         end == SOLVE_NO_GOAL     ? ", as there is no goal"
                         : end == SOLVE_BLOCKED   ? "; feelkit solve says why there is none"
                         : end == SOLVE_EXHAUSTED ? ""
                                                  : " in a short search; try feelkit solve");
        }
        solve_clear(&jobs[i]);
    }
}

// The length of the start that all the level's paths share, less its last folder, which a path such
// as "../maps/tiles.png" may name.
static size_t shared_length(const Level *level) {
    g_autofree char *shared = g_canonicalize_filename(level->files->pdata[0], NULL);
    *strrchr(shared, '/') = '\0';
    for (guint i = 1; i < level->files->len; i++) {
        g_autofree char *path = g_canonicalize_filename(level->files->pdata[i], NULL);
        while (!g_str_has_prefix(path, shared) || path[strlen(shared)] != '/') {
            *strrchr(shared, '/') = '\0';
        }
    }
    return *shared ? (size_t)(strrchr(shared, '/') - shared) : 0;
}

// The copy must open from inside the archive alone, and be the same level.
static void check_copy(Stage *stage, const Folders *folders, const Level *level, const char *name) {
    g_autofree char *path = g_build_filename(stage->root, name, NULL);
    g_autoptr(Level) copy = level_load(folders, path, NULL);
    const char *astray = copy && g_str_equal(copy->hash, level->hash) ? NULL : "its files";
    for (guint i = 0; !astray && i < MIN(copy->files->len, level->files->len); i++) {
        g_autofree char *file = g_canonicalize_filename(copy->files->pdata[i], NULL);
        bool packed = g_str_has_prefix(file, stage->root) && g_file_test(file, G_FILE_TEST_EXISTS);
        if (!packed && g_file_test(level->files->pdata[i], G_FILE_TEST_EXISTS)) {
            astray = level->files->pdata[i];
        }
    }
    if (astray) {
        problem_set(&stage->error, (Place){level->path, 0},
                    "would not find %s on another machine; refer to them by short relative paths",
                    astray);
    }
}

// Copies a level's files into game/study/, as they lie to each other. Returns its path from there.
static char *add_level(Stage *stage, const Folders *folders, const Level *level, int number) {
    size_t skip = shared_length(level);
    for (guint i = 0; i < level->files->len; i++) {
        g_autofree char *path = g_canonicalize_filename(level->files->pdata[i], NULL);
        g_autofree char *name = g_strdup_printf("game/study/levels/%d%s", number, path + skip);
        // A missing picture has had its warning.
        if (g_file_test(level->files->pdata[i], G_FILE_TEST_EXISTS)) {
            stage_copy(stage, level->files->pdata[i], name);
        }
    }
    g_autofree char *path = g_canonicalize_filename(level->path, NULL);
    char *inner = g_strdup_printf("levels/%d%s", number, path + skip);
    g_autofree char *name = g_build_filename("game/study", inner, NULL);
    if (!stage->error) {
        check_copy(stage, folders, level, name);
    }
    return inner;
}

static void add_note(Stage *stage, const char *what) {
    g_autofree char *needs = stage_requirements();
    g_autofree char *text =
        g_strdup_printf("Run ./play in this folder. Nothing needs installing.\n%s\n\n%s\n\n"
                        "The licences of the libraries and the font are in licences/.\n",
                        needs, what);
    stage_write(stage, "README.txt", text, 0644);
}

// A word for the launcher that names a file in game/study/.
static char *launcher_path(const char *name) {
    g_autofree char *quoted = g_shell_quote(name);
    return g_strconcat("\"$here/game/study/\"", quoted, NULL);
}

static void add_study_file(Stage *stage, const Folders *folders, const Study *study,
                           const GPtrArray *course_paths) {
    g_autofree char *folder = g_build_filename(stage->root, "game/study", NULL);
    g_autofree char *path =
        study_write_copy(study, folder, (const char *const *)course_paths->pdata, &stage->error);
    g_autoptr(Study) copy = path ? study_load(folders, path, &stage->error) : NULL;
    if (copy) {
        g_assert(g_str_equal(copy->hash, study->hash));
        g_autofree char *word = launcher_path(strrchr(path, '/') + 1);
        g_autofree char *arguments = g_strdup_printf("playtest %s --results \"$results\"", word);
        stage_add_launcher(stage, arguments);
    }
}

void content_add_study(Stage *stage, const Folders *folders, const char *name) {
    g_autoptr(Study) study = stage->error ? NULL : study_load(folders, name, &stage->error);
    if (!study) {
        return;
    }
    command_warn_all(study->warnings);
    text_copy_all(stage->read, study->files);
    stage_add_runtime(stage, folders);
    g_autoptr(GPtrArray) course_paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < study->course_count && !stage->error; i++) {
        warn_about_level(study->courses[i].level, study->feels, (guint)study->feel_count);
        g_ptr_array_add(course_paths, add_level(stage, folders, study->courses[i].level, i + 1));
    }
    if (!stage->error) {
        add_study_file(stage, folders, study, course_paths);
    }
    add_note(stage, "This is a blind playtest, so please do not look inside game/.\n"
                    "Your answers are saved in results/ after every round. Send that file back.");
}

// The game steps through the feels on its shelf, so that is left with only these.
static void shelve_feels(Stage *stage, const GArray *feels) {
    g_autofree char *shelf = g_build_filename(stage->root, "game", feel_shelf.shipped, NULL);
    g_autoptr(GPtrArray) shipped = folders_list_in(shelf, feel_shelf.endings);
    for (guint i = 0; i < shipped->len; i++) {
        g_remove(shipped->pdata[i]);
    }
    stage_write(stage, "game/" FOLDERS_PACK_MARKER, "", 0644);
    for (guint i = 0; i < feels->len && !stage->error; i++) {
        const StudyFeel *feel = &g_array_index(feels, StudyFeel, i);
        g_autofree char *path = g_strdup_printf("%s/%s.ini", shelf, feel->name);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            problem_set(&stage->error, (Place){feel->name, 0},
                        "two of the feels have this name; rename one");
        } else {
            feel_save_whole(path, &feel->played, &stage->error);
        }
    }
}

void content_add_game(Stage *stage, const Folders *folders, char **names, const char *level_name) {
    g_autoptr(GArray) feels = g_array_new(false, false, sizeof(StudyFeel));
    for (char **name = names; *name && !stage->error; name++) {
        g_autoptr(FeelFile) file = setup_open_feel(folders, *name, &stage->error);
        if (file) {
            StudyFeel feel = {g_intern_string(file->name), file->feel, file->feel};
            g_array_append_val(feels, feel);
            text_copy_all(stage->read, file->files);
        }
    }
    g_autoptr(Level) level =
        level_name && !stage->error ? level_load(folders, level_name, &stage->error) : NULL;
    stage_add_runtime(stage, folders);
    if (stage->error) {
        return;
    }
    shelve_feels(stage, feels);
    g_autofree char *level_path = level ? add_level(stage, folders, level, 1) : NULL;
    g_autofree char *level_word = level ? launcher_path(level_path) : g_strdup("");
    g_autofree char *feel_word = g_shell_quote(g_array_index(feels, StudyFeel, 0).name);
    g_autofree char *arguments = g_strdup_printf("play %s --feel %s", level_word, feel_word);
    if (level) {
        warn_about_level(level, (const StudyFeel *)feels->data, feels->len);
    }
    stage_add_launcher(stage, arguments);
    add_note(stage, "While playing, F (or a pad's top button) swaps to the next feel.");
}
