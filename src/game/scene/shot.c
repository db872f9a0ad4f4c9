#include "game/scene/shot.h"

#include "base/file.h"
#include "formats/script.h"
#include "game/launch_config.h"
#include "level/load.h"
#include "render/sprite_assets.h"

static const double MAX_SECONDS = 120;

typedef struct ShotReader {
    Shot *shot;
    const AssetFolders *folders;
    const char *section; // the one that is being read
    double last_time;    // of its last line
} ShotReader;

// The file's name may be typed in any letter case.
static char *scene_path(const AssetFolders *folders, const char *file) {
    g_autofree char *path = g_build_filename(folders->data, "assets", "scenes", file, NULL);
    return file_find_in_any_case(path);
}

static bool read_level(const ShotReader *reader, const char *file, GError **error) {
    Shot *shot = reader->shot;
    g_autofree char *path = scene_path(reader->folders, file);
    shot->level = level_load(reader->folders, path, error);
    g_autoptr(FeelFile) feel =
        shot->level ? launch_config_open_level_feel(reader->folders, shot->level, error) : NULL;
    if (feel) {
        shot->feel = feel->feel;
    }
    return feel != NULL;
}

static bool read_setting(const ShotReader *reader, const IniEntry *entry, GError **error) {
    enum { LEVEL, SECONDS, ZOOM, NEXT };
    Shot *shot = reader->shot;
    switch (error_match_choice("key", entry->key, STRING_LIST("level", "seconds", "zoom", "next"),
                               entry->location, error)) {
    case LEVEL:
        return read_level(reader, entry->value, error);
    case SECONDS:
        return text_to_number(entry->value, entry->key, 0.1, MAX_SECONDS, &shot->seconds,
                              entry->location, error);
    case ZOOM:
        return text_to_number(entry->value, entry->key, 1, 8, &shot->zoom, entry->location, error);
    case NEXT:
        shot->next = *entry->value ? g_strdup(entry->value) : NULL;
        return true;
    default:
        return false;
    }
}

// The key of most lines is a time.
static bool read_time(ShotReader *reader, const IniEntry *entry, GError **error) {
    return text_to_number(entry->key, "the time", reader->last_time, MAX_SECONDS,
                          &reader->last_time, entry->location, error);
}

static void clear_cue(void *cue) {
    g_free(((Cue *)cue)->name);
}

static bool read_cue(const ShotReader *reader, CueKind kind, const IniEntry *entry,
                     GError **error) {
    Cue cue = {.time = reader->last_time, .kind = kind};
    if (kind == CUE_INPUT) {
        g_autofree char *line = g_strconcat("1 ", entry->value, NULL);
        g_autoptr(Script) script = script_parse(entry->location.file, line, NULL);
        if (!script) {
            return error_fail(error, entry->location,
                              "this should be what is held, such as right jump");
        }
        cue.intent = g_array_index(script->steps, ScriptStep, 0).intent;
    }
    GArray *cues = g_array_append_val(reader->shot->cues, cue);
    g_array_index(cues, Cue, cues->len - 1).name = g_ascii_strdown(entry->value, -1);
    return true;
}

static bool read_points(Actor *actor, const IniEntry *entry, GError **error) {
    g_auto(GStrv) points = g_strsplit(entry->value, ",", -1);
    actor->points = g_array_new(false, false, sizeof(Vec));
    for (char **text = points; *text; text++) {
        g_auto(GStrv) parts = g_strsplit_set(g_strstrip(*text), " \t", 2);
        Vec point;
        if (g_strv_length(parts) != 2) {
            return error_fail(error, entry->location, "points should be like 1 2, 3 4");
        }
        if (!text_to_number(parts[0], "x", -100, 100, &point.x, entry->location, error) ||
            !text_to_number(g_strstrip(parts[1]), "y", -100, 100, &point.y, entry->location,
                            error)) {
            return false;
        }
        g_array_append_val(actor->points, point);
    }
    return true;
}

