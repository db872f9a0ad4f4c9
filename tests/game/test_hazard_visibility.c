// feelkit check --input: the warnings about a route.
#include "support/test.h"

static char *check_route(const char *level, const char *route) {
    g_auto(ProcessResult) check = test_run_feelkit("check", test_write_file("level.txt", level),
                                                   "--input", test_write_file("route.txt", route));
    assert_int_equal(check.status, 0);
    return g_strdup(check.out);
}

// The hero falls 60 tiles, and lands beside the saw.
static char *shaft(void) {
    GString *level = g_string_new("P\n#\n");
    for (int i = 0; i < 60; i++) {
        g_string_append(level, "#\n");
    }
    return g_string_free(g_string_append(level, "#.G.W\n#####\n"), false);
}

TEST(a_saw_at_the_end_of_a_fast_fall_is_seen_too_late) {
    g_autofree char *level = shaft();
    g_autofree char *fast = check_route(level, "@set jump.max_fall_speed=60\n16 right\n300\n");
    assert_contains(fast, "the saw at 4.5, 1.5 has been on screen for only 0.");
    g_autofree char *slow = check_route(level, "@set jump.max_fall_speed=6\n16 right\n900\n");
    assert_null(strstr(slow, "warning"));
}

TEST(an_enemy_counts_as_a_hazard) {
    g_autofree char *gap = g_strnfill(90, '.'), *floor = g_strnfill(100, '#');
    g_autofree char *level = g_strdup_printf("P%sGE\n%s\n", gap, floor);
    g_autofree char *fast =
        check_route(level, "@set run.instant=1\n@set run.max_speed=80\n90 right\n");
    assert_contains(fast, "the walker at");
}

TEST(a_route_must_reach_the_goal_alive) {
    const char *level = "P...^...G\n#########\n";
    g_autofree char *short_route = check_route(level, "5 right\n");
    assert_contains(short_route, "the route does not reach the goal");
    g_autofree char *deadly = check_route(level, "60 right\n");
    assert_contains(deadly, "the hero dies on the route");
    g_autofree char *good = check_route(level, "12 right\n20 right jump\n60 right\n");
    assert_null(strstr(good, "warning"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saw_at_the_end_of_a_fast_fall_is_seen_too_late),
        cmocka_unit_test(an_enemy_counts_as_a_hazard),
        cmocka_unit_test(a_route_must_reach_the_goal_alive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
