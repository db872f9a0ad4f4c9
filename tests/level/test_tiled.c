// Tiled's formats, and what the marks in a map are taken to mean.
#include <glib/gstdio.h>
#include <zlib.h>
#include <zstd.h>

#include "level/mover.h"
#include "support/map_fixture.h"

#define OBJECTS(objects) "<objectgroup name='Things'>" objects "</objectgroup>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define SHEET MAP_FIXTURE_TILESET("")

static void assert_solid(const Level *level, double x, double y, bool solid) {
    if (level_is_solid_at(level, vec(x, y)) != solid) {
        fail_msg("%g, %g should be %s", x, y, solid ? "solid" : "open");
    }
}

static double spring_height(const Entity *spring) {
    return entity_spring.launch_height(spring);
}

static char *pack(const char *compression, const void *bytes, size_t length) {
    guchar packed[256];
    z_stream stream = {.next_in = (guchar *)bytes,
                       .avail_in = (uInt)length,
                       .next_out = packed,
                       .avail_out = sizeof packed};
    if (!*compression) {
        return g_base64_encode(bytes, length);
    }
    if (g_str_equal(compression, "zstd")) {
        return g_base64_encode(packed, ZSTD_compress(packed, sizeof packed, bytes, length, 1));
    }
    deflateInit2(&stream, 6, Z_DEFLATED, *compression == 'g' ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return g_base64_encode(packed, stream.total_out);
}

static void assert_same(const Level *expected, const char *path) {
    g_autoptr(Level) level = map_fixture_open(path);
    assert_string_equal(level->hash, expected->hash);
    assert_memory_equal(art_layer(level->art, 0)->grid.tiles,
                        art_layer(expected->art, 0)->grid.tiles, 12 * sizeof(uint32_t));
}

static const char *write_json(const char *members) {
    return map_fixture_write(
        "map.tmj",
        "\xEF\xBB\xBF{'width':4,'height':3,'tilewidth':16,'tileheight':16,'layers':["
        "{'type':'tilelayer','name':'Ground','width':4,'height':3,%s}],'tilesets':["
        "{'firstgid':1,'image':'sheet.png','tilewidth':16,'tileheight':16}]}",
        members);
}

static void every_encoding_gives_the_same_level(void **state G_GNUC_UNUSED) {
    const uint32_t cells[12] = {[7] = GUINT32_TO_LE(0xE0000002), [8] = GUINT32_TO_LE(1)};
    g_autoptr(Level) expected = map_fixture_open(map_fixture_tmx(
        SHEET MAP_FIXTURE_LAYER("Ground", "0,0,0,0,\r\n0,0,0,3758096386,\r\n1,0,0,0\r\n")));
    assert_solid(expected, 3.5, 1.5, true);
    assert_same(expected, write_json("'data' : [0,0,0,0,\r\n 0, 0,0,3758096386,\n1.0,0,0,0\n]"));
    assert_same(expected, map_fixture_tmx(
                              SHEET "<layer name='Ground' width='4' height='3'><data>"
                                    "<tile/><tile/><tile/><tile/><tile/><tile/><tile gid='0'/>"
                                    "<tile gid='3758096386'/>\n<tile gid='1'/><tile/><tile/><tile/>"
                                    "</data></layer>"));
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    for (size_t i = 0; i < G_N_ELEMENTS(compressions); i++) {
        g_autofree char *text = pack(compressions[i], cells, sizeof cells);
        assert_same(expected,
                    map_fixture_tmx(SHEET
                                    "<layer name='Ground' width='4' height='3'><data "
                                    "encoding='base64' compression='%s'>\n  %s\n </data></layer>",
                                    compressions[i], text));
        g_autofree char *members = g_strdup_printf(
            "'encoding':'base64','compression':'%s','data':'%s'", compressions[i], text);
        assert_same(expected, write_json(members));
    }
}

static void an_infinite_map_is_as_large_as_what_it_holds(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_write(
        "map.tmx",
        "<map infinite='1' width='1' height='1' tilewidth='16' tileheight='16'>" SHEET
        "<layer name='Ground'><data encoding='csv'>"
        "<chunk x='-102' y='-50' width='2' height='2'>0,0,0,1</chunk>"
        "<chunk x='-90' y='-52' width='2' height='2'>1,0,0,0</chunk></data></layer>"
        "<layer name='Empty' width='1' height='1'><data encoding='csv'/></layer>" OBJECTS(
            "<object name='Start' x='-1608' y='-784'><point/></object>") "</map>"));
    assert_int_equal(level->width, 12);
    assert_int_equal(level_cell(level, 0, 0), CELL_SOLID);
    assert_int_equal(level_cell(level, 11, 3), CELL_SOLID);
    assert_near(level->start.x, 0.5, 1e-9);
    assert_near(level->start.y, 1, 1e-9);
}

