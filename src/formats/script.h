// Input scripts and recordings: reading one, and playing it into a Sim. See docs/scripts.md.
#ifndef FEELKIT_FORMATS_SCRIPT_H
#define FEELKIT_FORMATS_SCRIPT_H

#include "formats/feel_file.h"
#include "sim/sim.h"

enum {
    SCRIPT_MAX_TICKS = 10000000,
    SCRIPT_MAX_COMMANDS = 1000000,
    SCRIPT_MAX_MIB = 256,
    SCRIPT_FORMAT = 1
};

typedef enum ScriptStepKind {
    SCRIPT_HOLD,
    SCRIPT_RESTART,
    SCRIPT_RETRY,
    SCRIPT_SKIP,
    SCRIPT_NO_DAMAGE,
    SCRIPT_SET
} ScriptStepKind;

typedef struct ScriptStep {
    ScriptStepKind kind;
    int ticks;
    union {
        ControlIntent intent;
        FeelChange change;
        bool on;
    };
} ScriptStep;

typedef struct Script {
    GArray *steps; // of ScriptStep
    int ticks;
    // From a recording's header; false and NULL in a plain script.
    bool has_feel;
    Feel feel;
    char *level, *level_hash, *box2d;
    int physics; // its SIM_PHYSICS_VERSION, or 0 if it gives none
} Script;

// NULL on error. `file` names the text in errors.
Script *script_parse(const char *file, const char *text, GError **error);
Script *script_load(const char *path, GError **error);
void script_destroy(Script *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Script, script_destroy)

// The path of the route that ships for the level with this name, on this build's Box2D.
char *script_shipped_route_path(const AssetFolders *folders, const char *level_name);

// Why a recording may play differently on this level or this build, or NULL.
char *script_mismatch_warning(const Script *script, const Level *level);

// A position in a script. Start with (ScriptCursor){.script = script}.
typedef struct ScriptCursor {
    const Script *script;
    guint step;
    int ticks_done; // of that step
    bool restarted; // by the last call of script_next()
} ScriptCursor;

// Applies to `sim` the restarts, retries, assists and changes of feel that come next, and gives the
// input for one tick, which the caller then runs. False at the end of the script.
bool script_next(ScriptCursor *cursor, Sim *sim, ControlIntent *intent);

#endif
