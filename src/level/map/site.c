#include "level/map/site.h"

#include <math.h>

// Who may give a piece a property, from the weakest to the strongest.
enum { GIVER_TILESET, GIVER_TILE, GIVER_OBJECT, GIVERS };

static const json_t *properties_of(const Site *site, const Piece *piece, int giver) {
    const MapMarks *tile = &map_tile(site->map, piece->tile)->marks;
    const MapMarks *marks[GIVERS] = {tile->group, tile,
                                     piece->object ? &piece->object->marks : NULL};
    return marks[giver] ? marks[giver]->properties : NULL;
}

const char *site_property(const Site *site, const Piece *piece, const char *key) {
    const char *value = NULL;
    for (int giver = GIVERS; !value && giver-- > 0;) {
        value = map_property(properties_of(site, piece, giver), key);
    }
    return value;
}

double site_number(Site *site, const Piece *piece, const char *key, double fallback, double least,
                   double most) {
    double value = fallback;
    for (int giver = 0; giver < GIVERS; giver++) {
        int line = piece->object && giver == GIVER_OBJECT ? piece->object->line : 0;
        value =
            map_number(site->map, properties_of(site, piece, giver), line, key, value, least, most);
    }
    return value;
}

static void to_tiles(Site *site) {
    for (guint i = 0; i < site->outline->len; i++) {
        Vec *point = &g_array_index(site->outline, Vec, i);
        *point = art_to_level(site->map->art, vec_add(*point, site->offset));
    }
}

static void trace_piece(Site *site, const Piece *piece) {
    MapObject box = {.place = piece->place};
    map_outline(piece->object && !piece->tile ? piece->object : &box, site->outline);
    to_tiles(site);
}

// A tile's shape goes through all that its picture does.
static void trace_shape(Site *site, const Piece *piece, const MapObject *shape) {
    ArtRect source = art_tile(site->map->art, piece->tile)->source;
    map_outline(shape, site->outline);
    if ((site->traced += site->outline->len) > MAP_MOST_TRACED) {
        map_fail(site->map, (Place){site->map->path, 0},
                 "its tiles have too many shapes; the limit is %d corners in all", MAP_MOST_TRACED);
    }
    for (guint i = 0; i < site->outline->len; i++) {
        Vec *point = &g_array_index(site->outline, Vec, i);
        *point =
            art_place_point(piece->place, vec(point->x / source.width, point->y / source.height));
    }
    to_tiles(site);
}

static void trace_slope(Site *site, const Piece *piece) {
    const CellKind *kind = &cell_kinds[piece->role];
    const Vec shares[] = {{0, 1}, {1, 1}, {1, 1 - kind->right / 2.0}, {0, 1 - kind->left / 2.0}};
    g_array_set_size(site->outline, G_N_ELEMENTS(shares));
    for (guint i = 0; i < site->outline->len; i++) {
        g_array_index(site->outline, Vec, i) = art_place_point(piece->place, shares[i]);
    }
    to_tiles(site);
}

Box site_bounds(Site *site, const Piece *piece) {
    trace_piece(site, piece);
    return map_bounds(site->outline);
}

// A polyline that ends where it began is a polygon.
static bool is_closed(const Site *site, const MapObject *object) {
    if (!object || object->form != MAP_POLYLINE) {
        return true;
    }
    const Vec *points = &g_array_index(site->outline, Vec, 0);
    Vec gap = vec_sub(points[0], points[site->outline->len - 1]);
    return site->outline->len > 3 && hypot(gap.x, gap.y) < 0.1;
}

// A point stands for the tile that holds it.
static Box cell_round(Vec point) {
    Vec corner = vec(floor(point.x), floor(point.y + 0.01));
    return (Box){corner, vec_add(corner, vec(1, 1))};
}

static void place_area(Site *site, const Piece *piece) {
    const GArray *shapes = site->themed ? NULL : map_tile(site->map, piece->tile)->shapes;
    bool slope = piece->role >= CELL_SLOPE_UP && piece->role <= CELL_GENTLE_DOWN_LOW;
    Role role = slope ? CELL_SOLID : piece->role;
    for (guint i = 0; shapes && i < shapes->len && !site->map->error; i++) {
        const MapObject *shape = map_object(shapes, i);
        trace_shape(site, piece, shape);
        bool own =
            shape->role == CELL_ONE_WAY || shape->role == CELL_SPIKES || shape->role == CELL_LADDER;
        site_add_area(site, piece, own ? shape->role : role, is_closed(site, shape));
    }
    if (shapes) {
        return;
    }
    Box box = site_bounds(site, piece);
    if (box_size(box).x == 0 && box_size(box).y == 0 && !survey_is_ground(role)) {
        map_outline(&(MapObject){.place = art_place_of_box(cell_round(box.min))}, site->outline);
    } else if (slope && !(piece->object && piece->object->points)) {
        trace_slope(site, piece);
    }
    site_add_area(site, piece, role, is_closed(site, piece->object));
}

