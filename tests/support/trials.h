// Seeded levels of several kinds for the solver's tests and its benchmark. Each is built from
// jumps that are well within the reach of the feel that it names.
#ifndef FEELKIT_TESTS_TRIALS_H
#define FEELKIT_TESTS_TRIALS_H

#include <glib.h>

typedef struct Plot {
    int width, height;
    char *rows; // top first, each with its line end
    GString *header;
    GRand *dice;
} Plot;

static inline int plot_roll(Plot *plot, int least, int most) {
    return g_rand_int_range(plot->dice, least, most + 1);
}

static inline void plot_fill(Plot *plot, int x, int y, int width, int height, char glyph) {
    for (int row = MAX(y, 0); row < MIN(y + height, plot->height); row++) {
        for (int column = MAX(x, 0); column < MIN(x + width, plot->width); column++) {
            plot->rows[(plot->height - 1 - row) * (plot->width + 1) + column] = glyph;
        }
    }
}

static inline void plot_put(Plot *plot, int x, int y, char glyph) {
    plot_fill(plot, x, y, 1, 1, glyph);
}

static inline void plot_mover(Plot *plot, const char *kind, int x, int y, int to_x, int to_y) {
    int speed = plot_roll(plot, 2, 5), phase = plot_roll(plot, 0, 9);
    g_string_append_printf(plot->header,
                           "[mover %d]\nkind = %s\npath = %d %d, %d %d\nspeed = %d\nphase = 0.%d\n",
                           x, kind, x, y, to_x, to_y, speed, phase);
}

// Pillars over a pit, with spikes, springs and clutter overhead.
static inline void plot_course(Plot *plot) {
    int top = 20, x = 0;
    for (int i = 0; i < 60; i++) {
        int left = plot_roll(plot, 0, plot->width);
        plot_fill(plot, left, plot_roll(plot, 42, 48), 4, 1, '#');
    }
    plot_put(plot, 0, top, 'P');
    while (x < plot->width - 16) {
        int width = plot_roll(plot, 1, 8), rise = plot_roll(plot, -4, 2);
        plot_fill(plot, x, 0, width, top, '#');
        if (width > 6) {
            plot_fill(plot, x + 2, top, 2, 1, '^');
        } else if (width == 6 && top < 30) {
            plot_put(plot, x + 5, top, 'S');
            rise = 4;
        }
        x += width + plot_roll(plot, 1, rise > 0 ? 3 : 5);
        top = CLAMP(top + rise, 4, 34);
    }
    plot_fill(plot, x, 0, plot->width, top, '#');
    plot_put(plot, plot->width - 1, top, 'G');
}

enum { PLOT_ROOM = 6 };

// A perfect maze of rooms, from one corner to the other.
static inline void plot_maze(Plot *plot) {
    int columns = plot->width / PLOT_ROOM, count = columns * (plot->height / PLOT_ROOM);
    g_autofree int *trail = g_new0(int, (gsize)count);
    g_autofree gboolean *dug = g_new0(gboolean, (gsize)count);
    plot_fill(plot, 0, 0, plot->width, plot->height, '#');
    for (int room = 0; room < count; room++) {
        plot_fill(plot, room % columns * PLOT_ROOM + 1, room / columns * PLOT_ROOM + 1, 5, 5, '.');
    }
    dug[0] = TRUE;
    for (int depth = 0; depth >= 0;) {
        int room = trail[depth], next = -1, first = plot_roll(plot, 0, 3);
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
        int x = MAX(room, next) % columns * PLOT_ROOM, y = MAX(room, next) / columns * PLOT_ROOM;
        if (ABS(room - next) == 1) {
            plot_fill(plot, x, y + 1, 1, 2, '.');
        } else {
            plot_fill(plot, x + 2, y, 2, 1, '.');
            plot_fill(plot, x + 2, y - 3, 2, 1, '=');
        }
        dug[next] = TRUE;
        trail[++depth] = next;
    }
    plot_put(plot, 1, 1, 'P');
    plot_put(plot, columns * PLOT_ROOM - 1, (count / columns - 1) * PLOT_ROOM + 1, 'G');
}

// Small ledges that wander up an open tower, so that heading straight for the goal never works.
static inline void plot_tower(Plot *plot) {
    int x = plot->width / 2, y = 0, way = 1;
    plot_fill(plot, 0, 0, plot->width, 1, '#');
    plot_put(plot, x, 1, 'P');
    while (y < plot->height - 6) {
        way = x > plot->width - 8 ? -1 : x < 6 ? 1 : way;
        x += way * plot_roll(plot, 4, 5);
        y += plot_roll(plot, 1, 2);
        plot_fill(plot, x, y, 2, 1, '=');
    }
    plot_put(plot, x, y + 1, 'G');
}

