// The state and functions that only the session_*.c files use.
#ifndef FEELKIT_GAME_SESSION_INTERNAL_H
#define FEELKIT_GAME_SESSION_INTERNAL_H

#include "app/timestep.h"
#include "game/campaign/author_ghost.h"
#include "game/hud/feel_notice.h"
#include "game/hud/sign_placement.h"
#include "game/session.h"

// Decides when ticks run.
typedef struct SessionClock {
    Timestep timestep;
    bool slow, frozen;
    bool unfocused;         // the window has lost focus, and no key has been pressed since
    bool waiting;           // for the first input of a timed attempt
    double idle_seconds;    // game time since the player last moved or jumped
    double undrawn_seconds; // game time since the view was last drawn
} SessionClock;

typedef struct SessionWatches {
    FileWatch level, sheets, feel, ghosts;
} SessionWatches;

// What the level's art and texts were last made ready for.
typedef struct PreparedTextures {
    unsigned generation; // of the shared texture
    double ui_scale, view_scale;
} PreparedTextures;

typedef struct SessionInternal {
    SessionClock clock;
    SessionWatches watches;
    ScriptCursor replay; // its script is NULL once the player has control
    Level *edited_level; // replaces the config's level after an edit, or NULL
    Feel applied_feel;   // the workbench's feel, as last passed to the Sim
    bool may_discard_tuning;
    PreparedTextures prepared;
    SignPlacement sign_placement;
    FeelNotice feel_notice;
    AuthorGhost author_ghost;
} SessionInternal;

// Whether the level is shown, and played, from right to left.
bool session_is_mirrored(const Session *session);

// Saves unsaved tuning as a new feel in the user's folder, unless the user chose to discard it.
void session_save_unsaved_tuning(const Session *session);
// Saves that, the speedrun and the recording, for shutdown_add_saver().
void session_save_at_exit(void *owner);
// Saves the recording so far in a numbered file beside `record_path`, and starts another.
void session_restart_recording(Session *session);

#endif
