// Control schemes as files: reading them as people type them, and saving changes into them.
#include "input/scheme.h"
#include "support/test.h"

static SchemeFile *load(const char *name) {
    g_autoptr(GError) error = NULL;
    SchemeFile *file = scheme_file_load(test_folders(), name, &error);
    assert_no_error(error);
    return file;
}

static SchemeFile *save(const SchemeFile *file, const Scheme *changed) {
    g_autoptr(GError) error = NULL;
    SchemeFile *saved = scheme_file_save(test_folders(), file, changed, &error);
    assert_no_error(error);
    assert_memory_equal(saved->scheme.keys, changed->keys, sizeof changed->keys);
    return saved;
}

TEST(test_shipped_schemes_are_whole_and_free_of_conflicts) {
    const char *names[] = {"default",    "arrows",      "wasd",
                           "one-handed", "pad-classic", "pad-shoulders"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(SchemeFile) file = load(names[i]);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_true(file->scheme.keys[action][INPUT_KEYBOARD][0]);
            assert_true(action > ACTION_NEXT_FEEL || file->scheme.keys[action][INPUT_PAD][0]);
            for (Key key = 1; key < KEY_COUNT; key++) {
                assert_true(!scheme_binds(&file->scheme, action, key) ||
                            scheme_conflict(&file->scheme, action, key) == ACTION_COUNT);
            }
        }
    }
}

TEST(test_a_scheme_reads_the_same_however_it_is_typed) {
    g_autoptr(SchemeFile) clean = load(
        test_write_file("clean.ini", "[keyboard]\njump = F, Left Ctrl\n[pad]\ndash = dpad_up\n"));
    g_autoptr(SchemeFile) messy = load(test_write_file(
        "messy.ini",
        "\xEF\xBB\xBF[Keyboard]\r\n\r\n\tJUMP=f ,left_ctrl ; mine\r\n [PAD]\r\nDash = DPad Up"));
    assert_memory_equal(clean->scheme.keys, messy->scheme.keys, sizeof clean->scheme.keys);
    assert_true(scheme_binds(&clean->scheme, ACTION_JUMP, SDL_SCANCODE_LCTRL));
    assert_true(scheme_binds(&clean->scheme, ACTION_PANEL, SDL_SCANCODE_TAB));
    assert_false(scheme_binds(&clean->scheme, ACTION_NEXT_FEEL, SDL_SCANCODE_F));
}

TEST(test_a_scheme_without_grab_gets_keys_for_it_that_are_free) {
    g_autoptr(SchemeFile) file = load(test_write_file(
        "older.ini",
        "[keyboard]\njump = C, E\ndash = L\n[pad]\nrun = left_trigger, right_trigger\n"));
    for (InputDevice device = 0; device < INPUT_DEVICE_COUNT; device++) {
        Key key = file->scheme.keys[ACTION_GRAB][device][0];
        assert_int_not_equal(key, KEY_NONE);
        assert_int_equal(scheme_conflict(&file->scheme, ACTION_GRAB, key), ACTION_COUNT);
    }
    assert_true(scheme_binds(&file->scheme, ACTION_JUMP, SDL_SCANCODE_C));
    // Retry gives up a default key, both to the scheme and to grab.
    assert_false(scheme_binds(&file->scheme, ACTION_RETRY, SDL_SCANCODE_E));
    g_autoptr(SchemeFile) spare = load(test_write_file("spare.ini", "[keyboard]\njump = C, L\n"));
    assert_true(scheme_binds(&spare->scheme, ACTION_GRAB, SDL_SCANCODE_E));
    assert_int_equal(scheme_conflict(&spare->scheme, ACTION_GRAB, SDL_SCANCODE_E), ACTION_COUNT);
    assert_true(scheme_binds(&spare->scheme, ACTION_RETRY, SDL_SCANCODE_BACKSPACE));
    // So does the key for the level's own feel.
    g_autoptr(SchemeFile) full =
        load(test_write_file("full.ini", "[keyboard]\njump = C, L, E, Q, I\n"));
    assert_true(scheme_binds(&full->scheme, ACTION_GRAB, SDL_SCANCODE_B));
    assert_false(scheme_binds(&full->scheme, ACTION_OWN_FEEL, SDL_SCANCODE_B));
    g_autoptr(SchemeFile) none = load(test_write_file("none.ini", "[keyboard]\ngrab =\n"));
    assert_int_equal(none->scheme.keys[ACTION_GRAB][INPUT_KEYBOARD][0], KEY_NONE);
}

