// Chooses the start position when a map has none or an unusable one. The choice depends only on
// data that the level's hash covers.
#include <math.h>

#include "level/import/level_builder.h"

// Testing a position visits every outline, so a large level gets fewer tries.
enum { MAX_CORNER_TESTS = 10000000, MAX_TRIES = 400, MIN_TRIES = 2, WIDE_FLOOR_LENGTH = 3 };

// What moves by itself would soon reach a hero who is nearer than this many tiles.
enum { ENEMY_DISTANCE = 8 };

typedef struct SpawnCandidate {
    Vec feet;
    int penalty;
} SpawnCandidate;

static int max_tries(const Level *level) {
    guint tries = MAX_CORNER_TESTS / (level->corners->len + 1);
    return (int)CLAMP(tries, MIN_TRIES, MAX_TRIES);
}

static bool is_free(const Level *level, Vec feet, double height) {
    const Vec probes[] = {{0, 0.05}, {-0.3, 0.5}, {0.3, 0.5}, {0, height}};
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++) {
        if (level_is_solid_at(level, vec_add(feet, probes[i]))) {
            return false;
        }
    }
    return true;
}

static bool is_safe(const Level *level, Vec feet) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, box_standing(feet, vec(2 * ENEMY_DISTANCE, 2)), found);
    for (guint i = 0; i < found->len; i++) {
        const Entity *entity = level_entity(level, g_array_index(found, guint, i));
        const EntityKind *kind = entity_kind(entity);
        bool acts = kind->collider_type == COLLIDER_HAZARD || kind->launch_height || kind->build ||
                    entity->type == ENTITY_GOAL;
        if ((kind->build && kind->ticks) ||
            (acts && box_overlaps(entity->box, box_standing(feet, vec(2, 2))))) {
            return false;
        }
    }
    return true;
}

static int compare_candidates(const void *a, const void *b) {
    const SpawnCandidate *first = a, *second = b;
    double order = first->penalty != second->penalty ? first->penalty - second->penalty
                   : first->feet.x != second->feet.x ? first->feet.x - second->feet.x
                                                     : first->feet.y - second->feet.y;
    return (order > 0) - (order < 0);
}

// A side that faces up runs from right to left.
static void add_candidate(const Level *level, Vec right, Vec left, GArray *candidates) {
    double from = fmax(left.x, 0), length = fmin(right.x, level->width) - from;
    if (length < 0.1 || fabs(right.y - left.y) > right.x - left.x) {
        return;
    }
    double x = from + fmin(length / 2, WIDE_FLOOR_LENGTH / 2.0);
    SpawnCandidate floor = {vec_lerp(left, right, (x - left.x) / (right.x - left.x)), 0};
    floor.penalty = (length < WIDE_FLOOR_LENGTH) + 2 * (length < 1) +
                    2 * (fabs(right.y - left.y) > 0.01) + 2 * (floor.feet.y > level->height - 1);
    if (floor.feet.y > 0 && floor.feet.y <= level->height) {
        g_array_append_val(candidates, floor);
    }
}

// The leftmost floor that is flat, roomy and safe, or else the nearest thing to one.
static bool choose_start(Level *level) {
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(SpawnCandidate));
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        const Vec *corners = &g_array_index(level->corners, Vec, chain->first);
        for (guint j = 0; j + chain->one_way < chain->count; j++) {
            add_candidate(level, corners[j], corners[(j + 1) % chain->count], candidates);
        }
    }
    g_array_sort(candidates, compare_candidates);
    bool found = false;
    for (int i = 0; i < MIN((int)candidates->len, max_tries(level)); i++) {
        Vec feet = g_array_index(candidates, SpawnCandidate, i).feet;
        if (is_safe(level, feet) && is_free(level, feet, 0.9)) {
            bool has_headroom = is_free(level, vec_add(feet, vec(0, 1)), 1.5);
            level->start = has_headroom || !found ? feet : level->start;
            found = true;
            if (has_headroom) {
                break;
            }
        }
    }
    return found;
}

// A marker is often put a little way into the floor.
static bool move_start_out_of_ground(Level *level) {
    for (int i = 0; i < MIN(max_tries(level), 17); i++) {
        Vec feet = vec(level->start.x, i ? (floor(level->start.y * 8) + i) / 8 : level->start.y);
        if (!level_is_solid_at(level, vec_add(feet, vec(0, 0.01)))) {
            level->start = feet;
            return true;
        }
    }
    return false;
}

void level_builder_resolve_spawn(LevelBuilder *builder) {
    Level *level = builder->level;
    FileLocation location = {builder->map->path, 0};
    if (builder->map->has_start) {
        level->start = art_to_level(builder->map->art, builder->map->start);
        builder->starts = 1;
    }
    Vec start = level->start;
    builder->summary->start_guessed = builder->starts > 1;
    if (builder->starts > 1) {
        map_warn(builder->map, location, "%d starts are marked; the first is used",
                 builder->starts);
    }
    bool inside = start.x >= 0 && start.x <= level->width && start.y >= 0 &&
                  start.y < level->height + LEVEL_MAX_SIDE;
    if (builder->starts > 0 && inside && move_start_out_of_ground(level)) {
        level->start.x = CLAMP(start.x, 0.5, level->width - 0.5);
        return;
    }
    builder->summary->start_guessed = true;
    if (!choose_start(level)) {
        level->start = vec(level->width / 2.0, level->height);
    }
    map_warn(builder->map, location, "%s, so the hero starts at %.1f, %.1f; %s",
             builder->starts == 0 ? "no start is marked"
             : inside             ? "the start is inside solid ground"
                                  : "the start is outside the level",
             level->start.x, level->start.y,
             builder->starts == 0 ? "add an object named start" : "move it");
}
