// Sheets as users replace them: where they are found, and what is said when they are wrong.
#include <SDL_image.h>

#include "base/file.h"
#include "render/image_file.h"
#include "support/view_fixture.h"

static ViewFixture *rig_in(const char *theme, bool backdrop) {
    Feel feel = feel_default();
    Level *level = view_fixture_floor(40, 23, 20);
    level->theme = g_strdup(theme);
    level->backdrop = backdrop;
    return view_fixture_create(NULL, 320, 180, level, &feel);
}

static guint redraw(ViewFixture *fixture) {
    view_fixture_frame(fixture, 0, (ControlIntent){0});
    return view_fixture_hash(fixture);
}

static guint picture_of(const char *theme) {
    g_autoptr(ViewFixture) fixture = rig_in(theme, true);
    return redraw(fixture);
}

static bool watches(const ViewFixture *fixture, const char *part) {
    const GPtrArray *files = view_files(fixture->view);
    bool found = false;
    for (guint i = 0; i < files->len; i++) {
        found |= strstr(files->pdata[i], part) != NULL;
    }
    return found;
}

// A shipped file's text, with its pictures named by their full paths.
static GString *shipped(const char *name) {
    g_autofree char *folder = g_build_filename(test_folders()->data, "assets", "sprites", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = test_read_file(path);
    g_autofree char *hero = g_strconcat("= ", folder, "/hero.png", NULL);
    g_autofree char *meadow = g_strconcat("= ", folder, "/themes/meadow/", NULL);
    GString *copy = g_string_new(text);
    g_string_replace(copy, "= hero.png", hero, 0);
    g_string_replace(copy, "= meadow/", meadow, 0);
    return copy;
}

static void test_themes_differ_and_an_unknown_one_is_the_meadow(void **state) {
    (void)state;
    guint meadow = picture_of("meadow"), cavern = picture_of("cavern");
    assert_int_not_equal(meadow, cavern);
    assert_int_not_equal(picture_of("summit"), meadow);
    assert_int_not_equal(picture_of("summit"), cavern);
    assert_int_equal(picture_of("Cavern"), cavern);
    assert_int_equal(picture_of(NULL), meadow);
    assert_int_equal(picture_of("moon"), meadow);
    assert_int_equal(picture_of("../hero"), meadow);
}

static void test_only_what_is_in_use_is_read(void **state) {
    (void)state;
    g_autoptr(ViewFixture) fixture = rig_in("summit", false);
    assert_true(watches(fixture, "hero.png") && watches(fixture, "summit/tiles.png"));
    assert_false(watches(fixture, "meadow") || watches(fixture, "sky.png"));
    g_autoptr(Level) other = view_fixture_floor(9, 9, 4);
    other->backdrop = true;
    level_finish(other);
    assert_true(view_set_level(fixture->view, other, NULL));
    assert_true(watches(fixture, "hero.png") && watches(fixture, "meadow/sky.png"));
    assert_false(watches(fixture, "summit"));
}

static void test_a_users_file_may_be_typed_loosely(void **state) {
    (void)state;
    g_autoptr(ViewFixture) fixture = rig_in("meadow", true);
    guint before = redraw(fixture);
    g_autoptr(GString) text = shipped("themes/meadow.ini");
    static const char *const slips[][2] = {{"\n", " \r\n\r\n\t"},
                                           {"[sprites]", "[Sprites]"},
                                           {"ground =", "GROUND="},
                                           {"/tiles", "\\tiles"},
                                           {", ", " ,"}};
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
        assert_true(g_string_replace(text, slips[i][0], slips[i][1], 0) > 0);
    }
    g_string_prepend(text, "\xef\xbb\xbf");
    const char *path = view_fixture_write(fixture, "themes/meadow.ini", text->str);
    assert_true(view_reload(fixture->view, NULL));
    assert_true(watches(fixture, path));
    assert_int_equal(redraw(fixture), before);
}

static void test_a_sprite_that_a_user_does_not_list_is_the_shipped_one(void **state) {
    (void)state;
    g_autoptr(ViewFixture) fixture = rig_in("meadow", true);
    guint before = redraw(fixture);
    g_autoptr(GString) text = shipped("hero.ini");
    assert_int_equal(g_string_replace(text, "idle =", "; idle =", 1), 1);
    view_fixture_write(fixture, "hero.ini", text->str);
    assert_true(view_reload(fixture->view, NULL));
    assert_int_equal(redraw(fixture), before);
    g_string_append(text, "idle = 0, 4, 2, 2, 1, 0\n");
    view_fixture_write(fixture, "hero.ini", text->str);
    assert_true(view_reload(fixture->view, NULL));
    assert_int_not_equal(redraw(fixture), before);
}

