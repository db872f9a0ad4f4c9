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

// The toolbars may read every field.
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
    GridPoint origin;  // the document's origin when the camera and cursor were last synced

    Preview *preview;
    Sim *idle_sim; // never ticks; the view needs one
    JumpArcPredictor *arc;
} Canvas;

// Starts with the cursor at `feet`. canvas_draw() sets the view's level to the canvas's preview, so
// set the level again before using the view for anything else.
Canvas canvas_create(Ui *ui, View *view, Document *document, Vec feet);
void canvas_clear(Canvas *canvas);

void canvas_set_document(Canvas *canvas, Document *document);
// Keeps the camera and the cursor over the same cells after the document has been resized.
void canvas_sync_origin(Canvas *canvas);
// Moves the cursor to `feet` and scrolls it into view.
void canvas_go_to(Canvas *canvas, Vec feet);

// `pixels` is the number of drawable pixels per window coordinate.
void canvas_handle_mouse(Canvas *canvas, const SDL_Event *event, double pixels);
// Moves the cursor by this frame's navigation.
void canvas_navigate(Canvas *canvas);
// Runs a command that comes before EDITOR_RESIZE in the enum. `key` is the key that triggered it.
void canvas_run_command(Canvas *canvas, EditorCommand command, Key key);
// Selects the cell to paint, and switches to the brush unless the rectangle tool is selected.
void canvas_select_cell(Canvas *canvas, Cell cell);
void canvas_end_stroke(Canvas *canvas);

// The part of the world that is in view.
Box canvas_visible_box(const Canvas *canvas);
void canvas_draw(Canvas *canvas, UiRect area, const Feel *feel);

#endif