static void a_tiles_shape_follows_its_flips(void **state G_GNUC_UNUSED) {
    // The shape is a bar along the top, from the left to the middle.
    static const Vec inside[8] = {{0.3, 0.9}, {0.1, 0.7}, {0.3, 0.1}, {0.1, 0.3},
                                  {0.7, 0.9}, {0.9, 0.7}, {0.7, 0.1}, {0.9, 0.3}};
    for (unsigned flips = 0; flips < 8; flips++) {
        g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
            MAP_FIXTURE_TILESET(
                "<tile id='0'><objectgroup><object width='8' height='4'/></objectgroup></tile>")
                MAP_FIXTURE_LAYER("Tiles", "0,0,0,0, 0,0,0,0, %u,0,0,0"),
            flips << 29 | 1));
        for (unsigned i = 0; i < 8; i++) {
            assert_solid(level, inside[i].x, inside[i].y, i == flips);
        }
    }
}

static void hand_drawn_slopes_become_cells(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(
        map_fixture_tmx(MAP_FIXTURE_TILESET(
            "<tile id='0'><objectgroup><object x='0.1' y='15.8'>"
            "<polygon points='0,0 16,-15.7 15.8,0.1'/></object></objectgroup></tile>")
                            MAP_FIXTURE_LAYER("Tiles", "0,0,0,0, 0,0,0,0, 1,2147483649,0,0")));
    assert_int_equal(level_cell(level, 0, 0), CELL_SLOPE_UP);
    assert_int_equal(level_cell(level, 1, 0), CELL_SLOPE_DOWN);
}

static void objects_turn_about_their_position_inside_their_groups(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        "%s",
        SHEET "<group name='Collision' offsetx='8' visible='0'><group offsetx='8'><objectgroup>"
              "<object x='8' y='0' width='24' height='4' rotation='90'/>"
              "<object x='16' y='16' width='32' height='32'><ellipse/></object>"
              "</objectgroup></group></group>" OBJECTS("<object gid='1' x='0' y='0'/>")));
    assert_solid(level, 1.4, 1.6, true);
    assert_solid(level, 1.6, 2.9, false);
    assert_solid(level, 3, 1.95, true);
    assert_solid(level, 2.1, 1.9, false);
}

static void a_template_has_its_own_numbering_and_the_instance_wins(void **state G_GNUC_UNUSED) {
    const char *tileset = map_fixture_write(
        "sets/odd name.tsj", "{'image':'..\\\\sheet.png','tilewidth':16,'tileheight':16,"
                             "'objectalignment':'top','tiles':[{'id':2,'class':'Jump Pad'}]}");
    const char *template = map_fixture_write(
        "sets/pad.tx",
        "<template><tileset firstgid='10' source='odd name.tsj'/><object gid='12' "
        "rotation='90' width='32' height='16'>" PROPERTY("height", "7") "</object></template>");
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(OBJECTS(
        "<object template='sets/pad.tx' x='16' y='16' rotation='0'/>"
        "<object template='sets/pad.tx' x='48' y='32'>" PROPERTY("Height", "9") "</object>")));
    const Entity *first = map_fixture_thing(level, ENTITY_SPRING, 0);
    const Entity *second = map_fixture_thing(level, ENTITY_SPRING, 1);
    assert_true(first && second);
    assert_near(spring_height(first), 7, 0);
    assert_near(spring_height(second), 9, 0);
    assert_near(first->box.min.y, 1, 1e-9);
    assert_near(first->box.max.x, 2, 1e-9);
    assert_near(box_size(second->box).x, 1, 1e-9);
    assert_int_equal(level->files->len, 5);
    assert_string_equal(level->files->pdata[1], template);
    assert_string_equal(level->files->pdata[2], tileset);
    assert_contains(level->files->pdata[3], "sheet.png");
}

