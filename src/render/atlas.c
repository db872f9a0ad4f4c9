#include "render/atlas.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/inifile.h"
#include "base/text.h"

static const struct {
    AtlasKind atlas;
    const char *name;
} sprite_table[SPRITE_COUNT] = {
#define SPRITE(atlas, name) {ATLAS_##atlas, #name},
#include "render/sprites.def"
#undef SPRITE
};

typedef enum Section { SECTION_SHEET, SECTION_SPRITES, SECTION_AIR, SECTION_BACKDROP } Section;

typedef struct Reader {
    const AtlasRequest *request;
    Atlas *atlas;
    const IniEntry *image;
    int tile;
    const char *const *known;  // the names that a user's file may use, and NULL; or NULL for any
    const char *backdrop_name; // of the backdrop in use; "" for one without a name
} Reader;

static SpriteSheet *load_image(const Reader *reader, const char *name, FileLocation location,
                               GError **error) {
    char *path = file_relative_to(reader->request->path, name);
    g_ptr_array_add(reader->request->files, path);
    return sprite_sheet_load(reader->request->renderer, path, reader->tile, location, error);
}

// Splits a comma-separated value. Fails unless it has exactly `count` parts.
static char **split_value(const IniEntry *entry, guint count, const char *form, GError **error) {
    g_auto(GStrv) parts = g_strsplit(entry->value, ",", -1);
    if (g_strv_length(parts) != count) {
        error_set(error, entry->location, "%s should be \"%s\"", entry->key, form);
        return NULL;
    }
    for (guint i = 0; i < count; i++) {
        g_strstrip(parts[i]);
    }
    return g_steal_pointer(&parts);
}

static bool read_colour(const IniEntry *entry, SDL_Color *colour, GError **error) {
    const char *digits = entry->value + (entry->value[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        return error_fail(error, entry->location, "%s should be a colour such as #8fd3ff",
                          entry->key);
    }
    guint64 value = g_ascii_strtoull(digits, NULL, 16);
    *colour = (SDL_Color){(Uint8)(value >> 16), (Uint8)(value >> 8), (Uint8)value, 255};
    return true;
}

static bool read_sheet_key(Reader *reader, const IniEntry *entry, GError **error) {
    static const char *const keys[] = {"image", "tile", NULL};
    int key = error_match_choice("key", entry->key, keys, entry->location, error);
    if (key == 0) {
        reader->image = entry;
        return true;
    }
    return key > 0 &&
           text_to_int(entry->value, "tile", 4, 256, &reader->tile, entry->location, error);
}

static bool read_air_key(Reader *reader, const IniEntry *entry, GError **error) {
    static const char *const keys[] = {"sky",   "dust",   "mote",   "light", "pit",
                                       "motes", "wind_x", "wind_y", NULL};
    Atlas *atlas = reader->atlas;
    SDL_Color *colours[] = {&atlas->sky, &atlas->dust, &atlas->mote, &atlas->light, &atlas->pit};
    double *numbers[] = {&atlas->mote_count, &atlas->wind.x, &atlas->wind.y};
    int key = error_match_choice("key", entry->key, keys, entry->location, error);
    int first_number = G_N_ELEMENTS(colours);
    if (key < first_number) {
        return key >= 0 && read_colour(entry, colours[key], error);
    }
    return text_to_number(entry->value, entry->key, key == first_number ? 0 : -500, 500,
                          numbers[key - first_number], entry->location, error);
}

static Sprite *add_sprite(const Reader *reader, const IniEntry *entry, GError **error) {
    if (reader->known &&
        error_match_choice("sprite", entry->key, reader->known, entry->location, error) < 0) {
        return NULL;
    }
    Sprite *sprite = g_new0(Sprite, 1);
    g_hash_table_insert(reader->atlas->named, g_ascii_strdown(entry->key, -1), sprite);
    return sprite;
}

static bool read_sprite(Reader *reader, const IniEntry *entry, GError **error) {
    static const char *const fields[] = {"column", "row", "width", "height", "frames"};
    Sprite *sprite = add_sprite(reader, entry, error);
    g_auto(GStrv) parts =
        sprite ? split_value(entry, 6, "column, row, width, height, frames, rate", error) : NULL;
    if (!parts) {
        return false;
    }
    int *values[] = {&sprite->column, &sprite->row, &sprite->width, &sprite->height,
                     &sprite->frames};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        if (!text_to_int(parts[i], fields[i], i < 2 ? 0 : 1, 1024, values[i], entry->location,
                         error)) {
            return false;
        }
    }
    const SpriteSheet *sheet = sprite->sheet = reader->atlas->sheet;
    if (sprite->column + sprite->width > sheet->columns ||
        (int)sprite_frame(sprite, sprite->frames - 1).y + sprite->height > sheet->rows) {
        return error_fail(error, entry->location, "%s runs off the sheet, which is %dx%d tiles",
                          entry->key, sheet->columns, sheet->rows);
    }
    return text_to_number(parts[5], "rate", 0, 240, &sprite->rate, entry->location, error);
}

