// The inside of a Ui, for the toolkit's own files.
#ifndef FEELKIT_UI_CONTEXT_H
#define FEELKIT_UI_CONTEXT_H

#include <SDL_ttf.h>

#include "ui/ui.h"

enum { UI_COVERAGES = 8 }; // shades of a smooth edge

typedef struct UiType {
    char *path;
    TTF_Font *fonts[UI_TITLE + 1]; // by UiSize, at the current scale, opened when first needed
    GHashTable *cache;
} UiType;

typedef struct UiStop {
    GQuark id;
    UiRect area;
    bool takes_focus;
} UiStop;

typedef struct UiMouse {
    Vec at, pressed_at;
    bool down, pressed, released, moved;
    double wheel;
} UiMouse;

typedef struct UiEdit {
    GQuark id; // 0 when nothing is being edited
    GString *text;
    size_t caret;
    bool all_selected, drawn, marked;
    bool after_shortcut;                            // the last key was pressed with Ctrl
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE]; // by an input method
} UiEdit;

struct Ui {
    SDL_Renderer *renderer;
    SDL_Window *window;
    const Input *input;
    UiRect screen, clip;
    double scale, now;
    unsigned frame;
    GArray *covered[UI_COVERAGES]; // of SDL_Rect: the shape being drawn
    guint queued;                  // rectangles, since the renderer was last flushed for them
    UiType type;

    GArray *events; // of SDL_Event, waiting for a frame
    UiMouse mouse;
    int nav[NAV_COUNT];
    GArray *stops, *last_stops; // of UiStop
    GQuark focus, held, dialog, focus_under_dialog;
    bool show_focus, reveal_focus;
    bool in_dialog, has_dialog, had_dialog;
    double *scroll_offset; // inside a scrolling area
    double menu_offset;
    UiEdit edit;

    UiRect toast_area;
    char *toast;
    double toast_until;
};

bool ui_type_open(Ui *ui, const Folders *folders, GError **error);
void ui_type_close(Ui *ui);
// Forgets all fonts and text, for a new scale.
void ui_type_reset(Ui *ui);
// Forgets text that is no longer drawn.
void ui_type_sweep(Ui *ui);

// The window's own coordinates per unit. On a dense screen they are coarser than its pixels.
double ui_window_scale(const Ui *ui);

// Whether a dialog keeps input from what is being drawn.
bool ui_is_blocked(const Ui *ui);
// Whether the focus is on it, and should be seen.
bool ui_is_lit(const Ui *ui, UiTouch touch);
void ui_edit_event(Ui *ui, const SDL_Event *event);
void ui_draw_toast(Ui *ui);

#endif
