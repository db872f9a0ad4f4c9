// The CSV file of `trace --bodies`: one row for each rigid body on each tick. See docs/scripts.md.
#ifndef FEELKIT_FORMATS_BODY_TRACE_H
#define FEELKIT_FORMATS_BODY_TRACE_H

#include "sim/sim.h"

typedef struct BodyTrace BodyTrace;

// NULL on error. The file at `path` is not touched until body_trace_save().
BodyTrace *body_trace_create(const char *path, const Level *level, GError **error);
void body_trace_destroy(BodyTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BodyTrace, body_trace_destroy)

void body_trace_add_tick(BodyTrace *trace, int tick, const Sim *sim);
bool body_trace_save(BodyTrace *trace, GError **error);

#endif
