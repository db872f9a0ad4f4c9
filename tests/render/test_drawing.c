// What lands on the screen, pixel by pixel, on the software and the OpenGL renderer.
#include <SDL_image.h>
#include <math.h>

#include "level/cells.h"
#include "level/mover.h"
#include "support/gui_driver.h"
#include "support/view_fixture.h"

enum { BLEED = 0xff00ff, SKY = 0x0000ff, GROUND = 0x00ff00, HERO = 0xff0000, LIFT = 0xffff00 };

static const char *const drivers[] = {"software", "opengl"};
static const ControlIntent rest = {0}, right = {.x = 1};

// Where each sprite is in the flat sheet: in which column, or 1 for the clear tile.
static int flat_column(const char *atlas, const char *name) {
    static const char *const grounds[] = {"ground", "subsoil", NULL};
    return g_str_equal(atlas, "HERO")                                ? 3
           : g_strv_contains(grounds, name)                          ? 5
           : g_str_equal(name, "lift") || g_str_equal(name, "swing") ? 7
                                                                     : 1;
}

static void write_flat_atlas(const ViewFixture *fixture, const char *atlas, const char *file,
                             const char *image, const char *more) {
    static const char *const sprites[][2] = {
#define SPRITE(atlas, name) {#atlas, #name},
#include "render/sprites.def"
#undef SPRITE
        {"THINGS", "lift"},
        {"THINGS", "hub"},
        {"THEME", "swing"},
    };
    g_autoptr(GString) text = g_string_new(more);
    g_string_append_printf(text, "[sheet]\nimage = %s\n[sprites]\n", image);
    for (size_t i = 0; i < G_N_ELEMENTS(sprites); i++) {
        if (g_str_equal(sprites[i][0], atlas)) {
            g_string_append_printf(text, "%s = %d, 1, 1, 1, 1, 0\n", sprites[i][1],
                                   flat_column(atlas, sprites[i][1]));
        }
    }
    view_fixture_write(fixture, file, text->str);
}

// Replaces the art, as a user would, with plain squares that lie among tiles of BLEED.
static void use_flat_art(ViewFixture *fixture) {
    static const Uint32 tiles[] = {0, 0xff000000 | HERO, 0xff000000 | GROUND, 0xff000000 | LIFT};
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 144, 48, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(sheet, NULL, 0xff000000 | BLEED);
    for (int i = 0; i < 4; i++) {
        SDL_FillRect(sheet, &(SDL_Rect){16 + 32 * i, 16, 16, 16}, tiles[i]);
    }
    assert_int_equal(IMG_SavePNG(sheet, view_fixture_write(fixture, "flat.png", "")), 0);
    SDL_FreeSurface(sheet);
    write_flat_atlas(fixture, "HERO", "hero.ini", "flat.png", "");
    write_flat_atlas(fixture, "THINGS", "things.ini", "flat.png", "");
    write_flat_atlas(fixture, "THEME", "themes/meadow.ini", "../flat.png",
                     "[air]\nsky = #0000ff\n");
    GError *error = NULL;
    view_reload(fixture->view, &error);
    assert_no_error(error);
}

// The smallest rectangle round the pixels of that colour, in the frame last read.
static SDL_Rect extent(const ViewFixture *fixture, Uint32 colour) {
    SDL_Rect found = {0};
    for (int y = 0; y < fixture->pixels->h; y++) {
        for (int x = 0; x < fixture->pixels->w; x++) {
            if (view_fixture_pixel(fixture, x, y) == colour) {
                SDL_UnionRect(&found, &(SDL_Rect){x, y, 1, 1}, &found);
            }
        }
    }
    return found;
}

// The same for a colour that must be there.
static SDL_Rect find(const ViewFixture *fixture, Uint32 colour) {
    SDL_Rect found = extent(fixture, colour);
    assert_false(SDL_RectEmpty(&found));
    return found;
}

static void check_flat_floor(ViewFixture *fixture) {
    int horizon = (int)lroundf(view_to_screen(fixture->view, vec(0, 3)).y), wrong = 0;
    view_fixture_read(fixture);
    for (int y = MAX(horizon - 80, 0); y < fixture->pixels->h; y++) {
        for (int x = 0; x < fixture->pixels->w; x++) {
            wrong += view_fixture_pixel(fixture, x, y) != (y < horizon ? SKY : GROUND);
        }
    }
    assert_int_equal(wrong, 0);
}

