// Layout, antialiased shapes and text, in the units of ui.h. Opaque colours draw fastest.
#ifndef FEELKIT_UI_PAINT_H
#define FEELKIT_UI_PAINT_H

#include <SDL.h>

#include "base/geometry.h"

typedef struct Ui Ui;

enum { UI_WIDTH = 1280, UI_HEIGHT = 720 };

typedef struct UiRect {
    double x, y, w, h;
} UiRect;

// The workbench theme's colours. The pixel theme's are in pixel.h.
#define UI_SUNKEN ((SDL_Color){15, 17, 28, 255})  // graphs and fields
#define UI_SURFACE ((SDL_Color){25, 28, 44, 255}) // panels
#define UI_RAISED ((SDL_Color){39, 44, 66, 255})  // buttons
#define UI_BORDER ((SDL_Color){61, 68, 98, 255})
#define UI_FAINT ((SDL_Color){112, 120, 152, 255})
#define UI_MUTED ((SDL_Color){163, 171, 200, 255})
#define UI_TEXT ((SDL_Color){238, 241, 250, 255})
#define UI_ACCENT ((SDL_Color){84, 214, 196, 255})
#define UI_GOLD ((SDL_Color){255, 198, 88, 255})
#define UI_DANGER ((SDL_Color){255, 112, 120, 255})

// Font sizes, in units.
typedef enum UiFontSize {
    UI_SMALL = 14,
    UI_BODY = 16,
    UI_LARGE = 20,
    UI_HEADING = 26,
    UI_TITLE = 32
} UiFontSize;

typedef enum UiAlign { UI_LEFT, UI_CENTRE, UI_RIGHT } UiAlign;

typedef struct UiTextStyle {
    UiFontSize size;
    SDL_Color colour;
    UiAlign align;
} UiTextStyle;

UiRect ui_screen(const Ui *ui);
double ui_scale(const Ui *ui); // pixels per unit
SDL_Rect ui_to_pixels(const Ui *ui, UiRect area);
UiRect ui_from_pixels(const Ui *ui, SDL_Rect pixels);
Vec ui_from_point(const Ui *ui, SDL_FPoint pixel);

// Each takes a strip off one side of `area`, and returns the strip.
UiRect ui_cut_top(UiRect *area, double height);
UiRect ui_cut_bottom(UiRect *area, double height);
UiRect ui_cut_left(UiRect *area, double width);
UiRect ui_cut_right(UiRect *area, double width);
UiRect ui_inset(UiRect area, double x, double y);
UiRect ui_centred(UiRect area, double width, double height);
static inline Vec ui_centre(UiRect area) {
    return vec(area.x + area.w / 2, area.y + area.h / 2);
}
// One of `count` equal columns with gaps between them.
UiRect ui_column(UiRect area, int index, int count, double gap);

SDL_Color ui_mix(SDL_Color from, SDL_Color to, double fraction);
SDL_Color ui_fade(SDL_Color colour, double opacity);

// Clips drawing to the area until the next call. NULL turns clipping off.
void ui_clip(Ui *ui, const UiRect *area);

void ui_fill(Ui *ui, UiRect area, double radius, SDL_Color colour);
// An opaque box with a thin border.
void ui_bordered_box(Ui *ui, UiRect area, double radius, SDL_Color fill, SDL_Color border);
void ui_circle(Ui *ui, Vec centre, double radius, SDL_Color colour);
void ui_line(Ui *ui, const Vec *points, int count, double width, SDL_Color colour);
// Fills between a line that runs left to right and the height `base` below it.
void ui_fill_under(Ui *ui, const Vec *points, int count, double base, SDL_Color colour);

// Draws one line, centred vertically and cut short with an ellipsis if necessary. Returns its
// width.
double ui_label(Ui *ui, UiRect area, UiTextStyle style, const char *text);
double ui_text_width(Ui *ui, UiFontSize size, const char *text);
// Draws text from the top of the area, wrapped to its width. Returns the text's height.
double ui_paragraph(Ui *ui, UiRect area, UiTextStyle style, const char *text);
double ui_paragraph_height(Ui *ui, double width, UiTextStyle style, const char *text);

#endif
