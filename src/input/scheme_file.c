// Reads control schemes, and writes changes into a user's file without disturbing the rest of it.
#include "base/file.h"
#include "base/inifile.h"
#include "base/text.h"
#include "input/scheme.h"

const AssetKind scheme_asset_kind = {"control scheme", "assets/controls", "controls",
                                     STRING_LIST(".ini"), NULL};

// The sections for keys come first, in the order of InputDevice.
static const char *const sections[] = {"keyboard", "pad", "options", NULL};

typedef enum Option { DEAD_ZONE, FULL_ZONE, CURVE, SPRINT, OPTIONS } Option;
static const char *const option_names[] = {"dead_zone", "full_zone", "curve", "sprint", NULL};
static const char *const sprint_words[] = {"hold", "toggle", NULL};

// Which bindings a file sets itself instead of inheriting.
typedef bool Listed[ACTION_COUNT][INPUT_DEVICE_COUNT];

static bool read_option(Scheme *scheme, const IniEntry *entry, GError **error) {
    const char *name = entry->key, *value = entry->value;
    FileLocation location = entry->location;
    switch (error_match_choice("option", name, option_names, location, error)) {
    case DEAD_ZONE:
        return text_to_number(value, name, 0, 0.6, &scheme->dead_zone, location, error);
    case FULL_ZONE:
        return text_to_number(value, name, 0.65, 1, &scheme->full_zone, location, error);
    case CURVE:
        return text_to_number(value, name, 0, 4, &scheme->curve, location, error);
    case SPRINT: {
        int word = error_match_choice("way to sprint", value, sprint_words, location, error);
        scheme->toggle_sprint = word == 1;
        return word >= 0;
    }
    default:
        return false;
    }
}

static bool read_keys(Scheme *scheme, Action action, InputDevice device, const IniEntry *entry,
                      GError **error) {
    Key *keys = scheme->keys[action][device];
    memset(keys, 0, sizeof scheme->keys[action][device]);
    int count = 0;
    if (action == ACTION_MENU) {
        keys[count++] = scheme_menu_key(device);
    }
    g_auto(GStrv) names = g_strsplit(entry->value, ",", -1);
    for (char **name = names; *name; name++) {
        if (!*g_strstrip(*name)) {
            return error_fail(error, entry->location,
                              "a name is missing from this list; the , key is called Comma");
        }
        Key key = key_parse(device, *name, entry->location, error);
        if (key == KEY_NONE) {
            return false;
        }
        if (scheme_binds(scheme, action, key)) {
            continue;
        }
        if (scheme_is_reserved(key)) {
            return error_fail(error, entry->location, "%s always opens the menu; choose another",
                              *name);
        }
        if (count == SCHEME_MAX_KEYS) {
            return error_fail(error, entry->location, "\"%s\" has too many keys; the limit is %d",
                              entry->key, SCHEME_MAX_KEYS);
        }
        keys[count++] = key;
    }
    return true;
}

static bool read_entry(Scheme *scheme, Listed listed, const IniEntry *entry, GError **error) {
    int section = error_match_choice("section", entry->section, sections, entry->location, error);
    if (section < 0 || section == INPUT_DEVICE_COUNT) {
        return section >= 0 && read_option(scheme, entry, error);
    }
    const char *names[ACTION_COUNT + 1] = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        names[action] = actions[action].name;
    }
    int action = error_match_choice("action", entry->key, names, entry->location, error);
    if (action < 0) {
        return false;
    }
    listed[action][section] = true;
    return read_keys(scheme, (Action)action, (InputDevice)section, entry, error);
}

// A key that the file binds loses its inherited binding from the default scheme.
static void drop_inherited_conflicts(Scheme *scheme, Listed listed, InputDevice device) {
    for (Action own = 0; own < ACTION_COUNT; own++) {
        for (const Key *key = scheme->keys[own][device]; listed[own][device] && *key; key++) {
            for (Action other = 0; other < ACTION_COUNT; other++) {
                if (!listed[other][device]) {
                    scheme_unbind(scheme, other, *key);
                }
            }
        }
    }
}

