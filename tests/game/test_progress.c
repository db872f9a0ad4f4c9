// The progress store: what it keeps apart, and what a kill, damage or a second copy cannot lose.
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/campaign/progress.h"
#include "support/test.h"

static ProgressKey key_for(const char *hash, const Feel *feel, int speed) {
    Level level = {0};
    g_strlcpy(level.hash, hash, sizeof level.hash);
    Feel usual = feel_default();
    return progress_key(&level, feel ? feel : &usual, speed);
}

// Every place of its ghost is its time, so a file that mixes two runs would show.
static bool add(ProgressKey key, double time, int coins, GError **error) {
    g_auto(Progress) run = {.clears = 1,
                            .coins = coins,
                            .deaths = 2,
                            .time = time,
                            .ghost = g_array_new(false, false, sizeof(Vec))};
    for (int i = 0; i < 500; i++) {
        g_array_append_vals(run.ghost, &(Vec){time, -1.25}, 1);
    }
    return progress_add(&run, test_folders(), &key, "첫 걸음 \"1\"", error);
}

static Progress load(ProgressKey key) {
    Progress progress;
    g_autoptr(GError) error = NULL;
    progress_load(&progress, test_folders(), &key, &error);
    assert_no_error(error);
    if (progress.time > 0) {
        assert_int_equal(progress.ghost->len, 500);
        assert_near(g_array_index(progress.ghost, Vec, 499).x, progress.time, 0.005);
        assert_near(g_array_index(progress.ghost, Vec, 499).y, -1.25, 0);
    }
    return progress;
}

static void assert_holds(ProgressKey key, double time, int coins, int clears) {
    g_auto(Progress) progress = load(key);
    assert_near(progress.time, time, 0);
    assert_int_equal(progress.coins, coins);
    assert_int_equal(progress.clears, clears);
    assert_int_equal(progress.deaths, 2 * clears);
}

TEST(test_the_best_time_and_the_most_coins_are_kept) {
    ProgressKey key = key_for("best", NULL, 100);
    assert_true(add(key, 12.5, 3, NULL) && add(key, 14, 7, NULL) && add(key, 0, 1, NULL));
    assert_holds(key, 12.5, 7, 3);
    assert_true(add(key, 9.25, 0, NULL));
    assert_holds(key, 9.25, 7, 4);
    assert_holds(key_for("best", NULL, 90), 0, 7, 4);
    assert_holds(key_for("other", NULL, 100), 0, 0, 0);
}

TEST(test_only_changed_movement_values_make_the_key) {
    // These two are in users' folders, so they may never change.
    assert_string_equal(key_for("a", NULL, 100).movement, "0000000000000000");
    Feel high = feel_default();
    high.jump_height = 7.5;
    assert_string_equal(key_for("a", &high, 100).movement, "35c7dd70f388d928");
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        Feel feel = feel_default();
        tunable_set(row, &feel, row->initial == row->most ? row->least : row->most);
        assert_int_equal(g_str_equal(key_for("a", &feel, 100).movement, "0000000000000000"),
                         !tunable_is_movement(row));
    }
}

// A second copy of the program, which sets ever better times.
static pid_t start_saving(ProgressKey key, double first, int count, rlim_t most_bytes) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){most_bytes, most_bytes});
        bool saved = true;
        for (int i = 0; i < count; i++) {
            saved &= add(key, first - i, i, NULL);
        }
        _exit(!saved);
    }
    return child;
}

