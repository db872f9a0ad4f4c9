// The toolkit's core: the frame, mouse input and keyboard focus.
#include <math.h>

#include "ui/ui_internal.h"

Ui *ui_create(SDL_Renderer *renderer, SDL_Window *window, const Input *input,
              const AssetFolders *folders, GError **error) {
    g_autoptr(Ui) ui = g_new(Ui, 1);
    *ui = (Ui){.renderer = renderer,
               .window = window,
               .input = input,
               .folders = folders,
               .theme = &ui_pixel_theme,
               .scale = 1,
               .mouse.at = {-1, -1},
               .events = g_array_new(false, false, sizeof(SDL_Event)),
               .focus_items = g_array_new(false, false, sizeof(UiFocusItem)),
               .last_focus_items = g_array_new(false, false, sizeof(UiFocusItem)),
               .edit.text = g_string_new("")};
    for (int i = 0; i < UI_COVERAGE_LEVELS; i++) {
        ui->covered[i] = g_array_new(false, false, sizeof(SDL_Rect));
    }
    return ui_font_open(ui, folders, error) ? g_steal_pointer(&ui) : NULL;
}

void ui_destroy(Ui *ui) {
    if (!ui) {
        return;
    }
    ui_font_close(ui);
    for (UiSheetId id = 0; id < UI_SHEET_COUNT; id++) {
        sprite_sheet_destroy(ui->sheets[id]);
    }
    for (int i = 0; i < UI_COVERAGE_LEVELS; i++) {
        g_array_unref(ui->covered[i]);
    }
    g_array_unref(ui->events);
    g_array_unref(ui->focus_items);
    g_array_unref(ui->last_focus_items);
    g_string_free(ui->edit.text, true);
    g_free(ui->toast);
    g_free(ui);
}

void ui_event(Ui *ui, const SDL_Event *event) {
    g_array_append_val(ui->events, *event);
}

double ui_window_scale(const Ui *ui) {
    int width = 0;
    if (ui->window) {
        SDL_GetWindowSize(ui->window, &width, NULL);
    }
    return width ? width / ui->screen.w : ui->scale;
}

static void move_mouse(Ui *ui, int x, int y) {
    Vec at = vec_scale(vec(x + 0.5, y + 0.5), 1 / ui_window_scale(ui));
    ui->mouse.moved |= at.x != ui->mouse.at.x || at.y != ui->mouse.at.y;
    ui->mouse.at = at;
}

static void handle_event(Ui *ui, const SDL_Event *event) {
    UiMouse *mouse = &ui->mouse;
    bool button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (event->type == SDL_MOUSEMOTION) {
        move_mouse(ui, event->motion.x, event->motion.y);
    } else if (button && event->button.button == SDL_BUTTON_LEFT) {
        move_mouse(ui, event->button.x, event->button.y);
        mouse->down = event->type == SDL_MOUSEBUTTONDOWN;
        mouse->released = !mouse->down;
        if (mouse->down) {
            mouse->pressed = true;
            mouse->pressed_at = mouse->at;
            mouse->moved = false;
        }
    } else if (event->type == SDL_MOUSEWHEEL) {
        mouse->wheel += event->wheel.y;
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        mouse->down = false;
    } else if (ui->edit.id) {
        ui_edit_event(ui, event);
    }
}

// Handles at most one click per frame and leaves the rest queued, so that a slow frame loses none.
static void handle_events(Ui *ui) {
    ui->mouse =
        (UiMouse){.at = ui->mouse.at, .pressed_at = ui->mouse.pressed_at, .down = ui->mouse.down};
    guint handled = 0;
    while (handled < ui->events->len && !ui->mouse.released) {
        handle_event(ui, &g_array_index(ui->events, SDL_Event, handled++));
    }
    g_array_remove_range(ui->events, 0, handled);
}

void ui_begin(Ui *ui, double now) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(ui->renderer, &width, &height);
    double scale = fmax(0.1, fmin((double)width / UI_WIDTH, (double)height / UI_HEIGHT));
    if (scale != ui->scale) {
        ui_font_reset(ui);
    }
    ui->scale = scale;
    ui->toast_area = ui->clip = ui->screen = (UiRect){0, 0, width / scale, height / scale};
    ui->now = now;
    ui->frame++;
    ui->theme = &ui_pixel_theme;
    ui->sound = UI_SOUND_NONE;
    ui->show_focus = true;
    ui->edit.drawn = false;
    handle_events(ui);
    for (Nav nav = 0; nav < NAV_COUNT; nav++) {
        ui->nav[nav] = input_nav(ui->input, nav);
    }
}

