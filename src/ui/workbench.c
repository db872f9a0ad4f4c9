#include "ui/workbench.h"

#include "ui/panel.h"

G_STATIC_ASSERT((int)WORKBENCH_MOST_GHOSTS == (int)GHOSTS_MOST);

struct Workbench {
    Ui *ui;
    Tuning tuning;
    Keeper keeper;
    Sights sights;
    Panel panel;
    GPtrArray *ghost_files; // lent by the sights
};

Workbench *workbench_create(Ui *ui, const Folders *folders, const Level *level,
                            const char *feel_path, const Feel *feel) {
    Workbench *bench = g_new0(Workbench, 1);
    Tuning *tuning = &bench->tuning;
    bench->ui = ui;
    bench->ghost_files = g_ptr_array_new();
    tuning_init(tuning, folders, feel_path, feel);
    bench->sights.arc = arc_create(level);
    bench->keeper = (Keeper){.ui = ui, .tuning = tuning};
    bench->panel = (Panel){
        .ui = ui,
        .tuning = tuning,
        .keeper = &bench->keeper,
        .sights = &bench->sights,
        .blend = {{tuning_find(tuning, "instant"), tuning_find(tuning, "chaotic")}, .share = 0.5}};
    return bench;
}

void workbench_destroy(Workbench *bench) {
    if (bench) {
        gauges_clear(&bench->panel.gauges);
        sights_clear(&bench->sights);
        keeper_clear(&bench->keeper);
        tuning_clear(&bench->tuning);
        g_ptr_array_unref(bench->ghost_files);
        g_free(bench);
    }
}

InputMode workbench_input_mode(const Workbench *bench) {
    if (ui_is_typing(bench->ui)) {
        return INPUT_TEXT;
    }
    if (workbench_is_asking(bench)) {
        return INPUT_MENU;
    }
    return panel_is_steered(&bench->panel) ? INPUT_SHARED : INPUT_PLAY;
}

static bool take_shortcut(Workbench *bench, SDL_Keysym key) {
    const Input *input = ui_input(bench->ui);
    bool shift = key.mod & KMOD_SHIFT;
    // A scheme may give Ctrl to the hero, and then Ctrl with Z is a move.
    if (input_held(input, ACTION_JUMP) || input_held(input, ACTION_DASH) ||
        (input_held(input, ACTION_RUN) && !shift)) {
        return false;
    }
    Key letter = key_for_shortcut(key);
    if (letter == SDL_SCANCODE_S) {
        (shift ? keeper_save_as : keeper_save)(&bench->keeper);
    } else if (letter == SDL_SCANCODE_Z || letter == SDL_SCANCODE_Y) {
        (shift || letter == SDL_SCANCODE_Y ? tuning_redo : tuning_undo)(&bench->tuning);
    } else {
        return false;
    }
    return true;
}

// While the hero has the keys, the Input does no navigating.
static bool take_panel_key(Panel *panel, SDL_Scancode key) {
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        panel->has_arrows = true;
    } else if (key == SDL_SCANCODE_ESCAPE) {
        panel->open = false;
    } else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN) {
        int step = key == SDL_SCANCODE_PAGEUP ? PAGES - 1 : 1;
        panel->page = (panel->page + step) % PAGES;
    } else {
        return false;
    }
    return true;
}

bool workbench_event(Workbench *bench, const SDL_Event *event) {
    InputMode mode = input_mode(ui_input(bench->ui));
    if (event->type != SDL_KEYDOWN || event->key.repeat || !bench->panel.open ||
        (mode != INPUT_PLAY && mode != INPUT_SHARED)) {
        return false;
    }
    SDL_Keysym key = event->key.keysym;
    if (key.mod & (KMOD_CTRL | KMOD_GUI)) {
        return take_shortcut(bench, key);
    }
    return mode == INPUT_PLAY && !(key.mod & KMOD_ALT) &&
           take_panel_key(&bench->panel, key.scancode);
}

static bool is_playing(const Workbench *bench, const char *name) {
    bool playing = g_str_equal(name, bench->tuning.name) && !workbench_is_unsaved(bench);
    for (int slot = 0; slot < GHOSTS_MOST; slot++) {
        playing |= g_strcmp0(name, bench->sights.ghosts.slots[slot].name) == 0;
    }
    return playing;
}

// Adds the first feel that is not already playing. With no room or none left, they all go.
static void add_ghost(Workbench *bench, const Sim *sim) {
    int slot = 0;
    while (slot < GHOSTS_MOST && bench->sights.ghosts.slots[slot].name) {
        slot++;
    }
    tuning_list(&bench->tuning);
    const GPtrArray *names = bench->tuning.names;
    for (guint i = 0; slot < GHOSTS_MOST && i < names->len; i++) {
        if (!is_playing(bench, names->pdata[i]) &&
            panel_set_ghost(&bench->panel, slot, (int)i, sim)) {
            return;
        }
    }
    ghosts_clear(&bench->sights.ghosts);
}

