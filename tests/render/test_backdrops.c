// A level's choice among its theme's backdrops, and what must stay readable in front of each.
#include "editor/document.h"
#include "level/load.h"
#include "render/atlas.h"
#include "support/view_fixture.h"

static const char *const themes[] = {"meadow", "cavern", "summit", "workshop"};

// The fourth to the seventh columns are a pit.
static const char grid[] = "[map]\n.P......\n###....#\n###....#\n###....#\n###....#\n###....#\n";

static Level *load(const char *name, const char *header, const char *body) {
    g_autofree char *text = g_strconcat(header, body, NULL);
    g_autoptr(GError) error = NULL;
    Level *level = level_load(test_folders(), test_write_file(name, text), &error);
    assert_no_error(error);
    return level;
}

// Ground five tiles deep, with a pit from x = 10 to 14.
static ViewFixture *rig(const char *theme, const char *backdrop) {
    Feel feel = feel_default();
    Level *level = view_fixture_floor(40, 23, 20);
    level->start.y = 5;
    for (int i = 0; i < 40 * 5; i++) {
        level_set_cell(level, i % 40, i / 40,
                       i % 40 >= 10 && i % 40 < 14 ? CELL_EMPTY : CELL_SOLID);
    }
    level->theme = g_strdup(theme);
    level_set_backdrop(level, backdrop);
    return view_fixture_create(NULL, 640, 360, level, &feel);
}

static guint redraw(ViewFixture *fixture) {
    view_fixture_frame(fixture, 0, (ControlIntent){0});
    return view_fixture_hash(fixture);
}

static guint picture_of(const char *theme, const char *backdrop) {
    g_autoptr(ViewFixture) fixture = rig(theme, backdrop);
    return redraw(fixture);
}

static GStrv backdrops_of(const char *theme) {
    g_autofree char *path =
        g_strdup_printf("%s/assets/sprites/themes/%s.ini", test_folders()->data, theme);
    return atlas_backdrop_names(path);
}

static Uint32 pixel_at(const ViewFixture *fixture, Vec world) {
    SDL_FPoint point = view_to_screen(fixture->view, world);
    return view_fixture_pixel(fixture, (int)point.x, (int)point.y);
}

static int brightness(Uint32 pixel) {
    return (int)((pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255)) / 3;
}

// The difference between the lightest and the darkest of the pixels that a ghost changes.
static int ghost_contrast(ViewFixture *fixture) {
    SDL_Surface *before = SDL_DuplicateSurface(fixture->pixels);
    ViewGhost ghost =
        view_ghost_from_positions(vec(24, 8), vec(24, 8), 0.02, 0, (SDL_Color){255, 255, 255, 255});
    fixture->frame.ghosts = &ghost;
    fixture->frame.ghost_count = 1;
    redraw(fixture);
    fixture->frame.ghosts = NULL;
    fixture->frame.ghost_count = 0;
    int darkest = 255, lightest = 0;
    for (int i = 0; i < before->w * before->h; i++) {
        Uint32 pixel = view_fixture_pixel(fixture, i % before->w, i / before->w);
        if (pixel != (((const Uint32 *)before->pixels)[i] & 0xffffff)) {
            darkest = MIN(darkest, brightness(pixel));
            lightest = MAX(lightest, brightness(pixel));
        }
    }
    SDL_FreeSurface(before);
    return lightest - darkest;
}

TEST(each_theme_has_five_backdrops_on_which_pits_and_ghosts_show) {
    g_autoptr(GHashTable) pictures = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        g_auto(GStrv) names = backdrops_of(themes[i]);
        assert_int_equal(g_strv_length(names), 5);
        for (char **name = names; *name; name++) {
            g_autoptr(ViewFixture) fixture = rig(themes[i], *name);
            assert_true(g_hash_table_add(pictures, GUINT_TO_POINTER(redraw(fixture))));
            assert_true(brightness(pixel_at(fixture, vec(12, 0.5))) < 25);
            assert_true(brightness(pixel_at(fixture, vec(12, 6))) > 30);
            assert_true(ghost_contrast(fixture) > 160);
        }
    }
}

TEST(an_unknown_backdrop_is_the_usual_one) {
    guint usual = picture_of("summit", "theme");
    assert_int_equal(picture_of("summit", "Sunset"), usual);
    assert_int_equal(picture_of("summit", "forest"), usual);
    assert_int_not_equal(picture_of("summit", "NIGHT"), usual);
}

TEST(a_pit_is_as_dark_between_walls_that_step_back) {
    g_autoptr(ViewFixture) fixture = rig("meadow", "theme");
    redraw(fixture);
    Uint32 sheer = pixel_at(fixture, vec(12, 2));
    for (int y = 1; y < 5; y++) {
        level_set_cell(fixture->level, 9, y, CELL_EMPTY);
        level_set_cell(fixture->level, 14, y, CELL_EMPTY);
    }
    redraw(fixture);
    assert_int_equal(pixel_at(fixture, vec(12, 2)), sheer);
}

TEST(a_level_without_a_backdrop_has_flat_pits) {
    g_autoptr(ViewFixture) fixture = rig("meadow", "None");
    redraw(fixture);
    assert_int_equal(pixel_at(fixture, vec(12, 0.5)), pixel_at(fixture, vec(12, 20)));
}

static int count_files(const ViewFixture *fixture, const char *part) {
    const GPtrArray *files = view_files(fixture->view);
    int count = 0;
    for (guint i = 0; i < files->len; i++) {
        count += strstr(files->pdata[i], part) != NULL;
    }
    return count;
}

