// LDtk projects: their levels, values, tiles and entities.
#include "game/launch_config.h"
#include "level/load.h"
#include "level/mover.h"
#include "support/map_fixture.h"

#define LAYER(name, type, uid, members)                                                            \
    "{'__identifier':'" name "','__type':'" type "','layerDefUid':" uid                            \
    ",'__gridSize':16,'__cWid':4,'__cHei':3," members "}"
#define VALUES(cells) LAYER("Map", "IntGrid", "1", "'intGridCsv':[" cells "]")
#define FLOOR VALUES("0,0,0,0, 0,0,0,0, 3,3,3,3")

// A project of two worlds, whose second level has these layers and is in a file of its own.
static const char *write_project(const char *fields, const char *layers) {
    map_fixture_write("world/cave.ldtkl",
                      "{'identifier':'Deep_cave','pxWid':64,'pxHei':48,'fieldInstances':[%s],"
                      "'layerInstances':[%s]}",
                      fields, layers);
    map_fixture_write(
        "world.ldtk",
        "{'jsonVersion':'1.5.3','levels':[],'defs':{'layers':[{'uid':1,'intGridValues':["
        "{'value':3.0,'identifier':'moss','groupUid':7.0,'color':'#00FF00'},"
        "{'value':1,'identifier':'ladder'},{'value':2,'identifier':'water'}],"
        "'intGridValuesGroups':[{'uid':7,'identifier':'walls'}]},{'uid':4,'tilePivotX':0.5,'"
        "tilePivotY':1}],"
        "'entities':[{'uid':8,'width':32,'height':8,'pivotX':0.5,'pivotY':1}],"
        "'tilesets':[{'uid':5,'identifier':'Sheet','relPath':'sheet.png','pxWid':64,'pxHei':32,"
        "'tileGridSize':16,'enumTags':[{'enumValueId':'OneWay','tileIds':[5.0]},"
        "{'enumValueId':'Stone','tileIds':[2]}],'customData':[{'tileId':3,'data':'coin'}]}]},"
        "'worlds':[{'levels':[{'identifier':'First','pxWid':32,'pxHei':32,'layerInstances':[]}]},"
        "{'levels':[{'identifier':'Deep_cave','layerInstances':null,"
        "'externalRelPath':'world/cave.ldtkl'}]}]}");
    return test_temp_path("world.ldtk#deep_cave");
}

static void a_level_is_chosen_by_name_or_number(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) named = map_fixture_open(write_project("", FLOOR));
    g_autoptr(Level) numbered = map_fixture_open(test_temp_path("world.ldtk#2"));
    g_autoptr(Level) again = map_fixture_open(named->path);
    g_autoptr(Level) first = map_fixture_open(test_temp_path("world.ldtk"));
    assert_int_equal(first->width, 2);
    assert_string_equal(first->name, "world");
    assert_string_equal(named->name, "world#Deep_cave");
    assert_string_equal(named->title, "Deep cave");
    assert_string_equal(named->hash, numbered->hash);
    assert_string_equal(named->hash, again->hash);
    assert_string_equal(named->files->pdata[1], test_temp_path("world/cave.ldtkl"));
    map_fixture_assert_refused(test_temp_path("world.ldtk#Deep"),
                               "world.ldtk: ", "did you mean \"Deep_cave\"");
    map_fixture_assert_refused(test_temp_path("world.ldtk#3"), "world.ldtk: ", "numbered 1 to 2");
    map_fixture_assert_refused(test_temp_path("world/cave.ldtkl"),
                               "cave.ldtkl: ", "PROJECT.ldtk#Deep_cave");
}

static void values_are_known_by_their_names_and_groups(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level =
        map_fixture_open(write_project("", VALUES("0,0,0,0, 0,0,0,1, 3,3,2,3")));
    assert_int_equal(level_cell(level, 0, 0), CELL_SOLID);
    assert_int_equal(level_cell(level, 2, 0), CELL_EMPTY);
    assert_int_equal(level_cell(level, 3, 1), CELL_LADDER);
    assert_non_null(level->art);
}

static void a_theme_replaces_plain_colours(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level =
        map_fixture_open(write_project("{'__identifier':'Theme','__value':'cavern'}", FLOOR));
    assert_null(level->art);
    assert_string_equal(level->theme, "cavern");
}

static void tiles_are_known_by_their_tags(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(
        write_project("", LAYER("Tiles", "Tiles", "2",
                                "'__tilesetDefUid':5,'gridTiles':[{'px':[16,0],'src':[16,16]},"
                                "{'px':[32,0],'src':[16,0]},{'px':[48,0],'src':[0,0]},"
                                "{'px':[48,0],'src':[16,16]}]") "," FLOOR));
    assert_int_equal(level_cell(level, 1, 2), CELL_ONE_WAY);
    assert_int_equal(level_cell(level, 2, 2), CELL_EMPTY);
    assert_int_equal(level_cell(level, 3, 2), CELL_ONE_WAY);
}

