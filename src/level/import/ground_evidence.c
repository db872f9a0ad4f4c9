#include "level/import/ground_evidence.h"

#include <math.h>
#include <string.h>

#include "level/import/tile_evidence.h"

enum { MAX_CANDIDATES = 16, MAX_LANDMARKS = 256, MIN_COLLISION_SHAPES = 4 };

// Something that its author put in the open, on the ground or a jump above it.
typedef struct Landmark {
    Vec feet;
    double weight;
    double reach; // how far under it the ground may be, in pixels
    bool is_start;
} Landmark;

// A layer that may be ground.
typedef struct Candidate {
    guint index;
    Occupancy cells;
    bool taken;
} Candidate;

typedef struct Evidence {
    Map *map;
    Occupancy ground;   // what is solid so far
    bool has_collision; // the map marks its ground, and does not just name it
    Landmark landmarks[MAX_LANDMARKS];
    int landmark_count;
    double total_weight;
    Candidate candidates[MAX_CANDIDATES];
    int candidate_count;
} Evidence;

// What a layer would do for the landmarks if it were ground too, as fractions of their weight.
typedef struct Effect {
    double supported, buried;
    bool buries_start, catches_start;
} Effect;

static void add_landmark(Evidence *evidence, MapRole role, Box box) {
    const EntityKind *kind = role_entity_kind(role);
    bool floats = role == CELL_COIN;
    bool stands = role == CELL_START || role == CELL_GOAL || role == CELL_CHECKPOINT ||
                  role == CELL_SPRING || role == ROLE_DOOR || role == ROLE_FLAG ||
                  (kind && kind->build && cell_kinds[role].glyph);
    // Coins leave room for what says more.
    int limit = floats ? MAX_LANDMARKS / 2 : MAX_LANDMARKS - (role != CELL_START);
    if ((floats || stands) && evidence->landmark_count < limit) {
        Landmark landmark = {{box_centre(box).x, box.max.y},
                             role == CELL_START ? 3
                             : floats           ? 0.5
                                                : 1,
                             (floats ? 4 : 1.5) * evidence->map->cell.y,
                             role == CELL_START};
        evidence->landmarks[evidence->landmark_count++] = landmark;
        evidence->total_weight += landmark.weight;
    }
}

// Marks what is ground in a layer if it has the role in `layer`, and optionally notes landmarks.
static void survey_layer(Evidence *evidence, guint index, const MapLayer *layer, Occupancy *cells,
                         bool with_landmarks) {
    const Map *map = evidence->map;
    const ArtLayer *art = art_layer(map->art, index);
    const ArtGrid *grid = &art->grid;
    for (MapRun run = {0}; map_next_run(grid, &run);) {
        MapRole role = classify_tile(map, layer, run.tile);
        if (role_is_ground(role)) {
            occupancy_mark(cells, box_move(map_run_box(grid, run), art->offset));
        } else if (with_landmarks && role != ROLE_NONE) {
            for (int i = run.position; i < run.position + run.length; i++) {
                add_landmark(evidence, role, box_move(map_cell_box(grid, i), art->offset));
            }
        }
    }
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec));
    for (guint i = 0; i < layer->objects->len; i++) {
        const MapObject *object = map_object(layer->objects, i);
        MapRole role = classify_object(map, layer, object);
        map_object_polygon(object, points);
        Box box = box_move(map_points_bounds(points), art->offset);
        if (role_is_ground(role) || role == CELL_MOVER) {
            occupancy_mark(cells, box);
        } else if (with_landmarks) {
            add_landmark(evidence, role, box);
        }
    }
}

static Effect measure_effect(const Evidence *evidence, const Occupancy *cells) {
    Effect effect = {0};
    for (int i = 0; i < evidence->landmark_count; i++) {
        Landmark landmark = evidence->landmarks[i];
        double weight = landmark.weight / evidence->total_weight;
        // A marker is often put a little way into the floor.
        Vec body = vec(landmark.feet.x, landmark.feet.y - 0.6 * evidence->map->cell.y);
        double drop = occupancy_drop(cells, body), before = occupancy_drop(&evidence->ground, body);
        double reach = landmark.reach + evidence->map->cell.y;
        if (drop == 0) {
            effect.buried += weight;
            effect.buries_start |= landmark.is_start;
        } else {
            effect.supported += drop <= reach && before > reach ? weight : 0;
            effect.catches_start |= landmark.is_start && isinf(before) && !isinf(drop);
        }
    }
    return effect;
}

// How much a layer's name lets it be ground. "Foreground" is what many authors call theirs.
static double name_likelihood(const MapLayer *layer) {
    return layer->role != ROLE_DECOR            ? (layer->named_as_ground ? 4 : 1)
           : classify_is_foreground_name(layer) ? 0.8
                                                : 0.02;
}

