// On ground that is steep enough the feet lose their grip, and the body slides down it.
#include "ability.h"

// Slower than this, as against a wall at the foot of the slope, the body is not drawn sliding.
static const double min_pose_speed = 1;

static bool is_too_steep(const Feel *feel, ControlVec normal) {
    const double radians_per_degree = 3.14159265358979323846 / 180;
    // An engine's normals are floats, so a slope of exactly the limit needs some room.
    return normal.y > 0 &&
           atan2(fabs(normal.x), normal.y) > feel->slope_slide_angle * radians_per_degree - 1e-4;
}

void control_slope_slide(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlVec normal = tick->senses->ground_normal;
    if (feel->slope_slide_angle == 0 || !tick->grounded || tick->sets_vy ||
        !is_too_steep(feel, normal)) {
        return;
    }
    // The part of a fall that runs along the slope is kept.
    if (tick->senses->impact.is_landing) {
        tick->velocity.x = control_rebound(tick, 0).x - tick->carried.x;
    }
    double vx = tick->velocity.x, downhill = control_sign(normal.x);
    double pull = feel->slope_slide_gravity * normal.x * normal.y;
    double steer = vx * tick->intent.x < tick->run.top_speed ? feel->slope_slide_steer : 0;
    // The body goes down a slope no faster than it would fall.
    double max_vx = fmax(tick->fall_cap * normal.y, vx * downhill);
    vx += (pull + tick->intent.x * steer) * tick->dt;
    tick->velocity.x = downhill * fmin(vx * downhill, max_vx);
    tick->sets_vx = true;
    if (!tick->posed && vx * downhill > min_pose_speed) {
        control_pose(tick, CONTROL_SLIDE);
    }
}
