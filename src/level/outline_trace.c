#include "level/outline_trace.h"

#include <math.h>

#include "level/cells.h"

typedef enum CellSide { BOTTOM, RIGHT, TOP, LEFT, SIDES } CellSide;

// The part of a cell's side that faces the air, directed with the cell on its left.
typedef struct Edge {
    int x, y;
    CellSide side;
    Vec from, to;
} Edge;

static const CellKind *kind_at(const Level *level, int x, int y) {
    return &cell_kinds[level_cell(level, x, y)];
}

// False if the solid cell's neighbour covers that side.
static bool find_exposed_edge(const Level *level, int x, int y, CellSide side, Edge *edge) {
    const CellKind *kind = kind_at(level, x, y);
    Vec left = vec(x, y + kind->left / 2.0), right = vec(x + 1, y + kind->right / 2.0);
    switch (side) {
    case BOTTOM:
        *edge = (Edge){x, y, side, vec(x, y), vec(x + 1, y)};
        return !cell_is_block(level_cell(level, x, y - 1));
    case RIGHT:
        *edge = (Edge){x, y, side, vec(x + 1, y + kind_at(level, x + 1, y)->left / 2.0), right};
        return edge->from.y < edge->to.y;
    case TOP:
        *edge = (Edge){x, y, side, right, left};
        return !cell_is_block(level_cell(level, x, y)) ||
               !cell_is_solid(level_cell(level, x, y + 1));
    default:
        *edge = (Edge){x, y, side, left, vec(x, y + kind_at(level, x - 1, y)->right / 2.0)};
        return edge->from.y > edge->to.y;
    }
}

static double turn_angle(const Edge *a, const Edge *b) {
    Vec before = vec_sub(a->to, a->from), after = vec_sub(b->to, b->from);
    return atan2(vec_cross(before, after), vec_dot(before, after));
}

// Where two edges leave a corner, the sharper left turn stays on the same piece of ground.
static Edge next_edge(const Level *level, const Edge *edge) {
    Edge best = {.side = SIDES}, next;
    Vec corner = edge->to;
    for (int y = (int)ceil(corner.y) - 1; y <= (int)corner.y; y++) {
        for (int x = (int)corner.x - 1; x <= (int)corner.x; x++) {
            for (CellSide side = 0; side < SIDES && cell_is_solid(level_cell(level, x, y));
                 side++) {
                if (find_exposed_edge(level, x, y, side, &next) && next.from.x == corner.x &&
                    next.from.y == corner.y &&
                    (best.side == SIDES || turn_angle(edge, &next) > turn_angle(edge, &best))) {
                    best = next;
                }
            }
        }
    }
    g_assert(best.side != SIDES);
    return best;
}

// Every loop has a bottom face, so marking those is enough to trace each loop once.
static void trace_loop(Level *level, Edge first, bool *traced) {
    Chain chain = {.first = level->corners->len};
    Edge edge = first;
    do {
        if (edge.side == BOTTOM) {
            traced[edge.y * level->width + edge.x] = true;
        }
        Edge next = next_edge(level, &edge);
        if (vec_cross(vec_sub(edge.to, edge.from), vec_sub(next.to, next.from)) != 0) {
            g_array_append_val(level->corners, edge.to);
            chain.count++;
        }
        edge = next;
    } while (edge.x != first.x || edge.y != first.y || edge.side != first.side);
    g_array_append_val(level->chains, chain);
}

// The top of a ladder can be stood on, like a one-way platform.
static bool has_one_way_top(const Level *level, int x, int y) {
    Cell cell = level_cell(level, x, y);
    return cell == CELL_ONE_WAY ||
           (cell == CELL_LADDER && level_cell(level, x, y + 1) != CELL_LADDER);
}

void outline_trace_cells(Level *level) {
    bool *traced = g_new0(bool, (size_t)(level->width * level->height));
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            if (level_cell(level, x, y) == CELL_EMPTY) {
                continue;
            }
            Edge edge;
            if (cell_is_solid(level_cell(level, x, y))) {
                if (find_exposed_edge(level, x, y, BOTTOM, &edge) &&
                    !traced[y * level->width + x]) {
                    trace_loop(level, edge, traced);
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
