// Reading a map that does not say plainly what its parts are, and saving a user's corrections.
#include <glib/gstdio.h>

#include "level/import/map_ini.h"
#include "level/load.h"
#include "level/mover.h"
#include "support/map_fixture.h"

#define SHEET MAP_FIXTURE_TILESET("")
#define LAYER MAP_FIXTURE_LAYER
#define OBJECTS(objects) "<objectgroup name='Things'>" objects "</objectgroup>"
#define START "<object name='start' x='8' y='32'><point/></object>"
#define FLOOR "0,0,0,0, 0,0,0,0, 1,1,1,1"

static Level *open_summary(const char *path, LevelSummary *summary) {
    g_autoptr(GError) error = NULL;
    Level *level = level_load_with_summary(test_folders(), path, summary, &error);
    assert_no_error(error);
    return level;
}

static const LevelSummaryEntry *find_entry(const LevelSummary *summary, const char *key) {
    for (guint i = 0; i < summary->entries->len; i++) {
        if (g_str_equal(level_summary_entry(summary, i)->key, key)) {
            return level_summary_entry(summary, i);
        }
    }
    fail_msg("no entry is called %s", key);
    return NULL;
}

TEST(names_are_read_word_by_word) {
    static const struct {
        const char *name;
        MapRole role;
        bool guessed;
    } cases[] = {
        {"StoneWall", CELL_SOLID, false},          {"stone_wall_2", CELL_SOLID, false},
        {"STONE-WALL", CELL_SOLID, false},         {"stonewall", CELL_SOLID, true},
        {"WoodenCrate", CELL_CRATE, false},        {"coin gold", CELL_COIN, false},
        {"SpikesUp", CELL_SPIKES, false},          {"IceBlock", CELL_ICE, false},
        {"LavaFloor", CELL_SPIKES, false},         {"CoinSpawner", CELL_COIN, false},
        {"finish_banner", CELL_GOAL, true},        {"RedFlag", CELL_GOAL, true},
        {"WoodMovingPlatform", CELL_MOVER, false}, {"P1Spawn", CELL_START, false},
        {"BackgroundWall", ROLE_DECOR, false},     {"EnemyWall", ROLE_DECOR, false},
        {"NoCollision", ROLE_DECOR, false},        {"PlayerCamera", ROLE_DECOR, false},
        {"StoneStatue", ROLE_NONE, false},         {"TallGrass", ROLE_NONE, false},
        {"Spikeball", CELL_SPIKES, true},          {"killing_floor", CELL_SPIKES, false},
        {"CoinIcon", ROLE_DECOR, false},           {"Checkpoint", CELL_GOAL, true},
        {"BirdEnemy", CELL_FLYER, false},          {"EnemySpawn", CELL_WALKER, false},
        {"WizardSpawn", ROLE_NONE, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(LevelSummary) summary = level_summary_create();
        g_autoptr(Level) level = open_summary(
            map_fixture_tmx(SHEET MAP_FIXTURE_FLOOR OBJECTS(
                                "<object type='%s' x='32' y='16' width='16' height='16'/>"),
                            cases[i].name),
            &summary);
        const LevelSummaryEntry *entry = find_entry(&summary, cases[i].name);
        if (entry->role != cases[i].role || entry->guessed != cases[i].guessed) {
            fail_msg("%s is %s, guessed %d", cases[i].name, role_name(entry->role), entry->guessed);
        }
    }
}

TEST(the_ground_is_found_from_the_evidence_and_called_a_guess) {
    static const struct {
        const char *inside, *layer;
        MapRole role;
    } cases[] = {
        // Most of the level is there.
        {LAYER("Platforms", "0,0,1,0, 0,0,0,0, 0,0,0,0") LAYER("Foreground", FLOOR), "Foreground",
         CELL_SOLID},
        // The start stands on it.
        {LAYER("A", "0,0,0,0, 0,0,0,0, 1,1,0,0") LAYER("Blocks", "0,0,0,0, 0,0,0,0, 0,0,1,1")
             OBJECTS(START),
         "A", CELL_SOLID},
        // The larger layer would bury the start.
        {LAYER("A", "0,0,0,0, 1,1,1,0, 1,1,1,1") LAYER("B", FLOOR) OBJECTS(START), "B", CELL_SOLID},
        {LAYER("Walls", "1,1,1,1, 1,1,1,1, 1,1,1,1") LAYER("B", FLOOR) OBJECTS(START), "Walls",
         ROLE_DECOR},
        // The collision layer does not cover it.
        {LAYER("Collision", FLOOR) LAYER("Platforms", "0,0,1,1, 0,0,0,0, 0,0,0,0"), "Platforms",
         CELL_ONE_WAY},
        {LAYER("Ground", FLOOR) LAYER("Stuff", "0,0,0,0, 0,0,1,0, 0,0,0,0") OBJECTS(START), "Stuff",
         ROLE_DECOR},
        // The start stands in it.
        {LAYER("Blocks", FLOOR) LAYER("Grass", "0,0,0,0, 1,0,0,0, 0,0,0,0") OBJECTS(START), "Grass",
         ROLE_DECOR},
        {LAYER("Blocks", FLOOR) LAYER("Platform", "0,0,0,1, 0,0,0,0, 0,0,0,0"), "Platform",
         CELL_ONE_WAY},
        // The commonest tile of a full layer is the sky.
        {LAYER("World", "2,2,2,2, 2,2,2,2, 1,1,1,1"), "sheet 1", ROLE_DECOR},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(LevelSummary) summary = level_summary_create();
        g_autoptr(Level) level =
            open_summary(map_fixture_tmx(SHEET "%s", cases[i].inside), &summary);
        g_autofree char *warnings = map_fixture_warnings(level);
        print_message("case %zu\n", i);
        assert_int_equal(find_entry(&summary, cases[i].layer)->role, cases[i].role);
        assert_true(find_entry(&summary, cases[i].layer)->guessed);
        assert_contains(warnings, "guessed: ");
        assert_int_equal(level_cell(level, 0, 0), CELL_SOLID);
        assert_int_equal(level_cell(level, 0, 1), CELL_EMPTY);
    }
}

// Whether any role, the scale or the start is a guess, or any object is unused.
static bool has_guesses(const LevelSummary *summary) {
    bool any = summary->tile_size_guessed || summary->start_guessed;
    for (guint i = 0; i < summary->entries->len; i++) {
        const LevelSummaryEntry *entry = level_summary_entry(summary, i);
        any |= entry->guessed || entry->role == ROLE_NONE;
    }
    return any;
}

TEST(a_map_that_says_what_it_means_has_no_guesses) {
    g_auto(LevelSummary) summary = level_summary_create();
    g_autoptr(Level) level = open_summary(
        map_fixture_tmx(SHEET LAYER("Collision", FLOOR) LAYER("Platforms", FLOOR) OBJECTS(START)),
        &summary);
    assert_false(has_guesses(&summary));
    assert_int_equal(find_entry(&summary, "Platforms")->role, ROLE_DECOR);
    const GArray *places = find_entry(&summary, "Collision")->places;
    assert_int_equal(places->len, 1);
    assert_true(vec_equal(g_array_index(places, Box, 0).max, vec(4, 1)));
}

TEST(the_rest_of_the_map_says_which_objects_are_the_start_the_goal_and_the_floor) {
#define LEADS "<properties><property name='level' value='cave'/></properties></object>"
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(SHEET LAYER("Back", FLOOR) OBJECTS(
        "<object type='spawn' name='potion' x='40'/><object type='door' name='main' x='8' "
        "y='32'>" LEADS "<object type='door' x='24' y='32'>" LEADS
        "<object type='Trigger' x='56' y='32'>" LEADS
        "<object type='platform' y='32' width='64'/>")));
    assert_true(vec_equal(level->start, vec(0.5, 1)));
    assert_near(box_centre(map_fixture_thing(level, ENTITY_GOAL, 0)->box).x, 3.5, 0);
    assert_null(map_fixture_thing(level, ENTITY_GOAL, 1));
    assert_true(level_is_solid_at(level, vec(2, 0.95)));
}

