// feelkit export: each format gives the jump that the feel has here.
#include <jansson.h>
#include <math.h>

#include "analysis/export/export.h"
#include "analysis/measure.h"
#include "analysis/study.h"
#include "support/test.h"

static json_t *take_json(ProcessResult run) {
    assert_int_equal(run.status, 0);
    json_t *document = json_loads(run.out, 0, NULL);
    process_result_clear(&run);
    assert_non_null(document);
    return document;
}

static double number(const json_t *document, const char *group, const char *key) {
    const json_t *value = json_object_get(json_object_get(document, group), key);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

typedef struct Jump {
    double height, rise_time, air_time;
} Jump;

// A jump in the Toolkit, held or tapped for one step: at 50 Hz, each step's gravity comes before
// its move, and the multiplier is chosen by the speed at the start of the step.
static Jump toolkit_jump(const json_t *fields, double height, double time, bool held) {
    const double step = 0.02, gravity = 2 * height / (time * time);
    double y = 0, speed = sqrt(2 * gravity * height);
    Jump jump = {0};
    bool variable = json_is_true(
        json_object_get(json_object_get(fields, "characterJump"), "variablejumpHeight"));
    do {
        const char *rising = variable && !held && y > 0 ? "jumpCutOff" : "upwardMovementMultiplier";
        double multiplier = speed > 0.01 ? number(fields, "characterJump", rising)
                            : speed < -0.01
                                ? number(fields, "characterJump", "downwardMovementMultiplier")
                                : 1;
        speed = fmax(speed, -number(fields, "characterJump", "speedLimit"));
        speed -= gravity * multiplier * step;
        y += speed * step;
        jump.air_time += step;
        jump.rise_time = y > jump.height ? jump.air_time : jump.rise_time;
        jump.height = fmax(jump.height, y);
    } while (y > 0);
    return jump;
}

static void test_the_toolkit_jumps_as_high_and_as_long(void **state) {
    (void)state;
    g_autoptr(GPtrArray) paths = asset_path_list(test_folders(), &feel_asset_kind);
    assert_true(paths->len > 0);
    g_autoptr(Measurer) measurer = measurer_create();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(FeelFile) file = feel_file_load(test_folders(), paths->pdata[i], NULL);
        assert_non_null(file);
        const Feel *feel = &file->feel;
        Metrics ours = measure_motion(measurer, feel, false);
        json_auto_t *fields =
            take_json(test_run_feelkit("export", paths->pdata[i], "--to", "toolkit"));
        double height = number(fields, "characterJump", "jumpHeight");
        double time = number(fields, "characterJump", "timeToJumpApex");
        Jump theirs = toolkit_jump(fields, height, time, true);
        Jump tap = toolkit_jump(fields, height, time, false);
        // A charged jump becomes one of fixed height.
        Metric shortest = feel->jump_charge_time > 0 ? METRIC_JUMP_HEIGHT : METRIC_TAP_JUMP_HEIGHT;
        assert_near(tap.height / ours.values[shortest], 1, 0.005);
        assert_near(theirs.height / ours.values[METRIC_JUMP_HEIGHT], 1, 0.005);
        assert_near(theirs.rise_time, feel->jump_time_to_apex, 0.0101);
        bool hangs = feel->jump_apex_gravity < 1; // which the Toolkit cannot
        assert_near(theirs.air_time, ours.values[METRIC_AIR_TIME], hangs ? 0.08 : 0.04);
        // Without the correction it falls short by a step's share of the rise.
        Jump plain = toolkit_jump(fields, feel->jump_height, feel->jump_time_to_apex, true);
        assert_near(plain.height / feel->jump_height, 1 - 0.02 / feel->jump_time_to_apex, 0.003);
    }
}

static void test_the_toolkit_is_told_what_it_lacks(void **state) {
    (void)state;
    json_auto_t *fields =
        take_json(test_run_feelkit("export", "instant", "--to", "toolkit", "--set", "dash.speed=20",
                                   "--set", "jump.air_jumps=3"));
    const json_t *movement = json_object_get(fields, "characterMovement");
    assert_true(json_is_false(json_object_get(movement, "useAcceleration")));
    assert_near(number(fields, "characterMovement", "maxDecceleration"), 120, 0);
    assert_near(number(fields, "characterJump", "maxAirJumps"), 1, 0);
    assert_near(number(fields, "no_equivalent", "jump.air_jumps"), 3, 0);
    assert_near(number(fields, "no_equivalent", "dash.speed"), 20, 0);
    assert_near(number(fields, "no_equivalent", "body.mass"), 1, 0);
    assert_near(number(fields, "no_equivalent", "push.strength"), 2, 0);
    assert_null(json_object_get(json_object_get(fields, "no_equivalent"), "wall.jump_height"));
    assert_string_equal(
        json_string_value(json_array_get(json_object_get(fields, "outside_its_sliders"), 0)),
        "maxAcceleration");
}

