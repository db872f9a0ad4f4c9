#include "workbench/workbench.h"

#include "workbench/panel.h"

G_STATIC_ASSERT((int)WORKBENCH_MAX_GHOSTS == (int)GHOSTS_MAX);

struct Workbench {
    Ui *ui;
    Tuning tuning;
    SavePrompts save_prompts;
    DebugOverlay overlay;
    Panel panel;
    GPtrArray *ghost_files; // the strings belong to the overlay
};

static void reset_blend(Panel *panel) {
    panel->blend =
        (PanelBlend){{tuning_find(panel->tuning, "instant"), tuning_find(panel->tuning, "chaotic")},
                     .fraction = 0.5};
}

Workbench *workbench_create(Ui *ui, const AssetFolders *folders, const Level *level,
                            const char *feel_path, const Feel *feel) {
    Workbench *workbench = g_new0(Workbench, 1);
    Tuning *tuning = &workbench->tuning;
    workbench->ui = ui;
    workbench->ghost_files = g_ptr_array_new();
    tuning_init(tuning, folders, feel_path, feel);
    workbench->overlay.arc = jump_arc_create(level);
    workbench->save_prompts = (SavePrompts){.ui = ui, .tuning = tuning};
    workbench->panel = (Panel){.ui = ui,
                               .tuning = tuning,
                               .save_prompts = &workbench->save_prompts,
                               .overlay = &workbench->overlay,
                               .feel_list = {.ui = ui, .folders = folders}};
    reset_blend(&workbench->panel);
    return workbench;
}

void workbench_destroy(Workbench *workbench) {
    if (workbench) {
        measurements_clear(&workbench->panel.measurements);
        debug_overlay_clear(&workbench->overlay);
        feel_list_clear(&workbench->panel.feel_list);
        save_prompts_clear(&workbench->save_prompts);
        tuning_clear(&workbench->tuning);
        g_ptr_array_unref(workbench->ghost_files);
        g_free(workbench);
    }
}

InputMode workbench_input_mode(const Workbench *workbench) {
    if (ui_is_typing(workbench->ui)) {
        return INPUT_TEXT;
    }
    if (workbench_has_dialog(workbench)) {
        return INPUT_MENU;
    }
    return panel_has_focus(&workbench->panel) ? INPUT_SHARED : INPUT_PLAY;
}

static bool handle_shortcut(Workbench *workbench, SDL_Keysym key) {
    const Input *input = ui_input(workbench->ui);
    bool shift = key.mod & KMOD_SHIFT;
    // A scheme may bind Ctrl to a move, and then Ctrl+Z is game input instead of a shortcut.
    if (input_held(input, ACTION_JUMP) || input_held(input, ACTION_DASH) ||
        (input_held(input, ACTION_RUN) && !shift)) {
        return false;
    }
    Key letter = key_for_shortcut(key);
    if (letter == SDL_SCANCODE_S) {
        (shift ? save_prompts_save_as : save_prompts_save)(&workbench->save_prompts);
    } else if (letter == SDL_SCANCODE_Z || letter == SDL_SCANCODE_Y) {
        (shift || letter == SDL_SCANCODE_Y ? tuning_redo : tuning_undo)(&workbench->tuning);
    } else {
        return false;
    }
    return true;
}

// In INPUT_PLAY there is no menu navigation, so the panel's keys are handled here.
static bool handle_panel_key(Panel *panel, SDL_Scancode key) {
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        panel->has_keyboard = true;
    } else if (key == SDL_SCANCODE_ESCAPE) {
        panel->open = false;
    } else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN) {
        int step = key == SDL_SCANCODE_PAGEUP ? PAGE_COUNT - 1 : 1;
        panel->page = (panel->page + step) % PAGE_COUNT;
    } else {
        return false;
    }
    return true;
}

bool workbench_event(Workbench *workbench, const SDL_Event *event) {
    InputMode mode = input_mode(ui_input(workbench->ui));
    if (event->type != SDL_KEYDOWN || event->key.repeat || !workbench->panel.open ||
        (mode != INPUT_PLAY && mode != INPUT_SHARED)) {
        return false;
    }
    SDL_Keysym key = event->key.keysym;
    if (key.mod & (KMOD_CTRL | KMOD_GUI)) {
        return handle_shortcut(workbench, key);
    }
    return mode == INPUT_PLAY && !(key.mod & KMOD_ALT) &&
           handle_panel_key(&workbench->panel, key.scancode);
}

