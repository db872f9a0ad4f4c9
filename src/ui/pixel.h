// Colours and drawing that only the pixel theme has: panels, the bitmap font, icons and the logo.
// Sizes are in the units of ui.h. A `zoom` is the size, in units, of one pixel of the art.
#ifndef FEELKIT_UI_PIXEL_H
#define FEELKIT_UI_PIXEL_H

#include "base/text.h"
#include "ui/ui.h"

#define PIXEL_OUTLINE ((SDL_Color){20, 16, 34, 255})
#define PIXEL_SURFACE ((SDL_Color){34, 27, 54, 255})
#define PIXEL_RAISED ((SDL_Color){44, 39, 70, 255})
#define PIXEL_BORDER ((SDL_Color){61, 57, 96, 255})
#define PIXEL_FAINT ((SDL_Color){106, 106, 142, 255})
#define PIXEL_MUTED ((SDL_Color){176, 184, 214, 255})
#define PIXEL_TEXT ((SDL_Color){255, 240, 214, 255})
#define PIXEL_ACCENT ((SDL_Color){232, 112, 50, 255})
#define PIXEL_GOLD ((SDL_Color){255, 214, 92, 255})
#define PIXEL_TEAL ((SDL_Color){46, 190, 190, 255})
#define PIXEL_DARK_TEAL ((SDL_Color){30, 128, 144, 255})

// A box with notched corners, a border and a dark outline.
void pixel_panel(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border);
// A lighter box for small things, with a thin border and no outline.
void pixel_box(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border);

typedef struct PixelTextStyle {
    int zoom;
    SDL_Color colour;
    UiAlign align;
} PixelTextStyle;

// One line in the bitmap font's capitals, shrunk to fit if necessary. Text that has other
// characters, such as Hangul, is drawn in the TrueType font with the same outline.
void pixel_text(Ui *ui, UiRect area, PixelTextStyle style, const char *text);
// The same, whatever the Larger text assist says. It is for texts that stand side by side, of which
// some would have no room to grow.
void pixel_text_unenlarged(Ui *ui, UiRect area, PixelTextStyle style, const char *text);
double pixel_text_width(Ui *ui, int zoom, const char *text);

typedef enum PixelIcon {
    PIXEL_COIN,
    PIXEL_CLOCK,
    PIXEL_SKULL,
    PIXEL_STAR,
    PIXEL_FLAG,
    PIXEL_KEY
} PixelIcon;

void pixel_icon(Ui *ui, PixelIcon icon, Vec centre, int zoom);
void pixel_logo(Ui *ui, Vec centre, int zoom);

typedef enum PixelAward {
    PIXEL_NO_MEDAL,
    PIXEL_BRONZE_MEDAL,
    PIXEL_SILVER_MEDAL,
    PIXEL_GOLD_MEDAL,
    PIXEL_NO_SHARD,
    PIXEL_SHARD,
    PIXEL_LOCK,
    PIXEL_MIRROR
} PixelAward;

// Each is drawn in two sizes, of 16 and 32 pixels.
void pixel_award(Ui *ui, PixelAward award, Vec centre, int zoom);
void pixel_award_large(Ui *ui, PixelAward award, Vec centre, int zoom);

// A panel with an icon, a large value and a label. Gold marks a record or a perfect score.
void pixel_stat(Ui *ui, UiRect area, PixelIcon icon, const char *label, const char *value,
                bool gold);

TextNumber ui_format_time(double seconds);       // "1:02.50"
TextNumber ui_format_ratio(int part, int total); // "3/12"

#endif
