// Text fields.
#include <math.h>
#include <string.h>

#include "ui/ui_internal.h"

void ui_start_editing(Ui *ui, const char *id, const char *text) {
    ui->edit = (UiTextEdit){.id = g_quark_from_string(id),
                            .text = g_string_assign(ui->edit.text, text),
                            .caret = strlen(text),
                            .all_selected = true,
                            .drawn = true};
    // Consume the press that started the edit, so that it does not also end it.
    ui->nav[NAV_ACCEPT] = 0;
    ui->mouse.pressed = false;
}

static size_t before_caret(const UiTextEdit *edit) {
    const char *text = edit->text->str;
    return edit->caret ? (size_t)(g_utf8_prev_char(text + edit->caret) - text) : 0;
}

static size_t after_caret(const UiTextEdit *edit) {
    const char *at = edit->text->str + edit->caret;
    return *at ? (size_t)(g_utf8_next_char(at) - edit->text->str) : edit->caret;
}

// Replaces the selection if there is one, or else the bytes between `from` and `to`.
static void replace(UiTextEdit *edit, size_t from, size_t to, const char *text) {
    if (edit->all_selected) {
        from = 0;
        to = edit->text->len;
    }
    g_string_erase(edit->text, (gssize)from, (gssize)(to - from));
    g_string_insert(edit->text, (gssize)from, text);
    edit->caret = from + strlen(text);
    edit->all_selected = false;
}

static void move_caret(UiTextEdit *edit, size_t to) {
    edit->caret = to;
    edit->all_selected = false;
}

static void paste(UiTextEdit *edit) {
    char *clipboard = SDL_GetClipboardText();
    g_autofree char *line = g_utf8_make_valid(clipboard, (gssize)strcspn(clipboard, "\r\n"));
    replace(edit, edit->caret, edit->caret, line);
    SDL_free(clipboard);
}

static void press_key(UiTextEdit *edit, SDL_Keysym key) {
    bool command = key.mod & (KMOD_CTRL | KMOD_GUI);
    // On Windows, AltGr can arrive as Ctrl with Alt, and what it types is wanted.
    edit->after_shortcut = command && !(key.mod & KMOD_ALT);
    if (key.sym == SDLK_BACKSPACE) {
        replace(edit, before_caret(edit), edit->caret, "");
    } else if (key.sym == SDLK_DELETE) {
        replace(edit, edit->caret, after_caret(edit), "");
    } else if (key.sym == SDLK_LEFT || key.sym == SDLK_HOME) {
        move_caret(edit, key.sym == SDLK_HOME || edit->all_selected ? 0 : before_caret(edit));
    } else if (key.sym == SDLK_RIGHT || key.sym == SDLK_END) {
        move_caret(edit, key.sym == SDLK_END ? edit->text->len : after_caret(edit));
    } else if (command && key_for_shortcut(key) == SDL_SCANCODE_A) {
        edit->all_selected = true;
    } else if (command && key_for_shortcut(key) == SDL_SCANCODE_V) {
        paste(edit);
    }
}

void ui_edit_event(Ui *ui, const SDL_Event *event) {
    UiTextEdit *edit = &ui->edit;
    // With a non-Latin keyboard layout, X11 also sends a shortcut's letter as text input.
    if (event->type == SDL_KEYUP || (event->type == SDL_TEXTINPUT && edit->after_shortcut)) {
        edit->after_shortcut = false;
    } else if (event->type == SDL_TEXTINPUT) {
        replace(edit, edit->caret, edit->caret, event->text.text);
        edit->composing[0] = '\0';
    } else if (event->type == SDL_TEXTEDITING) {
        g_strlcpy(edit->composing, event->edit.text, sizeof edit->composing);
    } else if (event->type == SDL_KEYDOWN) {
        press_key(edit, event->key.keysym);
    }
}

static void edit_with_gamepad(Ui *ui) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789-. ";
    const int count = sizeof letters - 1;
    UiTextEdit *edit = &ui->edit;
    int steps = ui_take_nav(ui, NAV_UP) - ui_take_nav(ui, NAV_DOWN);
    if (steps) {
        move_caret(edit, edit->text->len);
        const char *last = strchr(letters, g_ascii_tolower(edit->text->str[before_caret(edit)]));
        int index = last && *last ? (int)(last - letters) + steps : 0;
        char letter[] = {letters[(index % count + count) % count], '\0'};
        replace(edit, before_caret(edit), edit->caret, letter);
    }
    if (ui_take_nav(ui, NAV_RIGHT)) {
        move_caret(edit, edit->text->len);
        replace(edit, edit->caret, edit->caret, "a");
    }
    if (ui_take_nav(ui, NAV_LEFT) + ui_take_nav(ui, NAV_CLEAR)) {
        replace(edit, before_caret(edit), edit->caret, "");
    }
}

