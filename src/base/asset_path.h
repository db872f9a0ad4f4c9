// Where shipped and users' files live, and how a name on the command line becomes a path.
#ifndef FEELKIT_BASE_ASSET_PATH_H
#define FEELKIT_BASE_ASSET_PATH_H

#include "base/error.h"

// A file in the data folder of a game made by `feelkit pack`. There the packed files come before
// those of the same name that whoever plays it may have.
#define FOLDERS_PACK_MARKER "packed"

typedef struct AssetFolders {
    char *data; // holds assets/, levels/ and font.ttf
    char *user; // holds feels/, controls/, levels/ and the like; it may not exist yet
} AssetFolders;

// A kind of file that is known by name, both among the shipped files and in the user's folder.
typedef struct AssetKind {
    const char *noun;              // "feel"
    const char *shipped, *own;     // its folder under AssetFolders.data and under AssetFolders.user
    const char *const *extensions; // such as ".ini"; ends in NULL
    const struct AssetKind
        *fallback; // whose names are found too, though they are not listed; or NULL
} AssetKind;

// The data is in ../share/games/feelkit from an installed program, and beside any other.
AssetFolders asset_folders_create(const char *program_folder);
void asset_folders_destroy(AssetFolders *folders);

// The path for a name or a path, or NULL with an error that suggests the nearest name.
// An existing file comes first, then one of that name beside `asker.file`, then one in the user's
// folder, then a shipped one. But if `asker.file` is shipped, a shipped name comes second. A
// relative path is taken from the folder of `asker.file`, or the current one if `asker.file` is
// NULL.
char *asset_path_find(const AssetFolders *folders, const AssetKind *asset_kind, const char *name,
                      FileLocation referrer, GError **error);

// The shipped file of this name, whatever the user has; or NULL.
char *asset_path_find_shipped(const AssetFolders *folders, const AssetKind *asset_kind,
                              const char *name);

// The paths that a shelf's names lead to: the shipped ones in order of name, then the user's.
GPtrArray *asset_path_list(const AssetFolders *folders, const AssetKind *asset_kind);

// Every shipped one, including those whose names the user has taken.
GPtrArray *asset_path_list_shipped(const AssetFolders *folders, const AssetKind *asset_kind);

// Those in any one folder.
GPtrArray *asset_path_list_folder(const char *folder, const char *const *extensions);

// What a file should hold to lead back to `path`: its name where that finds it, since a name still
// works after the folders have moved, or else the whole path.
char *asset_path_reference(const AssetFolders *folders, const AssetKind *asset_kind,
                           const char *path, FileLocation referrer);

// A path on the user's part of the shelf, with its first ending, whose name no file there has. It
// is NAME, NAME-2 and so on; or for a name that ends in a dash, NAME-1 and so on.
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
