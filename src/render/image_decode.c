#include "render/image_decode.h"

#include <SDL_image.h>
#include <stdbool.h>
#include <string.h>

enum { PNG_SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12 };

// SDL_image does not tell libpng that the bytes ran out, so libpng may read its last chunk for
// ever.
static bool is_truncated_png(const char *bytes, size_t length) {
    if (length < 4 || memcmp(bytes, "\x89PNG", 4) != 0) {
        return false;
    }
    for (Uint64 at = PNG_SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= length;) {
        if (memcmp(bytes + at + 4, "IEND", 4) == 0) {
            return false;
        }
        Uint32 size = 0;
        memcpy(&size, bytes + at, sizeof size);
        at += (Uint64)SDL_SwapBE32(size) + CHUNK_FRAME_BYTES;
    }
    return true;
}

SDL_Surface *image_decode(const char *bytes, size_t length, const char *ending) {
    if (is_truncated_png(bytes, length)) {
        SDL_SetError("it ends too soon");
        return NULL;
    }
    return IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)length), true, ending);
}
