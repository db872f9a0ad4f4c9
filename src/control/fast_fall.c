// Down makes a fall faster.
#include "ability.h"

void control_fast_fall(ControlTick *tick) {
    if (tick->intent.down) {
        tick->fall_gravity *= tick->feel->fast_fall_gravity;
        tick->fall_cap = fmax(tick->fall_cap, tick->feel->fast_fall_speed);
    }
}
