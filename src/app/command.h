// What the commands share. Each src/app/command_NAME.c defines `const Command command_NAME`, and
// the build lists them in commands.def.
#ifndef FEELKIT_APP_COMMAND_H
#define FEELKIT_APP_COMMAND_H

#include "base/folders.h"
#include "sim/script.h"

typedef enum ExitStatus { EXIT_DONE, EXIT_NO, EXIT_BAD_INPUT } ExitStatus;

typedef struct Command Command;

typedef struct Invocation {
    const Command *command;
    const Folders *folders;
    char **arguments; // the command's name first; after command_parse(), only its operands
} Invocation;

struct Command {
    const char *name;
    const char *usage;   // what follows the name
    const char *summary; // one line
    // An error that it sets is printed, and makes the status EXIT_BAD_INPUT.
    ExitStatus (*run)(Invocation *call, GError **error);
};

#define COMMAND(name) extern const Command command_##name;
#include "commands.def"
#undef COMMAND

// Reads the options, answers --help, and checks that there are `least` to `most` operands.
// Declare text options as G_OPTION_ARG_FILENAME, which keeps their bytes in any locale.
bool command_parse(Invocation *call, const GOptionEntry *options, int least, int most,
                   GError **error);

// Sets an error that ends with the command's usage, and is false.
bool command_misused(const Invocation *call, const char *cause, GError **error);

// Refuses an output path, which may be NULL, that names one of the files that the command reads.
bool command_check_unread(const char *output, const GPtrArray *inputs, GError **error);
// Also refuses one that holds someone's work, such as a level.
bool command_check_output(const char *output, const GPtrArray *inputs, GError **error);

// The same for two outputs, which must also differ from each other.
bool command_check_outputs(const char *first, const char *second, const GPtrArray *inputs,
                           GError **error);

// These print on standard error.
void command_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
void command_warn_all(const GPtrArray *lines);

#endif