static int *count_flat_rows(const SDL_Surface *pixels) {
    int *counts = g_new0(int, (size_t)pixels->h + 1);
    Uint32 colour_below = 0;
    for (int y = pixels->h - 1; y >= 0; y--) {
        const Uint32 *line = (const Uint32 *)pixels->pixels + y * (pixels->pitch / 4);
        if (line[0] >> 24 == 255 && memcmp(line, line + 1, 4 * (size_t)(pixels->w - 1)) == 0) {
            counts[y] = 1 + (line[0] == colour_below ? counts[y + 1] : 0);
        }
        colour_below = line[0];
    }
    return counts;
}

static bool read_layer(Reader *reader, const IniEntry *entry, GError **error) {
    Atlas *atlas = reader->atlas;
    FileLocation location = entry->location;
    if (atlas->layer_count == ATLAS_MAX_LAYERS) {
        return error_fail(error, location, "a backdrop has at most %d layers", ATLAS_MAX_LAYERS);
    }
    ParallaxLayer layer = {0};
    g_auto(GStrv) parts = split_value(entry, 4, "image, bottom, scroll, drift", error);
    if (!parts || !text_to_number(parts[1], "bottom", -100, 100, &layer.bottom, location, error) ||
        !text_to_number(parts[2], "scroll", 0, 1, &layer.scroll, location, error) ||
        !text_to_number(parts[3], "drift", -100, 100, &layer.drift, location, error)) {
        return false;
    }
    if (!reader->request->backdrop) {
        return true;
    }
    layer.sheet = load_image(reader, parts[0], location, error);
    layer.flat_rows = layer.sheet ? count_flat_rows(layer.sheet->pixels) : NULL;
    atlas->layers[atlas->layer_count++] = layer;
    return layer.sheet != NULL;
}

// What follows a section's first word: "dusk" in [air dusk], and "" in [air].
static const char *section_name(const IniEntry *entry) {
    const char *rest = entry->section + strcspn(entry->section, " \t");
    return rest + strspn(rest, " \t");
}

static char *section_kind(const IniEntry *entry) {
    return g_strndup(entry->section, strcspn(entry->section, " \t"));
}

// In the file's order. The names are borrowed from the entries.
static GPtrArray *list_backdrops(const GArray *entries) {
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        g_autofree char *kind = section_kind(entry);
        if (g_str_equal(kind, "backdrop") &&
            !g_ptr_array_find_with_equal_func(names, section_name(entry), g_str_equal, NULL)) {
            g_ptr_array_add(names, (void *)section_name(entry));
        }
    }
    return names;
}

GStrv atlas_backdrop_names(const char *path) {
    g_autoptr(GArray) entries = inifile_read(path, NULL);
    g_autoptr(GPtrArray) names = list_backdrops(entries);
    g_ptr_array_add(names, NULL);
    return g_strdupv((char **)names->pdata);
}

static const char *choose_backdrop(const GArray *entries, const char *wanted) {
    g_autoptr(GPtrArray) names = list_backdrops(entries);
    if (wanted && g_ptr_array_find_with_equal_func(names, wanted, g_str_equal, NULL)) {
        return wanted;
    }
    return names->len > 0 ? names->pdata[0] : "";
}

// The others depend on [sheet], and the sections of the backdrop in use override the common ones.
typedef enum Pass { PASS_SHEET, PASS_COMMON, PASS_BACKDROP, PASS_NEVER } Pass;

static Pass section_pass(const Reader *reader, Section section, const char *name) {
    if (section == SECTION_SHEET) {
        return PASS_SHEET;
    }
    if (g_str_equal(name, reader->backdrop_name)) {
        return PASS_BACKDROP;
    }
    return *name || section == SECTION_BACKDROP ? PASS_NEVER : PASS_COMMON;
}

static bool read_sections(Reader *reader, const GArray *entries, Pass pass, GError **error) {
    static bool (*const readers[])(Reader *, const IniEntry *, GError **) = {
        [SECTION_SHEET] = read_sheet_key,
        [SECTION_SPRITES] = read_sprite,
        [SECTION_AIR] = read_air_key,
        [SECTION_BACKDROP] = read_layer,
    };
    bool theme = reader->request->kind == ATLAS_THEME;
    const char *names[] = {"sheet", "sprites", theme ? "air" : NULL, "backdrop", NULL};
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        g_autofree char *kind = section_kind(entry);
        bool may_have_name = theme && !g_str_equal(kind, "sheet");
        int section = error_match_choice("section", may_have_name ? kind : entry->section, names,
                                         entry->location, error);
        if (section < 0 || (section_pass(reader, (Section)section, section_name(entry)) == pass &&
                            !readers[section](reader, entry, error))) {
            return false;
        }
    }
    return true;
}

