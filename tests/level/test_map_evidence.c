// Guessing what a map's objects are and how they move, from their properties and surroundings.
#include <math.h>

#include "level/mover.h"
#include "sim/sim.h"
#include "support/map_fixture.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define OBJECT(attributes, properties)                                                             \
    "<object " attributes "><properties>" properties "</properties></object>"
#define SQUARE "x='160' y='64' width='16' height='16'"

// A map of 20 x 10 cells with a floor and a ceiling, whose start is at the left.
static Level *open_room(const char *objects) {
    return map_fixture_open(map_fixture_write(
        "room.tmx",
        "<map width='20' height='10' tilewidth='16' tileheight='16'>" MAP_FIXTURE_TILESET(
            "") "<objectgroup><object type='solid' y='144' width='320' height='16'/><object "
                "type='solid' "
                "width='320' height='16'/><object type='start' x='24' y='144'/><object "
                "gid='1'/>%s</objectgroup></map>",
        objects));
}

static void assert_guessed(const Level *level, const char *part) {
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_contains(warnings, "guessed: ");
    assert_contains(warnings, part);
}

TEST(a_games_own_properties_give_a_path) {
    static const struct {
        const char *object;
        MoverKind kind;
        Box covered;
        double speed; // or 0 if it is not given
    } cases[] = {
        {OBJECT("type='Saw' " SQUARE,
                PROPERTY("isVertical", "true") PROPERTY("offNeg", "2") PROPERTY("offPos", "3")),
         MOVER_SAW,
         {{10, 2}, {11, 8}},
         0},
        {OBJECT("type='Platform' " SQUARE, PROPERTY("moveDistance", "64") PROPERTY("speed", "32")),
         MOVER_ONE_WAY,
         {{10, 5}, {15, 6}},
         2},
        {OBJECT("type='Hazard' " SQUARE, PROPERTY("xVelocity", "0") PROPERTY("yVelocity", "-1")),
         MOVER_SAW,
         {{10, 1}, {11, 9}},
         3.75},
        {OBJECT("type='Spike' " SQUARE, PROPERTY("radius", "32") PROPERTY("speed", "48")),
         MOVER_SAW,
         {{8, 3}, {13, 8}},
         3},
        {OBJECT("type='Platform' x='96' y='63' width='128' height='2'", PROPERTY("speed", "64")),
         MOVER_ONE_WAY,
         {{5, 5.75}, {15, 6.25}},
         4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level = open_room(cases[i].object);
        const Entity *entity = map_fixture_thing(level, ENTITY_MOVER, 0);
        assert_non_null(entity);
        assert_int_equal(mover_of(entity)->kind, cases[i].kind);
        assert_near(vec_length(vec_sub(entity->box.min, cases[i].covered.min)), 0, 1e-6);
        assert_near(vec_length(vec_sub(entity->box.max, cases[i].covered.max)), 0, 1e-6);
        assert_true(cases[i].speed == 0 || fabs(mover_of(entity)->speed - cases[i].speed) < 1e-6);
        assert_guessed(level, cases[i].kind == MOVER_SAW ? "as saw" : "as mover");
    }
}

TEST(other_properties_move_nothing) {
    g_autoptr(Level) level = open_room(
        OBJECT("type='Saw' " SQUARE, PROPERTY("rotationSpeed", "90") PROPERTY("radius", "8"))
            OBJECT("type='Platform' " SQUARE,
                   PROPERTY("attackRange", "4") PROPERTY("xVelocity", "0")));
    assert_null(map_fixture_thing(level, ENTITY_MOVER, 0));
}

TEST(a_hazard_that_the_user_calls_spikes_stays_still) {
    const char *ini = test_write_file("room.map.ini", "[names]\nobject 5 = spikes\n");
    g_autoptr(Level) level =
        open_room(OBJECT("id='5' type='Hazard' " SQUARE, PROPERTY("yVelocity", "1")));
    assert_int_equal(remove(ini), 0);
    assert_null(map_fixture_thing(level, ENTITY_MOVER, 0));
    assert_int_equal(level->warnings->len, 0);
}

TEST(an_unknown_thing_that_patrols_is_an_enemy) {
    g_autoptr(Level) level = open_room(OBJECT("type='Goose' x='240' y='128' width='16' height='16'",
                                              PROPERTY("offNeg", "2") PROPERTY("offPos", "3")));
    assert_non_null(map_fixture_thing(level, ENTITY_WALKER, 0));
    assert_guessed(level, "as walker");
}

TEST(an_enemy_beside_the_start_sets_off_away_from_it) {
    g_autoptr(Level) level =
        open_room("<object type='enemy' x='64' y='128' width='16' height='16'/>");
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    for (int i = 0; i < 180; i++) {
        assert_false(sim_tick(sim, (ControlIntent){0}) & SIM_DIE);
    }
    assert_guessed(level, "as walker");
}

TEST(a_door_in_two_halves_is_the_goal_and_its_trigger_is_not) {
    g_autoptr(Level) level =
        open_room("<object type='door_top' gid='2' x='288' y='128' width='16' height='16'/>"
                  "<object type='door_lower' gid='3' x='288' y='144' width='16' "
                  "height='16'/><object type='ExitTrigger' " SQUARE "/>");
    for (int i = 0; i < 2; i++) {
        assert_near(map_fixture_thing(level, ENTITY_GOAL, i)->box.min.x, 18, 0);
    }
    assert_null(map_fixture_thing(level, ENTITY_GOAL, 2));
    assert_guessed(level, "as goal");
}

TEST(the_twin_of_a_background_picture_is_a_platform) {
    g_autoptr(Level) level =
        open_room("<object name='cactus_bg' gid='2' x='32' y='144' width='16' height='16'/>"
                  "<object name='cactus_tall' gid='2' " SQUARE
                  "/><object name='candle' gid='2' x='96' y='64' width='16' height='16'/>");
    assert_int_equal(level_cell(level, 10, 6), CELL_ONE_WAY);
    assert_int_equal(level_cell(level, 6, 6), CELL_EMPTY);
    assert_guessed(level, "as one_way");
}

TEST(a_coin_on_a_solid_tile_is_what_the_block_holds) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        MAP_FIXTURE_TILESET("") MAP_FIXTURE_FLOOR
        "<objectgroup><object type='coin' gid='2' x='32' y='48' width='16' height='16'/>"
        "<object type='coin' gid='2' x='32' y='32' width='16' height='16'/></objectgroup>"));
    assert_int_equal(level->coins, 1);
    assert_guessed(level, "as decor");
}

