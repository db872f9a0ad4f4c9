#include "editor/item.h"

#include "level/cells.h"

// In tiles. A thinner entity counts as this thick, so that it is easy to click.
static const double MIN_THICKNESS = 0.7;

bool item_exists(const Level *level, Item item) {
    if (item.section >= 0) {
        return (guint)item.section < level->entities->len;
    }
    Cell cell = item_cell(level, item);
    return cell == CELL_START || cell_entity_type(cell) >= 0;
}

Cell item_cell(const Level *level, Item item) {
    return item.section >= 0 ? cell_of_entity(level_entity(level, (guint)item.section)->type)
                             : level_cell(level, item.cell.x, item.cell.y);
}

Box item_box(const Level *level, Item item) {
    return item.section >= 0 ? level_entity(level, (guint)item.section)->box
                             : grid_box(item.cell, item.cell);
}

// Where an entity with a path starts, if that is not its first waypoint; or NULL.
static const Vec *own_start(const Entity *entity) {
    const EntityProperty *start = properties_find(entity, PROPERTY_POINT, 0);
    return start ? entity_property(entity, start) : NULL;
}

// The entity's box is its own outline swept along the path.
static Box box_on_path(const Entity *entity, Vec at) {
    const GArray *path = properties_path(entity);
    Vec first = own_start(entity) ? *own_start(entity) : at;
    Box span = {first, first};
    for (guint i = 0; i < path->len; i++) {
        span = box_union(span, (Box){g_array_index(path, Vec, i), g_array_index(path, Vec, i)});
    }
    return box_between(vec_add(entity->box.min, vec_sub(at, span.min)),
                       vec_add(entity->box.max, vec_sub(at, span.max)));
}

Box item_waypoint_box(const Entity *entity, guint waypoint) {
    return box_on_path(entity, g_array_index(properties_path(entity), Vec, waypoint));
}

// An item has a part at its start and at each waypoint, or else just one.
static guint count_parts(const Level *level, Item item) {
    const Entity *entity = item.section >= 0 ? level_entity(level, (guint)item.section) : NULL;
    const GArray *path = entity ? properties_path(entity) : NULL;
    return path ? path->len + (own_start(entity) != NULL) : 1;
}

static Box path_part_box(const Entity *entity, guint part) {
    const Vec *start = own_start(entity);
    return start && part == 0 ? box_on_path(entity, *start)
                              : item_waypoint_box(entity, part - (start != NULL));
}

static Box part_box(const Level *level, Item item, guint part) {
    Box box = count_parts(level, item) > 1
                  ? path_part_box(level_entity(level, (guint)item.section), part)
                  : item_box(level, item);
    Vec size = box_size(box);
    return box_around(box_centre(box),
                      vec(fmax(size.x, MIN_THICKNESS), fmax(size.y, MIN_THICKNESS)));
}

Box item_body(const Level *level, Item item) {
    return part_box(level, item, 0);
}

bool item_is_editable(const Level *level, Item item) {
    int type = cell_entity_type(item_cell(level, item));
    return type >= 0 && entity_kinds[type]->bounds;
}

Entity item_entity(const Level *level, Item item) {
    if (item.section >= 0) {
        return entity_copy(level_entity(level, (guint)item.section));
    }
    // A kind may join a run of its glyphs into one entity, but an item is a single cell.
    Entity entity = cells_create_entity(level, item.cell.x, item.cell.y);
    entity_fit_box(&entity,
                   box_move(entity_kind(&entity)->cell_box, vec(item.cell.x, item.cell.y)));
    return entity;
}

bool item_make_section(Document *document, Item *item, GError **error) {
    if (item->section >= 0) {
        return true;
    }
    Cell cell = item_cell(document->level, *item);
    g_auto(Entity) entity = item_entity(document->level, *item);
    document_paint_line(document, item->cell, item->cell, CELL_EMPTY);
    if (!document_add_entity(document, &entity, error)) {
        document_paint_line(document, item->cell, item->cell, cell);
        return false;
    }
    item->section = (int)document->level->entities->len - 1;
    return true;
}

bool item_find_at(const Level *level, Vec point, bool through_ground, Item *found) {
    *found = (Item){-1, grid_point_at(point)};
    if (!through_ground && item_cell(level, *found) != CELL_EMPTY) {
        return item_exists(level, *found);
    }
    double smallest = item_exists(level, *found) ? 1 : INFINITY;
    for (Item item = {0}; item_exists(level, item); item.section++) {
        for (guint part = 0; part < count_parts(level, item); part++) {
            Box box = part_box(level, item, part);
            double area = box_size(box).x * box_size(box).y;
            if (area <= smallest && box_contains(box, (Box){point, point})) {
                smallest = area;
                *found = item;
            }
        }
    }
    return isfinite(smallest);
}

void item_find_in(const Level *level, Box box, GArray *found) {
    for (Item item = {0}; item_exists(level, item); item.section++) {
        // A large area is not taken along with whatever is selected inside it.
        Box body = item_body(level, item);
        if (box_overlaps(body, box) && !box_contains(body, box)) {
            g_array_append_val(found, item);
        }
    }
    GridPoint low = grid_point_at(box.min), high = grid_point_at(box.max);
    for (int y = MAX(low.y, 0); y <= MIN(high.y, level->height - 1); y++) {
        for (int x = MAX(low.x, 0); x <= MIN(high.x, level->width - 1); x++) {
            Item item = {-1, {x, y}};
            if (item_exists(level, item)) {
                g_array_append_val(found, item);
            }
        }
    }
}
