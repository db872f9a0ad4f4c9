// How INI text is split into sections, keys, values and comments.
#include "base/inifile.h"
#include "support/test.h"

// Each entry as "line section.key=value|", or else the error.
static char *describe(const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) entries = inifile_parse("f", text, 0, &error);
    GString *out = g_string_new(error ? error->message : "");
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        g_string_append_printf(out, "%d %s.%s=%s|", entry->location.line, entry->section,
                               entry->key, entry->value);
    }
    return g_string_free(out, false);
}

TEST(lines_are_split_as_documented) {
    static const char *const cases[][2] = {
        {"a=1\n[ Run ] ; note\n  B : Two words \n", "1 .a=1|3 run.b=Two words|"},
        {"\xEF\xBB\xBF[s]\r\n# note\r\n\r\n\ta = 1\rb = 2", "4 s.a=1|5 s.b=2|"},
        {"a = 1 ; note\nb = 1;2\nc = ; note\nd=;\ne = 1 # 2",
         "1 .a=1|2 .b=1;2|3 .c=|4 .d=;|5 .e=1 # 2|"},
        {"\xEF\xBB\xBF\xEF\xBB\xBF[s]\na=1", "2 s.a=1|"},
        {"a = x = y: z\nb = \" q \"", "1 .a=x = y: z|2 .b= q |"},
        {"[Level  one]\na=1\n[level\t two  words ]\na=2",
         "2 level one.a=1|4 level two  words.a=2|"},
        {"[mover a name that runs on for more than fifty bytes, one]\na=1",
         "2 mover a name that runs on for more than fifty bytes, one.a=1|"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *read = describe(cases[i][0]);
        assert_string_equal(read, cases[i][1]);
    }
}

TEST(the_first_mistake_is_reported_with_its_line) {
    static const char *const cases[][2] = {
        {"a = 1\nb\n= 2", "f:2: this line should be"},
        {"a ; = 1", "f:1: this line should be"},
        {"\n[run", "f:2: this line should be"},
        {"[run] a = 1", "f:1: a [section] should have its line to itself"},
        {"= 2\nb", "f:1: a name is missing"},
        {"[s]\na=1\n[t]\na=1\n[S]\nA=2", "f:6: \"a\" is also set on line 2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *read = describe(cases[i][0]);
        assert_contains(read, cases[i][1]);
    }
}

TEST(a_line_may_reach_the_limit_but_not_pass_it) {
    for (gsize over = 0; over < 2; over++) {
        g_autofree char *value = g_strnfill(INIFILE_MAX_LINE - 2 + over, 'x');
        g_autofree char *text = g_strconcat("a=", value, NULL);
        g_autofree char *read = describe(text);
        assert_contains(read, over ? "f:1: the line is too long; the limit is 4096 bytes" : value);
    }
}

TEST(setting_a_value_leaves_the_rest_of_the_text_as_typed) {
    static const char *const cases[][3] = {
        {"\xEF\xBB\xBF[a]\r\n  K:  1, 2  ; why\r\n", "3", "\xEF\xBB\xBF[a]\r\n  K:  3  ; why\r\n"},
        {"[a]\nk = ; none\n", "3", "[a]\nk = 3 ; none\n"},
        {"[a]\nk=\"x y\"", "3", "[a]\nk=3"},
        {"[a]\nk = 1 ; one\n", "", "[a]\nk = ; one\n"},
        {"[a]\r\tj = 1\r[b]\rk = 2\r", "3", "[a]\r\tj = 1\r\tk = 3\r[b]\rk = 2\r"},
        {"[b]\nk = 2", "3", "[b]\nk = 2\n\n[a]\nk = 3\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(cases[i][0]);
        assert_true(inifile_set(text, "case", "a", "k", cases[i][1], NULL));
        assert_string_equal(text->str, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_split_as_documented),
        cmocka_unit_test(the_first_mistake_is_reported_with_its_line),
        cmocka_unit_test(a_line_may_reach_the_limit_but_not_pass_it),
        cmocka_unit_test(setting_a_value_leaves_the_rest_of_the_text_as_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
