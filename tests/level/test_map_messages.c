// What is said about a map that was saved wrongly, or whose objects do nothing.
#include <string.h>

#include "base/file.h"
#include "support/map_fixture.h"

#define GROUND MAP_FIXTURE_TILESET("") MAP_FIXTURE_FLOOR
#define OBJECTS(objects)                                                                           \
    GROUND "<objectgroup name='Things'><object id='1' type='start' x='8' y='32'/>"                 \
           "<object id='2' type='goal' x='48' y='16' width='16' height='16'/>" objects             \
           "</objectgroup>"
#define WIZARDS                                                                                    \
    "<object id='3' type='Wizard'/><object id='4' type='Wizard' gid='2'/><object id='5'/>"

static const char *write_encoded(const char *name, const char *text, const char *encoding) {
    gsize length = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &length, NULL);
    assert_true(bytes && file_write(test_temp_path(name), bytes, (gssize)length, NULL));
    return test_temp_path(name);
}

TEST(a_wrong_encoding_is_named) {
    const char *json = "{\"type\": \"map\",\n\"class\": \"동굴\"}";
    const char *xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map class=\"동굴\"/>";
    const char *cases[][4] = {
        {"a.tmj", json, "UTF-16", "a.tmj:1:"},  {"a.tmj", json, "UTF-16LE", "a.tmj:1:"},
        {"a.ldtk", json, "CP949", "a.ldtk:2:"}, {"a.tmx", xml, "CP949", "a.tmx:2:"},
        {"a.tmx", xml, "UTF-16", "a.tmx:1:"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        map_fixture_assert_refused(write_encoded(cases[i][0], cases[i][1], cases[i][2]),
                                   cases[i][3], "save the file with the encoding UTF-8");
    }
    write_encoded("set.tsx", "<tileset name=\"동굴\"/>", "CP949");
    map_fixture_assert_refused(
        map_fixture_tmx("<tileset firstgid='1' source='set.tsx'/>" MAP_FIXTURE_FLOOR),
        "set.tsx:1:", "not UTF-8");
}

TEST(a_map_with_a_text_ending_is_told_its_name) {
    map_fixture_assert_refused(test_write_file("m.tmj.txt", "{}"), "m.tmj.txt",
                               "rename it to m.tmj");
    map_fixture_assert_refused(test_write_file("m.txt", "<?xml version=\"1.0\"?>"), "m.txt",
                               "looks like a map");
    test_write_file("w.ldtk.txt", "\xEF\xBB\xBF\n{}");
    map_fixture_assert_refused(test_temp_path("w.ldtk.txt#Top"), "w.ldtk.txt",
                               "rename it to w.ldtk");
    level_destroy(map_fixture_open(test_write_file("grid.tmx.txt", "P.G\n###\n")));
}

TEST(the_names_file_is_found_as_people_name_it) {
    const char *map = map_fixture_tmx(GROUND);
    for (const char *const *name = STRING_LIST("map.map.ini.txt", "Map.MAP.ini", "map.tmx.map.ini");
         *name; name++) {
        const char *path = test_write_file(*name, "[level]\ntitle = Sewers\n");
        g_autoptr(Level) level = map_fixture_open(map);
        assert_string_equal(level->title, "Sewers");
        assert_int_equal(remove(path), 0);
    }
}

TEST(every_command_says_that_objects_are_ignored) {
    const char *map = map_fixture_tmx(OBJECTS(WIZARDS));
    const char *study = test_write_file(
        "study.ini", "[feels]\na = instant\nb = chaotic\n[courses]\nmine = map.tmx\n");
    ProcessResult runs[] = {
        test_run_feelkit("play", map, "--frames", "1"), test_run_feelkit("solve", map),
        test_run_feelkit("trace", map, "--input", test_write_file("wait.input", "1\n")),
        test_run_feelkit("pack", study, "-o", test_temp_path("study.tar"))};
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        assert_int_equal(runs[i].status, 0);
        assert_contains(runs[i].err, "3 of 5 objects are ignored (Wizard, Things)");
        process_result_clear(&runs[i]);
    }
}

TEST(scenery_notes_and_paths_are_not_called_ignored) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        OBJECTS("<object id='3' type='decor'/><object id='4' gid='2'/><object id='5'><text>a</text>"
                "</object><object id='6' x='32'><point/></object>"
                "<object id='7' type='mover' width='16' height='4'><properties>"
                "<property name='path' type='object' value='6'/></properties></object>")));
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_string_equal(warnings, "");
}

TEST(an_empty_file_is_called_empty) {
    map_fixture_assert_refused(test_write_file("empty.tmx", ""), "empty.tmx", "this file is empty");
    map_fixture_assert_refused(test_write_file("empty.ldtk", "\xEF\xBB\xBF\r\n"), "empty.ldtk",
                               "this file is empty");
}

TEST(spaces_round_a_property_s_value_change_nothing) {
#define BEAM(space)                                                                                \
    "<properties><property name='theme' value='" space "cavern" space "'/></properties>" OBJECTS(  \
        "<object id='3' type='feelkit_beam' x='32' y='0' width='8' "                               \
        "height='32'><properties><property name='mass' value='3" space                             \
        "'/><property name='deadly' value='" space "true'/></properties></object>")
    g_autoptr(Level) clean = map_fixture_open(map_fixture_tmx(BEAM("")));
    g_autoptr(Level) spaced = map_fixture_open(map_fixture_tmx(BEAM(" ")));
    assert_string_equal(spaced->hash, clean->hash);
    assert_string_equal(spaced->theme, "cavern");
    assert_int_equal(spaced->warnings->len, clean->warnings->len);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_encoding_is_named),
        cmocka_unit_test(a_map_with_a_text_ending_is_told_its_name),
        cmocka_unit_test(the_names_file_is_found_as_people_name_it),
        cmocka_unit_test(every_command_says_that_objects_are_ignored),
        cmocka_unit_test(scenery_notes_and_paths_are_not_called_ignored),
        cmocka_unit_test(an_empty_file_is_called_empty),
        cmocka_unit_test(spaces_round_a_property_s_value_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
