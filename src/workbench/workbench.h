// The feel in play and the tools around it: the tuning panel, ghosts, the jump arc, the velocity
// plot and the overlay. See docs/tuning.md. On each frame:
//
//     input_set_mode(input, workbench_input_mode(workbench));
//     for each event:  if (!workbench_event(workbench, &event)) input_handle(input, &event);
//     workbench_update(workbench, sim);
//     if tuning_played_feel() differs from sim_feel():  sim_set_feel()
//     unless workbench_has_dialog(), for each tick:  sim_tick();  workbench_tick();
//     ui_begin();  view_draw() in workbench_viewport(), with workbench_ghosts();
//     workbench_draw_overlay();  hud_draw();  workbench_draw();  ui_end();
//
// The mouse always controls the panel. Enter moves the keyboard focus from the hero to the panel,
// and Escape moves it back. On a pad, the d-pad controls the panel and the stick moves the hero.
#ifndef FEELKIT_WORKBENCH_WORKBENCH_H
#define FEELKIT_WORKBENCH_WORKBENCH_H

#include "render/view.h"
#include "ui/ui.h"
#include "workbench/tuning.h"

enum { WORKBENCH_MAX_GHOSTS = 4 };

typedef struct Workbench Workbench;

// `feel` is what to play: that of the file at `feel_path`, with any changes from the command line.
// The path is NULL for a feel that has no file. The Ui, folders and level must outlive their use.
Workbench *workbench_create(Ui *ui, const AssetFolders *folders, const Level *level,
                            const char *feel_path, const Feel *feel);
void workbench_destroy(Workbench *workbench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workbench, workbench_destroy)

InputMode workbench_input_mode(const Workbench *workbench);
// Returns true if it consumed the event, which must then not go to the Input. The Ui gets every
// event.
bool workbench_event(Workbench *workbench, const SDL_Event *event);
// Acts on ACTION_PANEL, _NEXT_FEEL, _OWN_FEEL, _GHOST, _REGROUP, _ARC, _PLOT and _OVERLAY.
void workbench_update(Workbench *workbench, const Sim *sim);
// Whether the action's key is pressed on this frame, or its button on the panel has been.
bool workbench_take_action(Workbench *workbench, Action action);

// Whether the panel has asked for the Playtests screen. `path` is set to the study to open, or
// NULL.
bool workbench_take_study_request(Workbench *workbench, const char **path);

// Call after each tick, with that tick's intent.
void workbench_tick(Workbench *workbench, const Sim *sim, ControlIntent intent);
// Call after sim_restart(), sim_place() or sim_set_level(), before the old level is destroyed.
void workbench_restart(Workbench *workbench, const Sim *sim);

// Returns the area beside the panel that is left for the game, in pixels. Call after ui_begin().
SDL_Rect workbench_viewport(const Workbench *workbench);
// Fills in up to WORKBENCH_MAX_GHOSTS ghosts, interpolated `fraction` of the way through the last
// tick. Returns their count.
int workbench_ghosts(Workbench *workbench, double fraction, ViewGhost *ghosts);
// Draw the overlay before the HUD, and the panel and dialogs after it.
void workbench_draw_overlay(Workbench *workbench, const View *view, const Sim *sim);
void workbench_draw(Workbench *workbench, const Sim *sim);

// Takes ownership of the feel that the level was made for. With `lends`, each feel that is chosen
// from now on borrows its moves.
void workbench_set_level_feel(Workbench *workbench, FeelFile *file, bool lends);
// Makes the first feel borrow them too. `feel` is that feel without them.
void workbench_borrow_moves(Workbench *workbench, const Feel *feel);

const Tuning *workbench_tuning(const Workbench *workbench);
void workbench_rescan_feels(Workbench *workbench);
// As it would be saved, without any borrowed moves.
const Feel *workbench_feel(const Workbench *workbench);
const char *workbench_feel_name(const Workbench *workbench);
void workbench_set_feel_name(Workbench *workbench, const char *name); // one that has no file
bool workbench_is_unsaved(const Workbench *workbench);
void workbench_open_panel(Workbench *workbench);
bool workbench_is_open(const Workbench *workbench);
// While a dialog is open, the game should pause and keep calling workbench_draw().
bool workbench_has_dialog(const Workbench *workbench);

// Changes to a feel by name or path, asking first if tuning would be lost. A failure is a toast.
void workbench_choose_feel(Workbench *workbench, const char *name);
// The same for the level's own feel, unless that is the one in use.
void workbench_choose_level_feel(Workbench *workbench);

// The paths to watch: the feel's file and its bases. They last until the next call of any other
// function here.
const GPtrArray *workbench_files(const Workbench *workbench);
// Call when one of those files has changed. It ignores the panel's own saves, and asks before
// tuning would be lost. On error the feel is unchanged.
bool workbench_reload(Workbench *workbench, GError **error);

// The same two functions for the ghosts' files. A ghost whose file does not load keeps its feel.
const GPtrArray *workbench_ghost_files(Workbench *workbench);
bool workbench_reload_ghosts(Workbench *workbench, GError **error);

// Returns true if leaving would lose nothing. Otherwise it asks, and
// workbench_poll_leave_confirmed() returns true once if the user confirms.
bool workbench_may_leave(Workbench *workbench);
bool workbench_poll_leave_confirmed(Workbench *workbench);

#endif
