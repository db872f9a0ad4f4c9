#include "readers.h"

#include <math.h>
#include <string.h>

#include "app/options.h"
#include "audio/sound_bank.h"
#include "base/image_size.h"
#include "editor/document_file.h"
#include "formats/feel_save.h"
#include "formats/script.h"
#include "game/campaign/progress.h"
#include "game/campaign/rewards.h"
#include "game/campaign/speedrun.h"
#include "game/scene/actors.h"
#include "input/scheme.h"
#include "level/load.h"
#include "playtest/report/report.h"
#include "render/atlas.h"
#include "render/sprite_assets.h"
#include "render/view.h"
#include "ui/pixel.h"

enum { TICKS = 48, LATER_TICKS = 200, WIDTH = 160, HEIGHT = 90 };

// tools/fuzz/run copies these beside the input.
#define YARD "yard.txt"
#define SECOND_RESULT "other-result.json"

static SDL_Renderer *renderer(void) {
    static SDL_Renderer *kept;
    if (!kept) {
        kept = SDL_CreateSoftwareRenderer(
            SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888));
    }
    return kept;
}

// A level with every kind of cell within a few ticks of the start.
static const Level *yard(const AssetFolders *folders) {
    static Level *kept;
    if (!kept) {
        kept = level_load(folders, YARD, NULL);
        g_assert(kept);
    }
    return kept;
}

static void step(Sim *sim, ControlIntent intent) {
    sim_tick(sim, intent);
    const SimState *state = sim_state(sim);
    g_assert(isfinite(state->position.x + state->position.y));
    g_assert(isfinite(state->velocity.x + state->velocity.y));
}

static View *kept_view(const AssetFolders *folders) {
    static View *kept;
    kept = kept ? kept : view_create(renderer(), folders, NULL);
    return kept;
}

// Goes on long enough for a boss to attack and a trap to reload, and uses the assists.
static void play_on(Sim *sim) {
    sim_retry(sim);
    sim_set_no_damage(sim, true);
    for (int tick = 0; tick < LATER_TICKS; tick++) {
        if (tick == TICKS) {
            sim_skip(sim);
        }
        step(sim, (ControlIntent){.up = tick % 8 == 7, .grab = tick % 32 > 15});
    }
}

static void play(const AssetFolders *folders, const Level *level, const Feel *feel) {
    View *view = kept_view(folders);
    g_autoptr(Sim) sim = sim_create(level, feel);
    view_set_level(view, level, NULL);
    view_snap(view, sim);
    for (int tick = 0; tick < TICKS; tick++) {
        step(sim, (ControlIntent){.x = tick < 36 ? 1 : -1,
                                  .up = tick % 16 == 9,
                                  .down = tick % 24 > 20,
                                  .jump = tick % 20 > 7,
                                  .dash = tick == 25,
                                  .run = tick > 14});
        view_tick(view, sim);
    }
    view_draw(view, sim, &(ViewFrame){.viewport = {0, 0, WIDTH, HEIGHT}, .elapsed = 0.02});
    play_on(sim);
    view_snap(view, sim);
    view_draw(view, sim, &(ViewFrame){.viewport = {0, 0, WIDTH, HEIGHT}, .high_contrast = true});
    // Only a level that outlasts this call may stay in the view.
    view_set_level(view, yard(folders), NULL);
}

static void use_level(const AssetFolders *folders, const char *path, GError **error) {
    g_auto(LevelSummary) summary = level_summary_create();
    g_autoptr(Level) level = level_load_with_summary(folders, path, &summary, error);
    static FeelFile *all_moves;
    all_moves = all_moves ? all_moves : feel_file_load(folders, "explorer", NULL);
    if (level) {
        play(folders, level, &all_moves->feel);
    }
}

// Checks that painted cells read back correctly, whatever the file's layout.
static void use_text_level(const AssetFolders *folders, const char *path, GError **error) {
    use_level(folders, path, error);
    DocumentFile store = {.folders = folders};
    if (!*error && document_file_open(&store, path, error)) {
        Document *document = store.document;
        document_paint_line(document, (GridPoint){0, 0}, (GridPoint){2, 1}, CELL_ICE);
        document_paint_line(document, (GridPoint){0, document->level->height - 1},
                            (GridPoint){99, 2}, CELL_EMPTY);
        document_commit_step(document);
        document_resize(document, (Margins){2, -1, 1, 1}, NULL);
        g_autofree char *text = document_to_text(document);
        g_autoptr(Document) saved = document_create(path, text, NULL);
        const Level *level = document->level;
        g_assert(saved && saved->level->width == level->width);
        g_assert(saved->level->height == level->height);
        g_assert(
            !memcmp(saved->level->cells, level->cells, (size_t)(level->width * level->height)));
    }
    document_file_clear(&store);
}

