#include "base/error.h"

#include <string.h>

#include "base/spelling.h"

void error_set(GError **error, FileLocation location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line =
        location.line > 0 ? g_strdup_printf(":%d", location.line) : g_strdup("");
    g_autofree char *raw = g_strdup_printf("%s%s: %s", location.file, line, cause);
    // What is quoted from a file may be cut within a character, or hold a terminal's escape codes.
    g_autofree char *message = g_strdelimit(g_utf8_make_valid(raw, -1), "\a\b\r\x1b", '?');
    g_set_error_literal(error, g_quark_from_static_string("feelkit"), 0, message);
}

int error_match_choice(const char *what, const char *word, const char *const *choices,
                       FileLocation location, GError **error) {
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(word, choices[i]) == 0) {
            return i;
        }
    }
    g_autofree char *quoted =
        g_utf8_make_valid(word, (gssize)MIN(strlen(word), SPELLING_MAX_WORD_LENGTH));
    g_autofree char *hint = spelling_suggestion(word, choices);
    error_set(error, location, "unknown %s \"%s\"; %s", what, quoted, hint);
    return -1;
}
