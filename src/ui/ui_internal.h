// The inside of a Ui, for the toolkit's own files.
#ifndef FEELKIT_UI_UI_INTERNAL_H
#define FEELKIT_UI_UI_INTERNAL_H

#include <SDL_ttf.h>

#include "ui/ui.h"

enum { UI_COVERAGE_LEVELS = 8 }; // shades of a smooth edge

typedef struct UiFonts {
    char *path;
    TTF_Font *fonts[UI_TITLE + 1]; // by UiFontSize, at the current scale, opened when first needed
    GHashTable *cache;
} UiFonts;

typedef struct UiFocusItem {
    GQuark id;
    UiRect area;
    bool takes_focus;
} UiFocusItem;

typedef struct UiMouse {
    Vec at, pressed_at;
    bool down, pressed, released, moved;
    double wheel;
} UiMouse;

typedef struct UiTextEdit {
    GQuark id; // 0 when nothing is being edited
    GString *text;
    size_t caret;
    bool all_selected, drawn, marked;
    bool after_shortcut;                            // the last key was pressed with Ctrl
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE]; // by an input method
} UiTextEdit;

struct Ui {
    SDL_Renderer *renderer;
    SDL_Window *window;
    const Input *input;
    UiRect screen, clip;
    double scale, now;
    unsigned frame;
    GArray *covered[UI_COVERAGE_LEVELS]; // of SDL_Rect: the shape being drawn
    guint queued;                        // rectangles, since the renderer was last flushed for them
    UiFonts type;

    GArray *events; // of SDL_Event, waiting for a frame
    UiMouse mouse;
    int nav[NAV_COUNT];
    GArray *focus_items, *last_focus_items; // of UiFocusItem
    GQuark focus, held, dialog, focus_under_dialog;
    bool show_focus, reveal_focus;
    bool in_dialog, has_dialog, had_dialog;
    double *scroll_offset; // inside a scrolling area
    double menu_offset;
    UiTextEdit edit;

    UiRect toast_area;
    char *toast;
    double toast_until;
};

bool ui_font_open(Ui *ui, const AssetFolders *folders, GError **error);
void ui_font_close(Ui *ui);
// Forgets all fonts and text, for a new scale.
void ui_font_reset(Ui *ui);
// Forgets text that is no longer drawn.
void ui_font_evict_unused(Ui *ui);

// The window's own coordinates per unit. On a dense screen they are coarser than its pixels.
double ui_window_scale(const Ui *ui);

// Whether a dialog keeps input from what is being drawn.
bool ui_is_blocked(const Ui *ui);
// Whether the focus is on it, and should be seen.
bool ui_is_highlighted(const Ui *ui, UiResponse response);
void ui_edit_event(Ui *ui, const SDL_Event *event);
void ui_draw_toast(Ui *ui);

#endif