// Tells the input method where to show its candidate list.
static void set_ime_rect(const Ui *ui, UiRect area) {
    double ratio = ui_window_scale(ui);
    SDL_Rect rect = {(int)(area.x * ratio), (int)(area.y * ratio), (int)(area.w * ratio),
                     (int)(area.h * ratio)};
    SDL_SetTextInputRect(&rect);
}

static void draw_edit(Ui *ui, UiRect area, UiFontSize size) {
    const UiTextEdit *edit = &ui->edit;
    UiPalette colours = ui->theme->palette();
    g_autofree char *head =
        g_strdup_printf("%.*s%s", (int)edit->caret, edit->text->str, edit->composing);
    g_autofree char *whole = g_strconcat(head, edit->text->str + edit->caret, NULL);
    // Skip characters at the left to keep the caret in view.
    size_t skip = 0;
    while (head[skip] && ui_text_width(ui, size, head + skip) > area.w) {
        skip = (size_t)(g_utf8_next_char(head + skip) - head);
    }
    UiRect highlight = ui_centred(area, area.w, size + 4);
    if (edit->all_selected) {
        highlight.w = fmin(area.w, ui_text_width(ui, size, whole));
        ui_fill(ui, highlight, 0, ui_mix(colours.sunken, colours.accent, 0.4));
    } else if (fmod(ui->now, 1) < 0.6) {
        double x = area.x + ui_text_width(ui, size, head + skip);
        ui_fill(ui, (UiRect){x, highlight.y, 1.5, highlight.h}, 0, colours.accent);
    }
    ui_label(ui, area, (UiTextStyle){size, colours.text, UI_LEFT}, whole + skip);
}

// Returns whether the edit was accepted.
static bool update_edit(Ui *ui, UiResponse response, char *text, size_t size) {
    UiTextEdit *edit = &ui->edit;
    edit->drawn = true;
    if (input_device(ui->input) == INPUT_PAD) {
        edit_with_gamepad(ui);
    }
    bool accepted = ui_take_nav(ui, NAV_ACCEPT) || (ui->mouse.pressed && !response.pressed);
    // An input method holds the last syllable back until the next one begins.
    if (accepted && *edit->composing) {
        replace(edit, edit->caret, edit->caret, edit->composing);
    }
    if (edit->text->len >= size) {
        const char *end = g_utf8_find_prev_char(edit->text->str, edit->text->str + size);
        g_string_truncate(edit->text, end ? (gsize)(end - edit->text->str) : 0);
        edit->caret = MIN(edit->caret, edit->text->len);
    }
    if (accepted) {
        g_strlcpy(text, edit->text->str, size);
    }
    if (accepted || ui_take_nav(ui, NAV_BACK)) {
        edit->id = 0;
    }
    return accepted;
}

static bool text_field(Ui *ui, const char *id, UiRect area, char *text, size_t size, bool in_row) {
    UiResponse response = in_row ? ui_interact_mouse(ui, id, area) : ui_interact(ui, id, area);
    GQuark quark = g_quark_from_string(id);
    bool accepted = false;
    if (ui->edit.id == quark) {
        accepted = update_edit(ui, response, text, size);
    } else if (response.activated && !ui->edit.id) {
        ui_start_editing(ui, id, text);
    }
    bool editing = ui->edit.id == quark;
    if (editing && !ui->edit.ime_rect_set) {
        set_ime_rect(ui, area);
        ui->edit.ime_rect_set = true;
    }
    UiPalette colours = ui->theme->palette();
    UiTextStyle style = {in_row ? UI_SMALL : UI_LARGE, colours.text, in_row ? UI_RIGHT : UI_LEFT};
    UiRect inside = ui_inset(area, in_row ? 6 : 12, 0);
    SDL_Color border = editing                           ? colours.accent
                       : ui_is_highlighted(ui, response) ? colours.text
                       : response.hovered || !in_row     ? colours.border
                                                         : colours.sunken;
    ui->theme->field(ui, area, colours.sunken, border);
    if (editing) {
        draw_edit(ui, inside, style.size);
    } else {
        ui_label(ui, inside, style, text);
    }
    return accepted;
}

bool ui_text_field(Ui *ui, const char *id, UiRect area, char *text, size_t size) {
    return text_field(ui, id, area, text, size, false);
}

bool ui_value_field(Ui *ui, const char *id, UiRect area, char *text, size_t size) {
    return text_field(ui, id, area, text, size, true);
}
