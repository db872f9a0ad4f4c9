// The atlases in use: which files they come from, and swapping them only for ones that load.
#ifndef FEELKIT_VIEW_WARDROBE_H
#define FEELKIT_VIEW_WARDROBE_H

#include "base/folders.h"
#include "view/atlas.h"

typedef struct Wardrobe {
    SDL_Renderer *renderer;
    const Folders *folders;
    Atlas *atlases[ATLAS_KINDS]; // the theme's is NULL until one has loaded
    Sheet *bleached;             // the hero's sheet in grey, or NULL until it is wanted
    char *theme;                 // the one asked for, or NULL
    bool backdrop;
    GPtrArray *files; // all that was tried: first the common ones, then the theme's
    guint common_files;
} Wardrobe;

// The path of a file among the sprites. The user's own comes before the shipped one.
char *wardrobe_find(const Folders *folders, const char *file);

bool wardrobe_has_theme(const Folders *folders, const char *theme);

// Loads the hero and the things. Call wardrobe_close() even if it fails.
bool wardrobe_open(Wardrobe *wardrobe, SDL_Renderer *renderer, const Folders *folders,
                   GError **error);
void wardrobe_close(Wardrobe *wardrobe);

// An unknown theme, or NULL, is the default one. Asking for the one in use reads nothing.
bool wardrobe_choose(Wardrobe *wardrobe, const char *theme, bool backdrop, GError **error);
bool wardrobe_reload(Wardrobe *wardrobe, GError **error);

void wardrobe_fit(Wardrobe *wardrobe, double scale);
Sheet *wardrobe_bleached(Wardrobe *wardrobe, double scale);

#endif