TEST(only_the_levels_own_backdrop_is_loaded) {
    g_autoptr(ViewFixture) fixture = rig("meadow", "dusk");
    assert_int_equal(count_files(fixture, "meadow/"), count_files(fixture, "dusk-") + 1);
    level_set_backdrop(fixture->level, "noon");
    assert_true(view_set_level(fixture->view, fixture->level, NULL));
    assert_int_equal(count_files(fixture, "dusk-"), 0);
    assert_int_equal(redraw(fixture), picture_of("meadow", "noon"));
}

TEST(a_users_theme_has_unnamed_and_named_backdrops) {
    g_autoptr(ViewFixture) fixture = rig("meadow", "dusk");
    const char *data = test_folders()->data;
    g_autofree char *text = g_strdup_printf(
        "[Air  Red]\nsky = #ff0000\n"
        "[sheet]\nimage = %s/assets/sprites/themes/meadow/tiles.png\n[air]\nsky = #0000ff\n"
        "[backdrop]\na = %s/assets/sprites/themes/meadow/woods.png, 0, 0, 0\n"
        "[backdrop red]\na = %s/assets/sprites/themes/meadow/hills.png, 0, 0, 0\n",
        data, data, data);
    view_fixture_write(fixture, "themes/meadow.ini", text);
    assert_true(view_reload(fixture->view, NULL));
    redraw(fixture);
    assert_int_equal(pixel_at(fixture, vec(12, 20)), 0x0000ff);
    level_set_backdrop(fixture->level, "red");
    assert_true(view_set_level(fixture->view, fixture->level, NULL));
    redraw(fixture);
    assert_int_equal(pixel_at(fixture, vec(12, 20)), 0xff0000);
    assert_int_equal(count_files(fixture, "woods"), 0);
}

TEST(backdrop_and_music_are_read_and_leave_the_hash_alone) {
    g_autoptr(Level) plain = load("plain.txt", "theme = cavern\n", grid);
    g_autoptr(Level) set =
        load("set.txt", "theme = cavern\nBackdrop = Deep\nmusic = chase\n", grid);
    assert_null(plain->backdrop_name);
    assert_null(plain->music);
    assert_string_equal(set->backdrop_name, "deep");
    assert_string_equal(set->music, "chase");
    assert_string_equal(set->hash, plain->hash);

    g_autoptr(Level) map = load(
        "map.tmx",
        "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>",
        "<properties><property name='backdrop' value='Dusk'/>"
        "<property name='music' value='chase'/></properties><objectgroup>"
        "<object id='1' type='solid' x='0' y='48' width='64' height='16'/></objectgroup></map>");
    assert_string_equal(map->backdrop_name, "dusk");
    assert_string_equal(map->music, "chase");
}

TEST(the_editor_keeps_the_backdrop_and_music) {
    g_autofree char *text = g_strconcat("backdrop = dusk\nmusic = chase\n", grid, NULL);
    g_autoptr(Document) document = document_create("edited.txt", text, NULL);
    assert_non_null(document);
    document_put_cell(document, (GridPoint){4, 0}, CELL_SOLID);
    document_commit_step(document);
    g_autofree char *saved = document_to_text(document);
    assert_string_not_equal(saved, text);
    g_autoptr(Level) level = load("edited.txt", saved, "");
    assert_string_equal(level->backdrop_name, "dusk");
    assert_string_equal(level->music, "chase");
}

TEST(checking_or_playing_warns_of_a_backdrop_that_the_theme_lacks) {
    static const char warning[] =
        "no backdrop called \"dusk\", so its usual one is drawn; use grotto,";
    g_autoptr(Level) wrong = load("wrong.txt", "theme = cavern\nbackdrop = dusk\n", grid);
    g_autoptr(Level) right = load("right.txt", "backdrop = dusk\n", grid);
    g_auto(ProcessResult) checked = test_run_feelkit("check", wrong->path);
    assert_contains(checked.out, warning);
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    g_auto(ProcessResult) played = test_run_feelkit(wrong->path, "--frames", "1");
    assert_int_equal(played.status, 0);
    assert_contains(played.err, warning);
    g_auto(ProcessResult) sound = test_run_feelkit("check", right->path);
    assert_null(strstr(sound.out, "no backdrop"));
}

TEST(checking_warns_of_music_that_there_is_not) {
    g_autoptr(Level) wrong = load("wrong.txt", "music = chace\n", grid);
    g_autoptr(Level) right = load("right.txt", "music = Chase\n", grid);
    g_auto(ProcessResult) checked = test_run_feelkit("check", wrong->path, right->path);
    assert_contains(checked.out, "wrong.txt: unknown music \"chace\"; did you mean \"chase\"?");
    assert_null(strstr(checked.out, "right.txt: unknown music"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_theme_has_five_backdrops_on_which_pits_and_ghosts_show),
        cmocka_unit_test(an_unknown_backdrop_is_the_usual_one),
        cmocka_unit_test(a_pit_is_as_dark_between_walls_that_step_back),
        cmocka_unit_test(a_level_without_a_backdrop_has_flat_pits),
        cmocka_unit_test(only_the_levels_own_backdrop_is_loaded),
        cmocka_unit_test(a_users_theme_has_unnamed_and_named_backdrops),
        cmocka_unit_test(backdrop_and_music_are_read_and_leave_the_hash_alone),
        cmocka_unit_test(the_editor_keeps_the_backdrop_and_music),
        cmocka_unit_test(checking_warns_of_music_that_there_is_not),
        cmocka_unit_test(checking_or_playing_warns_of_a_backdrop_that_the_theme_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