// P1
static void test_a_slow_pan_shows_no_seam_and_no_bleed(void **state) {
    (void)state;
    static const SDL_Point sizes[] = {{1280, 720}, {1366, 768}, {1001, 701}, {960, 540}};
    static const double zooms[] = {1, 0.7, 1.31, 2.9};
    for (size_t run = 0; run < 2 * G_N_ELEMENTS(sizes); run++) {
        Feel feel = feel_default();
        g_autoptr(ViewFixture) fixture =
            view_fixture_create(drivers[run % 2], sizes[run / 2].x, sizes[run / 2].y,
                                view_fixture_floor(200, 40, 99), &feel);
        use_flat_art(fixture);
        fixture->frame.hide_hero = true;
        feel.camera_dead_zone_x = feel.camera_damping_x = 0;
        for (int frame = 0; frame < 16; frame++) {
            feel.camera_zoom = zooms[frame / 4];
            sim_set_feel(fixture->sim, &feel);
            view_fixture_frame(fixture, 0.05, (ControlIntent){.x = 0.07});
            check_flat_floor(fixture);
        }
    }
}

// At an uneven scale the ground must slide as one picture, with no pixel changing its width.
static void test_the_ground_does_not_shimmer(void **state) {
    (void)state;
    for (size_t run = 0; run < G_N_ELEMENTS(drivers); run++) {
        Feel feel = feel_default();
        g_autoptr(ViewFixture) fixture =
            view_fixture_create(drivers[run], 960, 540, view_fixture_floor(200, 40, 99), &feel);
        fixture->frame.hide_hero = true;
        guint first = 0;
        double start = view_fixture_visible_box(fixture).min.x;
        for (int frame = 0; frame < 12; frame++) {
            view_fixture_frame(fixture, 0.061, right);
            view_fixture_read(fixture);
            SDL_FPoint corner = view_to_screen(fixture->view, vec(95, 3));
            guint digest = 0;
            for (int i = 0; i < 200 * 70; i++) {
                digest = digest * 31 + view_fixture_pixel(fixture, (int)corner.x + i % 200,
                                                          (int)corner.y + i / 200);
            }
            first = frame ? first : digest;
            assert_int_equal(digest, first);
        }
        assert_true(view_fixture_visible_box(fixture).min.x > start + 1);
    }
}

static Feel dustless_feel(void) {
    Feel feel = feel_default();
    feel.juice_run_dust = feel.juice_land_dust = feel.juice_squash = 0;
    feel.camera_damping_x = feel.camera_damping_y = 0.8;
    return feel;
}

// P3
static void test_the_hero_stays_put_as_the_camera_settles(void **state) {
    (void)state;
    for (size_t run = 0; run < G_N_ELEMENTS(drivers); run++) {
        Feel feel = dustless_feel();
        g_autoptr(ViewFixture) fixture =
            view_fixture_create(drivers[run], 700, 430, view_fixture_floor(200, 40, 99), &feel);
        use_flat_art(fixture);
        view_fixture_frame(fixture, 0.7, right);
        view_fixture_frame(fixture, 0.3, rest);
        int first = 0, start = (int)view_to_screen(fixture->view, vec(0, 3)).x, origin = start;
        for (int frame = 0; frame < 40; frame++) {
            view_fixture_frame(fixture, 1 / 47.0, rest);
            view_fixture_read(fixture);
            SDL_Rect hero = find(fixture, HERO);
            origin = (int)view_to_screen(fixture->view, vec(0, 3)).x;
            first = frame ? first : hero.x - origin;
            assert_int_equal(hero.x - origin, first);
            assert_int_equal(hero.y + hero.h, (int)view_to_screen(fixture->view, vec(0, 3)).y);
        }
        assert_true(start - origin > 20);
    }
}

