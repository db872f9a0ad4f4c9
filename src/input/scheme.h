// A control scheme: which keys and pad buttons do what, as an INI file. See docs/controls.md.
#ifndef FEELKIT_INPUT_SCHEME_H
#define FEELKIT_INPUT_SCHEME_H

#include "base/asset_path.h"
#include "input/action.h"
#include "input/key.h"

enum { SCHEME_MAX_KEYS = 6 }; // for one action on one device

extern const AssetKind scheme_asset_kind;

// Plain data.
typedef struct Scheme {
    // Each list ends in KEY_NONE. Prompts show its first key.
    Key keys[ACTION_COUNT][INPUT_DEVICE_COUNT][SCHEME_MAX_KEYS + 1];
    double dead_zone;   // a stick is ignored below this fraction of its travel
    double full_zone;   // a stick counts as fully pushed above this fraction
    double curve;       // the exponent of the response between the two
    bool toggle_sprint; // a press switches sprinting on or off
} Scheme;

typedef struct SchemeFile {
    char *name;
    GPtrArray *files; // its own path, then the default scheme's, which fills in what it leaves out
    Scheme scheme;
} SchemeFile;

// From a name or a path; NULL on error.
SchemeFile *scheme_file_load(const AssetFolders *folders, const char *name, GError **error);
void scheme_file_destroy(SchemeFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SchemeFile, scheme_file_destroy)

// Loads the next scheme in the list, or the previous one if `step` is -1. A scheme that cannot be
// read is skipped, and sets the error even if another is found.
SchemeFile *scheme_file_cycle(const AssetFolders *folders, const SchemeFile *file, int step,
                              GError **error);

// Saves `changed` and loads it back. A user's own file is edited where it differs; a shipped one
// is left alone, and copied to a new name in the user's folder.
SchemeFile *scheme_file_save(const AssetFolders *folders, const SchemeFile *file,
                             const Scheme *changed, GError **error);

// Escape and Start open the menu in every scheme, and cannot be bound to anything else.
Key scheme_menu_key(InputDevice device);
bool scheme_is_reserved(Key key);

bool scheme_binds(const Scheme *scheme, Action action, Key key);

// Another action that the key is bound to, or ACTION_COUNT.
Action scheme_conflict(const Scheme *scheme, Action action, Key key);

// Appends the key to the action's list. Returns false, with no change, if the key is reserved or
// the list is full.
bool scheme_bind(Scheme *scheme, Action action, Key key);
// Does nothing to a reserved key.
void scheme_unbind(Scheme *scheme, Action action, Key key);

#endif
