// The boss is drawn as a puppet: a pose places its legs, torso, arms and head.
#include "sim/entities/boss.h"

enum { FACE_ASLEEP, FACE_AWAKE, FACE_ANGRY, FACE_CHARGING, FACE_DAZED };

static const double pixel = 1.0 / 16;
// From its feet, for the side on the right.
static const Vec hip = {0.95, 1}, shoulder = {2.25, 4.45}, neck = {0, 5.05};
static const double arm_reach = 1.5; // from the shoulder to the middle of the arm's picture

typedef struct Pose {
    Vec sway;       // of all that is above the legs
    double arms[2]; // left and right: radians outwards from hanging down
    double legs[2]; // how far each is lifted
    double tilt;    // of the head, in radians anticlockwise
    double key_speed;
    int face;
} Pose;

static double ease(double fraction) {
    fraction = CLAMP(fraction, 0, 1);
    return fraction * fraction * (3 - 2 * fraction);
}

// Each attack has a stance of its own, which is its warning. `raised` goes from 0 to 1.
static void take_stance(Pose *pose, BossAttack attack, double raised, int throwing_arm) {
    const double overhead = 2.9, outstretched = 1.4;
    for (int arm = 0; arm < 2; arm++) {
        double angle = attack == BOSS_LASER                         ? outstretched
                       : attack == BOSS_SLAM || arm == throwing_arm ? overhead
                                                                    : pose->arms[arm];
        pose->arms[arm] += (angle - pose->arms[arm]) * raised;
    }
    pose->sway.y += attack == BOSS_SLAM ? 0.3 * raised : 0;
    pose->face = attack == BOSS_LASER ? FACE_CHARGING : FACE_ANGRY;
}

static Pose pose_of(const BossState *boss, double clock, int throwing_arm) {
    double breath = sin(clock * 4), shudder = sin(boss->age * 70) > 0 ? pixel : -pixel;
    Pose pose = {.sway = {0, pixel * breath},
                 .arms = {0.2 + 0.08 * breath, 0.2 + 0.08 * breath},
                 .key_speed = 1,
                 .face = boss->hits > 0 ? FACE_ANGRY : FACE_AWAKE};
    if (boss->mode == BOSS_ASLEEP && boss->hits == 0) {
        pose = (Pose){.sway = {0, -0.3}, .tilt = 0.14, .face = FACE_ASLEEP};
    } else if (boss->mode == BOSS_WAKING) {
        double risen = ease(boss->age / 0.35), roar = sin(G_PI * ease(boss->age / 1.2));
        pose = (Pose){{shudder * roar, 0.3 * (risen - 1)},
                      {0.2 + 2 * roar, 0.2 + 2 * roar},
                      .tilt = 0.14 * (1 - risen),
                      .key_speed = 3,
                      .face = FACE_ANGRY};
    } else if (boss->mode == BOSS_WINDING_UP) {
        take_stance(&pose, boss_attack(boss), ease(1.6 * boss->age / BOSS_WIND_UP_SECONDS),
                    throwing_arm);
        pose.sway.x = boss->age > BOSS_WIND_UP_SECONDS / 2 ? shudder : 0;
        pose.key_speed = 3;
    } else if (boss->mode == BOSS_ATTACKING) {
        bool holds = boss_attack(boss) == BOSS_LASER;
        double left = boss_attack_seconds(boss) - boss->age;
        take_stance(&pose, boss_attack(boss), holds ? ease(left / 0.2) : 1 - ease(boss->age / 0.1),
                    throwing_arm);
        pose.sway.y -=
            boss_attack(boss) == BOSS_SLAM ? 0.8 * (1 - ease((boss->age - 0.4) / 0.5)) : 0;
    } else if (boss->mode == BOSS_RETREATING) {
        double stride = sin(boss->age * 15.7);
        pose = (Pose){{0, 0.2 * fabs(stride)},
                      {1.9 + 0.7 * stride, 1.9 - 0.7 * stride},
                      {0.6 * fmax(stride, 0), 0.6 * fmax(-stride, 0)},
                      0.1 * stride,
                      3,
                      FACE_ANGRY};
    } else if (boss->mode >= BOSS_STUNNED) {
        bool explodes = boss->mode == BOSS_EXPLODING;
        double force = explodes ? 1 : exp(-2.2 * boss->age), wobble = force * sin(boss->age * 17);
        pose = (Pose){{0.2 * wobble + (explodes ? shudder : 0), explodes ? 0 : -0.6 * force},
                      {1.5 * force + wobble, 1.5 * force - wobble},
                      .tilt = 0.3 * wobble,
                      .key_speed = explodes ? 5 : 0,
                      .face = FACE_DAZED};
    }
    return pose;
}

