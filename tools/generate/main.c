// Prints one of the files that `make docs` keeps: `generate_docs NAME`. The tileset's picture is
// written by `generate_docs image PNG`.
#include <math.h>
#include <stdio.h>

#include "analysis/measure.h"
#include "entity_files.h"
#include "formats/feel_file.h"

enum { GAME_FIGURES = METRIC_TERMINAL_SPEED + 1 };

// How each game moves, in the order of Metric. NAN is no fall cap.
typedef struct Classic {
    const char *preset, *game;
    bool sprint;
    double values[GAME_FIGURES];
} Classic;

// clang-format off
static const Classic classics[] = {
    {"celeste-like", "Celeste", false,
     {60, 11.25, 0.1, 0.1, 0.417, 0.1, 3.344, 0.333, 0.65, 0.875, 3.344, 7.74, 0.65, 20}},
    {"sonic-like", "Sonic 1/2", false,
     {60, 22.5, 2.117, 2.117, 23.812, 0.2, 6.24, 0.5, 1.017, 2.412, 6.24, 21.348, 1.017, NAN}},
    {"mario-like", "Super Mario Bros.", true,
     {60.1, 9.39, 0.749, 0.815, 3.75, 0.333, 4.125, 0.532, 0.882, 1.445, 5.156, 8.906, 0.948, 15.846}},
    {"mario-like", "Super Mario Bros.", false,
     {60.1, 5.634, 0.682, 0.666, 1.812, 0.216, 4.125, 0.532, 0.882, 1.445, 4.392, 5.438, 0.965, 15.846}},
    {"mega-man-like", "Mega Man 2", false,
     {60.1, 5.165, 0.133, 0.166, 0.336, 0.017, 3.12, 0.333, 0.666, 0.461, 3.12, 3.281, 0.666, 45.074}},
    {"hollow-knight-like", "Hollow Knight", false,
     {50, 8.3, 0.02, 0.02, 0, 0.02, 5.586, 0.52, 1.02, 1.256, 5.586, 8.466, 1.02, 20.948}},
    {"n-like", "N++", false,
     {60, 8.201, 1, 1.083, 2.222, 0.4, 3.205, 1, 1.85, 1.2, 3.205, 15.212, 1.85, 24.958}},
    {"supertux-like", "SuperTux 0.6", false,
     {66.67, 10.062, 0.66, 0.51, 3.159, 0.39, 4.104, 0.51, 1.035, 1.448, 5.121, 11.624, 1.155, NAN}},
};
// clang-format on

static void print_tunables(void) {
    puts("# Tunables\n\n"
         "Every key of a [feel file](feels.md). `make docs` writes this page from the table in\n"
         "`src/control/tunables.def`. The default is the value of a key that a file and its bases "
         "leave out.");
    Feel feel = feel_default();
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (row == tunables || !g_str_equal(row->section, row[-1].section)) {
            printf(
                "\n## [%s]\n\n| key | default | range | unit | meaning |\n|---|---|---|---|---|\n",
                row->section);
        }
        g_autofree char *range =
            row->kind == TUNABLE_TOGGLE
                ? g_strdup("true, false")
                : g_strdup_printf("%s to %s", text_from_number(row->least).text,
                                  text_from_number(row->most).text);
        printf("| `%s` | %s | %s | %s | %s |\n", row->key, feel_format_value(row, &feel).text,
               range, row->unit, row->help);
    }
}

static TextNumber figure_text(double value) {
    return isnan(value) ? (TextNumber){"none"} : text_from_fixed(value, 3);
}

static void print_preset(const Classic *classic, const Metrics *figures) {
    printf("\n## %s%s\n\n| figure | unit | measured | %s |\n|---|---|--:|--:|\n", classic->preset,
           classic->sprint ? ", with run held" : "", classic->game);
    for (int i = 0; i < METRIC_COUNT; i++) {
        printf("| %s | %s | %s | %s |\n", metric_info[i].label, metric_info[i].unit,
               figure_text(figures->values[i]).text,
               i < GAME_FIGURES ? figure_text(classic->values[i]).text : "");
    }
}

static bool print_presets(const AssetFolders *folders, GError **error) {
    puts("# Presets\n\n"
         "Seven feels imitate well-known games, using only the values in a feel file. Each is "
         "within 2% of\n"
         "its game on every figure (times: 2% or one tick; distances under a tile: 0.02).\n\n"
         "`make docs` writes this page. \"Measured\" is [`feelkit measure`](tuning.md#measuring). "
         "The "
         "games' figures come\n"
         "from flat-ground models of their movement rules, not from running the games; those of "
         "Hollow Knight\n"
         "and N++ are based on second-hand re-implementations.\n\n"
         "The presets also copy their games' air control, assists and moves. They leave out "
         "Celeste's wall\n"
         "climbing, Sonic's rolling and loops, and N++'s round body and fall damage.");
    g_autoptr(Measurer) measurer = measurer_create();
    for (size_t i = 0; i < G_N_ELEMENTS(classics) && !*error; i++) {
        g_autoptr(FeelFile) file = feel_file_load(folders, classics[i].preset, error);
        if (file) {
            Metrics figures = measure_all(measurer, &file->feel, classics[i].sprint);
            print_preset(&classics[i], &figures);
        }
    }
    return !*error;
}

static bool generate(const AssetFolders *folders, int argc, char **argv, GError **error) {
    static const struct {
        const char *name;
        void (*print)(void);
    } files[] = {{"tunables", print_tunables},
                 {"entities", print_entity_reference},
                 {"tileset", print_tiled_tileset},
                 {"classes", print_tiled_classes},
                 {"ldtk", print_ldtk_starter}};
    for (size_t i = 0; argc == 2 && i < G_N_ELEMENTS(files); i++) {
        if (g_str_equal(argv[1], files[i].name)) {
            files[i].print();
            return true;
        }
    }
    if (argc == 3 && g_str_equal(argv[1], "image")) {
        return write_tileset_image(folders, argv[2], error);
    }
    return argc == 2 && g_str_equal(argv[1], "presets") && print_presets(folders, error);
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_path_get_dirname(argv[0]);
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    AssetFolders folders = asset_folders_create(absolute);
    bool ok = generate(&folders, argc, argv, &error);
    asset_folders_destroy(&folders);
    if (!ok) {
        fprintf(stderr, "%s\n", error ? error->message : "usage: see \"docs\" in checks.mk");
    }
    return ok ? 0 : 2;
}
