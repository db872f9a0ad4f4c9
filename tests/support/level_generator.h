// Seeded levels of several kinds for the solver's tests and its benchmark. Each is built from
// jumps that are well within the reach of the feel that it names.
#ifndef FEELKIT_TESTS_SUPPORT_LEVEL_GENERATOR_H
#define FEELKIT_TESTS_SUPPORT_LEVEL_GENERATOR_H

#include <glib.h>

typedef struct LevelGrid {
    int width, height;
    char *rows; // top first, each with its line end
    GString *header;
    GRand *random;
} LevelGrid;

static inline int grid_random(LevelGrid *grid, int min, int max) {
    return g_rand_int_range(grid->random, min, max + 1);
}

static inline void grid_fill(LevelGrid *grid, int x, int y, int width, int height, char glyph) {
    for (int row = MAX(y, 0); row < MIN(y + height, grid->height); row++) {
        for (int column = MAX(x, 0); column < MIN(x + width, grid->width); column++) {
            grid->rows[(grid->height - 1 - row) * (grid->width + 1) + column] = glyph;
        }
    }
}

static inline void grid_put(LevelGrid *grid, int x, int y, char glyph) {
    grid_fill(grid, x, y, 1, 1, glyph);
}

static inline void grid_add_mover(LevelGrid *grid, const char *kind, int x, int y, int to_x,
                                  int to_y) {
    int speed = grid_random(grid, 2, 5), phase = grid_random(grid, 0, 9);
    g_string_append_printf(grid->header,
                           "[mover %d]\nkind = %s\npath = %d %d, %d %d\nspeed = %d\nphase = 0.%d\n",
                           x, kind, x, y, to_x, to_y, speed, phase);
}

// Pillars over a pit, with spikes, springs and clutter overhead.
static inline void generate_course(LevelGrid *grid) {
    int top = 20, x = 0;
    for (int i = 0; i < 60; i++) {
        int left = grid_random(grid, 0, grid->width);
        grid_fill(grid, left, grid_random(grid, 42, 48), 4, 1, '#');
    }
    grid_put(grid, 0, top, 'P');
    while (x < grid->width - 16) {
        int width = grid_random(grid, 1, 8), rise = grid_random(grid, -4, 2);
        grid_fill(grid, x, 0, width, top, '#');
        if (width > 6) {
            grid_fill(grid, x + 2, top, 2, 1, '^');
        } else if (width == 6 && top < 30) {
            grid_put(grid, x + 5, top, 'S');
            rise = 4;
        }
        x += width + grid_random(grid, 1, rise > 0 ? 3 : 5);
        top = CLAMP(top + rise, 4, 34);
    }
    grid_fill(grid, x, 0, grid->width, top, '#');
    grid_put(grid, grid->width - 1, top, 'G');
}

enum { MAZE_ROOM_SIZE = 6 };

// A perfect maze of rooms, from one corner to the other.
static inline void generate_maze(LevelGrid *grid) {
    int columns = grid->width / MAZE_ROOM_SIZE, count = columns * (grid->height / MAZE_ROOM_SIZE);
    g_autofree int *trail = g_new0(int, (gsize)count);
    g_autofree gboolean *dug = g_new0(gboolean, (gsize)count);
    grid_fill(grid, 0, 0, grid->width, grid->height, '#');
    for (int room = 0; room < count; room++) {
        grid_fill(grid, room % columns * MAZE_ROOM_SIZE + 1, room / columns * MAZE_ROOM_SIZE + 1, 5,
                  5, '.');
    }
    dug[0] = TRUE;
    for (int depth = 0; depth >= 0;) {
        int room = trail[depth], next = -1, first = grid_random(grid, 0, 3);
        const int ways[] = {room % columns > 0 ? room - 1 : -1, room + columns,
                            room % columns < columns - 1 ? room + 1 : -1, room - columns};
        for (int i = 0; i < 4; i++) {
            int way = ways[(first + i) % 4];
            next = way >= 0 && way < count && !dug[way] ? way : next;
        }
        if (next < 0) {
            depth--;
            continue;
        }
        int x = MAX(room, next) % columns * MAZE_ROOM_SIZE,
            y = MAX(room, next) / columns * MAZE_ROOM_SIZE;
        if (ABS(room - next) == 1) {
            grid_fill(grid, x, y + 1, 1, 2, '.');
        } else {
            grid_fill(grid, x + 2, y, 2, 1, '.');
            grid_fill(grid, x + 2, y - 3, 2, 1, '=');
        }
        dug[next] = TRUE;
        trail[++depth] = next;
    }
    grid_put(grid, 1, 1, 'P');
    grid_put(grid, columns * MAZE_ROOM_SIZE - 1, (count / columns - 1) * MAZE_ROOM_SIZE + 1, 'G');
}

// Small ledges that wander up an open tower, so that heading straight for the goal never works.
static inline void generate_tower(LevelGrid *grid) {
    int x = grid->width / 2, y = 0, way = 1;
    grid_fill(grid, 0, 0, grid->width, 1, '#');
    grid_put(grid, x, 1, 'P');
    while (y < grid->height - 6) {
        way = x > grid->width - 8 ? -1 : x < 6 ? 1 : way;
        x += way * grid_random(grid, 4, 5);
        y += grid_random(grid, 1, 2);
        grid_fill(grid, x, y, 2, 1, '=');
    }
    grid_put(grid, x, y + 1, 'G');
}