static void stacked_tiles_and_those_of_rules_act_by_their_own_marks(void **state G_GNUC_UNUSED) {
#define STACKS                                                                                     \
    "[{'px':[0,0],'src':[0,0]},{'px':[0,0],'src':[16,16]},{'px':[16,0],'src':[0,0]},"              \
    "{'px':[16,0],'src':[32,0]},{'px':[36,4],'src':[48,0]}]"
    static const struct {
        const char *layers;
        Cell first, second;
        int coins;
    } cases[] = {
        {LAYER("Tiles", "Tiles", "2", "'__tilesetDefUid':5,'gridTiles':" STACKS) "," FLOOR,
         CELL_ONE_WAY, CELL_SOLID, 1},
        {LAYER("Walls", "AutoLayer", "2", "'__tilesetDefUid':5,'autoLayerTiles':" STACKS) "," FLOOR,
         CELL_ONE_WAY, CELL_EMPTY, 0},
        {LAYER("Background", "IntGrid", "1",
               "'__tilesetDefUid':5,'intGrid':[],'autoLayerTiles':" STACKS) "," FLOOR,
         CELL_EMPTY, CELL_EMPTY, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level = map_fixture_open(write_project("", cases[i].layers));
        assert_int_equal(level_cell(level, 0, 2), cases[i].first);
        assert_int_equal(level_cell(level, 1, 2), cases[i].second);
        assert_int_equal(level->coins, cases[i].coins);
    }
}

static void a_tile_of_another_size_hangs_from_the_layers_pivot(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(
        write_project("", "{'__type':'Tiles','layerDefUid':4,'__gridSize':8,'__cWid':8,'__cHei':6,"
                          "'__tilesetDefUid':5,'gridTiles':[{'px':[24,24],'src':[0,0]}]}"));
    Vec corner = g_array_index(art_layer(level->art, 0)->sprites, ArtSprite, 0).transform.origin;
    assert_near(corner.x, 20, 0);
    assert_near(corner.y, 16, 0);
}

static void a_background_can_repeat(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_write(
        "sky.ldtk",
        "{'defs':{},'levels':[{'pxWid':160,'pxHei':96,'layerInstances':[],'bgRelPath':'sheet.png',"
        "'bgPos':'Repeat','__bgPos':{'cropRect':[0,0,64,32],'scale':[1,1],'topLeftPx':[48,32]}}]"
        "}"));
    const ArtLayer *layer = art_layer(level->art, 0);
    assert_true(layer->repeat_x && layer->repeat_y);
    assert_near(layer->offset.x, 48, 0);
}

static void an_old_entity_takes_its_box_from_its_definition(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(
        write_project("", LAYER("Entities", "Entities", "3",
                                "'entityInstances':[{'__identifier':'Exit','defUid':8,'px':[32,32],"
                                "'__tile':{'tilesetUid':5,'srcRect':[16,0,32,8]}}]") "," FLOOR));
    Box box = map_fixture_thing(level, ENTITY_GOAL, 0)->box;
    assert_true(box.min.x == 1 && box.min.y == 1 && box.max.x == 3 && box.max.y == 1.5);
    assert_false(art_entity_needs_sprite(level_entity(level, 0)));
}

static void entities_hang_from_their_pivots_and_follow_their_points(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(write_project(
        "",
        LAYER("Entities", "Entities", "3",
              "'entityInstances':[{'__identifier':'Player','px':[24,32],'__pivot':[0.5,1],"
              "'width':24,'height':24},{'__identifier':'Mover','px':[0,0],'__pivot':[0,0],"
              "'__grid':[0,0],'width':32,'height':8,'fieldInstances':["
              "{'__identifier':'wait','__value':2},{'__identifier':'speed','__value':null},"
              "{'__identifier':'path','__value':[{'cx':2,'cy':0},{'cx':2,'cy':1}]}]}]") "," FLOOR));
    assert_near(level->start.x, 1.5, 1e-9);
    assert_near(level->start.y, 1, 1e-9);
    const Mover *mover = mover_of(level_entity(level, 0));
    assert_int_equal(mover->path->len, 3);
    assert_near(mover->wait, 2, 0);
    assert_near(g_array_index(mover->path, Vec, 2).y, 1.5, 1e-9);
    assert_true(art_entity_needs_sprite(level_entity(level, 0)));
}