static bool is_playing(const Workbench *workbench, const char *name) {
    bool playing = g_str_equal(name, workbench->tuning.name) && !workbench_is_unsaved(workbench);
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        playing |= g_strcmp0(name, workbench->overlay.ghosts.slots[slot].name) == 0;
    }
    return playing;
}

// Adds a ghost for the first feel that is not already playing. If there is no free slot or no such
// feel, removes all the ghosts.
static void add_ghost(Workbench *workbench, const Sim *sim) {
    int slot = 0;
    while (slot < GHOSTS_MAX && workbench->overlay.ghosts.slots[slot].name) {
        slot++;
    }
    tuning_rescan_feels(&workbench->tuning);
    const GPtrArray *names = workbench->tuning.names;
    for (guint i = 0; slot < GHOSTS_MAX && i < names->len; i++) {
        if (!is_playing(workbench, names->pdata[i]) &&
            panel_set_ghost(&workbench->panel, slot, (int)i, sim)) {
            return;
        }
    }
    ghosts_clear(&workbench->overlay.ghosts);
}

static void show_panel(Workbench *workbench, bool open) {
    workbench->panel.open = open;
    workbench->panel.has_keyboard = false;
    tuning_rescan_feels(&workbench->tuning);
}

void workbench_open_panel(Workbench *workbench) {
    show_panel(workbench, true);
}

void workbench_update(Workbench *workbench, const Sim *sim) {
    const Input *input = ui_input(workbench->ui);
    if (workbench_has_dialog(workbench) || ui_is_typing(workbench->ui)) {
        return;
    }
    if (input_pressed(input, ACTION_PANEL)) {
        show_panel(workbench, !workbench->panel.open);
    }
    if (input_pressed(input, ACTION_OWN_FEEL)) {
        workbench_choose_level_feel(workbench);
    }
    if (input_pressed(input, ACTION_NEXT_FEEL)) {
        save_prompts_cycle_feel(&workbench->save_prompts, 1);
    }
    if (input_pressed(input, ACTION_GHOST)) {
        add_ghost(workbench, sim);
    }
    if (input_pressed(input, ACTION_REGROUP)) {
        ghosts_move_to_hero(&workbench->overlay.ghosts, sim);
    }
    workbench->overlay.show_arc ^= input_pressed(input, ACTION_ARC);
    workbench->overlay.show_plot ^= input_pressed(input, ACTION_PLOT);
    workbench->overlay.show_colliders ^= input_pressed(input, ACTION_OVERLAY);
}

bool workbench_take_action(Workbench *workbench, Action action) {
    bool clicked = workbench->panel.clicked[action];
    workbench->panel.clicked[action] = false;
    return clicked || input_pressed(ui_input(workbench->ui), action);
}

bool workbench_take_study_request(Workbench *workbench, const char **path) {
    PanelStudy *page = &workbench->panel.study;
    bool requested = page->requested;
    page->requested = false;
    *path = page->requested_path;
    return requested;
}

void workbench_tick(Workbench *workbench, const Sim *sim, ControlIntent intent) {
    debug_overlay_tick(&workbench->overlay, sim, intent);
}

void workbench_restart(Workbench *workbench, const Sim *sim) {
    debug_overlay_restart(&workbench->overlay, sim);
}

static UiRect game_area(const Workbench *workbench) {
    UiRect area = ui_screen(workbench->ui);
    area.w -= workbench->panel.open ? PANEL_WIDTH : 0;
    return area;
}

SDL_Rect workbench_viewport(const Workbench *workbench) {
    return ui_to_pixels(workbench->ui, game_area(workbench));
}

int workbench_ghosts(Workbench *workbench, double fraction, ViewGhost *ghosts) {
    int count = 0;
    workbench->overlay.fraction = fraction;
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        if (workbench->overlay.ghosts.slots[slot].name) {
            ghosts[count++] = debug_overlay_ghost(&workbench->overlay, slot);
        }
    }
    return count;
}

