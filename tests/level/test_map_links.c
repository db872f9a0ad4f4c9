// Switches, gates, keys and doors in a Tiled map.
#include "support/map_fixture.h"
#include "support/sim_run.h"

// A gate, a door and a goal stand in a row. The switch has this property, on line 2.
static Level *open_room(const char *property) {
    return map_fixture_open(map_fixture_write(
        "room.tmx",
        "<map width='20' height='10' tilewidth='16' tileheight='16'><objectgroup>"
        "<object type='solid' y='144' width='320' height='16'/>"
        "<object type='start' x='24' y='144'/><object type='key' x='40' y='136'/>\n"
        "<object type='Lever' x='48' y='128' width='16' height='16'><properties>"
        "<property name='target' %s/></properties></object>\n"
        "<object id='7' name='East' type='gate' x='96' y='96' width='16' height='48'/>"
        "<object type='switch' x='304' y='0' width='16' height='16'><properties>"
        "<property name='target' value='East'/></properties></object>"
        "<object type='door' x='160' y='96' width='16' height='48'/>"
        "<object type='goal' x='240' y='128' width='16' height='16'/></objectgroup></map>",
        property));
}

TEST(a_link_is_a_name_or_a_reference_to_an_object) {
    for (const char *const *link = STRING_LIST("value='east'", "type='object' value='7'"); *link;
         link++) {
        g_autoptr(Level) level = open_room(*link);
        g_auto(SimRun) run = sim_run_play(level, sim_run_shipped_feel("default"), "240 right");
        assert_int_equal(sim_run_count_events(&run, SIM_UNLOCK), 1);
        assert_int_equal(sim_run_last(&run)->phase, SIM_FINISHED);
    }
}

TEST(a_name_that_matches_nothing_is_reported_with_its_line) {
    g_autoptr(Level) level = open_room("value='West'");
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_contains(warnings, "room.tmx:2: ");
    assert_contains(warnings, "target names \"West\"");
    g_auto(SimRun) run = sim_run_play(level, sim_run_shipped_feel("default"), "240 right");
    assert_true(sim_run_last(&run)->position.x < 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_a_name_or_a_reference_to_an_object),
        cmocka_unit_test(a_name_that_matches_nothing_is_reported_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
