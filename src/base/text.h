// Parses and formats lines, numbers and booleans, independent of the locale.
#ifndef FEELKIT_BASE_TEXT_H
#define FEELKIT_BASE_TEXT_H

#include "base/error.h"

// An iterator over lines that end in LF, CRLF or CR. It borrows the text.
typedef struct TextLines {
    const char *start; // of the current line
    size_t length;     // without its ending
    int number;        // from 1
    const char *rest;
} TextLines;

TextLines text_lines(const char *text);
bool text_next_line(TextLines *lines);

// The first line's ending, or "\n" if it has none. Use it for lines that are added.
const char *text_line_ending(const char *text);

// Advances to the line that holds only `marker`, such as "[map]", in any letter case and with an
// optional comment. If there is none, returns false and leaves `lines` unchanged.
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

// For arrays that own their strings.
void text_array_extend(GPtrArray *to, const GPtrArray *from);
void text_array_sort(GPtrArray *texts);

#endif
