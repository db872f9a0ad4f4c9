#include "playtest/report/mishaps.h"

#include <math.h>
#include <stdlib.h>

#include "playtest/attempt_log.h"

// In tiles. A shorter move is not a change of direction.
#define MIN_MOVE 0.25
#define HOT_SPOT_WIDTH 4

Mishaps mishaps_create(void) {
    Mishaps mishaps;
    for (int kind = 0; kind < MISHAP_KINDS; kind++) {
        mishaps.places[kind] = g_array_new(false, false, sizeof(Vec));
    }
    return mishaps;
}

void mishaps_clear(Mishaps *mishaps) {
    for (int kind = 0; kind < MISHAP_KINDS; kind++) {
        g_clear_pointer(&mishaps->places[kind], g_array_unref);
    }
}

// The points of one life's path, such as "5 15l0 0 3 0", in tiles.
static GArray *read_life(char *text) {
    GArray *points = g_array_new(false, false, sizeof(Vec));
    Vec at = {0, 0};
    for (char *next = g_strdelimit(text, "l", ' '), *end;; next = end) {
        at.x += (double)strtol(next, &next, 10);
        at.y += (double)strtol(next, &end, 10);
        if (end == next) {
            return points;
        }
        Vec point = vec_scale(at, 1.0 / ATTEMPT_LOG_STEPS_PER_TILE);
        g_array_append_val(points, point);
    }
}

static void add_move_back(Mishaps *mishaps, Vec turn, double length) {
    g_array_append_val(
        mishaps->places[length > MISHAP_OVERSHOOT_TILES ? MISHAP_TURN_BACK : MISHAP_OVERSHOOT],
        turn);
}

static void add_life(Mishaps *mishaps, const Vec *points, guint count) {
    double heading = points[count - 1].x < points[0].x ? -1 : 1;
    Vec turn = points[0]; // the furthest point since the hero last went forwards
    double back = 0;      // how far they have come back from it
    // A step back at the very start is a run-up, and does not count.
    bool set_off = false;
    for (guint i = 1; i < count; i++) {
        double behind = (turn.x - points[i].x) * heading;
        if (back >= MIN_MOVE ? back - behind >= MIN_MOVE : behind < 0) {
            if (back >= MIN_MOVE && set_off) {
                add_move_back(mishaps, turn, back);
            }
            turn = points[i];
            back = 0;
            set_off = true;
        } else {
            back = fmax(back, behind);
        }
    }
    if (back >= MIN_MOVE && set_off) {
        add_move_back(mishaps, turn, back);
    }
}

void mishaps_add_attempt(Mishaps *mishaps, const Attempt *attempt) {
    g_auto(GStrv) lives = g_strsplit(attempt->path, "M", -1);
    for (char **life = lives; *life; life++) {
        g_autoptr(GArray) points = read_life(*life);
        if (points->len > 0) {
            add_life(mishaps, &g_array_index(points, Vec, 0), points->len);
        }
    }
    for (size_t i = 0; i < result_point_count(attempt->deaths); i++) {
        Vec at = result_point(attempt->deaths, i);
        g_array_append_val(mishaps->places[MISHAP_DEATH], at);
    }
}

static int compare_x(const void *a, const void *b, G_GNUC_UNUSED void *unused) {
    double first = ((const Vec *)a)->x, second = ((const Vec *)b)->x;
    return (first > second) - (first < second);
}

HotSpot mishaps_hot_spot(const GArray *places) {
    g_autoptr(GArray) sorted = g_array_copy((GArray *)places);
    g_array_sort_with_data(sorted, compare_x, NULL);
    HotSpot best = {0};
    double sum = 0;
    for (guint first = 0, last = 0; last < sorted->len; last++) {
        double x = g_array_index(sorted, Vec, last).x;
        sum += x;
        while (x - g_array_index(sorted, Vec, first).x > HOT_SPOT_WIDTH) {
            sum -= g_array_index(sorted, Vec, first++).x;
        }
        int count = (int)(last - first + 1);
        best = count > best.count ? (HotSpot){count, sum / count} : best;
    }
    return best;
}
