#include "game/campaign/level_list.h"

#include <string.h>

#include "base/file.h"
#include "base/inifile_update.h"
#include "game/play_launch.h"
#include "level/load.h"

static void free_entry(void *data) {
    LevelListEntry *entry = data;
    g_free(entry->name);
    g_free(entry->path);
    g_free(entry->title);
    g_free(entry->error_message);
    level_info_clear(&entry->info);
    progress_clear(&entry->progress);
    g_free(entry);
}

// Takes ownership of the path.
static LevelListEntry *add_entry(LevelList *level_list, int index, guint world, char *path) {
    LevelListEntry *entry = g_new(LevelListEntry, 1);
    *entry = (LevelListEntry){.world = world};
    entry->path = path;
    g_ptr_array_insert(level_list->entries, index, entry);
    return entry;
}

// A file in the current folder must not stand in for a shipped level of the same name.
static char *shipped_path(const AssetFolders *folders, const char *name) {
    g_autofree char *stem = g_build_filename(folders->data, level_asset_kind.shipped, name, NULL);
    char *path = level_find(folders, name, (FileLocation){stem, 0}, NULL);
    return path ? path : g_steal_pointer(&stem);
}

static void add_world(LevelList *level_list, const AssetFolders *folders, const GArray *entries,
                      const IniEntry *levels) {
    const IniEntry *titled = inifile_find(entries, levels->section, "title");
    const char *title = titled && *titled->value ? titled->value : levels->section;
    g_auto(GStrv) names = g_strsplit(levels->value, ",", -1);
    int count = 0;
    for (char **name = names; *name; name++) {
        if (*g_strstrip(*name)) {
            LevelListEntry *entry =
                add_entry(level_list, -1, level_list->worlds->len, shipped_path(folders, *name));
            entry->name = g_strdup(*name);
            entry->number = ++count;
        }
    }
    if (count > 0) {
        const IniEntry *scene = inifile_find(entries, levels->section, "scene");
        LevelWorld world = {g_intern_string(title), g_intern_string(levels->section),
                            scene && *scene->value ? g_intern_string(scene->value) : NULL};
        g_array_append_val(level_list->worlds, world);
    }
}

// Returns the gym's entry.
static LevelListEntry *add_custom_levels(LevelList *level_list, const AssetFolders *folders) {
    guint index = level_list->worlds->len;
    LevelWorld world = {"Your levels", "meadow", NULL};
    g_array_append_val(level_list->worlds, world);
    LevelListEntry *gym = add_entry(level_list, -1, index, shipped_path(folders, "gym"));
    add_entry(level_list, -1, index, NULL);
    g_autofree char *user_folder = g_build_filename(folders->user, level_asset_kind.own, NULL);
    g_autoptr(GPtrArray) paths = asset_path_list_folder(user_folder, level_asset_kind.extensions);
    for (guint i = 0; i < paths->len; i++) {
        add_entry(level_list, -1, index, g_strdup(paths->pdata[i]));
    }
    return gym;
}

// A level's own section is checked as it is read.
static bool check_world_key(const IniEntry *entry, GError **error) {
    return g_str_has_prefix(entry->section, "level ") ||
           error_match_choice("key", entry->key, STRING_LIST("title", "levels", "scene"),
                              entry->location, error) >= 0;
}

static LevelList load(const AssetFolders *folders, bool with_custom_levels, GError **error) {
    LevelList level_list = {g_array_new(false, false, sizeof(LevelWorld)),
                            g_ptr_array_new_with_free_func(free_entry), 0};
    g_autofree char *path =
        g_build_filename(folders->data, level_asset_kind.shipped, "worlds.ini", NULL);
    g_autoptr(GArray) entries = inifile_read(path, error);
    bool valid = true;
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        valid &= check_world_key(entry, valid ? error : NULL);
        if (g_str_equal(entry->key, "levels")) {
            add_world(&level_list, folders, entries, entry);
        }
    }
    level_list.campaign_count = level_list.entries->len;
    for (guint i = 0; i < level_list.campaign_count; i++) {
        LevelListEntry *entry = level_list.entries->pdata[i];
        valid &= level_info_read(&entry->info, entries, entry->name, valid ? error : NULL);
    }
    LevelListEntry *gym = with_custom_levels ? add_custom_levels(&level_list, folders) : NULL;
    if (gym && entries) {
        level_info_read(&gym->info, entries, "gym", valid ? error : NULL);
    }
    return level_list;
}

LevelList level_list_load_worlds(const AssetFolders *folders, GError **error) {
    return load(folders, false, error);
}

LevelList level_list_create(App *app) {
    g_autoptr(GError) error = NULL;
    LevelList level_list = load(app->folders, true, &error);
    if (error) {
        ui_toast(app->ui, "%s", error->message);
    }
    if (app->config.level && level_list_find(&level_list, app->config.level) < 0) {
        add_entry(&level_list, (int)level_list.campaign_count, level_list.worlds->len - 1,
                  g_strdup(app->config.level));
    }
    return level_list;
}

