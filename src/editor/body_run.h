// Lets a document's bodies, platforms and enemies run without the hero. The document is not
// changed, so ending the run puts everything back.
#ifndef FEELKIT_EDITOR_BODY_RUN_H
#define FEELKIT_EDITOR_BODY_RUN_H

#include "app/timestep.h"
#include "editor/document.h"
#include "render/view.h"

typedef struct BodyRun {
    Level *level;
    Sim *sim;
    Timestep timestep;
    guint64 revision; // the document's
} BodyRun;

BodyRun *body_run_create(const Document *document, const Feel *feel, GError **error);
void body_run_destroy(BodyRun *run);

// Runs the ticks that are due, round the frame's free camera, and sets the frame's times.
void body_run_advance(BodyRun *run, View *view, double seconds, ViewFrame *frame);

#endif
