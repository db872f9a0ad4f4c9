// The skin's list of choices.
#include <math.h>

#include "ui/context.h"
#include "ui/game/skin.h"

static const double ARROW = 34, VALUE_WIDTH = 340;

UiTouch skin_touch(Ui *ui, const char *id, UiRect area) {
    UiTouch touch = ui_touch_mouse(ui, id, area);
    touch.hovered &= ui->mouse.moved || touch.pressed;
    return touch;
}

int skin_take_vertical(Ui *ui) {
    return ui_take_nav(ui, NAV_DOWN) - ui_take_nav(ui, NAV_UP) - (int)ui->mouse.wheel;
}

static void draw_meter(Ui *ui, UiRect area, const SkinItem *item) {
    area = ui_centred(area, area.w - 24, 22);
    for (int i = 0; i < item->levels; i++) {
        UiRect bar = ui_column(area, i, item->levels, 4);
        ui_fill(ui, bar, 0, SKIN_NIGHT);
        ui_fill(ui, ui_inset(bar, 3, 3), 0, i < item->level ? SKIN_GOLD : SKIN_STONE);
    }
}

static void draw_value(Skin *skin, UiRect area, const SkinItem *item, bool lit) {
    SkinStyle style = {2, lit ? SKIN_CREAM : SKIN_MIST, item->steps ? UI_CENTRE : UI_RIGHT};
    if (item->steps) {
        skin_text(skin, ui_cut_left(&area, ARROW), style, "<");
        skin_text(skin, ui_cut_right(&area, ARROW), style, ">");
    }
    if (item->levels > 0) {
        draw_meter(skin_ui(skin), area, item);
    } else {
        style.colour = lit ? SKIN_CREAM : SKIN_GOLD;
        skin_text(skin, area, style, item->value);
    }
}

static void draw_item(Skin *skin, UiRect row, const SkinItem *item, bool lit, UiAlign align) {
    skin_plate(skin_ui(skin), row, lit ? SKIN_FUR : ui_mix(SKIN_DEEP, SKIN_STONE, 0.4),
               lit ? SKIN_GOLD : SKIN_STONE);
    row = ui_inset(row, 18, 0);
    if (item->value) {
        draw_value(skin, ui_cut_right(&row, fmin(VALUE_WIDTH, row.w * 0.68)), item, lit);
    }
    skin_text(skin, row, (SkinStyle){3, lit ? SKIN_CREAM : SKIN_MIST, align}, item->label);
}

static SkinChoice take_keys(Ui *ui, const SkinItem *items, int count, int *focused) {
    *focused = ((*focused + skin_take_vertical(ui)) % count + count) % count;
    int sideways = ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT);
    if (sideways && items[*focused].steps) {
        return (SkinChoice){*focused, sideways < 0 ? -1 : 1};
    }
    return (SkinChoice){ui_take_nav(ui, NAV_ACCEPT) ? *focused : -1, 1};
}

SkinChoice skin_menu(Skin *skin, UiRect area, const SkinItem *items, int count, int *focused) {
    Ui *ui = skin_ui(skin);
    SkinChoice choice = take_keys(ui, items, count, focused);
    UiAlign align = UI_CENTRE;
    for (int i = 0; i < count; i++) {
        align = items[i].value ? UI_LEFT : align;
    }
    int fit = (int)(area.h / SKIN_ITEM_HEIGHT), first = *focused / fit * fit, lit = *focused;
    if (count > fit) {
        ui_label(ui, (UiRect){area.x, area.y + area.h, area.w, 18},
                 (UiStyle){UI_SMALL, SKIN_MIST, UI_CENTRE},
                 skin_share(first / fit + 1, (count + fit - 1) / fit).text);
    }
    for (int i = first; i < MIN(count, first + fit); i++) {
        UiRect row = ui_inset(ui_cut_top(&area, SKIN_ITEM_HEIGHT), 0, 1);
        UiTouch touch = skin_touch(ui, items[i].label, row);
        *focused = touch.hovered ? i : *focused;
        if (touch.activated) {
            double from_right = row.x + row.w - ui_mouse(ui).x;
            bool back = items[i].steps && from_right > VALUE_WIDTH / 2 + 18 &&
                        from_right < VALUE_WIDTH + ARROW;
            choice = (SkinChoice){i, back ? -1 : 1};
        }
        draw_item(skin, row, &items[i], i == lit, align);
    }
    return choice;
}
