// Changes one value in INI text.
#include "base/inifile.h"

#include <string.h>

#include "base/text.h"

static void replace_value(GString *text, TextLines line, const char *value) {
    const char *from = line.start + strcspn(line.start, "=:") + 1, *to = from;
    // The old value ends at its last letter before any comment.
    for (const char *at = from; at < line.start + line.length; at++) {
        if (*at == ';' && g_ascii_isspace(at[-1])) {
            break;
        }
        to = g_ascii_isspace(*at) ? to : at + 1;
    }
    g_autofree char *spaced = g_strconcat(to == from && *value ? " " : "", value, NULL);
    from += to > from && *value ? strspn(from, " \t") : 0;
    gssize offset = from - text->str;
    g_string_insert(g_string_erase(text, offset, to - from), offset, spaced);
}

static void add_line(GString *text, TextLines after, const char *entry) {
    g_autofree char *added = g_strdup_printf("%s%.*s%s", text_line_ending(text->str),
                                             (int)strspn(after.start, " \t"), after.start, entry);
    g_string_insert(text, after.start + after.length - text->str, added);
}

static void add_section(GString *text, const char *section, const char *entry) {
    const char *end = text_line_ending(text->str);
    if (text->len > 0) {
        g_string_append(text, strchr("\r\n", text->str[text->len - 1]) ? "" : end);
        g_string_append(text, end);
    }
    g_string_append_printf(text, "[%s]%s%s%s", section, end, entry, end);
}

bool inifile_set(GString *text, const char *file, const char *section, const char *key,
                 const char *value, GError **error) {
    g_autoptr(GArray) entries = inifile_parse(file, text->str, 0, error);
    if (!entries) {
        return false;
    }
    // Stops on the key's line, or else on the last of its section.
    TextLines line = text_lines(text->str);
    bool exists = false;
    for (guint i = 0; i < entries->len && !exists; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_str_equal(entry->section, section)) {
            while (line.number < entry->location.line && text_next_line(&line)) {
            }
            exists = g_str_equal(entry->key, key);
        }
    }
    g_autofree char *assignment = g_strchomp(g_strconcat(key, " = ", value, NULL));
    if (exists) {
        replace_value(text, line, value);
    } else if (line.number > 0) {
        add_line(text, line, assignment);
    } else {
        add_section(text, section, assignment);
    }
    // A longer value may take its line or the text past a limit.
    g_autoptr(GArray) after = inifile_parse(file, text->str, 0, error);
    return after;
}
