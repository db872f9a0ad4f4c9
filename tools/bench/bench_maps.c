// Opening maps of growing size, a frame of each, and `render` beside Tiled's tmxrasterizer.
#include <stdio.h>
#include <zstd.h>

#include "level/load.h"
#include "render/tilemap.h"
#include "timing.h"

enum { FRAMES = 30 };

typedef enum Format { FORMAT_CSV, FORMAT_ZSTD, FORMAT_JSON, FORMATS } Format;

// Floors with gaps, every six rows.
static guint32 cell_at(int x, int y) {
    return y % 6 >= 4 && (x + 3 * (y / 6)) % 23 < 19 ? 1 + (guint32)(y % 2) : 0;
}

static char *list_cells(int side) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < side * side; i++) {
        g_string_append_c(g_string_append(text, i ? "," : ""),
                          (char)('0' + cell_at(i % side, i / side)));
    }
    return g_string_free(text, false);
}

static char *pack_cells(int side) {
    size_t bytes = (size_t)side * (size_t)side * 4;
    guint32 *cells = g_malloc(bytes);
    guchar *packed = g_malloc(bytes);
    for (int i = 0; i < side * side; i++) {
        cells[i] = GUINT32_TO_LE(cell_at(i % side, i / side));
    }
    char *text = g_base64_encode(packed, ZSTD_compress(packed, bytes, cells, bytes, 1));
    g_free(packed);
    g_free(cells);
    return text;
}

static const char *write_map(const AssetFolders *folders, int side, Format format) {
    g_autofree char *image =
        g_build_filename(folders->data, "levels", "tiled", "feelkit.png", NULL);
    g_autofree char *cells = format == FORMAT_ZSTD ? pack_cells(side) : list_cells(side);
    g_autofree char *text =
        format == FORMAT_JSON
            ? g_strdup_printf(
                  "{'width':%d,'height':%d,'tilewidth':16,'tileheight':16,'tilesets':[{"
                  "'firstgid':1,'tilewidth':16,'tileheight':16,'image':'%s'}],'layers':[{"
                  "'type':'tilelayer','name':'Ground','width':%d,'height':%d,'data':[%s]}]}",
                  side, side, image, side, side, cells)
            : g_strdup_printf(
                  "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                  "tileheight='16'><tileset "
                  "firstgid='1' tilewidth='16' tileheight='16'><image source='%s'/></tileset>"
                  "<layer name='Ground' width='%d' height='%d'><data %s>%s</data></layer></map>",
                  side, side, image, side, side,
                  format == FORMAT_CSV ? "encoding='csv'" : "encoding='base64' compression='zstd'",
                  cells);
    return timing_write(format == FORMAT_JSON ? "large.tmj" : "large.tmx",
                        g_strdelimit(text, "'", '"'));
}

static void time_frame(const AssetFolders *folders, int side) {
    g_autoptr(Level) level = level_load(folders, write_map(folders, side, FORMAT_ZSTD), NULL);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Tilemap *art = tilemap_create(renderer, level, NULL);
    double seconds[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        TilemapFrame frame = {
            surface->clip_rect, {side / 2.0 + i / 8.0, side / 2.0}, 32, 0, NULL, false};
        double start = timing_now();
        tilemap_draw(art, &frame, TILEMAP_BACK);
        SDL_RenderFlush(renderer);
        seconds[i] = timing_now() - start;
    }
    g_autofree char *label = g_strdup_printf("a frame of %d x %d, software renderer", side, side);
    timing_row(label, timing_median(seconds, FRAMES) * 1000, "ms");
    tilemap_destroy(art);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

static void time_check(const AssetFolders *folders, int side, Format format) {
    static const char *const names[FORMATS] = {"TMX with CSV", "TMX with zstd", "JSON"};
    TimingRun run = timing_run(
        (const char *const[]){g_getenv("FEELKIT"), "check", write_map(folders, side, format), NULL},
        NULL);
    g_autofree char *label = g_strdup_printf("check %d x %d, %s", side, side, names[format]);
    timing_row(label, run.seconds * 1000, "ms");
    timing_row("  peak memory", run.peak_mb, "MB");
}

static void time_render(const char *name, const char *path) {
    const char *picture = timing_write("map.png", "");
    TimingRun ours = timing_run(
        (const char *const[]){g_getenv("FEELKIT"), "render", path, "-o", picture, NULL}, NULL);
    TimingRun theirs = timing_run((const char *const[]){"tmxrasterizer", path, picture, NULL},
                                  (const char *const[]){"QT_QPA_PLATFORM=offscreen", NULL});
    if (ours.ran) {
        timing_goal(name, ours.seconds * 1000, "ms", theirs.seconds * 1000, 1);
    } else {
        printf("  %s is absent\n", path);
    }
}

static void time_text_render(int width) {
    const char *render[] = {g_getenv("FEELKIT"),         "render", timing_level(width, 50, 0), "-o",
                            timing_write("map.png", ""), NULL};
    g_autofree char *label = g_strdup_printf("a text level of %d x 50", width);
    timing_row(label, timing_run(render, NULL).seconds * 1000, "ms");
}

int main(void) {
    static const int sides[] = {125, 500, 2000};
    static const char *const maps[] = {"sticker-knight-1/sandbox.tmx",
                                       "arcade-ladders/tiled_maps/map_with_ladders.json",
                                       "phaser-industrial/tilemaps/platformer.json",
                                       "tiny-platformer/level.tmx",
                                       "sq2-level1/Maps/level_01.tmx",
                                       "format-zstd/example-city-zstd.tmx",
                                       "format-groups/maps/orthogonal/group_layers.tmx"};
    AssetFolders folders = timing_folders();
    timing_heading("render, beside tmxrasterizer");
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *path = g_build_filename("..", "shared", "maps", maps[i], NULL);
        time_render(maps[i], path);
    }
    time_render("125 x 125", write_map(&folders, 125, FORMAT_ZSTD));
    time_render("400 x 400, ten times the cells", write_map(&folders, 400, FORMAT_ZSTD));
    time_text_render(200);
    time_text_render(2000);
    timing_heading("Maps of growing size");
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        for (Format format = 0; format < FORMATS; format++) {
            time_check(&folders, sides[i], format);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        time_frame(&folders, sides[i]);
    }
    asset_folders_destroy(&folders);
    return 0;
}
