#include "render/image_file.h"

#include <SDL_image.h>
#include <string.h>

#include "base/file.h"

enum { PNG_SIGNATURE_BYTES = 8, CHUNK_OVERHEAD_BYTES = 12 };

// SDL2_image does not report the end of the data to libpng, which can then loop forever.
static bool is_truncated_png(const char *bytes, size_t length) {
    if (length < 4 || memcmp(bytes, "\x89PNG", 4) != 0) {
        return false;
    }
    for (Uint64 at = PNG_SIGNATURE_BYTES; at + CHUNK_OVERHEAD_BYTES <= length;) {
        if (memcmp(bytes + at + 4, "IEND", 4) == 0) {
            return false;
        }
        Uint32 size = 0;
        memcpy(&size, bytes + at, sizeof size);
        at += (Uint64)SDL_SwapBE32(size) + CHUNK_OVERHEAD_BYTES;
    }
    return true;
}

SDL_Surface *image_file_load(const char *path, int max_mib, Uint32 format, GError **error) {
    size_t length = 0;
    g_autofree char *bytes = file_read(path, max_mib, &length, error);
    if (!bytes) {
        return NULL;
    }
    // TGA files have no signature, so SDL2_image needs the extension to recognise them.
    const char *dot = strrchr(path, '.');
    bool truncated = is_truncated_png(bytes, length);
    SDL_Surface *decoded = truncated ? NULL
                                     : IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)length),
                                                        true, dot ? dot + 1 : NULL);
    SDL_Surface *surface = decoded ? SDL_ConvertSurfaceFormat(decoded, format, 0) : NULL;
    SDL_FreeSurface(decoded);
    if (!surface) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s is damaged (%s); save it again",
                    path, truncated ? "it ends too soon" : SDL_GetError());
    }
    return surface;
}

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    g_byte_array_append(stream->hidden.unknown.data1, bytes, (guint)(size * count));
    return count;
}

bool image_file_save_png(SDL_Surface *surface, const char *path, GError **error) {
    g_autoptr(GByteArray) png = g_byte_array_new();
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = png};
    if (IMG_SavePNG_RW(surface, &stream, false) != 0) {
        return error_fail(error, ((FileLocation){path, 0}), "cannot be made: %s", SDL_GetError());
    }
    return file_write(path, png->data, (gssize)png->len, error);
}