// P3
static void test_the_hero_stays_put_on_a_moving_platform(void **state) {
    (void)state;
    for (size_t run = 0; run < G_N_ELEMENTS(drivers); run++) {
        Feel feel = dustless_feel();
        Level *level = view_fixture_floor(200, 80, 99);
        Entity entity = entity_create(ENTITY_MOVER);
        Mover *mover = mover_of(&entity);
        mover->path = g_array_new(false, false, sizeof(Vec));
        g_array_append_vals(mover->path, (Vec[]){{98, 30}, {101.3, 31.9}}, 2);
        mover->speed = 3.3;
        entity_update_box(&entity);
        level_add_entity(level, entity);
        level->start = vec(99.3, 30.1 + mover->size.y);
        g_autoptr(ViewFixture) fixture = view_fixture_create(drivers[run], 700, 430, level, &feel);
        use_flat_art(fixture);
        view_fixture_frame(fixture, 0.8, rest);
        int first = 0;
        for (int frame = 0; frame < 50; frame++) {
            view_fixture_frame(fixture, 1 / 23.0, rest);
            view_fixture_read(fixture);
            SDL_Rect hero = find(fixture, HERO), lift = find(fixture, LIFT);
            first = frame ? first : hero.x - lift.x;
            assert_int_equal(sim_state(fixture->sim)->ground.entity, 0);
            assert_int_equal(hero.x - lift.x, first);
            assert_int_equal(hero.y + hero.h, lift.y);
        }
    }
}

static void test_the_hero_stays_put_on_a_swing(void **state) {
    (void)state;
    for (size_t run = 0; run < G_N_ELEMENTS(drivers); run++) {
        Feel feel = dustless_feel();
        Level *level = view_fixture_floor(200, 80, 99);
        Entity swing = entity_create(ENTITY_SWING);
        entity_fit_box(&swing, (Box){{98, 29.625}, {102, 35}});
        level_add_entity(level, swing);
        level->start = vec(101.7, 30.32);
        g_autoptr(ViewFixture) fixture = view_fixture_create(drivers[run], 700, 430, level, &feel);
        use_flat_art(fixture);
        view_fixture_frame(fixture, 0.5, rest);
        int first = 0;
        for (int frame = 0; frame < 30; frame++) {
            view_fixture_frame(fixture, 1 / 23.0, rest);
            view_fixture_read(fixture);
            int offset = find(fixture, HERO).x - find(fixture, LIFT).x;
            first = frame ? first : offset;
            assert_int_equal(sim_state(fixture->sim)->ground.body, 0);
            assert_int_equal(offset, first);
        }
    }
}

// B11: the camera and the hero must not round apart while both move.
static void test_the_running_hero_holds_still_on_the_screen(void **state) {
    (void)state;
    Feel feel = feel_default();
    feel.run_max_speed = 7.7;
    g_autoptr(ViewFixture) fixture =
        view_fixture_create(NULL, 640, 360, view_fixture_floor(200, 40, 60), &feel);
    use_flat_art(fixture);
    view_fixture_frame(fixture, 4, right);
    int first = find(fixture, HERO).x;
    for (int frame = 0; frame < 40; frame++) {
        view_fixture_frame(fixture, 1 / 144.0, right);
        assert_int_equal(find(fixture, HERO).x, first);
    }
}

static void test_the_hero_is_seated_on_a_slope(void **state) {
    (void)state;
    Feel feel = dustless_feel();
    Level *level = view_fixture_floor(40, 23, 9);
    for (int step = 0; step < 4; step++) {
        level_set_cell(level, 10 + step, 3 + step, CELL_SLOPE_UP);
        for (int x = 11 + step; x < 40; x++) {
            level_set_cell(level, x, 3 + step, CELL_SOLID);
        }
    }
    g_autoptr(ViewFixture) fixture = view_fixture_create(NULL, 640, 360, level, &feel);
    use_flat_art(fixture);
    for (int frame = 0; view_hero_position(fixture->view).x < 15; frame++) {
        assert_true(frame < 100);
        view_fixture_play(fixture, 2, right);
        SDL_Rect hero = find(fixture, HERO);
        double surface = CLAMP(view_hero_position(fixture->view).x - 7, 3, 7);
        assert_near(hero.y + hero.h, view_to_screen(fixture->view, vec(0, surface)).y, 1);
    }
}

