// The cost of a tick beside a bare Box2D step, and of the commands that are made of ticks.
#include <math.h>

#include "formats/feel_file.h"
#include "level/load.h"
#include "physics/physics.h"
#include "sim/sim.h"
#include "timing.h"

enum { TICKS = 200000 };

// Box2D alone, as the peers use it: a floor, the level's crates if there is a level, and a box
// whose velocity is set before each step.
static double time_bare_steps(const Level *level, int ticks) {
    double width = level ? level->width : 40;
    Physics *physics =
        physics_create(&(PhysicsWorldDef){.origin = {width / 2, 5}, .gravity = SIM_GRAVITY});
    Vec room[] = {{width + 1, 999}, {width, 999}, {width, 5}, {0, 5}, {0, 999}, {-1, 999}};
    PhysicsMaterial materials[G_N_ELEMENTS(room)];
    for (size_t i = 0; i < G_N_ELEMENTS(room); i++) {
        materials[i] = (PhysicsMaterial){BODY_FRICTION, 0};
    }
    PhysicsFilter all = {1, 1, false};
    physics_add_chain(physics, &(PhysicsChainDef){room, materials, G_N_ELEMENTS(room), all, 0, 1});
    for (guint i = 0; level && i < level->bodies->len; i++) {
        const LevelBody *crate = level_body(level, i);
        PhysicsBodyDef def = {.state = {crate->centre, {1, 0}, .awake = true}, .gravity_scale = 1};
        physics_add_shape(physics_create_body(physics, &def),
                          &(PhysicsShapeDef){.box = box_around(vec(0, 0), crate->size),
                                             .mass = crate->mass,
                                             .friction = BODY_FRICTION,
                                             .filter = all});
    }
    PhysicsBodyDef def = {.type = PHYSICS_CHARACTER,
                          .state = {level ? level->start : vec(20, 5), {1, 0}, .awake = true}};
    PhysicsBody hero = physics_create_body(physics, &def);
    physics_add_shape(hero, &(PhysicsShapeDef){.box = box_standing(vec(0, 0), vec(0.7, 0.95)),
                                               .mass = 1,
                                               .filter = all});
    Vec velocity = {0, 0};
    double start = timing_now();
    for (int tick = 0; tick < ticks; tick++) {
        velocity.x = control_move_towards(velocity.x, tick / 60 % 2 ? -9 : 9, 1);
        velocity.y = tick % 97 == 96 ? 16 : fmax(velocity.y - 1, -22);
        physics_set_velocity(hero, velocity);
        physics_step(physics, 1.0 / 60);
        velocity = physics_body_state(physics, hero).velocity;
    }
    double seconds = timing_now() - start;
    physics_destroy(physics);
    return seconds;
}

static double time_ticks_among_bodies(const Level *level, const Feel *feel, int ticks) {
    g_autoptr(Sim) sim = sim_create(level, feel);
    double start = timing_now();
    for (int tick = 0; tick < ticks; tick++) {
        sim_tick(sim, (ControlIntent){.x = tick / 60 % 2 ? -1 : 1,
                                      .jump = tick % 97 >= 96 || tick % 97 < 11});
    }
    return timing_now() - start;
}

// Rows of crates that fall into a heap on a floor five tiles up, as in the peers' scene.
static Level *crate_level(const AssetFolders *folders, int width, int rows) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "%*sP\n.\n", width / 2, "");
    for (int y = 0; y < rows + 11; y++) {
        for (int x = 0; x < width; x++) {
            g_string_append_c(text, y >= rows + 6 ? '#' : y < rows && (x + y) % 2 == 0 ? 'B' : '.');
        }
        g_string_append_c(text, '\n');
    }
    return level_load(folders, timing_write("crates.txt", text->str), NULL);
}

static void compare_among_bodies(const AssetFolders *folders, const Feel *feel) {
    static const int scenes[][3] = {{40, 10, 600}, {80, 50, 300}};
    timing_heading("A tick among rigid bodies");
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(Level) level = crate_level(folders, scenes[i][0], scenes[i][1]);
        int ticks = scenes[i][2];
        double bare[TIMING_RUNS], ours[TIMING_RUNS];
        for (int run = 0; run < TIMING_RUNS; run++) {
            bare[run] = time_bare_steps(level, ticks) * 1e6 / ticks;
            ours[run] = time_ticks_among_bodies(level, feel, ticks) * 1e6 / ticks;
        }
        g_autofree char *label = g_strdup_printf("%u crates", level->bodies->len);
        timing_row("bare Box2D step of the same bodies", timing_median(bare, TIMING_RUNS), "us");
        timing_goal(label, timing_median(ours, TIMING_RUNS), "us", timing_median(bare, TIMING_RUNS),
                    1.25);
    }
}

// Groups of 50 entities, 100 tiles apart. The hero has a pen under the first, and never dies.
static Level *entity_level(const AssetFolders *folders, int groups) {
    static const char *const rows[] = {
        "..o.o.o.o.o.V.*.*.V.o.o.o.o.o.V.*.*.V...@..@.o.o",
        "",
        "",
        "",
        "#.E..E..E.#.E..E..E.#B#B#B#B#R#R#^^^^^#S#S#T#T#...N#...N#C#W#W#H#H#",
        "###################################################################"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t y = 0; y < G_N_ELEMENTS(rows); y++) {
        for (int i = 0; i < groups; i++) {
            g_string_append_printf(text, "%-100s", rows[y]);
        }
        g_string_append(text, ".\n");
    }
    g_string_append_printf(text, ".\n.\n.\n.\n%30s#\n%19sP%10s#\n", "", "", "");
    g_string_append(text, "###############################\n");
    return level_load(folders, timing_write("entities.txt", text->str), NULL);
}