static void use_names(const AssetFolders *folders, const char *path G_GNUC_UNUSED, GError **error) {
    use_level(folders, "names.tmx", error);
}

static void use_feel(const AssetFolders *folders, const char *path, GError **error) {
    g_autoptr(FeelFile) file = feel_file_load(folders, path, error);
    if (!file) {
        return;
    }
    play(folders, yard(folders), &file->feel);
    // Checks that saved values read back correctly, whatever the file's layout.
    Feel tuned = file->feel;
    tuned.run_max_speed = tuned.wall_reach = tuned.jump_height = 0.75;
    if (feel_save_changes(folders, path, &tuned, error)) {
        g_autoptr(FeelFile) saved = feel_file_load(folders, path, NULL);
        g_assert(saved);
        for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
            g_assert(tunable_get(row, &saved->feel) == tunable_get(row, &tuned));
        }
    }
}

static void use_scheme(const AssetFolders *folders, const char *path, GError **error) {
    g_autoptr(SchemeFile) file = scheme_file_load(folders, path, error);
    if (!file) {
        return;
    }
    Scheme changed = file->scheme;
    Key key = changed.keys[ACTION_JUMP][0][0];
    scheme_unbind(&changed, ACTION_JUMP, key);
    changed.toggle_sprint = !changed.toggle_sprint;
    g_autoptr(SchemeFile) saved = scheme_file_save(folders, file, &changed, error);
    g_assert(!saved || saved->scheme.toggle_sprint == changed.toggle_sprint);
}

static void use_script(const AssetFolders *folders, const char *path, GError **error) {
    g_autoptr(Script) script = script_load(path, error);
    if (!script) {
        return;
    }
    g_free(script_mismatch_warning(script, yard(folders)));
    Feel feel = script->has_feel ? script->feel : feel_default();
    g_autoptr(Sim) sim = sim_create(yard(folders), &feel);
    ScriptCursor cursor = {.script = script};
    ControlIntent intent;
    for (int tick = 0; tick < 5 * TICKS && script_next(&cursor, sim, &intent); tick++) {
        step(sim, intent);
    }
}

static void use_sheet(const AssetFolders *folders G_GNUC_UNUSED, const char *path, GError **error) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) backdrops = atlas_backdrop_names(path);
    const char *last = backdrops[MAX(g_strv_length(backdrops), 1) - 1];
    Atlas *atlas =
        atlas_load(&(AtlasRequest){renderer(), ATLAS_THEME, path, true, files, NULL, last}, error);
    for (int i = 0; atlas && i < SPRITE_COUNT; i++) {
        const Sprite *sprite = &atlas->sprites[i];
        if (sprite->sheet) {
            sprite_sheet_set_scale(sprite->sheet, 5);
            sprite_sheet_draw(sprite->sheet, sprite_frame(sprite, sprite_frame_at(sprite, 9) - 1),
                              (SDL_Rect){0, 0, 5 * sprite->width, 5 * sprite->height}, NULL);
        }
    }
    atlas_destroy(atlas);
}

static void use_image(const AssetFolders *folders G_GNUC_UNUSED, const char *path, GError **error) {
    ImageSize size = image_size_read(path);
    g_assert(size.width >= 0 && size.height >= 0);
    sprite_sheet_destroy(
        sprite_sheet_load(renderer(), path, 8, (FileLocation){"theme.ini", 1}, error));
}

static void use_worlds(const AssetFolders *folders, const char *path G_GNUC_UNUSED,
                       GError **error) {
    g_auto(LevelList) level_list =
        level_list_load_worlds(&(AssetFolders){folders->user, folders->user}, error);
    for (guint i = 0; i < level_list.entries->len; i++) {
        const LevelListEntry *listing = level_list.entries->pdata[i];
        g_assert(listing->world < level_list.worlds->len);
        g_assert(level_list_find(&level_list, listing->name) <= (int)i);
        g_assert(level_info_medal(&listing->info, 0) == MEDAL_NONE);
    }
}

static void draw_actors(void *frame, const DrawContext *context, bool behind) {
    actors_draw(frame, context, behind);
}

static void use_scene(const AssetFolders *folders, const char *path G_GNUC_UNUSED, GError **error) {
    static Atlas *atlas;
    if (!atlas) {
        g_autofree char *sheet = sprite_assets_find(folders, "scenes.ini");
        g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
        atlas = atlas_load(
            &(AtlasRequest){renderer(), ATLAS_DECOR, sheet, false, files, NULL, NULL}, NULL);
    }
    g_autoptr(Shot) shot = shot_load(&(AssetFolders){folders->user, folders->user}, "shot", error);
    if (!shot) {
        return;
    }
    View *view = kept_view(folders);
    view_set_level(view, yard(folders), NULL);
    g_autoptr(Sim) sim = sim_create(yard(folders), &shot->feel);
    for (int part = 1; part <= 4; part++) {
        double time = shot->seconds * part / 4;
        ViewFreeCamera camera = {{track_value(shot->camera, CHANNEL_X, time),
                                  track_value(shot->camera, CHANNEL_Y, time)},
                                 ceil(2 * shot->zoom)};
        ActorsFrame actors = {shot, atlas, NULL, time, camera.centre, sim_state(sim)->position};
        view_draw(view, sim,
                  &(ViewFrame){.viewport = {0, 0, WIDTH, HEIGHT},
                               .free_camera = &camera,
                               .hide_hero = actors_replace_hero(&actors),
                               .draw_layer = draw_actors,
                               .layer_data = &actors});
    }
}