static int status_of(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static bool is_running(pid_t child) {
    siginfo_t end = {0};
    assert_int_equal(waitid(P_PID, (id_t)child, &end, WEXITED | WNOHANG | WNOWAIT), 0);
    return end.si_pid == 0;
}

static double best_time(ProgressKey key) {
    g_auto(Progress) progress = load(key);
    assert_true(progress.time > 0);
    return progress.time;
}

TEST(test_a_kill_in_mid_save_loses_nothing) {
    ProgressKey key = key_for("killed", NULL, 100);
    assert_true(add(key, 9000, 1, NULL));
    // The limit kills it after exactly that many bytes.
    for (rlim_t bytes = 0; bytes < 4000; bytes += 499) {
        assert_true(WIFSIGNALED(status_of(start_saving(key, 8000, 1, bytes))));
        assert_holds(key, 9000, 1, 1);
    }
    // These are killed once they are seen to be saving, and every look until then must read whole.
    for (int round = 0; round < 20; round++) {
        double before = best_time(key);
        pid_t child = start_saving(key, before - 1, 400, 1 << 20);
        while (best_time(key) == before && is_running(child)) {
        }
        kill(child, SIGKILL);
        status_of(child);
        assert_in_range((int)(before - best_time(key)), 1, 400);
    }
    assert_true(add(key, 1, 1, NULL));
}

TEST(test_a_full_disk_is_an_error_and_loses_nothing) {
    ProgressKey key = key_for("full", NULL, 100);
    assert_true(add(key, 50, 1, NULL));
    signal(SIGXFSZ, SIG_IGN);
    int status = status_of(start_saving(key, 40, 1, 10));
    signal(SIGXFSZ, SIG_DFL);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_holds(key, 50, 1, 1);
}

TEST(test_two_copies_lose_none_of_each_other_s_runs) {
    ProgressKey key = key_for("shared", NULL, 100);
    pid_t one = start_saving(key, 100, 25, 1 << 20), other = start_saving(key, 100.5, 25, 1 << 20);
    assert_int_equal(status_of(one), 0);
    assert_int_equal(status_of(other), 0);
    assert_holds(key, 76, 24, 50);
}

TEST(test_a_damaged_or_newer_file_is_left_alone_and_harms_no_other) {
    const char *texts[] = {"",
                           "{\"seconds\": 4",
                           "[]",
                           "{\"format\": 2, \"seconds\": 9}",
                           "{\"seconds\": \"9\"}",
                           "{\"seconds\": -1}",
                           "\xff\xfe"};
    ProgressKey key = key_for("damaged", NULL, 100), slower = key_for("damaged", NULL, 50);
    assert_true(add(slower, 30, 1, NULL));
    for (int i = 0; i < (int)G_N_ELEMENTS(texts); i++) {
        const char *path =
            test_write_file("feelkit/progress/damaged/0000000000000000-100.json", texts[i]);
        g_autoptr(GError) error = NULL;
        assert_false(add(key, 5, 4, &error));
        assert_contains(error->message, "0000000000000000-100.json");
        g_autofree char *kept = test_read_file(path);
        assert_string_equal(kept, texts[i]);
        g_auto(Progress) progress = {0};
        assert_false(progress_load(&progress, test_folders(), &key, NULL));
        assert_int_equal(progress.coins, 4);
        assert_holds(slower, 30, 4, i + 2);
    }
}

TEST(test_a_file_saved_by_an_editor_still_reads) {
    ProgressKey key = key_for("edited", NULL, 100);
    const char *path = test_write_file("feelkit/progress/edited/cleared.json",
                                       "\xEF\xBB\xBF{\r\n\t\"clears\": 1, \"coins\": 5.0, "
                                       "\"deaths\": 2, \"later\": true\r\n}\r\n");
    assert_true(add(key, 3, 0, NULL));
    assert_holds(key, 3, 5, 2);
    g_autofree char *text = test_read_file(path);
    assert_contains(text, "\"later\": true");
    assert_contains(text, "\"format\": 1");
    assert_contains(text, "첫 걸음");
}

int main(void) {
    signal(SIGXFSZ, SIG_DFL); // whatever started the tests may have ignored it
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_best_time_and_the_most_coins_are_kept),
        cmocka_unit_test(test_only_changed_movement_values_make_the_key),
        cmocka_unit_test(test_a_kill_in_mid_save_loses_nothing),
        cmocka_unit_test(test_a_full_disk_is_an_error_and_loses_nothing),
        cmocka_unit_test(test_two_copies_lose_none_of_each_other_s_runs),
        cmocka_unit_test(test_a_damaged_or_newer_file_is_left_alone_and_harms_no_other),
        cmocka_unit_test(test_a_file_saved_by_an_editor_still_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
