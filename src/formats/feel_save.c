#include "formats/feel_save.h"

#include "base/file.h"

bool feel_save_changes(const AssetFolders *folders, const char *path, const Feel *feel,
                       GError **error) {
    g_autoptr(FeelFile) file = feel_file_load(folders, path, error);
    g_autofree char *before = file ? file_read_text_with_bom(path, INIFILE_MAX_MIB, error) : NULL;
    if (!before) {
        return false;
    }
    g_autoptr(GString) text = g_string_new(before);
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (tunable_get(row, feel) != tunable_get(row, &file->feel) &&
            !inifile_set(text, path, row->section, row->key, feel_format_value(row, feel).text,
                         error)) {
            return false;
        }
    }
    return file_write(path, text->str, -1, error);
}

bool feel_save_all_values(const char *path, const Feel *feel, GError **error) {
    g_autoptr(GString) text = g_string_new("");
    feel_write(text, feel);
    return file_write_creating_folder(path, text->str, error);
}
