// Pictures of maps: `render` beside Tiled's own rasterizer, and the game's frames beside `render`.
#include "formats/feel_file.h"
#include "render/level_image.h"
#include "render/tilemap.h"
#include "render/tileset_images.h"
#include "support/map_fixture.h"

enum { ROUNDING = 4 };

static bool is_near(ArtColour a, ArtColour b) {
    return abs(a.alpha - b.alpha) <= ROUNDING &&
           abs(a.red * a.alpha - b.red * b.alpha) <= ROUNDING * 255 &&
           abs(a.green * a.alpha - b.green * b.alpha) <= ROUNDING * 255 &&
           abs(a.blue * a.alpha - b.blue * b.alpha) <= ROUNDING * 255;
}

static double agreement(const SDL_Surface *a, const SDL_Surface *b) {
    assert_int_equal(a->w, b->w);
    assert_int_equal(a->h, b->h);
    double same = 0;
    for (int y = 0; y < a->h; y++) {
        for (int x = 0; x < a->w; x++) {
            same += is_near(surface_row(a, y)[x], surface_row(b, y)[x]);
        }
    }
    return same / a->w / a->h;
}

static SDL_Surface *rendered(ProcessResult outcome) {
    assert_int_equal(outcome.status, 0);
    process_result_clear(&outcome);
    return map_fixture_read_image(test_temp_path("ours.png"));
}

#define RENDER(...)                                                                                \
    rendered(test_run_feelkit("render", "-o", test_temp_path("ours.png"), __VA_ARGS__))

// A skip runs no cleanups, so this comes first in a test.
static void need_tiled(void) {
    g_autofree char *program = g_find_program_in_path("tmxrasterizer");
    if (!program) {
        skip();
    }
}

static void run_tiled(const char *const *arguments) {
    g_setenv("QT_QPA_PLATFORM", "offscreen", true);
    g_auto(ProcessResult) outcome = test_spawn(arguments);
    assert_int_equal(outcome.status, 0);
}

static void compare_with_copy(const char *path, const char *copy) {
    run_tiled((const char *const[]){"tmxrasterizer", copy, test_temp_path("theirs.png"), NULL});
    g_autoptr(SDL_Surface) theirs = map_fixture_read_image(test_temp_path("theirs.png"));
    g_autoptr(SDL_Surface) ours = RENDER(path);
    double fraction = agreement(ours, theirs);
    print_message("%.3f%% %s\n", fraction * 100, path);
    assert_true(fraction >= 0.99);
}

static void compare_with_tiled(const char *path) {
    compare_with_copy(path, path);
}

// The rasterizer of Tiled 1.8 draws a marker in place of a template's tile, unlike the editor.
static void templates_look_as_they_do_in_tiled(void **state G_GNUC_UNUSED) {
    need_tiled();
    const char *path = test_shared_path("maps/sticker-knight-1/sandbox.tmx");
    const char *copy = test_temp_path("detached.tmx");
    run_tiled((const char *const[]){"tiled", "--detach-templates", "--export-map", "tmx", path,
                                    copy, NULL});
    compare_with_copy(path, copy);
}

static void public_maps_look_as_they_do_in_tiled(void **state G_GNUC_UNUSED) {
    need_tiled();
    static const char *const maps[] = {
        "maps/arcade-ladders/tiled_maps/map_with_ladders.json",
        "maps/phaser-industrial/tilemaps/platformer.json", "maps/tiny-platformer/level.tmx",
        "maps/sq2-level1/Maps/level_01.tmx", "maps/format-zstd/example-city-zstd.tmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        compare_with_tiled(test_shared_path(maps[i]));
    }
}

// Tiled marks the shapes in this one heavily, so they are hidden in a copy.
static void groups_look_as_they_do_in_tiled(void **state G_GNUC_UNUSED) {
    need_tiled();
    g_autofree char *folder = g_canonicalize_filename(test_shared_path("maps/format-groups"), NULL);
    g_autofree char *text =
        test_read_file(test_shared_path("maps/format-groups/maps/orthogonal/group_layers.tmx"));
    g_autoptr(GRegex) shape = g_regex_new("<object (?![^>]*gid)", 0, 0, NULL);
    g_autofree char *hidden =
        g_regex_replace(shape, text, -1, 0, "<object visible=\"0\" ", 0, NULL);
    g_autoptr(GString) copy = g_string_new(hidden);
    g_string_replace(copy, "../..", folder, 0);
    compare_with_tiled(test_write_file("groups.tmx", copy->str));
}

