// The entry point: runs the chosen command and prints any error.
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "app/platform.h"
#include "base/spelling.h"
#include "cli/command.h"
#include "level/load.h"
#include "physics/physics.h"

static const Command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "commands.def"
#undef COMMAND
};

enum { COMMAND_COUNT = G_N_ELEMENTS(commands) };

static const Command *find_command(const char *name) {
    for (int i = 0; name && i < COMMAND_COUNT; i++) {
        if (g_str_equal(name, commands[i]->name)) {
            return commands[i];
        }
    }
    return NULL;
}

static void print_help(void) {
    puts("feelkit: a platformer for choosing how a platformer should feel\n");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        printf("feelkit %s %s\n    %s\n", commands[i]->name, commands[i]->usage,
               commands[i]->summary);
    }
    puts("\nWith no command, feelkit plays. FEEL, SCHEME and LEVEL are a shipped name or a path.\n"
         "\"feelkit COMMAND --help\" lists a command's options, and --version prints the version.\n"
         "Exit status: 0 success; 1 negative result, such as no route; 2 bad usage or input.");
}

// With no command, the first argument is a level. Fails if there is no such level and the argument
// looks like a misspelt command.
static bool check_first_word(const AssetFolders *folders, const char *word, GError **error) {
    const char *names[COMMAND_COUNT + 1] = {0};
    for (int i = 0; i < COMMAND_COUNT; i++) {
        names[i] = commands[i]->name;
    }
    if (!word || *word == '-' || !spelling_closest_match(word, names)) {
        return true;
    }
    g_autofree char *level = level_find(folders, word, (FileLocation){0}, NULL);
    if (!level) {
        error_set(error, (FileLocation){"feelkit", 0},
                  "\"%s\" is neither a command nor a level; did you mean \"%s\"?", word,
                  spelling_closest_match(word, names));
    }
    return level;
}

static ExitStatus run(char **arguments, GError **error) {
    const Command *command = find_command(arguments[1]);
    g_autofree char *program_folder = platform_program_folder();
    AssetFolders folders = asset_folders_create(program_folder);
    CommandLine command_line = {command ? command : find_command("play"), &folders,
                                g_strdupv(arguments + (command != NULL))};
    ExitStatus status = command || check_first_word(&folders, arguments[1], error)
                            ? command_line.command->run(&command_line, error)
                            : EXIT_BAD_INPUT;
    g_strfreev(command_line.arguments);
    asset_folders_destroy(&folders);
    return status;
}

int main(G_GNUC_UNUSED int argc, char **argv) {
    // Only the character set follows the user's locale. Numbers never do.
    setlocale(LC_CTYPE, "");
    g_auto(GStrv) arguments = platform_start(argv);
    g_set_prgname("feelkit");
    g_autoptr(GError) error = NULL;
    ExitStatus status = EXIT_OK;
    const char *first = arguments[1] ? arguments[1] : "";
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, first)) {
        print_help();
    } else if (g_str_equal(first, "--version")) {
        printf("feelkit %s (Box2D %s)\n", FEELKIT_VERSION, physics_version().text);
    } else {
        status = run(arguments, &error);
    }
    if (!error && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, (FileLocation){"feelkit", 0}, "the output could not be written");
    }
    if (error) {
        platform_show_fatal_error(error->message);
        return EXIT_BAD_INPUT;
    }
    return (int)status;
}
