#include "render/camera.h"

#include <math.h>

#include "render/view.h"

int camera_base_scale(int width, int height) {
    const double rows = 22.5, fewest_columns = 18, close_enough = 0.12;
    double exact = fmax(fmin(height / rows, width / fewest_columns), 1);
    double whole = round(exact / VIEW_TILE_PIXELS) * VIEW_TILE_PIXELS;
    return (int)lround(fabs(whole - exact) <= close_enough * exact ? whole : exact);
}

static double clamp_around(double value, double centre, double reach) {
    return fmin(fmax(value, centre - reach), centre + reach);
}

// The nearest centre that shows the hero with room to spare, and nothing outside the level. The
// top of a level is open, so there the hero comes first.
static Vec clamp_to_level(const Camera *camera, const CameraInput *input, Vec centre, Vec feet) {
    Vec half = camera->half, size = input->hero->size;
    Vec hero = vec_add(feet, vec(0, size.y / 2));
    Vec reach = vec(fmax(half.x * 0.8 - size.x / 2, 0), fmax(half.y * 0.8 - size.y / 2, 0));
    double highest = fmax(input->level.y - half.y, hero.y - fmax(half.y - size.y / 2 - 0.5, 0));
    return vec(clamp_around(clamp_around(centre.x, hero.x, reach.x), input->level.x / 2,
                            fmax(input->level.x / 2 - half.x, 0)),
               fmax(fmin(clamp_around(centre.y, hero.y, reach.y), highest), half.y));
}

static Vec target_centre(const Camera *camera, const CameraInput *input) {
    const Feel *feel = input->feel;
    // In a long fall it leads by as much as the damping lags, to show where the hero will land.
    double lead = fmin(camera->floor - input->hero->position.y - 2,
                       -input->hero->velocity.y * feel->camera_damping_y);
    Vec offset = vec(camera->look + feel->camera_offset_x,
                     feel->body_height / 2 + feel->camera_offset_y - fmax(lead, 0));
    return clamp_to_level(camera, input, vec_add(camera->anchor, offset), input->hero->position);
}

void camera_snap(Camera *camera, const CameraInput *input) {
    camera->anchor = input->hero->position;
    camera->floor = camera->anchor.y;
    camera->look = 0;
    camera->before = camera->after =
        (CameraPose){target_centre(camera, input), input->hero->position};
}

// The look grows with the distance run, so a tap barely moves it and stopping leaves it alone.
static double look_ahead(double look, const CameraInput *input, double seconds) {
    const Feel *feel = input->feel;
    double speed = clamp_around(input->hero->control.velocity.x, 0, fabs(input->hero->velocity.x));
    double wanted = speed * feel->camera_lookahead;
    if ((wanted - look) * speed > 0) {
        return control_move_towards(look, wanted, fabs(speed) * seconds);
    }
    double top_speed = control_top_speed(feel);
    double max = fmax(fabs(wanted), top_speed * feel->camera_lookahead);
    return control_move_towards(look, clamp_around(look, 0, max), top_speed * seconds);
}

static void follow_dead_zone(Camera *camera, const CameraInput *input) {
    const SimState *hero = input->hero;
    const Feel *feel = input->feel;
    ControlPose pose = hero->control.pose;
    bool held = hero->grounded || pose == CONTROL_CLIMB || pose == CONTROL_WALL_SLIDE;
    double slack = feel->camera_dead_zone_y / 2;
    double slack_above =
        feel->camera_ignore_jumps && !held ? fmax(camera->half.y * 0.6, slack) : slack;
    camera->anchor.x =
        clamp_around(camera->anchor.x, hero->position.x, feel->camera_dead_zone_x / 2);
    camera->anchor.y =
        fmin(fmax(camera->anchor.y, hero->position.y - slack_above), hero->position.y + slack);
    camera->floor = held ? hero->position.y : camera->floor;
}

static double damp(double from, double to, double damping, double seconds) {
    return damping > 0 ? to + (from - to) * exp(-seconds / damping) : to;
}

void camera_tick(Camera *camera, const CameraInput *input) {
    const Feel *feel = input->feel;
    double seconds = 1 / feel->time_tick_rate;
    Vec last = camera->after.centre, feet = input->hero->position;
    camera->before = camera->after;
    if (input->hero->events & SIM_RESPAWN) {
        camera_snap(camera, input);
        Vec kept = clamp_to_level(camera, input, last, feet);
        if (kept.x == last.x && kept.y == last.y) {
            camera->before.centre = camera->after.centre = last; // it is in view, so glide there
        }
    } else if (input->hero->phase != SIM_DEAD) {
        camera->look = look_ahead(camera->look, input, seconds);
        follow_dead_zone(camera, input);
        Vec target = target_centre(camera, input);
        Vec next = vec(damp(last.x, target.x, feel->camera_damping_x, seconds),
                       damp(last.y, target.y, feel->camera_damping_y, seconds));
        camera->after = (CameraPose){clamp_to_level(camera, input, next, feet), feet};
    }
}

void camera_resize(Camera *camera, const CameraInput *input, Vec half) {
    Vec old_aim = target_centre(camera, input);
    camera->half = half;
    Vec shift = vec_sub(target_centre(camera, input), old_aim);
    CameraPose *shots[] = {&camera->before, &camera->after};
    for (size_t i = 0; i < G_N_ELEMENTS(shots); i++) {
        shots[i]->centre =
            clamp_to_level(camera, input, vec_add(shots[i]->centre, shift), shots[i]->feet);
    }
}

Vec camera_centre(const Camera *camera, double fraction) {
    return vec_lerp(camera->before.centre, camera->after.centre, fraction);
}
