#include "sim/entities/block_common.h"
#include "sim/entities/key.h"

enum { LOCKED, OPEN };

static const double opening_seconds = 0.2;

// The door that is directly above this one (`direction` 1) or below it (-1), or -1.
static int find_stacked(const Level *level, guint index, int direction) {
    const double tolerance = 0.05;
    Box box = level_entity(level, index)->box;
    Vec point = {box_centre(box).x, direction > 0 ? box.max.y + tolerance : box.min.y - tolerance};
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, box_grow(box_at_point(point), tolerance / 2), found);
    for (guint i = 0; i < found->len; i++) {
        const Entity *other = level_entity(level, g_array_index(found, guint, i));
        if (other->type == ENTITY_DOOR &&
            (box_centre(other->box).y - box_centre(box).y) * direction > 0) {
            return (int)g_array_index(found, guint, i);
        }
    }
    return -1;
}

static const Effect unlocked = {.sound = "unlock",
                                .emitters = {{&particle_spark, 8, 6, 0.4, 0, 1, TINT_GOLD}}};
static const Effect opened = {.emitters = {{&particle_puff, 5, 4, 0.4, 0, 1, TINT_DUST}}};

static void open_stack(Sim *sim, guint index) {
    entity_states_set_phase(sim, index, OPEN);
    entity_states_edit(sim, index)->value = 1;
    block_raise_effect(sim, index, &unlocked);
    for (int direction = -1; direction <= 1; direction += 2) {
        for (int next = find_stacked(sim->level, index, direction); next >= 0;
             next = find_stacked(sim->level, (guint)next, direction)) {
            entity_states_set_phase(sim, (guint)next, OPEN);
            block_raise_effect(sim, (guint)next, &opened);
        }
    }
}

// It opens just before the hero would hit it, so that they keep their speed.
static unsigned tick(Sim *sim, guint index) {
    const double reach = 0.06;
    Box box = box_grow(level_entity(sim->level, index)->box, reach);
    box = box_union(box, box_move(box, vec_scale(sim->state.velocity, -sim->dt)));
    if (sim_entity_state(sim, index)->phase == OPEN || !block_has_hero(sim, box) ||
        key_count_held(sim) == 0) {
        return 0;
    }
    open_stack(sim, index);
    return SIM_UNLOCK;
}

static SolverHint hint(const Sim *sim, guint index) {
    bool is_open = sim_entity_state(sim, index)->phase == OPEN;
    bool can_open = !is_open && key_count_held(sim) > 0;
    return (SolverHint){.is_changed = is_open,
                        .is_wall = !is_open && !can_open,
                        .work_left = !is_open,
                        .has_target = can_open,
                        .target = level_entity(sim->level, index)->box};
}

// The lock is in its lowest tile. It swings open about its left edge.
static void draw(const Appearance *appearance) {
    enum { LENGTH_FRAME, LOCK_FRAME, TOP_FRAME };
    Box box = appearance->entity->box;
    if (block_drawn_state(appearance).phase == OPEN) {
        box.max.x -= box_size(box).x * block_drawn_age(appearance) / opening_seconds;
    }
    int rows = box.max.x > box.min.x ? (int)fmax(round(box_size(box).y), 1) : 0;
    double height = box_size(box).y / MAX(rows, 1);
    for (int row = 0; row < rows; row++) {
        bool is_lowest = row == 0 && find_stacked(appearance->level, appearance->index, -1) < 0;
        bool is_top = row == rows - 1 && find_stacked(appearance->level, appearance->index, 1) < 0;
        int upper_frame = is_top ? TOP_FRAME : LENGTH_FRAME;
        appearance_add(appearance, (Picture){.sprite = "door",
                                             .fit = FIT_STRETCHED,
                                             .box = {{box.min.x, box.min.y + row * height},
                                                     {box.max.x, box.min.y + (row + 1) * height}},
                                             .frame = is_lowest ? LOCK_FRAME : upper_frame});
    }
}

const EntityKind entity_door = {
    .name = "door",
    .help = "Is solid until the hero brings a key, which it uses up. Stacked doors open as one.",
    .map_names = "lockeddoor lockdoor keydoor lock lockblock",
    .sprite = "door",
    .cell_box = {{0, 0}, {1, 1}},
    .collider_type = COLLIDER_SOLID,
    .ticks = true,
    .is_costly = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick,
                                          .collider = block_collider_until_used,
                                          .kept_at_checkpoints = true,
                                          .hint = hint},
};
