#include "level/mover.h"

#include <math.h>

static guint leg_count(const Mover *mover) {
    return mover->loop ? mover->path->len : 2 * (mover->path->len - 1);
}

// Where a leg of the round trip starts.
static Vec leg_start(const Mover *mover, guint leg) {
    return g_array_index(mover->path, Vec, leg < mover->path->len ? leg : leg_count(mover) - leg);
}

static double travel_time(const Mover *mover, guint leg) {
    Vec delta = vec_sub(leg_start(mover, leg + 1), leg_start(mover, leg));
    return sqrt(vec_dot(delta, delta)) / mover->speed;
}

static Box box_at(const Mover *mover, Vec corner) {
    return (Box){corner, vec_add(corner, mover->size)};
}

Box mover_finish(Mover *mover) {
    mover->period = 0;
    Box reach = box_at(mover, leg_start(mover, 0));
    for (guint leg = 0; leg < leg_count(mover) && mover->speed > 0; leg++) {
        mover->period += mover->wait + travel_time(mover, leg);
        reach = box_union(reach, box_at(mover, leg_start(mover, leg)));
    }
    return reach;
}

Box mover_box(const Mover *mover, double seconds) {
    if (mover->period > 0) {
        double trips = seconds / mover->period + mover->phase;
        double remaining = (trips - floor(trips)) * mover->period;
        for (guint leg = 0; leg < leg_count(mover); leg++) {
            double travel = travel_time(mover, leg);
            remaining -= mover->wait;
            if (remaining < travel) {
                double fraction = remaining > 0 ? remaining / travel : 0;
                return box_at(mover,
                              vec_lerp(leg_start(mover, leg), leg_start(mover, leg + 1), fraction));
            }
            remaining -= travel;
        }
    }
    return box_at(mover, leg_start(mover, 0));
}
