// physics.h on the Box2D version in use, and the outlines that go into it.
#include <math.h>

#include "level/cells.h"
#include "physics/physics.h"
#include "support/sim_run.h"

// Box2D's contacts are soft: a body that is driven into one sinks in a little.
static const double give = 0.1;

static Physics *room(void) {
    Physics *physics = physics_create(vec(5, 5));
    Vec hole[] = {{0, 0}, {0, 10}, {10, 10}, {10, 0}}, shelf[] = {{9, 3}, {9, 3}, {1, 3}, {1, 3}};
    physics_add_chain(physics, &(PhysicsChain){hole, 4, true, true, 10});
    physics_add_chain(physics, &(PhysicsChain){shelf, 4, false, false, 20});
    physics_resize_body(physics, vec(1, 1));
    physics_place_body(physics, vec(5, 5));
    return physics;
}

TEST(box2d_moves_the_body_and_stops_it_at_chains) {
    Physics *physics = room();
    PhysicsBody body = physics_step(physics, vec(120, 0), 1.0 / 30);
    assert_near(body.centre.x, 9, 1e-4);
    for (int step = 0; step < 120; step++) {
        body = physics_step(physics, vec(3, -6), 1.0 / 60);
    }
    assert_near(body.centre.x, 9.5, give);
    assert_near(body.centre.y, 0.5, give);
    assert_near(fabs(body.velocity.x) + fabs(body.velocity.y), 0, 0.1);
    physics_destroy(physics);
}

TEST(a_platform_blocks_until_it_is_removed) {
    Physics *physics = room();
    PhysicsPlatform platform = physics_add_platform(physics, vec(4, 1));
    physics_drive_platform(physics, platform, vec(5, 2), vec(0, 0));
    for (int removed = 0; removed < 2; removed++) {
        PhysicsBody body;
        for (int step = 0; step < 120; step++) {
            body = physics_step(physics, vec(0, -3), 1.0 / 60);
        }
        assert_near(body.centre.y, removed ? 0.5 : 3, give);
        if (!removed) {
            physics_remove_platform(physics, platform);
        }
    }
    physics_destroy(physics);
}

static void note_edge(void *found, uint32_t id) {
    *(uint32_t *)found |= 1U << id;
}

TEST(edges_are_found_by_their_numbers) {
    Physics *physics = room();
    uint32_t found = 0;
    physics_find_edges(physics, (Box){{8, 2}, {11, 6}}, note_edge, &found);
    assert_int_equal(found, 1U << 12 | 1U << 20);
    physics_destroy(physics);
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

// The stored trace ties the two versions together: each must reproduce it to the last digit.
TEST(both_versions_give_the_stored_trace) {
    g_auto(ProcessResult) outcome =
        test_run_feelkit("trace", "tests/data/yard.txt", "--input", "tests/data/yard.input");
    g_autofree char *stored = test_read_file("tests/data/yard.csv");
    assert_string_equal(outcome.out, stored);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(box2d_moves_the_body_and_stops_it_at_chains),
        cmocka_unit_test(a_platform_blocks_until_it_is_removed),
        cmocka_unit_test(edges_are_found_by_their_numbers),
        cmocka_unit_test(each_piece_of_ground_and_each_hole_is_one_loop),
        cmocka_unit_test(outlines_enclose_exactly_the_solid_cells),
        cmocka_unit_test(both_versions_give_the_stored_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
