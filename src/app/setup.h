// The level, feel and script that a command line asks for, resolved the same way everywhere.
#ifndef FEELKIT_APP_SETUP_H
#define FEELKIT_APP_SETUP_H

#include "app/command.h"

typedef struct Setup {
    // What was asked for. These are the setup's to free; all but the level may be NULL.
    char *level_name, *feel_name, *script_path;
    char **changes; // "section.key=value"

    Level *level;
    Script *script;      // or NULL
    FeelFile *feel_file; // NULL when a recording brings its own feel
    Feel feel;           // with the changes made
    GPtrArray *files;    // every path that was read
} Setup;

// Rows for a command's GOptionEntry table.
// clang-format off
#define SETUP_CHANGES_OPTION(setup)                                                                \
    {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(setup).changes, "Change one value of the feel",   \
     "SECTION.KEY=VALUE"}
#define SETUP_OPTIONS(setup)                                                                       \
    {"feel", 0, 0, G_OPTION_ARG_FILENAME, &(setup).feel_name, "A feel's name or path", "FEEL"},    \
    SETUP_CHANGES_OPTION(setup),                                                                   \
    {"input", 0, 0, G_OPTION_ARG_FILENAME, &(setup).script_path, "A script or recording to play",  \
     "SCRIPT"}
// clang-format on

// The path of the level that a recording names: a listed level or course, or one beside it or in
// the current folder, and of several the one that it was made on. A plain script gets `otherwise`.
char *setup_recorded_level(const Folders *folders, const char *script_path, const char *otherwise,
                           GError **error);

// The feel is the one asked for, else a recording's, else the level's, else "default".
// Warnings go to standard error.
bool setup_load(Setup *setup, const Folders *folders, GError **error);

// A feel by its name or path, or as "STUDY#NAME" one of a study's, such as a blend.
FeelFile *setup_open_feel(const Folders *folders, const char *name, GError **error);

// The one that a level is made for, or "default".
FeelFile *setup_open_level_feel(const Folders *folders, const Level *level, GError **error);

// The file that holds the feel and nothing else, or NULL for a recording's or a study's.
const char *setup_feel_path(const Setup *setup);

// Makes the --set changes to a feel.
bool setup_change_feel(const Setup *setup, Feel *feel, GError **error);

void setup_clear(Setup *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setup, setup_clear)

#endif
