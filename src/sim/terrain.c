#include "sim/terrain.h"

#include <math.h>

#include "level/mover.h"

// How far the neighbourhood reaches beyond what a probe needs.
static const double neighbourhood_margin = 2.5;
// A solid mover has a Box2D body while it is this close to the player's.
static const double platform_margin = 0.25;

typedef struct Platform {
    int mover;
    PhysicsPlatform body;
} Platform;

struct Terrain {
    const Level *level;
    Physics *physics;
    double time, dt;

    bool *stretch_loaded;
    GArray *loaded; // of Edge, by its number in Box2D

    Box neighbourhood;
    GArray *edges; // of Edge: the level's own, then the movers'
    guint fixed_edges;
    GArray *things, *stretches; // of guint
    GArray *passers_by;         // of guint: movers whose paths cross the neighbourhood
    GArray *movers;             // of NearMover: those that are in it on this tick
    GArray *platforms;          // of Platform: those of them that Box2D has
};

Terrain *terrain_create(const Level *level) {
    Terrain *terrain = g_new(Terrain, 1);

    *terrain = (Terrain){
        .level = level,
        .physics = physics_create(vec(level->width / 2.0, level->height / 2.0)),
        .dt = 1,

        .stretch_loaded = g_new0(bool, level->stretches->len),
        .loaded = g_array_new(false, false, sizeof(Edge)),
        .edges = g_array_sized_new(false, false, sizeof(Edge), 64),
        .things = g_array_sized_new(false, false, sizeof(guint), 64),
        .stretches = g_array_sized_new(false, false, sizeof(guint), 16),
        .passers_by = g_array_sized_new(false, false, sizeof(guint), 16),
        .movers = g_array_sized_new(false, false, sizeof(NearMover), 16),
        .platforms = g_array_sized_new(false, false, sizeof(Platform), 16),
    };
    return terrain;
}

void terrain_destroy(Terrain *terrain) {
    GArray *arrays[] = {terrain->loaded,     terrain->edges,  terrain->things,   terrain->stretches,
                        terrain->passers_by, terrain->movers, terrain->platforms};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    physics_destroy(terrain->physics);

    g_free(terrain->stretch_loaded);
    g_free(terrain);
}

// A whole loop goes in as one. Part of a long one also gets the corners beyond its ends, which
// makes its joins as smooth as a loop's.
static void load_stretch(Terrain *terrain, const Stretch *stretch) {
    const Level *level = terrain->level;
    const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
    int edges = (int)stretch->edges;
    Vec points[LEVEL_STRETCH_EDGES + 3];
    for (int i = 0; i < edges + 3; i++) {
        points[i] = level_corner(level, chain, (int64_t)stretch->first + i - 1);
    }
    bool loop = stretch->edges == chain->count && edges >= 4;
    PhysicsChain shape = {.points = loop ? points + 1 : points,
                          .count = loop ? edges : edges + 3,
                          .loop = loop,
                          .blocks = !chain->one_way,
                          .first_id = terrain->loaded->len};
    physics_add_chain(terrain->physics, &shape);
    for (guint i = 0; i < stretch->edges; i++) {
        Edge edge = sweep_edge(points[i + 1], points[i + 2], chain->one_way);
        edge.order = chain->first + stretch->first + i;
        g_array_append_val(terrain->loaded, edge);
    }
}

static void load_stretches(Terrain *terrain, Box box) {
    const Level *level = terrain->level;
    spatial_index_find(&level->stretch_index, box, terrain->stretches);
    for (guint i = 0; i < terrain->stretches->len; i++) {
        guint index = g_array_index(terrain->stretches, guint, i);
        if (!terrain->stretch_loaded[index]) {
            terrain->stretch_loaded[index] = true;
            load_stretch(terrain, &g_array_index(level->stretches, Stretch, index));
        }
    }
}

static void add_mover_edges(Terrain *terrain, const NearMover *near, MoverKind kind) {
    Box box = near->box;
    Vec corners[] = {box.max, {box.min.x, box.max.y}, box.min, {box.max.x, box.min.y}, box.max};
    int sides = kind == MOVER_SOLID ? 4 : kind == MOVER_ONE_WAY;
    for (int side = 0; side < sides; side++) {
        Edge edge = sweep_edge(corners[side], corners[side + 1], kind == MOVER_ONE_WAY);
        edge.velocity = near->velocity;
        edge.mover = near->index;
        edge.order = terrain->level->corners->len + (guint)(4 * near->index + side);
        g_array_append_val(terrain->edges, edge);
    }
}

static void find_movers(Terrain *terrain) {
    if (terrain->passers_by->len == 0 && terrain->movers->len == 0) {
        return;
    }
    g_array_set_size(terrain->edges, terrain->fixed_edges);
    g_array_set_size(terrain->movers, 0);
    for (guint i = 0; i < terrain->passers_by->len; i++) {
        int index = (int)g_array_index(terrain->passers_by, guint, i);
        const Mover *mover = &g_array_index(terrain->level->movers, Mover, index);
        Box from = mover_box(mover, terrain->time);
        if (box_overlaps(box_grow(from, mover->speed * terrain->dt), terrain->neighbourhood)) {
            Vec way = vec_sub(mover_box(mover, terrain->time + terrain->dt).min, from.min);
            NearMover near = {index, from, vec_scale(way, 1 / terrain->dt)};
            g_array_append_val(terrain->movers, near);
            add_mover_edges(terrain, &near, mover->kind);
        }
    }
}

static void keep_edge(void *context, uint32_t id) {
    Terrain *terrain = context;
    g_array_append_val(terrain->edges, g_array_index(terrain->loaded, Edge, id));
}

