// Every kind of entity in maps: placing it, reading its properties, and moving its picture.
#include <math.h>

#include "level/import/role.h"
#include "level/mover.h"
#include "level/sign.h"
#include "render/tilemap.h"
#include "render/tileset_images.h"
#include "support/map_fixture.h"
#include "support/sim_run.h"

#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"

// A map of 20 x 10 cells with a floor, whose start is at the left.
static const char *write_room(const char *tileset, const char *more) {
    return map_fixture_write(
        "room.tmx",
        "<map width='20' height='10' tilewidth='16' tileheight='16'>%s<objectgroup>"
        "<object type='solid' y='144' width='320' height='16'/><object type='start' x='24' "
        "y='144'/></objectgroup>%s</map>",
        tileset, more);
}

static Level *open_objects(const char *objects) {
    g_autofree char *layer = g_strconcat("<objectgroup>", objects, "</objectgroup>", NULL);
    return map_fixture_open(write_room(MAP_FIXTURE_TILESET(""), layer));
}

static const void *setting(const Entity *entity, const char *key) {
    const EntityProperty *property = entity_kind(entity)->properties;
    while (!g_str_equal(property->key, key)) {
        property++;
    }
    return entity_property(entity, property);
}

// Gives each number a value that is not its default, and each text a word.
static char *write_object(const EntityKind *kind, const char *class) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "<object type='%s' x='128' y='32' width='48' height='48'><properties>",
                    class);
    for (const EntityProperty *row = kind->properties; row && row->key; row++) {
        if (row->type == PROPERTY_NUMBER) {
            g_string_append_printf(text, "<property name='%s' value='%.17g'/>", row->key, row->max);
        } else if (row->type == PROPERTY_TEXT) {
            g_string_append_printf(text, "<property name='%s' value='dash'/>", row->key);
        }
    }
    return g_string_free(g_string_append(text, "</properties></object>"), false);
}

TEST(every_kind_is_placed_by_its_name_and_takes_its_properties) {
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        const EntityKind *kind = entity_kinds[type];
        if (type == ENTITY_SLIDER) {
            continue; // its numbers cannot all be at their largest; see the next test
        }
        g_autofree char *object =
            write_object(kind, kind->map_class ? kind->map_class : kind->name);
        // A door is locked only in a map that has a key and another goal.
        const char *more = type == ENTITY_DOOR ? "<object type='key'/><object type='goal'/>" : "";
        g_autofree char *objects = g_strconcat(object, more, NULL);
        g_autoptr(Level) level = open_objects(objects);
        const Entity *entity = map_fixture_thing(level, type, 0);
        print_message("%s\n", kind->name);
        assert_non_null(entity);
        for (const EntityProperty *row = kind->properties; row && row->key; row++) {
            if (row->type == PROPERTY_NUMBER) {
                assert_near(*(const double *)setting(entity, row->key), row->max, 0);
            } else if (row->type == PROPERTY_TEXT) {
                assert_string_equal(*(char *const *)setting(entity, row->key), "dash");
            }
        }
    }
}

TEST(a_slider_takes_its_key_and_range) {
    g_autoptr(Level) level = open_objects(
        "<object type='feelkit_slider' x='128' y='96' width='32' height='48'><properties>"
        "<property name='key' value='run.max_speed'/><property name='min' value='4'/>"
        "<property name='max' value='20'/><property name='start' value='12'/>"
        "</properties></object>");
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    assert_near(sim_effective_feel(sim)->run_max_speed, 12, 0);
}

TEST(rope_tiles_and_layers_are_ladders) {
    const char *const maps[] = {
        MAP_FIXTURE_TILESET("")
            MAP_FIXTURE_FLOOR MAP_FIXTURE_LAYER("Rope", "0,0,2,0, 0,0,2,0, 0,0,0,0"),
        MAP_FIXTURE_TILESET("<tile id='1' type='rope'/>")
            MAP_FIXTURE_LAYER("Ground", "0,0,2,0, 0,0,2,0, 1,1,1,1"),
        MAP_FIXTURE_TILESET("") MAP_FIXTURE_FLOOR
        "<objectgroup name='Ropes'><object x='32' y='0' width='16' height='32'/></objectgroup>"};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(Level) level = map_fixture_open(map_fixture_tmx("%s", maps[i]));
        assert_non_null(map_fixture_thing(level, ENTITY_LADDER, 0));
        assert_null(map_fixture_thing(level, ENTITY_ROPE, 0));
    }
}

