// Warnings on standard error.
#ifndef FEELKIT_BASE_LOG_H
#define FEELKIT_BASE_LOG_H

#include <glib.h>

void log_warning(const char *format, ...) G_GNUC_PRINTF(1, 2);
void log_warning_all(const GPtrArray *lines);

#endif
