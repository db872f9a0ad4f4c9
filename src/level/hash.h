// The steps of a level's hash: FNV-1a over whole numbers of 1/65536, so that it is the same on
// every machine. Best times and playtest results are filed under it, so it must never change.
#ifndef FEELKIT_LEVEL_HASH_H
#define FEELKIT_LEVEL_HASH_H

#include <glib.h>
#include <math.h>
#include <stdint.h>

#include "base/geometry.h"

#define HASH_START 0xCBF29CE484222325U

static inline void hash_numbers(uint64_t *hash, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *hash = (*hash ^ (uint64_t)llround(values[i] * 65536)) * 0x100000001B3U;
        *hash ^= *hash >> 32;
    }
}

#define HASH_NUMBERS(hash, ...)                                                                    \
    hash_numbers(hash, (const double[]){__VA_ARGS__},                                              \
                 sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

// `points` is an array of Vec, or NULL.
static inline void hash_points(uint64_t *hash, const GArray *points) {
    for (guint i = 0; points && i < points->len; i++) {
        Vec point = g_array_index(points, Vec, i);
        HASH_NUMBERS(hash, point.x, point.y);
    }
}

#endif
