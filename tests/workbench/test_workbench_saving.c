// Saving, replacing and leaving a feel in the workbench: no tuning and no file is lost unasked.
#include <glib/gstdio.h>

#include "formats/feel_save.h"
#include "support/workbench_fixture.h"

static void cycling_asks_before_it_loses_tuning(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_type_speed(bench, "12");
    workbench_fixture_key(bench, SDL_SCANCODE_F);
    workbench_fixture_click(bench, "Cancel");
    assert_true(bench->feel->run_max_speed == 12);
    workbench_fixture_key(bench, SDL_SCANCODE_F);
    workbench_fixture_click(bench, "Discard");
    test_assert_file(bench->path, WORKBENCH_FIXTURE_FEEL);
    const char *const order[] = {"default", "instant", "chaotic"};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        assert_string_equal(workbench_feel_name(bench->workbench), order[i]);
        workbench_fixture_key(bench, SDL_SCANCODE_F);
    }
}

static void a_feel_saved_on_the_way_to_itself_stays_saved(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_type_speed(bench, "12");
    workbench_choose_feel(bench->workbench, bench->path);
    ui_fixture_frame(bench->ui);
    workbench_fixture_click(bench, "Save");
    assert_true(bench->feel->run_max_speed == 12 && !workbench_is_unsaved(bench->workbench));
}

static void leaving_waits_for_the_answer(void **state) {
    WorkbenchFixture *bench = *state;
    assert_true(workbench_may_leave(bench->workbench));
    workbench_fixture_type_speed(bench, "12");
    assert_false(workbench_may_leave(bench->workbench));
    ui_fixture_frame(bench->ui);
    workbench_fixture_key(bench, SDL_SCANCODE_ESCAPE);
    assert_false(workbench_poll_leave_confirmed(bench->workbench));
    assert_false(workbench_may_leave(bench->workbench));
    ui_fixture_frame(bench->ui);
    workbench_fixture_click(bench, "Save");
    assert_true(workbench_poll_leave_confirmed(bench->workbench));
    test_assert_file(bench->path, "; my notes\r\n[run]\r\nmax_speed = 12 ; brisk\r\n");
}

static void a_shipped_feel_is_saved_as_a_copy(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_choose_feel(bench->workbench, "instant");
    g_autofree char *shipped = g_strdup(workbench_files(bench->workbench)->pdata[0]);
    g_autofree char *before = test_read_file(shipped);
    workbench_fixture_type_speed(bench, "12");
    workbench_fixture_click(bench, "Save");
    workbench_fixture_click(bench, "Save a copy");
    const char *const refused[] = {"Instant", "../up", " "};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        ui_fixture_type(bench->ui, refused[i]);
        assert_true(workbench_has_dialog(bench->workbench));
    }
    ui_fixture_type(bench->ui, "빠른 run.ini");
    assert_false(workbench_has_dialog(bench->workbench) || workbench_is_unsaved(bench->workbench));
    test_assert_file(shipped, before);
    g_autoptr(GString) whole = g_string_new("");
    feel_write(whole, bench->feel);
    g_autofree char *copy = g_build_filename(test_folders()->user, "feels", "빠른 run.ini", NULL);
    test_assert_file(copy, whole->str);

    workbench_fixture_type_speed(bench, "13");
    workbench_fixture_click(bench, "Save as");
    ui_fixture_type(bench->ui, "빠른 RUN");
    ui_fixture_find(bench->ui, "Replace");
    workbench_fixture_click(bench, "Cancel");
    test_assert_file(copy, whole->str);
    g_remove(copy);
}

static void an_outside_edit_is_neither_lost_nor_forced(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_edit_file(bench, "[run]\nmax_speed = 5\n");
    assert_true(workbench_reload(bench->workbench, NULL));
    assert_true(bench->feel->run_max_speed == 5 && !workbench_is_unsaved(bench->workbench));
    workbench_fixture_type_speed(bench, "12");
    workbench_fixture_edit_file(bench, "[run]\nmax_speed = 6\n");
    assert_true(workbench_reload(bench->workbench, NULL));
    ui_fixture_frame(bench->ui);
    workbench_fixture_click(bench, "Keep mine");
    assert_true(bench->feel->run_max_speed == 12);
    workbench_fixture_click(bench, "Save");
    workbench_fixture_click(bench, "Cancel");
    test_assert_file(bench->path, "[run]\nmax_speed = 6\n");
    workbench_fixture_click(bench, "Save");
    workbench_fixture_click(bench, "Overwrite");
    test_assert_file(bench->path, "[run]\nmax_speed = 12\n");
    assert_true(workbench_reload(bench->workbench, NULL) &&
                !workbench_has_dialog(bench->workbench));

    workbench_fixture_type_speed(bench, "13");
    workbench_fixture_edit_file(bench, "[run]\nmax_speed = oops\n");
    assert_false(workbench_reload(bench->workbench, NULL));
    workbench_fixture_click(bench, "Save");
    assert_true(bench->feel->run_max_speed == 13 && workbench_has_dialog(bench->workbench));
    test_assert_file(bench->path, "[run]\nmax_speed = oops\n");
}

