// On the ground the body follows the surface, keeping its horizontal speed.
#include "ability.h"

void control_slope(ControlTick *tick) {
    if (!tick->grounded) {
        return;
    }
    ControlVec normal = tick->senses->ground_normal;
    bool sloped = normal.x != 0 && normal.y > 0;
    // A body at rest is not pulled, so standing on a slope never drifts.
    if (sloped && tick->velocity.x != 0 && !tick->sets_vx) {
        tick->velocity.x += tick->feel->slope_pull * normal.x * normal.y * tick->dt;
    }
    tick->velocity.y = sloped ? -tick->velocity.x * normal.x / normal.y : 0;
}
