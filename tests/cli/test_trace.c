// `trace --bodies`, and what a trace says of recordings from other builds.
#include "formats/recorder.h"
#include "formats/script.h"
#include "physics/physics.h"
#include "support/sim_run.h"

static const char yard[] = "[Crate Big]\nat = 12 1\nsize = 2 1\n[crate =1+1,\"x\"]\nat = 15 1\n"
                           "[bridge Span]\nfrom = 2 8\nto = 4 8\n"
                           "[map]\n........B.........\n..................\n"
                           "P.R...B...B.......\n##################\n";

static ProcessResult trace_bodies(const char *script, const char *output) {
    return test_run_feelkit("trace", test_write_file("yard.txt", yard), "--input",
                            test_write_file("run.input", script), "--bodies", output);
}

TEST(every_body_has_a_named_row_on_every_tick) {
    g_auto(ProcessResult) trace = trace_bodies("40 right\n", test_temp_path("bodies.csv"));
    assert_string_equal(trace.err, "");
    assert_int_equal(trace.status, 0);
    // The falling crate's landing is an event with no word.
    assert_null(strstr(trace.out, "null"));
    g_autofree char *rows = test_read_file(test_temp_path("bodies.csv"));
    assert_true(g_str_has_prefix(rows, "tick,name,x,y,angle\n0,Big,13.000000,1.500000,0.000000\n"));
    const char *parts[] = {"\n0,\"'=1+1,\"\"x\"\"\",15.5",
                           "\n0,Span1,2.",
                           "\n0,Span2,3.",
                           "\n0,crate1,8.5",
                           "\n0,crate2,6.5",
                           "\n0,crate3,10.5",
                           "\n0,boulder1,2.5"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        assert_contains(rows, parts[i]);
    }
    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    assert_int_equal(g_strv_length(lines), 2 + 41 * 8);

    // A boulder that is pushed to the right turns clockwise.
    g_auto(ProcessResult) shorter = trace_bodies("24 right\n", test_temp_path("bodies.csv"));
    g_autofree char *early = test_read_file(test_temp_path("bodies.csv"));
    const char *row = strstr(early, "\n24,boulder1,");
    assert_non_null(row);
    g_auto(GStrv) fields = g_strsplit(row, ",", 6);
    assert_true(g_ascii_strtod(fields[2], NULL) > 2.6);
    assert_true(g_ascii_strtod(fields[4], NULL) < -5);
}

TEST(the_bodies_never_replace_a_users_file) {
    test_assert_refused(trace_bodies("1\n", test_temp_path("yard.txt")), "reads that file");
    test_assert_refused(trace_bodies("1\n", test_temp_path("run.input")), "reads that file");
    test_assert_refused(trace_bodies("1\n", test_write_file("other.txt", "P\n#\n")), "a level");
    g_auto(ProcessResult) lost = trace_bodies("1\n", test_temp_path("no/folder.csv"));
    assert_int_equal(lost.status, 2);
    assert_contains(lost.err, "folder.csv");
}

TEST(a_recording_among_bodies_replays_bit_for_bit) {
    g_autoptr(Level) level = sim_run_level("%s", yard);
    Feel feel = feel_default();
    g_autoptr(Sim) live = sim_create(level, &feel);
    Recorder *recorder = recorder_create(live);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int tick = 0; tick < 600; tick++) {
        if (tick == 200) {
            sim_restart(live);
            recorder_restart(recorder, live);
        }
        ControlIntent intent = {.x = g_rand_double_range(random, -0.3, 1), .jump = tick % 90 > 70};
        recorder_tick(recorder, live, intent);
        sim_tick(live, intent);
    }
    g_autofree char *text = recorder_text(recorder);
    recorder_destroy(recorder);
    g_autoptr(Script) script = script_parse("run.input", text, NULL);
    assert_int_equal(script->physics, SIM_PHYSICS_VERSION);
    assert_null(script_mismatch_warning(script, level));
    g_autoptr(Sim) replay = sim_create(level, &script->feel);
    ScriptCursor cursor = {.script = script};
    for (ControlIntent intent; script_next(&cursor, replay, &intent);) {
        sim_tick(replay, intent);
    }
    assert_true(vec_equal(sim_state(replay)->position, sim_state(live)->position));
    for (guint i = 0; i < level->bodies->len; i++) {
        assert_true(vec_equal(sim_body(replay, i)->centre, sim_body(live, i)->centre));
    }
}

static ProcessResult trace_recorded_on(const char *box2d, int physics) {
    g_autofree char *script =
        g_strdup_printf("[recording]\nbox2d = %s\nphysics = %d\n[input]\n1\n", box2d, physics);
    return trace_bodies(script, test_temp_path("bodies.csv"));
}

TEST(a_recording_from_other_physics_plays_with_a_warning) {
    g_auto(ProcessResult) ours = trace_recorded_on(physics_version().text, SIM_PHYSICS_VERSION + 1);
    assert_int_equal(ours.status, 0);
    assert_contains(ours.err, "physics has changed");
    g_auto(ProcessResult) box2d = trace_recorded_on("2.3.0", SIM_PHYSICS_VERSION);
    assert_int_equal(box2d.status, 0);
    assert_contains(box2d.err, "Box2D 2.3.0");
    assert_null(strstr(box2d.err, "physics has changed"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_body_has_a_named_row_on_every_tick),
        cmocka_unit_test(the_bodies_never_replace_a_users_file),
        cmocka_unit_test(a_recording_among_bodies_replays_bit_for_bit),
        cmocka_unit_test(a_recording_from_other_physics_plays_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