static int find_focus_item(const GArray *focus_items, GQuark id) {
    for (guint i = 0; i < focus_items->len; i++) {
        if (g_array_index(focus_items, UiFocusItem, i).id == id) {
            return (int)i;
        }
    }
    return -1;
}

static bool same_row(UiRect a, UiRect b) {
    return fabs(a.y + a.h / 2 - b.y - b.h / 2) < fmin(a.h, b.h) / 2;
}

// The next focusable item along the row, or the nearest one in the next row. The last row wraps
// round to the first.
static int next_focus_item(const GArray *array, int from, int step, bool along_row) {
    const UiFocusItem *focus_items = (const UiFocusItem *)(const void *)array->data;
    int count = (int)array->len, best = from;
    UiRect here = focus_items[from].area;
    for (int n = 1; n < count; n++) {
        int i = (from + step * n + count) % count;
        UiRect area = focus_items[i].area;
        if (!focus_items[i].takes_focus) {
            continue;
        }
        if (along_row) {
            return same_row(area, here) ? i : from;
        }
        if (best != from && !same_row(area, focus_items[best].area)) {
            break;
        }
        bool nearer =
            best == from || fabs(area.x - here.x) < fabs(focus_items[best].area.x - here.x);
        if (nearer && (best != from || !same_row(area, here))) {
            best = i;
        }
    }
    return best;
}

// Moves the focus from item `at` by that many steps. Returns the item that it ends on.
static int step_focus(Ui *ui, const GArray *items, int at, int steps, bool along_row) {
    int to = at;
    for (int n = 0; n < abs(steps) && !ui->edit.id; n++) {
        to = next_focus_item(items, to, steps < 0 ? -1 : 1, along_row);
        ui->scroll_to_focus = true;
    }
    ui->focus = g_array_index(items, UiFocusItem, to).id;
    ui_play_sound(ui, to == at ? UI_SOUND_NONE : UI_SOUND_MOVE);
    return to;
}

void ui_move_focus_early(Ui *ui, int extra) {
    int at = find_focus_item(ui->last_focus_items, ui->focus);
    if (at >= 0 && !ui->edit.id && !ui_is_blocked(ui)) {
        int steps = ui_take_nav(ui, NAV_DOWN) - ui_take_nav(ui, NAV_UP) + extra;
        step_focus(ui, ui->last_focus_items, at, steps, false);
    }
}

static void move_focus(Ui *ui) {
    int at = find_focus_item(ui->focus_items, ui->focus);
    for (guint i = 0; at < 0 && i < ui->focus_items->len; i++) {
        if (g_array_index(ui->focus_items, UiFocusItem, i).takes_focus) {
            at = (int)i;
            ui->scroll_to_focus = true;
        }
    }
    if (at >= 0) {
        at = step_focus(ui, ui->focus_items, at, ui->nav[NAV_DOWN] - ui->nav[NAV_UP], false);
        step_focus(ui, ui->focus_items, at, ui->nav[NAV_RIGHT] - ui->nav[NAV_LEFT], true);
    }
}

void ui_end(Ui *ui) {
    if (ui->had_dialog && !ui->has_dialog) {
        ui->focus = ui->focus_under_dialog;
    } else {
        move_focus(ui);
    }
    ui->had_dialog = ui->has_dialog;
    ui->has_dialog = false;
    if (!ui->mouse.down) {
        ui->held = 0;
    }
    if (!ui->edit.drawn) {
        ui->edit.id = 0;
    }
    GArray *spare = ui->last_focus_items;
    ui->last_focus_items = ui->focus_items;
    ui->focus_items = g_array_set_size(spare, 0);
    ui_draw_toast(ui);
    ui_font_evict_unused(ui);
}

void ui_set_theme(Ui *ui, const UiTheme *theme) {
    ui->theme = theme;
}

void ui_play_sound(Ui *ui, UiSound sound) {
    if (ui->theme->has_sounds) {
        ui->sound = MAX(ui->sound, sound);
    }
}

UiSound ui_sound(const Ui *ui) {
    return ui->sound;
}

const Input *ui_input(const Ui *ui) {
    return ui->input;
}

double ui_now(const Ui *ui) {
    return ui->now;
}

bool ui_is_typing(const Ui *ui) {
    return ui->edit.id != 0;
}

// A dialog takes no input on its first frame, so the press that opened it cannot also answer it.
bool ui_is_blocked(const Ui *ui) {
    return ui->in_dialog != ui->had_dialog;
}