static void an_instances_shape_replaces_its_templates(void **state G_GNUC_UNUSED) {
    map_fixture_write("hill.tx", "<template><object name='Solid'><polygon points='0,0 9,0 0,9'/>"
                                 "</object></template>");
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(OBJECTS(
        "<object template='hill.tx' name=''><polyline points='0,48 32,0 64,48'/></object>")));
    assert_solid(level, 2, 1, false);
    assert_solid(level, 1.05, 1.5, true);
}

static void an_object_overrides_the_properties_lent_to_it(void **state G_GNUC_UNUSED) {
#define MARKS PROPERTY("collides", "true") PROPERTY("hazard", "true")
    map_fixture_write("trap.tx",
                      "<template><object width='16' height='16'>" MARKS "</object></template>");
    static const char *const lenders[] = {"gid='1' y='48'", "template='trap.tx' y='32'"};
    for (size_t i = 0; i < G_N_ELEMENTS(lenders); i++) {
        g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
            MAP_FIXTURE_TILESET("<tile id='0'>" MARKS "</tile>") OBJECTS("<object %s>" PROPERTY(
                "hazard", "false") "</object>"
                                   "<object %s x='32'>" PROPERTY("note", "sharp") "</object>"),
            lenders[i], lenders[i]));
        assert_solid(level, 0.5, 0.5, true);
        assert_int_equal(level->entities->len, 1);
        assert_near(box_centre(map_fixture_thing(level, ENTITY_SPIKES, 0)->box).x, 2.5, 1e-9);
    }
}

// The tile is in a layer whose name means nothing, over a floor from another tileset.
static Level *open_marked(const char *class, const char *shared, const char *tile) {
    return map_fixture_open(map_fixture_tmx(
        SHEET "<tileset firstgid='9' name='Lava' class='%s' tilewidth='16' tileheight='16'>%s"
              "<image source='sheet.png'/><tile id='0'>%s</tile></tileset>" MAP_FIXTURE_FLOOR
                  MAP_FIXTURE_LAYER("More", "9,0,0,0, 0,0,0,0, 0,0,0,0"),
        class, shared, tile));
}

static void a_tile_without_a_mark_takes_its_tilesets(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *class, *shared, *tile;
        Cell cell;
    } cases[] = {
        {"", "", "", CELL_EMPTY},
        {"Ladders", "", "", CELL_LADDER},
        {"Terrain", "", "", CELL_EMPTY},
        {"", PROPERTY("collides", "true"), PROPERTY("note", "mossy"), CELL_SOLID},
        {"", PROPERTY("hazard", "true"), PROPERTY("hazard", "false"), CELL_EMPTY},
        {"Spikes", "", PROPERTY("kind", "ice"), CELL_ICE},
        {"", "", "<objectgroup>" PROPERTY("oneWay", "true") "</objectgroup>", CELL_ONE_WAY},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level = open_marked(cases[i].class, cases[i].shared, cases[i].tile);
        assert_int_equal(level_cell(level, 0, 2), cases[i].cell);
    }
    g_autoptr(Level) shared = open_marked("spring", PROPERTY("height", "7"), "");
    g_autoptr(Level) own = open_marked("spring", PROPERTY("height", "7"), PROPERTY("height", "9"));
    assert_near(spring_height(map_fixture_thing(shared, ENTITY_SPRING, 0)), 7, 0);
    assert_near(spring_height(map_fixture_thing(own, ENTITY_SPRING, 0)), 9, 0);
}

