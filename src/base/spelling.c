#include "base/spelling.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static int edit_distance(const char *a, const char *b) {
    int length = (int)MIN(strlen(b), SPELLING_MAX_WORD_LENGTH);
    int row[SPELLING_MAX_WORD_LENGTH + 1];
    for (int j = 0; j <= SPELLING_MAX_WORD_LENGTH; j++) {
        row[j] = j;
    }
    for (int i = 0; i < SPELLING_MAX_WORD_LENGTH && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + (g_ascii_tolower(a[i]) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replace, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *spelling_closest_match(const char *word, const char *const *choices) {
    const char *nearest = NULL;
    // About half of its letters may be wrong.
    int best_distance = (int)MIN(strlen(word), SPELLING_MAX_WORD_LENGTH) / 2 + 1;
    for (; *choices; choices++) {
        // An abbreviation counts as one wrong letter.
        int distance = edit_distance(word, *choices);
        distance = strstr(*choices, word) ? MIN(distance, 1) : distance;
        if (distance < best_distance) {
            best_distance = distance;
            nearest = *choices;
        }
    }
    return nearest;
}

char *spelling_suggestion(const char *word, const char *const *choices) {
    enum { MAX_LISTED = 16 };
    const char *nearest = spelling_closest_match(word, choices);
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
