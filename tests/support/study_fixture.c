#include "study_fixture.h"

#include <glib/gstdio.h>

Study *study_fixture_load(int feels, int courses, const char *more) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "[study]\n%s\n[feels]\n", more);
    for (int i = 0; i < feels; i++) {
        g_autofree char *name = g_strdup_printf("small/f%d.ini", i);
        g_autofree char *feel = g_strdup_printf("[run]\nmax_speed = %d\n", 10 + i);
        g_string_append_printf(text, "f%d = %s\n", i, test_write_file(name, feel));
    }
    g_string_append(text, "[courses]\n");
    test_write_file("small/tiny.txt", "P.....G\n###.###\n");
    for (int i = 0; i < courses; i++) {
        g_string_append_printf(text, "c%d = tiny.txt\n", i);
    }
    g_autoptr(GError) error = NULL;
    Study *study =
        study_load(test_folders(), test_write_file("small/study.ini", text->str), &error);
    assert_no_error(error);
    return study;
}

Result *study_fixture_consistent_tester(const Study *study, json_t *description, const char *name,
                                        const int *preference, guint rounds) {
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(name));
    Result *result = result_create(study, description, name, true, random);
    while (result->rounds->len < (rounds ? rounds : result->plan->len)) {
        const int *feel = g_array_index(result->plan, Pairing, result->rounds->len).feel;
        int a = preference[feel[SIDE_A]], b = preference[feel[SIDE_B]];
        RoundAnswers verdict = {.choice = a > b   ? SIDE_A
                                          : a < b ? SIDE_B
                                                  : SIDE_NEITHER,
                                .ratings = {{a, b}}};
        g_strlcpy(verdict.comment, name, sizeof verdict.comment);
        result_add_round(result, &verdict, json_array());
    }
    result->path = g_strdup(name);
    return result;
}

const char *study_fixture_install_opener(void) {
    const char *seen = test_temp_path("seen.html");
    g_autofree char *script =
        g_strdup_printf("#!/bin/sh\n[ -d \"${1#file://}\" ] || cp \"${1#file://}\" '%s'\n", seen);
    assert_int_equal(g_chmod(test_write_file("bin/xdg-open", script), 0755), 0);
    g_autofree char *path = g_strjoin(":", test_temp_path("bin"), g_getenv("PATH"), NULL);
    g_setenv("PATH", path, true);
    return seen;
}
