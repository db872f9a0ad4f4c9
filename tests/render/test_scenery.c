// Covers and decor on the screen.
#include "support/sim_run.h"
#include "support/view_fixture.h"

enum { TILE = 16, COLUMNS = 16, ROWS = 10 };

// A hill, whose two lowest rows are given.
static Level *hill(const char *sections, const char *rows) {
    return sim_run_level("backdrop = none\n%s[map]\n.\n.\n.\n"
                         ".....###########\n.....###########\n.....%s\n.P...%s\n"
                         "################\n################\n################\n",
                         sections, rows, rows);
}

static void draw_still(ViewFixture *fixture, const Level *level, Uint32 *pixels) {
    assert_true(view_set_level(fixture->view, level, NULL));
    view_draw_region(fixture->view, (Box){{0, 0}, {COLUMNS, ROWS}},
                     (SDL_Rect){0, 0, COLUMNS * TILE, ROWS * TILE});
    assert_true(view_set_level(fixture->view, fixture->level, NULL));
    view_fixture_read(fixture);
    for (int i = 0; i < COLUMNS * ROWS * TILE * TILE; i++) {
        pixels[i] = view_fixture_pixel(fixture, i % (COLUMNS * TILE), i / (COLUMNS * TILE));
    }
}

// The bounds, in tiles, of where the pictures of two levels differ from `first_column` on. It takes
// the levels.
static Box difference(Level *first, Level *second, int first_column) {
    Feel feel = feel_default();
    g_autoptr(ViewFixture) fixture = view_fixture_create(
        NULL, COLUMNS * TILE, ROWS * TILE, view_fixture_floor(COLUMNS, ROWS, 2), &feel);
    const int count = COLUMNS * ROWS * TILE * TILE;
    g_autofree Uint32 *pixels = g_new(Uint32, 2 * (size_t)count);
    draw_still(fixture, first, pixels);
    draw_still(fixture, second, pixels + count);
    level_destroy(first);
    level_destroy(second);
    Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < count; i++) {
        int x = i % (COLUMNS * TILE) / TILE, y = ROWS - 1 - i / (COLUMNS * TILE * TILE);
        if (pixels[i] != pixels[count + i] && x >= first_column) {
            box = box_union(box, (Box){{x, y}, {x + 1, y + 1}});
        }
    }
    return box;
}

TEST(past_its_crack_a_cover_is_the_same_picture_as_solid_ground) {
    const char *covers = "[secret]\nat = 9 3\n[cover 1]\nat = 5 3\nsize = 3 2\n"
                         "[cover 2]\nat = 8 3\nsize = 4 2\n";
    assert_true(isinf(difference(hill("", "###########"), hill(covers, ".......####"), 6).min.x));
    assert_near(difference(hill("", "###########"), hill(covers, ".......####"), 5).max.x, 6, 0);
}

TEST(a_cover_fades_while_the_hero_is_inside) {
    Feel feel = feel_default();
    Level *level = view_fixture_floor(40, 20, 2);
    Entity cover = entity_create(ENTITY_COVER);
    entity_fit_box(&cover, (Box){{6, 3}, {16, 9}});
    level_add_entity(level, cover);
    g_autoptr(ViewFixture) fixture = view_fixture_create(NULL, 640, 360, level, &feel);
    Uint32 blue[3];
    for (int i = 0; i < 3; i++) {
        sim_place(fixture->sim, vec(2 + 8 * i, 3));
        view_fixture_play(fixture, 2, (ControlIntent){0});
        view_fixture_read(fixture);
        SDL_FPoint at = view_to_screen(fixture->view, vec(13.53, 6.53));
        blue[i] = view_fixture_pixel(fixture, (int)at.x, (int)at.y) & 0xff;
    }
    assert_true(blue[1] > blue[0] + 40);
    assert_int_equal(blue[2], blue[0]);
}

TEST(decor_has_its_own_size_or_is_repeated_over_its_box) {
    const char *solid = "###########";
    Box own = difference(hill("", solid), hill("[decor]\nat = 9 7\nsprite = crusher\n", solid), 0);
    assert_true(vec_equal(own.min, vec(8, 7)) && vec_equal(own.max, vec(10, 9)));
    Box row = difference(hill("", solid),
                         hill("[decor]\nat = 9.5 7\nsprite = crusher\nsize = 5 1\n", solid), 0);
    assert_true(vec_equal(row.min, vec(7, 7)) && vec_equal(row.max, vec(12, 9)));
    const char *buried = "[decor]\nat = 9 3\nsprite = crusher\n";
    assert_true(isinf(difference(hill("", solid), hill(buried, solid), 0).min.x));
    const char *in_front = "[decor]\nat = 9 3\nsprite = crusher\nfront = true\n";
    assert_near(difference(hill("", solid), hill(in_front, solid), 0).min.x, 8, 0);
}

TEST(a_sprite_is_named_in_any_letter_case_and_an_unknown_one_is_reported_once) {
    const char *solid = "###########";
    assert_true(isinf(difference(hill("[decor]\nat = 9 7\nsprite = crusher\n", solid),
                                 hill("[decor]\nat = 9 7\nsprite = Crusher\n", solid), 0)
                          .min.x));
    const char *path =
        test_write_file("typed.txt", "[decor a]\nat = 1 1\nsprite = Fence\n"
                                     "[decor b]\nat = 2 1\nsprite = fense\n[map]\nP..G\n####\n");
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_auto(ProcessResult) played = test_run_feelkit("play", path, "--frames", "3");
    g_autofree char *warning =
        g_strdup_printf("warning: %s: unknown sprite \"fense\"; did you mean \"fence\"? "
                        "(the decor at 2.0, 1.0 is not drawn)\n",
                        path);
    assert_string_equal(played.err, warning);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(past_its_crack_a_cover_is_the_same_picture_as_solid_ground),
        cmocka_unit_test(a_cover_fades_while_the_hero_is_inside),
        cmocka_unit_test(decor_has_its_own_size_or_is_repeated_over_its_box),
        cmocka_unit_test(a_sprite_is_named_in_any_letter_case_and_an_unknown_one_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