static void the_most_specific_mark_wins(void **state G_GNUC_UNUSED) {
#define TILES                                                                                      \
    MAP_FIXTURE_TILESET("<tile id='1'>" PROPERTY(                                                  \
        "collides", "true") "</tile>"                                                              \
                            "<tile id='2'>" PROPERTY(                                              \
                                "collides", "false") "</tile>"                                     \
                                                     "<tile id='3' type='One-Way'/>"               \
                                                     "<tile id='4'>" PROPERTY("collides", "true")  \
                                                         PROPERTY("isSpike", "true") "</tile>")
    static const struct {
        const char *layer;
        int gid;
        Cell cell;
    } cases[] = {
        {"Platforms", 1, CELL_ONE_WAY},     {"Ground Level 2", 1, CELL_SOLID},
        {"Ground", 3, CELL_EMPTY},          {"Ground", 4, CELL_ONE_WAY},
        {"Ground", 5, CELL_SPIKES},         {"Tile Layer 1", 1, CELL_EMPTY},
        {"Tile Layer 1", 2, CELL_SOLID},    {"Background", 2, CELL_EMPTY},
        {"Wall_shadows", 1, CELL_EMPTY},    {"LADDERS", 1, CELL_LADDER},
        {"Lava", 3, CELL_SPIKES},           {"PlayerDeathZones", 1, CELL_SPIKES},
        {"collidable-up", 2, CELL_ONE_WAY},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
            TILES MAP_FIXTURE_FLOOR MAP_FIXTURE_LAYER("%s", "%d,0,0,0, 0,0,0,0, 0,0,0,0"),
            cases[i].layer, cases[i].gid));
        if (level_cell(level, 0, 2) != cases[i].cell) {
            fail_msg("tile %d in layer %s is %d", cases[i].gid, cases[i].layer,
                     level_cell(level, 0, 2));
        }
    }
}

static void what_is_not_marked_is_guessed_with_a_warning(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(SHEET MAP_FIXTURE_LAYER(
        "One", "1,1,1,1, 1,1,1,1, 1,1,1,1") MAP_FIXTURE_LAYER("Two", "0,0,0,0, 0,0,0,0, 0,1,1,1")));
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_contains(warnings, "guessed: tiles in layer \"Two\" as solid");
    assert_contains(warnings, "no start is marked");
    assert_near(level->start.x, 2.5, 1e-9);
    assert_near(level->start.y, 1, 1e-9);
}

static void a_class_is_known_by_a_plain_last_word(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        OBJECTS("<object type='GoldCoin' x='8' y='8'/><object type='EnemySpawn' x='8' y='8'/>")));
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_int_equal(level->coins, 1);
    assert_contains(warnings, "no start is marked");
}

static void a_start_in_the_floor_is_lifted_out(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(SHEET MAP_FIXTURE_FLOOR OBJECTS(
        "<object type='PlayerSpawnPoint' x='40' y='37'><point/></object>")));
    assert_near(level->start.y, 1, 1e-9);
    assert_int_equal(level->warnings->len, 0);
}