static double score(const Evidence *evidence, const Candidate *candidate) {
    const Occupancy *cells = &candidate->cells;
    Effect effect = measure_effect(evidence, cells);
    double fill = occupancy_fill(cells);
    double openness = fill > 0.9 ? 0.001 : fill > 0.7 ? 0.3 : 1;
    // Nobody draws many bare shapes over their tiles except to collide with them.
    double shapes =
        map_layer(evidence->map, candidate->index)->objects->len >= MIN_COLLISION_SHAPES ? 3 : 1;
    return sqrt((double)cells->count) * occupancy_breadth(cells) * openness * shapes *
           name_likelihood(map_layer(evidence->map, candidate->index)) *
           (1 + 8 * effect.supported) * (1.01 - effect.buried) * (effect.buries_start ? 0.1 : 1);
}

// Whether the ground that is known leaves something unexplained that this layer explains.
static bool completes_ground(const Evidence *evidence, const Candidate *candidate) {
    const MapLayer *layer = map_layer(evidence->map, candidate->index);
    const Occupancy *cells = &candidate->cells, *ground = &evidence->ground;
    Effect effect = measure_effect(evidence, cells);
    if (effect.buries_start || effect.buried > 0.25 || occupancy_fill(cells) > 0.9) {
        return false;
    }
    bool is_likely = name_likelihood(layer) > 0.5;
    bool is_larger = cells->count > 2 * ground->count &&
                     occupancy_breadth(cells) > 1.5 * occupancy_breadth(ground);
    double needed = is_likely && !evidence->has_collision ? 0.25 : 0.5;
    return effect.catches_start || (effect.supported - effect.buried > needed && is_likely) ||
           (is_larger && is_likely && !evidence->has_collision);
}

static void take(Evidence *evidence, Candidate *candidate, MapRole role) {
    MapLayer *layer = map_layer(evidence->map, candidate->index);
    layer->role = role;
    layer->guessed = candidate->taken = true;
    occupancy_add(&evidence->ground, &candidate->cells);
}

// Returns false when no other layer is needed.
static bool take_best_candidate(Evidence *evidence) {
    bool is_first = evidence->ground.count == 0;
    Candidate *best = NULL;
    double best_score = 0;
    for (int i = 0; i < evidence->candidate_count; i++) {
        Candidate *candidate = &evidence->candidates[i];
        bool wanted = !candidate->taken && (is_first || completes_ground(evidence, candidate));
        double own = wanted ? score(evidence, candidate) : 0;
        best = own > best_score ? candidate : best;
        best_score = fmax(best_score, own);
    }
    if (best) {
        take(evidence, best, ROLE_GROUND);
    }
    return best;
}

static bool is_named_platform(const MapLayer *layer) {
    g_autofree char *name = map_normalize_name(layer->tags.name ? layer->tags.name : "");
    return layer->named_as_ground && strstr(name, "platform");
}

// A layer that is left out is surely decoration only if the ground accounts for it. Platforms that
// a collision layer does not cover are those that can be jumped through.
static void settle_leftovers(Evidence *evidence) {
    for (int i = 0; i < evidence->candidate_count; i++) {
        Candidate *candidate = &evidence->candidates[i];
        MapLayer *layer = map_layer(evidence->map, candidate->index);
        if (candidate->taken || layer->objects->len > 0 ||
            occupancy_fill(&candidate->cells) > 0.9 ||
            occupancy_overlap(&candidate->cells, &evidence->ground) > 0.25) {
            continue;
        }
        if (is_named_platform(layer)) {
            take(evidence, candidate, CELL_ONE_WAY);
        } else if (layer->role != ROLE_DECOR) {
            layer->guessed = true;
        }
    }
}

// With too many, the smallest is dropped.
static void add_candidate(Evidence *evidence, guint index) {
    MapLayer as_ground = *map_layer(evidence->map, index);
    as_ground.role = ROLE_GROUND;
    as_ground.guessed = true;
    Candidate candidate = {index, occupancy_like(&evidence->ground), false};
    survey_layer(evidence, index, &as_ground, &candidate.cells, false);
    if (candidate.cells.count > 0 && evidence->candidate_count < MAX_CANDIDATES) {
        evidence->candidates[evidence->candidate_count++] = candidate;
        return;
    }
    for (int i = 0; i < evidence->candidate_count; i++) {
        Candidate other = evidence->candidates[i];
        if (other.cells.count < candidate.cells.count) {
            evidence->candidates[i] = candidate;
            candidate = other;
        }
    }
    occupancy_clear(&candidate.cells);
}

// Whether a layer that is named like ground is only a picture: of the collision layer, of a
// wall behind everything, or of grass that the hero stands in. `named` is all such layers together.
static bool is_only_picture(Evidence *evidence, guint index, const Occupancy *named,
                            bool has_collision_layer) {
    g_auto(Occupancy) cells = occupancy_like(&evidence->ground);
    survey_layer(evidence, index, map_layer(evidence->map, index), &cells, false);
    Effect effect = measure_effect(evidence, &cells);
    bool is_backdrop = effect.buried > 0.6 ||
                       (effect.buries_start && 2 * cells.count < named->count) ||
                       occupancy_fill(&cells) > 0.9;
    return has_collision_layer || (is_backdrop && evidence->map->tile_layers > 1) ||
           occupancy_overlap(&cells, &evidence->ground) > 0.5;
}

