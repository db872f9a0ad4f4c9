// The Ui's state and the theme interface. Only src/ui/ includes this.
#ifndef FEELKIT_UI_UI_INTERNAL_H
#define FEELKIT_UI_UI_INTERNAL_H

#include <SDL_ttf.h>

#include "render/sprite_sheet.h"
#include "ui/ui.h"

enum { UI_COVERAGE_LEVELS = 8 };                    // alpha levels on an antialiased edge
enum { UI_VALUE_WIDTH = 340, UI_ARROW_WIDTH = 34 }; // of an adjustable menu item

typedef struct UiPalette {
    SDL_Color sunken, surface, border, muted, text, accent, key_text;
} UiPalette;

// A theme only draws. Input and focus work the same way in every theme.
struct UiTheme {
    UiPalette (*palette)(void);
    UiFontSize message_size; // of a message box's text
    double answer_width;     // of a message box's buttons
    bool has_sounds;
    void (*panel)(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border);
    void (*field)(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border);
    UiRect (*window)(Ui *ui, const char *title, double width, double height);
    void (*button)(Ui *ui, UiRect area, const char *label, UiButtonKind kind, UiResponse response);
    void (*selector)(Ui *ui, UiRect area, const char *label, UiResponse response);
    void (*menu_item)(Ui *ui, UiRect row, const UiMenuItem *item, bool focused, UiAlign align);
    void (*slider)(Ui *ui, UiRect track, UiRect filled, Vec knob, bool highlighted);
    void (*key_cap)(Ui *ui, UiRect cap);
};

typedef enum UiSheetId {
    UI_SHEET_LETTERS,
    UI_SHEET_LOGO,
    UI_SHEET_AWARDS,
    UI_SHEET_COUNT
} UiSheetId;

typedef struct UiFonts {
    char *path;
    TTF_Font *fonts[UI_TITLE + 1]; // by UiFontSize, at the current scale, opened when first needed
    GHashTable *cache;
    bool large; // see ui_set_large_text()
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
    bool all_selected, drawn, ime_rect_set;
    bool after_shortcut;                            // the last key was pressed with Ctrl
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE]; // text that an input method has not committed
} UiTextEdit;

struct Ui {
    SDL_Renderer *renderer;
    SDL_Window *window;
    const Input *input;
    const AssetFolders *folders;
    const UiTheme *theme;
    UiRect screen, clip;
    double scale, now;
    unsigned frame;
    GArray *covered[UI_COVERAGE_LEVELS]; // of SDL_Rect: the shape being drawn
    guint queued;                        // rectangles drawn since the last SDL_RenderFlush()
    UiFonts font;
    SpriteSheet *sheets[UI_SHEET_COUNT];
    bool sheet_tried[UI_SHEET_COUNT];

    GArray *events; // of SDL_Event, waiting for a frame
    UiMouse mouse;
    int nav[NAV_COUNT];
    GArray *focus_items, *last_focus_items; // of UiFocusItem
    GQuark focus, held, dialog, focus_under_dialog;
    bool show_focus, scroll_to_focus;
    bool focus_next_item; // the next ui_interact() takes the focus
    bool in_dialog, has_dialog, had_dialog;
    double *scroll_offset; // inside a scrolling area
    UiMenu default_menu;
    UiSound sound;
    UiTextEdit edit;

    UiRect toast_area;
    char *toast;
    double toast_until;
};

bool ui_font_open(Ui *ui, const AssetFolders *folders, GError **error);
void ui_font_close(Ui *ui);
// Drops the open fonts and the text cache. Call it when the scale changes.
void ui_font_reset(Ui *ui);
// Whether text is drawn larger with the theme that is set.
bool ui_is_text_large(const Ui *ui);
// Drops cached text that has not been drawn recently.
void ui_font_evict_unused(Ui *ui);

// Window coordinates per unit. On a high-DPI display this is less than ui_scale().
double ui_window_scale(const Ui *ui);

// Rounds to whole screen pixels, so that all pixels of the art are the same size.
int ui_zoom_to_pixels(const Ui *ui, int zoom);

// Applies this frame's up and down presses, and `extra` rows more, to the last frame's layout. A
// menu calls it so that down and accept within one frame choose the item below.
void ui_move_focus_early(Ui *ui, int extra);
// Consumes the presses of right minus those of left, if the widget has the focus.
int ui_take_horizontal_nav(Ui *ui, UiResponse response);
// Whether a dialog blocks input to the widgets that are being drawn.
bool ui_is_blocked(const Ui *ui);
// Whether the widget has the focus and should show it.
bool ui_is_highlighted(const Ui *ui, UiResponse response);
void ui_edit_event(Ui *ui, const SDL_Event *event);
void ui_draw_toast(Ui *ui);

#endif