static bool read_atlas(Reader *reader, const GArray *entries, GError **error) {
    FileLocation location = {reader->request->path, 0};
    Atlas *atlas = reader->atlas;
    reader->backdrop_name = choose_backdrop(entries, reader->request->backdrop_name);
    if (!read_sections(reader, entries, PASS_SHEET, error)) {
        return false;
    }
    if (!reader->image) {
        return error_fail(error, location,
                          "no picture is named; add \"image = FILE.png\" to [sheet]");
    }
    atlas->sheet = load_image(reader, reader->image->value, reader->image->location, error);
    if (!atlas->sheet || !read_sections(reader, entries, PASS_COMMON, error) ||
        !read_sections(reader, entries, PASS_BACKDROP, error)) {
        return false;
    }
    // Done once on loading, since a tint at every draw is slow in the software renderer.
    Raster pixels = sprite_sheet_raster(atlas->sheet);
    raster_tint(&pixels, atlas->light);
    return true;
}

// Names match in any letter case.
static guint hash_name(const void *name) {
    guint hash = 0;
    for (const guchar *letter = name; *letter; letter++) {
        hash = hash * 33 + (*letter | 0x20U);
    }
    return hash;
}

static gboolean names_match(const void *a, const void *b) {
    return g_ascii_strcasecmp(a, b) == 0;
}

static Atlas *load_file(const AtlasRequest *request, const char *const *known, GError **error) {
    g_ptr_array_add(request->files, g_strdup(request->path));
    g_autoptr(GArray) entries = inifile_read(request->path, error);
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->named = g_hash_table_new_full(hash_name, names_match, g_free, g_free);
    atlas->missing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    atlas->sky.a = 255;
    atlas->dust = atlas->mote = atlas->light = (SDL_Color){255, 255, 255, 255};
    atlas->pit = (SDL_Color){10, 8, 20, 255};
    Reader reader = {request, atlas, NULL, 16, known, ""};
    if (!entries || !read_atlas(&reader, entries, error)) {
        g_clear_pointer(&atlas, atlas_destroy);
    }
    return atlas;
}

// Each sprite that the user's file does not list is the shipped one.
static Atlas *load_over_shipped(const AtlasRequest *request, GError **error) {
    AtlasRequest shipped_request = {
        request->renderer, request->kind, request->shipped_path, false, request->files, NULL, NULL};
    Atlas *shipped = load_file(&shipped_request, NULL, error);
    if (!shipped) {
        return NULL;
    }
    g_autofree const char **known =
        (const char **)g_hash_table_get_keys_as_array(shipped->named, NULL);
    Atlas *atlas = load_file(request, known, error);
    if (!atlas) {
        atlas_destroy(shipped);
        return NULL;
    }
    atlas->shipped = shipped;
    return atlas;
}

const Sprite *atlas_find(const Atlas *atlas, const char *name) {
    const Sprite *sprite = NULL;
    for (; atlas && !sprite; atlas = atlas->shipped) {
        sprite = g_hash_table_lookup(atlas->named, name);
    }
    return sprite;
}

Atlas *atlas_load(const AtlasRequest *request, GError **error) {
    Atlas *atlas =
        request->shipped_path ? load_over_shipped(request, error) : load_file(request, NULL, error);
    for (int i = 0; atlas && i < SPRITE_COUNT; i++) {
        const Sprite *sprite = atlas_find(atlas, sprite_table[i].name);
        if (sprite) {
            atlas->sprites[i] = *sprite;
        } else if (sprite_table[i].atlas == request->kind) {
            error_set(error, (FileLocation){request->path, 0},
                      "\"%s\" is missing; add it to [sprites]", sprite_table[i].name);
            g_clear_pointer(&atlas, atlas_destroy);
        }
    }
    return atlas;
}

void atlas_destroy(Atlas *atlas) {
    while (atlas) {
        Atlas *shipped = atlas->shipped;
        for (int i = 0; i < atlas->layer_count; i++) {
            sprite_sheet_destroy(atlas->layers[i].sheet);
            g_free(atlas->layers[i].flat_rows);
        }
        sprite_sheet_destroy(atlas->sheet);
        g_hash_table_unref(atlas->named);
        g_hash_table_unref(atlas->missing);
        g_free(atlas);
        atlas = shipped;
    }
}

AtlasKind sprite_atlas(SpriteId name) {
    return sprite_table[name].atlas;
}

SDL_FRect sprite_frame(const Sprite *sprite, int frame) {
    int index = (frame % sprite->frames + sprite->frames) % sprite->frames;
    int column = sprite->column + index * sprite->width, row = sprite->row;
    int in_first_row = (sprite->sheet->columns - sprite->column) / sprite->width;
    if (index >= in_first_row) {
        int per_row = sprite->sheet->columns / sprite->width;
        column = (index - in_first_row) % per_row * sprite->width;
        row += (1 + (index - in_first_row) / per_row) * sprite->height;
    }
    return (SDL_FRect){(float)column, (float)row, (float)sprite->width, (float)sprite->height};
}

int sprite_frame_at(const Sprite *sprite, double seconds) {
    return (int)floor(fmod(seconds * sprite->rate, sprite->frames));
}

int sprite_frame_once(const Sprite *sprite, double seconds) {
    double frame = seconds * sprite->rate;
    return sprite->rate > 0 && frame < sprite->frames ? (int)fmax(frame, 0) : -1;
}
