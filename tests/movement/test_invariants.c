// What must hold for any feel, level and input. FEELKIT_ROUNDS plays more than the usual rounds.
#include <math.h>
#include <stdlib.h>

#include "formats/recorder.h"
#include "level/cells.h"
#include "level/mover.h"
#include "support/sim_run.h"

enum { WIDTH = 24, HEIGHT = 14, TICKS = 600 };

typedef struct Case {
    guint32 seed;
    bool has_bodies; // and every other kind of entity, which the mirrored level lacks
    bool wild;       // the feel may bounce, slide, tumble or charge its jumps
    Level *level, *mirrored;
    Feel feel;
    ControlIntent inputs[TICKS];
} Case;

#define assert_holds(condition, c, tick)                                                           \
    ((condition) ? (void)0 : fail_at(#condition, (c)->seed, tick))

static void fail_at(const char *condition, guint32 seed, int tick) {
    fail_msg("%s, with seed %u on tick %d", condition, seed, tick);
}

static bool one_in(GRand *random, int count) {
    return g_rand_int_range(random, 0, count) == 0;
}

// Half of the values are round, since exact fits are where collisions go wrong.
static Feel random_feel(GRand *random, bool wild) {
    static const char *const wild_moves[] = {"bounce.",     "knockback.",  "stun.", "tumble.",
                                             "slope.slide", "jump.charge", NULL};
    Feel feel = feel_default();
    bool rounded = one_in(random, 2);
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        double value = g_rand_double_range(random, tunable->least, tunable->usual_most);
        bool is_allowed = true;
        for (int i = 0; !wild && wild_moves[i]; i++) {
            is_allowed &= !g_str_has_prefix(tunable->name, wild_moves[i]);
        }
        if (one_in(random, 2) && is_allowed) {
            tunable_set(tunable, &feel, rounded ? round(value * 4) / 4 : value);
        }
    }
    return feel;
}

static Cell mirror_of(Cell cell) {
    for (Cell other = 0; other < CELL_KINDS; other++) {
        bool sloped = cell_kinds[cell].left != cell_kinds[cell].right;
        if (sloped && cell_kinds[other].left == cell_kinds[cell].right &&
            cell_kinds[other].right == cell_kinds[cell].left) {
            return other;
        }
    }
    return cell == CELL_CONVEYOR_LEFT    ? CELL_CONVEYOR_RIGHT
           : cell == CELL_CONVEYOR_RIGHT ? CELL_CONVEYOR_LEFT
                                         : cell;
}

static void add_random_mover(Case *c, GRand *random) {
    Entity entity = entity_create(ENTITY_MOVER), twin = entity_create(ENTITY_MOVER);
    Mover *mover = mover_of(&entity), *mirrored = mover_of(&twin);
    mirrored->kind = mover->kind = g_rand_int_range(random, 0, 3);
    mirrored->speed = mover->speed = g_rand_int_range(random, 1, 12);
    mirrored->size = mover->size = vec(3, 0.5);
    mover->path = g_array_new(false, false, sizeof(Vec));
    mirrored->path = g_array_new(false, false, sizeof(Vec));
    for (int i = 0; i < 2; i++) {
        Vec place = {g_rand_int_range(random, 0, WIDTH), g_rand_int_range(random, 0, HEIGHT)};
        g_array_append_val(mover->path, place);
        place.x = WIDTH - place.x - mover->size.x;
        g_array_append_val(mirrored->path, place);
    }
    entity_update_box(&entity);
    entity_update_box(&twin);
    level_add_entity(c->level, entity);
    level_add_entity(c->mirrored, twin);
}

// Some of every kind that the table has: glyphs in free cells, and the others anywhere.
static void add_random_entities(Level *level, GRand *random) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        Cell cell =
            one_in(random, 2)
                ? CELL_CRATE
                : cell_of_entity((EntityType)g_rand_int_range(random, 0, ENTITY_TYPE_COUNT));
        if (level->cells[i] == CELL_EMPTY && one_in(random, 8) && cell_kinds[cell].glyph &&
            cell != CELL_GOAL) {
            level->cells[i] = (uint8_t)cell;
        }
    }
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (!entity_kinds[type]->fit_box || type == ENTITY_SIGN || !one_in(random, 3)) {
            continue;
        }
        Vec corner = {g_rand_int_range(random, 0, WIDTH - 6),
                      g_rand_int_range(random, 2, HEIGHT - 3)};
        Entity entity = entity_create(type);
        entity_fit_box(&entity,
                       (Box){corner, vec_add(corner, vec(g_rand_int_range(random, 1, 7),
                                                         g_rand_int_range(random, 1, 4)))});
        level_add_entity(level, entity);
    }
}