static void drag_blend(WorkbenchFixture *bench) {
    workbench_fixture_click(bench, "Blend");
    Vec slider = ui_fixture_find(bench->ui, "blend");
    ui_fixture_drag(bench->ui, slider, vec_add(slider, vec(40, 0)));
}

static void a_blend_is_not_saved_over_a_feel_unasked(void **state) {
    WorkbenchFixture *bench = *state;
    drag_blend(bench);
    workbench_fixture_click(bench, "Save");
    assert_true(workbench_has_dialog(bench->workbench));
    workbench_fixture_click(bench, "Cancel");
    // It is still a blend after more tuning, and after Reset is undone.
    workbench_fixture_click(bench, "Run");
    workbench_fixture_type_speed(bench, "13");
    workbench_fixture_click(bench, "Reset");
    workbench_fixture_click(bench, "Undo");
    ui_fixture_key(bench->ui, SDL_SCANCODE_S, KMOD_LCTRL);
    workbench_fixture_click(bench, "New feel");
    ui_fixture_type(bench->ui, "mixed");
    test_assert_file(bench->path, WORKBENCH_FIXTURE_FEEL);
    g_autoptr(FeelFile) mixed = feel_file_load(test_folders(), "mixed", NULL);
    assert_non_null(mixed);
    assert_int_equal(tuning_count_differences(&mixed->feel, bench->feel), 0);
    assert_true(mixed->feel.run_max_speed == 13);
}

static void an_undone_blend_leaves_saving_as_it_was(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_fixture_type_speed(bench, "13");
    drag_blend(bench);
    workbench_fixture_click(bench, "Undo");
    workbench_fixture_click(bench, "Save");
    test_assert_file(bench->path, "; my notes\r\n[run]\r\nmax_speed = 13 ; brisk\r\n");
}

static void the_list_of_feels_opens_renames_and_deletes(void **state) {
    WorkbenchFixture *bench = *state;
    const char *old = test_write_file("feelkit/feels/listed.ini", "[run]\nmax_speed = 4\n");
    const char *renamed = test_temp_path("feelkit/feels/느림.ini");
    workbench_fixture_click(bench, "feel");
    workbench_fixture_click(bench, "listed");
    assert_near(bench->feel->run_max_speed, 4, 0);
    workbench_fixture_type_speed(bench, "5");
    workbench_fixture_click(bench, "feel");
    workbench_fixture_click(bench, "Rename listed");
    ui_fixture_type(bench->ui, "느림");
    assert_string_equal(workbench_feel_name(bench->workbench), "느림");
    assert_false(g_file_test(old, G_FILE_TEST_EXISTS));
    assert_near(bench->feel->run_max_speed, 5, 0);
    workbench_fixture_click(bench, "Delete 느림");
    workbench_fixture_click(bench, "OK"); // it is being played
    workbench_fixture_click(bench, "instant");
    workbench_fixture_click(bench, "Save");
    test_assert_file(renamed, "[run]\nmax_speed = 5\n");
    workbench_fixture_click(bench, "feel");
    workbench_fixture_click(bench, "Delete 느림");
    workbench_fixture_key(bench, SDL_SCANCODE_ESCAPE);
    assert_true(g_file_test(renamed, G_FILE_TEST_EXISTS));
    workbench_fixture_click(bench, "Delete 느림");
    workbench_fixture_click(bench, "Delete");
    assert_false(g_file_test(renamed, G_FILE_TEST_EXISTS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(cycling_asks_before_it_loses_tuning),
        WORKBENCH_TEST(a_feel_saved_on_the_way_to_itself_stays_saved),
        WORKBENCH_TEST(leaving_waits_for_the_answer),
        WORKBENCH_TEST(a_shipped_feel_is_saved_as_a_copy),
        WORKBENCH_TEST(an_outside_edit_is_neither_lost_nor_forced),
        WORKBENCH_TEST(a_blend_is_not_saved_over_a_feel_unasked),
        WORKBENCH_TEST(an_undone_blend_leaves_saving_as_it_was),
        WORKBENCH_TEST(the_list_of_feels_opens_renames_and_deletes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
