#include "render/texture.h"

#include <glib.h>

enum {
    // Room for all of a level's sheets.
    FIRST_SIDE = 2560,
    MAX_SIDE = 8192,
    WHITE_SIDE = 4,
    // A plain fill of this many pixels is worth two more draw calls where OpenGL is emulated.
    MIN_PLAIN_FILL_PIXELS = 10000,
};

static const char window_key[] = "feelkit.shared_texture";

// Each change between these starts another draw call.
typedef enum DrawMode { MODE_BLEND, MODE_COPY, MODE_FILL } DrawMode;

// A row of images, filled from the left.
typedef struct Shelf {
    int top, height, used;
} Shelf;

typedef struct SharedTexture {
    SDL_Renderer *renderer;
    SDL_Texture *handle;
    int side, max_side;
    GArray *shelves;
    double placed_pixels, live_pixels; // of all its images, and of those not yet cleared
    unsigned generation;
    SDL_Rect white; // for fills
    DrawMode mode;  // of what was drawn last
} SharedTexture;

static SharedTexture *find_shared(SDL_Renderer *renderer) {
    SDL_Window *window = SDL_RenderGetWindow(renderer);
    return window ? SDL_GetWindowData(window, window_key) : NULL;
}

// Puts `rect` on the first shelf that suits its height, or on a new one.
static bool find_room(SharedTexture *shared, SDL_Rect *rect) {
    int top = 0;
    for (guint i = 0; i < shared->shelves->len; i++) {
        Shelf *shelf = &g_array_index(shared->shelves, Shelf, i);
        if (rect->h <= shelf->height && 2 * rect->h > shelf->height &&
            shelf->used + rect->w <= shared->side) {
            *rect = (SDL_Rect){shelf->used, shelf->top, rect->w, rect->h};
            shelf->used += rect->w;
            return true;
        }
        top = shelf->top + shelf->height;
    }
    if (rect->w > shared->side || top + rect->h > shared->side) {
        return false;
    }
    g_array_append_val(shared->shelves, ((Shelf){top, rect->h, rect->w}));
    *rect = (SDL_Rect){0, top, rect->w, rect->h};
    return true;
}

// Forgets every image. False, with nothing changed, if a texture of that side cannot be made.
static bool start_again(SharedTexture *shared, int side) {
    SDL_Texture *handle = SDL_CreateTexture(shared->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, side, side);
    if (!handle) {
        return false;
    }
    SDL_SetTextureScaleMode(handle, SDL_ScaleModeNearest);
    g_clear_pointer(&shared->handle, SDL_DestroyTexture);
    shared->handle = handle;
    shared->side = side;
    shared->placed_pixels = shared->live_pixels = 0;
    shared->generation++;
    g_array_set_size(shared->shelves, 0);

    Uint32 white[WHITE_SIDE * WHITE_SIDE];
    SDL_memset(white, 255, sizeof white);
    SDL_Rect rect = {0, 0, WHITE_SIDE, WHITE_SIDE};
    find_room(shared, &rect);
    SDL_UpdateTexture(handle, &rect, white, WHITE_SIDE * sizeof *white);
    shared->white = (SDL_Rect){rect.x + 1, rect.y + 1, WHITE_SIDE - 2, WHITE_SIDE - 2};
    return true;
}

// When it is full, it starts again. If most of its images are still in use they would fill it
// again at once, so it doubles its side.
static bool make_room(SharedTexture *shared, SDL_Rect *rect) {
    if (find_room(shared, rect)) {
        return true;
    }
    bool grow =
        2 * shared->live_pixels > shared->placed_pixels || MAX(rect->w, rect->h) > shared->side;
    int side = grow ? MIN(2 * shared->side, shared->max_side) : shared->side;
    return (side > shared->side || !grow) && start_again(shared, side) && find_room(shared, rect);
}

