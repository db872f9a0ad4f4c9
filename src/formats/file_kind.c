#include "formats/file_kind.h"

#include <jansson.h>
#include <string.h>

#include "base/file.h"
#include "formats/feel_file.h"
#include "formats/script.h"
#include "level/load.h"
#include "level/text/text_level.h"

static FileKind kind_of_ini(const char *path, const char *text, FileKind otherwise) {
    g_autoptr(GArray) entries = inifile_parse(path, text, 0, NULL);
    IniEntry *first = entries && entries->len > 0 ? &g_array_index(entries, IniEntry, 0) : NULL;
    if (!first || !*first->section) {
        return otherwise;
    }
    Feel feel = feel_default();
    bool is_feel = g_str_equal(first->section, "feel") || feel_apply_entry(&feel, first, NULL);
    return is_feel ? FILE_FEEL : FILE_UNKNOWN;
}

static FileKind kind_of_json(const char *text) {
    json_auto_t *root = json_loads(text, 0, NULL);
    bool is_export = json_object_get(root, "format") && json_object_get(root, "name");
    return json_object_get(root, "tester") ? FILE_RESULT : is_export ? FILE_OTHER : FILE_UNKNOWN;
}

static FileKind kind_of_text(const char *path, const char *text, FileKind otherwise) {
    const char *start = text + strspn(text, " \t\r\n");
    if (!*start || *start == '{') {
        return *start ? kind_of_json(text) : FILE_OTHER;
    }
    g_autoptr(Script) script = script_parse(path, text, NULL);
    if (script && (script->steps->len > 0 || script->has_feel)) {
        return FILE_SCRIPT;
    }
    g_autoptr(Level) level = text_level_parse_unfinished(path, text, NULL);
    if (level || text_level_find_grid(text).map_line) {
        return FILE_LEVEL;
    }
    TextLines lines = text_lines(text);
    return kind_of_ini(path, text,
                       text_find_line(&lines, "[recording]") ? FILE_UNKNOWN : otherwise);
}

FileKind file_kind_of(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return FILE_OTHER;
    }
    if (asset_path_has_extension(path, level_map_extensions) &&
        !asset_path_has_extension(path, STRING_LIST(".json"))) {
        return FILE_LEVEL;
    }
    // With these extensions, a file that does not parse may be a level or a feel with a mistake in
    // it.
    FileKind otherwise = asset_path_has_extension(path, STRING_LIST(".txt", ".ini", ".json"))
                             ? FILE_UNKNOWN
                             : FILE_OTHER;
    g_autofree char *text = file_read_text(path, LEVEL_MAX_MIB, NULL);
    return text ? kind_of_text(path, text, otherwise) : otherwise;
}

const char *file_kind_name(FileKind kind) {
    static const char *const names[] = {"a file", "a script",          "a level",
                                        "a feel", "a playtest result", "not an earlier output"};
    return names[kind];
}
