// Small maps for tests, and helpers that load and inspect them.
#ifndef FEELKIT_TESTS_SUPPORT_MAP_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_MAP_FIXTURE_H

#include <SDL.h>

#include "level/art.h"
#include "test.h"

// A tileset of sheet.png, which is 4 x 2 tiles of 16 pixels with no two pixels alike.
#define MAP_FIXTURE_TILESET(tiles)                                                                 \
    "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16'>"                           \
    "<image source='sheet.png'/>" tiles "</tileset>"

// A row of floor under two of air, in a map of 4 x 3.
#define MAP_FIXTURE_FLOOR MAP_FIXTURE_LAYER("Ground", "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define MAP_FIXTURE_LAYER(name, cells)                                                             \
    "<layer name='" name "' width='4' height='3'><data encoding='csv'>" cells "</data></layer>"

// Writes a scratch file, and sheet.png too. Single quotes become double, so JSON is easy to read.
const char *map_fixture_write(const char *name, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Writes map.tmx, of 4 x 3 cells of 16 pixels, with this inside.
const char *map_fixture_tmx(const char *format, ...) G_GNUC_PRINTF(1, 2);

// Appends `count` items, in each of which "@" is its number from 1.
void map_fixture_repeat(GString *text, const char *item, int count);

// Fails the test if it does not open.
Level *map_fixture_open(const char *path);

// Fails the test unless it is refused with an error that contains both texts.
void map_fixture_assert_refused(const char *path, const char *file, const char *cause);

// All of a level's warnings, which the caller frees.
char *map_fixture_warnings(const Level *level);

// The nth thing of a kind, or NULL.
const Entity *map_fixture_thing(const Level *level, EntityType kind, int nth);

// An image as RGBA32.
SDL_Surface *map_fixture_read_image(const char *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_Surface, SDL_FreeSurface)

#endif
