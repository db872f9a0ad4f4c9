// The screen on which a study is made, sent out and read, in steps. Each step is a page in its own
// file. Every change is written to the study's file at once.
#ifndef FEELKIT_PLAYTEST_STUDIES_STUDY_SCREEN_H
#define FEELKIT_PLAYTEST_STUDIES_STUDY_SCREEN_H

#include "analysis/study_edit.h"
#include "base/inifile_update.h"
#include "playtest/playtest.h"
#include "playtest/report/report.h"
#include "ui/pixel.h"
#include "workbench/feel_list.h"

typedef enum StudyStep {
    STEP_FEELS,
    STEP_COURSES,
    STEP_QUESTIONS,
    STEP_METHOD,
    STEP_TEST,
    STEP_RESULTS,
    STEP_COUNT
} StudyStep;

// The content of the window that this screen and the list of studies share.
enum { STUDY_WINDOW_WIDTH = 1140, STUDY_WINDOW_HEIGHT = 560, STUDY_BUTTON_HEIGHT = 46 };

#define STUDY_BODY_TEXT ((UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT})
#define STUDY_HEADING_TEXT ((PixelTextStyle){2, PIXEL_GOLD, UI_LEFT})

// A feel or course that can be ticked.
typedef struct StudyChoice {
    char *label;
    char *path;      // NULL for a blend, or a file that is missing
    const char *key; // in the study's file, or NULL if it is not ticked
    const char *note;
} StudyChoice;

typedef struct StudyScreen {
    Screen screen;
    char *path;      // NULL if there are only results
    char *hash;      // of those results
    GArray *entries; // of IniEntry; empty if the file cannot be read
    Study *study;    // or NULL, and then `error` says why
    GError *error;
    Report *report; // NULL without results

    StudyStep step;
    double scroll;
    GPtrArray *dropped; // paths that have not been handled yet
    bool stale;         // the study is read again before the next frame
    bool results_stale; // and so are its results
    bool may_change;    // the user has agreed to change a study that has results
    bool asks_about_change, exporting;

    GArray *choices; // of StudyChoice, for this step; NULL until it lists them
    FeelList feel_list;
    GPtrArray *levels; // pairs of a path and a title; NULL until the courses are listed
    struct TestPage *test_page;
} StudyScreen;

// Opens the study at `path` over the other screens, or if that is NULL, the results with this hash.
void study_screen_open(App *app, const char *path, const char *hash, StudyStep step);

// Whether the file may be changed. If not, the screen offers a copy. A change that
// `affects_results` makes another study of it, whose results are counted apart.
bool study_screen_may_edit(StudyScreen *screen, bool affects_results);
// Call after changing the file. `error` is why that failed, or NULL.
void study_screen_edited(StudyScreen *screen, const GError *error);
// Does both, around inifile_update().
void study_screen_set(StudyScreen *screen, const char *section, const char *key, const char *value,
                      bool affects_results);

// Adds a choice, unless one has this path, and returns it.
StudyChoice *study_screen_add_choice(StudyScreen *screen, const char *path, const char *label);
// Opens the system's file picker, or says to drop the files instead.
void study_screen_pick_files(Ui *ui);
// If the event is a dropped file, adds its path to the array and returns true.
bool study_screen_queue_drop(GPtrArray *dropped, const SDL_Event *event);
// Draws a panel with a heading, and returns the area under the heading.
UiRect study_screen_card(Ui *ui, UiRect area, const char *heading);

// The pages. `footer` is the free part of the bottom row.
void feels_page_run(StudyScreen *screen, UiRect area, UiRect footer);
void courses_page_run(StudyScreen *screen, UiRect area, UiRect footer);
void questions_page_run(StudyScreen *screen, UiRect area, UiRect footer);
void method_page_run(StudyScreen *screen, UiRect area, UiRect footer);
void test_page_run(StudyScreen *screen, UiRect area, UiRect footer);
void results_page_run(StudyScreen *screen, UiRect area, UiRect footer);

// Runs the dialog that exports the proposed feel, while `exporting` is set.
void results_page_export(StudyScreen *screen);
// Returns whether the dialog stays open.
bool export_dialog_run(App *app, const char *name, const Feel *feel);

// These add a dropped file to the study.
void feels_page_add(StudyScreen *screen, const char *path);
void courses_page_add(StudyScreen *screen, const char *path);

// Tidies up after a playtest, and runs the dialog about the file to send. Returns whether that file
// is still being made.
bool test_page_update(StudyScreen *screen);
void test_page_destroy(struct TestPage *page);

#endif