TEST(the_pole_under_a_goal_is_the_goal_too) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_write(
        "pole.tmx",
        "<map width='2' height='5' tilewidth='16' tileheight='16'>" MAP_FIXTURE_TILESET(
            "<tile id='1' type='LevelEnd'/><tile id='2'><properties>" PROPERTY(
                "collides",
                "false") "</properties></tile>") "<layer name='Ground' width='2' height='5'><data "
                                                 "encoding='csv'>0,2, 0,3, 0,3, 0,3, "
                                                 "1,1</data></layer></map>"));
    assert_non_null(map_fixture_thing(level, ENTITY_GOAL, 3));
    assert_guessed(level, "as goal");
}

TEST(symbols_from_a_collision_tileset_are_not_drawn_in_play) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        "<tileset firstgid='1' name='collisions' tilewidth='16' tileheight='16'><image "
        "source='sheet.png'/></tileset>" MAP_FIXTURE_LAYER("Art", "0,0,0,0, 0,0,0,0, 2,2,2,2")
            MAP_FIXTURE_LAYER("Collision", "0,0,0,0, 0,0,0,0, 1,1,1,1")));
    assert_false(art_layer(level->art, 0)->is_marker);
    assert_true(art_layer(level->art, 1)->is_marker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_own_properties_give_a_path),
        cmocka_unit_test(other_properties_move_nothing),
        cmocka_unit_test(a_hazard_that_the_user_calls_spikes_stays_still),
        cmocka_unit_test(an_unknown_thing_that_patrols_is_an_enemy),
        cmocka_unit_test(an_enemy_beside_the_start_sets_off_away_from_it),
        cmocka_unit_test(a_door_in_two_halves_is_the_goal_and_its_trigger_is_not),
        cmocka_unit_test(the_twin_of_a_background_picture_is_a_platform),
        cmocka_unit_test(a_coin_on_a_solid_tile_is_what_the_block_holds),
        cmocka_unit_test(the_pole_under_a_goal_is_the_goal_too),
        cmocka_unit_test(symbols_from_a_collision_tileset_are_not_drawn_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