void workbench_draw_overlay(Workbench *workbench, const View *view, const Sim *sim) {
    const Panel *panel = &workbench->panel;
    debug_overlay_draw(&workbench->overlay, workbench->ui, game_area(workbench), view, sim,
                       panel->open && panel->page == PAGE_JUMP);
}

void workbench_draw(Workbench *workbench, const Sim *sim) {
    Panel *panel = &workbench->panel;
    if (panel->open) {
        // The theme stays set, so that prompts and toasts match the open panel.
        ui_set_theme(workbench->ui, &ui_workbench_theme);
        UiRect screen = ui_screen(workbench->ui);
        panel_draw(panel, ui_cut_right(&screen, PANEL_WIDTH), sim);
    }
    if (panel->choosing_feel) {
        panel_choose_feel(panel);
    }
    save_prompts_draw(&workbench->save_prompts);
    ui_set_toast_area(workbench->ui, game_area(workbench));
}

void workbench_set_level_feel(Workbench *workbench, FeelFile *file, bool lends) {
    tuning_set_level_feel(&workbench->tuning, file, lends);
    reset_blend(&workbench->panel);
}

void workbench_borrow_moves(Workbench *workbench, const Feel *feel) {
    tuning_borrow_moves(&workbench->tuning, feel);
}

const Tuning *workbench_tuning(const Workbench *workbench) {
    return &workbench->tuning;
}

void workbench_rescan_feels(Workbench *workbench) {
    tuning_rescan_feels(&workbench->tuning);
}

const Feel *workbench_feel(const Workbench *workbench) {
    return &workbench->tuning.feel;
}

const char *workbench_feel_name(const Workbench *workbench) {
    return workbench->tuning.name;
}

void workbench_set_feel_name(Workbench *workbench, const char *name) {
    tuning_rename(&workbench->tuning, name);
}

bool workbench_is_unsaved(const Workbench *workbench) {
    return tuning_is_unsaved(&workbench->tuning);
}

bool workbench_is_open(const Workbench *workbench) {
    return workbench->panel.open;
}

bool workbench_has_dialog(const Workbench *workbench) {
    return workbench->save_prompts.question != SAVE_PROMPT_NONE || workbench->panel.choosing_feel;
}

void workbench_choose_feel(Workbench *workbench, const char *name) {
    save_prompts_open_feel(&workbench->save_prompts, name);
}

void workbench_choose_level_feel(Workbench *workbench) {
    const Tuning *tuning = &workbench->tuning;
    if (tuning->level_feel && !tuning->is_level_feel) {
        workbench_choose_feel(workbench, tuning->level_feel->files->pdata[0]);
    }
}

const GPtrArray *workbench_files(const Workbench *workbench) {
    return workbench->tuning.files;
}

bool workbench_reload(Workbench *workbench, GError **error) {
    return save_prompts_reload(&workbench->save_prompts, error);
}

const GPtrArray *workbench_ghost_files(Workbench *workbench) {
    g_ptr_array_set_size(workbench->ghost_files, 0);
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        const FeelFile *file = workbench->overlay.ghosts.slots[slot].file;
        if (file) {
            g_ptr_array_extend(workbench->ghost_files, file->files, NULL, NULL);
        }
    }
    return workbench->ghost_files;
}

bool workbench_reload_ghosts(Workbench *workbench, GError **error) {
    bool all_loaded = true;
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        Ghost *ghost = &workbench->overlay.ghosts.slots[slot];
        if (!ghost->file) {
            continue;
        }
        const char *path = ghost->file->files->pdata[0];
        FeelFile *file = feel_file_load(workbench->tuning.folders, path, all_loaded ? error : NULL);
        all_loaded &= file != NULL;
        if (file) {
            sim_set_feel(ghost->sim, &file->feel);
            feel_file_destroy(ghost->file);
            ghost->file = file;
        }
    }
    return all_loaded;
}

bool workbench_may_leave(Workbench *workbench) {
    return save_prompts_may_leave(&workbench->save_prompts);
}

bool workbench_poll_leave_confirmed(Workbench *workbench) {
    bool leave = workbench->save_prompts.may_leave;
    workbench->save_prompts.may_leave = false;
    return leave;
}
