// A layer's cells in each of their encodings. Nothing is unpacked past the size that is expected.
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "level/map/source.h"

// The decoders return how much they found: one more than `room` if there is too much.
enum { DAMAGED = -1 };

static const char *skip_blanks(const char *text) {
    while (*text && (guchar)*text <= ' ') {
        text++;
    }
    return text;
}

static int64_t read_csv(const char *text, uint32_t *cells, size_t room) {
    size_t found = 0;
    for (text = skip_blanks(text); *text; found++) {
        const char *start = text;
        uint64_t value = 0;
        for (; *text >= '0' && *text <= '9' && value <= UINT32_MAX; text++) {
            value = value * 10 + (uint64_t)(*text - '0');
        }
        if (text == start || value > UINT32_MAX) {
            return DAMAGED;
        }
        if (found == room) {
            return (int64_t)room + 1;
        }
        cells[found] = (uint32_t)value;
        // Scripts that edit a map may write 7 as 7.0.
        text = skip_blanks(text + (*text == '.' ? 1 + strspn(text + 1, "0") : 0));
        if (*text && *text != ',') {
            return DAMAGED;
        }
        text = skip_blanks(text + (*text == ','));
    }
    return (int64_t)found;
}

static int64_t unpack_plain(const guchar *packed, size_t length, void *bytes, size_t room) {
    memcpy(bytes, packed, MIN(length, room));
    return (int64_t)MIN(length, room + 1);
}

static int64_t unpack_zlib(const guchar *packed, size_t length, void *bytes, size_t room) {
    z_stream stream = {.next_in = (guchar *)packed,
                       .avail_in = (uInt)length,
                       .next_out = bytes,
                       .avail_out = (uInt)room};
    inflateInit2(&stream, MAX_WBITS + 32); // takes a zlib or a gzip header
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) {
        return (int64_t)room + 1;
    }
    return status == Z_STREAM_END ? (int64_t)(room - stream.avail_out) : DAMAGED;
}

static int64_t unpack_zstd(const guchar *packed, size_t length, void *bytes, size_t room) {
    size_t result = ZSTD_decompress(bytes, room, packed, length);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return (int64_t)room + 1;
    }
    return ZSTD_isError(result) ? DAMAGED : (int64_t)result;
}

static int64_t read_base64(Source source, SourceCells data, uint32_t *cells, size_t room) {
    static const char *const names[] = {"zlib", "gzip", "zstd", "", NULL};
    static int64_t (*const unpackers[])(const guchar *, size_t, void *, size_t) = {
        unpack_zlib, unpack_zlib, unpack_zstd, unpack_plain};
    int choice = problem_choose("compression", data.compression, names,
                                source_place(source, data.node), &source.map->error);
    if (choice < 0) {
        return DAMAGED;
    }
    gsize length = 0;
    g_autofree guchar *packed = g_base64_decode(source_text(data.node, data.key), &length);
    int64_t bytes = unpackers[choice](packed, length, cells, room * sizeof *cells);
    for (int64_t i = 0; i < bytes / 4; i++) {
        cells[i] = GUINT32_FROM_LE(cells[i]);
    }
    return bytes > (int64_t)room * 4 ? (int64_t)room + 1 : bytes % 4 != 0 ? DAMAGED : bytes / 4;
}

bool source_cells(Source source, SourceCells data, uint32_t *cells, size_t count) {
    static const char *const encodings[] = {"base64", "csv", "", NULL};
    Map *map = source.map;
    Place place = source_place(source, data.node);
    int encoding =
        map->error ? -1 : problem_choose("encoding", data.encoding, encodings, place, &map->error);
    if (encoding < 0) {
        return false;
    }
    int64_t found = json_is_array(json_object_get(data.node, data.key)) ? DAMAGED
                    : encoding == 0 ? read_base64(source, data, cells, count)
                                    : read_csv(source_text(data.node, data.key), cells, count);
    if (found == DAMAGED) {
        return map_fail(map, place, "the cells of layer \"%s\" are damaged; they should be %s",
                        data.layer,
                        encoding == 0 ? "packed as the layer says" : "whole numbers and commas");
    }
    if (found != (int64_t)count) {
        return map_fail(map, place, "layer \"%s\" has %s%zu cells, but its size calls for %zu",
                        data.layer, found > (int64_t)count ? "more than " : "",
                        MIN((size_t)found, count), count);
    }
    return true;
}
