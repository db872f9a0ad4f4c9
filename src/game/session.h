// One level being played: its simulation, view, clock and recording, and if asked for, the
// workbench and live files. A screen passes its callbacks on to the functions of the same names.
#ifndef FEELKIT_GAME_SESSION_H
#define FEELKIT_GAME_SESSION_H

#include "app/app.h"
#include "app/timestep.h"
#include "formats/recorder.h"
#include "formats/script.h"
#include "game/time_trial.h"
#include "workbench/workbench.h"

typedef struct SessionConfig {
    const Level *level; // must outlive the session
    Feel feel;
    const char *feel_path; // for the workbench, or NULL
    const Script *script;  // plays first, or NULL; must outlive the session
    bool record;
    bool workbench; // the panel, ghosts, slow motion, freezing, the game's speed and progress
    bool live;      // the level, the sheets and the workbench's feel follow their files
    // Called after every tick, unless NULL.
    void (*on_tick)(void *context, const Sim *sim);
    void *context;
} SessionConfig;

// Screens may read all of this.
typedef struct Session {
    App *app;
    SessionConfig config;
    Sim *sim;
    View *view;
    Workbench *workbench;    // or NULL
    Recorder *recorder;      // or NULL
    const char *record_path; // where the recording is saved, or NULL. Its owner sets this
    ScriptCursor replay;     // its script is NULL once the player has control
    Timestep timestep;
    int ticks;            // since it was created, or since the recording began
    double finished;      // game seconds since the goal was reached, or 0
    double goal_time;     // the time on the clock when it was
    TimeTrial time_trial; // kept only with the workbench
    bool editing;         // the editor is running it, so there is no race
    bool slow, frozen;
    bool unfocused; // the window has lost the keyboard, and no key has been pressed since

    Level *edited;               // the level, once it differs from the config's
    Feel workbench_feel_applied; // as last passed on to the Sim
    bool may_discard_tuning;
    double undrawn_seconds; // game seconds that the view has not been told of
    FileWatch level_watch, sheet_watch, feel_watch, ghost_watch;
} Session;

Session *session_create(App *app, const SessionConfig *config, GError **error);
// Calls session_keep_tuning() first.
void session_destroy(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_destroy)

// Unsaved tuning that nobody was asked about is kept as a new feel in the user's folder, with a
// warning.
void session_keep_tuning(const Session *session);
// Writes the recording to `record_path`, if there is one.
bool session_save_recording(const Session *session, GError **error);
// Does both, for shutdown_add_saver().
void session_save_at_exit(void *session);
// Saves the recording so far in a numbered file beside `record_path`, and starts another.
void session_restart_recording(Session *session);

InputMode session_input_mode(const Session *session);
bool session_event(Session *session, const SDL_Event *event);
bool session_reload_changed(Session *session);

// Whether no tuning would be lost by leaving. If some would, session_draw() asks, and
// session_poll_leave_confirmed() is true once when the answer is to go on.
bool session_may_leave(Session *session);
bool session_poll_leave_confirmed(Session *session);

// What is wrong with a live file, or NULL.
const char *session_error(const Session *session);

// Acts on restart and on the workbench's actions, then runs this frame's ticks. False while time
// stands still.
bool session_update(Session *session);
// Only runs the ticks, for under a menu. The hero gets no input there.
void session_run_ticks(Session *session);

// The world with the HUD and the workbench. Returns the area that those two leave free.
UiRect session_draw(Session *session);
// The world alone, filling the window.
void session_draw_backdrop(Session *session);

// Also ends a replay.
void session_restart(Session *session);

// Takes an edited level. The hero stays put if that is free, unless there is a recording: that
// could not replay on the new level, so it and the hero start again.
void session_set_level(Session *session, Level *level);

#endif
