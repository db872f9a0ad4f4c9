// SDL_image tries every filter on every row and searches hard for matches, which takes longer than
// all the rest of `render`. Tiles repeat exactly, so no filter and the quickest search pack them
// well.
#include <zlib.h>

#include "view/map_art_pixels.h"
#include "view/portrait.h"

enum { BLOCK_BYTES = 1 << 16 };

static void append_number(GByteArray *png, guint32 number) {
    guint32 big = GUINT32_TO_BE(number);
    g_byte_array_append(png, (const guint8 *)&big, sizeof big);
}

static void append_chunk(GByteArray *png, const char *type, const void *bytes, guint length) {
    append_number(png, length);
    g_byte_array_append(g_byte_array_append(png, (const guint8 *)type, 4), bytes, length);
    append_number(png, (guint32)crc32(0, png->data + png->len - length - 4, length + 4));
}

static void append_pixels(GByteArray *png, const SDL_Surface *surface) {
    size_t length = (size_t)surface->w * 4;
    g_autofree guint8 *line = g_malloc0(length + 1); // its first byte says that there is no filter
    g_autofree guint8 *block = g_malloc(BLOCK_BYTES);
    z_stream stream = {0};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS, 6, Z_DEFAULT_STRATEGY);
    stream.next_out = block;
    stream.avail_out = BLOCK_BYTES;
    for (int y = 0; y < surface->h; y++) {
        bool last = y == surface->h - 1;
        memcpy(line + 1, map_art_row(surface, y), length);
        stream.next_in = line;
        stream.avail_in = (uInt)length + 1;
        for (bool ended = false; last ? !ended : stream.avail_in > 0;) {
            ended = deflate(&stream, last ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_END;
            if (ended || stream.avail_out == 0) {
                append_chunk(png, "IDAT", block, BLOCK_BYTES - stream.avail_out);
                stream.next_out = block;
                stream.avail_out = BLOCK_BYTES;
            }
        }
    }
    deflateEnd(&stream);
}

GBytes *portrait_to_png(const Portrait *portrait) {
    struct {
        guint32 width, height;
        guint8 depth, colours, methods[3];
    } header = {GUINT32_TO_BE((guint32)portrait->surface->w),
                GUINT32_TO_BE((guint32)portrait->surface->h),
                8,
                6,
                {0}};
    GByteArray *png =
        g_byte_array_append(g_byte_array_new(), (const guint8 *)"\x89PNG\r\n\x1A\n", 8);
    append_chunk(png, "IHDR", &header, 13);
    append_pixels(png, portrait->surface);
    append_chunk(png, "IEND", "", 0);
    return g_byte_array_free_to_bytes(png);
}
