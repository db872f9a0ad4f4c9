// The skin's list of choices.
#include <math.h>

#include "ui/skin.h"
#include "ui/ui_internal.h"

static const double ARROW = 34, VALUE_WIDTH = 340;

UiResponse skin_interact(Ui *ui, const char *id, UiRect area) {
    UiResponse response = ui_interact_mouse(ui, id, area);
    response.hovered &= ui->mouse.moved || response.pressed;
    return response;
}

int skin_take_vertical(Ui *ui) {
    return ui_take_nav(ui, NAV_DOWN) - ui_take_nav(ui, NAV_UP) - (int)ui->mouse.wheel;
}

static void draw_meter(Ui *ui, UiRect area, const SkinMenuItem *item) {
    area = ui_centred(area, area.w - 24, 22);
    for (int i = 0; i < item->levels; i++) {
        UiRect bar = ui_column(area, i, item->levels, 4);
        ui_fill(ui, bar, 0, SKIN_OUTLINE);
        ui_fill(ui, ui_inset(bar, 3, 3), 0, i < item->level ? SKIN_GOLD : SKIN_BORDER);
    }
}

static void draw_value(Skin *skin, UiRect area, const SkinMenuItem *item, bool highlighted) {
    SkinTextStyle style = {2, highlighted ? SKIN_TEXT : SKIN_MUTED,
                           item->steps ? UI_CENTRE : UI_RIGHT};
    if (item->steps) {
        skin_text(skin, ui_cut_left(&area, ARROW), style, "<");
        skin_text(skin, ui_cut_right(&area, ARROW), style, ">");
    }
    if (item->levels > 0) {
        draw_meter(skin_ui(skin), area, item);
    } else {
        style.colour = highlighted ? SKIN_TEXT : SKIN_GOLD;
        skin_text(skin, area, style, item->value);
    }
}

static void draw_item(Skin *skin, UiRect row, const SkinMenuItem *item, bool highlighted,
                      UiAlign align) {
    skin_panel(skin_ui(skin), row,
               highlighted ? SKIN_ACCENT : ui_mix(SKIN_SURFACE, SKIN_BORDER, 0.4),
               highlighted ? SKIN_GOLD : SKIN_BORDER);
    row = ui_inset(row, 18, 0);
    if (item->value) {
        draw_value(skin, ui_cut_right(&row, fmin(VALUE_WIDTH, row.w * 0.68)), item, highlighted);
    }
    skin_text(skin, row, (SkinTextStyle){3, highlighted ? SKIN_TEXT : SKIN_MUTED, align},
              item->label);
}

static SkinMenuResult handle_keys(Ui *ui, const SkinMenuItem *items, int count, int *focused) {
    *focused = ((*focused + skin_take_vertical(ui)) % count + count) % count;
    int sideways = ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT);
    if (sideways && items[*focused].steps) {
        return (SkinMenuResult){*focused, sideways < 0 ? -1 : 1};
    }
    return (SkinMenuResult){ui_take_nav(ui, NAV_ACCEPT) ? *focused : -1, 1};
}

SkinMenuResult skin_menu(Skin *skin, UiRect area, const SkinMenuItem *items, int count,
                         int *focused) {
    Ui *ui = skin_ui(skin);
    SkinMenuResult choice = handle_keys(ui, items, count, focused);
    UiAlign align = UI_CENTRE;
    for (int i = 0; i < count; i++) {
        align = items[i].value ? UI_LEFT : align;
    }
    int fit = (int)(area.h / SKIN_ITEM_HEIGHT), first = *focused / fit * fit,
        highlighted = *focused;
    if (count > fit) {
        ui_label(ui, (UiRect){area.x, area.y + area.h, area.w, 18},
                 (UiTextStyle){UI_SMALL, SKIN_MUTED, UI_CENTRE},
                 skin_format_ratio(first / fit + 1, (count + fit - 1) / fit).text);
    }
    for (int i = first; i < MIN(count, first + fit); i++) {
        UiRect row = ui_inset(ui_cut_top(&area, SKIN_ITEM_HEIGHT), 0, 1);
        UiResponse response = skin_interact(ui, items[i].label, row);
        *focused = response.hovered ? i : *focused;
        if (response.activated) {
            double from_right = row.x + row.w - ui_mouse(ui).x;
            bool back = items[i].steps && from_right > VALUE_WIDTH / 2 + 18 &&
                        from_right < VALUE_WIDTH + ARROW;
            choice = (SkinMenuResult){i, back ? -1 : 1};
        }
        draw_item(skin, row, &items[i], i == highlighted, align);
    }
    return choice;
}