// A file that leaves grab out may have taken its inherited keys for other actions. It then gets the
// handiest one that is free, or that only retry or own_feel has inherited.
static void find_key_for_grab(Scheme *scheme, Listed listed) {
    static const Key handy[] = {SDL_SCANCODE_E,
                                SDL_SCANCODE_Q,
                                SDL_SCANCODE_I,
                                SDL_SCANCODE_B,
                                SDL_SCANCODE_N,
                                KEY_AXIS(TRIGGERRIGHT, 1),
                                KEY_BUTTON(RIGHTSHOULDER),
                                KEY_BUTTON(LEFTSHOULDER),
                                KEY_BUTTON(B),
                                KEY_BUTTON(X),
                                KEY_BUTTON(Y),
                                KEY_BUTTON(A),
                                KEY_BUTTON(LEFTSTICK),
                                KEY_BUTTON(RIGHTSTICK),
                                KEY_AXIS(RIGHTY, 1),
                                KEY_AXIS(RIGHTY, 0),
                                KEY_AXIS(RIGHTX, 1),
                                KEY_AXIS(RIGHTX, 0)};
    static const Action yielding[] = {ACTION_RETRY, ACTION_OWN_FEEL};
    enum { HANDY = G_N_ELEMENTS(handy), LETTERS_AND_DIGITS = 36 };
    for (int i = 0; i < HANDY + LETTERS_AND_DIGITS; i++) {
        Key key = i < HANDY ? handy[i] : SDL_SCANCODE_A + i - HANDY;
        InputDevice device = key_device(key);
        if (listed[ACTION_GRAB][device] || scheme->keys[ACTION_GRAB][device][0]) {
            continue;
        }
        for (size_t j = 0; j < G_N_ELEMENTS(yielding); j++) {
            if (!listed[yielding[j]][device]) {
                scheme_unbind(scheme, yielding[j], key);
            }
        }
        if (scheme_conflict(scheme, ACTION_GRAB, key) == ACTION_COUNT) {
            scheme_bind(scheme, ACTION_GRAB, key);
        }
    }
}

static bool read_entries(Scheme *scheme, const GArray *entries, GError **error) {
    Listed listed = {0};
    for (guint i = 0; i < entries->len; i++) {
        if (!read_entry(scheme, listed, &g_array_index(entries, IniEntry, i), error)) {
            return false;
        }
    }
    drop_inherited_conflicts(scheme, listed, INPUT_KEYBOARD);
    drop_inherited_conflicts(scheme, listed, INPUT_PAD);
    find_key_for_grab(scheme, listed);
    return true;
}

static bool read_file(Scheme *scheme, const char *path, GError **error) {
    g_autoptr(GArray) entries = inifile_read(path, error);
    return entries && read_entries(scheme, entries, error);
}

static char *default_path(const AssetFolders *folders) {
    return g_build_filename(folders->data, scheme_asset_kind.shipped, "default.ini", NULL);
}

static bool read_default(Scheme *scheme, const AssetFolders *folders, GError **error) {
    *scheme = (Scheme){.full_zone = 1, .curve = 1};
    g_autofree char *path = default_path(folders);
    return read_file(scheme, path, error);
}

SchemeFile *scheme_file_load(const AssetFolders *folders, const char *name, GError **error) {
    g_autofree char *path =
        asset_path_find(folders, &scheme_asset_kind, name, (FileLocation){0}, error);
    Scheme scheme;
    if (!path || !read_default(&scheme, folders, error) || !read_file(&scheme, path, error)) {
        return NULL;
    }
    SchemeFile *file = g_new(SchemeFile, 1);
    *file = (SchemeFile){asset_path_stem(path), g_ptr_array_new_with_free_func(g_free), scheme};
    g_ptr_array_add(file->files, g_steal_pointer(&path));
    g_ptr_array_add(file->files, default_path(folders));
    return file;
}

void scheme_file_destroy(SchemeFile *file) {
    g_free(file->name);
    g_ptr_array_unref(file->files);
    g_free(file);
}