void texture_start_sharing(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    if (SDL_GetRendererInfo(renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE) {
        return;
    }
    SharedTexture *shared = g_new(SharedTexture, 1);
    *shared = (SharedTexture){.renderer = renderer,
                              .max_side = MIN(info.max_texture_width, MAX_SIDE),
                              .shelves = g_array_new(false, false, sizeof(Shelf))};
    SDL_SetWindowData(SDL_RenderGetWindow(renderer), window_key, shared);
    if (!start_again(shared, MIN(FIRST_SIDE, shared->max_side))) {
        texture_stop_sharing(renderer);
    }
}

void texture_stop_sharing(SDL_Renderer *renderer) {
    SharedTexture *shared = find_shared(renderer);
    if (shared) {
        SDL_SetWindowData(SDL_RenderGetWindow(renderer), window_key, NULL);
        g_clear_pointer(&shared->handle, SDL_DestroyTexture);
        g_array_unref(shared->shelves);
        g_free(shared);
    }
}

unsigned texture_generation(SDL_Renderer *renderer) {
    const SharedTexture *shared = find_shared(renderer);
    return shared ? shared->generation : 0;
}

bool texture_is_loaded(const Texture *texture) {
    return texture->shared ? texture->generation == texture->shared->generation
                           : texture->handle != NULL;
}

bool texture_load(Texture *texture, SDL_Renderer *renderer, const Raster *pixels, bool opaque) {
    texture_clear(texture);
    SharedTexture *shared = find_shared(renderer);
    SDL_Rect rect = {0, 0, pixels->width, pixels->height};
    if (shared && make_room(shared, &rect)) {
        *texture = (Texture){shared->handle, rect, shared, shared->generation};
        shared->placed_pixels += (double)rect.w * rect.h;
        shared->live_pixels += (double)rect.w * rect.h;
    } else {
        // With no alpha channel, like the window, a software renderer's drawing is a plain copy.
        Uint32 format = opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
        texture->handle =
            SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, rect.w, rect.h);
        texture->rect = rect;
        SDL_SetTextureScaleMode(texture->handle, SDL_ScaleModeNearest);
    }
    return SDL_UpdateTexture(texture->handle, &rect, pixels->pixels, pixels->pitch) == 0;
}

void texture_clear(Texture *texture) {
    if (!texture->shared) {
        g_clear_pointer(&texture->handle, SDL_DestroyTexture);
    } else if (texture_is_loaded(texture)) {
        texture->shared->live_pixels -= (double)texture->rect.w * texture->rect.h;
    }
    *texture = (Texture){0};
}

void texture_begin_opaque(SDL_Renderer *renderer) {
    SharedTexture *shared = find_shared(renderer);
    if (shared) {
        shared->mode = MODE_COPY;
    }
}

void texture_set_style(const Texture *texture, SDL_Color tint, bool opaque) {
    SharedTexture *shared = texture->shared;
    bool blend = !opaque || tint.a < 255 || (shared && shared->mode != MODE_COPY);
    if (shared && blend) {
        shared->mode = MODE_BLEND;
    }
    SDL_SetTextureBlendMode(texture->handle, blend ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureColorMod(texture->handle, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture->handle, tint.a);
}

void texture_fill_rects(SDL_Renderer *renderer, const SDL_Rect *rects, int count,
                        SDL_Color colour) {
    SharedTexture *shared = find_shared(renderer);
    bool opaque = colour.a == 255, large = (double)rects->w * rects->h >= MIN_PLAIN_FILL_PIXELS;
    if (shared && !(opaque && (large || shared->mode != MODE_BLEND))) {
        texture_set_style(&(Texture){.handle = shared->handle, .shared = shared}, colour, false);
        for (int i = 0; i < count; i++) {
            SDL_RenderCopy(renderer, shared->handle, &shared->white, &rects[i]);
        }
        return;
    }
    if (shared) {
        shared->mode = MODE_FILL;
    }
    SDL_SetRenderDrawBlendMode(renderer, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRects(renderer, rects, count);
}
