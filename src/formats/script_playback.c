// Plays a parsed script into a Sim.
#include "formats/script.h"

#include "physics/physics.h"

char *script_shipped_route_path(const AssetFolders *folders, const char *level_name) {
    return g_strdup_printf("%s/levels/routes/box2d-%c/%s.input", folders->data,
                           physics_version().text[0], level_name);
}

char *script_mismatch_warning(const Script *script, const Level *level) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (script->level_hash && g_ascii_strcasecmp(script->level_hash, level->hash) != 0) {
        g_string_append_printf(text, "the level differs from the one it was recorded on (%s); ",
                               script->level ? script->level : "unnamed");
    }
    // Recordings of the first physics name their Box2D, but have no "physics" key.
    if ((script->physics || script->box2d) && script->physics != SIM_PHYSICS_VERSION) {
        g_string_append(text, "feelkit's physics has changed since it was recorded; ");
    }
    PhysicsVersion version = physics_version();
    if (script->box2d && !g_str_equal(script->box2d, version.text)) {
        g_string_append_printf(text, "it was recorded on Box2D %s, and this build has %s; ",
                               script->box2d, version.text);
    }
    return text->len ? g_strconcat(text->str, "it may play differently", NULL) : NULL;
}

bool script_next(ScriptCursor *cursor, Sim *sim, ControlIntent *intent) {
    cursor->restarted = false;
    for (; cursor->step < cursor->script->steps->len; cursor->step++, cursor->ticks_done = 0) {
        const ScriptStep *step = &g_array_index(cursor->script->steps, ScriptStep, cursor->step);
        if (step->kind == SCRIPT_RESTART) {
            sim_restart(sim);
            cursor->restarted = true;
        } else if (step->kind == SCRIPT_RETRY) {
            sim_retry(sim);
        } else if (step->kind == SCRIPT_SKIP) {
            sim_skip(sim);
        } else if (step->kind == SCRIPT_NO_DAMAGE) {
            sim_set_no_damage(sim, step->on);
        } else if (step->kind == SCRIPT_SET) {
            Feel feel = *sim_feel(sim);
            tunable_set(step->change.tunable, &feel, step->change.value);
            sim_set_feel(sim, &feel);
        } else if (cursor->ticks_done < step->ticks) {
            cursor->ticks_done++;
            *intent = step->intent;
            return true;
        }
    }
    return false;
}
