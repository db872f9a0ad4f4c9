#include "render/camera.h"

#include <math.h>

#include "render/view.h"

int camera_base_scale(int width, int height) {
    const double rows = 22.5, min_columns = 18, snap_tolerance = 0.12;
    double exact = fmax(fmin(height / rows, width / min_columns), 1);
    double whole = round(exact / VIEW_TILE_PIXELS) * VIEW_TILE_PIXELS;
    return (int)lround(fabs(whole - exact) <= snap_tolerance * exact ? whole : exact);
}

static double clamp_around(double value, double centre, double range) {
    return fmin(fmax(value, centre - range), centre + range);
}

// The nearest centre that shows the hero with a margin, and nothing outside the level. The
// top of a level is open, so the camera follows the hero above it.
static Vec clamp_to_level(const Camera *camera, const CameraInput *input, Vec centre, Vec feet) {
    Vec half_size = camera->half_size, size = input->hero->size;
    Vec hero = vec_add(feet, vec(0, size.y / 2));
    Vec range =
        vec(fmax(half_size.x * 0.8 - size.x / 2, 0), fmax(half_size.y * 0.8 - size.y / 2, 0));
    double highest =
        fmax(input->level_size.y - half_size.y, hero.y - fmax(half_size.y - size.y / 2 - 0.5, 0));
    return vec(clamp_around(clamp_around(centre.x, hero.x, range.x), input->level_size.x / 2,
                            fmax(input->level_size.x / 2 - half_size.x, 0)),
               fmax(fmin(clamp_around(centre.y, hero.y, range.y), highest), half_size.y));
}

static Vec target_centre(const Camera *camera, const CameraInput *input) {
    const Feel *feel = input->feel;
    // In a long fall, aim lower by the damping's lag so that the landing place is in view.
    double lead = fmin(camera->ground_y - input->hero->position.y - 2,
                       -input->hero->velocity.y * feel->camera_damping_y);
    Vec offset = vec(camera->lookahead + feel->camera_offset_x,
                     feel->body_height / 2 + feel->camera_offset_y - fmax(lead, 0));
    return clamp_to_level(camera, input, vec_add(camera->anchor, offset), input->hero->position);
}

void camera_snap(Camera *camera, const CameraInput *input) {
    camera->anchor = input->hero->position;
    camera->ground_y = camera->anchor.y;
    camera->lookahead = 0;
    camera->before = camera->after =
        (CameraPose){target_centre(camera, input), input->hero->position};
}

// Look-ahead grows with distance run, so a tap barely changes it and stopping does not reset it.
static double update_lookahead(double lookahead, const CameraInput *input, double seconds) {
    const Feel *feel = input->feel;
    double speed = clamp_around(input->hero->control.velocity.x, 0, fabs(input->hero->velocity.x));
    double target = speed * feel->camera_lookahead;
    if ((target - lookahead) * speed > 0) {
        return control_move_towards(lookahead, target, fabs(speed) * seconds);
    }
    double top_speed = control_top_speed(feel);
    double max = fmax(fabs(target), top_speed * feel->camera_lookahead);
    return control_move_towards(lookahead, clamp_around(lookahead, 0, max), top_speed * seconds);
}

static void follow_dead_zone(Camera *camera, const CameraInput *input) {
    const SimState *hero = input->hero;
    const Feel *feel = input->feel;
    ControlPose pose = hero->control.pose;
    bool supported = hero->grounded || pose == CONTROL_CLIMB || pose == CONTROL_WALL_SLIDE;
    double margin = feel->camera_dead_zone_y / 2;
    double margin_above =
        feel->camera_ignore_jumps && !supported ? fmax(camera->half_size.y * 0.6, margin) : margin;
    camera->anchor.x =
        clamp_around(camera->anchor.x, hero->position.x, feel->camera_dead_zone_x / 2);
    camera->anchor.y =
        fmin(fmax(camera->anchor.y, hero->position.y - margin_above), hero->position.y + margin);
    camera->ground_y = supported ? hero->position.y : camera->ground_y;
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
        Vec clamped = clamp_to_level(camera, input, last, feet);
        if (clamped.x == last.x && clamped.y == last.y) {
            camera->before.centre = camera->after.centre = last; // already in view, so pan to it
        }
    } else if (input->hero->phase != SIM_DEAD) {
        camera->lookahead = update_lookahead(camera->lookahead, input, seconds);
        follow_dead_zone(camera, input);
        Vec target = target_centre(camera, input);
        Vec next = vec(damp(last.x, target.x, feel->camera_damping_x, seconds),
                       damp(last.y, target.y, feel->camera_damping_y, seconds));
        camera->after = (CameraPose){clamp_to_level(camera, input, next, feet), feet};
    }
}

void camera_resize(Camera *camera, const CameraInput *input, Vec half_size) {
    Vec old_target = target_centre(camera, input);
    camera->half_size = half_size;
    Vec shift = vec_sub(target_centre(camera, input), old_target);
    CameraPose *poses[] = {&camera->before, &camera->after};
    for (size_t i = 0; i < G_N_ELEMENTS(poses); i++) {
        poses[i]->centre =
            clamp_to_level(camera, input, vec_add(poses[i]->centre, shift), poses[i]->feet);
    }
}

Vec camera_centre(const Camera *camera, double fraction) {
    return vec_lerp(camera->before.centre, camera->after.centre, fraction);
}