TEST(a_layer_of_water_is_water_unless_it_is_marked_as_deadly) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        "%s", MAP_FIXTURE_TILESET("<tile id='2' type='water'><properties><property name='hazard' "
                                  "value='true'/></properties></tile>")
                  MAP_FIXTURE_FLOOR MAP_FIXTURE_LAYER("Water", "0,0,0,0, 0,0,2,3, 0,0,0,0")));
    assert_near(map_fixture_thing(level, ENTITY_WATER, 0)->box.min.x, 2, 0);
    assert_null(map_fixture_thing(level, ENTITY_WATER, 1));
    assert_non_null(map_fixture_thing(level, ENTITY_SPIKES, 0));
}

TEST(a_property_may_refer_to_another_object) {
    g_autoptr(Level) level = open_objects(
        "<object type='bridge' x='32' y='64' width='32' height='4'><properties>" PROPERTY(
            "to", "object", "7") "</properties></object><object id='7' x='160' y='48'/>"
                                 "<object type='sign' y='144'><properties>" PROPERTY(
                                     "text", "object",
                                     "8") "</properties></object><object id='8' type='crate' "
                                          "x='200' y='128' width='16' height='16'/>");
    const Vec *to = setting(map_fixture_thing(level, ENTITY_BRIDGE, 0), "to");
    assert_true(vec_equal(*to, vec(10, 7)));
    assert_string_equal(sign_of(map_fixture_thing(level, ENTITY_SIGN, 0))->text,
                        map_fixture_thing(level, ENTITY_CRATE, 0)->name);
    assert_int_equal(level->warnings->len, 0);
}

TEST(a_wrong_value_is_named_and_the_default_is_kept) {
    g_autoptr(Level) level = open_objects(
        "<object type='crate' x='64' y='128' width='16' height='16'><properties>" PROPERTY(
            "size", "string", "big") PROPERTY("at", "string", "4")
            PROPERTY(
                "Mass", "int",
                "0") "</properties></object><object type='lift'><properties>" PROPERTY("kind",
                                                                                       "string",
                                                                                       "sticky")
                PROPERTY("loop", "string", "maybe")
                    PROPERTY("dx", "int", "1") "</properties></object>");
    g_autofree char *warnings = map_fixture_warnings(level);
    for (const char *const *part = STRING_LIST("size is \"big\"", "at is \"4\"", "mass",
                                               "kind is \"sticky\"", "loop is \"maybe\"");
         *part; part++) {
        assert_contains(warnings, *part);
    }
    assert_near(level_body(level, 0)->mass, 0.5, 0);
    assert_true(vec_equal(level_body(level, 0)->centre, vec(4.5, 1.5)));
}

TEST(a_row_of_tiles_is_one_bridge) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        MAP_FIXTURE_TILESET(
            "<properties>" PROPERTY("themed", "bool", "true") "</properties>"
                                                              "<tile id='1' type='bridge'/>")
            MAP_FIXTURE_LAYER("More", "2,2,2,0, 0,0,0,0, 0,0,0,0") MAP_FIXTURE_FLOOR));
    assert_int_equal(level->assemblies->len, 1);
    assert_int_equal(level->bodies->len, 3);
}

TEST(too_many_bodies_are_refused) {
    g_autoptr(GString) layer = g_string_new("<objectgroup>");
    map_fixture_repeat(layer, "<object type='crate' x='@'/>", LEVEL_MAX_BODIES + 1);
    map_fixture_assert_refused(write_room("", g_string_append(layer, "</objectgroup>")->str),
                               "room.tmx", "4097 rigid bodies");
}

