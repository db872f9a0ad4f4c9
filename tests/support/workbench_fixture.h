// The workbench without a window, with its panel open on a feel file of the user's.
#ifndef FEELKIT_TESTS_SUPPORT_WORKBENCH_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_WORKBENCH_FIXTURE_H

#include "ui_fixture.h"
#include "workbench/workbench.h"

// What that file holds at first.
#define WORKBENCH_FIXTURE_FEEL "; my notes\r\n[run]\r\nmax_speed = 10 ; brisk\r\n"

typedef struct WorkbenchFixture {
    UiFixture *ui;
    Level *level;
    Sim *sim;
    View *view;
    Workbench *workbench;
    const Feel *feel;
    const char *path;
} WorkbenchFixture;

// For a test whose state is a WorkbenchFixture.
#define WORKBENCH_TEST(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, workbench_fixture_open, workbench_fixture_close)
int workbench_fixture_open(void **state);
int workbench_fixture_close(void **state);

void workbench_fixture_key(WorkbenchFixture *bench, SDL_Scancode scancode);
void workbench_fixture_click(WorkbenchFixture *bench, const char *id);
// Types a value for run.max_speed.
void workbench_fixture_type_speed(WorkbenchFixture *bench, const char *text);
// Replaces the feel's file, as another program would.
void workbench_fixture_edit_file(const WorkbenchFixture *bench, const char *text);

#endif
