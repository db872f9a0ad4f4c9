#include "level/facts.h"

#include "level/cells.h"
#include "level/map/names.h"

enum { MOST_READINGS = 300 };

static void clear_reading(void *reading) {
    g_free(((LevelReading *)reading)->what);
}

LevelFacts facts_create(void) {
    LevelFacts facts = {.readings = g_array_new(false, false, sizeof(LevelReading)),
                        .levels = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(facts.readings, clear_reading);
    return facts;
}

void facts_clear(LevelFacts *facts) {
    g_clear_pointer(&facts->readings, g_array_unref);
    g_clear_pointer(&facts->levels, g_ptr_array_unref);
}

void facts_add(LevelFacts *facts, const char *what, const char *role, int64_t count) {
    for (guint i = facts->readings->len; i-- > 0;) {
        LevelReading *reading = &g_array_index(facts->readings, LevelReading, i);
        if (g_str_equal(reading->role, role) && g_str_equal(reading->what, what)) {
            reading->count += count;
            return;
        }
    }
    if (count > 0 && facts->readings->len < MOST_READINGS) {
        LevelReading reading = {g_strdup(what), role, count};
        g_array_append_val(facts->readings, reading);
    }
}

void facts_of_text(LevelFacts *facts, const Level *level) {
    int64_t counts[CELL_KINDS] = {0};
    for (int i = 0; i < level->width * level->height; i++) {
        counts[level->cells[i]]++;
    }
    facts->format = "text";
    facts->width = level->width;
    facts->height = level->height;
    facts->tile_layers = 1;
    facts->cells = (int64_t)level->width * level->height - counts[CELL_EMPTY];
    facts->objects = (int)(level->movers->len + level->signs->len);
    for (Role cell = CELL_SOLID; cell < CELL_KINDS; cell++) {
        g_autofree char *what = g_strdup_printf("cells %c", cell_kinds[cell].glyph);
        facts_add(facts, what, names_of_role(cell), counts[cell]);
    }
    facts_add(facts, "in the header", names_of_role(ROLE_MOVER), level->movers->len);
    facts_add(facts, "in the header", names_of_role(ROLE_SIGN), level->signs->len);
}
