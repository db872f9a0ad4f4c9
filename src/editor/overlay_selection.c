// Draws the selection, its handles, and the links between entities.
#include "editor/link_edit.h"
#include "editor/overlay.h"
#include "editor/palette.h"
#include "editor/select_tool.h"

static void draw_arrow(const Canvas *canvas, Vec from, Vec to, SDL_Color colour) {
    Vec shaft[] = {overlay_point(canvas, from), overlay_point(canvas, to)};
    Vec along = vec_sub(shaft[0], shaft[1]);
    if (vec_length(along) < 1 ||
        !box_overlaps(box_grow(box_between(from, to), 1), canvas_visible_box(canvas))) {
        return;
    }
    Vec back = vec_scale(along, 11 / vec_length(along));
    Vec head[] = {vec_add(shaft[1], vec_rotate(back, vec(0.87, 0.5))), shaft[1],
                  vec_add(shaft[1], vec_rotate(back, vec(0.87, -0.5)))};
    overlay_line(canvas->ui, shaft, 2, colour);
    overlay_line(canvas->ui, head, 3, colour);
}

static void draw_links_from(const Canvas *canvas, Item source, const char *name) {
    const Level *level = canvas->document->level;
    for (Item target = {.section = link_edit_find(level->entities, name, 0)}; target.section >= 0;
         target.section = link_edit_find(level->entities, name, target.section + 1)) {
        bool selected = selection_find(canvas->selection, source) >= 0 ||
                        selection_find(canvas->selection, target) >= 0;
        draw_arrow(canvas, box_centre(item_body(level, source)),
                   box_centre(item_body(level, target)),
                   ui_fade(OVERLAY_LINK, selected ? 1 : 0.85));
    }
}

void overlay_draw_links(const Canvas *canvas) {
    const Level *level = canvas->document->level;
    for (Item item = {0}; item_exists(level, item); item.section++) {
        const Entity *entity = level_entity(level, (guint)item.section);
        // What takes power may start out open, with little to show where it is.
        if (entity_kind(entity)->takes_power && !properties_path(entity)) {
            overlay_outline(canvas->ui, overlay_rect(canvas, overlay_clip(canvas, entity->box)), 1,
                            ui_fade(OVERLAY_LINK, 0.65));
        }
        g_auto(GStrv) names = link_edit_names(level, entity);
        for (char **name = names; *name; name++) {
            draw_links_from(canvas, item, *name);
        }
    }
}

static void draw_item(const Canvas *canvas, Item item, SDL_Color colour) {
    const Level *level = canvas->document->level;
    const Entity *entity = item.section >= 0 ? level_entity(level, (guint)item.section) : NULL;
    const GArray *path = entity ? properties_path(entity) : NULL;
    if (!path) {
        overlay_box(canvas, item_box(level, item), colour, 0.12);
    }
    for (guint i = 0; path && i < path->len; i++) {
        Box box = item_waypoint_box(entity, i);
        if (i + 1 < path->len) {
            Vec leg[] = {overlay_point(canvas, box_centre(box)),
                         overlay_point(canvas, box_centre(item_waypoint_box(entity, i + 1)))};
            overlay_line(canvas->ui, leg, 2, colour);
        }
        overlay_box(canvas, box, ui_fade(colour, i == 0 ? 1 : 0.6), 0.12);
    }
}

static void draw_handle(const Canvas *canvas, const Handle *handle) {
    Ui *ui = canvas->ui;
    Vec at = overlay_point(canvas, handle->at);
    if (handle->type == HANDLE_SIZE || handle->type == HANDLE_LENGTH) {
        ui_fill(ui, (UiRect){at.x - 6, at.y - 6, 12, 12}, 2, UI_SUNKEN);
        ui_fill(ui, (UiRect){at.x - 4.5, at.y - 4.5, 9, 9}, 1, UI_TEXT);
    } else if (handle->type == HANDLE_NEW_WAYPOINT) {
        overlay_dot(ui, at, 6, UI_ACCENT);
        ui_fill(ui, (UiRect){at.x - 4, at.y - 1, 8, 2}, 0, UI_SUNKEN);
        ui_fill(ui, (UiRect){at.x - 1, at.y - 4, 2, 8}, 0, UI_SUNKEN);
    } else if (handle->type == HANDLE_LINK) {
        overlay_dot(ui, at, 7, OVERLAY_LINK);
        ui_circle(ui, at, 2.5, UI_SUNKEN);
    } else {
        overlay_dot(ui, at, 5.5, UI_TEXT);
    }
}

// Says what dragging it does.
static void draw_handle_label(const Canvas *canvas, const Handle *handle) {
    static const char *const labels[] = {[HANDLE_WAYPOINT] = "Waypoint",
                                         [HANDLE_NEW_WAYPOINT] = "Add a waypoint",
                                         [HANDLE_LINK] = "Drag to a target"};
    g_autofree char *key = palette_title(handle->property->key);
    const char *text = labels[handle->type] ? labels[handle->type] : key;
    Vec at = overlay_point(canvas, handle->at);
    double width = ui_text_width(canvas->ui, UI_SMALL, text) + 16;
    UiRect box = {at.x - width / 2, at.y - 38, width, 24};
    ui_circle(canvas->ui, at, 12, ui_fade(UI_TEXT, 0.35));
    ui_fill(canvas->ui, box, 6, UI_SURFACE);
    ui_label(canvas->ui, box, (UiTextStyle){UI_SMALL, UI_TEXT, UI_CENTRE}, text);
}

// Marks all that the link could go to.
static void draw_link_drag(const Canvas *canvas) {
    const Level *level = canvas->document->level;
    Item target;
    for (Item item = {0}; item_exists(level, item); item.section++) {
        if (entity_kind(level_entity(level, (guint)item.section))->takes_power) {
            overlay_box(canvas, item_body(level, item), ui_fade(OVERLAY_LINK, 0.7), 0.1);
        }
    }
    if (select_tool_find_target(canvas, &target)) {
        overlay_box(canvas, item_body(level, target), OVERLAY_LINK, 0.4);
    }
    draw_arrow(canvas, canvas->drag.handle.at, canvas->point, OVERLAY_LINK);
}

void overlay_draw_selection(const Canvas *canvas) {
    const Drag *drag = &canvas->drag;
    bool points = canvas->tool == EDITOR_SELECT && drag->type == DRAG_NONE;
    Handle hovered;
    Item item;
    bool on_handle = points && select_tool_find_handle(canvas, &hovered);
    if (points && !on_handle && item_find_at(canvas->document->level, canvas->point, true, &item) &&
        selection_find(canvas->selection, item) < 0) {
        draw_item(canvas, item, ui_fade(UI_TEXT, 0.8));
    }
    for (guint i = 0; i < canvas->selection->len; i++) {
        draw_item(canvas, g_array_index(canvas->selection, Item, i),
                  drag->error ? UI_DANGER : UI_ACCENT);
    }
    if (drag->type == DRAG_BOX) {
        overlay_box(canvas, box_between(drag->from, canvas->point), UI_ACCENT, 0.15);
    } else if (drag->type == DRAG_LINK) {
        draw_link_drag(canvas);
    }
    if (on_handle) {
        draw_handle_label(canvas, &hovered);
    }
    g_autoptr(GArray) handles = select_tool_handles(canvas);
    for (guint i = 0; i < handles->len; i++) {
        draw_handle(canvas, &g_array_index(handles, Handle, i));
    }
}
