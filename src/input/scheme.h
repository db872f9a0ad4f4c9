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
    double dead_zone;   // a stick does nothing inside this share of its travel
    double full_zone;   // and counts as fully pushed beyond this one
    double curve;       // the power that the share in between is raised to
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

// The scheme after this one on the shelf, or with a `step` of -1 the one before. One that cannot be
// read is passed over, and sets the error even if another is found.
SchemeFile *scheme_file_cycle(const AssetFolders *folders, const SchemeFile *file, int step,
                              GError **error);

// Saves `changed` and loads it back. A user's own file is edited where it differs; a shipped one
// is left alone, and copied to a new name in the user's folder.
SchemeFile *scheme_file_save(const AssetFolders *folders, const SchemeFile *file,
                             const Scheme *changed, GError **error);

// Escape and Start open the menu in every scheme, and can be given to nothing else.
Key scheme_menu_key(InputDevice device);
bool scheme_is_reserved(Key key);

bool scheme_binds(const Scheme *scheme, Action action, Key key);

// Another action that the key is bound to, or ACTION_COUNT.
Action scheme_conflict(const Scheme *scheme, Action action, Key key);

// Puts the key last among the action's. False, with no change, if it is reserved or there is no
// room.
bool scheme_bind(Scheme *scheme, Action action, Key key);
// Does nothing to a reserved key.
void scheme_unbind(Scheme *scheme, Action action, Key key);

#endif
