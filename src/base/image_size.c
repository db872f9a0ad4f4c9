#include "base/image_size.h"

#include <glib/gstdio.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_BYTES = 32, MAX_JPEG_SEGMENTS = 4096 };

static int64_t read_integer(const uint8_t *bytes, int count, bool big_endian) {
    int64_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[big_endian ? i : count - 1 - i];
    }
    return value;
}

static ImageSize read_size(const uint8_t *bytes, int count, bool big_endian) {
    return (ImageSize){read_integer(bytes, count, big_endian),
                       read_integer(bytes + count, count, big_endian)};
}

static ImageSize read_jpeg(FILE *file) {
    uint8_t segment[9];
    long at = 2;
    for (int i = 0; i < MAX_JPEG_SEGMENTS && fseek(file, at, SEEK_SET) == 0 &&
                    fread(segment, sizeof segment, 1, file) == 1 && segment[0] == 0xFF;
         i++) {
        // C0 to C2 start the kinds of frame that are in use.
        if (segment[1] >= 0xC0 && segment[1] <= 0xC2) {
            return (ImageSize){read_integer(segment + 7, 2, true),
                               read_integer(segment + 5, 2, true)};
        }
        at += segment[1] == 0xFF ? 1 : 2 + (long)read_integer(segment + 2, 2, true);
    }
    return (ImageSize){0};
}

static ImageSize read_webp(const uint8_t *header) {
    if (header[15] == 'X') {
        ImageSize last = read_size(header + 24, 3, false);
        return (ImageSize){last.width + 1, last.height + 1};
    }
    if (header[15] == 'L') {
        int64_t bits = read_integer(header + 21, 4, false);
        return (ImageSize){(bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1};
    }
    ImageSize size = read_size(header + 26, 2, false);
    return (ImageSize){size.width & 0x3FFF, size.height & 0x3FFF};
}

static ImageSize read_header(FILE *file) {
    uint8_t header[HEADER_BYTES] = {0};
    if (fread(header, 1, sizeof header, file) == 0) {
        return (ImageSize){0};
    }
    if (memcmp(header, "\x89PNG", 4) == 0) {
        return read_size(header + 16, 4, true);
    }
    if (memcmp(header, "GIF8", 4) == 0) {
        return read_size(header + 6, 2, false);
    }
    if (memcmp(header, "BM", 2) == 0) {
        // A negative height means that the top row is first.
        ImageSize size = read_size(header + 18, header[14] == 12 ? 2 : 4, false);
        return (ImageSize){size.width, llabs((int32_t)size.height)};
    }
    if (memcmp(header + 8, "WEBPVP8", 7) == 0) {
        return read_webp(header);
    }
    return memcmp(header, "\xFF\xD8", 2) == 0 ? read_jpeg(file) : (ImageSize){0};
}

ImageSize image_size_read(const char *path) {
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        return (ImageSize){0};
    }
    ImageSize size = read_header(file);
    fclose(file);
    return size;
}
