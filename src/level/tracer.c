#include "level/tracer.h"

#include <math.h>

#include "level/cells.h"

typedef enum Side { BOTTOM, RIGHT, TOP, LEFT, SIDES } Side;

// The part of a cell's side that faces the air, directed with the cell on its left.
typedef struct Face {
    int x, y;
    Side side;
    Vec from, to;
} Face;

static const CellKind *kind_at(const Level *level, int x, int y) {
    return &cell_kinds[level_cell(level, x, y)];
}

// False if the solid cell's neighbour covers that side.
static bool find_face(const Level *level, int x, int y, Side side, Face *face) {
    const CellKind *kind = kind_at(level, x, y);
    Vec left = vec(x, y + kind->left / 2.0), right = vec(x + 1, y + kind->right / 2.0);
    switch (side) {
    case BOTTOM:
        *face = (Face){x, y, side, vec(x, y), vec(x + 1, y)};
        return !cell_is_block(level_cell(level, x, y - 1));
    case RIGHT:
        *face = (Face){x, y, side, vec(x + 1, y + kind_at(level, x + 1, y)->left / 2.0), right};
        return face->from.y < face->to.y;
    case TOP:
        *face = (Face){x, y, side, right, left};
        return !cell_is_block(level_cell(level, x, y)) ||
               !cell_is_solid(level_cell(level, x, y + 1));
    default:
        *face = (Face){x, y, side, left, vec(x, y + kind_at(level, x - 1, y)->right / 2.0)};
        return face->from.y > face->to.y;
    }
}

static double turn_between(const Face *a, const Face *b) {
    Vec before = vec_sub(a->to, a->from), after = vec_sub(b->to, b->from);
    return atan2(vec_cross(before, after), vec_dot(before, after));
}

// Where two faces go on from a corner, the sharper left turn stays with the same ground.
static Face next_face(const Level *level, const Face *face) {
    Face best = {.side = SIDES}, next;
    Vec corner = face->to;
    for (int y = (int)ceil(corner.y) - 1; y <= (int)corner.y; y++) {
        for (int x = (int)corner.x - 1; x <= (int)corner.x; x++) {
            for (Side side = 0; side < SIDES && cell_is_solid(level_cell(level, x, y)); side++) {
                if (find_face(level, x, y, side, &next) && next.from.x == corner.x &&
                    next.from.y == corner.y &&
                    (best.side == SIDES || turn_between(face, &next) > turn_between(face, &best))) {
                    best = next;
                }
            }
        }
    }
    g_assert(best.side != SIDES);
    return best;
}

// Every loop has a bottom face, so marking those is enough to trace each loop once.
static void trace_loop(Level *level, Face first, bool *traced) {
    Chain chain = {.first = level->corners->len};
    Face face = first;
    do {
        if (face.side == BOTTOM) {
            traced[face.y * level->width + face.x] = true;
        }
        Face next = next_face(level, &face);
        if (vec_cross(vec_sub(face.to, face.from), vec_sub(next.to, next.from)) != 0) {
            g_array_append_val(level->corners, face.to);
            chain.count++;
        }
        face = next;
    } while (face.x != first.x || face.y != first.y || face.side != first.side);
    g_array_append_val(level->chains, chain);
}

// The top of a ladder can be stood on, like a one-way platform.
static bool has_one_way_top(const Level *level, int x, int y) {
    Cell cell = level_cell(level, x, y);
    return cell == CELL_ONE_WAY ||
           (cell == CELL_LADDER && level_cell(level, x, y + 1) != CELL_LADDER);
}

void tracer_add_chains(Level *level) {
    bool *traced = g_new0(bool, (size_t)(level->width * level->height));
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            Face face;
            if (cell_is_solid(level_cell(level, x, y))) {
                if (find_face(level, x, y, BOTTOM, &face) && !traced[y * level->width + x]) {
                    trace_loop(level, face, traced);
                }
            } else if (has_one_way_top(level, x, y)) {
                int left = x;
                while (has_one_way_top(level, x + 1, y)) {
                    x++;
                }
                level_add_shape(level, (Vec[]){{x + 1, y + 1}, {left, y + 1}}, 2, true);
            }
        }
    }
    g_free(traced);
}
