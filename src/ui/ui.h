// A small immediate-mode UI toolkit with two themes, drawn at the renderer's own resolution.
//
//     for every SDL event:  ui_event(ui, &event);
//     on every frame:       ui_begin(ui, now);  widgets...  ui_end(ui);
//
// Positions are in units, with y down. At any window size the screen is at least UI_WIDTH by
// UI_HEIGHT units. Keys and gamepads move the focus: up and down move between rows in the order in
// which they are drawn, and left and right move along a row. An `id` is any text that is unique on
// its screen. paint.h draws shapes and text, and pixel.h draws the pixel theme's art.
#ifndef FEELKIT_UI_UI_H
#define FEELKIT_UI_UI_H

#include "base/asset_path.h"
#include "input/input.h"
#include "ui/paint.h"

// `window` is used to convert mouse positions to pixels, and may be NULL. The first four arguments
// must outlive the Ui.
Ui *ui_create(SDL_Renderer *renderer, SDL_Window *window, const Input *input,
              const AssetFolders *folders, GError **error);
void ui_destroy(Ui *ui);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ui, ui_destroy)

// Queues mouse and text events. Pass the same event to the Input too.
void ui_event(Ui *ui, const SDL_Event *event);

// `now` is in seconds, and times the toasts and the caret.
void ui_begin(Ui *ui, double now);
// Moves the focus and draws the toast. It does not present.
void ui_end(Ui *ui);

// Every frame starts in the pixel theme. The toast uses the theme that is set when the frame ends.
typedef struct UiTheme UiTheme;
extern const UiTheme ui_pixel_theme, ui_workbench_theme;
void ui_set_theme(Ui *ui, const UiTheme *theme);

// Draws the pixel theme's smaller texts larger. One that would then not fit its area keeps its
// size.
void ui_set_large_text(Ui *ui, bool large);

// In rising order of priority. Widgets are silent in the workbench theme.
typedef enum UiSound { UI_SOUND_NONE, UI_SOUND_MOVE, UI_SOUND_CHOOSE, UI_SOUND_BACK } UiSound;

void ui_play_sound(Ui *ui, UiSound sound);
// The sound that the caller should play after ui_end().
UiSound ui_sound(const Ui *ui);

const Input *ui_input(const Ui *ui);
double ui_now(const Ui *ui);
// While a field is being edited, the input's mode should be INPUT_TEXT.
bool ui_is_typing(const Ui *ui);

// Building blocks for widgets

typedef struct UiResponse {
    bool hovered, focused;
    bool pointed;   // hovered, and the mouse moved or was pressed during this frame
    bool pressed;   // the mouse went down on it during this frame
    bool held;      // from that frame to the one on which the mouse comes up, wherever it goes
    bool activated; // clicked, or accepted while focused
} UiResponse;

// Makes an area focusable and clickable.
UiResponse ui_interact(Ui *ui, const char *id, UiRect area);
// Makes an area clickable only. If two overlap, the one that is added first gets the click.
UiResponse ui_interact_mouse(Ui *ui, const char *id, UiRect area);
Vec ui_mouse(const Ui *ui);
// The notches that the wheel was turned upwards during this frame.
int ui_wheel(const Ui *ui);
// How far the mouse has moved since it was last pressed.
Vec ui_mouse_drag_delta(const Ui *ui);
// Whether a widget is held by the mouse.
bool ui_is_dragging(const Ui *ui);
bool ui_mouse_in(const Ui *ui, UiRect area);
// Consumes this frame's presses of `nav` and returns their number, which is 0 behind a dialog.
int ui_take_nav(Ui *ui, Nav nav);
// Whether the back key or the menu key was pressed. It plays the sound for going back.
bool ui_take_back(Ui *ui);
// If the focused widget is not drawn on a frame, the focus goes to the first one that is.
void ui_focus(Ui *ui, const char *id);
// The same without scrolling to it, for a widget that the mouse is on.
void ui_focus_in_place(Ui *ui, const char *id);
bool ui_has_focus(const Ui *ui, const char *id);
// Hides or shows the focus highlight for this frame. It is shown by default.
void ui_show_focus(Ui *ui, bool show);
// The id's area on the last frame, which is empty if it was not there.
UiRect ui_widget_rect(const Ui *ui, const char *id);

// Widgets

typedef enum UiButtonKind { UI_PLAIN, UI_PRIMARY, UI_DISABLED } UiButtonKind;

// The label is its id.
bool ui_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind);

