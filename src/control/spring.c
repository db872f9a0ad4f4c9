// A spring launches the body to its own height, whatever the jump button does.
#include "ability.h"

void control_spring(ControlTick *tick) {
    double height = tick->senses->spring_height;
    if (height > 0) {
        ControlArc arc = {.gravity = control_arc_to(tick->feel, height).gravity};
        arc.launch_speed = sqrt(2 * arc.gravity * height);
        control_launch(tick, arc, CONTROL_SPRING);
        control_refill(tick);
    }
}
