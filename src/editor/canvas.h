// The editor's view of a document: a camera, a cursor, and the tools that paint there.
#ifndef FEELKIT_EDITOR_CANVAS_H
#define FEELKIT_EDITOR_CANVAS_H

#include "analysis/jump_arc.h"
#include "editor/commands.h"
#include "editor/preview.h"
#include "render/view.h"
#include "ui/ui.h"

// One use of a tool, from press to release.
typedef struct Stroke {
    bool active;
    EditorCommand tool;
    Cell cell;
    GridPoint from;
    Key key; // whose release ends it; KEY_NONE is the mouse
} Stroke;

// The bars may read all of this.
typedef struct Canvas {
    Ui *ui;
    View *view;
    Document *document;
    EditorCommand tool;
    Cell cell;
    bool hide_arc;
    bool play_requested; // the user wants to play from the cursor; the screen clears it
    GridPoint cursor;
    Stroke stroke;
    int repeat_count; // how often the held direction has repeated

    ViewFreeCamera camera;
    SDL_Rect viewport; // as last drawn
    Vec pointer;       // in pixels
    GridPoint origin;  // the document's, as the camera and the cursor know it

    Preview *preview;
    Sim *idle_sim; // never ticks; the view needs one
    JumpArcPredictor *arc;
} Canvas;

// Starts with the cursor at `feet`. The view shows the canvas's own level from canvas_draw() on,
// so give it another before it is next used for anything else.
Canvas canvas_create(Ui *ui, View *view, Document *document, Vec feet);
void canvas_clear(Canvas *canvas);

void canvas_set_document(Canvas *canvas, Document *document);
// Keeps the camera and the cursor on the same ground after the document has been resized.
void canvas_sync_origin(Canvas *canvas);
// Puts the cursor there, and brings it into view.
void canvas_go_to(Canvas *canvas, Vec feet);

// `pixels` is how many drawable pixels make one of the event's.
void canvas_handle_mouse(Canvas *canvas, const SDL_Event *event, double pixels);
// Moves the cursor by this frame's navigation.
void canvas_navigate(Canvas *canvas);
// Any command before EDITOR_RESIZE. `key` is the one that gave it.
void canvas_run_command(Canvas *canvas, EditorCommand command, Key key);
// Takes up a tool that paints, too.
void canvas_select_cell(Canvas *canvas, Cell cell);
void canvas_end_stroke(Canvas *canvas);

// The part of the world that is in view.
Box canvas_visible_box(const Canvas *canvas);
void canvas_draw(Canvas *canvas, UiRect area, const Feel *feel);

#endif
