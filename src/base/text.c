#include "base/text.h"

#include <math.h>
#include <string.h>

TextLines text_lines(const char *text) {
    return (TextLines){.start = text, .rest = text};
}

bool text_next_line(TextLines *lines) {
    if (!*lines->rest) {
        return false;
    }
    lines->start = lines->rest;
    lines->length = strcspn(lines->start, "\r\n");
    lines->rest += lines->length;
    lines->rest += *lines->rest == '\r';
    lines->rest += *lines->rest == '\n';
    lines->number++;
    return true;
}

const char *text_line_ending(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    return *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

bool text_find_line(TextLines *lines, const char *marker) {
    for (TextLines at = *lines; text_next_line(&at);) {
        const char *wanted = marker;
        const char *next = at.start + strspn(at.start, " \t");
        for (; *wanted && g_ascii_tolower(*next) == *wanted; wanted++) {
            next += 1 + strspn(next + 1, " \t");
        }
        if (!*wanted && (*next == ';' || next == at.start + at.length)) {
            *lines = at;
            return true;
        }
    }
    return false;
}

static const char *number_hint(const char *text) {
    if (strchr(text, '#') || strstr(text, "//")) {
        return ", and start a comment with ;";
    }
    return strchr(text, ',') ? ", with a point for decimals" : "";
}

bool text_to_number(const char *text, const char *what, double min, double max, double *value,
                    FileLocation location, GError **error) {
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end == text || *end || strpbrk(text, "xX") || !isfinite(number)) {
        g_autofree char *quoted = g_utf8_make_valid(text, (gssize)MIN(strlen(text), 40));
        return error_fail(
            error, location, "%s is \"%s\", which is not a number; write one from %s to %s%s", what,
            quoted, text_from_number(min).text, text_from_number(max).text, number_hint(text));
    }
    if (number < min || number > max) {
        return error_fail(error, location, "%s is %s, which is out of range; it goes from %s to %s",
                          what, text_from_number(number).text, text_from_number(min).text,
                          text_from_number(max).text);
    }
    *value = number + 0.0; // turns -0 into 0
    return true;
}

bool text_to_int(const char *text, const char *what, int min, int max, int *value,
                 FileLocation location, GError **error) {
    double number = 0;
    if (!text_to_number(text, what, min, max, &number, location, error)) {
        return false;
    }
    if (number != floor(number)) {
        return error_fail(error, location, "%s is %s; it should be a whole number", what,
                          text_from_number(number).text);
    }
    *value = (int)number;
    return true;
}

bool text_to_bool(const char *text, const char *what, bool *value, FileLocation location,
                  GError **error) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_ascii_strcasecmp(text, words[i]) == 0) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return error_fail(error, location, "%s is \"%s\"; it should be true or false", what, text);
}

TextNumber text_from_number(double value) {
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    TextNumber number;
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(number.text, sizeof number.text, formats[i], value + 0.0);
        if (g_ascii_strtod(number.text, NULL) == value) {
            break;
        }
    }
    return number;
}

TextNumber text_from_fixed(double value, int decimals) {
    g_assert(decimals >= 0 && decimals <= 9);
    const char format[] = {'%', '.', (char)('0' + decimals), 'f', '\0'};
    TextNumber number;
    g_ascii_formatd(number.text, sizeof number.text, format, value);
    if (number.text[0] == '-' && !strpbrk(number.text, "123456789")) {
        memmove(number.text, number.text + 1, strlen(number.text));
    }
    return number;
}

void text_array_extend(GPtrArray *to, const GPtrArray *from) {
    for (guint i = 0; i < from->len; i++) {
        g_ptr_array_add(to, g_strdup(from->pdata[i]));
    }
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void text_array_sort(GPtrArray *texts) {
    g_ptr_array_sort(texts, compare_strings);
}