SchemeFile *scheme_file_cycle(const AssetFolders *folders, const SchemeFile *file, int step,
                              GError **error) {
    g_autoptr(GPtrArray) paths = asset_path_list(folders, &scheme_asset_kind);
    int count = (int)paths->len, index = 0;
    for (int i = 0; i < count; i++) {
        index = file_is_same(paths->pdata[i], file->files->pdata[0]) ? i : index;
    }
    SchemeFile *next = NULL;
    for (int tries = 0; !next && tries < count; tries++) {
        index = (index + step + count) % count;
        next = scheme_file_load(folders, paths->pdata[index], *error ? NULL : error);
    }
    return next;
}

// Every line that a file could have, numbered: the keyboard's, the pad's, then the options.
enum { KEY_LINES = ACTION_COUNT * INPUT_DEVICE_COUNT, LINES = KEY_LINES + OPTIONS };

static char *line_value(const Scheme *scheme, int line) {
    if (line == KEY_LINES + SPRINT) {
        return g_strdup(sprint_words[scheme->toggle_sprint]);
    }
    if (line >= KEY_LINES) {
        double numbers[] = {scheme->dead_zone, scheme->full_zone, scheme->curve};
        return g_strdup(text_from_number(numbers[line - KEY_LINES]).text);
    }
    GString *value = g_string_new(NULL);
    for (const Key *key = scheme->keys[line % ACTION_COUNT][line / ACTION_COUNT]; *key; key++) {
        g_string_append_printf(value, "%s%s", value->len ? ", " : "", key_name(*key).text);
    }
    return g_string_free(value, false);
}

static int first_difference(const Scheme *a, const Scheme *b) {
    int line = 0;
    for (; line < LINES; line++) {
        g_autofree char *value_a = line_value(a, line);
        g_autofree char *value_b = line_value(b, line);
        if (!g_str_equal(value_a, value_b)) {
            break;
        }
    }
    return line;
}

static bool write_line(GString *text, const char *path, const Scheme *scheme, int line,
                       GError **error) {
    const char *key =
        line < KEY_LINES ? actions[line % ACTION_COUNT].name : option_names[line - KEY_LINES];
    g_autofree char *value = line_value(scheme, line);
    return inifile_set(text, path, sections[line / ACTION_COUNT], key, value, error);
}

// One line at a time, since a line can change what the file inherits.
static bool edit_text(GString *text, const char *path, const Scheme *base, const Scheme *target,
                      GError **error) {
    for (int edits = 0; edits <= LINES; edits++) {
        Scheme scheme = *base;
        g_autoptr(GArray) entries = inifile_parse(path, text->str, 0, error);
        if (!entries || !read_entries(&scheme, entries, error)) {
            return false;
        }
        int line = first_difference(&scheme, target);
        if (line == LINES) {
            return true;
        }
        if (!write_line(text, path, target, line, error)) {
            return false;
        }
    }
    return error_fail(error, ((FileLocation){path, 0}),
                      "one of these keys has no name that a file can hold");
}

SchemeFile *scheme_file_save(const AssetFolders *folders, const SchemeFile *file,
                             const Scheme *changed, GError **error) {
    bool shipped = asset_path_is_shipped(folders, &scheme_asset_kind, file->files->pdata[0]);
    g_autofree char *name = g_strconcat("my-", file->name, NULL);
    g_autofree char *path = shipped ? asset_path_unused(folders, &scheme_asset_kind, name)
                                    : g_strdup(file->files->pdata[0]);
    g_autofree char *before =
        shipped ? g_strdup("; Whatever is not listed here is as in the default scheme.\n")
                : file_read_text_with_bom(path, INIFILE_MAX_MIB, error);
    g_autoptr(GString) text = g_string_new(before);
    Scheme base;
    bool saved = before && read_default(&base, folders, error) &&
                 edit_text(text, path, &base, changed, error) &&
                 file_write_creating_folder(path, text->str, error);
    return saved ? scheme_file_load(folders, path, error) : NULL;
}
