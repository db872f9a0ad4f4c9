#include "workbench/feel_library.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "analysis/study.h"
#include "base/file.h"
#include "base/inifile_update.h"
#include "formats/feel_save.h"
#include "level/load.h"
#include "workbench/tuning.h"

char *feel_library_path_for(const AssetFolders *folders, const char *name, GError **error) {
    const FileLocation location = {"Name", 0};
    g_autofree char *plain = g_strstrip(g_strdup(name));
    if (asset_path_has_extension(plain, feel_asset_kind.extensions)) {
        *strrchr(plain, '.') = '\0';
    }
    if (!plain[0] || plain[0] == '.' || strpbrk(plain, "/\\:*?\"<>|")) {
        error_set(error, location, "use letters, digits, spaces and dashes");
        return NULL;
    }
    g_autoptr(GPtrArray) paths = asset_path_list(folders, &feel_asset_kind);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *known = asset_path_stem(paths->pdata[i]);
        if (g_ascii_strcasecmp(known, plain) != 0) {
            continue;
        }
        if (!asset_path_is_shipped(folders, &feel_asset_kind, paths->pdata[i])) {
            return g_strdup(paths->pdata[i]);
        }
        error_set(error, location, "a shipped feel is called %s; choose another", known);
        return NULL;
    }
    g_autofree char *file = g_strconcat(plain, ".ini", NULL);
    return g_build_filename(folders->user, feel_asset_kind.own, file, NULL);
}

char *feel_library_add(const AssetFolders *folders, const char *name, const Feel *feel,
                       GError **error) {
    g_autoptr(GPtrArray) paths = asset_path_list(folders, &feel_asset_kind);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(FeelFile) file = feel_file_load(folders, paths->pdata[i], NULL);
        if (file && g_str_has_prefix(file->name, name) &&
            !tuning_count_differences(&file->feel, feel)) {
            return g_strdup(paths->pdata[i]);
        }
    }
    g_autofree char *path = asset_path_unused(folders, &feel_asset_kind, name);
    return feel_save_all_values(path, feel, error) ? g_steal_pointer(&path) : NULL;
}

bool feel_library_is_own(const AssetFolders *folders, const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *own = g_build_filename(folders->user, feel_asset_kind.own, name, NULL);
    return file_is_same(own, path);
}

// A place in one of the user's files that names a feel.
typedef struct Reference {
    const AssetKind *kind;
    char *file;
    char *section, *key; // NULL in a level
} Reference;

static void clear_reference(void *data) {
    Reference *reference = data;
    g_free(reference->file);
    g_free(reference->section);
    g_free(reference->key);
}

static bool leads_to(const AssetFolders *folders, const char *file, const char *name,
                     const char *path) {
    g_autofree char *found =
        asset_path_find(folders, &feel_asset_kind, name, (FileLocation){file, 0}, NULL);
    return found && file_is_same(found, path);
}

static bool names_a_feel(const IniEntry *entry) {
    return g_str_equal(entry->section, "feels") || g_str_equal(entry->key, "base") ||
           (g_str_equal(entry->key, "look") &&
            g_strv_contains(STRING_LIST("", "study"), entry->section));
}

static GPtrArray *list_own(const AssetFolders *folders, const AssetKind *kind) {
    g_autofree char *folder = g_build_filename(folders->user, kind->own, NULL);
    return asset_path_list_folder(folder, kind->extensions);
}

static void find_in_settings(GArray *references, const AssetFolders *folders, const AssetKind *kind,
                             const char *path) {
    g_autoptr(GPtrArray) files = list_own(folders, kind);
    for (guint i = 0; i < files->len; i++) {
        const char *file = files->pdata[i];
        // In the feel's own file, its name means the shipped feel of that name.
        g_autoptr(GArray) entries = file_is_same(file, path) ? NULL : inifile_read(file, NULL);
        for (guint j = 0; entries && j < entries->len; j++) {
            const IniEntry *entry = &g_array_index(entries, IniEntry, j);
            if (names_a_feel(entry) && leads_to(folders, file, entry->value, path)) {
                Reference reference = {kind, g_strdup(file), g_strdup(entry->section),
                                       g_strdup(entry->key)};
                g_array_append_val(references, reference);
            }
        }
    }
}