static void damage_is_refused_by_name(void **state G_GNUC_UNUSED) {
    map_fixture_assert_refused(write_project("", VALUES("3,3,3")), "cave.ldtkl: ", "has 3 cells");
    map_fixture_assert_refused(write_project("", VALUES("0,0,0,0, 0,0,0,0, 3,3,3,9")),
                               "cave.ldtkl: ", "value 9 is out of range");
    map_fixture_assert_refused(
        write_project("", LAYER("Tiles", "Tiles", "2",
                                "'__tilesetDefUid':5,'gridTiles':[{'px':[0,0],'src':[64,0]}]")),
        "cave.ldtkl: ", "out of range");
}

static void a_broken_level_still_lists_its_project(void **state G_GNUC_UNUSED) {
    g_auto(LevelSummary) summary = level_summary_create();
    const char *path = write_project("", VALUES("3,3,3"));
    assert_null(level_load_with_summary(test_folders(), path, &summary, NULL));
    assert_int_equal(summary.levels->len, 2);
}

TEST(a_recording_finds_its_level_in_a_project) {
    const char *level = write_project("", FLOOR);
    const char *script =
        test_write_file("run.input", "[recording]\nlevel = world#Deep_cave\n[input]\n1\n");
    g_autofree char *found = launch_config_recorded_level(test_folders(), script, NULL, NULL);
    assert_non_null(found);
    assert_int_equal(g_ascii_strcasecmp(found, level), 0);
}

// A tile of 16 x 16 on an entity of 32 x 8, whose pivot is the middle of its bottom at 32, 32.
static void an_entitys_tile_follows_its_render_mode(void **state G_GNUC_UNUSED) {
    const struct {
        const char *mode;
        double width, height;
        int source_y, source_height;
    } cases[] = {{"Stretch", 32, 8, 0, 16},
                 {"FitInside", 8, 8, 0, 16},
                 {"Cover", 32, 8, 12, 4},
                 {"FullSizeCropped", 16, 8, 0, 8},
                 {"FullSizeUncropped", 16, 16, 0, 16}};
    const char *layer = LAYER("Things", "Entities", "2",
                              "'entityInstances':[{'__identifier':'Lamp','defUid':8,'px':[32,32],"
                              "'__tile':{'tilesetUid':5,'x':0,'y':0,'w':16,'h':16}}]");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level = map_fixture_open(map_fixture_write(
            "modes.ldtk",
            "{'jsonVersion':'1.5.3','defs':{'entities':[{'uid':8,'width':32,'height':8,"
            "'pivotX':0.5,'pivotY':1,'tileRenderMode':'%s'}],'tilesets':[{'uid':5,"
            "'relPath':'sheet.png','pxWid':64,'pxHei':32,'tileGridSize':16}]},"
            "'levels':[{'identifier':'A','pxWid':64,'pxHei':48,'layerInstances':[%s]}]}",
            cases[i].mode, layer));
        const GArray *sprites = art_layer(level->art, level->art->layers->len - 1)->sprites;
        assert_int_equal(sprites->len, 1);
        const ArtSprite *sprite = &g_array_index(sprites, ArtSprite, 0);
        assert_near(sprite->transform.origin.x, 32 - cases[i].width / 2, 1e-9);
        assert_near(sprite->transform.origin.y, 32 - cases[i].height, 1e-9);
        assert_near(sprite->transform.across.x, cases[i].width, 1e-9);
        assert_near(sprite->transform.down.y, cases[i].height, 1e-9);
        assert_int_equal(art_tile(level->art, sprite->tile)->source.y, cases[i].source_y);
        assert_int_equal(art_tile(level->art, sprite->tile)->source.height, cases[i].source_height);
    }
}

TEST(an_unknown_layer_type_is_refused) {
    map_fixture_assert_refused(
        map_fixture_write("world.ldtk",
                          "{'defs':{},'levels':[{'pxWid':16,'pxHei':16,'layerInstances':"
                          "[{'__type':'intgrid','__gridSize':16,'__cWid':1,'__cHei':1}]}]}"),
        "world.ldtk: ", "is \"intgrid\"; it should be IntGrid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entitys_tile_follows_its_render_mode),
        cmocka_unit_test(a_level_is_chosen_by_name_or_number),
        cmocka_unit_test(values_are_known_by_their_names_and_groups),
        cmocka_unit_test(a_theme_replaces_plain_colours),
        cmocka_unit_test(tiles_are_known_by_their_tags),
        cmocka_unit_test(stacked_tiles_and_those_of_rules_act_by_their_own_marks),
        cmocka_unit_test(a_tile_of_another_size_hangs_from_the_layers_pivot),
        cmocka_unit_test(a_background_can_repeat),
        cmocka_unit_test(an_old_entity_takes_its_box_from_its_definition),
        cmocka_unit_test(entities_hang_from_their_pivots_and_follow_their_points),
        cmocka_unit_test(damage_is_refused_by_name),
        cmocka_unit_test(a_broken_level_still_lists_its_project),
        cmocka_unit_test(a_recording_finds_its_level_in_a_project),
        cmocka_unit_test(an_unknown_layer_type_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