// The colour that the map's art shows at a point of the level.
static ArtColour colour_at(const Sim *sim, double time, Vec point) {
    g_autoptr(SDL_Surface) image =
        SDL_CreateRGBSurfaceWithFormat(0, 320, 160, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(image);
    Tilemap *tilemap = tilemap_create(renderer, sim_level(sim), NULL);
    TilemapFrame frame = {
        .viewport = image->clip_rect, .corner = {0, 10}, .scale = 16, .time = time, .sim = sim};
    tilemap_draw(tilemap, &frame, TILEMAP_BACK);
    SDL_RenderPresent(renderer);
    tilemap_destroy(tilemap);
    SDL_DestroyRenderer(renderer);
    return surface_row(image, (int)((10 - point.y) * 16))[(int)(point.x * 16)];
}

static Sim *run(const Level *level, int ticks) {
    Feel feel = feel_default();
    Sim *sim = sim_create(level, &feel);
    for (int i = 0; i < ticks; i++) {
        sim_tick(sim, (ControlIntent){0});
    }
    return sim;
}

TEST(a_painted_crate_takes_its_picture_down_with_it) {
    g_autoptr(Level) level =
        map_fixture_open(write_room(MAP_FIXTURE_TILESET("<tile id='1' type='crate'/>"),
                                    MAP_FIXTURE_LAYER("More", "0,0,0,2, 0,0,0,0, 0,0,0,0")));
    g_autoptr(Sim) falling = run(level, 28);
    const SimBody *body = sim_body(falling, 0);
    Vec under = vec(3.5, body->centre.y - 0.4);
    double now = sim_state(falling)->time;
    assert_int_equal(colour_at(falling, now, under).alpha, 255);
    assert_int_equal(colour_at(falling, now - 0.5 / 60, under).alpha, 0);
    g_autoptr(Sim) landed = run(level, 90);
    assert_int_equal(colour_at(landed, 1.5, vec(3.5, 1.5)).alpha, 255);
    assert_int_equal(colour_at(landed, 1.5, vec(3.5, 9.5)).alpha, 0);
}

// The tile's red grows to the right, and a quarter turn anticlockwise makes it grow upwards.
TEST(a_picture_turns_with_its_body) {
    g_autoptr(Level) level = open_objects(
        "<object type='wheel' gid='1' x='128' y='96' width='64' height='64'><properties>" PROPERTY(
            "speed", "float", "90") "</properties></object>");
    g_autoptr(Sim) sim = run(level, 60);
    assert_near(colour_at(sim, 1, vec(10, 7.6)).red, 56, 6);
    assert_near(colour_at(sim, 1, vec(10, 4.4)).red, 4, 6);
}

TEST(an_enemys_picture_is_mirrored_when_it_turns) {
    g_autoptr(Level) level =
        open_objects("<object type='enemy' gid='1' x='240' y='144' width='16' height='16'/>"
                     "<object type='solid' x='192' y='112' width='16' height='32'/>");
    for (int turned = 0; turned < 2; turned++) {
        g_autoptr(Sim) sim = run(level, turned ? 120 : 30);
        Vec centre = sim_body(sim, 0)->centre;
        double now = sim_state(sim)->time;
        ArtColour left = colour_at(sim, now, vec(centre.x - 0.3, centre.y));
        ArtColour right = colour_at(sim, now, vec(centre.x + 0.3, centre.y));
        assert_true(left.alpha == 255 && right.alpha == 255);
        assert_int_equal(left.red > right.red, turned);
    }
}

#define PICTURE(type, x)                                                                           \
    "<object type='" type "' gid='2' x='" x "' y='144' width='16' height='16'/>"

TEST(keys_doors_blocks_water_and_wind_have_the_maps_own_pictures) {
    g_autoptr(Level) level =
        open_objects(PICTURE("GoldKey", "48") PICTURE("Door", "96") PICTURE("BreakableBlock", "144")
                         PICTURE("Water", "208") PICTURE("Wind", "256") PICTURE("Exit", "288"));
    const EntityType types[] = {ENTITY_KEY, ENTITY_DOOR, ENTITY_BREAKABLE, ENTITY_WATER,
                                ENTITY_WIND};
    g_autoptr(Sim) sim = run(level, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        const Entity *entity = map_fixture_thing(level, types[i], 0);
        assert_false(art_entity_needs_sprite(entity));
        assert_int_equal(colour_at(sim, 0, box_centre(entity->box)).alpha, 255);
    }
    assert_string_equal(level->feel, "explorer");
    Feel feel = *sim_feel(sim);
    feel.dash_speed = 20;
    sim_set_feel(sim, &feel);
    for (int i = 0; i < 240 && sim_state(sim)->position.x < 11; i++) {
        sim_tick(sim, (ControlIntent){.x = 1, .dash = i % 60 == 59});
    }
    assert_true(sim_state(sim)->position.x >= 11);
    for (int x = 3; x <= 9; x += 3) {
        assert_int_equal(colour_at(sim, sim_state(sim)->time, vec(x + 0.5, 1.5)).alpha, 0);
    }
}

TEST(ldtk_entities_are_bodies_with_fields) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_write(
        "yard.ldtk",
        "{'defs':{},'levels':[{'pxWid':320,'pxHei':160,'layerInstances':[{'__type':'Entities',"
        "'__gridSize':16,'__cWid':20,'__cHei':10,'entityInstances':["
        "{'__identifier':'Boulder','iid':'a','px':[160,32],'width':32,'height':32},"
        "{'__identifier':'Bridge','px':[16,48],'width':48,'height':8,'fieldInstances':["
        "{'__identifier':'Mass','__value':3},{'__identifier':'from','__value':{'cx':2,'cy':2}},"
        "{'__identifier':'to','__value':{'entityIid':'a'}}]}]}]}]}"));
    const Entity *bridge = map_fixture_thing(level, ENTITY_BRIDGE, 0);
    assert_true(vec_equal(*(const Vec *)setting(bridge, "from"), vec(2.5, 7.5)));
    assert_true(vec_equal(*(const Vec *)setting(bridge, "to"), vec(11, 7)));
    assert_near(level_body(level, 0)->size.x, 2, 0);
    assert_near(level_body(level, 1)->mass, 3, 0);
}

