// The camera, followed through the real simulation. Positions are read back from what was drawn.
#include <math.h>

#include "support/view_fixture.h"

// At this size a tile is 16 pixels, and the view 40 by 22.5 tiles.
enum { WIDTH = 640, HEIGHT = 360 };
static const double pixel = 1.0 / 16;
static const ControlIntent rest = {0}, right = {.x = 1};

// A camera that is fixed to the hero, with no shake.
static Feel locked_feel(void) {
    Feel feel = feel_default();
    feel.camera_damping_x = feel.camera_damping_y = feel.camera_lookahead = 0;
    feel.camera_dead_zone_x = feel.camera_dead_zone_y = feel.camera_offset_y = 0;
    feel.camera_ignore_jumps = false;
    feel.juice_shake = 0;
    return feel;
}

// A long shelf, far from every edge of the level.
static ViewFixture *on_shelf(const Feel *feel) {
    Level *level = view_fixture_floor(300, 120, 100);
    for (int x = 0; x < 300; x++) {
        level_set_cell(level, x, 59, CELL_SOLID);
    }
    level->start.y = 60;
    return view_fixture_create(NULL, WIDTH, HEIGHT, level, feel);
}

static Vec centre(const ViewFixture *fixture) {
    return box_centre(view_fixture_visible_box(fixture));
}

static double lead(const ViewFixture *fixture) {
    return centre(fixture).x - view_hero_position(fixture->view).x;
}

static void test_zoom_and_offset(void **state) {
    (void)state;
    Feel feel = locked_feel();
    feel.camera_zoom = 2;
    feel.camera_offset_x = 3;
    feel.camera_offset_y = -2;
    g_autoptr(ViewFixture) fixture = on_shelf(&feel);
    assert_near(box_size(view_fixture_visible_box(fixture)).y, 22.5 / 2, 1e-9);
    assert_near(centre(fixture).x, 103, pixel);
    assert_near(centre(fixture).y, 60 + feel.body_height / 2 - 2, pixel);
}

static void test_damping_lags_by_its_time_on_its_axis(void **state) {
    (void)state;
    Feel feel = locked_feel();
    feel.camera_damping_x = 0.4;
    g_autoptr(ViewFixture) fixture = on_shelf(&feel);
    view_fixture_play(fixture, 180, right);
    assert_near(lead(fixture), -0.4 * feel.run_max_speed, 0.15);
    view_fixture_play(fixture, 15, (ControlIntent){.x = 1, .jump = true});
    assert_near(centre(fixture).y, view_hero_position(fixture->view).y + feel.body_height / 2,
                pixel);
}

static void test_lookahead_holds_on_stopping(void **state) {
    (void)state;
    Feel feel = locked_feel();
    feel.camera_lookahead = 0.5;
    g_autoptr(ViewFixture) fixture = on_shelf(&feel);
    view_fixture_play(fixture, 90, right);
    assert_near(lead(fixture), 0.5 * feel.run_max_speed, pixel);
    view_fixture_play(fixture, 120, rest);
    assert_near(lead(fixture), 0.5 * feel.run_max_speed, pixel);
    view_fixture_play(fixture, 120, (ControlIntent){.x = -1});
    assert_near(lead(fixture), -0.5 * feel.run_max_speed, pixel);
}

static void test_dead_zone(void **state) {
    (void)state;
    Feel feel = locked_feel();
    feel.camera_dead_zone_x = 6;
    g_autoptr(ViewFixture) fixture = on_shelf(&feel);
    view_fixture_play(fixture, 20, right);
    assert_true(view_hero_position(fixture->view).x > 101.5);
    assert_near(centre(fixture).x, 100, pixel);
    view_fixture_play(fixture, 60, right);
    assert_near(lead(fixture), -3, pixel);
}

static void test_ignores_jumps_but_follows_landings(void **state) {
    (void)state;
    Feel feel = locked_feel();
    feel.camera_ignore_jumps = true;
    Level *level = view_fixture_floor(100, 100, 50);
    level_set_cell(level, 50, 49, CELL_SOLID);
    level_set_cell(level, 50, 51, CELL_ONE_WAY);
    level->start = vec(50.5, 50);
    g_autoptr(ViewFixture) fixture = view_fixture_create(NULL, WIDTH, HEIGHT, level, &feel);
    double before = centre(fixture).y;
    view_fixture_play(fixture, 24, (ControlIntent){.jump = true});
    assert_true(view_hero_position(fixture->view).y > 53);
    assert_near(centre(fixture).y, before, 1e-9);
    view_fixture_play(fixture, 40, rest);
    assert_near(centre(fixture).y, before + 2, pixel);
}