static Cell random_cell(GRand *random) {
    static const Cell entities[] = {CELL_LADDER, CELL_SPIKES, CELL_SAW, CELL_SPRING, CELL_COIN};
    int choice = g_rand_int_range(random, 1, CELL_START + (int)G_N_ELEMENTS(entities));
    return choice < CELL_START ? (Cell)choice : entities[choice - CELL_START];
}

static void make_levels(Case *c, GRand *random) {
    c->level = level_create("random", WIDTH, HEIGHT, NULL);
    c->mirrored = level_create("mirrored", WIDTH, HEIGHT, NULL);
    int sparseness = g_rand_int_range(random, 3, 12);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        Cell cell = one_in(random, 2) ? CELL_SOLID : random_cell(random);
        cell = one_in(random, y < 2 ? 1 : sparseness) ? cell : CELL_EMPTY;
        level_set_cell(c->level, x, y, cell);
        level_set_cell(c->mirrored, WIDTH - 1 - x, y, mirror_of(cell));
    }
    for (int movers = g_rand_int_range(random, 0, 4); movers > 0; movers--) {
        add_random_mover(c, random);
    }
    c->level->start = vec(g_rand_int_range(random, 0, WIDTH) + 0.5, HEIGHT + 1);
    c->mirrored->start = vec(WIDTH - c->level->start.x, HEIGHT + 1);
    if (c->has_bodies) {
        add_random_entities(c->level, random);
    }
    level_finish(c->level);
    level_finish(c->mirrored);
}

static Case case_create(guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Case c = {.seed = seed, .has_bodies = seed % 3 == 2, .wild = seed % 2 == 1};
    c.feel = random_feel(random, c.wild);
    make_levels(&c, random);
    ControlIntent held = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        held.x = one_in(random, 25) ? g_rand_int_range(random, -2, 3) / 2.0 : held.x;
        held.jump ^= one_in(random, 12);
        held.run ^= one_in(random, 60);
        held.up = one_in(random, 20) ? one_in(random, 4) : held.up;
        held.down = one_in(random, 20) ? one_in(random, 4) : held.down;
        held.dash = one_in(random, 60);
        held.grab ^= one_in(random, 50);
        c.inputs[tick] = held;
    }
    return c;
}

static void case_clear(Case *c) {
    level_destroy(c->level);
    level_destroy(c->mirrored);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

static void for_each_case(void (*check)(const Case *c), guint32 usual_rounds) {
    const char *rounds = g_getenv("FEELKIT_ROUNDS");
    for (guint32 seed = 0; seed < (rounds ? strtoul(rounds, NULL, 10) : usual_rounds); seed++) {
        g_auto(Case) c = case_create(seed);
        check(&c);
    }
}

// Judged from the cells and the movers' boxes, not from the outlines that the simulation uses.
static bool is_inside_solid(const Level *level, const SimState *state, double depth) {
    // A tumbling hero is a ball, so only the square inside that counts.
    double rounding = state->tumbling ? 0.15 * state->size.x : 0;
    Box body = box_grow(box_standing(state->position, state->size), -depth - rounding);
    body = box_size(body).x > 0 && box_size(body).y > 0
               ? body
               : box_around(box_centre(body), vec(0.001, 0.001));
    for (int y = (int)floor(body.min.y); y < body.max.y; y++) {
        for (int x = (int)floor(body.min.x); x < body.max.x; x++) {
            const CellKind *kind = &cell_kinds[level_cell(level, x, y)];
            double along =
                kind->right > kind->left ? fmin(body.max.x - x, 1) : fmax(body.min.x - x, 0);
            double top = y + (kind->left + (kind->right - kind->left) * along) / 2;
            if (cell_is_solid(level_cell(level, x, y)) && body.min.y < top) {
                return true;
            }
        }
    }
    for (guint i = 0; i < level->entities->len; i++) {
        const Mover *mover = mover_of(level_entity(level, i));
        if (mover && mover->kind == MOVER_SOLID &&
            box_overlaps(mover_box(mover, state->time), body)) {
            return true;
        }
    }
    return body.min.x < 0 || body.max.x > level->width;
}

static void check_the_body(const Case *c) {
    g_autoptr(Sim) sim = sim_create(c->level, &c->feel);
    const SimState *state = sim_state(sim);
    double sunk_for = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        sim_tick(sim, c->inputs[tick]);
        assert_holds(isfinite(state->position.x + state->position.y), c, tick);
        assert_holds(isfinite(state->velocity.x + state->velocity.y), c, tick);
        for (guint i = 0; i < c->level->bodies->len; i++) {
            const SimBody *body = sim_body(sim, i);
            assert_holds(isfinite(body->centre.x + body->centre.y + body->rotation.x), c, tick);
        }
        // Box2D's contacts are soft, so a dash into a wedge may sink in for a moment.
        // A hero who respawns where there is no room for their size waits there, stuck.
        bool is_alive = state->phase != SIM_DEAD && !state->stuck;
        sunk_for = is_alive && is_inside_solid(c->level, state, PIXEL)
                       ? sunk_for + 1 / c->feel.time_tick_rate
                       : 0;
        assert_holds(sunk_for < 0.25 && !(is_alive && is_inside_solid(c->level, state, 3 * PIXEL)),
                     c, tick);
    }
}