static void compare_among_entities(const AssetFolders *folders, const Feel *feel) {
    const int ticks = 6000;
    g_autoptr(Level) near = entity_level(folders, 1);
    g_autoptr(Level) spread = entity_level(folders, 40);
    double few[TIMING_RUNS], many[TIMING_RUNS];
    for (int run = 0; run < TIMING_RUNS; run++) {
        few[run] = time_ticks_among_bodies(near, feel, ticks) * 1e6 / ticks;
        many[run] = time_ticks_among_bodies(spread, feel, ticks) * 1e6 / ticks;
    }
    g_autofree char *near_label = g_strdup_printf("%u near the hero", near->entities->len);
    g_autofree char *spread_label =
        g_strdup_printf("%u over %d tiles", spread->entities->len, spread->width);
    timing_heading("A tick among entities");
    timing_row(near_label, timing_median(few, TIMING_RUNS), "us");
    timing_goal(spread_label, timing_median(many, TIMING_RUNS), "us",
                timing_median(few, TIMING_RUNS), 1.2);
}

static double time_ticks(const Level *level, const Feel *feel) {
    g_autoptr(Sim) sim = sim_create(level, feel);
    double start = timing_now();
    for (int tick = 0; tick < TICKS; tick++) {
        sim_tick(sim, (ControlIntent){.x = tick / 400 % 2 ? -1 : 1,
                                      .jump = tick % 97 > 76,
                                      .dash = tick % 211 == 0,
                                      .down = tick % 301 > 290,
                                      .run = tick % 500 > 250});
    }
    return timing_now() - start;
}

// Returns microseconds per tick, or per bare Box2D step if there is no level.
static double median_tick(const Level *level, const Feel *feel) {
    double runs[TIMING_RUNS];
    for (int i = 0; i < TIMING_RUNS; i++) {
        runs[i] = (level ? time_ticks(level, feel) : time_bare_steps(NULL, TICKS)) * 1e6 / TICKS;
    }
    return timing_median(runs, TIMING_RUNS);
}

static void compare_ticks(const AssetFolders *folders, const Feel *plain, const Feel *everything) {
    static const int scenes[][4] = {{200, 50, 0, false},  {2000, 500, 0, false},
                                    {200, 50, 0, true},   {2000, 500, 0, true},
                                    {2000, 50, 50, true}, {2000, 50, 500, true}};
    g_autofree char *heading = g_strdup_printf("A tick, on Box2D %s", physics_version().text);
    timing_heading(heading);
    double bare = median_tick(NULL, NULL);
    timing_row("bare Box2D step", bare, "us");
    TimingRun love = timing_run((const char *const[]){"love", "../shared/peers/love", NULL},
                                (const char *const[]){"PEER_TICKS=200000", NULL});
    if (love.ran) {
        timing_row("LOVE", love.printed, "us");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        const int *scene = scenes[i];
        g_autoptr(Level) level =
            level_load(folders, timing_level(scene[0], scene[1], scene[2]), NULL);
        g_autofree char *label =
            g_strdup_printf("%dx%d, %s, %d movers", scene[0], scene[1],
                            scene[3] ? "every move" : "default feel", scene[2]);
        timing_goal(label, median_tick(level, scene[3] ? everything : plain), "us", bare, 2);
    }
}

static void time_commands(const AssetFolders *folders) {
    const char *program = g_getenv("FEELKIT");
    timing_heading("Whole commands");
    timing_row("--version",
               timing_run((const char *const[]){program, "--version", NULL}, NULL).seconds * 1e3,
               "ms");
    for (int scale = 1; scale <= 10; scale *= 10) {
        g_autofree char *script = g_strdup_printf("%d right\n", 10000 * scale);
        const char *trace[] = {program,
                               "trace",
                               timing_level(200 * scale, 50 * scale, 0),
                               "--input",
                               timing_write("scene.input", script),
                               NULL};
        g_autofree char *label =
            g_strdup_printf("trace, %dx%d, %d ticks", 200 * scale, 50 * scale, 10000 * scale);
        timing_row(label, timing_run(trace, NULL).seconds * 1e3, "ms");
    }
    g_autoptr(GPtrArray) feels = asset_path_list(folders, &feel_asset_kind);
    for (guint i = 0; i < feels->len; i++) {
        g_autofree char *name = asset_path_stem(feels->pdata[i]);
        g_autofree char *label = g_strconcat("measure ", name, ", against 50 ms", NULL);
        TimingRun run = timing_run((const char *const[]){program, "measure", name, NULL}, NULL);
        timing_goal(label, run.seconds * 1e3, "ms", 50, 1);
    }
    const char *slow[] = {program, "measure", timing_slow_feel(10), NULL};
    timing_row("measure, a feel ten times as slow", timing_run(slow, NULL).seconds * 1e3, "ms");
}

int main(void) {
    AssetFolders folders = timing_folders();
    g_autoptr(FeelFile) plain = feel_file_load(&folders, "default", NULL);
    g_autoptr(FeelFile) explorer = feel_file_load(&folders, "explorer", NULL);
    // Any movement value that is still off is switched on.
    Feel everything = explorer->feel;
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (tunable_get(row, &everything) == 0 && row->kind != TUNABLE_TOGGLE) {
            tunable_set(row, &everything, fmax(row->usual_most / 5, row->kind == TUNABLE_COUNT));
        }
    }
    compare_ticks(&folders, &plain->feel, &everything);
    compare_among_bodies(&folders, &plain->feel);
    compare_among_entities(&folders, &plain->feel);
    time_commands(&folders);
    asset_folders_destroy(&folders);
    return 0;
}
