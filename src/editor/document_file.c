#include "editor/document_file.h"

#include <string.h>

#include "base/file.h"
#include "formats/feel_save.h"
#include "level/load.h"
#include "level/text/text_level.h"

bool document_file_open(DocumentFile *document_file, const char *path, GError **error) {
    g_autofree char *bytes = file_read_text_with_bom(path, LEVEL_MAX_MIB, error);
    Document *document = bytes ? document_create(path, bytes, error) : NULL;
    if (document) {
        DocumentFile opened = {document_file->folders, g_strdup(path), g_steal_pointer(&bytes),
                               document};
        document_file_clear(document_file);
        *document_file = opened;
    }
    return document != NULL;
}

void document_file_clear(DocumentFile *document_file) {
    g_clear_pointer(&document_file->path, g_free);
    g_clear_pointer(&document_file->saved_text, g_free);
    g_clear_pointer(&document_file->document, document_destroy);
}

DocumentFileStatus document_file_status(const DocumentFile *document_file, GError **error) {
    if (!g_file_test(document_file->path, G_FILE_TEST_EXISTS)) {
        return DOCUMENT_FILE_MISSING;
    }
    g_autofree char *bytes = file_read_text_with_bom(document_file->path, LEVEL_MAX_MIB, error);
    if (g_strcmp0(bytes, document_file->saved_text) == 0) {
        return DOCUMENT_FILE_UNCHANGED;
    }
    g_autoptr(Document) on_disk = bytes ? document_create(document_file->path, bytes, error) : NULL;
    return on_disk ? DOCUMENT_FILE_CHANGED : DOCUMENT_FILE_UNREADABLE;
}

bool document_file_is_shipped(const DocumentFile *document_file) {
    return asset_path_is_shipped(document_file->folders, &level_asset_kind, document_file->path);
}

static bool save_as(DocumentFile *document_file, const char *path, GError **error) {
    g_autofree char *text = document_to_text(document_file->document);
    if (!file_write_creating_folder(path, text, error)) {
        return false;
    }
    g_free(document_file->saved_text);
    document_file->saved_text = g_steal_pointer(&text);
    document_mark_saved(document_file->document);
    return true;
}

bool document_file_save(DocumentFile *document_file, GError **error) {
    return save_as(document_file, document_file->path, error);
}

// A feel that the header names by a relative path would not be found from the copy, so it is copied
// too. Sets `name` to the feel's name for the copy's header.
static bool copy_relative_feel(const DocumentFile *document_file, const char *copy, char **name,
                               GError **error) {
    const char *feel_name = document_file->document->level->feel;
    if (!feel_name || document_file->document->feel) {
        return true;
    }
    const AssetFolders *folders = document_file->folders;
    g_autofree char *from_original = asset_path_find(folders, &feel_asset_kind, feel_name,
                                                     (FileLocation){document_file->path, 0}, NULL);
    g_autofree char *from_copy =
        asset_path_find(folders, &feel_asset_kind, feel_name, (FileLocation){copy, 0}, NULL);
    bool needs_copy = from_original && !(from_copy && file_is_same(from_original, from_copy));
    g_autoptr(FeelFile) file = needs_copy ? feel_file_load(folders, from_original, NULL) : NULL;
    g_autofree char *path = g_strdup_printf("%.*s.ini", (int)(strrchr(copy, '.') - copy), copy);
    *name = file ? g_path_get_basename(path) : NULL;
    return !file || feel_save_all_values(path, &file->feel, error);
}

bool document_file_save_copy(DocumentFile *document_file, const char *word, GError **error) {
    // The copied feel gets the same stem, so the name must be free for both extensions.
    const AssetKind asset_kind = {.own = level_asset_kind.own,
                                  .extensions = STRING_LIST(".txt", ".ini")};
    g_autofree char *name = asset_path_stem(document_file->path);
    g_autofree char *stem = g_strjoin("-", name, word, NULL);
    g_autofree char *path = asset_path_unused(document_file->folders, &asset_kind, stem);
    g_autofree char *feel = NULL;
    if (!copy_relative_feel(document_file, path, &feel, error)) {
        return false;
    }
    char *before = document_file->document->feel;
    document_file->document->feel = feel ? feel : before;
    if (!save_as(document_file, path, error)) {
        document_file->document->feel = before;
        return false;
    }
    feel = NULL; // the document owns it
    g_free(document_file->path);
    document_file->path = g_steal_pointer(&path);
    return true;
}

Level *document_file_saved_level(const DocumentFile *document_file) {
    return text_level_parse(document_file->path, file_skip_bom(document_file->saved_text), NULL);
}
