#include "render/tileset_images.h"

#include <string.h>

#include "render/image_file.h"

enum { PLACEHOLDER_SIDE = 16 };

static const ArtColour white = {255, 255, 255, 255};

// A checkerboard of four squares.
static SDL_Surface *make_placeholder(ArtColour even, ArtColour odd) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, 32,
                                                          SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            surface_row(surface, y)[x] = (x < surface->w / 2) == (y < surface->h / 2) ? even : odd;
        }
    }
    return surface;
}

static void apply_colour_key(SDL_Surface *surface, ArtColour key) {
    for (int y = 0; y < surface->h; y++) {
        ArtColour *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            if (memcmp(&row[x], &key, sizeof key) == 0) {
                row[x] = (ArtColour){0};
            }
        }
    }
}

static SDL_Surface *load_image(const ArtImage *image, int max_side, GError **error) {
    if (MAX(image->width, image->height) > max_side) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "this graphics card takes %d pixels a side", max_side);
        return NULL;
    }
    SDL_Surface *surface =
        image_file_load(image->path, LEVEL_MAX_MIB, SDL_PIXELFORMAT_RGBA32, error);
    if (surface && image->key.alpha) {
        apply_colour_key(surface, image->key);
    }
    return surface;
}

static bool is_opaque(const SDL_Surface *surface, SDL_Rect rect) {
    unsigned alpha = 255;
    for (int y = rect.y; y < rect.y + rect.h && alpha == 255; y++) {
        const ArtColour *row = surface_row(surface, y);
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            alpha &= row[x].alpha;
        }
    }
    return alpha == 255;
}

static TileSource tile_source(const GPtrArray *surfaces, const ArtTile *tile) {
    SDL_Rect placeholder = {0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE};
    if (tile->image == ART_NO_IMAGE) {
        return (TileSource){surfaces->len - 2, placeholder, tile->colour, true};
    }
    const SDL_Surface *surface = surfaces->pdata[tile->image];
    SDL_Rect source = {tile->source.x, tile->source.y, tile->source.width, tile->source.height};
    if (!surface || !SDL_IntersectRect(&source, &surface->clip_rect, &source)) {
        return (TileSource){surfaces->len - 1, placeholder, white, true};
    }
    return (TileSource){(guint)tile->image, source, white, is_opaque(surface, source)};
}

TilesetImages tileset_images_load(const LevelArt *art, int max_side, GPtrArray *warnings) {
    TilesetImages images = {g_ptr_array_new_with_free_func((GDestroyNotify)SDL_FreeSurface),
                            g_new0(TileSource, art->tiles->len)};
    for (guint i = 0; i < art->images->len; i++) {
        const ArtImage *image = &g_array_index(art->images, ArtImage, i);
        g_autoptr(GError) error = NULL;
        SDL_Surface *surface = image->missing ? NULL : load_image(image, max_side, &error);
        if (error && warnings) {
            g_ptr_array_add(warnings,
                            g_strdup_printf("%s: cannot be shown (%s), so a placeholder is drawn",
                                            image->path, error->message));
        }
        g_ptr_array_add(images.surfaces, surface);
    }
    g_ptr_array_add(images.surfaces, make_placeholder(white, white));
    g_ptr_array_add(images.surfaces,
                    make_placeholder((ArtColour){224, 64, 200, 255}, (ArtColour){48, 24, 56, 255}));
    for (guint i = 1; i < art->tiles->len; i++) {
        images.tiles[i] = tile_source(images.surfaces, art_tile(art, i));
    }
    return images;
}

void tileset_images_clear(TilesetImages *images) {
    g_clear_pointer(&images->surfaces, g_ptr_array_unref);
    g_clear_pointer(&images->tiles, g_free);
}