typedef struct UiMenuItem {
    const char *label; // also its id
    const char *value; // shown at the right, or NULL
    bool disabled;
    bool adjustable;      // left and right also choose it, to change its value
    int meter, meter_max; // the pixel theme shows a meter as the value if meter_max is above 0
} UiMenuItem;

// What a menu remembers between frames. Start with all zeros.
typedef struct UiMenu {
    int focused; // this item gets the focus whenever the menu appears
    int step;    // the direction in which the chosen item was adjusted: -1 or 1
    double scroll;
    unsigned last_frame;
} UiMenu;

enum { UI_MENU_ITEM_HEIGHT = 50 };

// A list that starts at the top of `area`, and scrolls if it does not fit. Returns the item chosen
// on this frame, or -1. With a NULL `menu`, it does not take the focus when it appears.
int ui_menu(Ui *ui, UiRect area, const UiMenuItem *items, int count, UiMenu *menu);

typedef struct UiRange {
    double min, max;
    double step;  // values snap to this, and left and right move by at least this
    double curve; // above 1, the low end gets more of the track; 0 is the same as 1
} UiRange;

// The nearest multiple of `step`, without floating-point noise in its decimals.
double ui_snap(double value, double step);

// These return whether they changed the value.
bool ui_slider(Ui *ui, const char *id, UiRect area, UiRange range, double *value);
bool ui_toggle(Ui *ui, const char *id, UiRect area, bool *value);
// Cycles through `labels` with left and right arrows.
bool ui_selector(Ui *ui, const char *id, UiRect area, const char *const *labels, int count,
                 int *chosen);
// NAV_PREVIOUS and NAV_NEXT turn the pages.
bool ui_tabs(Ui *ui, UiRect area, const char *const *labels, int count, int *chosen);

// A line of UTF-8 text in a buffer of `size` bytes. Clicking or accepting starts an edit, with all
// of it selected. Accepting or clicking elsewhere ends it, writes `text` and returns true; going
// back drops it. On a pad, up and down change the last letter, right adds one and left removes one.
bool ui_text_field(Ui *ui, const char *id, UiRect area, char *text, size_t size);
// A small, right-aligned text field that is not focusable, for use beside a slider.
bool ui_value_field(Ui *ui, const char *id, UiRect area, char *text, size_t size);
// Starts an edit without a click.
void ui_start_editing(Ui *ui, const char *id, const char *text);

// Clips to `area` and returns the area for contents of that height. The caller keeps `offset`
// between frames; the wheel, the scroll bar and the focus change it. Scrolling areas do not nest.
UiRect ui_scroll_begin(Ui *ui, UiRect area, double height, double *offset);
void ui_scroll_end(Ui *ui);

// Dims the screen and draws a window in its centre. Returns the content area, which has that size.
UiRect ui_window(Ui *ui, const char *title, double width, double height);
// A modal window: while one is drawn, widgets outside it get no input. Draw it last.
UiRect ui_dialog_begin(Ui *ui, const char *title, double width, double height);
void ui_dialog_end(Ui *ui);

// A dialog with a row of answers. Returns the one chosen, or -1. Going back chooses the last.
int ui_message_box(Ui *ui, const char *title, const char *text, const char *const *answers,
                   int count);

// A short notice that goes away by itself.
void ui_toast(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);
void ui_clear_toast(Ui *ui);
// Keeps the toast inside this area for this frame.
void ui_set_toast_area(Ui *ui, UiRect area);

typedef struct UiPrompt {
    KeyLabel key; // if this is empty, the prompt is left out
    const char *label;
} UiPrompt;

// A row of key caps and what they do. Those that do not fit are left out.
void ui_prompts(Ui *ui, UiRect area, UiAlign align, const UiPrompt *prompts, int count);
double ui_prompts_width(Ui *ui, const UiPrompt *prompts, int count);
// The same row on a panel, which is only as wide as it needs to be.
void ui_prompt_bar(Ui *ui, UiRect area, UiAlign align, const UiPrompt *prompts, int count);
// A prompt bar at the bottom of the screen.
void ui_footer(Ui *ui, const UiPrompt *prompts, int count);
// The footer for a menu. `back` says what the back key does, and may be NULL.
void ui_menu_footer(Ui *ui, const char *back);
// Draws one key cap with the middle of its left edge at `at`. Returns its width.
double ui_key_cap(Ui *ui, Vec at, const char *key);
double ui_key_cap_width(Ui *ui, const char *key);

#endif