void workbench_update(Workbench *bench, const Sim *sim) {
    const Input *input = ui_input(bench->ui);
    if (workbench_is_asking(bench) || ui_is_typing(bench->ui)) {
        return;
    }
    if (input_pressed(input, ACTION_PANEL)) {
        bench->panel.open = !bench->panel.open;
        bench->panel.has_arrows = false;
        tuning_list(&bench->tuning);
    }
    if (input_pressed(input, ACTION_NEXT_FEEL)) {
        keeper_cycle(&bench->keeper, 1);
    }
    if (input_pressed(input, ACTION_GHOST)) {
        add_ghost(bench, sim);
    }
    if (input_pressed(input, ACTION_REGROUP)) {
        ghosts_regroup(&bench->sights.ghosts, sim);
    }
    bench->sights.show_arc ^= input_pressed(input, ACTION_ARC);
    bench->sights.show_plot ^= input_pressed(input, ACTION_PLOT);
    bench->sights.show_overlay ^= input_pressed(input, ACTION_OVERLAY);
}

bool workbench_take_action(Workbench *bench, Action action) {
    bool clicked = bench->panel.clicked[action];
    bench->panel.clicked[action] = false;
    return clicked || input_pressed(ui_input(bench->ui), action);
}

void workbench_tick(Workbench *bench, const Sim *sim, ControlIntent intent) {
    sights_tick(&bench->sights, sim, intent);
}

void workbench_restart(Workbench *bench, const Sim *sim) {
    sights_restart(&bench->sights, sim);
}

static UiRect game_area(const Workbench *bench) {
    UiRect area = ui_screen(bench->ui);
    area.w -= bench->panel.open ? PANEL_WIDTH : 0;
    return area;
}

SDL_Rect workbench_viewport(const Workbench *bench) {
    return ui_to_pixels(bench->ui, game_area(bench));
}

int workbench_ghosts(Workbench *bench, double share, ViewGhost *ghosts) {
    int count = 0;
    bench->sights.share = share;
    for (int slot = 0; slot < GHOSTS_MOST; slot++) {
        if (bench->sights.ghosts.slots[slot].name) {
            ghosts[count++] = sights_ghost(&bench->sights, slot);
        }
    }
    return count;
}

void workbench_draw_sights(Workbench *bench, const View *view, const Sim *sim) {
    const Panel *panel = &bench->panel;
    sights_draw(&bench->sights, bench->ui, game_area(bench), view, sim,
                panel->open && panel->page == PAGE_JUMP);
}

void workbench_draw(Workbench *bench, const Sim *sim) {
    Panel *panel = &bench->panel;
    if (panel->open) {
        UiRect screen = ui_screen(bench->ui);
        panel_draw(panel, ui_cut_right(&screen, PANEL_WIDTH), sim);
    }
    keeper_draw(&bench->keeper);
    ui_toast_within(bench->ui, game_area(bench));
}

const Feel *workbench_feel(const Workbench *bench) {
    return &bench->tuning.feel;
}

const char *workbench_feel_name(const Workbench *bench) {
    return bench->tuning.name;
}

void workbench_name_feel(Workbench *bench, const char *name) {
    tuning_rename(&bench->tuning, name);
}

bool workbench_is_unsaved(const Workbench *bench) {
    return tuning_is_unsaved(&bench->tuning);
}

bool workbench_is_open(const Workbench *bench) {
    return bench->panel.open;
}

bool workbench_is_asking(const Workbench *bench) {
    return bench->keeper.question != KEEPER_QUIET;
}

void workbench_choose_feel(Workbench *bench, const char *name) {
    keeper_open(&bench->keeper, name);
}

const GPtrArray *workbench_files(const Workbench *bench) {
    return bench->tuning.files;
}

bool workbench_reload(Workbench *bench, GError **error) {
    return keeper_reload(&bench->keeper, error);
}

const GPtrArray *workbench_ghost_files(Workbench *bench) {
    g_ptr_array_set_size(bench->ghost_files, 0);
    for (int slot = 0; slot < GHOSTS_MOST; slot++) {
        if (bench->sights.ghosts.slots[slot].name) {
            g_ptr_array_extend(bench->ghost_files, bench->sights.sources[slot]->files, NULL, NULL);
        }
    }
    return bench->ghost_files;
}

bool workbench_reload_ghosts(Workbench *bench, GError **error) {
    Sights *sights = &bench->sights;
    bool all = true;
    for (int slot = 0; slot < GHOSTS_MOST; slot++) {
        if (!sights->ghosts.slots[slot].name) {
            continue;
        }
        const char *path = sights->sources[slot]->files->pdata[0];
        FeelFile *file = feel_file_load(bench->tuning.folders, path, all ? error : NULL);
        all &= file != NULL;
        if (file) {
            sim_set_feel(sights->ghosts.slots[slot].sim, &file->feel);
            sights_keep_source(sights, slot, file);
        }
    }
    return all;
}

bool workbench_may_leave(Workbench *bench) {
    return keeper_may_leave(&bench->keeper);
}

bool workbench_take_leave(Workbench *bench) {
    bool leave = bench->keeper.may_leave;
    bench->keeper.may_leave = false;
    return leave;
}
