#include "render/particles.h"

#include <math.h>

void particles_add(Particles *particles, Particle particle) {
    particles->pool[particles->added++ % MAX_PARTICLES] = particle;
}

static void draw_particle(const Particle *particle, const DrawContext *context, double age) {
    double drag = particle->kind->drag, progress = age / particle->lifetime;
    Vec position =
        vec_add(particle->origin, vec_scale(particle->velocity, (1 - exp(-drag * age)) / drag));
    position.y -= particle->kind->gravity * age * age / 2;
    const char *name = particle->kind->sprite;
    const Sprite *sprite = name ? draw_find_sprite(context, name) : NULL;
    if (!sprite) {
        draw_square(context, position, progress < 0.7 ? 2 : 1, particle->tint);
        return;
    }
    // Its lifetime is random, so that serves to pick a frame.
    double fraction = particle->kind->keeps_frame ? fmod(particle->lifetime * 1000, 1) : progress;
    draw_sprite_standing(context, sprite, (int)(fraction * sprite->frames),
                         vec(position.x, position.y - sprite->height / 2.0),
                         &(SpriteStyle){.tint = particle->tint});
}

void particles_draw(const Particles *particles, const DrawContext *context) {
    for (guint i = 0; i < MIN(particles->added, MAX_PARTICLES); i++) {
        const Particle *particle = &particles->pool[i];
        double age = context->clock - particle->spawn_time;
        if (age < particle->lifetime) {
            draw_particle(particle, context, age);
        }
    }
}

static TrailPoint trail_point(const Particles *particles, guint back) {
    return particles->trail[(particles->trail_added - 1 - back) % MAX_TRAIL_POINTS];
}

void particles_extend_trail(Particles *particles, TrailPoint point) {
    const double min_interval = 0.01; // so that the buffer holds ten seconds at any tick rate
    if (particles->trail_added == 0 || point.time - trail_point(particles, 0).time > min_interval) {
        particles->trail[particles->trail_added++ % MAX_TRAIL_POINTS] = point;
    }
}

// The trail is a ribbon in the colours of the hero's scarf, which thins with age.
static void draw_ribbon(const DrawContext *context, TrailPoint from, TrailPoint to, double now,
                        double seconds) {
    static const SDL_Color fresh = {150, 245, 225, 255}, old = {46, 190, 190, 255};
    Vec delta = vec_sub(to.position, from.position);
    int dots = (int)ceil(fmin(hypot(delta.x, delta.y) * 12, 200) - 0.05);
    for (int i = 0; i < dots; i++) {
        double fraction = (double)i / dots;
        double remaining = 1 - (now - from.time - (to.time - from.time) * fraction) / seconds;
        double width = ceil(remaining * fmin(4, seconds * 40) - 0.1);
        if (width > 0) {
            draw_square(context, vec_lerp(from.position, to.position, fraction), width,
                        remaining > 0.6 ? fresh : old);
        }
    }
}

void particles_draw_trail(const Particles *particles, const DrawContext *context, TrailPoint head,
                          double seconds) {
    TrailPoint newer = head;
    guint count = MIN(particles->trail_added, MAX_TRAIL_POINTS);
    for (guint back = 0; back < count && head.time - newer.time < seconds; back++) {
        TrailPoint older = trail_point(particles, back);
        if (older.time < newer.time) {
            if (box_overlaps(box_grow(box_between(newer.position, older.position), 1),
                             context->visible)) {
                draw_ribbon(context, newer, older, head.time, seconds);
            }
            newer = older;
        }
    }
}
