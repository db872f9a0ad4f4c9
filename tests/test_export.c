// feelkit export: each format gives the jump that the feel has here.
#include <jansson.h>
#include <math.h>

#include "lab/measure.h"
#include "lab/study/study.h"
#include "support/check.h"

static json_t *take_json(Outcome run) {
    assert_int_equal(run.status, 0);
    json_t *document = json_loads(run.out, 0, NULL);
    outcome_clear(&run);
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

// A held jump in the Toolkit: at 50 Hz, each step's gravity comes before its move, and the
// multiplier is chosen by the speed at the start of the step.
static Jump toolkit_jump(const json_t *fields, double height, double time) {
    const double step = 0.02, gravity = 2 * height / (time * time);
    double y = 0, speed = sqrt(2 * gravity * height);
    Jump jump = {0};
    do {
        double multiplier =
            speed > 0.01    ? number(fields, "characterJump", "upwardMovementMultiplier")
            : speed < -0.01 ? number(fields, "characterJump", "downwardMovementMultiplier")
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
    g_autoptr(GPtrArray) paths = folders_list(check_folders(), &feel_shelf);
    assert_true(paths->len > 0);
    g_autoptr(Measurer) measurer = measurer_create();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(FeelFile) file = feel_file_load(check_folders(), paths->pdata[i], NULL);
        assert_non_null(file);
        const Feel *feel = &file->feel;
        Figures ours = measure_motion(measurer, feel, false);
        json_auto_t *fields = take_json(check_run("export", paths->pdata[i], "--to", "toolkit"));
        Jump theirs = toolkit_jump(fields, number(fields, "characterJump", "jumpHeight"),
                                   number(fields, "characterJump", "timeToJumpApex"));
        assert_near(theirs.height / ours.of[FIGURE_JUMP_HEIGHT], 1, 0.005);
        assert_near(theirs.rise_time, feel->jump_time_to_apex, 0.0101);
        bool hangs = feel->jump_apex_gravity < 1; // which the Toolkit cannot
        assert_near(theirs.air_time, ours.of[FIGURE_AIR_TIME], hangs ? 0.08 : 0.04);
        // Without the correction it falls short by a step's share of the rise.
        Jump plain = toolkit_jump(fields, feel->jump_height, feel->jump_time_to_apex);
        assert_near(plain.height / feel->jump_height, 1 - 0.02 / feel->jump_time_to_apex, 0.003);
    }
}

static void test_the_toolkit_is_told_what_it_lacks(void **state) {
    (void)state;
    json_auto_t *fields = take_json(check_run("export", "instant", "--to", "toolkit", "--set",
                                              "dash.speed=20", "--set", "jump.air_jumps=3"));
    const json_t *movement = json_object_get(fields, "characterMovement");
    assert_true(json_is_false(json_object_get(movement, "useAcceleration")));
    assert_near(number(fields, "characterMovement", "maxDecceleration"), 120, 0);
    assert_near(number(fields, "characterJump", "maxAirJumps"), 1, 0);
    assert_near(number(fields, "no_equivalent", "jump.air_jumps"), 3, 0);
    assert_near(number(fields, "no_equivalent", "dash.speed"), 20, 0);
    assert_null(json_object_get(json_object_get(fields, "no_equivalent"), "wall.jump_height"));
    assert_string_equal(
        json_string_value(json_array_get(json_object_get(fields, "outside_its_sliders"), 0)),
        "maxAcceleration");
}

static void test_json_is_in_pixels(void **state) {
    (void)state;
    const char *path =
        check_write("plain.ini", "[run]\nmax_speed = 10\nfriction = 1\n[jump]\n"
                                 "height = 4\ntime_to_apex = 0.5\nfall_gravity = 2\n");
    json_auto_t *values =
        take_json(check_run("export", path, "--to", "json", "--pixels-per-tile", "32"));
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
        check_write("2 My-feel.ini", "[feel]\nbase = chaotic\n[jump]\nheight = 5.3\n");
    g_auto(Outcome) export = check_run("export", feel, "--to", "c", "-o", check_path("feel.h"));
    assert_int_equal(export.status, 0);
    check_write("jumper.c", jumper);
    // Its own build folder keeps it apart from the make that is running the tests.
    static const char script[] =
        "MAKEFLAGS= make -s install-library SANITIZE= CFLAGS=-O0 OUT=\"$1/out\" PREFIX=\"$1/usr\" "
        "&& "
        "cd \"$1\" && cc -std=c17 -Wall -Wextra -Werror jumper.c -o jumper "
        "$(PKG_CONFIG_PATH=usr/lib/pkgconfig pkg-config --cflags --libs feelkit-control) && "
        "./jumper";
    g_auto(Outcome) run =
        check_spawn((const char *[]){"sh", "-c", script, "sh", check_path("."), NULL});
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, "5.3");
}

static void test_a_blend_is_reached_through_its_study(void **state) {
    (void)state;
    g_auto(Outcome) run =
        check_run("export", "instant-vs-chaotic#blend", "--to", "ini", "-o", check_path("won.ini"));
    g_autoptr(FeelFile) file = feel_file_load(check_folders(), check_path("won.ini"), NULL);
    g_autoptr(Study) study = study_load(check_folders(), "instant-vs-chaotic", NULL);
    assert_true(run.status == 0 && file && study);
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        assert_near(tunable_get(row, &file->feel), tunable_get(row, &study->feels[2].own), 0);
    }
}

static void test_mistakes_are_refused(void **state) {
    (void)state;
    const char *mine = check_write("mine.ini", "");
    const char *cases[][4] = {{"tolkit", "-o", check_path("x"), "did you mean \"toolkit\""},
                              {"json", "--pixels-per-tile", "0", "--pixels-per-tile"},
                              {"c", "--pixels-per-tile", "16", "only for --to json"},
                              {"ini", "-o", mine, "reads that file"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Outcome) run =
            check_run("export", mine, "--to", cases[i][0], cases[i][1], cases[i][2]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][3]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_toolkit_jumps_as_high_and_as_long),
        cmocka_unit_test(test_the_toolkit_is_told_what_it_lacks),
        cmocka_unit_test(test_json_is_in_pixels),
        cmocka_unit_test(test_c_compiles_against_the_installed_library),
        cmocka_unit_test(test_a_blend_is_reached_through_its_study),
        cmocka_unit_test(test_mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
