// Broken and oversized maps get an error that names the file.
#include <zlib.h>
#include <zstd.h>

#include "base/file.h"
#include "level/load.h"
#include "support/map_files.h"
#include "view/portrait.h"

#define SHEET MAP_FILES_TILESET("")

static void mistakes_are_named(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {SHEET MAP_FILES_LAYER("A", "1,1,1"), "layer \"A\" has 3 cells, but its size calls for 12"},
        {SHEET MAP_FILES_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,1,1"), "more than 12 cells"},
        {SHEET MAP_FILES_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,-1"), "damaged"},
        {SHEET MAP_FILES_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,4294967296"), "damaged"},
        {SHEET MAP_FILES_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1,9"), "\"sheet\" has no tile 8"},
        {SHEET MAP_FILES_LAYER("A", "1,1,1,1,1,1,1,1,1,1,1.5"), "damaged"},
        {"<imagelayer offsety='9000000'/>", "offset is too large"},
        {MAP_FILES_FLOOR, "tile 1 is out of range"},
        {SHEET "<objectgroup><object gid='99'/></objectgroup>", "out of range"},
        {MAP_FILES_TILESET("<tile id='0'><animation><frame tileid='50'/></animation></tile>")
             MAP_FILES_FLOOR,
         "has no tile 50"},
        {"<tileset firstgid='1' source='gone.tsx'/>" MAP_FILES_FLOOR, "gone.tsx, which is missing"},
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
        map_files_refused(map_files_tmx("%s", cases[i][0]), "map.tmx:2: ", cases[i][1]);
    }
}

static void other_kinds_of_file_are_refused_by_name(void **state G_GNUC_UNUSED) {
    static const char *const cases[][3] = {
        {"a.tmx", "<map orientation='isometric'/>", "isometric"},
        {"a.tmj", "{'type':'map','orientation':'hexagonal'}", "hexagonal"},
        {"a.tmx", "<map orientation='staggered'/>", "staggered"},
        {"a.tsx", "<tileset/>", "but a tileset"},
        {"a.json", "[1]", "not a Tiled map"},
        {"a.tmx", "", "broken or cut short"},
        {"a.tmx", "<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "entities"},
        {"a.tmx", "<map width='9000' height='1' tilewidth='8' tileheight='8'/>", "1 to 8192"},
        {"a.tmx", "<map width='8000' height='8000' tilewidth='8' tileheight='8'/>", "8000"},
        {"a.tmx", "<map width='8' height='8' tilewidth='0' tileheight='8'/>", "tilewidth"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        map_files_refused(map_files_write(cases[i][0], "%s", cases[i][1]), cases[i][0],
                          cases[i][2]);
    }
}

static void cycles_are_refused(void **state G_GNUC_UNUSED) {
    map_files_write("a.tx", "<template><object template='b.tj'/></template>");
    map_files_write("b.tj", "{'object':{'template':'a.tx'}}");
    map_files_refused(map_files_tmx("<objectgroup><object template='a.tx'/></objectgroup>"), "b.tj",
                      "cycle");
    map_files_write("c.tx", "<template><object template='./c.tx'/></template>");
    map_files_refused(map_files_tmx("<objectgroup><object template='c.tx'/></objectgroup>"), "c.tx",
                      "cycle");
    map_files_write("loop.tsx", "<tileset source='loop.tsx'/>");
    map_files_refused(map_files_tmx("<tileset firstgid='1' source='loop.tsx'/>"), "loop.tsx",
                      "does not hold one");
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
    level_destroy(map_files_open(map_files_tmx("%s", allowed)));
    for (int depth = 33; depth < 100000; depth *= 50) {
        g_autofree char *xml = nest("<group>", "</group>", depth);
        g_autofree char *json = nest("{'type':'group','layers':[", "]}", depth);
        map_files_refused(map_files_tmx("%s", xml), "map.tmx", "nested too deeply");
        map_files_refused(
            map_files_write("deep.tmj",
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
        map_files_refused(map_files_tmx("<layer width='4' height='3'><data encoding='base64' "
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
        assert_true(file_write(check_path("huge.png"), headers[i], sizeof headers[i], NULL));
        map_files_refused(map_files_tmx("<imagelayer><image source='huge.png'/></imagelayer>"),
                          "huge.png: ", "16384 pixels a side");
    }
}

// Opens and draws a file, or finds that the error names a file.
static bool survives(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = level_load(check_folders(), path, &error);
    if (!level) {
        assert_non_null(error);
        assert_contains(error->message, check_path(""));
    } else if (level->art && box_contains(box_grow((Box){0}, 1e4), level->art->frame)) {
        g_autoptr(Portrait) portrait = portrait_create(check_folders(), level, 1, NULL);
        portrait_draw_collision(portrait);
    }
    return level;
}

static const char *const samples[][2] = {
    {"fuzz.tmx",
     "<map width='4' height='3' tilewidth='16' tileheight='16' infinite='0'>" MAP_FILES_TILESET(
         "<tileoffset x='1' y='2'/><tile id='1'><animation><frame tileid='2' "
         "duration='5'/></animation>"
         "<objectgroup><object x='1' y='2' width='7' height='9'/></objectgroup></tile>")
         MAP_FILES_LAYER(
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
            const char *path = map_files_write(samples[i][0], "%.*s", length, samples[i][1]);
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
                survives(map_files_write(samples[i][0], "%.*s%s%s", (int)(at - text), text,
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
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(any_number_can_be_wrong_without_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
