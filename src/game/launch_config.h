// The level, feel and script that a command line asks for, resolved the same way everywhere.
#ifndef FEELKIT_GAME_LAUNCH_CONFIG_H
#define FEELKIT_GAME_LAUNCH_CONFIG_H

#include "base/asset_path.h"
#include "base/log.h"
#include "formats/script.h"

typedef struct LaunchConfig {
    // The request. The config owns these strings, and all but the level may be NULL.
    char *level_name, *feel_name, *script_path;
    char **changes;     // "section.key=value"
    bool borrows_moves; // in a level of the game's worlds, the feel gets the level's moves that it
                        // lacks

    Level *level;
    Script *script;      // or NULL
    FeelFile *feel_file; // NULL when a recording brings its own feel
    Feel feel;           // as it is played: with the changes applied, and any borrowed moves
    Feel chosen_feel;    // the same without those moves
    GPtrArray *files;    // every path that was read
} LaunchConfig;

// Rows for a command's GOptionEntry table.
// clang-format off
#define LAUNCH_CONFIG_SET_OPTION(config)                                                           \
    {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(config).changes, "Change one value of the feel",  \
     "SECTION.KEY=VALUE"}
#define LAUNCH_CONFIG_OPTIONS(config)                                                              \
    {"feel", 0, 0, G_OPTION_ARG_FILENAME, &(config).feel_name, "A feel's name or path", "FEEL"},   \
    LAUNCH_CONFIG_SET_OPTION(config),                                                              \
    {"input", 0, 0, G_OPTION_ARG_FILENAME, &(config).script_path, "A script or recording to play", \
     "SCRIPT"}
// clang-format on

// Finds the level that a recording names, among the listed levels and courses, beside the recording
// and in the current folder. If several match, it prefers the one with the recorded hash. Returns
// a copy of `fallback` for a script that names no level.
char *launch_config_recorded_level(const AssetFolders *folders, const char *script_path,
                                   const char *fallback, GError **error);

// The feel is the one asked for, else a recording's, else the level's, else "default".
// Warnings go to standard error.
bool launch_config_load(LaunchConfig *config, const AssetFolders *folders, GError **error);

// Loads a feel by its name or path. "STUDY#NAME" loads one from a study, such as a blend.
FeelFile *launch_config_open_feel(const AssetFolders *folders, const char *name, GError **error);

// Loads the feel that a level names, or "default".
FeelFile *launch_config_open_level_feel(const AssetFolders *folders, const Level *level,
                                        GError **error);

// Whether it is one of the levels of worlds.ini, which lend their moves.
bool launch_config_is_campaign_level(const AssetFolders *folders, const Level *level);

// The path of the feel's file, or NULL if the feel comes from a recording or a study.
const char *launch_config_feel_path(const LaunchConfig *config);

// Applies the --set changes to a feel.
bool launch_config_apply_overrides(const LaunchConfig *config, Feel *feel, GError **error);

void launch_config_clear(LaunchConfig *config);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LaunchConfig, launch_config_clear)

#endif
