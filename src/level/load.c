#include "level/load.h"

#include "base/file.h"
#include "level/text_level.h"

const Shelf level_shelf = {"level", "levels", "levels", (const char *const[]){".txt", NULL}};

Level *level_load(const Folders *folders, const char *name, GError **error) {
    g_autofree char *path = folders_find(folders, &level_shelf, name, (Place){0}, error);
    g_autofree char *text = path ? file_read_text(path, LEVEL_LIMIT_MIB, error) : NULL;
    return text ? text_level_parse(path, text, error) : NULL;
}
