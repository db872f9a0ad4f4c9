// Every kind of save, on a full disk, without write permission, and killed halfway.
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "analysis/study_edit.h"
#include "app/options.h"
#include "base/file.h"
#include "editor/document_file.h"
#include "formats/feel_save.h"
#include "game/campaign/progress.h"
#include "game/campaign/speedrun.h"
#include "input/scheme.h"
#include "level/import/map_ini.h"
#include "level/load.h"
#include "support/simulated_tester.h"
#include "support/test.h"

enum { SAVED, REFUSED, NOT_TRIED, KILLED = 128 + SIGKILL, NOBODY = 65534, ROOM_BYTES = 16 };

// Each saves something that differs with `turn`, from 1 up. On a later turn it first reads what the
// last one saved, so it fails if that is damaged.
typedef bool Save(const AssetFolders *folders, const char *path, int turn, GError **error);

static bool save_feel(const AssetFolders *folders, const char *path, int turn, GError **error) {
    Feel feel = feel_default();
    feel.run_max_speed = turn;
    return turn == 1 ? feel_save_all_values(path, &feel, error)
                     : feel_save_changes(folders, path, &feel, error);
}

static bool save_scheme(const AssetFolders *folders, const char *path, int turn, GError **error) {
    g_autoptr(SchemeFile) file = scheme_file_load(folders, turn == 1 ? "wasd" : path, error);
    if (!file) {
        return false;
    }
    Scheme changed = file->scheme;
    changed.curve = 1 + turn / 8.0;
    g_autoptr(SchemeFile) saved = scheme_file_save(folders, file, &changed, error);
    return saved;
}

static bool save_options(const AssetFolders *folders, const char *path G_GNUC_UNUSED, int turn,
                         GError **error) {
    Options options;
    return options_load(&options, folders, error) &&
           options_set(&options, "turn", json_integer(turn), error);
}

static bool save_progress(const AssetFolders *folders, const char *path G_GNUC_UNUSED, int turn,
                          GError **error) {
    return progress_add(&(Progress){.coins = turn, .time = 100 - turn}, folders,
                        &(ProgressKey){"level", "feel", 100}, "Level", error);
}

static bool save_secret(const AssetFolders *folders, const char *path G_GNUC_UNUSED, int turn,
                        GError **error) {
    return progress_add(&(Progress){.secret = turn > 1}, folders,
                        &(ProgressKey){"level", "feel", 100}, "Level", error);
}

static bool save_speedrun(const AssetFolders *folders, const char *path G_GNUC_UNUSED, int turn,
                          GError **error) {
    Speedrun run;
    if (!speedrun_load(&run, folders, STRING_LIST("one", "two"), error)) {
        return false;
    }
    run.seconds += turn;
    return speedrun_save(&run, folders, error);
}

static bool save_level(const AssetFolders *folders, const char *path, int turn, GError **error) {
    g_autofree char *shipped = level_find(folders, "first-steps", (FileLocation){0}, error);
    DocumentFile store = {.folders = folders};
    if (!shipped || !document_file_open(&store, turn == 1 ? shipped : path, error)) {
        return false;
    }
    document_paint_line(store.document, (GridPoint){turn, 0}, (GridPoint){turn, 0}, CELL_ICE);
    document_commit_step(store.document);
    return turn == 1 ? document_file_save_copy(&store, "copy", error)
                     : document_file_save(&store, error);
}

static bool save_result(const AssetFolders *folders, const char *path, int turn, GError **error) {
    Result *result = NULL;
    if (turn > 1) {
        result = result_load(path, error);
    } else {
        Study *study = study_load(folders, "instant-vs-chaotic", error);
        result = simulated_tester_run(study, result_describe_study(study), "Simulated",
                                      &(TesterPreferences){.rounds = 1}, g_rand_new_with_seed(1));
        result->path = g_strdup(path);
    }
    if (result) {
        result_add_round(result, &(RoundAnswers){.choice = SIDE_A}, json_array());
    }
    return result && result_save(result, error);
}