// What is touched: the tile's shapes, else the piece's box. A point is a coin's or a saw's middle,
// and the foot of anything else.
static Box thing_box(Site *site, const Piece *piece) {
    const GArray *shapes = map_tile(site->map, piece->tile)->shapes;
    Box box = site_bounds(site, piece);
    for (guint i = 0; shapes && i < shapes->len && piece->role != CELL_CHECKPOINT; i++) {
        trace_shape(site, piece, map_object(shapes, i));
        box = i == 0 ? map_bounds(site->outline) : box_union(box, map_bounds(site->outline));
    }
    if (box_size(box).x > 0 || box_size(box).y > 0) {
        return box;
    }
    bool centred = piece->role == CELL_COIN || piece->role == CELL_SAW;
    return centred ? box_grow(box, 0.4) : box_standing(box.min, vec(1, 1));
}

// With the game's art, a thing that fills a free cell is the one that a text level has there.
static bool take_cell(Site *site, const Piece *piece, Box box) {
    Level *level = site->level;
    Box cell = cell_round(box_centre(box));
    if (!site->themed || !box_contains(box_grow(cell, 0.01), box) ||
        !box_contains(box_grow(box, 0.01), cell) || site_property(site, piece, "height") ||
        !box_contains((Box){{0, 0}, {level->width, level->height}}, cell) ||
        level_cell(level, (int)cell.min.x, (int)cell.min.y) != CELL_EMPTY) {
        return false;
    }
    level_set_cell(level, (int)cell.min.x, (int)cell.min.y, (Cell)piece->role);
    return true;
}

static ArtOwner place_thing(Site *site, const Piece *piece) {
    static const ThingKind kinds[CELL_KINDS] = {[CELL_SAW] = THING_SAW,
                                                [CELL_SPRING] = THING_SPRING,
                                                [CELL_COIN] = THING_COIN,
                                                [CELL_CHECKPOINT] = THING_CHECKPOINT,
                                                [CELL_GOAL] = THING_GOAL};
    Thing thing = {.kind = kinds[piece->role], .box = thing_box(site, piece)};
    if (take_cell(site, piece, thing.box)) {
        return (ArtOwner){0};
    }
    if (thing.kind == THING_SPRING) {
        thing.value = site_number(site, piece, "height", site->level->spring_height, 0.5, 100);
        thing.box.max.y -= box_size(thing.box).y / 2;
    }
    site_add_thing(site, thing, piece->pictured);
    ArtOwnerKind kind = thing.kind == THING_COIN ? ART_COIN : ART_SCENERY;
    return (ArtOwner){piece->pictured ? kind : ART_MARKER, site->level->things->len - 1};
}

static void place_sign(Site *site, const Piece *piece) {
    const char *text = site_property(site, piece, "text");
    Sign sign = {box_feet(site_bounds(site, piece)), g_strdup(text)};
    g_array_append_val(site->level->signs, sign);
}

ArtOwner site_place(Site *site, Piece piece) {
    // A belt that is painted mirrored runs the other way.
    if (piece.place.across.x < 0 && piece.tile &&
        (piece.role == CELL_CONVEYOR_LEFT || piece.role == CELL_CONVEYOR_RIGHT)) {
        piece.role = CELL_CONVEYOR_LEFT + CELL_CONVEYOR_RIGHT - piece.role;
    }
    if (piece.object && site_add_mover(site, &piece)) {
        return (ArtOwner){ART_MOVER, site->level->movers->len - 1};
    }
    if (survey_is_area(piece.role)) {
        place_area(site, &piece);
    } else if (piece.role == CELL_START) {
        Box box = site_bounds(site, &piece);
        site->level->start = site->starts++ == 0 ? box_feet(box) : site->level->start;
        take_cell(site, &piece, box);
        return (ArtOwner){ART_MARKER, 0};
    } else if (piece.role == ROLE_SIGN && site_property(site, &piece, "text")) {
        place_sign(site, &piece);
        return (ArtOwner){ART_MARKER, 0};
    } else if (piece.role < CELL_KINDS) {
        return place_thing(site, &piece);
    }
    return (ArtOwner){0};
}
