#include "cli/command.h"

#include "base/file.h"
#include "formats/file_kind.h"

bool command_usage_error(const CommandLine *command_line, const char *cause, GError **error) {
    g_autofree char *name = g_strconcat("feelkit ", command_line->command->name, NULL);
    return error_fail(error, ((FileLocation){name, 0}), "%s\nusage: %s %s", cause, name,
                      command_line->command->usage);
}

bool command_parse(CommandLine *command_line, const GOptionEntry *options, int min, int max,
                   GError **error) {
    g_autofree char *usage =
        g_strconcat(command_line->command->name, " ", command_line->command->usage, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, command_line->command->summary);
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse_strv(context, &command_line->arguments, &cause)) {
        return command_usage_error(command_line, cause->message, error);
    }
    // GLib leaves "--" in place when an operand after it starts with a dash.
    g_autoptr(GStrvBuilder) operands = g_strv_builder_new();
    for (char **argument = command_line->arguments + 1; *argument; argument++) {
        if (!g_str_equal(*argument, "--")) {
            g_strv_builder_add(operands, *argument);
        }
    }
    g_strfreev(command_line->arguments);
    command_line->arguments = g_strv_builder_end(operands);
    int count = (int)g_strv_length(command_line->arguments);
    if (count < min || count > max) {
        return command_usage_error(command_line,
                                   count < min ? "too few arguments" : "too many arguments", error);
    }
    return true;
}

bool command_check_output(const char *output, const GPtrArray *inputs, GError **error) {
    if (!file_check_not_input(output, inputs, error)) {
        return false;
    }
    FileKind kind = output ? file_kind_of(output) : FILE_OTHER;
    return kind < FILE_LEVEL ||
           error_fail(
               error, ((FileLocation){output, 0}),
               "this is %s, and the output would replace it; choose another name or remove it",
               file_kind_name(kind));
}

bool command_check_outputs(const char *first, const char *second, const GPtrArray *inputs,
                           GError **error) {
    if (first && second && file_is_same(first, second)) {
        return error_fail(error, ((FileLocation){second, 0}), "two outputs need a file each");
    }
    return command_check_output(first, inputs, error) &&
           command_check_output(second, inputs, error);
}
