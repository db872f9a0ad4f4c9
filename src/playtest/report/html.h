// Helpers shared by the sections of the HTML report. The classes f0 to f5 give an element a feel's
// colour.
#ifndef FEELKIT_PLAYTEST_REPORT_HTML_H
#define FEELKIT_PLAYTEST_REPORT_HTML_H

#include "playtest/report/report.h"

// Appends markup. Every argument is escaped, so users' text stays text.
void html_append(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The feel's name with its colour.
void html_add_feel(GString *out, const Report *report, int feel);

// Opens a section with a heading and a line that says how to read it.
void html_open_section(GString *out, const Report *report, const char *heading, const char *note);

// Opens a table whose first column has this heading, and which has a column for each feel.
void html_open_feel_table(GString *out, const Report *report, const char *corner);

void html_add_dial(GString *out, const Report *report);
void html_add_mishaps(GString *out, const Report *report);
void html_add_courses(GString *out, const Report *report);
void html_add_feels(GString *out, const Report *report);

#endif