TEST(test_the_toolkit_is_told_of_the_wild_moves) {
    json_auto_t *ragdoll = take_json(test_run_feelkit("export", "ragdoll", "--to", "toolkit"));
    assert_near(number(ragdoll, "no_equivalent", "bounce.wall"), 0.6, 1e-6);
    assert_near(number(ragdoll, "no_equivalent", "tumble.speed"), 9, 0);
    json_auto_t *king = take_json(test_run_feelkit("export", "jump-king-like", "--to", "toolkit"));
    assert_near(number(king, "no_equivalent", "jump.charge_time"), 0.5, 0);
    assert_near(number(king, "characterJump", "jumpCutOff"), 1, 0);
}

TEST(test_the_toolkit_keeps_a_fixed_jump_fixed) {
    json_auto_t *fields = take_json(test_run_feelkit("export", "default", "--to", "toolkit",
                                                     "--set", "jump.release_gravity=1"));
    assert_true(json_is_false(
        json_object_get(json_object_get(fields, "characterJump"), "variablejumpHeight")));
}

TEST(test_the_toolkit_ranges_are_those_of_the_inspector) {
    const char *cases[][2] = {
        {"run.max_speed=1", "[]"},
        {"run.max_speed=21", "[\"maxSpeed\"]"},
        {"air.deceleration=0", "[]"},
        {"run.acceleration=101", "[\"maxAcceleration\"]"},
        {"jump.time_to_apex=1.22", "[]"},
        {"jump.max_fall_speed=0", "[]"},
        {"assist.coyote_time=0.35", "[\"coyoteTime\"]"},
        {"assist.jump_buffer=0.35", "[\"jumpBuffer\"]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        json_auto_t *fields =
            take_json(test_run_feelkit("export", "default", "--to", "toolkit", "--set",
                                       "run.turn_speed=100", "--set", cases[i][0]));
        g_autofree char *outside = json_dumps(json_object_get(fields, "outside_its_sliders"), 0);
        assert_string_equal(outside, cases[i][1]);
    }
}

// A null is a limit that is never reached.
static double value_of(const json_t *values, const char *key) {
    const json_t *value = json_object_get(values, key);
    assert_non_null(value);
    return json_is_null(value) ? INFINITY : json_number_value(value);
}

typedef struct Flight {
    double t, y, vy;
} Flight;

// The stepping code of docs/export.md, line for line.
static void step_as_documented(const json_t *values, Flight *flight, bool button, double dt) {
    double min_hold = value_of(values, "min_hold_time"), hold = value_of(values, "jump_hold_time");
    double apex = value_of(values, "apex_speed"), cap = value_of(values, "max_fall_speed");
    double min_height = value_of(values, "min_jump_height");
    while (dt > 0) {
        double t = flight->t, vy = flight->vy, g = 0, until = 0;
        bool held = button || t < min_hold;
        double span = t < min_hold ? fmin(dt, min_hold - t) : dt;
        if (held && t < hold) {
            span = fmin(span, hold - t);
        } else if (held && vy > apex) {
            g = value_of(values, "gravity"), until = apex;
        } else if (held && vy > 0) {
            g = value_of(values, "apex_gravity");
        } else if (held && vy > -fmin(apex, cap)) {
            g = value_of(values, "apex_fall_gravity"), until = -fmin(apex, cap);
        } else if (vy > 0) {
            vy = fmin(vy, value_of(values, "release_speed"));
            g = value_of(values, "release_gravity");
            g = flight->y < min_height ? fmin(g, vy * vy / (2 * (min_height - flight->y))) : g;
        } else if (vy > -cap) {
            g = value_of(values, "fall_gravity"), until = -cap;
        }
        double next = vy - g * span;
        if (g > 0 && next < until) {
            next = until, span = (vy - until) / g;
        }
        *flight = (Flight){t + span, flight->y + (vy + next) / 2 * span, next};
        dt -= span;
    }
}

static Jump documented_jump(const json_t *values, bool held, double dt) {
    Flight flight = {.vy = value_of(values, "jump_speed")};
    Jump jump = {0};
    do {
        step_as_documented(values, &flight, held, dt);
        jump.height = fmax(jump.height, flight.y / 16);
    } while (flight.y > 0);
    jump.air_time = flight.t;
    return jump;
}

static void assert_json_gives_the_jumps(Measurer *measurer, const Feel *feel, double dt) {
    Metrics ours = measure_motion(measurer, feel, false);
    g_autofree char *text = export_json(&(Export){"feel", feel, 16});
    json_auto_t *document = json_loads(text, 0, NULL);
    const json_t *physics = json_object_get(document, "physics");
    Jump full = documented_jump(physics, true, dt), tap = documented_jump(physics, false, dt);
    const json_t *charge = json_object_get(physics, "charge");
    if (json_is_object(charge)) {
        json_auto_t *tapped = json_deep_copy(physics);
        double low = value_of(charge, "min_jump_speed"), high = value_of(physics, "jump_speed");
        double fraction = 1 / feel->time_tick_rate / value_of(charge, "time");
        json_object_set_new(tapped, "jump_speed", json_real(low + (high - low) * fraction));
        tap = documented_jump(tapped, false, dt);
    }
    Jump running = documented_jump(json_object_get(physics, "running_jump"), true, dt);
    assert_near(full.height / ours.values[METRIC_JUMP_HEIGHT], 1, 0.01);
    assert_near(tap.height / ours.values[METRIC_TAP_JUMP_HEIGHT], 1, 0.01);
    assert_near(running.height / ours.values[METRIC_RUNNING_JUMP_HEIGHT], 1, 0.01);
    assert_near(full.air_time, ours.values[METRIC_AIR_TIME], dt + 1 / feel->time_tick_rate);
}

TEST(test_json_alone_gives_every_shipped_jump) {
    g_autoptr(GPtrArray) paths = asset_path_list(test_folders(), &feel_asset_kind);
    g_ptr_array_extend_and_steal(paths, asset_path_list(test_folders(), feel_asset_kind.fallback));
    assert_true(paths->len > 11);
    g_autoptr(Measurer) measurer = measurer_create();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(FeelFile) file = feel_file_load(test_folders(), paths->pdata[i], NULL);
        assert_non_null(file);
        assert_json_gives_the_jumps(measurer, &file->feel, 1.0 / 60);
        assert_json_gives_the_jumps(measurer, &file->feel, 1.0 / 144);
    }
}

