// A level's choice of backdrop and music, which the simulation never reads.
#include "level/level.h"

void level_set_backdrop(Level *level, const char *value) {
    g_autofree char *name = g_ascii_strdown(value, -1);
    g_strstrip(name);
    level->backdrop = !g_str_equal(name, "none");
    bool is_name = level->backdrop && *name && !g_str_equal(name, "theme");
    level->backdrop_name = is_name ? g_intern_string(name) : NULL;
}

void level_set_music(Level *level, const char *name) {
    level->music = name && *name ? g_intern_string(name) : NULL;
}
