// The tuning panel's page that makes a study from saved feels.
#ifndef FEELKIT_UI_PLAYTEST_PAGE_H
#define FEELKIT_UI_PLAYTEST_PAGE_H

#include "lab/study/study.h"
#include "ui/rows.h"
#include "ui/tuning.h"

// It follows the pages that work on the feel.
enum { PLAYTEST_PAGE = PAGES, PAGES_WITH_PLAYTEST };

// Zero it to start.
typedef struct PlaytestPage {
    const char *paths[STUDY_MOST_FEELS + 1]; // of the picked feels: interned, and then NULL
    int count;
    const char *made; // the name of the study of these feels, interned, or NULL
    double scroll;
} PlaytestPage;

// Call after panel_draw(). It fills the room between the tabs and the line of help.
void playtest_page_draw(Ui *ui, PlaytestPage *page, const Tuning *tuning);

#endif
