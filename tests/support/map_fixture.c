#include "map_fixture.h"

#include <SDL_image.h>
#include <glib/gstdio.h>

#include "level/load.h"
#include "render/tileset_images.h"

static void write_sheet(const char *path) {
    g_autoptr(SDL_Surface) sheet =
        SDL_CreateRGBSurfaceWithFormat(0, 64, 32, 32, SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; y < sheet->h; y++) {
        for (int x = 0; x < sheet->w; x++) {
            surface_row(sheet, y)[x] =
                (ArtColour){(uint8_t)(x * 4), (uint8_t)(y * 8), (uint8_t)(x % 16 * 16), 255};
        }
    }
    assert_int_equal(IMG_SavePNG(sheet, path), 0);
}

const char *map_fixture_write(const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_file_test(test_temp_path("sheet.png"), G_FILE_TEST_EXISTS)) {
        write_sheet(test_temp_path("sheet.png"));
    }
    g_remove(test_temp_path(name));
    return test_write_file(name, g_strdelimit(text, "'", '"'));
}

const char *map_fixture_tmx(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *inside = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return map_fixture_write("map.tmx",
                             "<map orientation='orthogonal' width='4' height='3' tilewidth='16' "
                             "tileheight='16'>\n%s\n</map>",
                             inside);
}

void map_fixture_repeat(GString *text, const char *item, int count) {
    size_t head = strcspn(item, "@");
    for (int i = 1; i <= count; i++) {
        g_string_append_len(text, item, (gssize)head);
        if (item[head]) {
            g_string_append_printf(text, "%d%s", i, item + head + 1);
        }
    }
}

Level *map_fixture_open(const char *path) {
    g_autoptr(GError) error = NULL;
    Level *level = level_load(test_folders(), path, &error);
    assert_no_error(error);
    assert_non_null(level);
    return level;
}

void map_fixture_assert_refused(const char *path, const char *file, const char *cause) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = level_load(test_folders(), path, &error);
    assert_null(level);
    assert_non_null(error);
    assert_contains(error->message, file);
    assert_contains(error->message, cause);
}

char *map_fixture_warnings(const Level *level) {
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < level->warnings->len; i++) {
        g_string_append_printf(all, "%s\n", (const char *)level->warnings->pdata[i]);
    }
    return g_string_free(all, false);
}

const Entity *map_fixture_thing(const Level *level, EntityType kind, int nth) {
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *thing = level_entity(level, i);
        if (thing->type == kind && nth-- == 0) {
            return thing;
        }
    }
    return NULL;
}

SDL_Surface *map_fixture_read_image(const char *path) {
    g_autoptr(SDL_Surface) image = IMG_Load(path);
    assert_non_null(image);
    return SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_RGBA32, 0);
}
