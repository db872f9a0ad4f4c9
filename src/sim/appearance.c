#include "sim/appearance.h"

void appearance_add(const Appearance *appearance, Picture picture) {
    g_array_append_val(appearance->pictures, picture);
}

Picture appearance_looping(const Appearance *appearance, const char *sprite, PictureFit fit,
                           Box box) {
    return (Picture){.sprite = sprite,
                     .fit = fit,
                     .box = box,
                     .animation = ANIMATION_LOOP,
                     .seconds = appearance->clock};
}

Box appearance_cell_box(const Appearance *appearance) {
    Vec centre = box_centre(appearance->entity->box);
    Vec corner = vec(floor(centre.x), floor(centre.y));
    return appearance->entity->from_cell ? (Box){corner, vec_add(corner, vec(1, 1))}
                                         : appearance->entity->box;
}

Box appearance_body_box(const Appearance *appearance, guint body) {
    return box_around(vec(0, 0),
                      level_body(appearance->level, appearance->assembly->first_body + body)->size);
}

BodyPose appearance_body_pose(const Level *level, const Sim *sim, guint body, double fraction) {
    if (!sim) {
        const LevelBody *start = level_body(level, body);
        return (BodyPose){start->centre, {cos(start->angle), sin(start->angle)}, {0, 0}};
    }
    const SimBody *state = sim_body(sim, body);
    Vec rotation = vec_lerp(state->previous_rotation, state->rotation, fraction);
    double length = vec_length(rotation);
    return (BodyPose){vec_lerp(state->previous_centre, state->centre, fraction),
                      length > 1e-6 ? vec_scale(rotation, 1 / length) : state->rotation,
                      vec_sub(state->centre, state->previous_centre)};
}

static BodyPose pose_of(const Appearance *appearance, guint body) {
    return appearance_body_pose(appearance->level, appearance->sim, body, appearance->fraction);
}

void appearance_add_on_body(const Appearance *appearance, guint body, Picture picture) {
    BodyPose pose = pose_of(appearance, appearance->assembly->first_body + body);
    Vec centre = vec_add(pose.centre, vec_rotate(box_centre(picture.box), pose.rotation));
    picture.box = box_around(centre, box_size(picture.box));
    picture.rotation = pose.rotation;
    picture.motion = pose.motion;
    picture.layer = picture.layer == LAYER_FIXED ? LAYER_MOVING : picture.layer;
    appearance_add(appearance, picture);
}

static Vec joint_end(const Appearance *appearance, const LevelJoint *joint, int end) {
    Vec anchor = assembly_local_anchor(appearance->level, joint, end);
    if (joint->bodies[end] == JOINT_GROUND) {
        return anchor;
    }
    BodyPose pose = pose_of(appearance, (guint)joint->bodies[end]);
    return vec_add(pose.centre, vec_rotate(anchor, pose.rotation));
}

void appearance_add_along_joint(const Appearance *appearance, guint joint, Picture picture) {
    const LevelJoint *ends = &g_array_index(appearance->level->joints, LevelJoint,
                                            appearance->assembly->first_joint + joint);
    picture.fit = FIT_LINE;
    picture.box = (Box){joint_end(appearance, ends, 0), joint_end(appearance, ends, 1)};
    appearance_add(appearance, picture);
}

void appearance_add_entity(const Appearance *appearance) {
    const EntityKind *kind = entity_kind(appearance->entity);
    if (kind->draw) {
        kind->draw(appearance);
    } else if (appearance->assembly) {
        for (guint i = 0; i < appearance->assembly->body_count; i++) {
            appearance_add_on_body(appearance, i,
                                   appearance_looping(appearance, kind->sprite, FIT_STRETCHED,
                                                      appearance_body_box(appearance, i)));
        }
    } else {
        appearance_add(appearance, appearance_looping(appearance, kind->sprite, FIT_STANDING,
                                                      appearance->entity->box));
    }
}

// What hangs by joints also shows between its bodies and the place that it hangs from.
static bool may_show(const Level *level, const Sim *sim, const Assembly *assembly, Box box) {
    for (guint i = assembly->first_body; i < assembly->first_body + assembly->body_count; i++) {
        const LevelBody *body = level_body(level, i);
        Vec centre = sim ? sim_body(sim, i)->centre : body->centre;
        Box reach = box_grow(box_at_point(centre), (body->size.x + body->size.y) / 2);
        if (assembly->joint_count > 0) {
            reach = box_union(reach, level_entity(level, assembly->entity)->box);
        }
        if (box_overlaps(reach, box)) {
            return true;
        }
    }
    return false;
}

// Bodies move, so an index would cost more to keep up than this one pass over them does.
void appearance_find_assemblies(const Level *level, const Sim *sim, Box box, GArray *found) {
    g_array_set_size(found, 0);
    for (guint i = 0; i < level->assemblies->len; i++) {
        if (may_show(level, sim, &g_array_index(level->assemblies, Assembly, i), box)) {
            g_array_append_val(found, i);
        }
    }
}