TEST(how_tiles_and_coins_are_used_says_what_they_are) {
#define BLOCK(x) "<object x='" x "' y='48' width='16' height='16'/>"
    g_autoptr(Level) level = map_fixture_open(map_fixture_write(
        "wide.tmx",
        "<map width='8' height='4' tilewidth='16' tileheight='16'>" SHEET
        "<layer name='collision' width='8' height='4'><data encoding='csv'>0,0,0,0,0,0,0,0,"
        "0,2,2,2,0,0,0,0, 0,0,0,0,0,0,0,0, 1,1,1,1,1,1,1,1</data></layer><objectgroup "
        "name='Coins'>" BLOCK("0") BLOCK("16") BLOCK("32") BLOCK("48") "</objectgroup>" OBJECTS(
            "<object type='saw' x='96'><properties><property name='speed' value='2'/>"
            "</properties></object>") "</map>"));
    assert_int_equal(level_cell(level, 1, 2), CELL_ONE_WAY);
    assert_int_equal(level->coins, 0);
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_contains(warnings, "\"saw\" seems meant to move");
}

#define HITBOX                                                                                     \
    MAP_FIXTURE_TILESET("<tile id='1'><objectgroup><object x='6' y='6' width='4' height='5'/>"     \
                        "</objectgroup></tile>")