// Chimneys to wall-jump up, with spiked walls, joined by crawlways and ladders.
static inline void generate_shafts(LevelGrid *grid) {
    int x = 1, y = 1;
    grid_fill(grid, 0, 0, grid->width, grid->height, '#');
    while (y < grid->height - 22) {
        int height = grid_random(grid, 8, 18), width = grid_random(grid, 3, 5);
        int next =
            x < grid->width / 2 ? x + grid_random(grid, 8, 14) : x - grid_random(grid, 8, 14);
        grid_fill(grid, x, y, width, height + 2, '.');
        if (grid_random(grid, 0, 3) == 0) {
            grid_fill(grid, x + 1, y, 1, height + 1, 'H');
        } else {
            grid_fill(grid, x + (width - 1) * grid_random(grid, 0, 1), y + 4, 1, 2, '^');
        }
        y += height;
        grid_fill(grid, MIN(x, next) + 2, y, ABS(next - x), 1, '.');
        x = next;
    }
    grid_put(grid, 1, 1, 'P');
    grid_put(grid, x + 2, y, 'G');
}

// Chains of horizontal and vertical moving platforms over a pit.
static inline void generate_ferries(LevelGrid *grid) {
    int x = 4, y = 8;
    grid_fill(grid, 0, 0, 4, y, '#');
    grid_put(grid, 1, y, 'P');
    for (int count = 1; x < grid->width - 22; count++) {
        int across = grid_random(grid, 7, 12),
            up = grid_random(grid, y > 12 ? -6 : 0, y < 20 ? 6 : 0);
        grid_add_mover(grid, "one-way", x + 1, y - 1, x + 1 + across, y - 1 + up);
        x += across + 4;
        y += up;
        if (count % 3 == 0) {
            grid_fill(grid, x + 1, 0, 2, y, '#');
            x += 3;
        }
    }
    grid_fill(grid, x + 1, 0, grid->width, y, '#');
    grid_put(grid, grid->width - 1, y, 'G');
}

// A low passage with saws that cross it and patrol it.
static inline void generate_saws(LevelGrid *grid) {
    grid_fill(grid, 0, 0, grid->width, grid->height, '#');
    grid_fill(grid, 0, 3, grid->width, 1, '.');
    for (int x = 4; x < grid->width - 12; x += grid_random(grid, 2, 3)) {
        if (grid_random(grid, 0, 4) > 0) {
            grid_add_mover(grid, "saw", x, 3, x, 6);
        } else {
            grid_fill(grid, x, 3, 8, 3, '.');
            grid_add_mover(grid, "saw", x + 1, 3, x + 6, 3);
            x += 8;
        }
    }
    grid_put(grid, 0, 3, 'P');
    grid_put(grid, grid->width - 1, 3, 'G');
}

// The start is at the edge of a gap that needs most of the floor behind it as a run-up.
static inline void generate_run_up(LevelGrid *grid) {
    int brink = grid_random(grid, 70, 90), gap = grid_random(grid, 13, 15);
    grid_fill(grid, 0, 0, brink, 3, '#');
    grid_fill(grid, brink + gap, 0, grid->width, 3, '#');
    grid_put(grid, brink - 1, 3, 'P');
    grid_put(grid, grid->width - 1, 3, 'G');
}

typedef struct LevelGenerator {
    const char *name;
    int width, height;
    void (*draw)(LevelGrid *grid);
    const char *feel; // the text of its file
} LevelGenerator;

#define GENERATOR_PLAIN_FEEL "[feel]\nbase = default\n"
#define GENERATOR_SLIPPERY_FEEL                                                                    \
    "[run]\nmax_speed = 20\nacceleration = 3\ndeceleration = 2\nturn_speed = 4\n"                  \
    "[air]\nacceleration = 1\ndeceleration = 0\nturn_speed = 1\n"

static const LevelGenerator level_generators[] = {
    {"course", 200, 50, generate_course, GENERATOR_PLAIN_FEEL},
    {"maze", 199, 49, generate_maze, GENERATOR_PLAIN_FEEL},
    {"tower", 40, 150, generate_tower, GENERATOR_PLAIN_FEEL},
    {"shafts", 40, 150, generate_shafts, "[feel]\nbase = explorer\n"},
    {"ferries", 200, 32, generate_ferries, GENERATOR_PLAIN_FEEL},
    {"saws", 120, 9, generate_saws, GENERATOR_PLAIN_FEEL},
    {"run-up", 130, 10, generate_run_up, GENERATOR_SLIPPERY_FEEL},
};

// The text of a level. The caller frees it.
static inline char *level_generator_text(const LevelGenerator *kind, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree char *rows = g_strnfill((gsize)(kind->width + 1) * (gsize)kind->height, '\n');
    LevelGrid grid = {kind->width, kind->height, rows, g_string_new(""), random};
    grid_fill(&grid, 0, 0, grid.width, grid.height, '.');
    kind->draw(&grid);
    g_string_append_printf(grid.header, "[map]\n%s", rows);
    return g_string_free(grid.header, FALSE);
}

#endif
