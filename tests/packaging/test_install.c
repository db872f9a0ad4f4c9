// Installing under an awkward name, playing and saving from another folder, and uninstalling.
#include <signal.h>

#include "support/gui_driver.h"

#define FOLDER "점프 tést"

static void run(const char *const *arguments) {
    g_auto(ProcessResult) result = test_spawn(arguments);
    if (result.status != 0) {
        fail_msg("%s: %s", arguments[0], result.err);
    }
}

// The program is already built, and other tests may be running it.
static void make(const char *goal, const char *prefix, const char *destination) {
    g_autofree char *prefix_is = g_strconcat("PREFIX=", prefix, NULL);
    g_autofree char *destination_is = g_strconcat("DESTDIR=", destination, NULL);
    run((const char *const[]){"make", "-o", "program", goal, prefix_is, destination_is, NULL});
}

static char *files_under(const char *folder) {
    g_auto(ProcessResult) outcome =
        test_spawn((const char *const[]){"find", folder, "-type", "f", NULL});
    return g_steal_pointer(&outcome.out);
}

static void assert_is_licence(const char *path) {
    g_autofree char *licence = test_read_file("LICENSE"), *copy = test_read_file(path);
    assert_contains(copy, "Copyright (c) the feelkit authors");
    assert_string_equal(copy, licence);
}

TEST(an_installed_game_plays_and_saves_from_anywhere) {
    make("install", test_temp_path(FOLDER), "");
    test_write_file("elsewhere/here", "");
    g_autofree char *home = g_strconcat("XDG_DATA_HOME=", test_temp_path(FOLDER "/집"), NULL);
    GuiDriver *window = gui_spawn((const char *const[]){"env", "-C", test_temp_path("elsewhere"),
                                                        home, test_temp_path(FOLDER "/bin/feelkit"),
                                                        "first-steps", NULL});
    gui_press(window, "space");
    gui_wait_for(window, "event land");
    // Paint a cell and save a copy.
    gui_press_each(window, "F2 Up space ctrl+s Return");
    gui_wait_for_file(test_temp_path(FOLDER "/집/feelkit/levels/first-steps-copy.txt"), "[map]");
    gui_close_cleanly(window, SIGTERM);
    g_auto(ProcessResult) checked = test_spawn(
        (const char *const[]){"env", "-C", "/", home, test_temp_path(FOLDER "/bin/feelkit"),
                              "check", "first-steps-copy", NULL});
    assert_int_equal(checked.status, 0);
}

TEST(uninstalling_removes_all_but_the_players_own_files) {
    const char *stage = test_temp_path("stage " FOLDER);
    make("install", "/opt/" FOLDER, stage);
    g_autofree char *installed = files_under(stage);
    assert_contains(installed, "/share/icons/hicolor/256x256/apps/feelkit.png\n");
    assert_contains(installed, "/levels/routes/box2d-2/first-steps.input\n");
#define SHARE "stage " FOLDER "/opt/" FOLDER "/share"
    g_autofree char *entry = test_read_file(test_temp_path(SHARE "/applications/feelkit.desktop"));
    assert_contains(entry, "\nExec=\"/opt/" FOLDER "/bin/feelkit\" %f\n");
    g_autofree char *page = test_read_file(test_temp_path(SHARE "/man/man1/feelkit.1"));
    assert_contains(page, "\\fBfeelkit solve \\fRLEVEL");
    // With PREFIX=~/.local, this is the user's folder too.
    g_autofree char *own =
        g_strconcat(test_write_file(SHARE "/feelkit/levels/mine.txt", "P"), "\n", NULL);
    make("uninstall", "/opt/" FOLDER, stage);
    g_autofree char *left = files_under(stage);
    assert_string_equal(left, own);
}

TEST(the_library_is_installed_with_the_licence) {
    make("install-library", test_temp_path("library"), "");
    assert_is_licence(test_temp_path("library/share/doc/feelkit/LICENSE"));
}

TEST(an_installed_game_packs_the_licence) {
    make("install", test_temp_path("packer"), "");
    const char *archive = test_temp_path("packed.tar");
    run((const char *const[]){test_temp_path("packer/bin/feelkit"), "pack", "instant", "-o",
                              archive, NULL});
    run((const char *const[]){"tar", "-xf", archive, "-C", test_temp_path(""), NULL});
    assert_is_licence(test_temp_path("packed/game/LICENSE"));
}

static ProcessResult pack_page_of_version(const char *version) {
    g_autofree char *page = test_read_file("tools/ports/page/page.html");
    g_autoptr(GString) built = g_string_new(page);
    g_string_replace(built, "@VERSION@", version, 0);
    test_write_file("versions/share/games/feelkit/web/feelkit.html", built->str);
    return test_spawn((const char *const[]){test_temp_path("versions/bin/feelkit"), "pack",
                                            "instant", "-o", test_temp_path("game.html"), NULL});
}

TEST(pack_refuses_a_page_or_a_windows_program_of_another_version) {
    make("install", test_temp_path("versions"), "");
    test_assert_refused(pack_page_of_version("0.2.0"), "feelkit.html: is not from feelkit");
    test_assert_refused(pack_page_of_version(FEELKIT_VERSION ".1"), "make web");
    assert_false(g_file_test(test_temp_path("game.html"), G_FILE_TEST_EXISTS));
    g_auto(ProcessResult) same = pack_page_of_version(FEELKIT_VERSION);
    assert_int_equal(same.status, 0);

    const char *program = test_temp_path("versions/bin/feelkit");
    const char *const pack_zip[] = {program, "pack", "instant", "-o", test_temp_path("g.zip"),
                                    NULL};
    test_write_file("versions/share/games/feelkit/windows/LICENSES.txt", "");
    const char *windows =
        test_write_file("versions/share/games/feelkit/windows/feelkit.exe", "\"feelkit 0.2.0\"");
    test_assert_refused(test_spawn(pack_zip), "feelkit.exe: is not from feelkit");
    // The native program stands in for the Windows one.
    run((const char *const[]){"cp", program, windows, NULL});
    run(pack_zip);
}

TEST(the_debian_package_has_the_licence_as_its_copyright_file) {
    g_autofree char *shlibdeps = g_find_program_in_path("dpkg-shlibdeps");
    if (!shlibdeps) {
        skip();
    }
    const char *root = test_temp_path("deb");
    make("install", "/usr", root);
    run((const char *const[]){"tools/package/deb", root, "1", test_temp_path(""), NULL});
    run((const char *const[]){"sh", "-c", "cd \"$0\" && dpkg-deb -x feelkit_1_*.deb unpacked",
                              test_temp_path(""), NULL});
    assert_is_licence(test_temp_path("unpacked/usr/share/doc/feelkit/copyright"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_installed_game_plays_and_saves_from_anywhere),
        cmocka_unit_test(uninstalling_removes_all_but_the_players_own_files),
        cmocka_unit_test(the_library_is_installed_with_the_licence),
        cmocka_unit_test(an_installed_game_packs_the_licence),
        cmocka_unit_test(pack_refuses_a_page_or_a_windows_program_of_another_version),
        cmocka_unit_test(the_debian_package_has_the_licence_as_its_copyright_file),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