static bool is_named_ground_grid(const Map *map, guint index) {
    return map_layer(map, index)->role == ROLE_GROUND && art_layer(map->art, index)->grid.tiles;
}

static void survey_known_ground(Evidence *evidence) {
    Map *map = evidence->map;
    bool has_collision_layer = false;
    g_auto(Occupancy) named = occupancy_like(&evidence->ground);
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        bool is_named = is_named_ground_grid(map, i);
        survey_layer(evidence, i, layer, is_named ? &named : &evidence->ground, true);
        has_collision_layer |= layer->role == CELL_SOLID && !layer->by_user && layer->count > 0;
        evidence->has_collision |= layer->marks_solids && layer->count >= MIN_COLLISION_SHAPES &&
                                   layer->objects->len == 0 && layer->role != ROLE_DECOR;
    }
    evidence->has_collision |= has_collision_layer;
    for (guint i = 0; i < map->layers->len; i++) {
        MapLayer *layer = map_layer(map, i);
        if (is_named_ground_grid(map, i) &&
            is_only_picture(evidence, i, &named, has_collision_layer)) {
            layer->role = ROLE_NONE;
            layer->guessed = !has_collision_layer;
        }
    }
    for (guint i = 0; i < map->layers->len; i++) {
        if (map_layer(map, i)->named_as_ground) {
            survey_layer(evidence, i, map_layer(map, i), &evidence->ground, false);
        }
    }
}

// Thin "Platforms" beside much more ground of another name are those that can be jumped through.
static void find_one_way_layers(const Evidence *evidence) {
    const Map *map = evidence->map;
    for (guint i = 0; i < map->layers->len; i++) {
        MapLayer *layer = map_layer(map, i);
        if (is_named_ground_grid(map, i) && is_named_platform(layer) && !layer->marks_solids &&
            4 * layer->count < evidence->ground.count &&
            tile_evidence_is_thin(&art_layer(map->art, i)->grid)) {
            layer->role = CELL_ONE_WAY;
            layer->guessed = true;
        }
    }
}

// Coins that are nearly all inside the ground are blocks that hold coins.
static void find_coin_blocks(const Evidence *evidence) {
    const Map *map = evidence->map;
    for (guint i = 0; i < map->layers->len; i++) {
        MapLayer *layer = map_layer(map, i);
        guint buried = 0;
        for (guint j = 0;
             layer->role == CELL_COIN && !layer->is_explicit && j < layer->objects->len; j++) {
            Vec centre =
                art_transform_point(map_object(layer->objects, j)->transform, vec(0.5, 0.5));
            buried += occupancy_drop(&evidence->ground,
                                     vec_add(centre, art_layer(map->art, i)->offset)) == 0;
        }
        if (buried >= MIN_COLLISION_SHAPES && buried > 0.8 * layer->objects->len) {
            layer->role = CELL_SOLID;
            layer->guessed = true;
        }
    }
}

// Where shapes were drawn over nearly all of a layer's marked tiles, the shapes are the ground.
static void prefer_drawn_shapes(Evidence *evidence) {
    const Map *map = evidence->map;
    g_auto(Occupancy) shapes = occupancy_like(&evidence->ground);
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        if (layer->objects->len > 0 && (layer->role == ROLE_GROUND || layer->role == CELL_SOLID)) {
            survey_layer(evidence, i, layer, &shapes, false);
        }
    }
    for (guint i = 0; shapes.count > 0 && i < map->layers->len; i++) {
        MapLayer *layer = map_layer(map, i);
        if (layer->role == ROLE_NONE && art_layer(map->art, i)->grid.tiles) {
            g_auto(Occupancy) tiles = occupancy_like(&shapes);
            survey_layer(evidence, i, layer, &tiles, false);
            double covered = occupancy_overlap(&tiles, &shapes);
            if (covered > 0.8 && covered < 1) {
                layer->role = ROLE_DECOR;
                layer->guessed = true;
            }
        }
    }
}

Occupancy ground_evidence_apply(Map *map) {
    Evidence *evidence = &(Evidence){.map = map, .ground = occupancy_create(map)};
    survey_known_ground(evidence);
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        bool is_undecided = layer->role == ROLE_NONE || layer->role == ROLE_DECOR;
        if (is_undecided && !layer->is_explicit && layer->count > 0) {
            add_candidate(evidence, i);
        }
    }
    while (take_best_candidate(evidence)) {
    }
    settle_leftovers(evidence);
    find_one_way_layers(evidence);
    find_coin_blocks(evidence);
    prefer_drawn_shapes(evidence);
    for (guint i = 0; i < map->layers->len; i++) {
        tile_evidence_apply(map, i);
        tile_evidence_find_goal_poles(map, i);
    }
    for (int i = 0; i < evidence->candidate_count; i++) {
        occupancy_clear(&evidence->candidates[i].cells);
    }
    return evidence->ground;
}
