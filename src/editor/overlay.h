// What the editor draws over the level: outlines, handles, links and the solver's route. Positions
// are those of the last frame that the view drew.
#ifndef FEELKIT_EDITOR_OVERLAY_H
#define FEELKIT_EDITOR_OVERLAY_H

#include "editor/canvas.h"

#define OVERLAY_ROUTE ((SDL_Color){140, 245, 130, 255})
#define OVERLAY_LINK ((SDL_Color){240, 140, 255, 255})

// From the level to the units of ui.h.
Vec overlay_point(const Canvas *canvas, Vec world);
UiRect overlay_rect(const Canvas *canvas, Box box);
// The part of a box that is in view or nearly so.
Box overlay_clip(const Canvas *canvas, Box box);

// Fills the part of `outer` that is outside `inner`.
void overlay_fill_outside(Ui *ui, UiRect outer, UiRect inner, SDL_Color colour);
void overlay_outline(Ui *ui, UiRect area, double width, SDL_Color colour);
// These have a dark edge, so that they show on any art. `opacity` is that of the box's inside.
void overlay_box(const Canvas *canvas, Box box, SDL_Color colour, double opacity);
void overlay_line(Ui *ui, const Vec *points, int count, SDL_Color colour);
void overlay_dot(Ui *ui, Vec centre, double radius, SDL_Color colour);

void overlay_draw_route(const Canvas *canvas);
void overlay_draw_links(const Canvas *canvas);
void overlay_draw_selection(const Canvas *canvas);

#endif
