#include "base/problem.h"

#include <string.h>

// Words are compared, and quoted, up to this many characters.
enum { LONGEST_WORD = 64 };

void problem_set(GError **error, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = place.line > 0 ? g_strdup_printf(":%d", place.line) : g_strdup("");
    g_autofree char *raw = g_strdup_printf("%s%s: %s", place.file, line, cause);
    // What is quoted from a file may be cut within a character, or hold a terminal's escape codes.
    g_autofree char *message = g_strdelimit(g_utf8_make_valid(raw, -1), "\a\b\r\x1b", '?');
    g_set_error_literal(error, g_quark_from_static_string("feelkit"), 0, message);
}

static int edit_distance(const char *a, const char *b) {
    int length = (int)MIN(strlen(b), LONGEST_WORD);
    int row[LONGEST_WORD + 1];
    for (int j = 0; j <= LONGEST_WORD; j++) {
        row[j] = j;
    }
    for (int i = 0; i < LONGEST_WORD && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + (g_ascii_tolower(a[i]) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replace, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *problem_nearest(const char *word, const char *const *choices) {
    const char *nearest = NULL;
    // About half of its letters may be wrong.
    int least = (int)MIN(strlen(word), LONGEST_WORD) / 2 + 1;
    for (; *choices; choices++) {
        // An abbreviation is as near as a slip of one letter.
        int distance = edit_distance(word, *choices);
        distance = strstr(*choices, word) ? MIN(distance, 1) : distance;
        if (distance < least) {
            least = distance;
            nearest = *choices;
        }
    }
    return nearest;
}

char *problem_hint(const char *word, const char *const *choices) {
    enum { MOST_LISTED = 16 };
    const char *nearest = problem_nearest(word, choices);
    if (nearest) {
        return g_strdup_printf("did you mean \"%s\"?", nearest);
    }
    GString *list = g_string_new(*choices ? "the choices are" : "there are none");
    for (int i = 0; i <= MOST_LISTED && choices[i]; i++) {
        g_string_append_printf(list, "%s %s", i ? "," : "",
                               i < MOST_LISTED ? choices[i] : "and more");
    }
    return g_string_free(list, false);
}

int problem_choose(const char *what, const char *word, const char *const *choices, Place place,
                   GError **error) {
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(word, choices[i]) == 0) {
            return i;
        }
    }
    g_autofree char *quoted = g_utf8_make_valid(word, (gssize)MIN(strlen(word), LONGEST_WORD));
    g_autofree char *hint = problem_hint(word, choices);
    problem_set(error, place, "unknown %s \"%s\"; %s", what, quoted, hint);
    return -1;
}
