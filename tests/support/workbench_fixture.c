#include "workbench_fixture.h"

#include "base/file.h"
#include "level/text/text_level.h"

static void draw(UiFixture *fixture) {
    WorkbenchFixture *bench = fixture->screen.data;
    workbench_update(bench->workbench, bench->sim);
    sim_set_feel(bench->sim, bench->feel);
    ControlIntent intent = input_take_intent(fixture->input);
    sim_tick(bench->sim, intent);
    workbench_tick(bench->workbench, bench->sim, intent);
    view_tick(bench->view, bench->sim);
    view_draw(bench->view, bench->sim,
              &(ViewFrame){.viewport = workbench_viewport(bench->workbench)});
    workbench_draw_overlay(bench->workbench, bench->view, bench->sim);
    workbench_draw(bench->workbench, bench->sim);
}

static bool event(UiFixture *fixture, const SDL_Event *happened) {
    return workbench_event(((WorkbenchFixture *)fixture->screen.data)->workbench, happened);
}

static InputMode mode(UiFixture *fixture) {
    return workbench_input_mode(((WorkbenchFixture *)fixture->screen.data)->workbench);
}

void workbench_fixture_key(WorkbenchFixture *bench, SDL_Scancode scancode) {
    ui_fixture_key(bench->ui, scancode, 0);
}

void workbench_fixture_click(WorkbenchFixture *bench, const char *id) {
    ui_fixture_click(bench->ui, id);
}

void workbench_fixture_edit_file(const WorkbenchFixture *bench, const char *text) {
    assert_true(file_write(bench->path, text, -1, NULL));
}

int workbench_fixture_open(void **state) {
    WorkbenchFixture *bench = *state = g_new0(WorkbenchFixture, 1);
    bench->path = test_temp_path("mine.ini");
    workbench_fixture_edit_file(bench, WORKBENCH_FIXTURE_FEEL);
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), bench->path, NULL);
    bench->ui = ui_fixture_create(960, 540, 1, (UiFixtureScreen){draw, event, mode, bench});
    bench->level = text_level_parse("floor.txt", "....P....\n#########\n", NULL);
    bench->sim = sim_create(bench->level, &file->feel);
    bench->view = view_create(bench->ui->renderer, test_folders(), NULL);
    view_set_level(bench->view, bench->level, NULL);
    view_snap(bench->view, bench->sim);
    bench->workbench =
        workbench_create(bench->ui->ui, test_folders(), bench->level, bench->path, &file->feel);
    bench->feel = workbench_feel(bench->workbench);
    workbench_fixture_key(bench, SDL_SCANCODE_TAB);
    return 0;
}

int workbench_fixture_close(void **state) {
    WorkbenchFixture *bench = *state;
    workbench_destroy(bench->workbench);
    view_destroy(bench->view);
    sim_destroy(bench->sim);
    level_destroy(bench->level);
    ui_fixture_destroy(bench->ui);
    g_free(bench);
    return 0;
}

void workbench_fixture_type_speed(WorkbenchFixture *bench, const char *text) {
    workbench_fixture_click(bench, "run.max_speed=");
    ui_fixture_type(bench->ui, text);
}