static char *random_layer(GRand *random, const char *attributes, int kinds) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "<layer name='Ground' width='12' height='9' %s><data encoding='csv'>",
                    attributes);
    for (int i = 0; i < 12 * 9; i++) {
        guint32 gid = (guint32)g_rand_int_range(random, 0, kinds + 1);
        g_string_append_printf(text, "%s%u", i ? "," : "",
                               gid ? gid | (g_rand_int(random) & ART_FLIP_MASK) : 0);
    }
    return g_string_free(g_string_append(text, "</data></layer>"), false);
}

static const char *random_map(GRand *random, const char *order, const char *more) {
    g_autofree char *back = random_layer(random, "", 8);
    g_autofree char *front = random_layer(random, "opacity='0.6'", 10);
    return map_fixture_write(
        "random.tmx",
        "<map orientation='orthogonal' backgroundcolor='#204060' renderorder='%s' width='12' "
        "height='9' tilewidth='16' "
        "tileheight='16'>" MAP_FIXTURE_TILESET(
            "") "<tileset firstgid='9' name='tall' tilewidth='20' "
                "tileheight='28' margin='2' spacing='3'><tileoffset x='-3' y='2'/>"
                "<image source='sheet.png' trans='101040'/></tileset>%s<group "
                "tintcolor='#ff8040'>%s</group>%s</map>",
        order, back, front, more);
}

static void random_maps_look_as_they_do_in_tiled(void **state G_GNUC_UNUSED) {
    need_tiled();
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up"};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        compare_with_tiled(random_map(random, orders[i],
                                      "<imagelayer offsetx='-9' offsety='120' repeatx='1' "
                                      "opacity='0.5'><image source='sheet.png'/>"
                                      "</imagelayer><objectgroup offsetx='5'><object gid='2' "
                                      "x='30' y='90' width='50' height='40' "
                                      "rotation='25'/><object gid='2147483651' x='40' y='60' "
                                      "width='32' height='32'/></objectgroup>"));
    }
}

// What the game draws of the level from its top left corner, at the art's own size.
static SDL_Surface *draw_frame(const Level *level, TilemapFrame frame) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, frame.viewport.w, frame.viewport.h, 32,
                                                          SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Tilemap *art = tilemap_create(renderer, level, NULL);
    frame.scale = 16;
    frame.corner.y = level->height;
    tilemap_draw(art, &frame, TILEMAP_BACK);
    tilemap_draw(art, &frame, TILEMAP_FRONT);
    SDL_RenderFlush(renderer);
    tilemap_destroy(art);
    SDL_DestroyRenderer(renderer);
    return surface;
}

static void the_game_draws_what_render_does(void **state G_GNUC_UNUSED) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(Level) level = map_fixture_open(random_map(random, "right-down", ""));
    g_autoptr(LevelImage) image = level_image_create(test_folders(), level, 16, NULL);
    g_autoptr(SDL_Surface) frame = draw_frame(level, (TilemapFrame){.viewport = {0, 0, 192, 144}});
    level_image_fill_background(image);
    assert_true(agreement(frame, image->surface) > 0.99);
}

// The number of the sheet's tile that a frame shows in a cell, or -1.
static int tile_shown(const Level *level, TilemapFrame frame, int column, int row) {
    frame.viewport = (SDL_Rect){0, 0, 64, 48};
    g_autoptr(SDL_Surface) surface = draw_frame(level, frame);
    ArtColour colour = surface_row(surface, row * 16 + 8)[column * 16 + 8];
    return colour.alpha ? colour.green / 128 * 4 + colour.red / 64 : -1;
}

static void play_animates_and_leaves_out_markers_and_taken_coins(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(
        MAP_FIXTURE_TILESET("<tile id='0'><animation><frame tileid='6' duration='100'/>"
                            "<frame tileid='7' duration='300'/></animation></tile>"
                            "<tile id='1' type='start'/><tile id='2' type='coin'/>")
            MAP_FIXTURE_LAYER("Ground", "0,0,0,0, 2,0,3,0, 1,1,1,1")));
    assert_int_equal(tile_shown(level, (TilemapFrame){.time = 0.45}, 0, 2), 6);
    assert_int_equal(tile_shown(level, (TilemapFrame){.time = 0.55}, 0, 2), 7);
    assert_int_equal(tile_shown(level, (TilemapFrame){0}, 0, 1), -1);
    FeelFile *file = feel_file_load(test_folders(), "default", NULL);
    g_autoptr(Sim) sim = sim_create(level, &file->feel);
    feel_file_destroy(file);
    assert_int_equal(tile_shown(level, (TilemapFrame){.sim = sim}, 2, 1), 2);
    for (int i = 0; i < 60; i++) {
        sim_tick(sim, (ControlIntent){.x = 1});
    }
    assert_int_equal(tile_shown(level, (TilemapFrame){.sim = sim}, 2, 1), -1);
}