static void look_around(Terrain *terrain, Box box) {
    if (box_contains(terrain->neighbourhood, box)) {
        return;
    }
    box = terrain->neighbourhood = box_grow(box, neighbourhood_margin);
    load_stretches(terrain, box_grow(box, PHYSICS_SKIN));
    g_array_set_size(terrain->edges, 0);
    physics_find_edges(terrain->physics, box, keep_edge, terrain);
    terrain->fixed_edges = terrain->edges->len;
    level_find_things(terrain->level, box, terrain->things);
    spatial_index_find(&terrain->level->mover_index, box, terrain->passers_by);
    find_movers(terrain);
}

void terrain_begin_tick(Terrain *terrain, double time, double dt) {
    terrain->time = time;
    terrain->dt = dt;
    find_movers(terrain);
}

static Box path_of(Box box, Vec move) {
    return box_grow(box_union(box, box_move(box, move)), SWEEP_SLOP);
}

static double distance_aside(const Edge *edge, Box box) {
    double x = box_centre(box).x;
    return fabs(CLAMP(x, edge->bounds.min.x, edge->bounds.max.x) - x);
}

// Of edges that are met at once, as under a body that stands across two, the choice must not
// depend on which is to the left: fixed ground wins, then what is nearer the middle, then flatter.
static bool comes_before(const Edge *a, Impact at_a, const Edge *b, Impact at_b, Box box) {
    if (fabs(at_a.rank - at_b.rank) > 1e-10) {
        return at_a.rank < at_b.rank;
    }
    if (a->mover != b->mover) {
        return a->mover < b->mover;
    }
    double nearer = distance_aside(b, box) - distance_aside(a, box);
    if (fabs(nearer) > SWEEP_SLOP) {
        return nearer > 0;
    }
    return at_a.normal.y != at_b.normal.y ? at_a.normal.y > at_b.normal.y : a->order < b->order;
}

bool terrain_cast(Terrain *terrain, const Cast *cast, Hit *hit) {
    Box path = path_of(cast->box, cast->move);
    look_around(terrain, path);
    const Edge *nearest = NULL;
    Impact first = {0}, impact;
    for (guint i = 0; i < terrain->edges->len; i++) {
        const Edge *edge = &g_array_index(terrain->edges, Edge, i);
        if ((edge->mover < 0 && !box_overlaps(edge->bounds, path)) ||
            (edge->one_way && cast->skip_one_way)) {
            continue;
        }
        // Seen from the edge, which then stands still.
        Box box = box_move(cast->box, vec_scale(edge->velocity, -cast->start));
        Vec move = vec_sub(cast->move, vec_scale(edge->velocity, cast->duration));
        if (sweep_hits(edge, box, move, &impact) &&
            (cast->least_normal_y <= 0 || impact.normal.y >= cast->least_normal_y) &&
            (!nearest || comes_before(edge, impact, nearest, first, cast->box))) {
            nearest = edge;
            first = impact;
        }
    }
    if (nearest) {
        *hit = (Hit){first.share, first.normal, *nearest};
    }
    return nearest;
}

static bool is_solid(const Terrain *terrain, const NearMover *near) {
    return g_array_index(terrain->level->movers, Mover, near->index).kind == MOVER_SOLID;
}

static Box box_when(const NearMover *near, double when) {
    return box_move(near->box, vec_scale(near->velocity, when));
}

bool terrain_has_room(Terrain *terrain, Box box, double when) {
    look_around(terrain, box);
    for (guint i = 0; i < terrain->fixed_edges; i++) {
        const Edge *edge = &g_array_index(terrain->edges, Edge, i);
        if (!edge->one_way && sweep_overlaps(edge, box)) {
            return false;
        }
    }
    for (guint i = 0; i < terrain->movers->len; i++) {
        const NearMover *near = &g_array_index(terrain->movers, NearMover, i);
        if (is_solid(terrain, near) &&
            box_overlaps(box_when(near, when), box_grow(box, -SWEEP_SLOP))) {
            return false;
        }
    }
    return !level_is_solid_at(terrain->level, box_centre(box));
}

Surroundings terrain_around(Terrain *terrain, Box box) {
    look_around(terrain, box);
    return (Surroundings){terrain->things, terrain->movers};
}

static void keep_platforms(Terrain *terrain, guint count) {
    for (guint i = count; i < terrain->platforms->len; i++) {
        physics_remove_platform(terrain->physics,
                                g_array_index(terrain->platforms, Platform, i).body);
    }
    if (count < terrain->platforms->len) {
        g_array_set_size(terrain->platforms, count);
    }
}

Physics *terrain_world(Terrain *terrain, Box path, double when) {
    GArray *platforms = terrain->platforms;
    guint count = 0;
    for (guint i = 0; i < terrain->movers->len; i++) {
        const NearMover *near = &g_array_index(terrain->movers, NearMover, i);
        Box swept = path_of(near->box, vec_scale(near->velocity, terrain->dt));
        if (!is_solid(terrain, near) || !box_overlaps(box_grow(swept, platform_margin), path)) {
            continue;
        }
        if (count == platforms->len ||
            g_array_index(platforms, Platform, count).mover != near->index) {
            keep_platforms(terrain, count);
            Platform added = {near->index,
                              physics_add_platform(terrain->physics, box_size(near->box))};
            g_array_append_val(platforms, added);
        }
        physics_drive_platform(terrain->physics, g_array_index(platforms, Platform, count++).body,
                               box_centre(box_when(near, when)), near->velocity);
    }
    keep_platforms(terrain, count);
    return terrain->physics;
}
