// Finds, loads and reloads the atlases in use. One that fails to load leaves the old one in place.
#ifndef FEELKIT_RENDER_SPRITE_ASSETS_H
#define FEELKIT_RENDER_SPRITE_ASSETS_H

#include "base/asset_path.h"
#include "level/level.h"
#include "render/outfit.h"

typedef struct SpriteAssets {
    SDL_Renderer *renderer;
    const AssetFolders *folders;
    Atlas *atlases[ATLAS_KIND_COUNT]; // the theme's is NULL until one has loaded
    const char *theme;                // the interned INI file of the one asked for, or NULL
    bool backdrop;
    const char *backdrop_name; // interned, or NULL
    GPtrArray *files;          // every path tried: the common files, then the theme's
    guint common_file_count;
    Coat coat; // of the hero's atlas
} SpriteAssets;

// The path of a file among the sprites. The user's file overrides the shipped one.
char *sprite_assets_find(const AssetFolders *folders, const char *file);

bool sprite_assets_has_theme(const AssetFolders *folders, const char *theme);
// Adds to the level's warnings if it names a backdrop or a sprite that there is not.
void sprite_assets_check_level(const AssetFolders *folders, Level *level);
// The names of the sprites that the level can show, ending in NULL. `other_file` is one more
// sheet's INI file, or NULL.
GStrv sprite_assets_names(const AssetFolders *folders, const Level *level, const char *other_file);

// Loads the hero, the things and the decor. Call sprite_assets_close() even if it fails.
bool sprite_assets_open(SpriteAssets *assets, SDL_Renderer *renderer, const AssetFolders *folders,
                        GError **error);
void sprite_assets_close(SpriteAssets *assets);

// An unknown theme, or NULL, is the default one, and an unknown backdrop is the theme's first.
// Setting the current ones again does nothing.
bool sprite_assets_set_theme(SpriteAssets *assets, const char *theme, bool backdrop,
                             const char *backdrop_name, GError **error);
bool sprite_assets_reload(SpriteAssets *assets, GError **error);

// Loads the hero again if the coat is another one.
void sprite_assets_set_coat(SpriteAssets *assets, Coat coat);
// The hero's atlas alone, for the caller to destroy; or NULL.
Atlas *sprite_assets_load_hero(SDL_Renderer *renderer, const AssetFolders *folders, Coat coat);

void sprite_assets_set_scale(SpriteAssets *assets, double scale);
// Loads the textures of the sheets that are drawn unscaled, which otherwise waits for their first
// use.
void sprite_assets_upload(SpriteAssets *assets);

#endif