static void parallax_and_movers_shift_their_pictures(void **state G_GNUC_UNUSED) {
    g_autoptr(Level) level = map_fixture_open(map_fixture_tmx(MAP_FIXTURE_TILESET(
        "") "<objectgroup parallaxx='0.5'><object gid='4' x='0' y='16'/></objectgroup>"
            "<objectgroup><object type='mover' gid='5' x='0' y='48'><properties><property "
            "name='dx' value='2'/>"
            "<property name='speed' value='2'/><property name='wait' "
            "value='0'/></properties></object></objectgroup>"));
    assert_int_equal(tile_shown(level, (TilemapFrame){0}, 1, 0), 3);
    assert_int_equal(tile_shown(level, (TilemapFrame){.corner = {2, 0}}, 0, 0), 3);
    assert_int_equal(tile_shown(level, (TilemapFrame){.time = 1}, 2, 2), 4);
    assert_int_equal(tile_shown(level, (TilemapFrame){.time = 1}, 0, 2), -1);
}

static void options_draw_over_a_text_level(void **state G_GNUC_UNUSED) {
    const char *path = test_write_file("flat.txt", "........\n.P....G.\n########\n");
    g_autoptr(SDL_Surface) plain = RENDER(path);
    g_autoptr(SDL_Surface) collision = RENDER(path, "--collision");
    g_autoptr(SDL_Surface) route =
        RENDER(path, "--input", test_write_file("run.txt", "90 right\n"));
    g_autoptr(SDL_Surface) large = RENDER(path, "--scale", "32");
    assert_int_equal(plain->w, 8 * 16);
    assert_int_equal(large->w, 8 * 32);
    assert_false(is_near(surface_row(plain, 32)[64], surface_row(collision, 32)[64]));
    assert_false(is_near(surface_row(plain, 24)[64], surface_row(route, 24)[64]));
    assert_true(is_near(surface_row(plain, 44)[64], surface_row(route, 44)[64]));
}

static void a_broken_image_gets_a_placeholder_and_an_input_is_kept(void **state G_GNUC_UNUSED) {
    test_write_file("cut.png", "GIF89a\x10\x01\x10\x01 and no more than that..");
    const char *path = map_fixture_tmx("<imagelayer><image source='cut.png'/></imagelayer>");
    ProcessResult outcome = test_run_feelkit("render", path, "-o", test_temp_path("ours.png"));
    assert_contains(outcome.err, "cut.png: cannot be shown");
    g_autoptr(SDL_Surface) picture = rendered(outcome);
    assert_int_equal(surface_row(picture, 4)[4].alpha, 255);
    g_auto(ProcessResult) refused =
        test_run_feelkit("render", path, "-o", test_temp_path("cut.png"));
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "reads that file");
}

TEST(a_translucent_layer_multiplies_in_the_game_as_in_a_picture) {
    g_autoptr(Level) level =
        map_fixture_open(map_fixture_tmx(MAP_FIXTURE_TILESET("") MAP_FIXTURE_LAYER(
            "Ground", "6,7,8,6, 7,8,6,7, 8,6,7,8") "<layer name='Shade' width='4' height='3' "
                                                   "mode='multiply' opacity='0.5'>"
                                                   "<data encoding='csv'>1,2,3,4, 5,6,7,8, "
                                                   "1,2,3,4</data></layer>"));
    g_autoptr(LevelImage) image = level_image_create(test_folders(), level, 16, NULL);
    g_autoptr(SDL_Surface) frame = draw_frame(level, (TilemapFrame){.viewport = {0, 0, 64, 48}});
    assert_true(agreement(frame, image->surface) > 0.99);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(public_maps_look_as_they_do_in_tiled),
        cmocka_unit_test(templates_look_as_they_do_in_tiled),
        cmocka_unit_test(groups_look_as_they_do_in_tiled),
        cmocka_unit_test(random_maps_look_as_they_do_in_tiled),
        cmocka_unit_test(the_game_draws_what_render_does),
        cmocka_unit_test(play_animates_and_leaves_out_markers_and_taken_coins),
        cmocka_unit_test(parallax_and_movers_shift_their_pictures),
        cmocka_unit_test(options_draw_over_a_text_level),
        cmocka_unit_test(a_broken_image_gets_a_placeholder_and_an_input_is_kept),
        cmocka_unit_test(a_translucent_layer_multiplies_in_the_game_as_in_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
