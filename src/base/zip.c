#include "base/zip.h"

#include <string.h>
#include <zlib.h>

#include "base/file.h"

enum { LOCAL_HEADER = 0x04034b50, DIRECTORY_HEADER = 0x02014b50, DIRECTORY_END = 0x06054b50 };
enum { VERSION = 20, FLAG_UTF8 = 1 << 11, FIRST_OF_JANUARY_1980 = 1 << 5 | 1 };
// compress() puts these around the raw stream that a zip holds.
enum { ZLIB_HEADER_SIZE = 2, ZLIB_TRAILER_SIZE = 4 };

struct ZipWriter {
    GString *files, *directory;
    size_t count;
};

ZipWriter *zip_writer_create(void) {
    ZipWriter *zip = g_new(ZipWriter, 1);
    *zip = (ZipWriter){.files = g_string_new(NULL), .directory = g_string_new(NULL)};
    return zip;
}

void zip_writer_destroy(ZipWriter *zip) {
    g_string_free(zip->files, true);
    g_string_free(zip->directory, true);
    g_free(zip);
}

// Appends a little-endian number of `size` bytes.
static void put(GString *out, int size, guint64 value) {
    for (int i = 0; i < size; i++) {
        g_string_append_c(out, (char)(value >> (8 * i)));
    }
}

bool zip_writer_add(ZipWriter *zip, const char *name, const void *bytes, size_t length) {
    if (zip->count == G_MAXUINT16 || (guint64)zip->files->len + length > G_MAXINT32) {
        return false;
    }
    uLongf size = compressBound((uLong)length);
    g_autoptr(GString) deflated = g_string_set_size(g_string_new(NULL), size);
    if (compress((Bytef *)deflated->str, &size, bytes, (uLong)length) != Z_OK) {
        return false;
    }
    size -= ZLIB_HEADER_SIZE + ZLIB_TRAILER_SIZE;

    // Both of a file's headers have these fields.
    g_autoptr(GString) fields = g_string_new(NULL);
    put(fields, 2, VERSION);
    put(fields, 2, FLAG_UTF8);
    put(fields, 2, Z_DEFLATED);
    put(fields, 2, 0); // the time of day
    put(fields, 2, FIRST_OF_JANUARY_1980);
    put(fields, 4, crc32(0, bytes, (uInt)length));
    put(fields, 4, size);
    put(fields, 4, length);
    put(fields, 2, strlen(name));
    put(fields, 2, 0); // no extra field

    put(zip->directory, 4, DIRECTORY_HEADER);
    put(zip->directory, 2, VERSION);
    g_string_append_len(zip->directory, fields->str, (gssize)fields->len);
    put(zip->directory, 4, 0); // no comment, and the first disk
    put(zip->directory, 6, 0); // no attributes
    put(zip->directory, 4, zip->files->len);
    g_string_append(zip->directory, name);

    put(zip->files, 4, LOCAL_HEADER);
    g_string_append_len(zip->files, fields->str, (gssize)fields->len);
    g_string_append(zip->files, name);
    g_string_append_len(zip->files, deflated->str + ZLIB_HEADER_SIZE, (gssize)size);
    zip->count++;
    return true;
}

bool zip_writer_save(ZipWriter *zip, const char *path, GError **error) {
    size_t start = zip->files->len;
    g_string_append_len(zip->files, zip->directory->str, (gssize)zip->directory->len);
    put(zip->files, 4, DIRECTORY_END);
    put(zip->files, 4, 0); // one disk
    put(zip->files, 2, zip->count);
    put(zip->files, 2, zip->count);
    put(zip->files, 4, zip->directory->len);
    put(zip->files, 4, start);
    put(zip->files, 2, 0); // no comment
    return file_write(path, zip->files->str, (gssize)zip->files->len, error);
}
