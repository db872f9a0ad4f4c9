#include "editor/select_tool.h"

#include "editor/link_edit.h"
#include "editor/placement.h"
#include "level/cells.h"

// In the units of ui.h.
static const double HANDLE_REACH = 10;
// In tiles.
static const double SNAP = 0.5, FINE_SNAP = 0.125;

static Item *only_item(const Canvas *canvas) {
    return canvas->selection->len == 1 ? &g_array_index(canvas->selection, Item, 0) : NULL;
}

static void select_only(Canvas *canvas, Item item) {
    g_array_append_val(g_array_set_size(canvas->selection, 0), item);
}

static void copy_items(GArray *to, const GArray *from) {
    g_array_append_vals(g_array_set_size(to, 0), from->data, from->len);
}

void select_tool_prune(Canvas *canvas) {
    for (guint i = canvas->selection->len; i > 0; i--) {
        if (!item_exists(canvas->document->level, g_array_index(canvas->selection, Item, i - 1))) {
            g_array_remove_index(canvas->selection, i - 1);
        }
    }
}

void select_tool_finish(Canvas *canvas, const GError *error) {
    if (error) {
        document_cancel_step(canvas->document);
        canvas_show_error(canvas, error);
    }
    document_commit_step(canvas->document);
    select_tool_prune(canvas);
}

GArray *select_tool_handles(const Canvas *canvas) {
    const Item *item = only_item(canvas);
    if (!item || !item_is_editable(canvas->document->level, *item)) {
        return g_array_new(false, false, sizeof(Handle));
    }
    g_auto(Entity) entity = item_entity(canvas->document->level, *item);
    return handles_list(&entity);
}

bool select_tool_find_handle(const Canvas *canvas, Handle *found) {
    g_autoptr(GArray) handles = select_tool_handles(canvas);
    // Keys move by whole cells, so they reach any handle on the cursor's cell.
    double reach =
        canvas->follows_mouse ? HANDLE_REACH * ui_scale(canvas->ui) / canvas->camera.scale : 0.71;
    double nearest = reach;
    for (guint i = 0; i < handles->len; i++) {
        double distance = vec_length(vec_sub(g_array_index(handles, Handle, i).at, canvas->point));
        if (distance < nearest) {
            nearest = distance;
            *found = g_array_index(handles, Handle, i);
        }
    }
    return nearest < reach;
}

bool select_tool_find_target(const Canvas *canvas, Item *found) {
    const Level *level = canvas->document->level;
    return item_find_at(level, canvas->point, true, found) &&
           !item_equal(*found, *only_item(canvas)) && item_is_editable(level, *found) &&
           entity_kinds[cell_entity_type(item_cell(level, *found))]->takes_power;
}

// Dragging

static bool reshape(Canvas *canvas, Vec by, GError **error) {
    Item *item = only_item(canvas);
    if (!item_make_section(canvas->document, item, error)) {
        return false;
    }
    g_auto(Entity) entity = item_entity(canvas->document->level, *item);
    handles_drag(&entity, &canvas->drag.handle, by);
    return document_change_entity(canvas->document, (guint)item->section, &entity, error);
}

// Each try starts from the document as it was at the press.
static bool try_drag(Canvas *canvas, Vec by, GError **error) {
    const Drag *drag = &canvas->drag;
    document_cancel_step(canvas->document);
    copy_items(canvas->selection, drag->selection);
    bool unmoved = vec_equal(by, vec(0, 0));
    if (drag->type == DRAG_MOVE) {
        return unmoved || selection_move(canvas->document, canvas->selection, by, error);
    }
    return (unmoved && drag->handle.type != HANDLE_NEW_WAYPOINT) || reshape(canvas, by, error);
}

// Where the level cannot have it, the item stays at the last place where it could.
static void drag_by(Canvas *canvas, Vec by) {
    Drag *drag = &canvas->drag;
    drag->tried = by;
    g_clear_error(&drag->error);
    if (try_drag(canvas, by, &drag->error)) {
        drag->applied = by;
    } else if (!try_drag(canvas, drag->applied, NULL)) {
        document_cancel_step(canvas->document);
        copy_items(canvas->selection, drag->selection);
    }
}

