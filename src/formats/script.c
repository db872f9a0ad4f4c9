#include "formats/script.h"

#include <string.h>

#include "base/file.h"

static const char *const whitespace = " \t";

// Splits the next word off `*rest`. Returns NULL if there is none.
static char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, whitespace);
    *rest = word + strcspn(word, whitespace);
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return *word ? word : NULL;
}

static bool read_held(char *rest, ControlIntent *intent, FileLocation location, GError **error) {
    static const char *const words[] = {"left", "right", "up",   "down", "jump",
                                        "dash", "run",   "grab", NULL};
    bool left = false, right = false, stick = false;
    bool *held[] = {&left,         &right,        &intent->up,  &intent->down,
                    &intent->jump, &intent->dash, &intent->run, &intent->grab};
    for (char *word; (word = next_word(&rest));) {
        if (g_ascii_strncasecmp(word, "x=", 2) == 0) {
            if (stick) {
                return error_fail(error, location, "x= is given twice; keep one");
            }
            stick = true;
            if (!text_to_number(word + 2, "x", -1, 1, &intent->x, location, error)) {
                return false;
            }
        } else if (g_ascii_strcasecmp(word, "x") == 0) {
            return error_fail(error, location,
                              "write a stick's position with no spaces, such as x=0.5");
        } else {
            int index = error_match_choice("input", word, words, location, error);
            if (index < 0) {
                return false;
            }
            *held[index] = true;
        }
    }
    if (stick && (left || right)) {
        return error_fail(error, location, "x= cannot be combined with left or right; keep one");
    }
    intent->x += right - left;
    return true;
}

static bool read_step(char *first, char *rest, ScriptStep *step, FileLocation location,
                      GError **error) {
    if (first[0] != '@') {
        step->kind = SCRIPT_HOLD;
        return text_to_int(first, "the number of ticks", 0, SCRIPT_MAX_TICKS, &step->ticks,
                           location, error) &&
               read_held(rest, &step->intent, location, error);
    }
    // In the order of ScriptStepKind, after SCRIPT_HOLD.
    static const char *const commands[] = {"@restart",   "@retry", "@skip",
                                           "@no_damage", "@set",   NULL};
    int command = error_match_choice("command", first, commands, location, error);
    if (command < 0) {
        return false;
    }
    step->kind = (ScriptStepKind)(SCRIPT_RESTART + command);
    if (step->kind == SCRIPT_SET) {
        return feel_parse_change(rest, &step->change, location, error);
    }
    if (step->kind == SCRIPT_NO_DAMAGE) {
        return text_to_bool(g_strstrip(rest), commands[command], &step->on, location, error);
    }
    return !next_word(&rest) ||
           error_fail(error, location, "%s should be on its own line", commands[command]);
}

static bool read_steps(Script *script, const char *file, TextLines lines, GError **error) {
    g_autoptr(GString) line = g_string_new(NULL);
    int commands = 0;
    while (text_next_line(&lines)) {
        FileLocation location = {file, lines.number};
        g_string_append_len(g_string_truncate(line, 0), lines.start,
                            (gssize)strcspn(lines.start, ";\r\n"));
        char *rest = line->str, *first = next_word(&rest);
        ScriptStep step = {0};
        if (!first) {
            continue;
        }
        if (!read_step(first, rest, &step, location, error)) {
            return false;
        }
        script->ticks += step.ticks;
        if (script->ticks > SCRIPT_MAX_TICKS) {
            return error_fail(error, location, "the script is too long; the limit is %d ticks",
                              SCRIPT_MAX_TICKS);
        }
        commands += step.kind != SCRIPT_HOLD;
        if (commands > SCRIPT_MAX_COMMANDS) {
            return error_fail(error, location, "too many @ lines; the limit is %d",
                              SCRIPT_MAX_COMMANDS);
        }
        if (step.kind != SCRIPT_HOLD || step.ticks > 0) {
            g_array_append_val(script->steps, step);
        }
    }
    return true;
}

static bool read_metadata(Script *script, const IniEntry *entry, GError **error) {
    static const char *const keys[] = {"level",   "level_hash", "box2d", "format",
                                       "feelkit", "physics",    NULL};
    char **texts[] = {&script->level, &script->level_hash, &script->box2d};
    int key = error_match_choice("key", entry->key, keys, entry->location, error);
    if (key >= 0 && key < (int)G_N_ELEMENTS(texts)) {
        *texts[key] = g_strdup(entry->value);
    } else if (g_str_equal(entry->key, "physics")) {
        return text_to_int(entry->value, "physics", 1, G_MAXINT, &script->physics, entry->location,
                           error);
    } else if (g_str_equal(entry->key, "format")) {
        int format = 0;
        return text_to_int(entry->value, "format", 1, G_MAXINT, &format, entry->location, error) &&
               (format <= SCRIPT_FORMAT ||
                error_fail(error, entry->location, "this recording needs a newer feelkit"));
    }
    return key >= 0;
}

static bool read_header(Script *script, const char *file, const char *text, int end_line,
                        GError **error) {
    g_autoptr(GArray) entries = inifile_parse(file, text, end_line, error);
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        bool is_metadata = g_str_equal(entry->section, "recording");
        script->has_feel |= !is_metadata;
        if (!(is_metadata ? read_metadata(script, entry, error)
                          : feel_apply_entry(&script->feel, entry, error))) {
            return false;
        }
    }
    return entries;
}

Script *script_parse(const char *file, const char *text, GError **error) {
    g_autoptr(Script) script = g_slice_new0(Script);
    script->steps = g_array_new(false, false, sizeof(ScriptStep));
    script->feel = feel_default();
    TextLines lines = text_lines(text);
    if (text_find_line(&lines, "[input]") &&
        !read_header(script, file, text, lines.number, error)) {
        return NULL;
    }
    return read_steps(script, file, lines, error) ? g_steal_pointer(&script) : NULL;
}

Script *script_load(const char *path, GError **error) {
    g_autofree char *text = file_read_text(path, SCRIPT_MAX_MIB, error);
    return text ? script_parse(path, text, error) : NULL;
}

void script_destroy(Script *script) {
    if (script) {
        g_array_unref(script->steps);
        g_free(script->level);
        g_free(script->level_hash);
        g_free(script->box2d);
        g_slice_free(Script, script);
    }
}
