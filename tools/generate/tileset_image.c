// Cuts the picture of the feelkit tileset from the game's sprites.
#include <stdio.h>

#include "base/file.h"
#include "base/inifile.h"
#include "entity_files.h"
#include "render/image_file.h"
#include "render/sprite_sheet.h"
#include "render/tileset_images.h"

enum { SIDE = TILESET_TILE_SIDE };

typedef struct TilePicture {
    const char *sprite;
    int frame;
    bool is_pattern; // several tiles wide, so it is cropped; any other sprite is shrunk to fit
} TilePicture;

// For the first tiles. The others show their kind's sprite.
static const TilePicture pictures[] = {
    {"ground", 1, true},  {"ground", 0, true}, {"slope", 0, true},        {"slope", 1, true},
    {"slope", 2, true},   {"slope", 3, true},  {"slope", 4, true},        {"slope", 5, true},
    {"one_way", 0, true}, {"ice", 1, true},    {"conveyor_left", 0, true}};

// The bounds of the pixels in `rect` that are mostly opaque, or all of it if there are none.
static SDL_Rect trim(SDL_Surface *sheet, SDL_Rect rect) {
    SDL_Rect used = {0};
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            if (surface_row(sheet, y)[x].alpha > 127) {
                SDL_UnionRect(&used, &(SDL_Rect){x, y, 1, 1}, &used);
            }
        }
    }
    return SDL_RectEmpty(&used) ? rect : used;
}

// `entry` is the sprite's line in its atlas.
static void copy_sprite(SDL_Surface *sheet, const char *entry, TilePicture picture,
                        SDL_Surface *tileset, SDL_Point corner) {
    g_auto(GStrv) fields = g_strsplit(entry, ",", 0);
    int sides[4] = {0};
    for (int i = 0; i < 4 && fields[i]; i++) {
        sides[i] = (int)g_ascii_strtoll(fields[i], NULL, 10) * SIDE;
    }
    SDL_Rect from = {sides[0], sides[1], sides[2], sides[3]};
    for (int i = 0; i < picture.frame; i++) {
        bool wraps = from.x + 2 * from.w > sheet->w;
        from = (SDL_Rect){wraps ? 0 : from.x + from.w, from.y + wraps * from.h, from.w, from.h};
    }
    bool crop = picture.is_pattern || (from.w == SIDE && from.h == SIDE);
    from = crop ? (SDL_Rect){from.x, from.y, SIDE, SIDE} : trim(sheet, from);
    int longest = MAX(MAX(from.w, from.h), SIDE);
    int width = MAX(from.w * SIDE / longest, 1), height = MAX(from.h * SIDE / longest, 1);
    SDL_Rect to = {corner.x + (SIDE - width) / 2, corner.y + SIDE - height, width, height};
    SDL_SoftStretchLinear(sheet, &from, tileset, &to);
}

static const char *find_value(const GArray *entries, const char *section, const char *key) {
    for (guint i = 0; key && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_str_equal(entry->section, section) && g_str_equal(entry->key, key)) {
            return entry->value;
        }
    }
    return NULL;
}

static TilePicture picture_of(int tile) {
    const EntityKind *kind = role_entity_kind(tileset_role(tile));
    return tile < (int)G_N_ELEMENTS(pictures)
               ? pictures[tile]
               : (TilePicture){kind ? kind->sprite : "idle", 0, false};
}

// Copies the tiles that this atlas has and that are not yet `done`.
static bool copy_atlas(const char *path, SDL_Surface *tileset, bool *done, GError **error) {
    g_autoptr(GArray) entries = inifile_read(path, error);
    const char *name = entries ? find_value(entries, "sheet", "image") : NULL;
    g_autofree char *image = name ? file_relative_to(path, name) : NULL;
    SDL_Surface *sheet =
        image ? image_file_load(image, SPRITE_SHEET_MAX_MIB, SDL_PIXELFORMAT_RGBA32, error) : NULL;
    for (int tile = 0; sheet && tile < tileset_count(); tile++) {
        const char *entry = find_value(entries, "sprites", picture_of(tile).sprite);
        if (entry && !done[tile]) {
            SDL_Point corner = {tile % TILESET_COLUMNS * SIDE, tile / TILESET_COLUMNS * SIDE};
            copy_sprite(sheet, entry, picture_of(tile), tileset, corner);
            done[tile] = true;
        }
    }
    SDL_FreeSurface(sheet);
    return !*error;
}

bool write_tileset_image(const AssetFolders *folders, const char *path, GError **error) {
    g_autofree char *sprites = g_build_filename(folders->data, "assets", "sprites", NULL);
    g_autoptr(GPtrArray) atlases = asset_path_list_folder(sprites, STRING_LIST(".ini"));
    g_ptr_array_insert(atlases, 0, g_build_filename(sprites, "themes", "meadow.ini", NULL));
    SDL_Surface *tileset = SDL_CreateRGBSurfaceWithFormat(
        0, TILESET_COLUMNS * SIDE, tileset_rows() * SIDE, 32, SDL_PIXELFORMAT_RGBA32);
    bool *done = g_new0(bool, (size_t)tileset_count());
    bool ok = true;
    for (guint i = 0; ok && i < atlases->len; i++) {
        ok = copy_atlas(atlases->pdata[i], tileset, done, error);
    }
    for (int tile = 0; ok && tile < tileset_count(); tile++) {
        if (!done[tile]) {
            fprintf(stderr, "%s: no sprite was found for \"%s\", so its tile is blank\n", path,
                    role_name(tileset_role(tile)));
        }
    }
    ok = ok && image_file_save_png(tileset, path, error);
    g_free(done);
    SDL_FreeSurface(tileset);
    return ok;
}
