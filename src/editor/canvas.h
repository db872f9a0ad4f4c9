// The editor's view of a document: a camera, a cursor, and the tools that work there.
#ifndef FEELKIT_EDITOR_CANVAS_H
#define FEELKIT_EDITOR_CANVAS_H

#include "analysis/jump_arc.h"
#include "editor/body_run.h"
#include "editor/commands.h"
#include "editor/handles.h"
#include "editor/preview.h"
#include "editor/route_search.h"
#include "editor/selection.h"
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

typedef enum DragType { DRAG_NONE, DRAG_BOX, DRAG_MOVE, DRAG_HANDLE, DRAG_LINK } DragType;

// A stroke with the select tool.
typedef struct Drag {
    DragType type;
    Vec from;
    Handle handle;
    GArray *selection;  // as it was just after the press
    Vec tried, applied; // the latest offset, and the latest that the level could have
    GError *error;      // why those differ
} Drag;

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
    Vec point;          // the mouse in the level, or else the middle of the cursor
    bool follows_mouse; // the mouse moved the cursor last
    Stroke stroke;
    Drag drag;
    GArray *selection;    // of Item
    Clipboard *clipboard; // or NULL
    double inspector_scroll;
    int repeat_count; // how often the held direction has repeated

    ViewFreeCamera camera;
    SDL_Rect viewport; // as last drawn
    Vec pointer;       // in pixels
    GridPoint origin;  // the document's origin when the camera and cursor were last synced

    Preview *preview;
    Sim *idle_sim; // never ticks; the view needs one
    JumpArcPredictor *arc;
    BodyRun *run;         // or NULL
    RouteSearch *search;  // or NULL
    bool search_is_stale; // as of the last frame
} Canvas;

// Starts with the cursor at `feet`. canvas_draw() sets the view's level to the canvas's preview, so
// set the level again before using the view for anything else.
Canvas canvas_create(Ui *ui, View *view, Document *document, Vec feet);
void canvas_clear(Canvas *canvas);
void canvas_clear_preview(Canvas *canvas);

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

// Lets the bodies run, or puts them back.
void canvas_toggle_run(Canvas *canvas, const Feel *feel);
// Starts a search for a route; or stops or hides one that is about the level as it is.
void canvas_toggle_search(Canvas *canvas, const Feel *feel);
// What that would do, as a button says it.
const char *canvas_solve_label(const Canvas *canvas);

// Shows the cause of an error, without its file and line.
void canvas_show_error(const Canvas *canvas, const GError *error);

// The part of the world that is in view.
Box canvas_visible_box(const Canvas *canvas);
// `elapsed` is the seconds since the last frame.
void canvas_draw(Canvas *canvas, UiRect area, const Feel *feel, double elapsed);

#endif
