#include "level/map/survey.h"

// With fewer solid objects than this, and no solid layer, the ground has not been found.
enum { FEW_SOLIDS = 4 };

// What a layer holds.
typedef struct Census {
    int64_t all;    // cells that are not empty, or objects that are not points
    int64_t marked; // those that say they are solid, or have shapes
} Census;

// A tile or object, as its layer sees it.
typedef struct Member {
    Role role;
    bool pictured, shaped, lent;
} Member;

static bool is_vague(Role role) {
    return role == ROLE_NONE || role == ROLE_PASSABLE || role == ROLE_GROUND || role == CELL_SOLID;
}

static Role role_in_layer(const MapLayer *layer, Member member) {
    bool plain =
        layer->role != ROLE_NONE && layer->role != ROLE_GROUND && layer->role != ROLE_DECOR;
    Role own = member.lent && plain ? ROLE_NONE : member.role;
    if (own == ROLE_DECOR ||
        (layer->role == ROLE_DECOR && (layer->stated || is_vague(own) || survey_is_area(own)))) {
        return ROLE_NONE;
    }
    if (!is_vague(own)) {
        return own;
    }
    if (!is_vague(layer->role)) {
        return layer->role;
    }
    bool by_layer = layer->role == CELL_SOLID ||
                    (layer->role == ROLE_GROUND && !(layer->selective && member.pictured));
    bool solid = own == CELL_SOLID || (own == ROLE_NONE && (by_layer || member.shaped)) ||
                 (by_layer && layer->stated);
    return solid ? CELL_SOLID : ROLE_NONE;
}

static Member tile_member(const Map *map, uint32_t placed) {
    const MapTile *tile = map_tile(map, placed);
    return (Member){tile->role, art_tile(map->art, placed)->image != ART_NO_IMAGE, tile->shapes,
                    tile->lent};
}

static Member object_member(const Map *map, const MapObject *object) {
    Member member = object->tile ? tile_member(map, object->tile) : (Member){0};
    member.role = object->tile_role;
    bool tile_says_more =
        is_vague(object->role) && object->role != ROLE_PASSABLE && !is_vague(member.role);
    if (object->role != ROLE_NONE && !tile_says_more) {
        member.role = object->role;
        member.lent = false;
    }
    return member;
}

Role survey_tile_role(const Map *map, const MapLayer *layer, uint32_t placed) {
    Role role = role_in_layer(layer, tile_member(map, placed));
    return role == ROLE_MOVER                       ? CELL_ONE_WAY
           : role == ROLE_DOOR || role == ROLE_SIGN ? ROLE_NONE
                                                    : role;
}

// It acts only by a mark of its own. Rules, whose layers have no grid, dress an IntGrid, which has
// already said where the ground and each single thing is.
Role survey_loose_role(const Map *map, guint layer, uint32_t placed) {
    Role role = survey_tile_role(map, map_layer(map, layer), placed);
    bool painted = art_layer(map->art, layer)->grid.tiles;
    bool acts = role == map_tile(map, placed)->role &&
                (painted || (survey_is_area(role) && role != CELL_SOLID));
    return acts ? role : ROLE_NONE;
}

static bool is_marked(Member member) {
    return survey_is_ground(member.role) || (member.role == ROLE_NONE && member.shaped);
}

static Census take_census(const Map *map, guint index) {
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    const GArray *objects = map_layer(map, index)->objects;
    Census census = {0};
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        if (grid->tiles[i]) {
            census.all++;
            census.marked += is_marked(tile_member(map, grid->tiles[i]));
        }
    }
    for (guint i = 0; i < objects->len; i++) {
        census.all += map_object(objects, i)->form != MAP_POINT;
        census.marked += is_marked(object_member(map, map_object(objects, i)));
    }
    return census;
}

static void mark_objects(const Map *map, Names *names, const GArray *objects) {
    for (guint i = 0; objects && i < objects->len; i++) {
        MapObject *object = map_object(objects, i);
        object->role = names_role_of_marks(names, &object->marks, NULL, NULL);
        const MapTile *tile = map_tile(map, object->tile);
        object->tile_role =
            object->marks.properties
                ? names_role_of_marks(names, &tile->marks, object->marks.properties, NULL)
                : tile->role;
    }
}

static bool has_parallax(const ArtLayer *layer) {
    return layer->parallax.x != 1 || layer->parallax.y != 1;
}

static Census survey_layer(Map *map, Names *names, guint index) {
    MapLayer *layer = map_layer(map, index);
    layer->role = names_role_of_layer(names, &layer->marks, &layer->stated);
    if (has_parallax(art_layer(map->art, index))) {
        layer->role = ROLE_DECOR;
        layer->stated = true;
    }
    mark_objects(map, names, layer->objects);
    Census census = take_census(map, index);
    layer->selective = census.marked * (layer->objects->len > 0 ? 4 : 2) >= census.all;
    return census;
}