static DragType press_on_item(Canvas *canvas, bool extend) {
    Item item;
    bool found = item_find_at(canvas->document->level, canvas->point, true, &item);
    int index = found ? selection_find(canvas->selection, item) : -1;
    if (index >= 0 && extend) {
        g_array_remove_index(canvas->selection, (guint)index);
        return DRAG_NONE;
    }
    if (index < 0 && !extend) {
        g_array_set_size(canvas->selection, 0);
    }
    if (found && index < 0) {
        g_array_append_val(canvas->selection, item);
    }
    return found ? DRAG_MOVE : DRAG_BOX;
}

void select_tool_press(Canvas *canvas) {
    Drag *drag = &canvas->drag;
    *drag = (Drag){.from = canvas->point, .selection = drag->selection};
    if (select_tool_find_handle(canvas, &drag->handle)) {
        drag->type = drag->handle.type == HANDLE_LINK ? DRAG_LINK : DRAG_HANDLE;
    } else {
        drag->type = press_on_item(canvas, SDL_GetModState() & KMOD_SHIFT);
    }
    copy_items(drag->selection, canvas->selection);
    if (drag->type == DRAG_HANDLE) {
        drag_by(canvas, vec(0, 0));
    }
}

void select_tool_drag(Canvas *canvas) {
    const Drag *drag = &canvas->drag;
    double snap = SDL_GetModState() & (KMOD_CTRL | KMOD_GUI) ? FINE_SNAP : SNAP;
    snap = drag->type == DRAG_MOVE && selection_has_cells(drag->selection) ? 1 : snap;
    Vec by = vec_sub(canvas->point, drag->from);
    by = vec(ui_snap(by.x, snap), ui_snap(by.y, snap));
    if ((drag->type == DRAG_MOVE || drag->type == DRAG_HANDLE) && !vec_equal(by, drag->tried)) {
        drag_by(canvas, by);
    }
}

static void select_box(Canvas *canvas, Box box) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Item));
    item_find_in(canvas->document->level, box, found);
    for (guint i = 0; i < found->len; i++) {
        if (selection_find(canvas->drag.selection, g_array_index(found, Item, i)) < 0) {
            g_array_append_val(canvas->selection, g_array_index(found, Item, i));
        }
    }
}

// A link names its target, so both ends need a section. Linking again takes the link away.
static bool toggle_link(Canvas *canvas, Item target, GError **error) {
    Document *document = canvas->document;
    Item *source = only_item(canvas);
    if (!item_make_section(document, &target, error) ||
        !item_make_section(document, source, error)) {
        return false;
    }
    g_auto(Entity) entity = item_entity(document->level, *source);
    const char *name = level_entity(document->level, (guint)target.section)->name;
    bool unlinks = link_edit_remove(document->level, &entity, name);
    if (!unlinks) {
        link_edit_add(&entity, name);
    }
    ui_toast(canvas->ui, unlinks ? "Unlinked from %s" : "Linked to %s", name);
    return document_change_entity(document, (guint)source->section, &entity, error);
}

void select_tool_release(Canvas *canvas) {
    Drag *drag = &canvas->drag;
    Item target;
    if (drag->type == DRAG_BOX && !vec_equal(drag->from, canvas->point)) {
        select_box(canvas, box_between(drag->from, canvas->point));
    } else if (drag->type == DRAG_LINK && select_tool_find_target(canvas, &target)) {
        g_autoptr(GError) error = NULL;
        toggle_link(canvas, target, &error);
        select_tool_finish(canvas, error);
    } else if (drag->type == DRAG_LINK) {
        ui_toast(canvas->ui, "Drag the link onto something that takes power; those light up");
    } else if (drag->error) {
        canvas_show_error(canvas, drag->error);
    }
    g_clear_error(&drag->error);
    drag->type = DRAG_NONE;
}

