#include "base/log.h"

#include <stdio.h>

void log_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "warning: %s\n", text);
}

void log_warning_all(const GPtrArray *lines) {
    for (guint i = 0; i < lines->len; i++) {
        log_warning("%s", (const char *)lines->pdata[i]);
    }
}
