// Where the hero starts when a map does not say, or says somewhere that will not do. It depends
// only on what the level's hash covers.
#include <math.h>

#include "level/map/site.h"

// Testing a place visits every outline, so a large level gets fewer tries.
enum { MOST_VISITS = 10000000, MOST_TRIES = 400, LEAST_TRIES = 2, ROOMY_FLOOR = 3 };

typedef struct Floor {
    Vec feet;
    int faults;
} Floor;

static int count_tries(const Level *level) {
    guint tries = MOST_VISITS / (level->corners->len + 1);
    return (int)CLAMP(tries, LEAST_TRIES, MOST_TRIES);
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

static bool is_quiet(const Level *level, Vec feet) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_things(level, box_standing(feet, vec(2, 2)), found);
    for (guint i = 0; i < found->len; i++) {
        ThingKind kind = g_array_index(level->things, Thing, g_array_index(found, guint, i)).kind;
        if (kind == THING_SPIKES || kind == THING_SAW || kind == THING_SPRING ||
            kind == THING_GOAL) {
            return false;
        }
    }
    return true;
}

static int compare_floors(const void *a, const void *b) {
    const Floor *first = a, *second = b;
    double order = first->faults != second->faults   ? first->faults - second->faults
                   : first->feet.x != second->feet.x ? first->feet.x - second->feet.x
                                                     : first->feet.y - second->feet.y;
    return (order > 0) - (order < 0);
}

// A side that faces up runs from right to left.
static void note_floor(const Level *level, Vec right, Vec left, GArray *floors) {
    double from = fmax(left.x, 0), length = fmin(right.x, level->width) - from;
    if (length < 0.1 || fabs(right.y - left.y) > right.x - left.x) {
        return;
    }
    double x = from + fmin(length / 2, ROOMY_FLOOR / 2.0);
    Floor floor = {vec_lerp(left, right, (x - left.x) / (right.x - left.x)), 0};
    floor.faults = (length < ROOMY_FLOOR) + 2 * (length < 1) + 2 * (fabs(right.y - left.y) > 0.01) +
                   2 * (floor.feet.y > level->height - 1);
    if (floor.feet.y > 0 && floor.feet.y <= level->height) {
        g_array_append_val(floors, floor);
    }
}

// The leftmost floor that is flat, roomy and safe, or else the nearest thing to one.
static bool choose_start(Level *level) {
    g_autoptr(GArray) floors = g_array_new(false, false, sizeof(Floor));
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        const Vec *corners = &g_array_index(level->corners, Vec, chain->first);
        for (guint j = 0; j + chain->one_way < chain->count; j++) {
            note_floor(level, corners[j], corners[(j + 1) % chain->count], floors);
        }
    }
    g_array_sort(floors, compare_floors);
    bool found = false;
    for (int i = 0; i < MIN((int)floors->len, count_tries(level)); i++) {
        Vec feet = g_array_index(floors, Floor, i).feet;
        if (is_quiet(level, feet) && is_free(level, feet, 0.9)) {
            bool roomy = is_free(level, vec_add(feet, vec(0, 1)), 1.5);
            level->start = roomy || !found ? feet : level->start;
            found = true;
            if (roomy) {
                break;
            }
        }
    }
    return found;
}

// A marker is often put a little way into the floor.
static bool lift_start(Level *level) {
    for (int i = 0; i < MIN(count_tries(level), 17); i++) {
        Vec feet = vec(level->start.x, i ? (floor(level->start.y * 8) + i) / 8 : level->start.y);
        if (!level_is_solid_at(level, vec_add(feet, vec(0, 0.01)))) {
            level->start = feet;
            return true;
        }
    }
    return false;
}

void site_settle_start(Site *site) {
    Level *level = site->level;
    Place place = {site->map->path, 0};
    Vec start = level->start;
    if (site->starts > 1) {
        map_warn(site->map, place, "%d starts are marked; the first is used", site->starts);
    }
    bool inside = start.x >= 0 && start.x <= level->width && start.y >= 0 &&
                  start.y < level->height + LEVEL_MOST_SIDE;
    if (site->starts > 0 && inside && lift_start(level)) {
        level->start.x = CLAMP(start.x, 0.5, level->width - 0.5);
        return;
    }
    if (!choose_start(level)) {
        level->start = vec(level->width / 2.0, level->height);
    }
    map_warn(site->map, place, "%s, so the hero starts at %.1f, %.1f; %s",
             site->starts == 0 ? "no start is marked"
             : inside          ? "the start is inside solid ground"
                               : "the start is outside the level",
             level->start.x, level->start.y,
             site->starts == 0 ? "add an object named start" : "move it");
}
