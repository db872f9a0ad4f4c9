#include "level/summary.h"

enum { MAX_ENTRIES = 300, MAX_PLACES = 20000 };

static void clear_entry(void *item) {
    LevelSummaryEntry *entry = item;
    g_free(entry->what);
    g_free(entry->key);
    g_free(entry->layer);
    g_array_unref(entry->places);
    g_clear_pointer(&entry->members, g_array_unref);
}

static GArray *create_entries(void) {
    GArray *entries = g_array_new(false, false, sizeof(LevelSummaryEntry));
    g_array_set_clear_func(entries, clear_entry);
    return entries;
}

LevelSummary level_summary_create(void) {
    return (LevelSummary){.entries = create_entries(),
                          .levels = g_ptr_array_new_with_free_func(g_free)};
}

void level_summary_clear(LevelSummary *summary) {
    g_clear_pointer(&summary->entries, g_array_unref);
    g_clear_pointer(&summary->levels, g_ptr_array_unref);
    g_clear_pointer(&summary->map_path, g_free);
    g_clear_pointer(&summary->level, g_free);
}

Box level_summary_place(const LevelSummaryEntry *entry, guint index) {
    Box box = g_array_index(entry->places, Box, index);
    return box_union(box, box_around(box_centre(box), vec(0.5, 0.5)));
}

int level_summary_find_entry(LevelSummary *summary, LevelSummaryEntry entry) {
    for (guint i = summary->entries->len; i-- > 0;) {
        LevelSummaryEntry *other = level_summary_entry(summary, i);
        if (other->role == entry.role && g_str_equal(other->what, entry.what) &&
            g_strcmp0(other->key, entry.key) == 0) {
            other->guessed |= entry.guessed;
            return (int)i;
        }
    }
    // Some room is kept for guesses, which must be reported.
    if (summary->entries->len >= (entry.guessed ? 2 * MAX_ENTRIES : MAX_ENTRIES)) {
        return -1;
    }
    entry.what = g_strdup(entry.what);
    entry.key = g_strdup(entry.key);
    entry.layer = g_strdup(entry.layer);
    g_array_append_val(summary->entries, entry);
    int index = (int)summary->entries->len - 1;
    LevelSummaryEntry *added = level_summary_entry(summary, (guint)index);
    added->members = create_entries();
    added->places = g_array_new(false, false, sizeof(Box));
    return index;
}

int level_summary_add_member(LevelSummary *summary, int entry, const char *key) {
    const LevelSummaryEntry *owner = entry >= 0 ? level_summary_entry(summary, (guint)entry) : NULL;
    if (!owner || !key || owner->members->len == LEVEL_SUMMARY_MAX_MEMBERS) {
        return -1;
    }
    LevelSummaryEntry member = {.key = g_strdup(key),
                                .role = owner->role,
                                .places = g_array_new(false, false, sizeof(Box))};
    return (int)g_array_append_val(owner->members, member)->len - 1;
}

// Past the limit, the last box grows to hold the rest.
static void add_place(LevelSummaryEntry *entry, Box box, int count) {
    entry->count += count;
    GArray *places = entry->places;
    Box *last = places->len > 0 ? &g_array_index(places, Box, places->len - 1) : NULL;
    if (last &&
        (places->len == MAX_PLACES ||
         (last->max.x == box.min.x && last->min.y == box.min.y && last->max.y == box.max.y))) {
        *last = box_union(*last, box);
    } else {
        g_array_append_val(places, box);
    }
}

void level_summary_add_place(LevelSummary *summary, int entry, int member, Box box, int count) {
    if (entry >= 0) {
        LevelSummaryEntry *owner = level_summary_entry(summary, (guint)entry);
        add_place(owner, box, count);
        if (member >= 0) {
            add_place(level_summary_member(owner, (guint)member), box, count);
        }
    }
}

static void add_count(LevelSummary *summary, const char *what, MapRole role, int64_t count) {
    if (count > 0) {
        level_summary_find_entry(
            summary, (LevelSummaryEntry){.what = (char *)what, .role = role, .count = count});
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
        add_count(summary, what, cell, counts[cell]);
    }
    for (MapRole cell = CELL_SOLID; cell < CELL_KINDS; cell++) {
        add_count(summary, "in the header", cell, sections[cell]);
    }
}
