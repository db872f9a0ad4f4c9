// Lines, numbers and yes-or-no values as people type them. Nothing here follows the locale.
#ifndef FEELKIT_BASE_TEXT_H
#define FEELKIT_BASE_TEXT_H

#include "base/error.h"

// A walk over lines that end in LF, CRLF or CR. It borrows the text.
typedef struct TextLines {
    const char *start; // of the current line
    size_t length;     // without its ending
    int number;        // from 1
    const char *rest;
} TextLines;

TextLines text_lines(const char *text);
bool text_next_line(TextLines *lines);

// What the first line ends in, or "\n" if nothing: the ending to use for lines that are added.
const char *text_line_ending(const char *text);

// Stops on the line that holds only `marker`, such as "[map]", in any case and perhaps with a
// comment after it. Without one it is false, and `lines` is unchanged.
bool text_find_line(TextLines *lines, const char *marker);

// `what` names the value in the error.
bool text_to_number(const char *text, const char *what, double min, double max, double *value,
                    FileLocation location, GError **error);
bool text_to_int(const char *text, const char *what, int min, int max, int *value,
                 FileLocation location, GError **error);
// Takes true, yes, on, 1 and their opposites.
bool text_to_bool(const char *text, const char *what, bool *value, FileLocation location,
                  GError **error);

typedef struct TextNumber {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} TextNumber;

// The shortest text that reads back as exactly this value.
TextNumber text_from_number(double value);
// With that many decimals, and never "-0".
TextNumber text_from_fixed(double value, int decimals);

// For arrays of texts that own them.
void text_array_extend(GPtrArray *to, const GPtrArray *from);
void text_array_sort(GPtrArray *texts);

#endif