// Other changes

bool select_tool_erase(Canvas *canvas) {
    Document *document = canvas->document;
    g_autoptr(GError) error = NULL;
    Handle handle = {0};
    Item item;
    if (select_tool_find_handle(canvas, &handle) && handle.type == HANDLE_WAYPOINT &&
        only_item(canvas)->section >= 0 &&
        properties_path(level_entity(document->level, (guint)only_item(canvas)->section))->len >
            1) {
        g_auto(Entity) entity = item_entity(document->level, *only_item(canvas));
        g_array_remove_index(properties_path(&entity), handle.waypoint);
        document_change_entity(document, (guint)only_item(canvas)->section, &entity, &error);
    } else if (item_find_at(document->level, canvas->point, false, &item) && item.section >= 0) {
        select_only(canvas, item);
        selection_delete(document, canvas->selection, &error);
    } else {
        return false;
    }
    select_tool_finish(canvas, error);
    return true;
}

void select_tool_place(Canvas *canvas, GridPoint from, GridPoint to) {
    g_auto(Entity) entity = placement_create((EntityType)cell_entity_type(canvas->cell), from, to);
    g_autoptr(GError) error = NULL;
    if (document_add_entity(canvas->document, &entity, &error)) {
        select_only(canvas, (Item){.section = (int)canvas->document->level->entities->len - 1});
        canvas->tool = EDITOR_SELECT;
    }
    select_tool_finish(canvas, error);
}

static void paste(Canvas *canvas, const Clipboard *clipboard, GridPoint at, GError **error) {
    copy_items(canvas->drag.selection, canvas->selection);
    canvas->tool = EDITOR_SELECT;
    if (!selection_paste(canvas->document, canvas->selection, clipboard, at, error)) {
        copy_items(canvas->selection, canvas->drag.selection);
    }
}

// The copy goes beside the original, on the first side that has room.
static void duplicate(Canvas *canvas, const Clipboard *copy, GError **error) {
    Box box = selection_box(canvas->document->level, canvas->selection);
    GridPoint at = grid_point_at(box.min);
    int width = MAX((int)ceil(box.max.x) - at.x, 1), height = MAX((int)ceil(box.max.y) - at.y, 1);
    const GridPoint places[] = {
        {at.x + width, at.y}, {at.x, at.y + height}, {at.x - width, at.y}, {at.x, at.y - height}};
    for (size_t i = 0; i < G_N_ELEMENTS(places) && (i == 0 || *error); i++) {
        g_clear_error(error);
        document_cancel_step(canvas->document);
        paste(canvas, copy, places[i], error);
    }
}

void select_tool_run_command(Canvas *canvas, EditorCommand command) {
    const Level *level = canvas->document->level;
    g_autoptr(GError) error = NULL;
    g_autoptr(Clipboard) copy = selection_copy(level, canvas->selection);
    if (command == EDITOR_SELECT_ALL) {
        canvas->tool = EDITOR_SELECT;
        item_find_in(level, box_grow((Box){{0, 0}, {level->width, level->height}}, LEVEL_MAX_SIDE),
                     g_array_set_size(canvas->selection, 0));
    } else if (command == EDITOR_PASTE) {
        if (canvas->clipboard) {
            paste(canvas, canvas->clipboard, canvas->cursor, &error);
        }
    } else if (!copy) {
        ui_toast(canvas->ui, canvas->selection->len > 0 ? "A level has exactly one start"
                                                        : "Nothing is selected");
    } else if (command == EDITOR_DUPLICATE) {
        duplicate(canvas, copy, &error);
    } else {
        if (command != EDITOR_DELETE) {
            clipboard_destroy(canvas->clipboard);
            canvas->clipboard = g_steal_pointer(&copy);
        }
        if (command != EDITOR_COPY) {
            selection_delete(canvas->document, canvas->selection, &error);
        }
    }
    select_tool_finish(canvas, error);
}
