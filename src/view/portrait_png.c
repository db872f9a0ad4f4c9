// SDL_image tries every filter on every row and then searches for matches, which takes longer than
// all the rest of `render`. Level art is flat enough for one filter and run lengths.
#include <zlib.h>

#include "view/portrait.h"

enum { FILTER_UP = 2, BLOCK_BYTES = 1 << 16 };

static void append_number(GByteArray *png, guint32 number) {
    guint32 big = GUINT32_TO_BE(number);
    g_byte_array_append(png, (const guint8 *)&big, sizeof big);
}

static void append_chunk(GByteArray *png, const char *type, const void *bytes, guint length) {
    append_number(png, length);
    g_byte_array_append(g_byte_array_append(png, (const guint8 *)type, 4), bytes, length);
    append_number(png, (guint32)crc32(0, png->data + png->len - length - 4, length + 4));
}

// Subtracts eight bytes at a time, with no borrow from one to the next.
static void filter_row(guint8 *to, const guint8 *row, const guint8 *above, size_t length) {
    const guint64 tops = 0x8080808080808080;
    size_t i = 0;
    for (guint64 a, b; i + sizeof a <= length; i += sizeof a) {
        memcpy(&a, row + i, sizeof a);
        memcpy(&b, above + i, sizeof b);
        a = ((a | tops) - (b & ~tops)) ^ ((a ^ ~b) & tops);
        memcpy(to + i, &a, sizeof a);
    }
    for (; i < length; i++) {
        to[i] = (guint8)(row[i] - above[i]);
    }
}

static void append_pixels(GByteArray *png, const SDL_Surface *surface) {
    size_t length = (size_t)surface->w * 4;
    g_autofree guint8 *blank = g_malloc0(length), *line = g_malloc(length + 1);
    g_autofree guint8 *block = g_malloc(BLOCK_BYTES);
    z_stream stream = {0};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS, 5, Z_RLE);
    stream.next_out = block;
    stream.avail_out = BLOCK_BYTES;
    line[0] = FILTER_UP;
    const guint8 *row = surface->pixels, *above = blank;
    for (int y = 0; y < surface->h; y++, above = row, row += surface->pitch) {
        bool last = y == surface->h - 1;
        filter_row(line + 1, row, above, length);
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
