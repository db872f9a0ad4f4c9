// The options file: what is kept, and what is never overwritten.
#include "app/options.h"
#include "support/test.h"

static const char *store(const char *text) {
    return test_write_file("feelkit/options.json", text);
}

TEST(test_unknown_keys_and_another_copy_s_changes_are_kept) {
    const char *path = store("\xEF\xBB\xBF{\"later\": [1, 2],\r\n\"controls\": \"wasd\"}\r\n");
    Options one, other;
    assert_true(options_load(&one, test_folders(), NULL));
    assert_true(options_load(&other, test_folders(), NULL));
    assert_string_equal(json_string_value(options_get(&one, "controls")), "wasd");
    assert_true(options_set(&other, "full_screen", json_true(), NULL));
    assert_true(options_set(&one, "controls", json_string("arrows"), NULL));
    json_auto_t *stored = json_load_file(path, 0, NULL);
    json_auto_t *expected = json_pack("{s[ii] ss sb si}", "later", 1, 2, "controls", "arrows",
                                      "full_screen", 1, "format", 1);
    assert_true(json_equal(stored, expected));
    options_clear(&one);
    options_clear(&other);
}

enum { KEYS_EACH = 20 };

static void *set_many_keys(void *prefix) {
    Options options;
    options_load(&options, test_folders(), NULL);
    for (int i = 0; i < KEYS_EACH; i++) {
        g_autofree char *key = g_strdup_printf("%s%d", (const char *)prefix, i);
        options_set(&options, key, json_true(), NULL);
    }
    options_clear(&options);
    return NULL;
}

TEST(test_two_copies_that_save_at_once_lose_nothing) {
    const char *path = store("{}");
    GThread *other = g_thread_new("other copy", set_many_keys, (char[]){"a"});
    set_many_keys((char[]){"b"});
    g_thread_join(other);
    json_auto_t *stored = json_load_file(path, 0, NULL);
    json_object_del(stored, "format");
    assert_int_equal(json_object_size(stored), 2 * KEYS_EACH);
}

TEST(test_a_damaged_or_newer_file_is_left_alone) {
    const char *texts[] = {"{\"controls\": \"wa", "[]", "{\"format\": 2}", "{\"a\":1,\"a\":2}"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *path = store(texts[i]);
        Options options;
        g_autoptr(GError) error = NULL;
        assert_false(options_load(&options, test_folders(), &error));
        assert_contains(error->message, "options.json");
        assert_false(options_set(&options, "full_screen", json_true(), NULL));
        assert_true(json_is_true(options_get(&options, "full_screen")));
        g_autofree char *kept = test_read_file(path);
        assert_string_equal(kept, texts[i]);
        options_clear(&options);
    }
}

TEST(test_values_are_read_as_people_type_them) {
    store("{\"game_speed\": \"70\", \"no_hud\": \"True\", \"ghost\": \"off\", \"mirror\": 1,"
          "\"full_screen\": \"false\", \"music_volume\": \"loud\"}");
    Options options;
    assert_true(options_load(&options, test_folders(), NULL));
    assert_int_equal(options_number(&options, OPTION_SPEED), 70);
    assert_int_equal(options_number(&options, OPTION_NO_HUD), 1);
    assert_int_equal(options_number(&options, OPTION_GHOST), GHOST_OFF);
    assert_int_equal(options_number(&options, OPTION_MUSIC), 100);
    assert_true(options_flag(&options, "mirror"));
    assert_false(options_flag(&options, "full_screen"));
    options_clear(&options);
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("XDG_DATA_HOME", test_temp_path(""), true);
    g_auto(ProcessResult) played = test_run_feelkit("play", "speed", "--frames", "1");
    assert_contains(played.err, "options.json: music_volume should be a number from 0 to 100");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_unknown_keys_and_another_copy_s_changes_are_kept),
        cmocka_unit_test(test_two_copies_that_save_at_once_lose_nothing),
        cmocka_unit_test(test_a_damaged_or_newer_file_is_left_alone),
        cmocka_unit_test(test_values_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
