#include "app/game/catalogue.h"

#include <string.h>

#include "app/screens.h"
#include "base/file.h"
#include "level/load.h"

static void free_listing(void *data) {
    Listing *listing = data;
    g_free(listing->name);
    g_free(listing->path);
    g_free(listing->title);
    g_free(listing->complaint);
    progress_clear(&listing->progress);
    g_free(listing);
}

static void clear_world(void *data) {
    g_free(((World *)data)->title);
    g_free(((World *)data)->theme);
}

// Takes the path.
static Listing *add_listing(Catalogue *catalogue, int at, guint world, char *path) {
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){.world = world};
    listing->path = path;
    g_ptr_array_insert(catalogue->listings, at, listing);
    return listing;
}

// A file in the current folder must not stand in for a shipped level of the same name.
static char *shipped_path(const Folders *folders, const char *name) {
    g_autofree char *stem = g_build_filename(folders->data, level_shelf.shipped, name, NULL);
    char *path = level_find(folders, name, (Place){stem, 0}, NULL);
    return path ? path : g_steal_pointer(&stem);
}

static void add_world(Catalogue *catalogue, const Folders *folders, const GArray *entries,
                      const IniEntry *levels) {
    const char *title = levels->section;
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_str_equal(entry->section, levels->section) && g_str_equal(entry->key, "title")) {
            title = entry->value;
        }
    }
    g_auto(GStrv) names = g_strsplit(levels->value, ",", -1);
    int count = 0;
    for (char **name = names; *name; name++) {
        if (*g_strstrip(*name)) {
            Listing *listing =
                add_listing(catalogue, -1, catalogue->worlds->len, shipped_path(folders, *name));
            listing->name = g_strdup(*name);
            listing->number = ++count;
        }
    }
    if (count > 0) {
        World world = {g_strdup(title), g_strdup(levels->section)};
        g_array_append_val(catalogue->worlds, world);
    }
}

static void add_workshop(Catalogue *catalogue, const Folders *folders) {
    guint index = catalogue->worlds->len;
    World world = {g_strdup("Workshop"), g_strdup("meadow")};
    g_array_append_val(catalogue->worlds, world);
    add_listing(catalogue, -1, index, shipped_path(folders, "gym"));
    add_listing(catalogue, -1, index, NULL);
    g_autofree char *own = g_build_filename(folders->user, level_shelf.own, NULL);
    g_autoptr(GPtrArray) paths = folders_list_in(own, level_shelf.endings);
    for (guint i = 0; i < paths->len; i++) {
        add_listing(catalogue, -1, index, g_strdup(paths->pdata[i]));
    }
}

Catalogue catalogue_of_worlds(const Folders *folders, GError **error) {
    Catalogue catalogue = {g_array_new(false, false, sizeof(World)),
                           g_ptr_array_new_with_free_func(free_listing), 0};
    g_array_set_clear_func(catalogue.worlds, clear_world);
    g_autofree char *path =
        g_build_filename(folders->data, level_shelf.shipped, "worlds.ini", NULL);
    g_autoptr(GArray) entries = inifile_read(path, error);
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_str_equal(entry->key, "levels")) {
            add_world(&catalogue, folders, entries, entry);
        }
    }
    catalogue.story = catalogue.listings->len;
    return catalogue;
}

Catalogue catalogue_create(Shell *shell) {
    g_autoptr(GError) error = NULL;
    Catalogue catalogue = catalogue_of_worlds(shell->folders, &error);
    if (error) {
        ui_toast(shell->ui, "%s", error->message);
    }
    add_workshop(&catalogue, shell->folders);
    if (shell->setup.level && catalogue_find(&catalogue, shell->setup.level) < 0) {
        add_listing(&catalogue, (int)catalogue.story, catalogue.worlds->len - 1,
                    g_strdup(shell->setup.level));
    }
    return catalogue;
}

void catalogue_clear(Catalogue *catalogue) {
    g_clear_pointer(&catalogue->worlds, g_array_unref);
    g_clear_pointer(&catalogue->listings, g_ptr_array_unref);
}

static void list_project(Catalogue *catalogue, const Folders *folders, guint index) {
    const Listing *first = catalogue->listings->pdata[index];

    if (first->name || !folders_has_ending(first->path, WORDS(".ldtk"))) {
        return;
    }
    g_auto(LevelFacts) facts = facts_create();
    level_destroy(level_load_with_facts(folders, first->path, &facts, NULL));
    for (guint i = 1; i < facts.levels->len; i++) {
        add_listing(catalogue, (int)(index + i), first->world,
                    g_strdup_printf("%s#%u", first->path, i + 1));
    }
}

static void read_record(Listing *listing, Shell *shell, const Setup *setup) {
    g_autoptr(GError) error = NULL;
    ProgressKey key =
        progress_key(setup->level, &setup->feel, options_number(&shell->options, OPTION_SPEED));
    if (!progress_load(&listing->progress, shell->folders, &key, &error)) {
        ui_toast(shell->ui, "%s", error->message);
    }
    g_clear_pointer(&listing->progress.ghost, g_array_unref);
    listing->coins = setup->level->coins;
}

Level *catalogue_read(Catalogue *catalogue, Shell *shell, guint index) {
    Listing *listing = catalogue->listings->pdata[index];
    bool is_new = !listing->is_read;
    listing->is_read = true;
    if (!listing->path) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    g_auto(Setup) setup = {0};
    bool loaded = play_load(&setup, shell, listing->path, &error);
    if (is_new) {
        list_project(catalogue, shell->folders, index);
        listing->title = loaded ? g_strdup(setup.level->title) : folders_name_of(listing->path);
        listing->complaint = loaded ? NULL : g_strdup(error->message);
    }
    if (is_new && loaded) {
        read_record(listing, shell, &setup);
    }
    return loaded ? g_steal_pointer(&setup.level) : NULL;
}

int catalogue_find(const Catalogue *catalogue, const char *name_or_path) {
    for (guint i = 0; name_or_path && i < catalogue->listings->len; i++) {
        const Listing *listing = catalogue->listings->pdata[i];
        if (listing->path && (g_strcmp0(listing->name, name_or_path) == 0 ||
                              file_is_same(listing->path, name_or_path))) {
            return (int)i;
        }
    }
    return -1;
}

guint catalogue_resume(const Catalogue *catalogue, const Shell *shell) {
    const char *last = json_string_value(options_get(&shell->options, "last_cleared"));
    int next = catalogue_find(catalogue, last) + 1;
    return next < (int)catalogue->story ? (guint)next : 0;
}

char *catalogue_new_level(const Folders *folders, GError **error) {
    enum { WIDTH = 60, AIR_ROWS = 18, GROUND_ROWS = 4 };
    g_autofree char *path = folders_new_path(folders, &level_shelf, "my-level-");
    int number = (int)g_ascii_strtoll(strrchr(path, '-') + 1, NULL, 10);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "title = My level %d\ntheme = meadow\n\n[map]\n", number);
    for (int row = 0; row <= AIR_ROWS + GROUND_ROWS; row++) {
        g_autofree char *cells = g_strnfill(WIDTH, row > AIR_ROWS ? '#' : '.');
        if (row == AIR_ROWS) {
            cells[3] = 'P';
            cells[WIDTH - 4] = 'G';
        }
        g_string_append_printf(text, "%s\n", cells);
    }
    return file_write_with_folder(path, text->str, error) ? g_steal_pointer(&path) : NULL;
}
