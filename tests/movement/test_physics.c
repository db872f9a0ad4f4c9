// That Box2D is what moves and stops the hero, and the outlines that go into it.
#include "level/cells.h"
#include "sim/sim_internal.h"
#include "support/sim_run.h"

static void hold_right(Sim *sim, int ticks) {
    while (ticks-- > 0) {
        sim_tick(sim, (ControlIntent){.x = 1});
    }
}

// The post is in Box2D alone, so no cast of the simulation's can know of it.
TEST(the_hero_is_where_box2d_leaves_it) {
    g_autoptr(Level) level = sim_run_level("P...........\n############");
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    PhysicsBodyDef def = {.type = PHYSICS_KINEMATIC, .state = {{6, 2}, {1, 0}}};
    physics_add_shape(physics_create_body(sim->physics, &def),
                      &(PhysicsShapeDef){.box = {{0, -1}, {1, 1}},
                                         .filter = {CATEGORY_MOVER, CATEGORY_HERO, false},
                                         .id = shape_id(SHAPE_BODY, 0)});
    hold_right(sim, 120);
    assert_near(sim_state(sim)->position.x, 6 - feel.body_width / 2, CONTACT_ERROR);
    assert_near(sim_state(sim)->velocity.x, 0, FLOAT_ERROR);
}

// Every cast still finds the wall, but Box2D makes no contact with it.
TEST(only_a_contact_stops_the_hero_at_a_wall) {
    g_autoptr(Level) level = sim_run_level("...#.......\nP..#.......\n###########");
    Feel feel = feel_default();
    for (int has_contacts = 0; has_contacts < 2; has_contacts++) {
        g_autoptr(Sim) sim = sim_create(level, &feel);
        hold_right(sim, 1);
        PhysicsBodyDef def = {.type = PHYSICS_CHARACTER,
                              .state = physics_body_state(sim->physics, sim->hero.body)};
        physics_destroy_body(sim->physics, sim->hero.body);
        sim->hero.body = physics_create_body(sim->physics, &def);
        physics_add_shape(
            sim->hero.body,
            &(PhysicsShapeDef){.box = {{-0.35, HERO_HOVER}, {0.35, 0.95}},
                               .mass = 1,
                               .filter = {CATEGORY_HERO, has_contacts ? CATEGORY_GROUND : 0, true},
                               .id = SHAPE_HERO});
        hold_right(sim, 30);
        if (has_contacts) {
            assert_near(sim_state(sim)->position.x, 2.65, CONTACT_ERROR);
        } else {
            assert_true(sim_state(sim)->position.x > 4);
            assert_near(sim_state(sim)->velocity.x, feel.run_max_speed, FLOAT_ERROR);
        }
    }
}

// Leaving out the side walls.
static guint loops_of(const char *map) {
    g_autoptr(Level) level = sim_run_level("P\n%s", map);
    return level->chains->len - 1;
}

TEST(each_piece_of_ground_and_each_hole_is_one_loop) {
    assert_int_equal(loops_of("###\n###"), 1);
    assert_int_equal(loops_of("#.\n.#"), 2);
    assert_int_equal(loops_of("###\n#.#\n###"), 2);
    assert_int_equal(loops_of(".#.\n#.#\n.#."), 4);
    assert_int_equal(loops_of("/#34\n#I><"), 1);
}

TEST(outlines_enclose_exactly_the_solid_cells) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 100; round++) {
        g_autoptr(Level) level = level_create("random", 20, 20, NULL);
        for (int i = 0; i < 400; i++) {
            int kinds = round % 2 ? CELL_ONE_WAY + 1 : CELL_SOLID + 1;
            level->cells[i] = (uint8_t)g_rand_int_range(random, 0, kinds);
        }
        level_finish(level);
        for (int i = 0; i < 400; i++) {
            Vec point = {g_rand_double_range(random, 0, 20), g_rand_double_range(random, 0, 20)};
            const CellKind *kind = &cell_kinds[level_cell(level, (int)point.x, (int)point.y)];
            double top = (kind->left + (kind->right - kind->left) * fmod(point.x, 1)) / 2;
            assert_int_equal(level_is_solid_at(level, point), fmod(point.y, 1) < top);
        }
    }
}

// Each version stays within half of 0.05 tile of the stored trace, and so within 0.05 of the other.
TEST(both_versions_follow_the_stored_trace) {
    g_auto(ProcessResult) outcome =
        test_run_feelkit("trace", "tests/data/yard.txt", "--input", "tests/data/yard.input");
    g_autofree char *text = test_read_file("tests/data/yard.csv");
    g_auto(GStrv) rows = g_strsplit(outcome.out, "\n", -1);
    g_auto(GStrv) stored = g_strsplit(text, "\n", -1);
    assert_int_equal(g_strv_length(rows), g_strv_length(stored));
    for (int i = 1; stored[i] && *stored[i]; i++) {
        g_auto(GStrv) found = g_strsplit(rows[i], ",", -1);
        g_auto(GStrv) wanted = g_strsplit(stored[i], ",", -1);
        for (int column = 1; column <= 2; column++) {
            assert_near(g_ascii_strtod(found[column], NULL), g_ascii_strtod(wanted[column], NULL),
                        0.025);
        }
        assert_string_equal(found[6], wanted[6]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_is_where_box2d_leaves_it),
        cmocka_unit_test(only_a_contact_stops_the_hero_at_a_wall),
        cmocka_unit_test(each_piece_of_ground_and_each_hole_is_one_loop),
        cmocka_unit_test(outlines_enclose_exactly_the_solid_cells),
        cmocka_unit_test(both_versions_follow_the_stored_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