static void an_ini_file_says_what_names_mean(void **state G_GNUC_UNUSED) {
    const char *path = map_fixture_tmx(
        PROPERTY("title", "Own") SHEET MAP_FIXTURE_LAYER("땅", "0,0,0,0, 0,0,0,0, 1,1,1,2")
            OBJECTS("<object name='Frog' x='8' y='32'/><object type='exit' x='40' y='32'/>"));
    const char *ini = map_fixture_write(
        "map.map.ini", "[level]\r\ntitle = Pond\r\nfeel = floaty\r\n[Names]\r\n 땅 = solid\r\n"
                       "sheet 1 = ice\r\nFROG = start\r\nexit = decor\r\nToad = coin\r\n");
    g_autoptr(Level) level = map_fixture_open(path);
    assert_string_equal(level->title, "Pond");
    assert_string_equal(level->feel, "floaty");
    assert_int_equal(level_cell(level, 0, 0), CELL_SOLID);
    assert_int_equal(level_cell(level, 3, 0), CELL_ICE);
    assert_near(level->start.x, 0.5, 1e-9);
    assert_null(map_fixture_thing(level, ENTITY_GOAL, 0));
    assert_true(g_ptr_array_find_with_equal_func(level->files, ini, g_str_equal, NULL));
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_contains(warnings, "map.map.ini:9: nothing in this level is named \"toad\"");
    map_fixture_write("map.map.ini", "[names]\nWater = laddre\n");
    map_fixture_assert_refused(path, "map.map.ini:2: ", "did you mean \"ladder\"");
    g_remove(ini);
}

static void movers_follow_their_moves_or_a_line(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        OBJECTS("<object class='mover' x='0' y='0' width='32' height='8'>" PROPERTY("dy", "-2")
                    PROPERTY("kind", "solid") PROPERTY(
                        "speed",
                        "5") "</object>"
                             "<object class='saw' x='16' y='16' width='16' height='16'><properties>"
                             "<property name='path' type='object' value='9'/></properties></object>"
                             "<object id='9' x='500' y='500'><polygon points='0,0 32,0 "
                             "32,-16'/></object>")));
    assert_int_equal(level->entities->len, 2);
    const Mover *lift = mover_of(level_entity(level, 0)), *saw = mover_of(level_entity(level, 1));
    assert_int_equal(lift->kind, MOVER_SOLID);
    assert_near(lift->speed, 5, 0);
    assert_near(level_entity(level, 0)->box.min.y, 0.5, 1e-9);
    assert_near(level_entity(level, 0)->box.max.x, 2, 1e-9);
    assert_int_equal(saw->kind, MOVER_SAW);
    assert_true(saw->loop);
    assert_near(g_array_index(saw->path, Vec, 2).x, 3, 1e-9);
    assert_near(g_array_index(saw->path, Vec, 2).y, 2, 1e-9);
}

static void a_large_hero_makes_a_tile_several_cells(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(SHEET MAP_FIXTURE_FLOOR OBJECTS(
        "<object name='hero' gid='2' x='0' y='32' width='32' height='32'/>")));
    assert_int_equal(level->width, 2);
    assert_near(level->start.y, 0.5, 1e-9);
    assert_solid(level, 1.9, 0.45, true);
    assert_solid(level, 1.9, 0.55, false);
}

static void a_missing_image_is_only_a_warning(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><image "
        "source='gone.png'/>"
        "</tile><tile id='7'><image source='unused.png'/></tile></tileset>" MAP_FIXTURE_FLOOR));
    g_autofree char *warnings = map_fixture_warnings(level);
    assert_contains(warnings, "gone.png is missing");
    assert_null(strstr(warnings, "unused.png"));
    assert_string_equal(level->files->pdata[1], test_temp_path("gone.png"));
    assert_solid(level, 0.5, 0.5, true);
}

static void a_missing_tileset_that_is_not_used_does_no_harm(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(
        map_fixture_tmx(SHEET "<tileset firstgid='9' source='gone.tsx'/>" MAP_FIXTURE_FLOOR));
    assert_solid(level, 0.5, 0.5, true);
}

static void a_note_does_not_act_as_its_layer_does(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        "<objectgroup name='Collision'><object y='32' width='64' height='16'/>"
        "<object x='32' width='32' height='32'><text>Too easy?</text></object>"
        "<object class='sign' width='16' height='32'><text>Go</text></object></objectgroup>"));
    assert_solid(level, 2.5, 0.5, true);
    assert_solid(level, 2.5, 1.5, false);
    assert_non_null(map_fixture_thing(level, ENTITY_SIGN, 0));
}

