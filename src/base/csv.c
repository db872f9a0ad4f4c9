#include "base/csv.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

// Spreadsheets treat a cell that starts with =, +, - or @ as a formula, even within quotes or after
// spaces. A leading apostrophe keeps it as text.
char *csv_quote(const char *text) {
    gunichar first = g_utf8_get_char(text);
    bool looks_like_formula =
        g_unichar_isspace(first) || (first && g_utf8_strchr("=+-@＝＋－＠", -1, first));
    g_autoptr(GString) cell = g_string_new(text);
    g_string_replace(cell, "\"", "\"\"", 0);
    return g_strdup_printf("\"%s%s\"", looks_like_formula ? "'" : "", cell->str);
}

char *csv_quote_if_needed(const char *text) {
    bool plain = g_ascii_isalnum(*text) &&
                 !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS " _-.")];
    return plain ? g_strdup(text) : csv_quote(text);
}