TEST(test_json_alone_gives_random_jumps) {
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    g_autoptr(Measurer) measurer = measurer_create();
    for (int i = 0; i < 60; i++) {
        Feel feel = feel_default();
        feel.jump_height = g_rand_double_range(random, 2, 7);
        feel.jump_time_to_apex = g_rand_double_range(random, 0.25, 0.8);
        feel.jump_release_gravity = g_rand_double_range(random, 1, 6);
        feel.time_tick_rate = g_rand_double_range(random, 30, 120);
        double *extras[] = {&feel.jump_min_height, &feel.jump_min_time,   &feel.jump_hold_time,
                            &feel.jump_apex_band,  &feel.jump_run_height, &feel.jump_run_time};
        const double max[] = {2, 0.15, 0.2, 0.6, 1, 0.1};
        for (size_t j = 0; j < G_N_ELEMENTS(extras); j++) {
            *extras[j] = g_rand_boolean(random) ? g_rand_double_range(random, 0, max[j]) : 0;
        }
        feel.jump_apex_gravity = g_rand_double_range(random, 0.3, 1);
        assert_json_gives_the_jumps(measurer, &feel, 1.0 / 240);
    }
}

static void test_json_is_in_pixels(void **state) {
    (void)state;
    const char *path =
        test_write_file("plain.ini", "[run]\nmax_speed = 10\nfriction = 1\n[jump]\n"
                                     "height = 4\ntime_to_apex = 0.5\nfall_gravity = 2\n");
    json_auto_t *values =
        take_json(test_run_feelkit("export", path, "--to", "json", "--pixels-per-tile", "32"));
    assert_near(number(values, "physics", "top_speed"), 9 * 32, 1e-4);
    assert_near(number(values, "physics", "jump_speed"), 16 * 32, 1e-4);
    assert_near(number(values, "physics", "fall_gravity"), 64 * 32, 1e-4);
    assert_near(number(values, "jump", "height"), 128, 0);
    assert_near(number(values, "jump", "time_to_apex"), 0.5, 0);
}

