#include "game/map_roles/map_roles_panel.h"

#include "game/map_roles/map_roles_view.h"

enum { GRID_COLUMNS = 3, GRID_ROW_HEIGHT = 32 };

// These come first in the grid.
static const MapRole common_roles[] = {CELL_SOLID,  CELL_ONE_WAY, ROLE_DECOR,
                                       CELL_SPIKES, CELL_COIN,    CELL_LADDER,
                                       CELL_START,  CELL_GOAL,    CELL_WALKER};

static UiResponse focusable_box(Ui *ui, const char *id, UiRect area, SDL_Color fill) {
    UiResponse response = ui_interact(ui, id, area);
    if (response.pointed && !response.focused) {
        ui_focus_in_place(ui, id);
    }
    ui_bordered_box(ui, ui_inset(area, 1, 1), 6, response.focused ? UI_RAISED : fill,
                    response.focused ? UI_ACCENT : fill);
    return response;
}

UiResponse map_roles_row(Ui *ui, UiRect *rows, MapRolesRow row) {
    UiRect area = ui_cut_top(rows, MAP_ROLES_ROW_HEIGHT);
    UiResponse response = focusable_box(ui, row.id, area, ui_mix(UI_SURFACE, UI_RAISED, 0.4));
    area = ui_inset(area, 10, 4);
    UiRect value = ui_cut_right(&area, ui_text_width(ui, UI_BODY, row.value) + 10);
    ui_label(ui, value, (UiTextStyle){UI_BODY, row.colour, UI_RIGHT}, row.value);
    if (row.guessed) {
        UiRect badge = ui_centred(ui_cut_right(&area, 60), 52, 20);
        ui_fill(ui, badge, 10, UI_GOLD);
        ui_label(ui, badge, (UiTextStyle){UI_SMALL, UI_SUNKEN, UI_CENTRE}, "guess");
    }
    ui_label(ui, ui_cut_top(&area, 21), (UiTextStyle){UI_BODY, UI_TEXT, UI_LEFT}, row.title);
    ui_label(ui, area, (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, row.detail);
    return response;
}

char *map_roles_entry_id(int index) {
    return g_strdup_printf("part %d", index);
}

UiResponse map_roles_entry_row(Ui *ui, UiRect *rows, const LevelSummaryEntry *entry, int index) {
    bool is_layer = entry->part == LEVEL_PART_LAYER;
    g_autofree char *id = map_roles_entry_id(index);
    g_autofree char *detail = g_strdup_printf(
        "%s%" G_GINT64_FORMAT " %s%s%s%s", is_layer ? "Layer of " : "", (gint64)entry->count,
        entry->has_objects ? "object" : "tile", entry->count == 1 ? "" : "s",
        is_layer ? "" : " in ", is_layer ? "" : entry->layer);
    const char *title = is_layer && *entry->layer ? entry->layer : entry->key;
    return map_roles_row(ui, rows,
                         (MapRolesRow){id, title, detail, role_name(entry->role),
                                       map_roles_colour(entry->role), entry->guessed});
}

static const char *role_help(MapRole role) {
    switch (role) {
    case CELL_SOLID:
        return "Ground, walls and ceilings.";
    case CELL_ONE_WAY:
        return "A platform that the hero can jump up through.";
    case ROLE_DECOR:
        return "Only a picture. The hero passes through it.";
    case CELL_START:
        return "Where the hero starts.";
    default:
        return role_entity_kind(role) ? role_entity_kind(role)->help : "Sloping ground.";
    }
}

static int list_roles(MapRole *roles) {
    bool listed[ROLE_KINDS] = {0};
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(common_roles); i++) {
        roles[count++] = common_roles[i];
        listed[common_roles[i]] = true;
    }
    // The entities come before the other kinds of ground.
    for (MapRole i = 0; i < CELL_KINDS; i++) {
        MapRole role = (CELL_START + i) % CELL_KINDS;
        if (role_is_choice(role) && !listed[role]) {
            roles[count++] = role;
        }
    }
    return count;
}

MapRole map_roles_grid(Ui *ui, View *view, UiRect area, MapRole current, double *scroll) {
    MapRole roles[ROLE_KINDS], chosen = ROLE_NONE, focused = ROLE_NONE;
    int count = list_roles(roles), row_count = (count + GRID_COLUMNS - 1) / GRID_COLUMNS;
    UiRect help = ui_cut_bottom(&area, 44), row = {0};
    UiRect rows = ui_scroll_begin(ui, area, row_count * GRID_ROW_HEIGHT, scroll);
    for (int i = 0; i < count; i++) {
        MapRole role = roles[i];
        row = i % GRID_COLUMNS == 0 ? ui_cut_top(&rows, GRID_ROW_HEIGHT) : row;
        UiRect button = ui_column(row, i % GRID_COLUMNS, GRID_COLUMNS, 0);
        SDL_Color fill = role == current ? ui_mix(UI_SURFACE, UI_ACCENT, 0.3)
                                         : ui_mix(UI_SURFACE, UI_RAISED, 0.4);
        UiResponse response = focusable_box(ui, role_name(role), button, fill);
        chosen = response.activated ? role : chosen;
        focused = response.focused ? role : focused;
        UiRect icon = ui_centred(ui_cut_left(&button, 28), 18, 18);
        if (role != ROLE_DECOR) {
            view_draw_cell(view, (Cell)role, ui_to_pixels(ui, icon));
        }
        ui_label(ui, button, (UiTextStyle){UI_SMALL, UI_TEXT, UI_LEFT}, role_name(role));
    }
    ui_scroll_end(ui);
    if (focused != ROLE_NONE) {
        ui_cut_top(&help, 6);
        ui_paragraph(ui, help, (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, role_help(focused));
    }
    return chosen;
}
