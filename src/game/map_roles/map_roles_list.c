#include "game/map_roles/map_roles_list.h"

#include <math.h>

static int group_of(const LevelSummaryEntry *entry) {
    if (entry->role == ROLE_DECOR) {
        return entry->guessed ? 1 : 4;
    }
    return entry->guessed ? 0 : entry->role == ROLE_NONE ? 2 : 3;
}

// One that was split off another, or has a new name, goes where its layer's first entry was.
static int position_in(const LevelSummary *before, const LevelSummaryEntry *entry) {
    int position = (int)before->entries->len, best = 0;
    for (guint i = 0; i < before->entries->len; i++) {
        const LevelSummaryEntry *other = level_summary_entry(before, i);
        int likeness = g_str_equal(other->what, entry->what)
                           ? 2 + (other->role == entry->role)
                           : g_str_equal(other->layer, entry->layer);
        position = likeness > best ? (int)i : position;
        best = MAX(best, likeness);
    }
    return position;
}

static int compare_entries(const void *a, const void *b, void *before) {
    return before ? position_in(before, a) - position_in(before, b) : group_of(a) - group_of(b);
}

void map_roles_list_sort(LevelSummary *summary, const LevelSummary *before) {
    g_array_sort_with_data(summary->entries, compare_entries, (void *)before);
}

// The area of all its places, or infinity if none of them is at the point.
static double area_if_at(const LevelSummaryEntry *entry, Vec point) {
    double area = 0;
    bool found = false;
    for (guint i = 0; i < entry->places->len; i++) {
        Box box = level_summary_place(entry, i);
        area += box_size(box).x * box_size(box).y;
        found |= box_contains(box, (Box){point, point});
    }
    return found ? area : (double)INFINITY;
}

int map_roles_list_find_at(const GArray *entries, Vec point) {
    const double idle_penalty = 1e9;
    int found = -1;
    double least = INFINITY;
    for (guint i = 0; i < entries->len; i++) {
        const LevelSummaryEntry *entry = &g_array_index(entries, LevelSummaryEntry, i);
        bool is_idle = entry->role == ROLE_DECOR || entry->role == ROLE_NONE;
        double cost = area_if_at(entry, point) + (is_idle ? idle_penalty : 0);
        found = cost < least ? (int)i : found;
        least = fmin(least, cost);
    }
    return found;
}

const LevelSummaryEntry *map_roles_list_target(const LevelSummary *summary, guint index) {
    const LevelSummaryEntry *entry = level_summary_entry(summary, index);
    for (guint i = 0; entry->has_objects && entry->members->len == 1 && i < summary->entries->len;
         i++) {
        const LevelSummaryEntry *other = level_summary_entry(summary, i);
        if (other->role != entry->role && g_str_equal(other->key, entry->key)) {
            return level_summary_member(entry, 0);
        }
    }
    return entry;
}

bool map_roles_list_has_role(const GArray *entries, const char *key, MapRole role) {
    for (guint i = 0; i < entries->len; i++) {
        const LevelSummaryEntry *entry = &g_array_index(entries, LevelSummaryEntry, i);
        for (guint j = 0; entry->role == role && j <= entry->members->len; j++) {
            if (g_str_equal(j > 0 ? level_summary_member(entry, j - 1)->key : entry->key, key)) {
                return true;
            }
        }
    }
    return false;
}
