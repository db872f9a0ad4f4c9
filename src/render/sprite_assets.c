#include "render/sprite_assets.h"

#include <string.h>

#include "base/inifile.h"
#include "base/text.h"

static const char default_theme[] = "themes/meadow.ini";

static char *user_path(const AssetFolders *folders, const char *file) {
    return g_build_filename(folders->user, "sprites", file, NULL);
}

static char *shipped_path(const AssetFolders *folders, const char *file) {
    return g_build_filename(folders->data, "assets", "sprites", file, NULL);
}

char *sprite_assets_find(const AssetFolders *folders, const char *file) {
    g_autofree char *override = user_path(folders, file);
    return g_file_test(override, G_FILE_TEST_EXISTS) ? g_steal_pointer(&override)
                                                     : shipped_path(folders, file);
}

bool sprite_assets_has_theme(const AssetFolders *folders, const char *theme) {
    g_autofree char *file = g_strconcat("themes/", theme, ".ini", NULL);
    g_autofree char *path = sprite_assets_find(folders, file);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static char *theme_file(const char *theme) {
    g_autofree char *lower = g_ascii_strdown(theme ? theme : "", -1);
    bool is_name = lower[0] && !strpbrk(lower, "/\\");
    return is_name ? g_strconcat("themes/", lower, ".ini", NULL) : g_strdup(default_theme);
}

static char *level_theme_file(const AssetFolders *folders, const Level *level) {
    bool known = level->theme && sprite_assets_has_theme(folders, level->theme);
    return theme_file(known ? level->theme : NULL);
}

// A theme that is the user's own invention builds on the default one.
static char *find_shipped_ini(const AssetFolders *folders, const char *file) {
    g_autofree char *path = shipped_path(folders, file);
    bool is_new_theme = strchr(file, '/') && !g_file_test(path, G_FILE_TEST_EXISTS);
    return is_new_theme ? shipped_path(folders, default_theme) : g_steal_pointer(&path);
}

// A user's file can only replace sprites, so the shipped files have every name.
GStrv sprite_assets_names(const AssetFolders *folders, const Level *level, const char *other_file) {
    g_autofree char *theme = level_theme_file(folders, level);
    const char *const files[] = {"decor.ini", theme, "things.ini", "hero.ini", other_file, NULL};
    GPtrArray *names = g_ptr_array_new();
    for (const char *const *file = files; *file; file++) {
        g_autofree char *path = find_shipped_ini(folders, *file);
        g_autoptr(GArray) entries = inifile_read(path, NULL);
        for (guint i = 0; entries && i < entries->len; i++) {
            const IniEntry *entry = &g_array_index(entries, IniEntry, i);
            if (g_str_equal(entry->section, "sprites")) {
                g_ptr_array_add(names, g_strdup(entry->key));
            }
        }
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, false);
}

// The value of the entity's `sprite` property, or NULL.
static const char *named_sprite(const Entity *entity) {
    for (const EntityProperty *property = entity_kind(entity)->properties;
         property && property->key; property++) {
        if (property->type == PROPERTY_TEXT && g_str_equal(property->key, "sprite")) {
            return *(char **)entity_property(entity, property);
        }
    }
    return NULL;
}

static void check_sprites(const AssetFolders *folders, Level *level) {
    enum { MAX_WARNINGS = 10 };
    g_auto(GStrv) names = NULL;
    for (guint i = 0, warnings = 0; i < level->entities->len && warnings < MAX_WARNINGS; i++) {
        const Entity *entity = level_entity(level, i);
        const char *sprite = named_sprite(entity);
        if (!sprite || !*sprite) {
            continue;
        }
        names = names ? names : sprite_assets_names(folders, level, NULL);
        g_autoptr(GError) error = NULL;
        if (error_match_choice("sprite", sprite, (const char *const *)names,
                               (FileLocation){level->path, 0}, &error) < 0) {
            Vec foot = box_feet(entity->box);
            g_ptr_array_add(level->warnings,
                            g_strdup_printf("%s (the %s at %s, %s is not drawn)", error->message,
                                            entity_kind(entity)->name,
                                            text_from_fixed(foot.x, 1).text,
                                            text_from_fixed(foot.y, 1).text));
            warnings++;
        }
    }
}

static void check_backdrop(const AssetFolders *folders, Level *level) {
    const char *name = level->backdrop_name;
    if (!name) {
        return;
    }
    g_autofree char *file = level_theme_file(folders, level);
    g_autofree char *path = sprite_assets_find(folders, file);
    g_auto(GStrv) names = atlas_backdrop_names(path);
    if (g_strv_contains((const char *const *)names, name)) {
        return;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(
        text, "%s: the theme has no backdrop called \"%.40s\", so its usual one is drawn; use ",
        level->path, name);
    for (char **other = names; *other; other++) {
        if (**other) {
            g_string_append_printf(text, "%s, ", *other);
        }
    }
    g_ptr_array_add(level->warnings, g_string_free(g_string_append(text, "theme or none"), false));
}

void sprite_assets_check_level(const AssetFolders *folders, Level *level) {
    check_backdrop(folders, level);
    check_sprites(folders, level);
}

// The user's path is recorded even if it does not exist, so that hot reload notices a new file.
static char *find_ini(const SpriteAssets *assets, const char *file) {
    g_ptr_array_add(assets->files, user_path(assets->folders, file));
    return sprite_assets_find(assets->folders, file);
}

static bool load(SpriteAssets *assets, AtlasKind kind, const char *file, GError **error) {
    g_autofree char *path = find_ini(assets, file);
    g_autofree char *shipped = find_shipped_ini(assets->folders, file);
    AtlasRequest request = {
        assets->renderer,     kind,          path,
        assets->backdrop,     assets->files, g_str_equal(path, shipped) ? NULL : shipped,
        assets->backdrop_name};
    Atlas *atlas = atlas_load(&request, error);
    if (atlas) {
        outfit_apply_coat(atlas, kind == ATLAS_HERO ? assets->coat : COAT_RED);
        atlas_destroy(assets->atlases[kind]);
        assets->atlases[kind] = atlas;
    }
    return atlas != NULL;
}

static bool load_common(SpriteAssets *assets, GError **error) {
    g_ptr_array_set_size(assets->files, 0);
    bool loaded = load(assets, ATLAS_HERO, "hero.ini", error);
    loaded &= load(assets, ATLAS_THINGS, "things.ini", loaded ? error : NULL);
    loaded &= load(assets, ATLAS_DECOR, "decor.ini", loaded ? error : NULL);
    assets->common_file_count = assets->files->len;
    return loaded;
}

static bool load_theme(SpriteAssets *assets, GError **error) {
    g_ptr_array_set_size(assets->files, (int)assets->common_file_count);
    g_autofree char *path = find_ini(assets, assets->theme);
    bool known = g_file_test(path, G_FILE_TEST_EXISTS);
    bool loaded = load(assets, ATLAS_THEME, known ? assets->theme : default_theme, error);
    if (!assets->atlases[ATLAS_THEME]) {
        load(assets, ATLAS_THEME, default_theme, NULL);
    }
    return loaded;
}

bool sprite_assets_open(SpriteAssets *assets, SDL_Renderer *renderer, const AssetFolders *folders,
                        GError **error) {
    *assets = (SpriteAssets){
        .renderer = renderer, .folders = folders, .files = g_ptr_array_new_with_free_func(g_free)};
    return load_common(assets, error);
}

void sprite_assets_close(SpriteAssets *assets) {
    for (int kind = 0; kind < ATLAS_KIND_COUNT; kind++) {
        atlas_destroy(assets->atlases[kind]);
    }
    g_ptr_array_unref(assets->files);
}

bool sprite_assets_set_theme(SpriteAssets *assets, const char *theme, bool backdrop,
                             const char *backdrop_name, GError **error) {
    g_autofree char *name = theme_file(theme);
    if (g_strcmp0(name, assets->theme) == 0 && (assets->backdrop || !backdrop) &&
        g_strcmp0(backdrop_name, assets->backdrop_name) == 0) {
        return true;
    }
    assets->theme = g_intern_string(name);
    assets->backdrop = backdrop;
    assets->backdrop_name = g_intern_string(backdrop_name);
    return load_theme(assets, error);
}

bool sprite_assets_reload(SpriteAssets *assets, GError **error) {
    bool loaded = load_common(assets, error);
    return (!assets->theme || load_theme(assets, loaded ? error : NULL)) && loaded;
}

Atlas *sprite_assets_load_hero(SDL_Renderer *renderer, const AssetFolders *folders, Coat coat) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    SpriteAssets assets = {.renderer = renderer, .folders = folders, .files = files, .coat = coat};
    load(&assets, ATLAS_HERO, "hero.ini", NULL);
    return assets.atlases[ATLAS_HERO];
}

void sprite_assets_set_coat(SpriteAssets *assets, Coat coat) {
    Atlas *hero = coat == assets->coat
                      ? NULL
                      : sprite_assets_load_hero(assets->renderer, assets->folders, coat);
    assets->coat = coat;
    if (hero) {
        atlas_destroy(assets->atlases[ATLAS_HERO]);
        assets->atlases[ATLAS_HERO] = hero;
    }
}

void sprite_assets_set_scale(SpriteAssets *assets, double scale) {
    for (int kind = 0; kind < ATLAS_KIND_COUNT; kind++) {
        for (const Atlas *atlas = assets->atlases[kind]; atlas; atlas = atlas->shipped) {
            sprite_sheet_set_scale(atlas->sheet, scale);
        }
    }
}

static void upload(SpriteSheet *sheet) {
    if (sheet->scaled_tile == 0) {
        sprite_sheet_texture(sheet);
    }
}

void sprite_assets_upload(SpriteAssets *assets) {
    SpriteSheet *hero = assets->atlases[ATLAS_HERO]->sheet;
    for (int kind = 0; kind < ATLAS_KIND_COUNT; kind++) {
        for (const Atlas *atlas = assets->atlases[kind]; atlas; atlas = atlas->shipped) {
            upload(atlas->sheet);
            for (int i = 0; i < atlas->layer_count; i++) {
                upload(atlas->layers[i].sheet);
            }
        }
    }
    if (hero->scaled_tile == 0) {
        sprite_sheet_texture(sprite_sheet_greyscale(hero));
        sprite_sheet_texture(sprite_sheet_ghost(hero));
    }
}
