#include "base/error.h"

#include <string.h>

// Words are compared, and quoted, up to this many characters.
enum { MAX_WORD_LENGTH = 64 };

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

static int edit_distance(const char *a, const char *b) {
    int length = (int)MIN(strlen(b), MAX_WORD_LENGTH);
    int row[MAX_WORD_LENGTH + 1];
    for (int j = 0; j <= MAX_WORD_LENGTH; j++) {
        row[j] = j;
    }
    for (int i = 0; i < MAX_WORD_LENGTH && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + (g_ascii_tolower(a[i]) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replace, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *error_closest_match(const char *word, const char *const *choices) {
    const char *nearest = NULL;
    // About half of its letters may be wrong.
    int best_distance = (int)MIN(strlen(word), MAX_WORD_LENGTH) / 2 + 1;
    for (; *choices; choices++) {
        // An abbreviation is as near as a slip of one letter.
        int distance = edit_distance(word, *choices);
        distance = strstr(*choices, word) ? MIN(distance, 1) : distance;
        if (distance < best_distance) {
            best_distance = distance;
            nearest = *choices;
        }
    }
    return nearest;
}

char *error_suggestion(const char *word, const char *const *choices) {
    enum { MAX_LISTED = 16 };
    const char *nearest = error_closest_match(word, choices);
    if (nearest) {
        return g_strdup_printf("did you mean \"%s\"?", nearest);
    }
    GString *list = g_string_new(*choices ? "the choices are" : "there are none");
    for (int i = 0; i <= MAX_LISTED && choices[i]; i++) {
        g_string_append_printf(list, "%s %s", i ? "," : "",
                               i < MAX_LISTED ? choices[i] : "and more");
    }
    return g_string_free(list, false);
}

int error_match_choice(const char *what, const char *word, const char *const *choices,
                       FileLocation location, GError **error) {
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(word, choices[i]) == 0) {
            return i;
        }
    }
    g_autofree char *quoted = g_utf8_make_valid(word, (gssize)MIN(strlen(word), MAX_WORD_LENGTH));
    g_autofree char *hint = error_suggestion(word, choices);
    error_set(error, location, "unknown %s \"%s\"; %s", what, quoted, hint);
    return -1;
}
