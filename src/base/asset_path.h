// Where shipped and users' files live, and how a name on the command line becomes a path.
#ifndef FEELKIT_BASE_ASSET_PATH_H
#define FEELKIT_BASE_ASSET_PATH_H

#include "base/error.h"

// A marker file in the data folder of a game made by `feelkit pack`. In such a game, packed files
// take precedence over the player's own files of the same name.
#define FOLDERS_PACK_MARKER "packed"
// The arguments that a packed page or Windows program starts with, as a JSON list.
#define FOLDERS_PACK_ARGUMENTS "arguments.json"

typedef struct AssetFolders {
    char *data; // holds assets/, levels/ and font.ttf
    char *user; // holds feels/, controls/, levels/ and the like; it may not exist yet
} AssetFolders;

// A kind of file that is known by name, both among the shipped files and in the user's folder.
typedef struct AssetKind {
    const char *noun;              // "feel"
    const char *shipped, *own;     // its folder under AssetFolders.data and under AssetFolders.user
    const char *const *extensions; // such as ".ini"; ends in NULL
    const struct AssetKind *fallback; // also searched by name, but not listed; or NULL
} AssetKind;

// The data folder is ../share/games/feelkit relative to the program if that exists, and otherwise
// the program's own folder.
AssetFolders asset_folders_create(const char *program_folder);
void asset_folders_destroy(AssetFolders *folders);

// Resolves a name or a path. Returns NULL with an error that suggests the closest name. The search
// order is: an existing path, a file of that name beside `referrer.file`, the user's folder, the
// shipped files. If `referrer.file` is itself shipped, the shipped files come second. A relative
// path starts at the folder of `referrer.file`, or at the current folder if that is NULL.
char *asset_path_find(const AssetFolders *folders, const AssetKind *asset_kind, const char *name,
                      FileLocation referrer, GError **error);

// The shipped file of this name, whatever the user has; or NULL.
char *asset_path_find_shipped(const AssetFolders *folders, const AssetKind *asset_kind,
                              const char *name);

// The paths of all assets of a kind: the shipped ones sorted by name, then the user's.
GPtrArray *asset_path_list(const AssetFolders *folders, const AssetKind *asset_kind);

// All shipped assets of a kind, including those that a user's file overrides.
GPtrArray *asset_path_list_shipped(const AssetFolders *folders, const AssetKind *asset_kind);

// The files in `folder` that have one of the extensions, sorted by name.
GPtrArray *asset_path_list_folder(const char *folder, const char *const *extensions);

// How a file should refer to `path`: by name if the name resolves to it, since names survive moving
// the folders, and otherwise by absolute path.
char *asset_path_reference(const AssetFolders *folders, const AssetKind *asset_kind,
                           const char *path, FileLocation referrer);

// An unused path in the user's folder for this kind, with the kind's first extension. It tries
// NAME, NAME-2 and so on, or NAME-1 and so on for a name that ends in a dash.
char *asset_path_unused(const AssetFolders *folders, const AssetKind *asset_kind, const char *name);

bool asset_path_is_shipped(const AssetFolders *folders, const AssetKind *asset_kind,
                           const char *path);

// Whether the path is anywhere under the shipped assets/ or levels/.
bool asset_path_is_in_data(const AssetFolders *folders, const char *path);

// "default" for "assets/feels/default.ini".
char *asset_path_stem(const char *path);

// In any letter case. NAME.ini.txt ends in ".ini".
bool asset_path_has_extension(const char *path, const char *const *extensions);

#endif
