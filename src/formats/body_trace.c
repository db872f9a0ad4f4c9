#include "formats/body_trace.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <math.h>

#include "base/csv.h"
#include "base/file.h"
#include "base/text.h"

// A long trace of many bodies is too large for memory, so the rows wait in a temporary file.
struct BodyTrace {
    char *path, *rows_path;
    FILE *rows;
    GPtrArray *names; // as CSV cells
};

static bool fail_to_store_rows(const BodyTrace *trace, GError **error) {
    return error_fail(error, ((FileLocation){trace->path, 0}),
                      "cannot keep its rows in the temporary folder %s: %s", g_get_tmp_dir(),
                      g_strerror(errno));
}

BodyTrace *body_trace_create(const char *path, const Level *level, GError **error) {
    g_autoptr(BodyTrace) trace = g_new0(BodyTrace, 1);
    trace->path = g_strdup(path);
    trace->names = g_ptr_array_new_with_free_func(g_free);
    int descriptor = g_file_open_tmp("feelkit-bodies-XXXXXX", &trace->rows_path, NULL);
    trace->rows = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!trace->rows) {
        fail_to_store_rows(trace, error);
        return NULL;
    }
    // Where an open file can be removed, even a killed run leaves nothing behind.
    if (g_remove(trace->rows_path) == 0) {
        g_clear_pointer(&trace->rows_path, g_free);
    }
    for (guint i = 0; i < level->bodies->len; i++) {
        g_autofree char *name = assembly_body_name(level, i);
        g_ptr_array_add(trace->names, csv_quote_if_needed(name));
    }
    fputs("tick,name,x,y,angle\n", trace->rows);
    return g_steal_pointer(&trace);
}

void body_trace_destroy(BodyTrace *trace) {
    if (trace->rows) {
        fclose(trace->rows);
    }
    if (trace->rows_path) {
        g_remove(trace->rows_path);
    }
    g_ptr_array_unref(trace->names);
    g_free(trace->rows_path);
    g_free(trace->path);
    g_free(trace);
}

void body_trace_add_tick(BodyTrace *trace, int tick, const Sim *sim) {
    for (guint i = 0; i < trace->names->len; i++) {
        const SimBody *body = sim_body(sim, i);
        double degrees = atan2(body->rotation.y, body->rotation.x) * 180 / G_PI;
        fprintf(trace->rows, "%d,%s,%s,%s,%s\n", tick, (const char *)trace->names->pdata[i],
                text_from_fixed(body->centre.x, 6).text, text_from_fixed(body->centre.y, 6).text,
                text_from_fixed(degrees, 6).text);
    }
}

bool body_trace_save(BodyTrace *trace, GError **error) {
    if (fflush(trace->rows) != 0 || ferror(trace->rows)) {
        return fail_to_store_rows(trace, error);
    }
    g_autoptr(GMappedFile) rows = g_mapped_file_new_from_fd(fileno(trace->rows), false, error);
    return rows && file_write(trace->path, g_mapped_file_get_contents(rows),
                              (gssize)g_mapped_file_get_length(rows), error);
}