static void test_any_viewport_is_filled_and_nothing_outside_it(void **state) {
    (void)state;
    static const SDL_Rect viewports[] = {
        {0, 0, 960, 540}, {400, 30, 333, 500}, {7, 9, 900, 120}, {5, 5, 1, 1}};
    static const char *const themes[] = {"meadow", "cavern", "summit", "workshop"};
    for (size_t run = 0; run < G_N_ELEMENTS(themes); run++) {
        Feel feel = feel_default();
        Level *level = view_fixture_floor(run ? 90 : 12, run == 2 ? 400 : 8, 5);
        level->theme = g_strdup(themes[run]);
        level->backdrop = true;
        level->start.y = level->height - 1;
        g_autoptr(ViewFixture) fixture = view_fixture_create(NULL, 960, 540, level, &feel);
        for (size_t i = 0; i < G_N_ELEMENTS(viewports); i++) {
            SDL_FillRect(fixture->pixels, NULL, BLEED);
            fixture->frame.viewport = viewports[i];
            view_fixture_play(fixture, 1, right);
            int wrong = 0;
            for (int at = 0; at < 960 * 540; at++) {
                SDL_Point point = {at % 960, at / 960};
                wrong += SDL_PointInRect(&point, &viewports[i]) ==
                         (view_fixture_pixel(fixture, point.x, point.y) == BLEED);
            }
            assert_int_equal(wrong, 0);
        }
    }
}

static void test_every_cell_has_an_icon_of_its_own(void **state) {
    (void)state;
    Feel feel = feel_default();
    g_autoptr(ViewFixture) fixture =
        view_fixture_create(NULL, 48, 48, view_fixture_floor(9, 9, 4), &feel);
    guint digests[CELL_KINDS];
    for (int cell = 0; cell < CELL_KINDS; cell++) {
        SDL_FillRect(fixture->pixels, NULL, SKY);
        view_draw_cell(fixture->view, (Cell)cell, (SDL_Rect){4, 4, 40, 40});
        digests[cell] = view_fixture_hash(fixture);
        for (int other = 0; cell_kinds[cell].glyph && other < cell; other++) {
            assert_true(!cell_kinds[other].glyph || digests[cell] != digests[other]);
        }
    }
}

static void test_a_region_has_the_level_and_no_hero(void **state) {
    (void)state;
    Feel feel = feel_default();
    g_autoptr(ViewFixture) fixture =
        view_fixture_create(NULL, 250, 100, view_fixture_floor(20, 8, 4), &feel);
    use_flat_art(fixture);
    view_draw_region(fixture->view, (Box){{0, 0}, {20, 8}}, fixture->frame.viewport);
    SDL_Rect ground = find(fixture, GROUND), sky = find(fixture, SKY);
    assert_true(SDL_RectEquals(&ground, &(SDL_Rect){0, 62, 250, 38}));
    assert_true(SDL_RectEquals(&sky, &(SDL_Rect){0, 0, 250, 62}));
    assert_int_equal(extent(fixture, HERO).w + extent(fixture, BLEED).w, 0);
}

// OpenGL stays loaded to the end, because Mesa's driver loses memory when it is unloaded.
static int start(void **state) {
    return gui_start_display(state) || SDL_Init(SDL_INIT_VIDEO) || SDL_GL_LoadLibrary(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_slow_pan_shows_no_seam_and_no_bleed),
        cmocka_unit_test(test_the_ground_does_not_shimmer),
        cmocka_unit_test(test_the_hero_stays_put_as_the_camera_settles),
        cmocka_unit_test(test_the_hero_stays_put_on_a_moving_platform),
        cmocka_unit_test(test_the_hero_stays_put_on_a_swing),
        cmocka_unit_test(test_the_running_hero_holds_still_on_the_screen),
        cmocka_unit_test(test_the_hero_is_seated_on_a_slope),
        cmocka_unit_test(test_any_viewport_is_filled_and_nothing_outside_it),
        cmocka_unit_test(test_every_cell_has_an_icon_of_its_own),
        cmocka_unit_test(test_a_region_has_the_level_and_no_hero),
    };
    return cmocka_run_group_tests(tests, start, gui_stop_display);
}
