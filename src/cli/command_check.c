// feelkit check: reports what each level contains, how it was interpreted, and any warnings.
#include <jansson.h>
#include <stdio.h>

#include "audio/sound_bank.h"
#include "base/text.h"
#include "cli/command.h"
#include "game/hazard_visibility.h"
#include "game/launch_config.h"
#include "level/load.h"
#include "render/sprite_assets.h"
#include "render/tileset_images.h"

// How long the hero is simulated without input, to check that the start is safe.
enum { IDLE_SECONDS = 3 };

static void add_warning(Level *level, const char *text) {
    g_ptr_array_add(level->warnings, g_strdup_printf("%s: %s", level->path, text));
}

static int count_hazards(const Level *level) {
    int count = 0;
    for (guint i = 0; i < level->entities->len; i++) {
        count += entity_kind(level_entity(level, i))->collider_type == COLLIDER_HAZARD;
    }
    return count;
}

static json_t *count_by_kind(const Level *level) {
    json_t *counts = json_object();
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        json_object_set_new(counts, entity_kinds[type]->name,
                            json_integer(level_count_kind(level, type)));
    }
    return counts;
}

static void check_spawn_is_safe(Level *level, const Feel *feel) {
    g_autoptr(Sim) sim = sim_create(level, feel);
    unsigned events = 0;
    for (int i = 0; i < IDLE_SECONDS * feel->time_tick_rate; i++) {
        events |= sim_tick(sim, (ControlIntent){0});
    }
    if (events & SIM_DIE) {
        add_warning(
            level,
            "left alone at the start, the hero dies; put it on safe ground, away from enemies");
    } else if (events & SIM_GOAL) {
        add_warning(level, "left alone at the start, the hero reaches the goal");
    }
}

static void check_route(Level *level, const Feel *feel, const Script *route) {
    g_autoptr(Sim) sim = sim_create(level, feel);
    g_autoptr(HazardVisibility) visibility = hazard_visibility_create(sim);
    ScriptCursor cursor = {.script = route};
    ControlIntent intent;
    unsigned events = 0;
    while (!(events & SIM_GOAL) && script_next(&cursor, sim, &intent)) {
        events |= sim_tick(sim, intent);
        hazard_visibility_tick(visibility, sim, level->warnings);
    }
    if (events & SIM_DIE || !(events & SIM_GOAL)) {
        add_warning(level, events & SIM_DIE ? "the hero dies on the route"
                                            : "the route does not reach the goal");
    }
}

static void check_music(const AssetFolders *folders, Level *level) {
    g_auto(GStrv) paths = sound_bank_ini_paths(folders);
    g_autoptr(SoundBank) bank =
        level->music ? sound_bank_read((const char *const *)paths, NULL) : NULL;
    if (!bank) {
        return;
    }
    g_autofree const char **names =
        (const char **)g_hash_table_get_keys_as_array(bank->music, NULL);
    g_autoptr(GError) error = NULL;
    if (error_match_choice("music", level->music, names, (FileLocation){level->path, 0}, &error) <
        0) {
        g_ptr_array_add(level->warnings, g_strdup(error->message));
    }
}

// Adds the warnings that are not checked for when a level is loaded for play.
static void add_extra_warnings(const AssetFolders *folders, Level *level, const Script *route) {
    // One outline is always there: the walls at the sides.
    if (level->chains->len == 1) {
        add_warning(level, "nothing is solid");
    }
    if (level_count_kind(level, ENTITY_GOAL) == 0) {
        add_warning(level, "there is no goal, so it can be played but not finished");
    }
    if (level->art) {
        TilesetImages images = tileset_images_load(level->art, G_MAXINT, level->warnings);
        tileset_images_clear(&images);
    }
    if (level->theme && *level->theme && !sprite_assets_has_theme(folders, level->theme)) {
        g_autofree char *text = g_strdup_printf(
            "no theme is called \"%s\", so it is drawn as the meadow", level->theme);
        add_warning(level, text);
    }
    sprite_assets_check_level(folders, level);
    check_music(folders, level);
    g_autoptr(GError) cause = NULL;
    g_autoptr(FeelFile) file = launch_config_open_level_feel(folders, level, &cause);
    if (file) {
        check_spawn_is_safe(level, &file->feel);
        if (route) {
            check_route(level, route->has_feel ? &route->feel : &file->feel, route);
        }
    } else {
        g_ptr_array_add(level->warnings, g_strdup(cause->message));
    }
}

