#include "app/file_kind.h"

#include "base/file.h"
#include "lab/study/result.h"
#include "level/text_level.h"
#include "sim/feel_file.h"
#include "sim/script.h"

static FileKind kind_of_ini(const char *path, const char *text) {
    g_autoptr(GArray) entries = inifile_parse(path, text, 0, NULL);
    IniEntry *first = entries && entries->len > 0 ? &g_array_index(entries, IniEntry, 0) : NULL;
    if (!first || !*first->section) {
        return FILE_OTHER;
    }
    Feel feel = feel_default();
    bool is_feel = g_str_equal(first->section, "feel") || feel_apply_entry(&feel, first, NULL);
    return is_feel ? FILE_FEEL : FILE_SETTINGS;
}

static FileKind kind_of_text(const char *path, const char *text) {
    g_autoptr(Script) script = script_parse(path, text, NULL);
    if (script) {
        return script->steps->len > 0 || script->has_feel ? FILE_SCRIPT : FILE_OTHER;
    }
    g_autoptr(Level) level = text_level_read(path, text, NULL);
    if (level || text_level_find_grid(text).map_line) {
        return FILE_LEVEL;
    }
    g_autoptr(Result) result = *text == '{' ? result_load(path, NULL) : NULL;
    return result ? FILE_RESULT : kind_of_ini(path, text);
}

FileKind file_kind_of(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return FILE_OTHER;
    }
    if (folders_has_ending(path, WORDS(".tmx", ".tmj", ".tsx", ".tsj", ".ldtk", ".ldtkl"))) {
        return FILE_LEVEL;
    }
    g_autofree char *text = file_read_text(path, LEVEL_LIMIT_MIB, NULL);
    return text ? kind_of_text(path, text) : FILE_OTHER;
}

const char *file_kind_name(FileKind kind) {
    static const char *const names[] = {"a file", "a script",           "a level",
                                        "a feel", "a file of settings", "a playtest result"};
    return names[kind];
}
