#include "view/wardrobe.h"

#include <string.h>

static const char default_theme[] = "themes/meadow";

static char *own_path(const Folders *folders, const char *file) {
    return g_build_filename(folders->user, "sprites", file, NULL);
}

char *wardrobe_find(const Folders *folders, const char *file) {
    g_autofree char *own = own_path(folders, file);
    return g_file_test(own, G_FILE_TEST_EXISTS)
               ? g_steal_pointer(&own)
               : g_build_filename(folders->data, "assets", "sprites", file, NULL);
}

bool wardrobe_has_theme(const Folders *folders, const char *theme) {
    g_autofree char *file = g_strconcat("themes/", theme, ".ini", NULL);
    g_autofree char *path = wardrobe_find(folders, file);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

// The user's path is noted even while nothing is there, so that the running game sees a file
// arrive.
static char *find_ini(const Wardrobe *wardrobe, const char *name) {
    g_autofree char *file = g_strconcat(name, ".ini", NULL);
    g_ptr_array_add(wardrobe->files, own_path(wardrobe->folders, file));
    return wardrobe_find(wardrobe->folders, file);
}

static bool load(Wardrobe *wardrobe, AtlasKind kind, const char *name, GError **error) {
    g_autofree char *path = find_ini(wardrobe, name);
    AtlasRequest request = {wardrobe->renderer, kind, path, wardrobe->backdrop, wardrobe->files};
    Atlas *atlas = atlas_load(&request, error);
    if (atlas) {
        atlas_destroy(wardrobe->atlases[kind]);
        wardrobe->atlases[kind] = atlas;
    }
    return atlas != NULL;
}

static bool load_common(Wardrobe *wardrobe, GError **error) {
    g_ptr_array_set_size(wardrobe->files, 0);
    g_clear_pointer(&wardrobe->bleached, sheet_destroy);
    bool loaded = load(wardrobe, ATLAS_HERO, "hero", error);
    loaded &= load(wardrobe, ATLAS_THINGS, "things", loaded ? error : NULL);
    wardrobe->common_files = wardrobe->files->len;
    return loaded;
}

static bool load_theme(Wardrobe *wardrobe, GError **error) {
    g_ptr_array_set_size(wardrobe->files, (int)wardrobe->common_files);
    g_autofree char *path = find_ini(wardrobe, wardrobe->theme);
    bool known = g_file_test(path, G_FILE_TEST_EXISTS);
    bool loaded = load(wardrobe, ATLAS_THEME, known ? wardrobe->theme : default_theme, error);
    if (!wardrobe->atlases[ATLAS_THEME]) {
        load(wardrobe, ATLAS_THEME, default_theme, NULL);
    }
    return loaded;
}

bool wardrobe_open(Wardrobe *wardrobe, SDL_Renderer *renderer, const Folders *folders,
                   GError **error) {
    *wardrobe = (Wardrobe){
        .renderer = renderer, .folders = folders, .files = g_ptr_array_new_with_free_func(g_free)};
    return load_common(wardrobe, error);
}

void wardrobe_close(Wardrobe *wardrobe) {
    for (int kind = 0; kind < ATLAS_KINDS; kind++) {
        atlas_destroy(wardrobe->atlases[kind]);
    }
    sheet_destroy(wardrobe->bleached);
    g_free(wardrobe->theme);
    g_ptr_array_unref(wardrobe->files);
}

bool wardrobe_choose(Wardrobe *wardrobe, const char *theme, bool backdrop, GError **error) {
    g_autofree char *lower = g_ascii_strdown(theme ? theme : "", -1);
    bool is_name = lower[0] && !strpbrk(lower, "/\\");
    g_autofree char *name = is_name ? g_strconcat("themes/", lower, NULL) : g_strdup(default_theme);
    if (g_strcmp0(name, wardrobe->theme) == 0 && (wardrobe->backdrop || !backdrop)) {
        return true;
    }
    g_free(wardrobe->theme);
    wardrobe->theme = g_steal_pointer(&name);
    wardrobe->backdrop = backdrop;
    return load_theme(wardrobe, error);
}

bool wardrobe_reload(Wardrobe *wardrobe, GError **error) {
    bool loaded = load_common(wardrobe, error);
    return (!wardrobe->theme || load_theme(wardrobe, loaded ? error : NULL)) && loaded;
}

void wardrobe_fit(Wardrobe *wardrobe, double scale) {
    for (int kind = 0; kind < ATLAS_KINDS; kind++) {
        sheet_fit(wardrobe->atlases[kind]->sheet, scale);
    }
}

Sheet *wardrobe_bleached(Wardrobe *wardrobe, double scale) {
    if (!wardrobe->bleached) {
        wardrobe->bleached = sheet_bleach(wardrobe->atlases[ATLAS_HERO]->sheet);
    }
    sheet_fit(wardrobe->bleached, scale);
    return wardrobe->bleached;
}
