#include "game/level_warnings.h"

#include <string.h>

#include "level/load.h"

enum { MAX_SHOWN = 3 };

void level_warnings_show(Ui *ui, const Level *level) {
    const GPtrArray *warnings = level->warnings;
    if (warnings->len == 0) {
        return;
    }
    // Each starts with a file's path. The level's own folder is left out to save room.
    g_autofree char *folder = g_path_get_dirname(level->path);
    g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < MIN(warnings->len, MAX_SHOWN); i++) {
        const char *line = warnings->pdata[i];
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                               line + (g_str_has_prefix(line, prefix) ? strlen(prefix) : 0));
    }
    if (warnings->len > MAX_SHOWN) {
        g_string_append_printf(text, "\nfeelkit check lists %u more", warnings->len - MAX_SHOWN);
    }
    if (level_is_map(level)) {
        KeyLabel key = input_prompt(ui_input(ui), ACTION_MAP_ROLES);
        bool guessed = false;
        for (guint i = 0; i < warnings->len; i++) {
            guessed |= strstr(warnings->pdata[i], ": guessed") != NULL;
        }
        g_autofree char *offer =
            g_strdup_printf("%s%s%s to see how it was read, and to change that.\n\n",
                            guessed ? "Parts of this map are guesses. " : "This map has warnings. ",
                            *key.text ? "Press " : "Choose Map roles in the pause menu", key.text);
        g_string_prepend(text, offer);
    }
    ui_toast(ui, "%s", text->str);
}