static bool read_actor(ShotReader *reader, const IniEntry *entry, bool is_new, GError **error) {
    GArray *actors = reader->shot->actors;
    if (is_new) {
        Actor added = {.track = track_create(), .is_fox = g_str_equal(entry->section, "actor fox")};
        g_array_append_val(actors, added);
    }
    Actor *actor = &g_array_index(actors, Actor, actors->len - 1);
    if (g_str_equal(entry->key, "points")) {
        return read_points(actor, entry, error);
    }
    if (g_str_equal(entry->key, "for")) {
        int audience =
            error_match_choice("player", entry->value, STRING_LIST("all", "finished", "unfinished"),
                               entry->location, error);
        actor->audience = (ActorAudience)MAX(audience, 0);
        return audience >= 0;
    }
    return read_time(reader, entry, error) &&
           track_read_line(actor->track, reader->last_time, entry, error);
}

static bool read_entry(ShotReader *reader, const IniEntry *entry, GError **error) {
    enum { CAMERA = CUE_MUSIC + 1, SHOT };
    bool is_new = g_strcmp0(entry->section, reader->section) != 0;
    reader->section = entry->section;
    reader->last_time = is_new ? 0 : reader->last_time;
    if (g_str_has_prefix(entry->section, "actor ")) {
        return read_actor(reader, entry, is_new, error);
    }
    int section = error_match_choice("section", entry->section,
                                     STRING_LIST("input", "sounds", "music", "camera", "shot"),
                                     entry->location, error);
    if (section == SHOT) {
        return read_setting(reader, entry, error);
    }
    if (section < 0 || !read_time(reader, entry, error)) {
        return false;
    }
    return section == CAMERA
               ? track_read_line(reader->shot->camera, reader->last_time, entry, error)
               : read_cue(reader, (CueKind)section, entry, error);
}

static bool check_sprites(const Shot *shot, const AssetFolders *folders, const char *path,
                          GError **error) {
    g_auto(GStrv) names = sprite_assets_names(folders, shot->level, "scenes.ini");
    for (guint i = 0; i < shot->actors->len; i++) {
        const GArray *track = g_array_index(shot->actors, Actor, i).track;
        for (guint j = 0; j < track->len; j++) {
            const char *sprite = g_array_index(track, Keyframe, j).sprite;
            if (sprite && error_match_choice("sprite", sprite, (const char *const *)names,
                                             (FileLocation){path, 0}, error) < 0) {
                return false;
            }
        }
    }
    return true;
}

static void clear_actor(void *data) {
    Actor *actor = data;
    g_array_unref(actor->track);
    g_clear_pointer(&actor->points, g_array_unref);
}

Shot *shot_load(const AssetFolders *folders, const char *name, GError **error) {
    g_autofree char *file = g_strconcat(name, ".ini", NULL);
    g_autofree char *path = scene_path(folders, file);
    g_autoptr(GArray) entries = inifile_read(path, error);
    if (!entries) {
        return NULL;
    }
    g_autoptr(Shot) shot = g_slice_new(Shot);
    *shot = (Shot){.zoom = 3,
                   .camera = track_create(),
                   .actors = g_array_new(false, false, sizeof(Actor)),
                   .cues = g_array_new(false, false, sizeof(Cue))};
    g_array_set_clear_func(shot->cues, clear_cue);
    g_array_set_clear_func(shot->actors, clear_actor);
    ShotReader reader = {.shot = shot, .folders = folders};
    for (guint i = 0; i < entries->len; i++) {
        if (!read_entry(&reader, &g_array_index(entries, IniEntry, i), error)) {
            return NULL;
        }
    }
    if (!shot->level || shot->seconds == 0) {
        error_set(error, ((FileLocation){path, 0}), "[shot] needs a level and seconds");
        return NULL;
    }
    return check_sprites(shot, folders, path, error) ? g_steal_pointer(&shot) : NULL;
}

void shot_destroy(Shot *shot) {
    if (shot) {
        g_clear_pointer(&shot->level, level_destroy);
        g_free(shot->next);
        g_array_unref(shot->camera);
        g_array_unref(shot->actors);
        g_array_unref(shot->cues);
        g_slice_free(Shot, shot);
    }
}