TEST(a_layers_plain_mark_beats_what_only_the_tileset_says) {
    static const struct {
        const char *class, *layer, *names;
        Cell cell;
    } cases[] = {
        {"Background", "Collision", "", CELL_SOLID},
        {"Spikes", "Solid", "", CELL_SOLID},
        {"Platforms", "Ground", "", CELL_SOLID},
        {"Ladders", "Ground", "", CELL_LADDER},
        {"Ladders", "Ice", "", CELL_ICE},
        {"Lava", "Ground", "Ground = solid", CELL_SOLID},
        {"Terrain", "Ground", "Terrain = ice", CELL_ICE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *names = map_fixture_write("map.map.ini", "[names]\n%s\n", cases[i].names);
        g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
            "<tileset firstgid='1' name='a' class='%s' tilewidth='16' tileheight='16'>"
            "<image source='sheet.png'/></tileset>" MAP_FIXTURE_LAYER("%s",
                                                                      "0,0,0,0, 0,0,0,0, 1,1,1,1"),
            cases[i].class, cases[i].layer));
        assert_int_equal(level_cell(level, 0, 0), cases[i].cell);
        assert_int_equal(remove(names), 0);
    }
}

TEST(an_object_disarms_its_tile_however_that_is_marked) {
    static const char *const tiles[] = {
        "type='spikes'>", "type='IronSpikes'>",
        "><properties><property name='damage' value='true'/><property name='hazard' "
        "value='true'/></properties>"};
    static const char *const objects[] = {PROPERTY("note", "false"), PROPERTY("hazard", "false"),
                                          PROPERTY("damage", "0"), PROPERTY("spikes", "no")};
    for (size_t i = 0; i < G_N_ELEMENTS(tiles); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(objects); j++) {
            g_autoptr(Level) level = map_fixture_open(
                map_fixture_tmx(MAP_FIXTURE_TILESET("<tile id='1' %s</tile>") MAP_FIXTURE_FLOOR
                                "<objectgroup><object gid='2' x='48' y='32' width='16' "
                                "height='16'>%s</object></objectgroup>",
                                tiles[i], objects[j]));
            assert_int_equal(map_fixture_thing(level, ENTITY_SPIKES, 0) != NULL, j == 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_level),
        cmocka_unit_test(an_infinite_map_is_as_large_as_what_it_holds),
        cmocka_unit_test(a_tiles_shape_follows_its_flips),
        cmocka_unit_test(hand_drawn_slopes_become_cells),
        cmocka_unit_test(objects_turn_about_their_position_inside_their_groups),
        cmocka_unit_test(a_template_has_its_own_numbering_and_the_instance_wins),
        cmocka_unit_test(an_instances_shape_replaces_its_templates),
        cmocka_unit_test(an_object_overrides_the_properties_lent_to_it),
        cmocka_unit_test(a_tile_without_a_mark_takes_its_tilesets),
        cmocka_unit_test(the_most_specific_mark_wins),
        cmocka_unit_test(what_is_not_marked_is_guessed_with_a_warning),
        cmocka_unit_test(a_class_is_known_by_a_plain_last_word),
        cmocka_unit_test(a_start_in_the_floor_is_lifted_out),
        cmocka_unit_test(an_ini_file_says_what_names_mean),
        cmocka_unit_test(movers_follow_their_moves_or_a_line),
        cmocka_unit_test(a_large_hero_makes_a_tile_several_cells),
        cmocka_unit_test(a_missing_image_is_only_a_warning),
        cmocka_unit_test(a_missing_tileset_that_is_not_used_does_no_harm),
        cmocka_unit_test(a_note_does_not_act_as_its_layer_does),
        cmocka_unit_test(a_layers_plain_mark_beats_what_only_the_tileset_says),
        cmocka_unit_test(an_object_disarms_its_tile_however_that_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
