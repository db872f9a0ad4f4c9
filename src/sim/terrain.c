#include "sim/terrain.h"

#include "sim/entity_behaviour.h"

static const double ice_friction = 0.01;
// An entity changes the ground that is this far inside its box.
static const double surface_depth = 0.01;
// Box2D cannot make an edge that is much shorter.
static const double min_edge = 0.02;

// A chain that is being put together: a point, and the surface of the edge that starts there.
typedef struct ChainPoint {
    Vec point;
    Surface surface;
} ChainPoint;

void terrain_create(Sim *sim) {
    sim->terrain = (Terrain){.loaded = g_new0(bool, sim->level->stretches->len),
                             .edges = g_array_new(false, false, sizeof(Shape)),
                             .found = g_array_new(false, false, sizeof(guint))};
}

void terrain_destroy(Sim *sim) {
    g_free(sim->terrain.loaded);
    g_array_unref(sim->terrain.edges);
    g_array_unref(sim->terrain.found);
}

const Shape *terrain_edge(const Sim *sim, PhysicsId id) {
    return &g_array_index(sim->terrain.edges, Shape, shape_id_index(id));
}

static Surface surface_at(const Level *level, Vec point, GArray *found) {
    Surface surface = {0};
    point.y -= surface_depth;
    level_find_entities(level, box_grow((Box){point, point}, 1e-6), found);
    for (guint i = 0; i < found->len; i++) {
        const Entity *entity = level_entity(level, g_array_index(found, guint, i));
        const EntityBehaviour *behaviour = entity_behaviour(entity);
        if (behaviour->surface) {
            behaviour->surface(entity, &surface);
        }
    }
    return surface;
}

static int compare_descending(const void *a, const void *b, void *unused) {
    (void)unused;
    return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

// The values of x, from right to left, at which a floor from a to b may change its surface.
static GArray *find_surface_ends(const Level *level, Vec a, Vec b, GArray *found) {
    GArray *ends = g_array_new(false, false, sizeof(double));
    level_find_entities(level, box_move(box_grow(box_between(a, b), 1e-6), vec(0, -surface_depth)),
                        found);
    for (guint i = 0; i < found->len; i++) {
        const Entity *entity = level_entity(level, g_array_index(found, guint, i));
        if (entity_behaviour(entity)->surface) {
            g_array_append_vals(ends, (double[]){entity->box.min.x, entity->box.max.x}, 2);
        }
    }
    g_array_sort_with_data(ends, compare_descending, NULL);
    return ends;
}

// Adds the edge from a to b, as several if it is a floor with more than one surface.
static void add_edge(const Level *level, Vec a, Vec b, GArray *chain, GArray *found) {
    g_autoptr(GArray) ends = a.x > b.x ? find_surface_ends(level, a, b, found) : NULL;
    if (!ends || ends->len == 0) {
        g_array_append_val(chain, ((ChainPoint){.point = a}));
        return;
    }
    g_array_append_val(ends, b.x);
    Vec from = a;
    for (guint i = 0, first = chain->len; i < ends->len; i++) {
        double x = g_array_index(ends, double, i);
        if (i + 1 < ends->len && (x > from.x - min_edge || x < b.x + min_edge)) {
            continue;
        }
        Vec to = vec_lerp(a, b, (x - a.x) / (b.x - a.x));
        ChainPoint piece = {from, surface_at(level, vec_lerp(from, to, 0.5), found)};
        const Surface *last = &g_array_index(chain, ChainPoint, chain->len - 1).surface;
        if (chain->len == first || last->icy != piece.surface.icy ||
            last->belt_speed != piece.surface.belt_speed) {
            g_array_append_val(chain, piece);
        }
        from = to;
    }
}

static void add_chain(Sim *sim, const ChainPoint *chain, guint count, bool one_way) {
    GArray *edges = sim->terrain.edges;
    g_autofree Vec *points = g_new(Vec, count);
    g_autofree PhysicsMaterial *materials = g_new(PhysicsMaterial, count);
    for (guint i = 0; i < count; i++) {
        Surface surface = chain[i].surface;
        points[i] = chain[i].point;
        materials[i] =
            (PhysicsMaterial){surface.icy ? ice_friction : BODY_FRICTION, surface.belt_speed};
    }
    PhysicsFilter filter = {CATEGORY_GROUND, CATEGORY_BODY | CATEGORY_HERO, one_way};
    physics_add_chain(sim->physics, &(PhysicsChainDef){points, materials, (int)count, filter,
                                                       shape_id(SHAPE_EDGE, edges->len),
                                                       shape_id(SHAPE_EDGE, 1)});
    for (guint i = 1; i + 2 < count; i++) {
        Shape edge = shape_edge(points[i], points[i + 1]);
        edge.id = shape_id(SHAPE_EDGE, edges->len);
        edge.one_way = one_way;
        edge.surface = chain[i].surface;
        g_array_append_val(edges, edge);
    }
}

// The corner beyond an end of a stretch, which makes the join smooth. A one-way platform has none
// at its own ends, so there it is continued straight on.
static ChainPoint corner_beyond(const Level *level, const Chain *chain, int64_t end,
                                int direction) {
    Vec corner = level_corner(level, chain, end);
    bool is_open = chain->one_way && end == (direction < 0 ? 0 : chain->count - 1);
    Vec inside = level_corner(level, chain, end - direction);
    return (ChainPoint){.point = is_open ? vec_lerp(inside, corner, 2)
                                         : level_corner(level, chain, end + direction)};
}

static void load_stretch(Sim *sim, const Stretch *stretch) {
    const Level *level = sim->level;
    const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(ChainPoint));
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    int64_t end = (int64_t)stretch->first + stretch->edges;
    ChainPoint before = corner_beyond(level, chain, stretch->first, -1);
    g_array_append_val(points, before);
    for (int64_t i = stretch->first; i < end; i++) {
        add_edge(level, level_corner(level, chain, i), level_corner(level, chain, i + 1), points,
                 found);
    }
    ChainPoint last[] = {{.point = level_corner(level, chain, end)},
                         corner_beyond(level, chain, end, 1)};
    g_array_append_vals(points, last, 2);
    add_chain(sim, &g_array_index(points, ChainPoint, 0), points->len, chain->one_way);
}

void terrain_load(Sim *sim, Box box) {
    Terrain *terrain = &sim->terrain;
    spatial_index_find(&sim->level->stretch_index, box, terrain->found);
    for (guint i = 0; i < terrain->found->len; i++) {
        guint index = g_array_index(terrain->found, guint, i);
        if (!terrain->loaded[index]) {
            terrain->loaded[index] = true;
            load_stretch(sim, &g_array_index(sim->level->stretches, Stretch, index));
        }
    }
}
