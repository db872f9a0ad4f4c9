// Broken and oversized maps get an error that names the file.
#include <math.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include "base/file.h"
#include "level/load.h"
#include "render/level_image.h"
#include "support/map_fixture.h"

#define SHEET MAP_FIXTURE_TILESET("")

static void mistakes_are_named(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {SHEET MAP_FIXTURE_LAYER("A", "1,1,1"),
         "layer \"A\" has 3 cells, but its size calls for 12"},
        {SHEET MAP_FIXTURE_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,1,1"), "more than 12 cells"},
        {SHEET MAP_FIXTURE_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,-1"), "damaged"},
        {SHEET MAP_FIXTURE_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,4294967296"), "damaged"},
        {SHEET MAP_FIXTURE_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,9"), "\"sheet\" has no tile 8"},
        {SHEET MAP_FIXTURE_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1.5"), "damaged"},
        {"<imagelayer offsety='9000000'/>", "offset is too large"},
        {MAP_FIXTURE_FLOOR, "tile 1 is out of range"},
        {SHEET "<objectgroup><object gid='99'/></objectgroup>", "out of range"},
        {MAP_FIXTURE_TILESET("<tile id='0'><animation><frame tileid='50'/></animation></tile>")
             MAP_FIXTURE_FLOOR,
         "has no tile 50"},
        {"<tileset firstgid='1' source='gone.tsx'/>" MAP_FIXTURE_FLOOR,
         "gone.tsx, which is missing"},
        {"<layer width='4000' height='4000'/>", "too large"},
        {"<layer width='4' height='3'><data encoding='base64' compression='lzma'/></layer>",
         "unknown compression"},
        {"<layer><data encoding='csv'><chunk width='1' height='1'>0</chunk>"
         "<chunk x='90000000' width='1' height='1'>0</chunk></data></layer>",
         "too large"},
        {"<objectgroup><object x='1e300'/></objectgroup>", "\"x\" is 1e300"},
        {"<objectgroup><object x='nan'/></objectgroup>", "\"x\" is nan"},
        {"<objectgroup><object x='1,5'/></objectgroup>", "\"x\" is 1,5"},
        {"<objectgroup><object><polygon points='0,0 inf,0 1,1'/></object></objectgroup>", "x,y"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        map_fixture_assert_refused(map_fixture_tmx("%s", cases[i][0]), "map.tmx:2: ", cases[i][1]);
    }
}

static void other_kinds_of_file_are_refused_by_name(void **state G_GNUC_UNUSED) {
    static const char *const cases[][3] = {
        {"a.tmx", "<map orientation='isometric'/>", "isometric"},
        {"a.tmj", "{'type':'map','orientation':'hexagonal'}", "hexagonal"},
        {"a.tmx", "<map orientation='staggered'/>", "staggered"},
        {"a.tsx", "<tileset/>", "but a tileset"},
        {"a.json", "[1]", "not a Tiled map"},
        {"a.tmx", "", "this file is empty"},
        {"a.tmx", "<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "entities"},
        {"a.tmx", "<map width='9000' height='1' tilewidth='8' tileheight='8'/>", "1 to 8192"},
        {"a.tmx", "<map width='8000' height='8000' tilewidth='8' tileheight='8'/>", "8000"},
        {"a.tmx", "<map width='8' height='8' tilewidth='0' tileheight='8'/>", "tilewidth"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        map_fixture_assert_refused(map_fixture_write(cases[i][0], "%s", cases[i][1]), cases[i][0],
                                   cases[i][2]);
    }
}

static void cycles_are_refused(void **state G_GNUC_UNUSED) {
    map_fixture_write("a.tx", "<template><object template='b.tj'/></template>");
    map_fixture_write("b.tj", "{'object':{'template':'a.tx'}}");
    map_fixture_assert_refused(
        map_fixture_tmx("<objectgroup><object template='a.tx'/></objectgroup>"), "b.tj", "cycle");
    map_fixture_write("c.tx", "<template><object template='./c.tx'/></template>");
    map_fixture_assert_refused(
        map_fixture_tmx("<objectgroup><object template='c.tx'/></objectgroup>"), "c.tx", "cycle");
    map_fixture_write("loop.tsx", "<tileset source='loop.tsx'/>");
    map_fixture_assert_refused(map_fixture_tmx("<tileset firstgid='1' source='loop.tsx'/>"),
                               "loop.tsx", "does not hold one");
}

static char *nest(const char *open, const char *close, int depth) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 2 * depth; i++) {
        g_string_append(text, i < depth ? open : close);
    }
    return g_string_free(text, false);
}

static void deep_nesting_is_refused(void **state G_GNUC_UNUSED) {
    g_autofree char *allowed = nest("<group>", "</group>", 32);
    level_destroy(map_fixture_open(map_fixture_tmx("%s", allowed)));
    for (int depth = 33; depth < 100000; depth *= 50) {
        g_autofree char *xml = nest("<group>", "</group>", depth);
        g_autofree char *json = nest("{'type':'group','layers':[", "]}", depth);
        map_fixture_assert_refused(map_fixture_tmx("%s", xml), "map.tmx", "nested too deeply");
        map_fixture_assert_refused(
            map_fixture_write("deep.tmj",
                              "{'width':1,'height':1,'tilewidth':8,'tileheight':8,'layers':[%s]}",
                              json),
            "deep.tmj", depth == 33 ? "nested too deeply" : "depth");
    }
}

static void nothing_is_unpacked_past_the_layers_size(void **state G_GNUC_UNUSED) {
    enum { BYTES = 8 << 20 };
    g_autofree guchar *zeros = g_malloc0(BYTES), *packed = g_malloc(BYTES);
    for (int zstd = 0; zstd < 2; zstd++) {
        uLongf length = BYTES;
        if (zstd) {
            length = ZSTD_compress(packed, BYTES, zeros, BYTES, 1);
        } else {
            assert_int_equal(compress(packed, &length, zeros, BYTES), Z_OK);
        }
        g_autofree char *text = g_base64_encode(packed, length);
        map_fixture_assert_refused(
            map_fixture_tmx("<layer width='4' height='3'><data encoding='base64' "
                            "compression='%s'>%s</data></layer>",
                            zstd ? "zstd" : "zlib", text),
            "map.tmx", "more than 12 cells");
    }
}

static void a_huge_image_is_refused_by_its_header(void **state G_GNUC_UNUSED) {
    static const char headers[][40] = {
        "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0", "GIF89a\xFF\xFF\xFF\xFF",
        "BM............(\0\0\0\0\0\1\0\0\0\xFF\xFF", "RIFF....WEBPVP8X........\0\0\1\0\0\1",
        "\xFF\xD8\xFF\xE0\0\4..\xFF\xC0\0\x11\x08\xF0\0\xF0\0"};
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        assert_true(file_write(test_temp_path("huge.png"), headers[i], sizeof headers[i], NULL));
        map_fixture_assert_refused(
            map_fixture_tmx("<imagelayer><image source='huge.png'/></imagelayer>"),
            "huge.png: ", "16384 pixels a side");
    }
}

// Each of these writes a map that has `n` of something.

// The text lasts until the next call.
static const char *repeat(const char *item, int count) {
    static GString *text;
    text = g_string_truncate(text ? text : g_string_new(NULL), 0);
    map_fixture_repeat(text, item, count);
    return text->str;
}

static const char *write_sized(int width, int height, const char *inside) {
    return map_fixture_write("map.tmx",
                             "<map width='%d' height='%d' tilewidth='1' tileheight='1'>%s</map>",
                             width, height, inside);
}

// JSON ends at a zero byte, so the rest can be a hole in the file.
static void write_tileset(const char *name, off_t bytes) {
    assert_int_equal(truncate(map_fixture_write(name, "{}"), bytes), 0);
}

static const char *bytes_in_a_file(int n) {
    write_tileset("large.tsj", n);
    return map_fixture_tmx("<tileset firstgid='1' source='large.tsj'/>");
}

static const char *bytes_in_all(int n) {
    const char *path = map_fixture_tmx("%s", repeat("<tileset firstgid='1' source='@.tsj'/>", 4));
    g_autofree char *text = test_read_file(path);
    write_tileset("1.tsj", 64 << 20);
    write_tileset("2.tsj", 64 << 20);
    write_tileset("3.tsj", 64 << 20);
    write_tileset("4.tsj", n - (192 << 20) - (off_t)strlen(text));
    return path;
}

// Only the header, which is all that opening a map reads.
static void write_gif(const char *name, int width, int height) {
    const guchar header[32] = {'G',
                               'I',
                               'F',
                               '8',
                               '9',
                               'a',
                               (guchar)width,
                               (guchar)(width >> 8),
                               (guchar)height,
                               (guchar)(height >> 8)};
    assert_true(file_write(test_temp_path(name), (const char *)header, sizeof header, NULL));
}

static const char *image_side(int n) {
    write_gif("1.gif", 1, n);
    return map_fixture_tmx("<imagelayer><image source='1.gif'/></imagelayer>");
}

static const char *image_pixels(int n) {
    write_gif("1.gif", 8192, 16383);
    write_gif("2.gif", n - 8192 * 16383, 1);
    return map_fixture_tmx("%s", repeat("<imagelayer><image source='@.gif'/></imagelayer>", 2));
}

// Two chunks at the corners of a box.
#define SPREAD                                                                                     \
    "<layer><data encoding='csv'><chunk x='1' y='1' width='1' height='1'>0</chunk>"                \
    "<chunk x='%d' y='%d' width='1' height='1'>0</chunk></data></layer>"

static const char *layer_side(int n) {
    return map_fixture_tmx(SPREAD, n, 1);
}

static const char *rows_of_2000_cells(int n) {
    return map_fixture_tmx(SPREAD, 2000, n);
}

static const char *cells_in_all(int n) {
    g_autofree char *layer = g_strdup_printf(SPREAD, 2000, 1000);
    return map_fixture_tmx("%s" SPREAD SPREAD, repeat(layer, 15), 2000, 999, n - 31998000, 1);
}

static const char *layers(int n) {
    return map_fixture_tmx("%s", repeat("<objectgroup/>", n));
}

static void write_templates(int n) {
    map_fixture_write("1.tx", "<template><object/></template>");
    for (int i = 2; i <= n; i++) {
        g_autofree char *name = g_strdup_printf("%d.tx", i);
        map_fixture_write(name, "<template><object template='%d.tx'/></template>", i - 1);
    }
}

static const char *templates(int n) {
    write_templates(n);
    return map_fixture_tmx("<objectgroup><object template='%d.tx'/></objectgroup>", n);
}

static const char *templates_read_one_by_one(int n) {
    write_templates(n);
    return map_fixture_tmx("<objectgroup>%s</objectgroup>", repeat("<object template='@.tx'/>", n));
}

static const char *objects(int n) {
    return map_fixture_tmx("<objectgroup class='decor'>%s</objectgroup>", repeat("<object/>", n));
}

static const char *different_tiles(int n) {
    return map_fixture_tmx(
        "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='gone.png'/></tileset>"
        "<layer width='500' height='400'><data encoding='csv'>%s</data></layer>"
        "<objectgroup><object gid='%d'/></objectgroup>",
        repeat("@,", 200000), n);
}

static const char *points(int n) {
    return map_fixture_tmx(
        "<objectgroup class='decor'><object><polyline points='%s'/></object></objectgroup>",
        repeat("@,0 ", n));
}

// A template of a solid ring, 24 tiles wide.
static void write_ring(const char *name, int corners) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < corners; i++) {
        double angle = i * 2 * G_PI / corners;
        g_string_append_printf(text, "%.4f,%.4f ", 16 + 12 * cos(angle), 16 + 12 * sin(angle));
    }
    map_fixture_write(name,
                      "<template><object class='solid'><polygon points='%s'/></object></template>",
                      text->str);
}

static const char *corners_off_the_grid(int n) {
    write_ring("ring.tx", 4000);
    write_ring("last.tx", n - 999 * 4000);
    g_autoptr(GString) text = g_string_new("<objectgroup><object class='start'/>");
    for (int i = 0; i < 1000; i++) {
        g_string_append_printf(text, "<object template='%s.tx' x='%d' y='%d'/>",
                               i ? "ring" : "last", i % 32 * 32, i / 32 * 32);
    }
    return write_sized(1024, 1024, g_string_append(text, "</objectgroup>")->str);
}

static const char *millions_of_tiles_covered(int n) {
    g_autofree char *inside = g_strdup_printf(
        "<objectgroup name='Solid'><object gid='1' class='decor'/>%s</objectgroup>" SHEET,
        repeat("<object x='0.25' width='1000' height='1000'/>", n));
    return write_sized(1000, 1000, inside);
}

// Eight of the edges are those of the walls round the level.
static const char *edges_in_a_square(int n) {
    write_ring("ring.tx", 256);
    write_ring("last.tx", n - 63 * 256 - 8);
    g_autofree char *inside = g_strdup_printf(
        "<objectgroup offsetx='32' offsety='32'><object template='last.tx'/>%s</objectgroup>",
        repeat("<object template='ring.tx'/>", 63));
    return write_sized(96, 96, inside);
}

// The tiles lie beside the level, where only this limit counts them.
static const char *tiles_of_4000_corners(int n) {
    write_ring("ring.tx", 4000);
    return map_fixture_tmx(
        MAP_FIXTURE_TILESET("<tile id='0'><objectgroup><object "
                            "template='ring.tx'/></objectgroup></tile>") "<objectgroup "
                                                                         "name='Solid'>%s</"
                                                                         "objectgroup>",
        repeat("<object gid='1' x='-999' y='32'/>", n));
}

static const char *movers(int n) {
    return map_fixture_tmx("<objectgroup>%s</objectgroup>", repeat("<object class='mover'/>", n));
}

static const char *places(int n) {
    return map_fixture_tmx(
        "<objectgroup><object class='mover'><properties><property name='path' type='object' "
        "value='7'/>"
        "</properties></object><object id='7'><polyline points='%s'/></object></objectgroup>",
        repeat("@,0 ", n));
}

static const char *cell_side(int n) {
    return map_fixture_write("map.tmx", "<map width='1' height='1' tilewidth='%d' tileheight='1'/>",
                             n);
}

static const char *coordinate(int n) {
    return map_fixture_tmx("<objectgroup><object x='-%d'/></objectgroup>", n);
}

static const char *offset_in_pixels(int n) {
    return map_fixture_tmx("<group offsetx='1'><objectgroup offsetx='%d'/></group>", n - 1);
}

static void each_limit_can_be_reached_but_not_passed(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *(*write)(int n);
        int max;
        const char *cause;
    } limits[] = {
        {bytes_in_a_file, 64 << 20, "64 MiB"},
        {bytes_in_all, 256 << 20, "256 MiB in all"},
        {image_side, 16384, "16384 pixels a side"},
        {image_pixels, 128 << 20, "134217728 pixels in all"},
        {layer_side, 8192, "8193 x 1 cells is too large"},
        {rows_of_2000_cells, 2000, "2000 x 2001 cells is too large"},
        {cells_in_all, 32000000, "too large together"},
        {layers, 1024, "too many layers"},
        {templates, 32, "more than 32 deep"},
        {templates_read_one_by_one, 32, "more than 32 deep"},
        {objects, 200000, "too many objects"},
        {different_tiles, 200000, "too many different tiles"},
        {points, 4096, "at most 4096 points"},
        {corners_off_the_grid, 4000000, "4000000 corners off the grid"},
        {millions_of_tiles_covered, 64, "64000000 tiles covered"},
        {edges_in_a_square, 16384, "16384 edges"},
        {tiles_of_4000_corners, 16000, "64000000 corners"},
        {movers, 4096, "4096 movers"},
        {places, 256, "256 waypoints"},
        {cell_side, 4096, "1 to 4096"},
        {coordinate, 100000000, "to 100000000"},
        {offset_in_pixels, 8192 * 16, "offset is too large"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        print_message("%s\n", limits[i].cause);
        level_destroy(map_fixture_open(limits[i].write(limits[i].max)));
        map_fixture_assert_refused(limits[i].write(limits[i].max + 1), test_temp_path(""),
                                   limits[i].cause);
    }
}

static void a_long_text_is_cut_between_letters(void **state G_GNUC_UNUSED) {
    for (int bytes = 4096; bytes <= 4097; bytes++) {
        g_autoptr(Level) level = map_fixture_open(
            map_fixture_tmx("<properties><property name='title' value='%sé'/></properties>",
                            repeat("a", bytes - 2)));
        assert_int_equal(strlen(level->title), bytes == 4096 ? 4096 : 4095);
    }
}

static void a_picture_past_the_limits_is_scaled_down(void **state G_GNUC_UNUSED) {
    static const int sizes[][3] = {{1024, 1, 0}, {1025, 1, 1}, {512, 256, 0}, {512, 257, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Level) level = map_fixture_open(
            write_sized(sizes[i][0], sizes[i][1],
                        "<imagelayer visible='0'><image source='dot.png'/></imagelayer>"));
        g_autoptr(LevelImage) image = level_image_create(test_folders(), level, 32, NULL);
        assert_near(image->scale, 32 - sizes[i][2], 0);
    }
}

// Opens and draws a file, or finds that the error names a file.
static bool survives(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = level_load(test_folders(), path, &error);
    if (!level) {
        assert_non_null(error);
        assert_contains(error->message, test_temp_path(""));
    } else if (level->art && box_contains(box_grow((Box){0}, 1e4), level->art->frame)) {
        g_autoptr(LevelImage) image = level_image_create(test_folders(), level, 1, NULL);
        level_image_draw_collision(image);
    }
    return level;
}

static const char *const samples[][2] = {
    {"fuzz.tmx",
     "<map width='4' height='3' tilewidth='16' tileheight='16' infinite='0'>" MAP_FIXTURE_TILESET(
         "<tileoffset x='1' y='2'/><tile id='1'><animation><frame tileid='2' "
         "duration='5'/></animation>"
         "<objectgroup><object x='1' y='2' width='7' height='9'/></objectgroup></tile>")
         MAP_FIXTURE_LAYER(
             "Ground",
             "0,0,0,0,0,2,0,0,1,1,1,1") "<imagelayer repeatx='1' offsetx='3' parallaxx='2'><image "
                                        "source='sheet.png'/></imagelayer>"
                                        "<objectgroup name='Solid' offsety='1'><object id='1' "
                                        "x='1' y='2'><polyline points='0,0 9,1 20,7'/>"
                                        "</object><object type='mover' gid='2' x='5' y='9' "
                                        "width='8' height='8' rotation='5'><properties>"
                                        "<property name='path' type='object' "
                                        "value='1'/></properties></object>"
                                        "<object type='lava' x='3' y='4' width='40' "
                                        "height='9'><ellipse/></object>"
                                        "<object type='start' x='8' y='9' width='9' "
                                        "height='9'/></objectgroup></map>"},
    {"fuzz.ldtk",
     "{'defs':{'layers':[{'uid':1,'parallaxFactorX':0,'intGridValues':[{'value':1}]}],'tilesets':["
     "{'uid':2,'relPath':'sheet.png','pxWid':64,'pxHei':32,'tileGridSize':16,'padding':0}]},"
     "'levels':[{'pxWid':32,'pxHei':32,'bgRelPath':'sheet.png','__bgPos':{'cropRect':[0,0,9,9],"
     "'scale':[1,2],'topLeftPx':[3,4]},'layerInstances':[{'__type':'IntGrid','layerDefUid':1,"
     "'__gridSize':16,'__cWid':2,'__cHei':2,'__tilesetDefUid':2,'intGridCsv':[0,0,1,1],"
     "'autoLayerTiles':[{'px':[0,16],'src':[16,0],'f':1}]},{'__type':'Entities','__gridSize':8,"
     "'__cWid':4,'__cHei':4,'entityInstances':[{'__identifier':'Coin','px':[8,8],'__pivot':[0,1],"
     "'width':8,'__tile':{'tilesetUid':2,'x':0,'y':0,'w':8,'h':8}}]}]}]}"}};

static void every_truncation_is_refused(void **state G_GNUC_UNUSED) {
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        int whole = (int)strlen(samples[i][1]);
        for (int length = whole; length >= 0; length -= 3) {
            const char *path = map_fixture_write(samples[i][0], "%.*s", length, samples[i][1]);
            assert_int_equal(survives(path), length == whole);
        }
    }
}

static void any_number_can_be_wrong_without_a_crash(void **state G_GNUC_UNUSED) {
    static const char *const numbers[] = {"0",        "-1",        "0.5", "4096",
                                          "99999999", "-99999999", "1e99"};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        const char *text = samples[i][1];
        for (const char *at = text; *(at += strcspn(at, "0123456789"));) {
            const char *end = at + strspn(at, "0123456789");
            for (size_t j = 0; j < G_N_ELEMENTS(numbers); j++) {
                survives(map_fixture_write(samples[i][0], "%.*s%s%s", (int)(at - text), text,
                                           numbers[j], end));
            }
            at = end;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(other_kinds_of_file_are_refused_by_name),
        cmocka_unit_test(cycles_are_refused),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(nothing_is_unpacked_past_the_layers_size),
        cmocka_unit_test(a_huge_image_is_refused_by_its_header),
        cmocka_unit_test(each_limit_can_be_reached_but_not_passed),
        cmocka_unit_test(a_long_text_is_cut_between_letters),
        cmocka_unit_test(a_picture_past_the_limits_is_scaled_down),
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(any_number_can_be_wrong_without_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