// Chimneys to wall-jump up, with spiked walls, joined by crawlways and ladders.
static inline void plot_shafts(Plot *plot) {
    int x = 1, y = 1;
    plot_fill(plot, 0, 0, plot->width, plot->height, '#');
    while (y < plot->height - 22) {
        int height = plot_roll(plot, 8, 18), width = plot_roll(plot, 3, 5);
        int next = x < plot->width / 2 ? x + plot_roll(plot, 8, 14) : x - plot_roll(plot, 8, 14);
        plot_fill(plot, x, y, width, height + 2, '.');
        if (plot_roll(plot, 0, 3) == 0) {
            plot_fill(plot, x + 1, y, 1, height + 1, 'H');
        } else {
            plot_fill(plot, x + (width - 1) * plot_roll(plot, 0, 1), y + 4, 1, 2, '^');
        }
        y += height;
        plot_fill(plot, MIN(x, next) + 2, y, ABS(next - x), 1, '.');
        x = next;
    }
    plot_put(plot, 1, 1, 'P');
    plot_put(plot, x + 2, y, 'G');
}

// Chains of ferries and lifts over a pit.
static inline void plot_ferries(Plot *plot) {
    int x = 4, y = 8;
    plot_fill(plot, 0, 0, 4, y, '#');
    plot_put(plot, 1, y, 'P');
    for (int count = 1; x < plot->width - 22; count++) {
        int across = plot_roll(plot, 7, 12), up = plot_roll(plot, y > 12 ? -6 : 0, y < 20 ? 6 : 0);
        plot_mover(plot, "one-way", x + 1, y - 1, x + 1 + across, y - 1 + up);
        x += across + 4;
        y += up;
        if (count % 3 == 0) {
            plot_fill(plot, x + 1, 0, 2, y, '#');
            x += 3;
        }
    }
    plot_fill(plot, x + 1, 0, plot->width, y, '#');
    plot_put(plot, plot->width - 1, y, 'G');
}

// A low passage with saws that cross it and patrol it.
static inline void plot_saws(Plot *plot) {
    plot_fill(plot, 0, 0, plot->width, plot->height, '#');
    plot_fill(plot, 0, 3, plot->width, 1, '.');
    for (int x = 4; x < plot->width - 12; x += plot_roll(plot, 2, 3)) {
        if (plot_roll(plot, 0, 4) > 0) {
            plot_mover(plot, "saw", x, 3, x, 6);
        } else {
            plot_fill(plot, x, 3, 8, 3, '.');
            plot_mover(plot, "saw", x + 1, 3, x + 6, 3);
            x += 8;
        }
    }
    plot_put(plot, 0, 3, 'P');
    plot_put(plot, plot->width - 1, 3, 'G');
}

// The start is at the brink of a gap that takes most of the floor behind it to gather speed for.
static inline void plot_run_up(Plot *plot) {
    int brink = plot_roll(plot, 70, 90), gap = plot_roll(plot, 13, 15);
    plot_fill(plot, 0, 0, brink, 3, '#');
    plot_fill(plot, brink + gap, 0, plot->width, 3, '#');
    plot_put(plot, brink - 1, 3, 'P');
    plot_put(plot, plot->width - 1, 3, 'G');
}

typedef struct TrialKind {
    const char *name;
    int width, height;
    void (*draw)(Plot *plot);
    const char *feel; // the text of its file
} TrialKind;

#define TRIAL_PLAIN "[feel]\nbase = default\n"
#define TRIAL_SLIPPERY                                                                             \
    "[run]\nmax_speed = 20\nacceleration = 3\ndeceleration = 2\nturn_speed = 4\n"                  \
    "[air]\nacceleration = 1\ndeceleration = 0\nturn_speed = 1\n"

static const TrialKind trial_kinds[] = {
    {"course", 200, 50, plot_course, TRIAL_PLAIN},
    {"maze", 199, 49, plot_maze, TRIAL_PLAIN},
    {"tower", 40, 150, plot_tower, TRIAL_PLAIN},
    {"shafts", 40, 150, plot_shafts, "[feel]\nbase = explorer\n"},
    {"ferries", 200, 32, plot_ferries, TRIAL_PLAIN},
    {"saws", 120, 9, plot_saws, TRIAL_PLAIN},
    {"run-up", 130, 10, plot_run_up, TRIAL_SLIPPERY},
};

// The text of a level. The caller frees it.
static inline char *trial_text(const TrialKind *kind, guint32 seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autofree char *rows = g_strnfill((gsize)(kind->width + 1) * (gsize)kind->height, '\n');
    Plot plot = {kind->width, kind->height, rows, g_string_new(""), dice};
    plot_fill(&plot, 0, 0, plot.width, plot.height, '.');
    kind->draw(&plot);
    g_string_append_printf(plot.header, "[map]\n%s", rows);
    return g_string_free(plot.header, FALSE);
}

#endif
