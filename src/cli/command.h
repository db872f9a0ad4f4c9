// What the commands share. Each src/cli/command_NAME.c defines `const Command command_NAME`, and
// the build lists them in commands.def.
#ifndef FEELKIT_CLI_COMMAND_H
#define FEELKIT_CLI_COMMAND_H

#include "base/asset_path.h"
#include "base/log.h"
#include "formats/script.h"

typedef enum ExitStatus { EXIT_OK, EXIT_NEGATIVE, EXIT_BAD_INPUT } ExitStatus;

typedef struct Command Command;

typedef struct CommandLine {
    const Command *command;
    const AssetFolders *folders;
    char **arguments; // the command's name first; after command_parse(), only its operands
} CommandLine;

struct Command {
    const char *name;
    const char *usage;   // what follows the name
    const char *summary; // one line
    // An error that it sets is printed, and makes the status EXIT_BAD_INPUT.
    ExitStatus (*run)(CommandLine *command_line, GError **error);
};

#define COMMAND(name) extern const Command command_##name;
#include "commands.def"
#undef COMMAND

// Reads the options, answers --help, and checks that there are `min` to `max` operands.
// Declare text options as G_OPTION_ARG_FILENAME, which keeps their bytes in any locale.
bool command_parse(CommandLine *command_line, const GOptionEntry *options, int min, int max,
                   GError **error);

// Sets an error that ends with the command's usage. Always returns false.
bool command_usage_error(const CommandLine *command_line, const char *cause, GError **error);

// Like file_check_not_input(), and also refuses to overwrite a user's file, such as a level.
bool command_check_output(const char *output, const GPtrArray *inputs, GError **error);

// The same for two outputs, which must also differ from each other.
bool command_check_outputs(const char *first, const char *second, const GPtrArray *inputs,
                           GError **error);

#endif
