#include "app/command.h"

#include <stdio.h>

#include "app/file_kind.h"
#include "base/file.h"

bool command_misused(const Invocation *call, const char *cause, GError **error) {
    g_autofree char *name = g_strconcat("feelkit ", call->command->name, NULL);
    return problem(error, ((Place){name, 0}), "%s\nusage: %s %s", cause, name,
                   call->command->usage);
}

bool command_parse(Invocation *call, const GOptionEntry *options, int least, int most,
                   GError **error) {
    g_autofree char *usage = g_strconcat(call->command->name, " ", call->command->usage, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, call->command->summary);
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse_strv(context, &call->arguments, &cause)) {
        return command_misused(call, cause->message, error);
    }
    // GLib leaves "--" in place when an operand after it starts with a dash.
    g_autoptr(GStrvBuilder) operands = g_strv_builder_new();
    for (char **argument = call->arguments + 1; *argument; argument++) {
        if (!g_str_equal(*argument, "--")) {
            g_strv_builder_add(operands, *argument);
        }
    }
    g_strfreev(call->arguments);
    call->arguments = g_strv_builder_end(operands);
    int count = (int)g_strv_length(call->arguments);
    if (count < least || count > most) {
        return command_misused(call, count < least ? "too few arguments" : "too many arguments",
                               error);
    }
    return true;
}

bool command_check_unread(const char *output, const GPtrArray *inputs, GError **error) {
    for (guint i = 0; output && i < inputs->len; i++) {
        if (file_is_same(output, inputs->pdata[i])) {
            return problem(error, ((Place){output, 0}),
                           "this command reads that file; choose another name for the output");
        }
    }
    return true;
}

bool command_check_output(const char *output, const GPtrArray *inputs, GError **error) {
    if (!command_check_unread(output, inputs, error)) {
        return false;
    }
    FileKind kind = output ? file_kind_of(output) : FILE_OTHER;
    return kind < FILE_LEVEL ||
           problem(error, ((Place){output, 0}),
                   "this is %s, and the output would replace it; choose another name or remove it",
                   file_kind_name(kind));
}

bool command_check_outputs(const char *first, const char *second, const GPtrArray *inputs,
                           GError **error) {
    if (first && second && file_is_same(first, second)) {
        return problem(error, ((Place){second, 0}), "two outputs need a file each");
    }
    return command_check_output(first, inputs, error) &&
           command_check_output(second, inputs, error);
}

void command_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "warning: %s\n", text);
}

void command_warn_all(const GPtrArray *lines) {
    for (guint i = 0; i < lines->len; i++) {
        command_warn("%s", (const char *)lines->pdata[i]);
    }
}
