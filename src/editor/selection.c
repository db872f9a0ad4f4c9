#include "editor/selection.h"

#include "editor/link_edit.h"

int selection_find(const GArray *selection, Item item) {
    for (guint i = 0; i < selection->len; i++) {
        if (item_equal(g_array_index(selection, Item, i), item)) {
            return (int)i;
        }
    }
    return -1;
}

bool selection_has_cells(const GArray *selection) {
    bool found = false;
    for (guint i = 0; i < selection->len; i++) {
        found |= g_array_index(selection, Item, i).section < 0;
    }
    return found;
}

Box selection_box(const Level *level, const GArray *selection) {
    Box box = item_box(level, g_array_index(selection, Item, 0));
    for (guint i = 1; i < selection->len; i++) {
        box = box_union(box, item_box(level, g_array_index(selection, Item, i)));
    }
    return box;
}

static bool fail(const Document *document, const char *cause, GError **error) {
    return error_fail(error, ((FileLocation){document->level->path, 0}), "%s", cause);
}

static GridPoint moved_cell(GridPoint at, Vec by) {
    return (GridPoint){at.x + (int)lround(by.x), at.y + (int)lround(by.y)};
}

static bool put_cell(Document *document, GridPoint at, Cell cell, GError **error) {
    if (level_cell(document->level, at.x, at.y) != CELL_EMPTY) {
        return fail(document, "there is no room there", error);
    }
    document_put_cell(document, at, cell);
    return level_cell(document->level, at.x, at.y) == cell ||
           fail(document,
                document->hit_body_limit ? "the level has as many rigid bodies as it can hold"
                                         : "that is outside the level",
                error);
}

static bool move_entity(Document *document, Entity *entity, Vec by, GError **error) {
    const Level *level = document->level;
    entity_move(entity, by);
    return box_overlaps(box_grow(entity->box, 1), (Box){{0, 0}, {level->width, level->height}}) ||
           fail(document, "that is outside the level", error);
}

bool selection_move(Document *document, GArray *selection, Vec by, GError **error) {
    // All the glyphs are lifted first, so that one may take the place of another.
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(Cell));
    for (guint i = 0; i < selection->len; i++) {
        Item item = g_array_index(selection, Item, i);
        Cell cell = item_cell(document->level, item);
        g_array_append_val(cells, cell);
        if (item.section < 0) {
            document_put_cell(document, item.cell, CELL_EMPTY);
        }
    }
    for (guint i = 0; i < selection->len; i++) {
        Item *item = &g_array_index(selection, Item, i);
        if (item->section < 0) {
            item->cell = moved_cell(item->cell, by);
            if (!put_cell(document, item->cell, g_array_index(cells, Cell, i), error)) {
                return false;
            }
            continue;
        }
        g_auto(Entity) entity = item_entity(document->level, *item);
        if (!move_entity(document, &entity, by, error) ||
            !document_change_entity(document, (guint)item->section, &entity, error)) {
            return false;
        }
    }
    return true;
}

bool selection_delete(Document *document, GArray *selection, GError **error) {
    // From the last, so that the others keep their indexes.
    for (int i = (int)document->level->entities->len - 1; i >= 0; i--) {
        if (selection_find(selection, (Item){.section = i}) >= 0 &&
            !document_remove_entity(document, (guint)i, error)) {
            return false;
        }
    }
    for (guint i = 0; i < selection->len; i++) {
        Item item = g_array_index(selection, Item, i);
        if (item.section < 0) {
            document_paint_line(document, item.cell, item.cell, CELL_EMPTY);
        }
    }
    g_array_set_size(selection, 0);
    return true;
}

// The clipboard

typedef struct CopiedCell {
    GridPoint at;
    Cell cell;
} CopiedCell;

struct Clipboard {
    GArray *cells;    // of CopiedCell
    GArray *entities; // of Entity
    GridPoint corner;
};

Clipboard *selection_copy(const Level *level, const GArray *selection) {
    Clipboard *clipboard = g_new0(Clipboard, 1);
    clipboard->cells = g_array_new(false, false, sizeof(CopiedCell));
    clipboard->entities = g_array_new(false, false, sizeof(Entity));
    for (guint i = 0; i < selection->len; i++) {
        Item item = g_array_index(selection, Item, i);
        if (item.section >= 0) {
            Entity entity = item_entity(level, item);
            g_array_append_val(clipboard->entities, entity);
        } else if (item_cell(level, item) != CELL_START) {
            CopiedCell copy = {item.cell, item_cell(level, item)};
            g_array_append_val(clipboard->cells, copy);
        }
    }
    if (clipboard->cells->len + clipboard->entities->len == 0) {
        clipboard_destroy(clipboard);
        return NULL;
    }
    clipboard->corner = grid_point_at(selection_box(level, selection).min);
    return clipboard;
}

void clipboard_destroy(Clipboard *clipboard) {
    if (clipboard) {
        for (guint i = 0; i < clipboard->entities->len; i++) {
            entity_clear(&g_array_index(clipboard->entities, Entity, i));
        }
        g_array_unref(clipboard->entities);
        g_array_unref(clipboard->cells);
        g_free(clipboard);
    }
}

// The copies are added without links, since those need the names that the copies are given.
static bool paste_entities(Document *document, const GArray *originals, Vec by, GError **error) {
    const Level *level = document->level;
    guint first = level->entities->len;
    for (guint i = 0; i < originals->len; i++) {
        g_auto(Entity) copy = entity_copy(&g_array_index(originals, Entity, i));
        link_edit_clear(&copy);
        if (!move_entity(document, &copy, by, error) ||
            !document_add_entity(document, &copy, error)) {
            return false;
        }
    }
    for (guint i = 0; i < originals->len; i++) {
        const Entity *original = &g_array_index(originals, Entity, i);
        g_auto(Entity) copy = entity_copy(level_entity(level, first + i));
        g_auto(GStrv) names = link_edit_names(level, original);
        for (char **name = names; *name; name++) {
            int copied = link_edit_find(originals, *name, 0);
            int target =
                copied >= 0 ? (int)first + copied : link_edit_find(level->entities, *name, 0);
            if (target >= 0) {
                link_edit_add(&copy, level_entity(level, (guint)target)->name);
            }
        }
        if (!document_change_entity(document, first + i, &copy, error)) {
            return false;
        }
    }
    return true;
}

bool selection_paste(Document *document, GArray *selection, const Clipboard *clipboard,
                     GridPoint at, GError **error) {
    Vec by = vec(at.x - clipboard->corner.x, at.y - clipboard->corner.y);
    Item pasted = {.section = (int)document->level->entities->len};
    if (!paste_entities(document, clipboard->entities, by, error)) {
        return false;
    }
    g_array_set_size(selection, 0);
    for (; item_exists(document->level, pasted); pasted.section++) {
        g_array_append_val(selection, pasted);
    }
    for (guint i = 0; i < clipboard->cells->len; i++) {
        CopiedCell copy = g_array_index(clipboard->cells, CopiedCell, i);
        Item item = {-1, moved_cell(copy.at, by)};
        if (!put_cell(document, item.cell, copy.cell, error)) {
            return false;
        }
        g_array_append_val(selection, item);
    }
    return true;
}