TEST(test_mistakes_name_their_line) {
    const char *cases[][2] = {
        {"[keyboard]\njumpp = Z", "did you mean \"jump\""},
        {"[keyboard]\njump = Spcae", "did you mean \"Space\""},
        {"[keybaord]\njump = Z", "did you mean \"keyboard\""},
        {"[pad]\njump = botom", "did you mean \"bottom\""},
        {"[keyboard]\njump = Escape", "always opens the menu"},
        {"[keyboard]\njump = ,", "Comma"},
        {"[keyboard]\njump = 1,2,3,4,5,6,7", "the limit is 6"},
        {"[options]\ndead_zone = 0.9", "dead_zone"},
        {"[options]\nsprint = togle", "did you mean \"toggle\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(
            scheme_file_load(test_folders(), test_write_file("bad.ini", cases[i][0]), &error));
        assert_contains(error->message, "bad.ini:2: ");
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(test_the_menu_cannot_be_lost) {
    g_autoptr(SchemeFile) file =
        load(test_write_file("none.ini", "[keyboard]\nmenu=\n[pad]\nmenu=top"));
    scheme_unbind(&file->scheme, ACTION_MENU, SDL_SCANCODE_ESCAPE);
    for (Key key = SDL_SCANCODE_1; key <= SDL_SCANCODE_9; key++) {
        scheme_bind(&file->scheme, ACTION_MENU, key);
    }
    assert_int_equal(file->scheme.keys[ACTION_MENU][INPUT_KEYBOARD][0], SDL_SCANCODE_ESCAPE);
    assert_int_equal(file->scheme.keys[ACTION_MENU][INPUT_PAD][0], KEY_BUTTON(START));
}

TEST(test_a_full_list_of_keys_refuses_another) {
    g_autoptr(SchemeFile) file =
        load(test_write_file("full.ini", "[keyboard]\njump = 1,2,3,4,5,6\n"));
    Scheme scheme = file->scheme;
    assert_false(scheme_bind(&scheme, ACTION_JUMP, SDL_SCANCODE_7));
    assert_memory_equal(scheme.keys, file->scheme.keys, sizeof scheme.keys);
}

TEST(test_saving_edits_only_what_changed) {
    const char *path =
        test_write_file("own.ini", "\xEF\xBB\xBF; mine\r\n[keyboard]\r\njump = N ; thumb\r\n");
    g_autoptr(SchemeFile) file = load(path);
    scheme_bind(&file->scheme, ACTION_JUMP, SDL_SCANCODE_R);
    file->scheme.curve = 1.5;
    g_autoptr(SchemeFile) saved = save(file, &file->scheme);
    g_autofree char *text = test_read_file(path);
    assert_string_equal(
        text, "\xEF\xBB\xBF; mine\r\n[keyboard]\r\njump = N, R ; thumb\r\nrestart = R\r\n\r\n"
              "[options]\r\ncurve = 1.5\r\n");

    assert_true(g_file_set_contents(path, "[keyboard\n", -1, NULL));
    assert_null(scheme_file_save(test_folders(), saved, &saved->scheme, NULL));
    g_autofree char *kept = test_read_file(path);
    assert_string_equal(kept, "[keyboard\n");
}

TEST(test_any_rebinding_saves_and_loads_back) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(SchemeFile) shipped = load("wasd");
    for (int round = 0; round < 20; round++) {
        Scheme scheme = shipped->scheme;
        for (int change = 0; change < 8; change++) {
            Action action = (Action)g_rand_int_range(random, 0, ACTION_COUNT);
            Key key = g_rand_boolean(random)
                          ? g_rand_int_range(random, 1, SDL_SCANCODE_APPLICATION)
                          : g_rand_int_range(random, KEY_FIRST_BUTTON, KEY_AXIS(TRIGGERLEFT, 0));
            scheme_unbind(&scheme, action, scheme.keys[action][key_device(key)][0]);
            scheme_bind(&scheme, action, key);
        }
        g_autoptr(SchemeFile) saved = save(shipped, &scheme);
        g_autofree char *name = round ? g_strdup_printf("my-wasd-%d", round + 1) : NULL;
        assert_string_equal(saved->name, name ? name : "my-wasd");
    }
}

TEST(test_every_key_has_a_name_that_reads_back) {
    for (Key key = 1; key < KEY_COUNT; key++) {
        KeyLabel name = key_name(key);
        if (key != KEY_AXIS(TRIGGERLEFT, 0) && key != KEY_AXIS(TRIGGERRIGHT, 0)) {
            assert_int_equal(key_parse(key_device(key), name.text, (FileLocation){"", 0}, NULL),
                             key);
            assert_null(strpbrk(name.text, ",;\""));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_shipped_schemes_are_whole_and_free_of_conflicts),
        cmocka_unit_test(test_a_scheme_reads_the_same_however_it_is_typed),
        cmocka_unit_test(test_a_scheme_without_grab_gets_keys_for_it_that_are_free),
        cmocka_unit_test(test_mistakes_name_their_line),
        cmocka_unit_test(test_the_menu_cannot_be_lost),
        cmocka_unit_test(test_a_full_list_of_keys_refuses_another),
        cmocka_unit_test(test_saving_edits_only_what_changed),
        cmocka_unit_test(test_any_rebinding_saves_and_loads_back),
        cmocka_unit_test(test_every_key_has_a_name_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