static const char jumper[] =
    "#include <stdio.h>\n#include \"feel.h\"\n"
    "int main(void) {\n"
    "    Feel feel = feel_2_my_feel_values();\n"
    "    ControlState state = {0};\n"
    "    ControlSenses senses = {.grounded = true};\n"
    "    double y = 0;\n"
    "    do {\n"
    "        ControlIntent intent = {.jump = true};\n"
    "        senses.velocity = control_tick(&feel, &state, intent, &senses).velocity;\n"
    "        senses.grounded = false;\n"
    "        y += senses.velocity.y > 0 ? senses.velocity.y / feel.time_tick_rate : 0;\n"
    "    } while (senses.velocity.y > 0);\n"
    "    printf(\"%.1f\", y);\n"
    "}\n";

static void test_c_compiles_against_the_installed_library(void **state) {
    (void)state;
    const char *feel =
        test_write_file("2 My-feel.ini", "[feel]\nbase = chaotic\n[jump]\nheight = 5.3\n");
    g_auto(ProcessResult) export =
        test_run_feelkit("export", feel, "--to", "c", "-o", test_temp_path("feel.h"));
    assert_int_equal(export.status, 0);
    test_write_file("jumper.c", jumper);
    // Its own build folder keeps it apart from the make that is running the tests.
    static const char script[] =
        "MAKEFLAGS= make -s install-library SANITIZE= CFLAGS=-O0 OUT=\"$1/out\" PREFIX=\"$1/usr\" "
        "&& "
        "cd \"$1\" && cc -std=c17 -Wall -Wextra -Werror jumper.c -o jumper "
        "$(PKG_CONFIG_PATH=usr/lib/pkgconfig pkg-config --cflags --libs feelkit-control) && "
        "./jumper";
    g_auto(ProcessResult) run =
        test_spawn((const char *[]){"sh", "-c", script, "sh", test_temp_path("."), NULL});
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, "5.3");
}

static void test_a_blend_is_reached_through_its_study(void **state) {
    (void)state;
    g_auto(ProcessResult) run = test_run_feelkit("export", "instant-vs-chaotic#blend", "--to",
                                                 "ini", "-o", test_temp_path("won.ini"));
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), test_temp_path("won.ini"), NULL);
    g_autoptr(Study) study = study_load(test_folders(), "instant-vs-chaotic", NULL);
    assert_true(run.status == 0 && file && study);
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        assert_near(tunable_get(row, &file->feel), tunable_get(row, &study->feels[2].played), 0);
    }
    assert_true(file->feel.juice_lean != study->feels[2].own.juice_lean);
}

static void test_mistakes_are_refused(void **state) {
    (void)state;
    const char *mine = test_write_file("mine.ini", "");
    const char *cases[][4] = {{"tolkit", "-o", test_temp_path("x"), "did you mean \"toolkit\""},
                              {"json", "--pixels-per-tile", "0", "--pixels-per-tile"},
                              {"c", "--pixels-per-tile", "16", "only for --to json"},
                              {"ini", "-o", mine, "reads that file"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProcessResult) run =
            test_run_feelkit("export", mine, "--to", cases[i][0], cases[i][1], cases[i][2]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][3]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_toolkit_jumps_as_high_and_as_long),
        cmocka_unit_test(test_the_toolkit_is_told_what_it_lacks),
        cmocka_unit_test(test_the_toolkit_is_told_of_the_wild_moves),
        cmocka_unit_test(test_the_toolkit_keeps_a_fixed_jump_fixed),
        cmocka_unit_test(test_the_toolkit_ranges_are_those_of_the_inspector),
        cmocka_unit_test(test_json_alone_gives_every_shipped_jump),
        cmocka_unit_test(test_json_alone_gives_random_jumps),
        cmocka_unit_test(test_json_is_in_pixels),
        cmocka_unit_test(test_c_compiles_against_the_installed_library),
        cmocka_unit_test(test_a_blend_is_reached_through_its_study),
        cmocka_unit_test(test_mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
