// Moving platforms and saws. A route is a list of moves, in tiles, from where the object is.
#include <math.h>

#include "base/text.h"
#include "level/map/site.h"
#include "level/mover.h"

enum { FRAMES_A_SECOND = 60 };

static void add_move(GArray *route, Vec move) {
    g_array_append_val(route, move);
}

static SiteAnchor *find_anchor(Site *site, const Piece *piece) {
    static const char *const keys[] = {"path", "route", "to", "target", "end", "endpoint"};
    // On anything else the other names may mean something else, such as what a switch opens.
    for (size_t i = 0; i < (piece->role == ROLE_MOVER ? G_N_ELEMENTS(keys) : 1); i++) {
        const char *value = site_property(site, piece, keys[i]);
        if (value && *value == '#') {
            int id = (int)g_ascii_strtoll(value + 1, NULL, 10);
            return g_hash_table_lookup(site->anchors, GINT_TO_POINTER(id));
        }
    }
    return NULL;
}

// A line or polygon gives the moves; any other object is a place to go to.
static void follow_anchor(Site *site, SiteAnchor *anchor, Box box, Mover *mover) {
    anchor->followed = true;
    const LevelArt *art = site->map->art;
    map_outline(anchor->object, site->outline);
    const Vec *points = &g_array_index(site->outline, Vec, 0);
    if (!anchor->object->points) {
        Vec centre = vec_add(box_centre(map_bounds(site->outline)), anchor->offset);
        add_move(mover->path, vec_sub(art_to_level(art, centre), box_centre(box)));
    }
    for (guint i = 1; anchor->object->points && i < site->outline->len; i++) {
        add_move(mover->path, vec_sub(art_to_level(art, points[i]), art_to_level(art, points[0])));
    }
    mover->loop = anchor->object->form == MAP_POLYGON;
}

// The Arcade library's way: edges in pixels from the bottom left, and a change for each frame.
static void follow_boundaries(Site *site, const Piece *piece, Box box, Mover *mover) {
    static const char *const keys[2][3] = {{"change_x", "boundary_left", "boundary_right"},
                                           {"change_y", "boundary_bottom", "boundary_top"}};
    double unit = site->map->art->unit, most = unit * LEVEL_MOST_SIDE;
    for (int axis = 0; axis < 2 && mover->path->len == 1; axis++) {
        double change = site_number(site, piece, keys[axis][0], 0, -unit, unit);
        double low = axis ? box.min.y : box.min.x, high = axis ? box.max.y : box.max.x;
        if (change != 0) {
            double back =
                site_number(site, piece, keys[axis][1], low * unit, -most, most) / unit - low;
            double on =
                site_number(site, piece, keys[axis][2], high * unit, -most, most) / unit - high;
            Vec way = vec(!axis, axis);
            add_move(mover->path, vec_scale(way, change > 0 ? on : back));
            add_move(mover->path, vec_scale(way, change > 0 ? back : on));
            mover->speed = fmin(fabs(change) * FRAMES_A_SECOND / unit, MOVER_MOST_SPEED);
            mover->loop = true;
        }
    }
}

static void read_route(Site *site, const Piece *piece, Box box, Mover *mover) {
    const GArray *route = piece->object->route;
    SiteAnchor *anchor = find_anchor(site, piece);
    Vec move = vec(site_number(site, piece, "dx", 0, -LEVEL_MOST_SIDE, LEVEL_MOST_SIDE),
                   site_number(site, piece, "dy", 0, -LEVEL_MOST_SIDE, LEVEL_MOST_SIDE));
    add_move(mover->path, vec(0, 0));
    for (guint i = 0; route && i < route->len; i++) {
        Vec pixels = g_array_index(route, Vec, i);
        add_move(mover->path, vec_scale(vec(pixels.x, -pixels.y), 1 / site->map->art->unit));
    }
    if (anchor) {
        follow_anchor(site, anchor, box, mover);
    } else if (move.x != 0 || move.y != 0) {
        add_move(mover->path, move);
    }
    follow_boundaries(site, piece, box, mover);
}

static void read_settings(Site *site, const Piece *piece, Mover *mover) {
    Place place = {site->map->path, piece->object->line};
    Role kind = piece->role == ROLE_MOVER
                    ? names_role_of_word(site->names, site_property(site, piece, "kind"))
                    : piece->role;
    mover->kind = kind == CELL_SAW ? MOVER_SAW : kind == CELL_SOLID ? MOVER_SOLID : MOVER_ONE_WAY;
    mover->speed = site_number(site, piece, "speed", mover->speed, 0, MOVER_MOST_SPEED);
    mover->wait = site_number(site, piece, "wait", mover->wait, 0, 3600);
    mover->phase = site_number(site, piece, "phase", mover->phase, 0, 1);
    const char *loop = site_property(site, piece, "loop");
    if (loop && !text_to_bool(loop, "loop", &mover->loop, place, NULL)) {
        map_warn(site->map, place, "loop is \"%.40s\"; it must be true or false", loop);
    }
    if (mover->path->len == 1) {
        map_warn(site->map, place, "a mover has nowhere to go; give it dx and dy, or a path");
    }
}

static bool within_limits(Site *site, const Piece *piece, const Mover *mover) {
    Box far = box_grow((Box){0}, 2 * LEVEL_MOST_SIDE);
    if (mover->path->len <= MOVER_MOST_PLACES && site->level->movers->len < MOVER_MOST &&
        box_contains(far, map_bounds(mover->path)) &&
        box_contains(far, (Box){{0, 0}, mover->size})) {
        return true;
    }
    return map_fail(site->map, (Place){site->map->path, piece->object->line},
                    "a mover is past the limits: %d movers, each visiting %d places near the level",
                    MOVER_MOST, MOVER_MOST_PLACES);
}

bool site_add_mover(Site *site, const Piece *piece) {
    Role role = piece->role;
    if (role != ROLE_MOVER && role != CELL_SAW && role != CELL_SOLID && role != CELL_ONE_WAY) {
        return false;
    }
    Mover mover = mover_default();
    Box box = site_bounds(site, piece);
    read_route(site, piece, box, &mover);
    if (role != ROLE_MOVER && mover.path->len == 1) {
        g_array_unref(mover.path);
        return false;
    }
    read_settings(site, piece, &mover);
    if (box_size(box).x < 0.1 || box_size(box).y < 0.1) {
        Vec half = vec_scale(mover.kind == MOVER_SAW ? vec(1, 1) : mover.size, 0.5);
        box = (Box){vec_sub(box_centre(box), half), vec_add(box_centre(box), half)};
    }
    mover.size = box_size(box);
    for (guint i = 0; i < mover.path->len; i++) {
        g_array_index(mover.path, Vec, i) = vec_add(g_array_index(mover.path, Vec, i), box.min);
    }
    bool bare = !piece->pictured;
    within_limits(site, piece, &mover);
    g_array_append_val(site->level->movers, mover);
    g_array_append_val(site->map->art->bare_movers, bare);
    return true;
}