static void use_sounds(const AssetFolders *folders G_GNUC_UNUSED, const char *path,
                       GError **error) {
    g_autoptr(SoundBank) bank = sound_bank_read((const char *const[]){path, NULL}, error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (bank) {
        sound_bank_list_files(bank, paths);
        sound_bank_music(bank, "cavern");
    }
}

static void use_study(const AssetFolders *folders, const char *path, GError **error) {
    g_autoptr(Study) study = study_load(folders, path, error);
    g_assert(!study || study->feel_count >= STUDY_MIN_FEELS);
}

static void use_result(const AssetFolders *folders G_GNUC_UNUSED, const char *path,
                       GError **error) {
    GPtrArray *results = g_ptr_array_new();
    const char *paths[] = {path, SECOND_RESULT};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        Result *result = result_load(paths[i], i ? NULL : error);
        if (result) {
            g_ptr_array_add(results, result);
        }
    }
    g_autoptr(Report) report = report_create(results, g_ptr_array_new_with_free_func(g_free));
    g_free(report_summary_text(report));
    g_free(report_csv(report));
    g_autofree char *page = report_html(report, "");
    g_assert(g_utf8_validate(page, -1, NULL) && !strstr(page, "<script"));
}

static void use_options(const AssetFolders *folders, const char *path G_GNUC_UNUSED,
                        GError **error) {
    Options options;
    bool readable = options_load(&options, folders, error);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        int number = options_number(&options, id);
        g_assert(number >= option_ranges[id].min && number <= option_ranges[id].max);
    }
    Outfit outfit = rewards_outfit(&options);
    g_assert(outfit.coat < COAT_COUNT && outfit.trail < TRAIL_COUNT);
    g_assert(options_set(&options, "fuzzed", json_true(), NULL) == readable);
    options_clear(&options);
}

static void use_progress(const AssetFolders *folders, const char *path G_GNUC_UNUSED,
                         GError **error) {
    const ProgressKey key = {"", "feel", 100};
    g_auto(Progress) progress = {0};
    bool readable = progress_load(&progress, folders, &key, error);
    progress_load_earlier(&progress, folders, &(ProgressKey){"later", "feel", 100},
                          STRING_LIST("."), NULL);
    ui_format_time(progress.earlier_time);
    progress.time /= 2;
    g_assert(progress_add(&progress, folders, &key, "Level", NULL) || !readable);
}

// Checks that a run which was read can be finished, saved and read again.
static void use_speedrun(const AssetFolders *folders, const char *path G_GNUC_UNUSED,
                         GError **error) {
    const char *const hashes[] = {"a", "b", "c", NULL};
    Speedrun run;
    bool readable = speedrun_load(&run, folders, hashes, error);
    while (!speedrun_is_finished(&run)) {
        run.seconds += 1.0 / 60;
        speedrun_split_unranked(&run);
    }
    ui_format_time(run.seconds);
    g_assert(speedrun_save(&run, folders, NULL) || !readable);
    g_assert(!readable ||
             (speedrun_load(&run, folders, hashes, NULL) && speedrun_is_finished(&run)));
}

const Reader readers[] = {
    {"text", "level.txt", NULL, use_text_level},
    {"tmx", "map.tmx", "part", use_level},
    {"tmj", "map.tmj", "part", use_level},
    {"ldtk", "map.ldtk", "part", use_level},
    {"names", "names.map.ini", NULL, use_names},
    {"feel", "feel.ini", "part.ini", use_feel},
    {"scheme", "scheme.ini", NULL, use_scheme},
    {"script", "script.input", NULL, use_script},
    {"sheet", "theme.ini", NULL, use_sheet},
    {"image", "image.png", NULL, use_image},
    {"worlds", "levels/worlds.ini", NULL, use_worlds},
    {"scene", "assets/scenes/shot.ini", NULL, use_scene},
    {"sounds", "sounds.ini", NULL, use_sounds},
    {"study", "study.ini", NULL, use_study},
    {"result", "result.json", NULL, use_result},
    {"options", "options.json", NULL, use_options},
    {"progress", "progress/cleared.json", "progress/feel-100.json", use_progress},
    {"speedrun", "progress/speedrun.json", NULL, use_speedrun},
    {0},
};
