// One level being played: its simulation, view, clock and recording, and optionally the workbench
// and reloading of changed files. A screen forwards its callbacks to the functions here.
#ifndef FEELKIT_GAME_SESSION_H
#define FEELKIT_GAME_SESSION_H

#include "app/app.h"
#include "formats/recorder.h"
#include "formats/script.h"
#include "game/campaign/level_info.h"
#include "game/campaign/speedrun.h"
#include "game/campaign/time_trial.h"
#include "level/summary.h"
#include "workbench/workbench.h"

typedef struct SessionConfig {
    const Level *level; // must outlive the session
    Feel feel;
    const char *feel_path; // for the workbench, or NULL
    const Script *script;  // plays first, or NULL; must outlive the session
    bool record;
    // Enables the panel, ghosts, slow motion, freezing, game speed, progress and file reloading.
    bool workbench;
    // Called after every tick, unless NULL.
    void (*on_tick)(void *context, const Sim *sim);
    void *context;
} SessionConfig;

typedef struct Session {
    App *app;
    SessionConfig config;
    Sim *sim;
    View *view;
    Workbench *workbench;      // or NULL
    Recorder *recorder;        // or NULL
    const char *record_path;   // where the recording is saved, or NULL. The session's owner sets it
    TimeTrial time_trial;      // updated only with the workbench
    LevelInfo level_info;      // zeros outside the game's worlds. The session frees it
    Speedrun *speedrun;        // the one that it is a level of, or NULL. The session frees it
    int ticks;                 // since it was created, or since the recording began
    double seconds_since_goal; // in game time, or 0 before the goal
    double goal_time;          // the level's timer when the goal was reached
    bool editing;              // the editor is running it, so the time trial is off
    struct SessionInternal *internal;
} Session;

Session *session_create(App *app, const SessionConfig *config, GError **error);
// Unsaved tuning that the user has not agreed to discard is saved as a new feel, with a warning.
void session_destroy(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_destroy)

// Writes the recording to `record_path`, if there is one.
bool session_save_recording(const Session *session, GError **error);

// Stores the speedrun, if there is one. Shows a toast if that fails.
void session_save_speedrun(const Session *session);

InputMode session_input_mode(const Session *session);
bool session_event(Session *session, const SDL_Event *event);
bool session_reload_changed(Session *session);
// Loads the level's files again at once, and fills in `summary`. On an error the level stays.
bool session_reload_level(Session *session, LevelSummary *summary, GError **error);

// False if there is unsaved tuning. session_draw() then asks the user about it, and
// session_poll_leave_confirmed() returns true once if they choose to leave.
bool session_may_leave(Session *session);
bool session_poll_leave_confirmed(Session *session);

// The error from the last reload of a changed file, or NULL.
const char *session_error(const Session *session);
// The notice that the HUD shows, such as "Slow motion", or NULL.
const char *session_status_text(const Session *session);

// Whether the script, rather than the player, controls the hero.
bool session_is_replaying(const Session *session);
// Ends the pause that starts when the window loses focus.
void session_resume(Session *session);

// Handles the restart, retry and workbench actions, then runs this frame's ticks. False while
// paused. In a timed level, the ticks wait for the player's first input.
bool session_update(Session *session);
// Only runs the ticks, for use behind a menu, where the hero gets no input.
void session_run_ticks(Session *session);

// Draws the world, the HUD and the workbench. Returns the area that the last two leave free.
UiRect session_draw(Session *session);
// Draws only the world, filling the window.
void session_draw_backdrop(Session *session);

// These also end a replay. A retry goes back to the checkpoint, and the clock runs on.
void session_restart(Session *session);
void session_retry(Session *session);
// Goes on to the next checkpoint. The attempt then sets no time.
void session_skip(Session *session);

// Takes ownership of an edited level. The hero stays in place if there is room. A recording could
// not be replayed on the new level, so with one, both the recording and the hero restart.
void session_set_level(Session *session, Level *level);

#endif
