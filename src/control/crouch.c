// Down lowers the body on the ground, and it stays low until there is room to stand.
#include "ability.h"

// A body under a low roof can always crawl out, whatever the feel's crouching speed.
static const double least_crawl = 0.25;
static const double least_height = 0.1;

double control_crouched_height(const Feel *feel) {
    return fmax(feel->body_height * feel->crouch_height, least_height);
}

void control_crouch(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    bool wanted = tick->intent.down && tick->grounded && feel->crouch_height < 1;
    if (state->crouched_height == 0) {
        if (!wanted) {
            return;
        }
        state->crouched_height = control_crouched_height(feel);
        tick->result.height = state->crouched_height;
    }
    ControlVec rise = {0, feel->body_height - state->crouched_height};
    bool has_room = control_cast(tick, (ControlVec){0, 0}, rise) == 1;
    if (!wanted && has_room) {
        state->crouched_height = 0;
        tick->result.height = feel->body_height;
        return;
    }
    tick->run.top_speed *= has_room ? feel->crouch_speed : fmax(feel->crouch_speed, least_crawl);
    if (!tick->posed) {
        control_pose(tick, CONTROL_CROUCH);
    }
}
