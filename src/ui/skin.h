// The pixel-art look of the game's own menus: lettering, icons, plates and a list to choose from.
// Sizes are in the units of ui.h. A `dot` is the side of one of the art's pixels.
#ifndef FEELKIT_UI_SKIN_H
#define FEELKIT_UI_SKIN_H

#include "ui/ui.h"

#define SKIN_OUTLINE ((SDL_Color){20, 16, 34, 255})
#define SKIN_SURFACE ((SDL_Color){34, 27, 54, 255})
#define SKIN_BORDER ((SDL_Color){61, 57, 96, 255})
#define SKIN_MUTED ((SDL_Color){176, 184, 214, 255})
#define SKIN_TEXT ((SDL_Color){255, 240, 214, 255})
#define SKIN_ACCENT ((SDL_Color){232, 112, 50, 255})
#define SKIN_GOLD ((SDL_Color){255, 214, 92, 255})

typedef struct Skin Skin;

// Its pictures are read when first drawn. Without them there is a toast, and plain type.
Skin *skin_create(Ui *ui, const AssetFolders *folders);
void skin_destroy(Skin *skin);
Ui *skin_ui(const Skin *skin);

// A box with notched corners, a rim and a dark outline. It needs no picture.
void skin_panel(Ui *ui, UiRect area, SDL_Color fill, SDL_Color rim);
// Dims the screen and puts a plate with a heading in its middle. Returns the area under that.
UiRect skin_window(Skin *skin, const char *heading, double width, double height);

typedef struct SkinTextStyle {
    int dot;
    SDL_Color colour;
    UiAlign align;
} SkinTextStyle;

// One line in pixel capitals, made smaller if it must be. Text with other letters, such as Hangul,
// is set in the interface's font.
void skin_text(Skin *skin, UiRect area, SkinTextStyle style, const char *text);

typedef enum SkinIcon { SKIN_COIN, SKIN_CLOCK, SKIN_SKULL, SKIN_STAR, SKIN_FLAG } SkinIcon;

void skin_icon(Skin *skin, SkinIcon icon, Vec centre, int dot);
void skin_logo(Skin *skin, Vec centre, int dot);

// A sunken plate with an icon, a label and a large value. Gold marks a value at its best.
void skin_stat(Skin *skin, UiRect area, SkinIcon icon, const char *label, const char *value,
               bool gold);

typedef struct SkinString {
    char text[32];
} SkinString;

SkinString skin_format_time(double seconds);    // "1:02.50"
SkinString skin_format_count(int count);        // "3"
SkinString skin_format_ratio(int part, int of); // "3/12"

// A row of prompts on a plate at the foot of the screen.
void skin_prompts(Ui *ui, const UiPrompt *prompts, int count);

typedef struct SkinMenuItem {
    const char *label; // also its id
    const char *value; // shown at the right, or NULL
    bool steps;        // left and right change the value
    int level, levels; // with any levels, a meter stands for the value
} SkinMenuItem;

typedef struct SkinMenuResult {
    int item; // or -1
    int step; // -1 for left, and otherwise 1
} SkinMenuResult;

enum { SKIN_ITEM_HEIGHT = 50 };

// The keys, a pad and the mouse move `focused`. Items that do not fit scroll with it.
SkinMenuResult skin_menu(Skin *skin, UiRect area, const SkinMenuItem *items, int count,
                         int *focused);

// A target for the mouse that is `hovered` only as the mouse moves or presses, so that a resting
// pointer does not fight the keys.
UiResponse skin_interact(Ui *ui, const char *id, UiRect area);
// Steps forwards, less those backwards, by up and down and the mouse's wheel.
int skin_take_vertical(Ui *ui);

#endif
