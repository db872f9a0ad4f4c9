// Writes a zip archive.
#ifndef FEELKIT_BASE_ZIP_H
#define FEELKIT_BASE_ZIP_H

#include "base/error.h"

typedef struct ZipWriter ZipWriter;

ZipWriter *zip_writer_create(void);
void zip_writer_destroy(ZipWriter *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZipWriter, zip_writer_destroy)

// `name` is UTF-8, with forward slashes. Fails past 65,535 files or 2 GiB.
bool zip_writer_add(ZipWriter *zip, const char *name, const void *bytes, size_t length);
// Writes the archive, atomically. Call it once, last.
bool zip_writer_save(ZipWriter *zip, const char *path, GError **error);

#endif