TEST(the_feelkit_tileset_has_a_tile_for_every_kind) {
    g_autofree char *tileset = test_read_file("levels/tiled/feelkit.tsx");
    g_autoptr(SDL_Surface) image = map_fixture_read_image("levels/tiled/feelkit.png");
    g_autofree char *size = g_strdup_printf("width=\"%d\" height=\"%d\"", image->w, image->h);
    assert_contains(tileset, size);
    for (MapRole role = CELL_SOLID; role < CELL_KINDS; role++) {
        g_autofree char *tile = g_strdup_printf("type=\"%s\"", role_name(role));
        if (role_is_choice(role)) {
            assert_contains(tileset, tile);
        }
    }
}

TEST(a_kind_with_a_class_of_its_own_leaves_its_name_to_the_map) {
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        const EntityKind *kind = entity_kinds[type];
        g_autofree char *object = write_object(kind, kind->name);
        g_autoptr(Level) level = open_objects(object);
        assert_true(!kind->map_class || !map_fixture_thing(level, type, 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kind_with_a_class_of_its_own_leaves_its_name_to_the_map),
        cmocka_unit_test(every_kind_is_placed_by_its_name_and_takes_its_properties),
        cmocka_unit_test(a_slider_takes_its_key_and_range),
        cmocka_unit_test(rope_tiles_and_layers_are_ladders),
        cmocka_unit_test(a_layer_of_water_is_water_unless_it_is_marked_as_deadly),
        cmocka_unit_test(a_property_may_refer_to_another_object),
        cmocka_unit_test(a_wrong_value_is_named_and_the_default_is_kept),
        cmocka_unit_test(a_row_of_tiles_is_one_bridge),
        cmocka_unit_test(too_many_bodies_are_refused),
        cmocka_unit_test(a_painted_crate_takes_its_picture_down_with_it),
        cmocka_unit_test(a_picture_turns_with_its_body),
        cmocka_unit_test(an_enemys_picture_is_mirrored_when_it_turns),
        cmocka_unit_test(keys_doors_blocks_water_and_wind_have_the_maps_own_pictures),
        cmocka_unit_test(ldtk_entities_are_bodies_with_fields),
        cmocka_unit_test(the_feelkit_tileset_has_a_tile_for_every_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
