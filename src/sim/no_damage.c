#include "sim/no_damage.h"

#include "sim/hero_room.h"
#include "sim/sim_internal.h"

static const double footing_spacing = 1, crush_escape = 4, max_hurt_seconds = 2;

void sim_set_no_damage(Sim *sim, bool on) {
    if (on != sim->no_damage.on) {
        sim->no_damage.on = on;
        no_damage_reset(sim);
    }
}

bool sim_has_no_damage(const Sim *sim) {
    return sim->no_damage.on;
}

void no_damage_reset(Sim *sim) {
    sim->no_damage = (NoDamage){.on = sim->no_damage.on,
                                .newer_footing = sim->state.spawn,
                                .older_footing = sim->state.spawn};
}

Vec no_damage_take_footing(Sim *sim) {
    Vec footing = sim->no_damage.older_footing;
    sim->no_damage = (NoDamage){.on = true, .newer_footing = footing, .older_footing = footing};
    return footing;
}

unsigned no_damage_tick(Sim *sim, unsigned events, bool crushed, bool fell) {
    const SimState *state = &sim->state;
    NoDamage *assist = &sim->no_damage;
    bool hurt = events & SIM_DIE;
    events &= ~(unsigned)SIM_DIE;
    assist->hurt_seconds += hurt ? sim->dt : 0;
    assist->needs_rescue = fell || assist->hurt_seconds > max_hurt_seconds ||
                           (crushed && !hero_room_find(sim, crush_escape));
    if (!hurt && state->grounded) {
        assist->hurt_seconds = 0;
        if (state->ground.entity < 0 && state->ground.body < 0 &&
            vec_length(vec_sub(state->position, assist->newer_footing)) >= footing_spacing) {
            assist->older_footing = assist->newer_footing;
            assist->newer_footing = state->position;
        }
    }
    return events;
}