bool ui_is_highlighted(const Ui *ui, UiResponse response) {
    return response.focused && (ui->show_focus || ui->in_dialog);
}

static bool contains(UiRect area, Vec point) {
    return point.x >= area.x && point.x < area.x + area.w && point.y >= area.y &&
           point.y < area.y + area.h;
}

static bool hits(const Ui *ui, UiRect area, Vec point) {
    return !ui_is_blocked(ui) && contains(area, point) && contains(ui->clip, point);
}

Vec ui_mouse(const Ui *ui) {
    return ui->mouse.at;
}

int ui_wheel(const Ui *ui) {
    return (int)ui->mouse.wheel;
}

Vec ui_mouse_drag_delta(const Ui *ui) {
    return vec_sub(ui->mouse.at, ui->mouse.pressed_at);
}

bool ui_is_dragging(const Ui *ui) {
    return ui->held != 0;
}

bool ui_mouse_in(const Ui *ui, UiRect area) {
    return hits(ui, area, ui->mouse.at);
}

// Two widgets with one label, such as levels with the same title, still get an id each.
static GQuark add_focus_item(Ui *ui, const char *name, UiRect area, bool takes_focus) {
    UiFocusItem item = {g_quark_from_string(name), area, takes_focus};
    while (find_focus_item(ui->focus_items, item.id) >= 0) {
        item.id += 1U << 20;
    }
    g_array_append_val(ui->focus_items, item);
    return item.id;
}

static UiResponse mouse_response(Ui *ui, GQuark id, UiRect area) {
    UiResponse response = {0};
    if (ui->mouse.pressed && !ui->held && hits(ui, area, ui->mouse.pressed_at)) {
        ui->held = id;
        response.pressed = true;
    }
    response.held = ui->held == id && !ui_is_blocked(ui);
    response.hovered = ui_mouse_in(ui, area) && (response.held || !ui->held);
    response.pointed = response.hovered && (ui->mouse.moved || response.pressed);
    response.activated = response.held && response.hovered && ui->mouse.released;
    return response;
}

UiResponse ui_interact_mouse(Ui *ui, const char *id, UiRect area) {
    return mouse_response(ui, add_focus_item(ui, id, area, false), area);
}

UiResponse ui_interact(Ui *ui, const char *id, UiRect area) {
    GQuark quark = add_focus_item(ui, id, area, true);
    UiResponse response = mouse_response(ui, quark, area);
    if (response.pressed || ui->focus_next_item) {
        ui->focus = quark;
        ui->scroll_to_focus |= ui->focus_next_item;
        ui->focus_next_item = false;
    }
    response.focused = ui->focus == quark;
    if (response.focused && ui->scroll_to_focus) {
        ui->scroll_to_focus = false;
        if (ui->scroll_offset) {
            const double margin = 40;
            *ui->scroll_offset += fmax(0, area.y + area.h + margin - ui->clip.y - ui->clip.h) -
                                  fmax(0, ui->clip.y + margin - area.y);
        }
    }
    response.activated |= response.focused && !ui->edit.id && ui_take_nav(ui, NAV_ACCEPT);
    return response;
}

int ui_take_nav(Ui *ui, Nav nav) {
    int count = ui_is_blocked(ui) ? 0 : ui->nav[nav];
    ui->nav[nav] -= count;
    return count;
}

int ui_take_horizontal_nav(Ui *ui, UiResponse response) {
    return response.focused && !ui->edit.id ? ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT)
                                            : 0;
}

bool ui_take_back(Ui *ui) {
    bool back = ui_take_nav(ui, NAV_BACK) || input_pressed(ui->input, ACTION_MENU);
    ui_play_sound(ui, back ? UI_SOUND_BACK : UI_SOUND_NONE);
    return back;
}

void ui_focus_in_place(Ui *ui, const char *id) {
    ui->focus = g_quark_from_string(id);
}

void ui_focus(Ui *ui, const char *id) {
    ui_focus_in_place(ui, id);
    ui->scroll_to_focus = true;
}

bool ui_has_focus(const Ui *ui, const char *id) {
    return ui->focus && ui->focus == g_quark_try_string(id);
}

void ui_show_focus(Ui *ui, bool show) {
    ui->show_focus = show;
}

UiRect ui_widget_rect(const Ui *ui, const char *id) {
    int at = find_focus_item(ui->last_focus_items, g_quark_try_string(id));
    const UiRect none = {0};
    return at < 0 ? none : g_array_index(ui->last_focus_items, UiFocusItem, at).area;
}