TEST(the_body_is_never_in_a_solid_or_not_a_number) {
    for_each_case(check_the_body, 250);
}

// Left alone, the hero never hangs in the air; and wherever they come to rest, they can jump.
static void check_freedom(const Case *c) {
    g_autoptr(Sim) sim = sim_create(c->level, &c->feel);
    const SimState *state = sim_state(sim);
    for (int tick = 0; tick < TICKS; tick++) {
        sim_tick(sim, c->inputs[tick]);
    }
    int second = control_ticks(&c->feel, 1), hanging = 0, resting = 0;
    for (int tick = 0; tick < 10 * second && resting < 4 * second; tick++) {
        Vec before = state->position;
        sim_tick(sim, (ControlIntent){0});
        ControlPose pose = state->control.pose;
        bool is_free = state->phase == SIM_PLAYING && !state->stuck && !state->events;
        bool is_still = is_free && vec_length(vec_sub(state->position, before)) < 1e-6;
        resting = is_still && state->grounded ? resting + 1 : 0;
        hanging = is_still && (pose == CONTROL_RISE || pose == CONTROL_FALL) ? hanging + 1 : 0;
        assert_holds(hanging < second / 2, c, TICKS + tick);
    }
    // A charged jump leaves on the release, and a ball that is wedged has no room to get up.
    if (resting >= 4 * second && !state->tumbling) {
        unsigned events = sim_tick(sim, (ControlIntent){.jump = true});
        events |= sim_tick(sim, (ControlIntent){0});
        // Under water, the button swims up off the floor instead.
        bool swims_off = state->control.pose == CONTROL_SWIM && !state->grounded;
        assert_holds(events & CONTROL_JUMP || swims_off, c, TICKS);
    }
}

TEST(the_body_is_never_stuck) {
    for_each_case(check_freedom, 120);
}

static void check_jumps(const Case *c) {
    // Bounces, stomps and refills give moves back, and a charged jump may start from a held button.
    if (c->wild || c->has_bodies) {
        return;
    }
    g_autoptr(Sim) sim = sim_create(c->level, &c->feel);
    const SimState *state = sim_state(sim);
    int presses = 0, all_jumps = 0, ground_jumps = 0, air_jumps = 0, dashes = 0, ticks_in_air = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        ControlPose pose = state->control.pose;
        bool supported = state->grounded || pose == CONTROL_CLIMB || pose == CONTROL_LEDGE;
        unsigned events = sim_tick(sim, c->inputs[tick]);
        // A ladder may be caught and jumped off within one tick.
        supported |= c->feel.ladder_speed > 0 && (c->inputs[tick].up || c->inputs[tick].down);
        ticks_in_air = supported ? 0 : ticks_in_air + 1;
        if (supported || events & (CONTROL_SPRING | SIM_RESPAWN)) {
            ground_jumps = air_jumps = dashes = 0;
        }
        presses += c->inputs[tick].jump && (tick == 0 || !c->inputs[tick - 1].jump);
        all_jumps += (events & (CONTROL_JUMP | CONTROL_AIR_JUMP | CONTROL_WALL_JUMP)) != 0;
        ground_jumps += (events & CONTROL_JUMP) != 0;
        air_jumps += (events & CONTROL_AIR_JUMP) != 0;
        dashes += (events & CONTROL_DASH) != 0;
        assert_holds(all_jumps <= presses && ground_jumps <= 1, c, tick);
        assert_holds(air_jumps <= c->feel.jump_air_jumps && dashes <= c->feel.dash_count, c, tick);
        assert_holds(!(events & CONTROL_JUMP) ||
                         ticks_in_air <= control_ticks(&c->feel, c->feel.assist_coyote_time),
                     c, tick);
    }
}

TEST(no_more_jumps_than_the_feel_allows) {
    for_each_case(check_jumps, 300);
}

