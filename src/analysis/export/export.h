// Exports a feel for other engines. See docs/export.md. The caller frees each result.
#ifndef FEELKIT_ANALYSIS_EXPORT_EXPORT_H
#define FEELKIT_ANALYSIS_EXPORT_EXPORT_H

#include <jansson.h>

#include "formats/feel_file.h"

enum { EXPORT_FORMAT = 1 };

typedef struct Export {
    const char *name;
    const Feel *feel;
    double pixels_per_tile; // for export_json()
} Export;

// The fields of the Unity components of GMTK's Platformer Toolkit.
char *export_gmtk_toolkit(const Export *export);
// Plain physical values, in pixels and seconds.
char *export_json(const Export *export);
// A header for the controller library.
char *export_c(const Export *export);
// A feel file that depends on no other.
char *export_ini(const Export *export);

// Helpers for the JSON formats. export_json_text() takes ownership of `document`.
json_t *export_json_value(const Tunable *tunable, const Feel *feel, double scale);
char *export_json_text(json_t *document);

#endif