typedef struct Puppet {
    const Appearance *appearance;
    Vec feet, motion;
} Puppet;

// Angles go in steps, since a software renderer keeps a picture for each.
static void add_part(const Puppet *puppet, const char *sprite, int frame, Vec centre,
                     double angle) {
    const double step = G_PI / 32;
    angle = step * round(angle / step);
    appearance_add(puppet->appearance, (Picture){.sprite = sprite,
                                                 .layer = LAYER_MOVING,
                                                 .fit = FIT_CENTRED,
                                                 .box = box_at_point(vec_add(puppet->feet, centre)),
                                                 .frame = frame,
                                                 .rotation = {cos(angle), sin(angle)},
                                                 .motion = puppet->motion});
}

static int looping_frame(double seconds, double rate, int frames) {
    return (int)fmod(seconds * rate, frames);
}

static void add_star(const Puppet *puppet, Vec centre) {
    add_part(puppet, "boss_star", looping_frame(puppet->appearance->clock, 8, 4), centre, 0);
}

// A row of hearts over its head, one for each blow that it can take. The one just lost blinks.
static void add_health(const Puppet *puppet, const BossState *boss) {
    int total = boss_total_hits(puppet->appearance->entity), left = total - boss->hits;
    for (int i = 0; i < total; i++) {
        bool blinks = i == left && boss->mode == BOSS_STUNNED && looping_frame(boss->age, 12, 2);
        Vec at = vec_add(puppet->feet, vec(i - (total - 1) / 2.0, BOSS_HEIGHT + 1.1));
        appearance_add(puppet->appearance, (Picture){.sprite = "boss_health",
                                                     .layer = LAYER_OVER_HERO,
                                                     .fit = FIT_CENTRED,
                                                     .box = box_at_point(at),
                                                     .frame = i >= left && !blinks,
                                                     .rotation = {1, 0},
                                                     .motion = puppet->motion});
    }
}

static void add_body(const Puppet *puppet, const BossState *boss, Vec hero) {
    int throwing_arm = hero.x > boss->feet.x;
    double clock = puppet->appearance->clock;
    Pose pose = pose_of(boss, clock, throwing_arm);
    Vec heart = vec_add(pose.sway, vec(0, BOSS_HEART_HEIGHT));
    add_part(puppet, "boss_key", looping_frame(clock, 6 * pose.key_speed, 6),
             vec_add(heart, vec(throwing_arm ? -3.2 : 3.2, -0.4)), throwing_arm ? G_PI : 0);
    for (int side = 0; side < 2; side++) {
        add_part(puppet, "boss_leg", 0, vec((side ? 1 : -1) * hip.x, hip.y + pose.legs[side]), 0);
    }
    add_part(puppet, "boss_torso",
             3 * MIN(boss->hits, boss_total_hits(puppet->appearance->entity)) /
                 boss_total_hits(puppet->appearance->entity),
             vec_sub(heart, vec(0, 0.125)), 0);
    add_star(puppet, heart);
    Vec up = vec(-sin(pose.tilt), cos(pose.tilt)),
        head = vec_add(vec_add(neck, pose.sway), vec_scale(up, 1.45));
    add_part(puppet, "boss_head", pose.face, head, pose.tilt);
    if (pose.face == FACE_AWAKE || pose.face == FACE_ANGRY) {
        Vec gaze = vec_sub(hero, vec_add(boss->feet, head));
        gaze =
            vec(pixel * round(CLAMP(gaze.x / 3, -2, 2)), pixel * round(CLAMP(gaze.y / 4, -1, 1)));
        add_part(puppet, "boss_pupils", 0, vec_add(head, gaze), pose.tilt);
    }
    for (int side = 0; side < 2; side++) {
        double angle = (side ? 1 : -1) * pose.arms[side];
        Vec joint = vec_add(pose.sway, vec((side ? 1 : -1) * shoulder.x, shoulder.y));
        Vec along = vec(sin(angle), -cos(angle));
        add_part(puppet, "boss_arm", pose.arms[side] > 1,
                 vec_add(joint, vec_scale(along, arm_reach)), angle);
        if (side == throwing_arm && boss->mode == BOSS_WINDING_UP &&
            boss_attack(boss) == BOSS_THROW) {
            add_part(puppet, "boss_bomb", looping_frame(clock, 12, 2),
                     vec_add(joint, vec_scale(along, 2.1 * arm_reach)), 0);
        }
    }
    add_health(puppet, boss);
}