static bool save_study(const AssetFolders *folders, const char *path, int turn, GError **error) {
    if (turn > 1) {
        return study_edit_set_dial(path, "one", "other", error);
    }
    g_autofree char *created = study_edit_create(folders, error);
    return created;
}

// The map itself is not read.
static bool save_map_choice(const AssetFolders *folders, const char *path G_GNUC_UNUSED, int turn,
                            GError **error) {
    g_autofree char *map = g_build_filename(folders->user, "cave.tmx", NULL);
    g_mkdir_with_parents(folders->user, 0777);
    return map_ini_set_tile_size(&(LevelSummary){.map_path = map}, 8 * turn, error);
}

static const struct {
    const char *file;
    Save *save;
} kinds[] = {{"feels/mine.ini", save_feel},
             {"controls/my-wasd.ini", save_scheme},
             {"options.json", save_options},
             {"progress/level/feel-100.json", save_progress},
             {"progress/level/cleared.json", save_secret},
             {"progress/speedrun.json", save_speedrun},
             {"levels/first-steps-copy.txt", save_level},
             {"results/tester.json", save_result},
             {"studies/study-1.ini", save_study},
             {"cave.map.ini", save_map_choice}};

// What befalls the process that saves.

static void nothing(void) {
}

static void full_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM_BYTES, ROOM_BYTES});
}

static void die(int number G_GNUC_UNUSED) {
    raise(SIGKILL);
}

// The signal comes once the file is open and the save has begun to fill it.
static void kill_halfway(void) {
    full_disk();
    signal(SIGXFSZ, die);
}

// Root may write anywhere.
static void lose_root(void) {
    if (getuid() == 0 && (setuid(NOBODY) != 0 || g_access(test_build_path("assets"), R_OK) != 0)) {
        _exit(NOT_TRIED);
    }
}

// Saves in a process of its own. A refusal must name what could not be written.
static int attempt(size_t kind, const char *user, int turn, void (*befall)(void)) {
    const AssetFolders folders = {test_folders()->data, (char *)user};
    g_autofree char *path = g_build_filename(user, kinds[kind].file, NULL);
    pid_t child = fork();
    if (child == 0) {
        befall();
        GError *error = NULL;
        if (kinds[kind].save(&folders, path, turn, &error)) {
            _exit(SAVED);
        }
        _exit(error && g_str_has_prefix(error->message, user) ? REFUSED : EXIT_FAILURE + 64);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static const char *user_folder(const char *trial, size_t kind) {
    g_autofree char *name = g_strdup_printf("%s-%zu/missing/feelkit", trial, kind);
    return test_temp_path(name);
}

static const char *saved_path(const char *user, size_t kind) {
    g_autofree char *path = g_build_filename(user, kinds[kind].file, NULL);
    return g_intern_string(path);
}

static bool holds(const char *path, const char *text) {
    g_autofree char *now = test_read_file(path);
    return g_str_equal(now, text);
}

static void run(const char *program, const char *first, const char *second, const char *third) {
    g_auto(ProcessResult) outcome =
        test_spawn((const char *const[]){program, first, second, third, NULL});
    assert_int_equal(outcome.status, 0);
}

static void assert_survives(const char *trial, void (*befall)(void), int end) {
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        const char *user = user_folder(trial, kind), *path = saved_path(user, kind);
        assert_int_equal(attempt(kind, user, 1, befall), end);
        assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
        assert_int_equal(attempt(kind, user, 1, nothing), SAVED);
        g_autofree char *before = test_read_file(path);
        assert_int_equal(attempt(kind, user, 2, befall), end);
        assert_true(holds(path, before));
        assert_int_equal(attempt(kind, user, 2, nothing), SAVED);
        assert_false(holds(path, before));
    }
}

TEST(a_full_disk_is_told_and_the_old_file_stays) {
    assert_survives("full", full_disk, REFUSED);
    g_auto(ProcessResult) strays = test_spawn(
        (const char *const[]){"find", test_temp_path(""), "-path", "*/full-*.??????", NULL});
    assert_string_equal(strays.out, "");
}

TEST(a_kill_leaves_the_old_file_and_nothing_on_the_shelves) {
    assert_survives("killed", kill_halfway, KILLED);
    const AssetFolders own = {(char *)test_temp_path("no data"), (char *)user_folder("killed", 0)};
    g_autoptr(GPtrArray) feels = asset_path_list(&own, &feel_asset_kind);
    assert_int_equal(feels->len, 1);
}

TEST(a_user_folder_that_cannot_be_made_is_told) {
    g_autofree char *user = g_build_filename(test_write_file("a file", ""), "feelkit", NULL);
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        assert_int_equal(attempt(kind, user, 1, nothing), REFUSED);
    }
}

