// A small immediate-mode toolkit, drawn at the renderer's own resolution.
//
//     for every SDL event:  ui_event(ui, &event);
//     on every frame:       ui_begin(ui, now);  widgets...  ui_end(ui);
//
// Positions are in units, with y down. The screen is at least UI_WIDTH by UI_HEIGHT units whatever
// its pixels, so a layout that fits those fits everywhere. Keys and pads come from the Input's
// navigation: up and down move between rows in the order of drawing, left and right along a row.
// An `id` is any text that is unique on its screen. paint.h draws shapes and text.
#ifndef FEELKIT_UI_UI_H
#define FEELKIT_UI_UI_H

#include "base/asset_path.h"
#include "input/input.h"
#include "ui/paint.h"

// `window` turns mouse positions into drawable pixels; without one they are taken as they are.
// All four must outlive the Ui.
Ui *ui_create(SDL_Renderer *renderer, SDL_Window *window, const Input *input,
              const AssetFolders *folders, GError **error);
void ui_destroy(Ui *ui);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ui, ui_destroy)

// Takes the mouse and typed text. The Input needs the same event.
void ui_event(Ui *ui, const SDL_Event *event);

// `now` is in seconds, and times the toasts and the caret.
void ui_begin(Ui *ui, double now);
// Moves the focus and draws the toast. It does not present.
void ui_end(Ui *ui);

const Input *ui_input(const Ui *ui);
double ui_now(const Ui *ui);
// While a field is being edited, the input's mode should be INPUT_TEXT.
bool ui_is_typing(const Ui *ui);

// Building blocks for widgets

typedef struct UiResponse {
    bool hovered, focused;
    bool pressed;   // the mouse went down on it during this frame
    bool held;      // from that frame to the one on which the mouse comes up, wherever it goes
    bool activated; // clicked, or accepted while focused
} UiResponse;

// Makes an area a stop for the focus, and a target for the mouse.
UiResponse ui_interact(Ui *ui, const char *id, UiRect area);
// A target for the mouse alone. Of two that overlap, the first gets a press.
UiResponse ui_interact_mouse(Ui *ui, const char *id, UiRect area);
Vec ui_mouse(const Ui *ui);
// How far the mouse has come since it was last pressed.
Vec ui_mouse_drag_delta(const Ui *ui);
// Whether a widget is held by the mouse.
bool ui_is_dragging(const Ui *ui);
bool ui_mouse_in(const Ui *ui, UiRect area);
// Uses up this frame's presses of `nav`, and counts them. None come from under a dialog.
int ui_take_nav(Ui *ui, Nav nav);
// Where the focus is absent from a frame, it goes to that frame's first stop.
void ui_focus(Ui *ui, const char *id);
bool ui_has_focus(const Ui *ui, const char *id);
// Whether the focus is drawn, for this frame. It is unless this says otherwise.
void ui_show_focus(Ui *ui, bool show);
// The id's area on the last frame, which is empty if it was not there.
UiRect ui_widget_rect(const Ui *ui, const char *id);

// Widgets

typedef enum UiButtonKind { UI_PLAIN, UI_PRIMARY, UI_DISABLED } UiButtonKind;

// The label is its id.
bool ui_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind);

typedef struct UiMenuItem {
    const char *label;  // also its id
    const char *detail; // shown at the right, or NULL
    bool disabled;
} UiMenuItem;

enum { UI_MENU_ITEM_HEIGHT = 46 };

// A list from the top of `area`, which scrolls if it must. Returns the item chosen on this frame,
// or -1. `focused`, unless NULL, gets the item that has the focus, or -1.
int ui_menu(Ui *ui, UiRect area, const UiMenuItem *items, int count, int *focused);

typedef struct UiRange {
    double min, max;
    double step;  // values snap to this, and left and right move by at least this
    double curve; // above 1, the low end gets more of the track; 0 is the same as 1
} UiRange;

// The nearest multiple of `step`, as a decimal that reads well.
double ui_snap(double value, double step);

// These return whether they changed the value.
bool ui_slider(Ui *ui, const char *id, UiRect area, UiRange range, double *value);
bool ui_toggle(Ui *ui, const char *id, UiRect area, bool *value);
// One of several, stepped through with arrows.
bool ui_selector(Ui *ui, const char *id, UiRect area, const char *const *labels, int count,
                 int *chosen);
// NAV_PREVIOUS and NAV_NEXT turn the pages.
bool ui_tabs(Ui *ui, UiRect area, const char *const *labels, int count, int *chosen);

// A line of UTF-8 text in a buffer of `size` bytes. Clicking or accepting starts an edit, with all
// of it selected. Accepting or clicking elsewhere ends it, writes `text` and returns true; going
// back drops it. On a pad, up and down change the last letter, right adds one and left removes one.
bool ui_text_field(Ui *ui, const char *id, UiRect area, char *text, size_t size);
// The same as part of a row that has its own stop for the focus, with the text at the right.
bool ui_value_field(Ui *ui, const char *id, UiRect area, char *text, size_t size);
// Starts an edit without a click.
void ui_start_editing(Ui *ui, const char *id, const char *text);

// Clips to `area`, and returns where contents of that height go. `offset` is the caller's to keep;
// the wheel, the bar and the focus move it. Scrolling areas do not nest.
UiRect ui_scroll_begin(Ui *ui, UiRect area, double height, double *offset);
void ui_scroll_end(Ui *ui);

// A box in the middle of the dimmed screen; returns the area under its title. While one is drawn,
// widgets outside it get no input. Draw it last.
UiRect ui_dialog_begin(Ui *ui, const char *title, double width, double height);
void ui_dialog_end(Ui *ui);

// A dialog with a row of answers. Returns the one chosen, or -1. Going back chooses the last.
int ui_message_box(Ui *ui, const char *title, const char *text, const char *const *answers,
                   int count);

// A short notice that goes away by itself.
void ui_toast(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Keeps it in this area, for this frame.
void ui_set_toast_area(Ui *ui, UiRect area);

typedef struct UiPrompt {
    KeyLabel key; // one that is empty is left out
    const char *label;
} UiPrompt;

// A row of key caps and what they do. Those that do not fit are left out.
void ui_prompts(Ui *ui, UiRect area, UiAlign align, const UiPrompt *prompts, int count);
double ui_prompts_width(Ui *ui, const UiPrompt *prompts, int count);
// One cap, with the middle of its left edge at `at`. Returns its width.
double ui_key_cap(Ui *ui, Vec at, const char *key);
double ui_key_cap_width(Ui *ui, const char *key);

#endif