// A part that the last explosion throws from `from`, and that comes to rest at `to`.
static void add_flying_part(const Puppet *puppet, const char *sprite, int frame, Box flight,
                            double turn, double age) {
    const double seconds = 1.1, height = 5;
    double fraction = fmin(age / seconds, 1);
    Vec at = vec_add(vec_lerp(flight.min, flight.max, fraction),
                     vec(0, 4 * height * fraction * (1 - fraction)));
    add_part(puppet, sprite, frame, at, turn * fraction);
}

// The star comes out of the wreck, hangs for a moment, and then rises out of sight.
static void add_wreck(const Puppet *puppet, double age) {
    const double hanging_seconds = 1.8, max_rise = 30;
    add_part(puppet, "boss_leg", 0, vec(-2, 0.75), -1.45);
    add_part(puppet, "boss_leg", 0, vec(2.1, 0.75), 1.5);
    add_part(puppet, "boss_torso", 3, vec(0, BOSS_HEART_HEIGHT - 2.2 * ease(age / 0.35)),
             -0.2 * ease(age / 0.5));
    add_flying_part(puppet, "boss_arm", 1, (Box){{-2.5, 4}, {-5.5, 0.5}}, -4.5 * G_PI, age);
    add_flying_part(puppet, "boss_arm", 0, (Box){{2.5, 4}, {6.5, 0.5}}, 4.5 * G_PI, age);
    add_flying_part(puppet, "boss_head", FACE_DAZED, (Box){{0, 6.5}, {3.6, 1.4}}, -2.1 * G_PI, age);
    double leaving = fmax(age - hanging_seconds, 0), rise = 2 * ease(age) + 5 * leaving * leaving;
    if (rise < max_rise) {
        Vec star = vec(0, BOSS_HEART_HEIGHT + rise);
        add_part(puppet, "boss_rays", looping_frame(age, 10, 2), star, 0);
        add_star(puppet, star);
    }
}

static void add_shot(const Appearance *appearance, const BossShot *shot) {
    Picture picture = {.layer = LAYER_OVER_HERO,
                       .fit = FIT_CENTRED,
                       .box = box_at_point(shot->at),
                       .animation = ANIMATION_LOOP,
                       .seconds = shot->age};
    if (shot->type == SHOT_WAVE) {
        picture.sprite = "boss_wave";
        picture.fit = FIT_STANDING;
        picture.mirrored = shot->at.x < shot->from.x;
    } else if (shot->type == SHOT_BOMB) {
        Picture mark = picture;
        mark.sprite = "boss_mark";
        mark.box = box_at_point(shot->from);
        appearance_add(appearance, mark);
        picture.sprite = "boss_bomb";
    } else if (shot->type == SHOT_BLAST) {
        picture.sprite = "boss_blast";
    } else {
        picture.sprite = shot->type == SHOT_BEAM ? "boss_beam" : "boss_sights";
        picture.fit = FIT_LINE;
        picture.box.min = shot->from;
    }
    appearance_add(appearance, picture);
}

void boss_draw(const Appearance *appearance) {
    const Sim *sim = appearance->sim;
    const Entity *entity = appearance->entity;
    double now =
        appearance->before + (appearance->after - appearance->before) * appearance->fraction;
    BossState boss = boss_state(sim, entity, appearance->index, now);
    Vec later =
        boss_state(sim, entity, appearance->index, now + appearance->after - appearance->before)
            .feet;
    Puppet puppet = {appearance, boss.feet, vec_sub(later, boss.feet)};
    if (boss.mode == BOSS_WRECKED) {
        add_wreck(&puppet, boss.age);
        return;
    }
    add_body(&puppet, &boss, sim ? sim_state(sim)->position : boss.feet);
    BossShotList shots = boss_shots(appearance->level, &boss);
    for (int i = 0; i < shots.count; i++) {
        add_shot(appearance, &shots.items[i]);
    }
}