static void write_bad_pictures(const ViewFixture *fixture) {
    SDL_Surface *odd = SDL_CreateRGBSurfaceWithFormat(0, 20, 16, 32, SDL_PIXELFORMAT_ARGB8888);
    IMG_SavePNG(odd, view_fixture_write(fixture, "odd.png", ""));
    SDL_FreeSurface(odd);
    view_fixture_write(fixture, "text.png", "This is not a picture, whatever its name says.");
    static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0";
    static const char cut[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10";
    assert_true(file_write(view_fixture_write(fixture, "huge.png", ""), huge, sizeof huge, NULL));
    assert_true(file_write(view_fixture_write(fixture, "cut.png", ""), cut, sizeof cut, NULL));
}

static void test_a_broken_file_is_explained_and_the_last_good_one_stays(void **state) {
    (void)state;
    static const char hero[] = "hero.ini", theme[] = "themes/meadow.ini";
    static const struct {
        const char *file, *old, *new, *message;
    } mistakes[] = {
        {hero, "idle =", "idel =", "hero.ini:8: unknown sprite \"idel\"; did you mean \"idle\"?"},
        {hero, "idle = 0, 0,", "idle = 0,", "hero.ini:8: idle should be \"column, row,"},
        {hero, "idle = 0, 0,", "idle = 0, 99,", "hero.ini:8: idle runs off the sheet"},
        {hero, "idle = 0, 0, 2", "idle = 0, 0, 0", "hero.ini:8: width"},
        {hero, "[sprites]", "[air]", "hero.ini:8: unknown section"},
        {hero, "image =", "; image =", "no picture is named"},
        {hero, "image =", "image = gone.png ;", "gone.png"},
        {hero, "image =", "image = text.png ;", "text.png is not a PNG"},
        {hero, "image =", "image = odd.png ;", "odd.png is 20x16 pixels"},
        {hero, "image =", "image = huge.png ;", "huge.png is 65536x65536 pixels"},
        {hero, "image =", "image = cut.png ;", "cut.png is damaged"},
        {theme, "sky = #", "sky = #1", "sky should be a colour"},
        {theme, "clouds.png", "cloud.png", "cloud.png"},
    };
    g_autoptr(ViewFixture) fixture = rig_in("meadow", true);
    guint before = redraw(fixture);
    write_bad_pictures(fixture);
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(GString) text = shipped(mistakes[i].file);
        assert_int_equal(g_string_replace(text, mistakes[i].old, mistakes[i].new, 1), 1);
        const char *path = view_fixture_write(fixture, mistakes[i].file, text->str);
        g_autoptr(GError) error = NULL;
        assert_false(view_reload(fixture->view, &error));
        assert_non_null(error);
        assert_contains(error->message, mistakes[i].message);
        assert_true(watches(fixture, path));
        assert_int_equal(redraw(fixture), before);
        assert_int_equal(remove(path), 0);
    }
    assert_true(view_reload(fixture->view, NULL));
}

TEST(a_picture_cut_at_any_byte_is_refused) {
    size_t length = 0;
    g_autofree char *bytes = file_read("assets/sprites/hero.png", 1, &length, NULL);
    assert_non_null(bytes);
    const char *path = test_temp_path("cut.png");
    for (size_t kept = 1; kept <= length; kept++) {
        g_file_set_contents_full(path, bytes, (gssize)kept, G_FILE_SET_CONTENTS_NONE, 0644, NULL);
        SDL_Surface *surface = image_file_load(path, 1, SDL_PIXELFORMAT_RGBA32, NULL);
        assert_int_equal(surface != NULL, kept == length);
        SDL_FreeSurface(surface);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_themes_differ_and_an_unknown_one_is_the_meadow),
        cmocka_unit_test(test_only_what_is_in_use_is_read),
        cmocka_unit_test(test_a_users_file_may_be_typed_loosely),
        cmocka_unit_test(test_a_broken_file_is_explained_and_the_last_good_one_stays),
        cmocka_unit_test(test_a_sprite_that_a_user_does_not_list_is_the_shipped_one),
        cmocka_unit_test(a_picture_cut_at_any_byte_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
