// Saving a feel over a file that a person wrote.
#include "base/file.h"
#include "base/inifile.h"
#include "formats/feel_save.h"
#include "support/test.h"

static Feel load(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), path, &error);
    assert_no_error(error);
    return file->feel;
}

static void assert_resolves_to(const char *path, const Feel *feel) {
    Feel loaded = load(path);
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        assert_true(tunable_get(tunable, &loaded) == tunable_get(tunable, feel));
    }
}

static void only_the_values_change(G_GNUC_UNUSED void **state) {
    const char *const cases[][2] = {
        {"; mine\n[jump]\nheight = 3 ; floaty\n\n# end\n",
         "; mine\n[jump]\nheight = 4.5 ; floaty\n\n# end\n"},
        {"\xEF\xBB\xBF[Jump]\r\n  HEIGHT=\"3\"\t; x\r\n",
         "\xEF\xBB\xBF[Jump]\r\n  HEIGHT=4.5\t; x\r\n"},
        {"[jump]\rheight: 3", "[jump]\rheight: 4.5"},
        {"[jump]\r\n\tair_jumps = 1\r\n\r\n; b\r\n[body]\r\nheight = 1",
         "[jump]\r\n\tair_jumps = 1\r\n\theight = 4.5\r\n\r\n; b\r\n[body]\r\nheight = 1"},
        {"[feel]\nbase = instant\n;height = 9",
         "[feel]\nbase = instant\n;height = 9\n\n[jump]\nheight = 4.5\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = test_temp_path("mine.ini");
        assert_true(file_write(path, cases[i][0], -1, NULL));
        Feel feel = load(path);
        feel.jump_height = 4.5;
        assert_true(feel_save_changes(test_folders(), path, &feel, NULL));
        g_autofree char *text = test_read_file(path);
        assert_string_equal(text, cases[i][1]);
    }
}

static void any_feel_reads_back_exactly(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    const char *path = test_write_file("random.ini", "; kept\n[feel]\nbase = chaotic\n[run]\n");
    for (int round = 0; round < 20; round++) {
        Feel feel = load(path);
        for (int n = 0; n < 12; n++) {
            const Tunable *tunable = &tunables[g_rand_int_range(dice, 0, TUNABLE_ROWS)];
            tunable_set(tunable, &feel, g_rand_double_range(dice, tunable->least, tunable->most));
        }
        assert_true(feel_save_changes(test_folders(), path, &feel, NULL));
        assert_resolves_to(path, &feel);
        assert_true(feel_save_all_values(test_temp_path("new/점프 tést.ini"), &feel, NULL));
        assert_resolves_to(test_temp_path("new/점프 tést.ini"), &feel);
    }
    g_autofree char *text = test_read_file(path);
    assert_contains(text, "; kept\n[feel]\nbase = chaotic\n");
}

static void a_broken_file_is_left_alone(G_GNUC_UNUSED void **state) {
    g_autoptr(GError) error = NULL;
    const char *path = test_write_file("broken.ini", "[jump]\nheight = tall\n");
    Feel feel = feel_default();
    assert_false(feel_save_changes(test_folders(), path, &feel, &error));
    assert_contains(error->message, "broken.ini:2:");
    g_autofree char *text = test_read_file(path);
    assert_string_equal(text, "[jump]\nheight = tall\n");
}

TEST(a_save_that_would_make_a_line_too_long_is_refused) {
    g_autofree char *comment = g_strnfill(INIFILE_MAX_LINE - 20, 'x');
    g_autofree char *text = g_strconcat("[run]\nmax_speed = 3 ;", comment, NULL);
    const char *path = test_write_file("feel.ini", text);
    Feel feel = feel_default();
    feel.run_max_speed = 1.0 / 3;
    g_autoptr(GError) error = NULL;
    assert_false(feel_save_changes(test_folders(), path, &feel, &error));
    assert_contains(error->message, "too long");
    g_autofree char *after = test_read_file(path);
    assert_string_equal(after, text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_values_change),
        cmocka_unit_test(any_feel_reads_back_exactly),
        cmocka_unit_test(a_broken_file_is_left_alone),
        cmocka_unit_test(a_save_that_would_make_a_line_too_long_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
