// Where shipped and users' files live, and how a name on the command line becomes a path.
#ifndef FEELKIT_BASE_FOLDERS_H
#define FEELKIT_BASE_FOLDERS_H

#include "base/problem.h"

// A file in the data folder of a game made by `feelkit pack`. There the packed files come before
// those of the same name that whoever plays it may have.
#define FOLDERS_PACK_MARKER "packed"

typedef struct Folders {
    char *data; // holds assets/, levels/ and font.ttf
    char *user; // holds feels/, controls/, levels/ and the like; it may not exist yet
} Folders;

// A kind of file that is known by name, both among the shipped files and in the user's folder.
typedef struct Shelf {
    const char *noun;           // "feel"
    const char *shipped, *own;  // its folder under Folders.data and under Folders.user
    const char *const *endings; // such as ".ini"; ends in NULL
    const struct Shelf *also;   // whose names are found too, though they are not listed; or NULL
} Shelf;

// The data is in ../share/games/feelkit from an installed program, and beside any other.
Folders folders_create(const char *program_folder);
void folders_destroy(Folders *folders);

// The path for a name or a path, or NULL with an error that suggests the nearest name.
// An existing file comes first, then one of that name beside `asker.file`, then one in the user's
// folder, then a shipped one. But if `asker.file` is shipped, a shipped name comes second. A
// relative path is taken from the folder of `asker.file`, or the current one if `asker.file` is
// NULL.
char *folders_find(const Folders *folders, const Shelf *shelf, const char *name, Place asker,
                   GError **error);

// The shipped file of this name, whatever the user has; or NULL.
char *folders_find_shipped(const Folders *folders, const Shelf *shelf, const char *name);

// The paths that a shelf's names lead to: the shipped ones in order of name, then the user's.
GPtrArray *folders_list(const Folders *folders, const Shelf *shelf);

// Every shipped one, including those whose names the user has taken.
GPtrArray *folders_list_shipped(const Folders *folders, const Shelf *shelf);

// Those in any one folder.
GPtrArray *folders_list_in(const char *folder, const char *const *endings);

// What a file should hold to lead back to `path`: its name where that finds it, since a name still
// works after the folders have moved, or else the whole path.
char *folders_refer_to(const Folders *folders, const Shelf *shelf, const char *path, Place asker);

// A path on the user's part of the shelf, with its first ending, whose name no file there has. It
// is NAME, NAME-2 and so on; or for a name that ends in a dash, NAME-1 and so on.
char *folders_new_path(const Folders *folders, const Shelf *shelf, const char *name);

bool folders_is_shipped(const Folders *folders, const Shelf *shelf, const char *path);

// Whether the path is anywhere under the shipped assets/ or levels/.
bool folders_in_data(const Folders *folders, const char *path);

// "default" for "assets/feels/default.ini".
char *folders_name_of(const char *path);

// In any letter case. NAME.ini.txt ends in ".ini".
bool folders_has_ending(const char *path, const char *const *endings);

#endif