TEST(a_hitbox_gives_the_heros_size_and_does_not_make_a_pickup_solid) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(HITBOX MAP_FIXTURE_FLOOR OBJECTS(
        "<object name='player' gid='2' x='0' y='47' width='48' height='48'/>"
        "<object name='amulet' gid='2' x='48' y='32'/>")));
    assert_int_equal(level->width, 4);
    assert_near(level->start.y, 1, 1e-9);
    assert_false(level_is_solid_at(level, vec(3.5, 1.5)));
}

TEST(files_are_found_in_any_letter_case) {
    map_fixture_write(
        "sets/Cave.tsx",
        "<tileset tilewidth='16' tileheight='16'><image source='../SHEET.PNG'/></tileset>");
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        "<tileset firstgid='1' source='Sets/cave.tsx'/>" MAP_FIXTURE_FLOOR OBJECTS(START)));
    assert_int_equal(level->warnings->len, 0);
    assert_false(g_array_index(level->art->images, ArtImage, 0).missing);
}

TEST(a_shape_off_the_grid_stays_there_and_is_drawn) {
    const char *path = map_fixture_tmx(
        OBJECTS("<object type='solid' x='20' y='25' width='30' height='23'/>" START));
    g_autoptr(Level) level = map_fixture_open(path);
    assert_true(level_is_solid_at(level, vec(1.27, 1.42)));
    assert_false(level_is_solid_at(level, vec(1.27, 1.45)));
    assert_false(level_is_solid_at(level, vec(1.23, 1)));
    SDL_Surface *images[2];
    for (int i = 0; i < 2; i++) {
        g_auto(ProcessResult) outcome =
            test_run_feelkit("render", i ? map_fixture_tmx(OBJECTS(START)) : path, "--scale", "16",
                             "-o", test_temp_path("ledge.png"));
        images[i] = map_fixture_read_image(test_temp_path("ledge.png"));
    }
    const uint32_t *with = images[0]->pixels, *without = images[1]->pixels;
    assert_int_not_equal(with[27 * 64 + 32], without[27 * 64 + 32]);
    assert_int_equal(with[23 * 64 + 32], without[23 * 64 + 32]);
    SDL_FreeSurface(images[0]);
    SDL_FreeSurface(images[1]);
}

TEST(the_members_of_classes_and_the_items_of_lists_are_read) {
    const char *paths[] = {
        map_fixture_tmx(OBJECTS(
            "<object width='32' height='8'><properties><property name='tags' type='list'>"
            "<item value='lift'/></property><property name='motion' type='class'><properties>"
            "<property name='speed' type='float' value='7'/></properties></property>"
            "<property name='path' type='list'><item type='object' value='2'/>"
            "<item type='object' value='3'/></property></properties></object>"
            "<object id='2' x='32'/><object id='3' x='48'/>")),
        map_fixture_write(
            "map.tmj",
            "{'width':4,'height':3,'tilewidth':16,'tileheight':16,'layers':[{'type':'objectgroup',"
            "'objects':[{'width':32,'height':8,'properties':[{'name':'tags','type':'list','value':["
            "{'type':'string','value':'lift'}]},{'name':'motion','type':'class','value':{'speed':7}"
            "},"
            "{'name':'path','type':'list','value':[{'type':'object','value':2},{'type':'object',"
            "'value':3}]}]},{'id':2,'x':32},{'id':3,'x':48}]}]}")};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(Level) level = map_fixture_open(paths[i]);
        assert_int_equal(level->entities->len, 1);
        assert_near(mover_of(level_entity(level, 0))->speed, 7, 0);
        assert_int_equal(mover_of(level_entity(level, 0))->path->len, 3);
    }
}

TEST(a_project_gives_its_classes_defaults) {
    map_fixture_write("game/game.tiled-project",
                      "{'propertyTypes':[{'name':'Mushroom','type':'class','members':["
                      "{'name':'spring','type':'bool','value':true},{'name':'height','value':9}]},"
                      "{'name':'spring','members':[{'name':'height','value':6.5}]}]}");
    const char *path = map_fixture_write(
        "game/maps/a.tmx",
        "<map width='4' height='3' tilewidth='16' tileheight='16'><properties><property "
        "name='spring_height' value='3'/></properties>" OBJECTS(
            "<object type='Mushroom'/><object type='spring'/><object type='Mushroom'><properties>"
            "<property name='height' value='4'/></properties></object>") "</map>");
    g_autoptr(Level) level = map_fixture_open(path);
    const double heights[] = {9, 3, 4};
    assert_int_equal(level->entities->len, 3);
    for (guint i = 0; i < 3; i++) {
        assert_near(entity_spring.launch_height(level_entity(level, i)), heights[i], 0);
    }
    map_fixture_write("game/game.tiled-project", "{'propertyTypes':[");
    g_autoptr(Level) without = map_fixture_open(path);
    g_autofree char *warnings = map_fixture_warnings(without);
    assert_contains(warnings, "game.tiled-project:1:");
}

