// The sign over the hero that a dash is ready.
#include "support/sim_run.h"
#include "support/view_fixture.h"

static guint airborne_picture(Feel feel, int dashes_used) {
    g_autoptr(ViewFixture) fixture =
        view_fixture_create(NULL, 320, 180, view_fixture_floor(20, 12, 10), &feel);
    view_fixture_play(fixture, 1, (ControlIntent){0});
    SimState state = *sim_state(fixture->sim);
    state.control.dashes_used = dashes_used;
    state.position.y += 3;
    state.grounded = state.control.grounded = false;
    sim_restore(fixture->sim, &state, NULL);
    view_fixture_play(fixture, 2, (ControlIntent){0});
    return view_fixture_hash(fixture);
}

TEST(the_hero_shows_a_dash_only_while_one_is_ready) {
    guint plain = airborne_picture(feel_default(), 0);
    Feel dasher = sim_run_feel("dash.speed=20 dash.count=1");
    assert_int_not_equal(airborne_picture(dasher, 0), plain);
    assert_int_equal(airborne_picture(dasher, 1), plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_shows_a_dash_only_while_one_is_ready),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
