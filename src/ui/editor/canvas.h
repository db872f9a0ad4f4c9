// The editor's view of a draft: a camera, a cursor, and the tools that paint there.
#ifndef FEELKIT_UI_EDITOR_CANVAS_H
#define FEELKIT_UI_EDITOR_CANVAS_H

#include "lab/arc.h"
#include "level/draft/sketch.h"
#include "ui/editor/commands.h"
#include "ui/ui.h"
#include "view/view.h"

// One use of a tool, from press to release.
typedef struct Stroke {
    bool active;
    EditorCommand tool;
    Cell cell;
    Spot from;
    Key key; // whose release ends it; KEY_NONE is the mouse
} Stroke;

// The bars may read all of this.
typedef struct Canvas {
    Ui *ui;
    View *view;
    Draft *draft;
    EditorCommand tool;
    Cell cell;
    bool hide_arc;
    bool launched; // the user wants to play from the cursor; the screen clears it
    Spot cursor;
    Stroke stroke;
    int glide; // how often the held direction has repeated

    ViewFreeCamera camera;
    SDL_Rect viewport; // as last drawn
    Vec pointer;       // in pixels
    Spot origin;       // the draft's, as the camera and the cursor know it

    Sketch *sketch;
    Sim *still; // never ticks; the view needs one
    Arc *arc;
} Canvas;

// Starts with the cursor at `feet`. The view shows the canvas's own level from canvas_draw() on,
// so give it another before it is next used for anything else.
Canvas canvas_create(Ui *ui, View *view, Draft *draft, Vec feet);
void canvas_clear(Canvas *canvas);

void canvas_set_draft(Canvas *canvas, Draft *draft);
// Keeps the camera and the cursor on the same ground after the draft has been resized.
void canvas_follow_draft(Canvas *canvas);
// Puts the cursor there, and brings it into view.
void canvas_go_to(Canvas *canvas, Vec feet);

// `pixels` is how many drawable pixels make one of the event's.
void canvas_mouse(Canvas *canvas, const SDL_Event *event, double pixels);
// Moves the cursor by this frame's navigation.
void canvas_navigate(Canvas *canvas);
// Any command before EDITOR_SIZE. `key` is the one that gave it.
void canvas_obey(Canvas *canvas, EditorCommand command, Key key);
// Takes up a tool that paints, too.
void canvas_choose(Canvas *canvas, Cell cell);
void canvas_end_stroke(Canvas *canvas);

// The part of the world that is in view.
Box canvas_seen(const Canvas *canvas);
void canvas_draw(Canvas *canvas, UiRect area, const Feel *feel);

#endif
