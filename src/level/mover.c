#include "level/mover.h"

#include <math.h>

Mover mover_default(void) {
    return (Mover){.kind = MOVER_ONE_WAY,
                   .size = {3, 0.5},
                   .path = g_array_new(false, false, sizeof(Vec)),
                   .speed = 3};
}

static guint legs_of(const Mover *mover) {
    return mover->loop ? mover->path->len : 2 * (mover->path->len - 1);
}

// Where a leg of the round trip starts.
static Vec place_of(const Mover *mover, guint leg) {
    return g_array_index(mover->path, Vec, leg < mover->path->len ? leg : legs_of(mover) - leg);
}

static double travel_time(const Mover *mover, guint leg) {
    Vec way = vec_sub(place_of(mover, leg + 1), place_of(mover, leg));
    return sqrt(vec_dot(way, way)) / mover->speed;
}

static Box box_at(const Mover *mover, Vec corner) {
    return (Box){corner, vec_add(corner, mover->size)};
}

void mover_finish(Mover *mover) {
    mover->period = 0;
    mover->reach = box_at(mover, place_of(mover, 0));
    for (guint leg = 0; leg < legs_of(mover) && mover->speed > 0; leg++) {
        mover->period += mover->wait + travel_time(mover, leg);
        mover->reach = box_union(mover->reach, box_at(mover, place_of(mover, leg)));
    }
}

Box mover_box(const Mover *mover, double seconds) {
    if (mover->period > 0) {
        double trips = seconds / mover->period + mover->phase;
        double left = (trips - floor(trips)) * mover->period;
        for (guint leg = 0; leg < legs_of(mover); leg++) {
            double travel = travel_time(mover, leg);
            left -= mover->wait;
            if (left < travel) {
                double share = left > 0 ? left / travel : 0;
                return box_at(mover,
                              vec_lerp(place_of(mover, leg), place_of(mover, leg + 1), share));
            }
            left -= travel;
        }
    }
    return box_at(mover, place_of(mover, 0));
}
