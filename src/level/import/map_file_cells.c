// A layer's cells in each of their encodings. Nothing is unpacked past the size that is expected.
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "level/import/map_file.h"

// The decoders return how much they found: one more than `capacity` if there is too much.
enum { CORRUPT = -1 };

static const char *skip_whitespace(const char *text) {
    while (*text && (guchar)*text <= ' ') {
        text++;
    }
    return text;
}

static int64_t read_csv(const char *text, uint32_t *cells, size_t capacity) {
    size_t found = 0;
    for (text = skip_whitespace(text); *text; found++) {
        const char *start = text;
        uint64_t value = 0;
        for (; *text >= '0' && *text <= '9' && value <= UINT32_MAX; text++) {
            value = value * 10 + (uint64_t)(*text - '0');
        }
        if (text == start || value > UINT32_MAX) {
            return CORRUPT;
        }
        if (found == capacity) {
            return (int64_t)capacity + 1;
        }
        cells[found] = (uint32_t)value;
        // Scripts that edit a map may write 7 as 7.0.
        text = skip_whitespace(text + (*text == '.' ? 1 + strspn(text + 1, "0") : 0));
        if (*text && *text != ',') {
            return CORRUPT;
        }
        text = skip_whitespace(text + (*text == ','));
    }
    return (int64_t)found;
}

static int64_t copy_uncompressed(const guchar *compressed, size_t length, void *bytes,
                                 size_t capacity) {
    memcpy(bytes, compressed, MIN(length, capacity));
    return (int64_t)MIN(length, capacity + 1);
}

static int64_t decompress_zlib(const guchar *compressed, size_t length, void *bytes,
                               size_t capacity) {
    z_stream stream = {.next_in = (guchar *)compressed,
                       .avail_in = (uInt)length,
                       .next_out = bytes,
                       .avail_out = (uInt)capacity};
    inflateInit2(&stream, MAX_WBITS + 32); // takes a zlib or a gzip header
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) {
        return (int64_t)capacity + 1;
    }
    return status == Z_STREAM_END ? (int64_t)(capacity - stream.avail_out) : CORRUPT;
}

static int64_t decompress_zstd(const guchar *compressed, size_t length, void *bytes,
                               size_t capacity) {
    size_t result = ZSTD_decompress(bytes, capacity, compressed, length);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return (int64_t)capacity + 1;
    }
    return ZSTD_isError(result) ? CORRUPT : (int64_t)result;
}

static int64_t read_base64(MapFile source, MapFileCells data, uint32_t *cells, size_t capacity) {
    static const char *const names[] = {"zlib", "gzip", "zstd", "", NULL};
    static int64_t (*const decompressors[])(const guchar *, size_t, void *, size_t) = {
        decompress_zlib, decompress_zlib, decompress_zstd, copy_uncompressed};
    int choice = error_match_choice("compression", data.compression, names,
                                    map_file_location(source, data.node), &source.map->error);
    if (choice < 0) {
        return CORRUPT;
    }
    gsize length = 0;
    g_autofree guchar *compressed = g_base64_decode(map_file_string(data.node, data.key), &length);
    int64_t bytes = decompressors[choice](compressed, length, cells, capacity * sizeof *cells);
    for (int64_t i = 0; i < bytes / 4; i++) {
        cells[i] = GUINT32_FROM_LE(cells[i]);
    }
    return bytes > (int64_t)capacity * 4 ? (int64_t)capacity + 1
           : bytes % 4 != 0              ? CORRUPT
                                         : bytes / 4;
}

bool map_file_decode_cells(MapFile source, MapFileCells data, uint32_t *cells, size_t count) {
    static const char *const encodings[] = {"base64", "csv", "", NULL};
    Map *map = source.map;
    FileLocation location = map_file_location(source, data.node);
    int encoding = map->error ? -1
                              : error_match_choice("encoding", data.encoding, encodings, location,
                                                   &map->error);
    if (encoding < 0) {
        return false;
    }
    int64_t found = json_is_array(json_object_get(data.node, data.key)) ? CORRUPT
                    : encoding == 0 ? read_base64(source, data, cells, count)
                                    : read_csv(map_file_string(data.node, data.key), cells, count);
    if (found == CORRUPT) {
        return map_fail(map, location, "the cells of layer \"%s\" are damaged; they should be %s",
                        data.layer,
                        encoding == 0 ? "in the encoding and compression that the layer declares"
                                      : "whole numbers and commas");
    }
    if (found != (int64_t)count) {
        return map_fail(map, location, "layer \"%s\" has %s%zu cells, but its size calls for %zu",
                        data.layer, found > (int64_t)count ? "more than " : "",
                        MIN((size_t)found, count), count);
    }
    return true;
}
