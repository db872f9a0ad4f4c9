#include "render/outfit.h"

#include <math.h>

enum { COAT_COLOURS = 8, TRAIL_COLOURS = 6 };

// Four tones of fur, two of the chest and two of the scarf, each from dark to light. The first row
// is what tools/art/hero.py draws.
static const Uint32 coats[COAT_COUNT][COAT_COLOURS] = {
    [COAT_RED] = {0x8a3038, 0xc8532e, 0xf58438, 0xffb45c, 0xe3b79b, 0xfff0d6, 0x1e8090, 0x2ebebe},
    [COAT_ARCTIC] = {0x7479a3, 0xa9b6dc, 0xe4edff, 0xffffff, 0xc9d2e6, 0xffffff, 0xb8264a,
                     0xf04a52},
    [COAT_BLOSSOM] = {0x8c3a70, 0xd2608f, 0xff8fb0, 0xffc2d0, 0xe8c0c8, 0xfff4f0, 0x2e8551,
                      0x7ccc55},
    [COAT_MIDNIGHT] = {0x2a2545, 0x45436e, 0x666a99, 0x8f97c0, 0xb0b8d6, 0xf4f7ff, 0xdc9a2e,
                       0xffd65c},
    [COAT_STARLIGHT] = {0x35308e, 0x5560d8, 0x7c9cff, 0xb4dcff, 0xb8b0f0, 0xf0f4ff, 0xc85a8c,
                        0xff9ad0},
    [COAT_GOLDEN] = {0x9c5a28, 0xdc9a2e, 0xffd040, 0xfff6b8, 0xf0cd8f, 0xffffff, 0x6e3f9c,
                     0xa466c8},
};

static const ParticleKind falling = {.drag = 3, .gravity = 3}, rising = {.drag = 2, .gravity = -7},
                          still = {.drag = 1};

static const struct {
    const ParticleKind *kind;
    double per_tile; // how many particles are left on each tile of the way
    double scatter;  // their top speed
    double lifetime;
    bool banded; // each colour keeps to its own height
    Uint32 colours[TRAIL_COLOURS];
} trails[TRAIL_COUNT] = {
    [TRAIL_LEAVES] =
        {&falling, 7, 3, 0.9, false, {0x96d457, 0xf58438, 0xd8f082, 0xffd65c, 0x58b04c, 0xc8532e}},
    [TRAIL_STARDUST] = {&particle_spark,
                        2.5,
                        2,
                        0.6,
                        false,
                        {0xffd65c, 0xffffff, 0xa8dff8, 0xfff6b8, 0xe0a0ec, 0xffffff}},
    [TRAIL_EMBERS] = {&rising,
                      14,
                      1.6,
                      0.65,
                      false,
                      {0xf04a52, 0xffd65c, 0xf58438, 0xfff6b8, 0xf58438, 0xb8264a}},
    [TRAIL_RAINBOW] =
        {&still, 54, 0, 0.4, true, {0xa466c8, 0x4a9cf0, 0x58d05c, 0xffe45c, 0xff9a38, 0xf04a52}},
};

static void recolour(SDL_Surface *surface, const Uint32 *colours) {
    for (int y = 0; y < surface->h; y++) {
        Uint32 *line = (Uint32 *)surface->pixels + (size_t)y * (size_t)(surface->pitch / 4);
        for (int x = 0; x < surface->w; x++) {
            for (int i = 0; i < COAT_COLOURS && line[x] >> 24; i++) {
                if ((line[x] & 0xffffff) == coats[COAT_RED][i]) {
                    line[x] = (line[x] & 0xff000000) | colours[i];
                    break;
                }
            }
        }
    }
}

void outfit_apply_coat(Atlas *hero, Coat coat) {
    for (; hero && coat != COAT_RED; hero = hero->shipped) {
        recolour(hero->sheet->pixels, coats[coat]);
    }
}

SDL_Color outfit_trail_colour(Trail trail, guint index) {
    Uint32 colour = trails[trail].colours[index % TRAIL_COLOURS];
    return (SDL_Color){(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, 255};
}

void outfit_emit_trail(Trail trail, Particles *particles, const Sim *sim, double clock) {
    const int max_per_tick = 24;
    const SimState *state = sim_state(sim);
    Vec step = vec_scale(state->control.velocity, 1 / sim_feel(sim)->time_tick_rate);
    if (trail == TRAIL_NONE || state->phase == SIM_DEAD) {
        return;
    }
    double rounding = draw_noise((int)(state->time * 1000), 0, 1);
    int count = MIN((int)(hypot(step.x, step.y) * trails[trail].per_tile + rounding), max_per_tick);
    for (int i = 0; i < count; i++) {
        guint index = particles->added;
        int seed = (int)(index % G_MAXINT);
        double height = trails[trail].banded ? (double)(index % TRAIL_COLOURS) / TRAIL_COLOURS
                                             : draw_noise(seed, 1, 1);
        Vec origin = vec_sub(state->position, vec_scale(step, 1 + (double)i / count));
        origin.y += state->size.y * (0.15 + 0.7 * height);
        Vec scatter = vec(2 * draw_noise(seed, 2, 1) - 1, 2 * draw_noise(seed, 3, 1) - 1);
        particles_add(particles, (Particle){.kind = trails[trail].kind,
                                            .origin = origin,
                                            .velocity = vec_scale(scatter, trails[trail].scatter),
                                            .spawn_time = clock,
                                            .lifetime = trails[trail].lifetime *
                                                        (0.75 + 0.25 * draw_noise(seed, 4, 1)),
                                            .tint = outfit_trail_colour(trail, index)});
    }
}
