// Down and jump drops through a one-way platform.
#include "ability.h"

void control_drop(ControlTick *tick) {
    if (!tick->senses->on_one_way || !tick->intent.down || tick->state->buffer_ticks == 0) {
        return;
    }
    // A small push, so that the feet are under the platform after one tick at any gravity.
    const double push = 1;
    tick->velocity.y = fmin(tick->carried.y, 0) - push;
    control_take_off(tick);
    tick->state->buffer_ticks = 0;
    tick->result.drop_through = true;
}