static void check_view(const ViewFixture *fixture) {
    Box seen = box_grow(view_fixture_visible_box(fixture), 1 / view_scale(fixture->view));
    Box hero = box_standing(view_hero_position(fixture->view), sim_state(fixture->sim)->size);
    if (box_size(seen).x < fixture->level->width) {
        Box inside = box_grow(seen, -2 / view_scale(fixture->view));
        assert_true(inside.min.x >= 0 && inside.max.x <= fixture->level->width &&
                    inside.min.y >= 0);
    }
    assert_true(box_contains(seen, hero));
}

static void test_keeps_the_hero_and_stays_inside_for_any_feel(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 16; round++) {
        Feel feel = locked_feel();
        for (int row = TUNABLE_camera_zoom; row <= TUNABLE_camera_ignore_jumps; row++) {
            const Tunable *tunable = &tunables[row];
            tunable_set(tunable, &feel, g_rand_double_range(random, tunable->least, tunable->most));
        }
        feel.run_max_speed = g_rand_double_range(random, 5, 200);
        feel.run_acceleration = feel.run_turn_speed = feel.air_acceleration = 2000;
        feel.jump_height = g_rand_double_range(random, 2, 100);
        feel.jump_max_fall_speed = 0;
        Level *level = view_fixture_floor(g_rand_int_range(random, 12, 300), 40, 5);
        g_autoptr(ViewFixture) fixture = view_fixture_create(NULL, 240, 135, level, &feel);
        for (int move = 0; move < 6; move++) {
            ControlIntent intent = {g_rand_int_range(random, -1, 2), .jump = move % 2};
            // The panel opens and closes.
            fixture->frame.viewport =
                move % 3 ? (SDL_Rect){0, 0, 240, 135} : (SDL_Rect){110, 0, 130, 135};
            for (int frame = 0; frame < 25; frame++) {
                view_fixture_frame(fixture, 1 / 37.0, intent);
                check_view(fixture);
            }
        }
    }
}

static void test_frame_rate_does_not_change_the_path(void **state) {
    (void)state;
    static const int rates[] = {30, 60, 144, 240};
    Feel feel = feel_default();
    Vec first = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_autoptr(ViewFixture) fixture = on_shelf(&feel);
        for (int frame = 0; frame < rates[i]; frame++) {
            view_fixture_frame(fixture, 1.0 / rates[i],
                               (ControlIntent){1, .jump = frame >= rates[i] / 2});
        }
        first = i ? first : centre(fixture);
        assert_true(centre(fixture).x > 105);
        assert_near(centre(fixture).x, first.x, 1e-9);
        assert_near(centre(fixture).y, first.y, 1e-9);
    }
}

// B11
static void test_motion_is_even_at_144_frames_a_second(void **state) {
    (void)state;
    Feel feel = feel_default();
    feel.run_max_speed = 7.7;
    g_autoptr(ViewFixture) fixture = on_shelf(&feel);
    view_fixture_play(fixture, 180, right);
    for (int frame = 0; frame < 144; frame++) {
        double hero = view_hero_position(fixture->view).x, camera = centre(fixture).x;
        view_fixture_frame(fixture, 1 / 144.0, right);
        assert_near(view_hero_position(fixture->view).x - hero, 7.7 / 144, 1e-4);
        assert_near(centre(fixture).x - camera, 7.7 / 144, pixel * 0.99);
    }
}

static void test_free_camera_and_conversions(void **state) {
    (void)state;
    Feel feel = feel_default();
    g_autoptr(ViewFixture) fixture = on_shelf(&feel);
    ViewFreeCamera camera = {{-5, 7}, 10};
    fixture->frame.free_camera = &camera;
    fixture->frame.viewport = (SDL_Rect){40, 20, 600, 300};
    view_fixture_play(fixture, 1, rest);
    SDL_FPoint point = view_to_screen(fixture->view, vec(-3, 8));
    assert_near(point.x, 360, 1e-3);
    assert_near(point.y, 160, 1e-3);
    assert_near(view_to_world(fixture->view, point).x, -3, 1e-4);
    assert_near(view_to_world(fixture->view, point).y, 8, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_zoom_and_offset),
        cmocka_unit_test(test_damping_lags_by_its_time_on_its_axis),
        cmocka_unit_test(test_lookahead_holds_on_stopping),
        cmocka_unit_test(test_dead_zone),
        cmocka_unit_test(test_ignores_jumps_but_follows_landings),
        cmocka_unit_test(test_keeps_the_hero_and_stays_inside_for_any_feel),
        cmocka_unit_test(test_frame_rate_does_not_change_the_path),
        cmocka_unit_test(test_motion_is_even_at_144_frames_a_second),
        cmocka_unit_test(test_free_camera_and_conversions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
