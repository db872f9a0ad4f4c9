// Feels as INI text, driven by the table of tunables. See docs/feels.md.
#ifndef FEELKIT_FORMATS_FEEL_FILE_H
#define FEELKIT_FORMATS_FEEL_FILE_H

#include "base/asset_path.h"
#include "base/inifile.h"
#include "base/text.h"
#include "control/tunables.h"

extern const AssetKind feel_asset_kind;

typedef struct FeelFile {
    char *name;
    char *description; // one line, or NULL. It is not inherited from a base
    GPtrArray *files;  // its own path, then those of its bases
    Feel feel;         // resolved
    bool is_embedded;  // part of a larger file, such as a study, so it cannot be saved
} FeelFile;

// With the default values, and no files yet.
FeelFile *feel_file_create(const char *name);

// From a name or a path; NULL on error.
FeelFile *feel_file_load(const AssetFolders *folders, const char *name, GError **error);
void feel_file_destroy(FeelFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FeelFile, feel_file_destroy)

// One tunable and a value for it.
typedef struct FeelChange {
    const Tunable *tunable;
    double value;
} FeelChange;

// Reads a value as it is typed, and checks it against the tunable's kind and range.
bool feel_parse_value(const Tunable *tunable, const char *text, double *value,
                      FileLocation location, GError **error);
// Reads "section.key=value".
bool feel_parse_change(const char *text, FeelChange *change, FileLocation location, GError **error);
bool feel_apply_entry(Feel *feel, const IniEntry *entry, GError **error);

// A value as files hold it, which reads back exactly.
TextNumber feel_format_value(const Tunable *tunable, const Feel *feel);
// Appends every value, section by section.
void feel_write(GString *out, const Feel *feel);

#endif