TEST(a_protected_folder_or_file_is_left_alone) {
    if (attempt(0, test_temp_path("trial"), 1, lose_root) == NOT_TRIED) {
        skip();
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        const char *user = user_folder("protected", kind), *path = saved_path(user, kind);
        assert_int_equal(attempt(kind, user, 1, nothing), SAVED);
        g_autofree char *before = test_read_file(path);
        run("chmod", "-R", "a=rX", user);
        int in_folder = attempt(kind, user, 2, lose_root);
        run("chmod", "-R", "a+w", user);
        run("chmod", "a-w", path, NULL);
        int in_file = attempt(kind, user, 2, lose_root);
        assert_int_equal(in_folder, REFUSED);
        assert_int_equal(in_file, REFUSED);
        assert_true(holds(path, before));
        run("chmod", "a+w", path, NULL);
        assert_int_equal(attempt(kind, user, 2, lose_root), SAVED);
    }
}

// These go through the real program. The app's limit is in blocks, and kills unless ignored.
TEST(a_recording_or_other_output_never_replaces_the_old_one_with_a_part) {
    static const char *const commands[] = {"play first-steps --frames 2 --record",
                                           "play first-steps --frames 2 --screenshot",
                                           "render first-steps -o", "export default --to json -o"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        for (int killed = 0; killed <= 1; killed++) {
            const char *path = test_write_file("output", "old");
            g_autofree char *script =
                g_strdup_printf("%s ulimit -c 0; ulimit -f 1; exec \"$FEELKIT\" %s \"$0\"",
                                killed ? "" : "trap '' XFSZ;", commands[i]);
            g_auto(ProcessResult) outcome =
                test_spawn((const char *const[]){"sh", "-c", script, path, NULL});
            assert_contains(outcome.err, killed ? "" : "output: cannot be written: File too large");
            assert_int_equal(outcome.status, killed ? -1 : 2);
            assert_true(holds(path, "old"));
        }
    }
}

TEST(a_save_follows_a_link_and_keeps_the_permissions) {
    const char *real = test_write_file("real.ini", "a longer text"),
               *link = test_temp_path("link.ini");
    assert_int_equal(symlink(real, link) + g_chmod(real, 0660), 0);
    assert_true(file_write(link, "new", -1, NULL));
    g_autofree char *text = test_read_file(real);
    assert_string_equal(text, "new");
    GStatBuf status;
    assert_int_equal(g_stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0660);
}

int main(void) {
    signal(SIGXFSZ, SIG_DFL); // whatever started the tests may have ignored it
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("LC_ALL", "C", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_is_told_and_the_old_file_stays),
        cmocka_unit_test(a_kill_leaves_the_old_file_and_nothing_on_the_shelves),
        cmocka_unit_test(a_user_folder_that_cannot_be_made_is_told),
        cmocka_unit_test(a_protected_folder_or_file_is_left_alone),
        cmocka_unit_test(a_recording_or_other_output_never_replaces_the_old_one_with_a_part),
        cmocka_unit_test(a_save_follows_a_link_and_keeps_the_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
