// A vertical list of choices.
#include "ui/ui_internal.h"

// Right, accept and most clicks step forwards. A click on the left half of the value steps back.
static int adjustment(Ui *ui, UiRect row, UiResponse response) {
    double from_right = row.x + row.w - ui->mouse.at.x;
    bool on_left_half =
        from_right > UI_VALUE_WIDTH / 2.0 + 18 && from_right < UI_VALUE_WIDTH + UI_ARROW_WIDTH;
    if (response.activated) {
        return response.held && on_left_half ? -1 : 1;
    }
    int presses = ui_take_horizontal_nav(ui, response);
    return CLAMP(presses, -1, 1);
}

int ui_menu(Ui *ui, UiRect area, const UiMenuItem *items, int count, UiMenu *menu) {
    bool appears = menu && (menu->last_frame == 0 || menu->last_frame + 1 != ui->frame);
    menu = menu ? menu : &ui->default_menu;
    menu->last_frame = ui->frame;
    double height = count * UI_MENU_ITEM_HEIGHT;
    if (!appears) {
        ui_move_focus_early(ui, height > area.h ? 0 : -ui_wheel(ui));
    }
    UiAlign align = UI_CENTRE;
    for (int i = 0; i < count; i++) {
        align = items[i].value || items[i].adjustable ? UI_LEFT : align;
    }
    int chosen = -1, restored = appears ? MIN(menu->focused, count - 1) : -1;
    ui->focus = appears ? 0 : ui->focus;
    UiRect rows = ui_scroll_begin(ui, area, height, &menu->scroll);
    for (int i = 0; i < count; i++) {
        UiRect row = ui_inset(ui_cut_top(&rows, UI_MENU_ITEM_HEIGHT), 0, 1);
        ui->focus_next_item = i == restored;
        UiResponse response = ui_interact(ui, items[i].label, row);
        if (response.pointed && !response.focused) {
            ui->focus = g_array_index(ui->focus_items, UiFocusItem, ui->focus_items->len - 1).id;
            ui_play_sound(ui, UI_SOUND_MOVE);
        }
        menu->focused = response.focused ? i : menu->focused;
        int step = items[i].adjustable ? adjustment(ui, row, response) : response.activated;
        if (step && !items[i].disabled) {
            chosen = i;
            menu->step = step;
            ui_play_sound(ui, UI_SOUND_CHOOSE);
        }
        ui->theme->menu_item(ui, row, &items[i], ui_is_highlighted(ui, response), align);
    }
    ui_scroll_end(ui);
    return chosen;
}