static void find_in_levels(GArray *references, const AssetFolders *folders, const char *path) {
    g_autoptr(GPtrArray) files = list_own(folders, &level_asset_kind);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(Level) level = level_load(folders, files->pdata[i], NULL);
        if (level && level->feel && leads_to(folders, files->pdata[i], level->feel, path)) {
            Reference reference = {.kind = &level_asset_kind, .file = g_strdup(files->pdata[i])};
            g_array_append_val(references, reference);
        }
    }
}

// Levels come first.
static GArray *find_references(const AssetFolders *folders, const char *path) {
    GArray *references = g_array_new(false, false, sizeof(Reference));
    g_array_set_clear_func(references, clear_reference);
    find_in_levels(references, folders, path);
    find_in_settings(references, folders, &feel_asset_kind, path);
    find_in_settings(references, folders, &study_asset_kind, path);
    return references;
}

static bool refuse(const char *path, const Reference *reference, GError **error) {
    g_autofree char *feel = asset_path_stem(path), *user = asset_path_stem(reference->file);
    return error_fail(error, ((FileLocation){feel, 0}), "the %s “%s” needs it; change that first",
                      reference->kind->noun, user);
}

static bool remove_file(const char *path, GError **error) {
    return g_remove(path) == 0 ||
           error_fail(error, ((FileLocation){path, 0}), "cannot be removed: %s", g_strerror(errno));
}

bool feel_library_is_unused(const AssetFolders *folders, const char *path, GError **error) {
    g_autoptr(GArray) references = find_references(folders, path);
    return references->len == 0 || refuse(path, &g_array_index(references, Reference, 0), error);
}

bool feel_library_delete(const AssetFolders *folders, const char *path, GError **error) {
    return feel_library_is_unused(folders, path, error) && remove_file(path, error);
}

// Points the first `count` references at the feel. Returns how many it changed.
static guint redirect(const AssetFolders *folders, const GArray *references, guint count,
                      const char *path, GError **error) {
    for (guint i = 0; i < count; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        g_autofree char *value = asset_path_reference(folders, &feel_asset_kind, path,
                                                      (FileLocation){reference->file, 0});
        if (!inifile_update(reference->file, reference->section, reference->key, value, error)) {
            return i;
        }
    }
    return count;
}

// The feel has both names until every file has the new one, so an interruption breaks nothing.
char *feel_library_rename(const AssetFolders *folders, const char *path, const char *name,
                          GError **error) {
    g_autofree char *target = feel_library_path_for(folders, name, error);
    if (!target) {
        return NULL;
    }
    if (g_file_test(target, G_FILE_TEST_EXISTS)) {
        error_set(error, (FileLocation){"Name", 0}, "you have a feel of that name; choose another");
        return NULL;
    }
    g_autoptr(GArray) references = find_references(folders, path);
    if (references->len > 0 && !g_array_index(references, Reference, 0).key) {
        refuse(path, &g_array_index(references, Reference, 0), error);
        return NULL;
    }
    size_t length = 0;
    g_autofree char *bytes = file_read(path, INIFILE_MAX_MIB, &length, error);
    if (!bytes || !file_write(target, bytes, (gssize)length, error)) {
        return NULL;
    }
    guint changed = redirect(folders, references, references->len, target, error);
    if (changed == references->len && remove_file(path, error)) {
        return g_steal_pointer(&target);
    }
    if (redirect(folders, references, changed, path, NULL) == changed) {
        remove_file(target, NULL);
    }
    return NULL;
}
