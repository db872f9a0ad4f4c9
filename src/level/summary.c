#include "level/summary.h"

#include "level/cells.h"
#include "level/import/role.h"

enum { MAX_ENTRIES = 300 };

static void clear_entry(void *entry) {
    g_free(((LevelSummaryEntry *)entry)->what);
}

LevelSummary level_summary_create(void) {
    LevelSummary summary = {.entries = g_array_new(false, false, sizeof(LevelSummaryEntry)),
                            .levels = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(summary.entries, clear_entry);
    return summary;
}

void level_summary_clear(LevelSummary *summary) {
    g_clear_pointer(&summary->entries, g_array_unref);
    g_clear_pointer(&summary->levels, g_ptr_array_unref);
}

void level_summary_add(LevelSummary *summary, const char *what, const char *role, int64_t count) {
    for (guint i = summary->entries->len; i-- > 0;) {
        LevelSummaryEntry *entry = &g_array_index(summary->entries, LevelSummaryEntry, i);
        if (g_str_equal(entry->role, role) && g_str_equal(entry->what, what)) {
            entry->count += count;
            return;
        }
    }
    if (count > 0 && summary->entries->len < MAX_ENTRIES) {
        LevelSummaryEntry entry = {g_strdup(what), role, count};
        g_array_append_val(summary->entries, entry);
    }
}

void level_summary_from_text(LevelSummary *summary, const Level *level) {
    int64_t counts[CELL_KINDS] = {0};
    for (int i = 0; i < level->width * level->height; i++) {
        counts[level->cells[i]]++;
    }
    summary->format = "text";
    summary->width = level->width;
    summary->height = level->height;
    summary->tile_layers = 1;
    summary->cells = (int64_t)level->width * level->height - counts[CELL_EMPTY];
    int64_t sections[CELL_KINDS] = {0};
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        sections[cell_of_entity(entity->type)] += !entity->from_cell;
        summary->objects += !entity->from_cell;
    }
    for (MapRole cell = CELL_SOLID; cell < CELL_KINDS; cell++) {
        g_autofree char *what = g_strdup_printf("cells %c", cell_kinds[cell].glyph);
        level_summary_add(summary, what, role_name(cell), counts[cell]);
    }
    for (MapRole cell = CELL_SOLID; cell < CELL_KINDS; cell++) {
        level_summary_add(summary, "in the header", role_name(cell), sections[cell]);
    }
}