// Where one layer is plainly the collision, "Ground" and "Walls" are only its pictures.
static void prefer_plain_layers(Map *map, const Census *censuses) {
    bool plain = false;
    for (guint i = 0; i < map->layers->len; i++) {
        plain = plain || (map_layer(map, i)->role == CELL_SOLID && censuses[i].all > 0);
    }
    for (guint i = 0; plain && i < map->layers->len; i++) {
        if (map_layer(map, i)->role == ROLE_GROUND && art_layer(map->art, i)->grid.tiles) {
            map_layer(map, i)->role = ROLE_NONE;
        }
    }
}

static bool has_ground(const Map *map, const Census *censuses) {
    int64_t objects = 0;
    bool grids = false;
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        bool grid = art_layer(map->art, i)->grid.tiles;
        int64_t solids = layer->role == ROLE_GROUND || survey_is_ground(layer->role)
                             ? censuses[i].all
                         : layer->role == ROLE_NONE ? censuses[i].marked
                                                    : 0;
        if (solids > 0 && layer->role != CELL_ONE_WAY && (grid || layer->role != ROLE_NONE)) {
            return true;
        }
        objects += solids;
        grids = grids || (grid && censuses[i].all > 0);
    }
    return objects >= (grids ? FEW_SOLIDS : 1);
}

// How likely an unmarked layer is to be the ground. 0 if it cannot be.
static double likelihood(const Map *map, guint index, Census census) {
    const MapLayer *layer = map_layer(map, index);
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    if (layer->stated || (layer->role != ROLE_NONE && layer->role != ROLE_DECOR)) {
        return 0;
    }
    bool nearly_full = (double)census.all > 0.9 * grid->columns * grid->rows;
    return (double)(census.all + 100 * census.marked) * (layer->role == ROLE_DECOR ? 0.01 : 1) *
           (nearly_full ? 0.001 : 1);
}

static void guess_ground(Map *map, const Census *censuses) {
    MapLayer *best = NULL;
    double most = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        double score = likelihood(map, i, censuses[i]);
        best = score > most ? map_layer(map, i) : best;
        most = MAX(most, score);
    }
    if (best) {
        best->role = ROLE_GROUND;
        map_warn(map, (Place){map->path, 0},
                 "nothing is marked as solid, so layer \"%s\" is taken; put the word Solid in "
                 "the right layer's name",
                 best->marks.name);
    }
}

// Whether an object with no role was left so on purpose: decor, a note or a nameless picture.
static bool is_scenery(const Map *map, const MapLayer *layer, const MapObject *object) {
    Role own = object_member(map, object).role;
    const MapMarks *marks = &object->marks;
    bool named = (marks->class && *marks->class) || (marks->name && *marks->name);
    return own == ROLE_DECOR || own == ROLE_PASSABLE || layer->role == ROLE_DECOR ||
           object->is_text || (object->tile && !named);
}

// A door is the goal only if nothing else could be. A layer's name makes a start only if nothing
// else is one, since "Player" and "Spawns" hold all sorts.
static void settle_objects(Map *map) {
    int counts[ROLE_KINDS] = {0};
    for (guint i = 0; i < map->layers->len; i++) {
        const GArray *objects = map_layer(map, i)->objects;
        for (guint j = 0; j < objects->len; j++) {
            counts[object_member(map, map_object(objects, j)).role]++;
        }
    }
    Role door = counts[ROLE_DOOR] == 1 && counts[CELL_GOAL] == 0 ? CELL_GOAL : ROLE_NONE;
    for (guint i = 0; i < map->layers->len; i++) {
        MapLayer *layer = map_layer(map, i);
        layer->role = layer->role == CELL_START && counts[CELL_START] > 0 ? ROLE_NONE : layer->role;
        for (guint j = 0; j < layer->objects->len; j++) {
            MapObject *object = map_object(layer->objects, j);
            Role role = role_in_layer(layer, object_member(map, object));
            bool no_area =
                object->form == MAP_POINT && (role == CELL_SOLID || role == CELL_ONE_WAY);
            bool is_note = object->is_text && object->role == ROLE_NONE && role != ROLE_SIGN;
            bool scenery = is_scenery(map, layer, object);
            object->role = role == ROLE_DOOR ? door : no_area || is_note ? ROLE_NONE : role;
            object->ignored = object->role == ROLE_NONE && !scenery;
        }
    }
}

void survey_map(Map *map, Names *names) {
    for (guint i = 1; i < map->tiles->len; i++) {
        MapTile *tile = map_tile(map, i);
        tile->role = names_role_of_marks(names, &tile->marks, NULL, &tile->lent);
        mark_objects(map, names, tile->shapes);
    }
    Census *censuses = g_new0(Census, map->layers->len + 1);
    for (guint i = 0; i < map->layers->len; i++) {
        censuses[i] = survey_layer(map, names, i);
    }
    prefer_plain_layers(map, censuses);
    if (!has_ground(map, censuses)) {
        guess_ground(map, censuses);
    }
    g_free(censuses);
    settle_objects(map);
    names_warn_of_unused(names, map);
}