TEST(any_entry_can_be_given_any_role) {
    const char *path = map_fixture_tmx(
        MAP_FIXTURE_TILESET("<tile id='1' type='Odd;Tile'/><tile id='2'><properties><property "
                            "name='collides' value='true'/></properties></tile>")
            LAYER("A = [b]", "0,0,0,0, 0,0,0,0, 1,1,2,3") LAYER("", "1,0,0,0, 0,0,0,0, 0,0,0,0")
                OBJECTS(START "<object name='동굴' x='32' width='16' height='16'/>"));
    g_auto(LevelSummary) summary = level_summary_create();
    level_destroy(open_summary(path, &summary));
    assert_int_equal(summary.entries->len, 6);
    for (guint i = 0; i < summary.entries->len; i++) {
        const LevelSummaryEntry *entry = level_summary_entry(&summary, i);
        const MapRole roles[] = {CELL_LADDER, ROLE_DECOR, CELL_SOLID, CELL_COIN};
        for (size_t j = 0; j < G_N_ELEMENTS(roles); j++) {
            if (roles[j] == CELL_SOLID && entry->role == CELL_START) {
                continue; // a point has no area
            }
            assert_true(map_ini_set_role(&summary, entry, roles[j], NULL));
            g_auto(LevelSummary) after = level_summary_create();
            level_destroy(open_summary(path, &after));
            assert_string_equal(role_name(find_entry(&after, entry->key)->role),
                                role_name(roles[j]));
            assert_false(find_entry(&after, entry->key)->guessed);
        }
        assert_int_equal(g_remove(test_temp_path("map.map.ini")), 0);
    }
}

TEST(the_start_and_the_scale_are_saved_beside_what_the_user_wrote) {
    const char *path = map_fixture_tmx(SHEET MAP_FIXTURE_FLOOR);
    const char *ini = test_write_file("map.map.ini", "; mine\r\n[level]\r\ntitle = Pond\r\n");
    g_auto(LevelSummary) summary = level_summary_create(), after = level_summary_create();
    level_destroy(open_summary(path, &summary));
    assert_true(summary.start_guessed);
    assert_true(map_ini_set_start(&summary, vec(3, 1), NULL) &&
                map_ini_set_tile_size(&summary, 8, NULL));
    g_autoptr(Level) level = open_summary(path, &after);
    assert_true(vec_equal(level->start, vec(6, 2)));
    assert_false(has_guesses(&after));
    g_autofree char *text = test_read_file(ini);
    assert_contains(text, "; mine\r\n[level]\r\ntitle = Pond\r\nstart = 48.00 32.00\r\n");
    test_write_file("map.map.ini", "[level");
    assert_false(map_ini_set_tile_size(&summary, 32, NULL));
    g_autofree char *kept = test_read_file(ini);
    assert_string_equal(kept, "[level");
    assert_int_equal(g_remove(ini), 0);
}

TEST(the_ldtk_starter_is_drawn_with_the_games_art_and_can_be_finished) {
    g_autoptr(Level) level = map_fixture_open("levels/ldtk/starter.ldtk");
    assert_null(level->art);
    assert_int_equal(level->warnings->len, 0);
    g_auto(ProcessResult) outcome = test_run_feelkit("solve", "levels/ldtk/starter.ldtk");
    assert_int_equal(outcome.status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read_word_by_word),
        cmocka_unit_test(the_ground_is_found_from_the_evidence_and_called_a_guess),
        cmocka_unit_test(a_map_that_says_what_it_means_has_no_guesses),
        cmocka_unit_test(a_hitbox_gives_the_heros_size_and_does_not_make_a_pickup_solid),
        cmocka_unit_test(
            the_rest_of_the_map_says_which_objects_are_the_start_the_goal_and_the_floor),
        cmocka_unit_test(how_tiles_and_coins_are_used_says_what_they_are),
        cmocka_unit_test(files_are_found_in_any_letter_case),
        cmocka_unit_test(a_shape_off_the_grid_stays_there_and_is_drawn),
        cmocka_unit_test(the_members_of_classes_and_the_items_of_lists_are_read),
        cmocka_unit_test(a_project_gives_its_classes_defaults),
        cmocka_unit_test(any_entry_can_be_given_any_role),
        cmocka_unit_test(the_start_and_the_scale_are_saved_beside_what_the_user_wrote),
        cmocka_unit_test(the_ldtk_starter_is_drawn_with_the_games_art_and_can_be_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