void level_list_clear(LevelList *level_list) {
    g_clear_pointer(&level_list->worlds, g_array_unref);
    g_clear_pointer(&level_list->entries, g_ptr_array_unref);
}

static void add_ldtk_levels(LevelList *level_list, const AssetFolders *folders, guint index) {
    const LevelListEntry *first = level_list->entries->pdata[index];

    if (first->name || !asset_path_has_extension(first->path, STRING_LIST(".ldtk"))) {
        return;
    }
    g_auto(LevelSummary) summary = level_summary_create();
    level_destroy(level_load_with_summary(folders, first->path, &summary, NULL));
    for (guint i = 1; i < summary.levels->len; i++) {
        add_entry(level_list, (int)(index + i), first->world,
                  g_strdup_printf("%s#%u", first->path, i + 1));
    }
}

static void load_medal(LevelListEntry *entry, const App *app, const Level *level) {
    ProgressKey key = time_trial_medal_key(app->folders, level);
    g_auto(Progress) ranked = {0};
    progress_load(&ranked, app->folders, &key, NULL);
    entry->medal_time = ranked.time;
    entry->medal = level_info_medal(&entry->info, ranked.time);
}

static void load_progress(LevelListEntry *entry, App *app, const LaunchConfig *config) {
    const Level *level = config->level;
    Progress *progress = &entry->progress;
    g_autoptr(GError) error = NULL;
    ProgressKey key =
        progress_key(level, &config->feel, options_number(&app->options, OPTION_SPEED));
    progress_load(progress, app->folders, &key, &error);
    progress_load_earlier(progress, app->folders, &key, (const char *const *)entry->info.earlier,
                          error ? NULL : &error);
    if (error) {
        ui_toast(app->ui, "%s", error->message);
    }
    g_clear_pointer(&progress->ghost, g_array_unref);
    g_strlcpy(entry->hash, level->hash, sizeof entry->hash);
    entry->coins = level->coins;
    entry->has_secret = level_count_kind(level, ENTITY_SECRET) > 0;
    // An earlier version may have had more.
    progress->coins = MIN(progress->coins, level->coins);
    progress->secret &= entry->has_secret;
    if (entry->info.medal_times[MEDAL_GOLD] > 0) {
        load_medal(entry, app, level);
    }
}

Level *level_list_load_entry(LevelList *level_list, App *app, guint index) {
    LevelListEntry *entry = level_list->entries->pdata[index];
    bool is_new = !entry->is_loaded;
    entry->is_loaded = true;
    if (!entry->path) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    g_auto(LaunchConfig) config = {0};
    bool loaded = play_load(&config, app, entry->path, &error);
    if (is_new) {
        add_ldtk_levels(level_list, app->folders, index);
        entry->title = loaded ? g_strdup(config.level->title) : asset_path_stem(entry->path);
        entry->error_message = loaded ? NULL : g_strdup(error->message);
    }
    if (is_new && loaded) {
        load_progress(entry, app, &config);
    }
    return loaded ? g_steal_pointer(&config.level) : NULL;
}

CampaignTotals level_list_totals(LevelList *level_list, App *app) {
    CampaignTotals totals = {0};
    for (guint i = 0; i < level_list->campaign_count; i++) {
        const LevelListEntry *entry = level_list->entries->pdata[i];
        if (!entry->is_loaded) {
            level_destroy(level_list_load_entry(level_list, app, i));
        }
        totals.coins += entry->progress.coins;
        totals.max_coins += entry->coins;
        totals.secrets += entry->progress.secret;
        totals.max_secrets += entry->has_secret;
        totals.medals[entry->medal]++;
    }
    return totals;
}

int level_list_find(const LevelList *level_list, const char *name_or_path) {
    for (guint i = 0; name_or_path && i < level_list->entries->len; i++) {
        const LevelListEntry *entry = level_list->entries->pdata[i];
        if (entry->path && (g_strcmp0(entry->name, name_or_path) == 0 ||
                            file_is_same(entry->path, name_or_path))) {
            return (int)i;
        }
    }
    return -1;
}

guint level_list_resume_index(const LevelList *level_list, const App *app) {
    const char *last = json_string_value(options_get(&app->options, "last_cleared"));
    int next = level_list_find(level_list, last) + 1;
    return next < (int)level_list->campaign_count ? (guint)next : 0;
}

char *level_list_create_level(const AssetFolders *folders, GError **error) {
    enum { WIDTH = 60, AIR_ROWS = 18, GROUND_ROWS = 4 };
    g_autofree char *path = asset_path_unused(folders, &level_asset_kind, "my-level-");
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
    return file_write_creating_folder(path, text->str, error) ? g_steal_pointer(&path) : NULL;
}
