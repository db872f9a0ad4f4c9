// SDL_image tries every filter on every row and searches hard for matches, which takes longer than
// all the rest of `render`. Tiles repeat exactly, so no filter and the quickest search pack them
// well.
#include <zlib.h>

#include "base/file.h"
#include "render/level_image.h"
#include "render/level_image_bands.h"
#include "render/tilemap_pixels.h"

// zlib spends half its time sliding its window along, which starting afresh this often avoids.
enum { AFRESH_BYTES = 65000, FLUSH_BYTES = 16 };

static void append_number(GByteArray *png, guint32 number) {
    guint32 big = GUINT32_TO_BE(number);
    g_byte_array_append(png, (const guint8 *)&big, sizeof big);
}

static void append_chunk(GByteArray *png, const char *type, const void *bytes, guint length) {
    append_number(png, length);
    g_byte_array_append(g_byte_array_append(png, (const guint8 *)type, 4), bytes, length);
    append_number(png, (guint32)crc32(0, png->data + png->len - length - 4, length + 4));
}

// Each band ends on a whole byte, so that together they are one stream.
static void pack_band(void *item, void *context) {
    LevelImageBand *band = item;
    const SDL_Surface *surface = context;
    uInt length = (uInt)surface->w * 4 + 1;
    guint8 *line = g_malloc0(length); // its first byte says that there is no filter
    z_stream stream = {0};
    deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, 6, Z_DEFAULT_STRATEGY);
    uLong room = deflateBound(&stream, (uLong)(band->bottom - band->top) * (length + FLUSH_BYTES));
    int rows_at_once = (int)MAX(AFRESH_BYTES / length, 1);
    guint8 *packed = g_malloc(room);
    stream.next_out = packed;
    stream.avail_out = (uInt)room;
    band->checksum = adler32(0, NULL, 0);
    for (int y = band->top; y < band->bottom; y++) {
        memcpy(line + 1, tilemap_row(surface, y), length - 1);
        band->checksum = adler32(band->checksum, line, length);
        stream.next_in = line;
        stream.avail_in = length;
        bool afresh = (band->bottom - 1 - y) % rows_at_once == 0;
        deflate(&stream, y == surface->h - 1 ? Z_FINISH : afresh ? Z_FULL_FLUSH : Z_NO_FLUSH);
    }
    band->packed = g_byte_array_append(g_byte_array_new(), packed, (guint)stream.total_out);
    deflateEnd(&stream);
    g_free(packed);
    g_free(line);
}

static void append_pixels(GByteArray *png, SDL_Surface *surface) {
    g_autoptr(GArray) bands = level_image_in_bands(surface, pack_band, surface);
    uLong checksum = adler32(0, NULL, 0);
    append_chunk(png, "IDAT", "\x78\x01", 2); // zlib's header
    for (guint i = 0; i < bands->len; i++) {
        LevelImageBand *band = &g_array_index(bands, LevelImageBand, i);
        z_off_t length = (z_off_t)(band->bottom - band->top) * (surface->w * 4 + 1);
        checksum = adler32_combine(checksum, band->checksum, length);
        if (i == bands->len - 1) {
            append_number(band->packed, (guint32)checksum);
        }
        append_chunk(png, "IDAT", band->packed->data, band->packed->len);
        g_byte_array_unref(band->packed);
    }
}

bool level_image_save_png(const LevelImage *image, const char *path, GError **error) {
    struct {
        guint32 width, height;
        guint8 depth, colours, methods[3];
    } header = {GUINT32_TO_BE((guint32)image->surface->w),
                GUINT32_TO_BE((guint32)image->surface->h),
                8,
                6,
                {0}};
    g_autoptr(GByteArray) png =
        g_byte_array_append(g_byte_array_new(), (const guint8 *)"\x89PNG\r\n\x1A\n", 8);
    append_chunk(png, "IHDR", &header, 13);
    append_pixels(png, image->surface);
    append_chunk(png, "IEND", "", 0);
    return file_write(path, png->data, png->len, error);
}
