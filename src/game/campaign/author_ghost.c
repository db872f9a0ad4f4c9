#include "game/campaign/author_ghost.h"

#include "game/campaign/level_list.h"
#include "game/launch_config.h"

static const SDL_Color author_tint = {255, 214, 92, 255};

static void load(AuthorGhost *author, const AssetFolders *folders, const Level *level) {
    g_auto(LevelList) level_list = level_list_load_worlds(folders, NULL);
    int index = level_list_find(&level_list, level->path);
    if (index < 0) {
        return;
    }
    const LevelListEntry *entry = level_list.entries->pdata[index];
    g_autofree char *path = script_shipped_route_path(folders, entry->name);
    g_autoptr(FeelFile) own = launch_config_open_level_feel(folders, level, NULL);
    author->route = own ? script_load(path, NULL) : NULL;
    if (author->route) {
        author->sim = sim_create(level, &own->feel);
        author->cursor = (ScriptCursor){.script = author->route};
        author->before = *sim_state(author->sim);
    }
}

bool author_ghost_at(AuthorGhost *author, const AssetFolders *folders, const Level *level,
                     double seconds, ViewGhost *ghost) {
    const double margin = 1e-6;
    if (!author->load_attempted) {
        author->load_attempted = true;
        load(author, folders, level);
    }
    if (!author->sim) {
        return false;
    }
    const SimState *state = sim_state(author->sim);
    if (MAX(seconds, 0) < author->before.time - margin) {
        sim_restart(author->sim);
        author->cursor = (ScriptCursor){.script = author->route};
        author->before = *state;
    }
    while (state->time < seconds - margin) {
        ControlIntent intent;
        if (state->phase == SIM_FINISHED || !script_next(&author->cursor, author->sim, &intent)) {
            return false;
        }
        author->before = *state;
        sim_tick(author->sim, intent);
    }
    double span = state->time - author->before.time;
    double fraction = span > 0 ? (seconds - author->before.time) / span : 1;
    *ghost = view_ghost_from_states(&author->before, state, fraction, author_tint);
    return true;
}

void author_ghost_clear(AuthorGhost *author) {
    g_clear_pointer(&author->sim, sim_destroy);
    g_clear_pointer(&author->route, script_destroy);
    author->load_attempted = false;
}