static bool is_same_motion(const SimState *a, const SimState *b) {
    return a->position.x == b->position.x && a->position.y == b->position.y &&
           a->velocity.x == b->velocity.x && a->velocity.y == b->velocity.y &&
           a->grounded == b->grounded;
}

// Plays with restarts and changes of feel, then replays the recording's text on a fresh Sim.
static void check_replay(const Case *c) {
    g_autoptr(GRand) random = g_rand_new_with_seed(c->seed + 1000000);
    g_autoptr(Sim) sim = sim_create(c->level, &c->feel);
    g_autoptr(Recorder) recorder = recorder_create(sim);
    g_autoptr(GArray) live = g_array_new(false, false, sizeof(SimState));
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < 2 && tick % 150 == 149; i++) {
            Feel feel = random_feel(random, c->wild);
            sim_set_feel(sim, &feel);
            if (one_in(random, 4)) {
                sim_restart(sim);
                recorder_restart(recorder, sim);
            }
        }
        ControlIntent intent = c->inputs[tick];
        intent.x /=
            1 + tick / 100 % 3; // NOLINT(bugprone-integer-division): thirds have no short text
        recorder_tick(recorder, sim, intent);
        sim_tick(sim, intent);
        g_array_append_vals(live, sim_state(sim), 1);
    }
    g_autofree char *text = recorder_text(recorder);
    g_auto(SimRun) replay = sim_run_play(c->level, c->feel, "%s", text);
    assert_int_equal(replay.ticks, TICKS);
    for (int tick = 0; tick < TICKS; tick++) {
        const SimState *row = &g_array_index(live, SimState, tick);
        assert_holds(is_same_motion(row, &replay.rows[tick + 1]), c, tick);
        assert_holds(row->events == replay.rows[tick + 1].events, c, tick);
    }
}

TEST(a_recording_replays_bit_for_bit) {
    for_each_case(check_replay, 120);
}

// Box2D 3 starts each contact from its last impulse, which a restored state does not have.
static void check_restore(const Case *c) {
    g_autoptr(Sim) sim = sim_create(c->level, &c->feel);
    g_autoptr(Sim) other = sim_create(c->level, &c->feel);
    int close = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        g_autoptr(SimSnapshot) snapshot = sim_snapshot(sim);
        sim_restore(other, sim_state(sim), snapshot);
        sim_tick(sim, c->inputs[tick]);
        sim_tick(other, c->inputs[tick]);
        close += vec_length(vec_sub(sim_state(sim)->position, sim_state(other)->position)) < PIXEL;
    }
    assert_holds(close >= (c->has_bodies ? 0.95 : 0.99) * TICKS, c, TICKS);
}

TEST(a_restored_state_carries_on_closely) {
    for_each_case(check_restore, 60);
}

static bool is_mirrored(const Case *c) {
    g_autoptr(Sim) sim = sim_create(c->level, &c->feel);
    g_autoptr(Sim) twin = sim_create(c->mirrored, &c->feel);
    for (int tick = 0; tick < TICKS && sim_state(sim)->phase == SIM_PLAYING; tick++) {
        // The hero starts facing right in both, so the first input turns them to mirror each other.
        ControlIntent intent = tick > 0 ? c->inputs[tick] : (ControlIntent){.x = 1};
        sim_tick(sim, intent);
        intent.x = -intent.x;
        sim_tick(twin, intent);
        Vec a = sim_state(sim)->position, b = sim_state(twin)->position;
        if (fabs(a.x + b.x - WIDTH) >= 0.01 || fabs(a.y - b.y) >= 0.01) {
            return false;
        }
    }
    return true;
}

// Box2D solves two contacts one after the other, so a hero who is driven into a wedge between them
// may come out differently on the two sides.
TEST(b3_a_mirrored_level_gives_the_mirrored_trace) {
    int cases = 0, mirrored = 0;
    for (guint32 seed = 0; seed < 450; seed++) {
        g_auto(Case) c = case_create(seed);
        bool is_plain = !c.has_bodies && !c.wild;
        cases += is_plain;
        mirrored += is_plain && is_mirrored(&c);
    }
    assert_true(mirrored >= 0.97 * cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_body_is_never_in_a_solid_or_not_a_number),
        cmocka_unit_test(the_body_is_never_stuck),
        cmocka_unit_test(no_more_jumps_than_the_feel_allows),
        cmocka_unit_test(a_recording_replays_bit_for_bit),
        cmocka_unit_test(a_restored_state_carries_on_closely),
        cmocka_unit_test(b3_a_mirrored_level_gives_the_mirrored_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
