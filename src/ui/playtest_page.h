// The tuning panel's page that makes a study from saved feels.
#ifndef FEELKIT_UI_PLAYTEST_PAGE_H
#define FEELKIT_UI_PLAYTEST_PAGE_H

#include "lab/study/study.h"
#include "ui/tuning.h"
#include "ui/ui.h"

// Zero it to start.
typedef struct PlaytestPage {
    const char *paths[STUDY_MOST_FEELS + 1]; // of the picked feels: interned, and then NULL
    int count;
    const char *made; // the name of the study of these feels, interned, or NULL
    double scroll;
} PlaytestPage;

// Returns a line of help.
const char *playtest_page_draw(Ui *ui, UiRect area, PlaytestPage *page, const Tuning *tuning);

#endif