// Paths need not be UTF-8, but JSON must be.
static json_t *to_string(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

static json_t *to_list(const GPtrArray *texts) {
    json_t *list = json_array();
    for (guint i = 0; i < texts->len; i++) {
        json_array_append_new(list, to_string(texts->pdata[i]));
    }
    return list;
}

// Skips the optional files in `level->files` that do not exist.
static json_t *list_files_read(const Level *level) {
    json_t *list = json_array();
    for (guint i = 0; i < level->files->len; i++) {
        if (g_file_test(level->files->pdata[i], G_FILE_TEST_EXISTS)) {
            json_array_append_new(list, to_string(level->files->pdata[i]));
        }
    }
    return list;
}

static json_t *to_json(const Level *level, const LevelSummary *summary) {
    json_t *entries = json_array();
    for (guint i = 0; i < summary->entries->len; i++) {
        const LevelSummaryEntry *entry = &g_array_index(summary->entries, LevelSummaryEntry, i);
        json_array_append_new(
            entries, json_pack("{so ss sI sb so?}", "what", to_string(entry->what), "as",
                               role_name(entry->role), "count", (json_int_t)entry->count, "guessed",
                               entry->guessed, "name", entry->key ? to_string(entry->key) : NULL));
    }
    return json_pack("{so so ss si si si sI si s[ff] s[ii] sf si si si si si so so so so so}",
                     "level", to_string(level->path), "title", to_string(level->title), "kind",
                     summary->format, "width", summary->width, "height", summary->height,
                     "tile_layers", summary->tile_layers, "cells", (json_int_t)summary->cells,
                     "objects", summary->objects, "spawn", level->start.x, level->start.y, "size",
                     level->width, level->height, "tile_size", summary->tile_size, "goals",
                     level_count_kind(level, ENTITY_GOAL), "hazards", count_hazards(level), "coins",
                     level->coins, "movers", level_count_kind(level, ENTITY_MOVER), "bodies",
                     (int)level->bodies->len, "entities", count_by_kind(level), "taken", entries,
                     "levels", to_list(summary->levels), "files", list_files_read(level),
                     "warnings", to_list(level->warnings));
}

// A text level calls every entity by its plain name.
static const char *shown_role(const LevelSummary *summary, MapRole role) {
    const EntityKind *kind = role_entity_kind(role);
    return !summary->map_path && kind && kind->map_class ? kind->name : role_name(role);
}

static void print_report(const Level *level, const LevelSummary *summary) {
    printf("%s: \"%s\" (%s)\n", level->path, level->title, summary->format);
    printf("  size: %d x %d cells", summary->width, summary->height);
    if (summary->tile_size > 0) {
        printf(", played as %d x %d tiles of %s pixels", level->width, level->height,
               text_from_number(summary->tile_size).text);
    }
    printf("\n  tile layers: %d, cells: %" G_GINT64_FORMAT ", objects: %d\n", summary->tile_layers,
           summary->cells, summary->objects);
    printf("  start: %s, %s\n", text_from_fixed(level->start.x, 2).text,
           text_from_fixed(level->start.y, 2).text);
    for (guint i = 0; i < summary->entries->len; i++) {
        const LevelSummaryEntry *entry = &g_array_index(summary->entries, LevelSummaryEntry, i);
        printf("  %-17s %7" G_GINT64_FORMAT "  %s%s\n", shown_role(summary, entry->role),
               entry->count, entry->what, entry->guessed ? " (a guess)" : "");
    }
    for (guint i = 0; summary->levels->len > 1 && i < summary->levels->len; i++) {
        printf("  level %u: %s#%s\n", i + 1, (const char *)level->files->pdata[0],
               (const char *)summary->levels->pdata[i]);
    }
    for (guint i = 0; i < level->warnings->len; i++) {
        printf("  warning: %s\n", (const char *)level->warnings->pdata[i]);
    }
}

// `list` is NULL for text. A level that does not open does not stop the others.
static bool check_level(const AssetFolders *folders, const char *name, const Script *route,
                        json_t *list) {
    g_auto(LevelSummary) summary = level_summary_create();
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = level_load_with_summary(folders, name, &summary, &error);
    if (!level) {
        fprintf(stderr, "%s\n", error->message);
        return false;
    }
    add_extra_warnings(folders, level, route);
    if (!list) {
        print_report(level, &summary);
        return true;
    }
    log_warning_all(level->warnings);
    json_array_append_new(list, to_json(level, &summary));
    return true;
}

static ExitStatus run(CommandLine *command_line, GError **error) {
    gboolean as_json = false;
    g_autofree char *route_path = NULL;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a list with one object per level", NULL},
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &route_path,
         "Play a route, and warn of hazards that come into view too late", "SCRIPT"},
        G_OPTION_ENTRY_NULL};
    if (!command_parse(command_line, options, 1, G_MAXINT, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(Script) route = route_path ? script_load(route_path, error) : NULL;
    if (route_path && !route) {
        return EXIT_BAD_INPUT;
    }
    json_auto_t *list = as_json ? json_array() : NULL;
    bool all_open = true;
    for (char **name = command_line->arguments; *name; name++) {
        all_open = check_level(command_line->folders, *name, route, list) && all_open;
    }
    if (json_array_size(list) > 0) {
        json_dumpf(list, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
        putchar('\n');
    }
    return all_open ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command command_check = {"check", "LEVEL... [--json] [--input SCRIPT]",
                               "Show how a level is interpreted, and warn about likely mistakes.",
                               run};
