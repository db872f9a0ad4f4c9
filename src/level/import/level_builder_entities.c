// Places a tile or an object as an entity of any kind.
#include <math.h>

#include "level/import/level_builder.h"
#include "level/links.h"
#include "level/mover.h"

// The box that a point stands for. It is the centre of what floats in its cell, such as a coin, and
// the foot of anything else.
static Box box_of_point(const EntityKind *kind, Vec point) {
    if (kind->cell_box.min.y > 0) {
        return box_grow((Box){point, point}, 0.4);
    }
    return box_standing(point, vec(1, 1));
}

// The bounds of the tile's shapes, or else of the item. A checkpoint and a sign stand where their
// pictures do.
static Box entity_box(LevelBuilder *builder, const MapItem *item, const EntityKind *kind) {
    bool whole = item->role == CELL_CHECKPOINT || item->role == CELL_SIGN;
    Box box =
        whole ? level_builder_item_bounds(builder, item) : level_builder_hitbox(builder, item);
    // A bare rectangle that is much wider than an enemy is the stretch that it patrols.
    if (item->role == CELL_WALKER && !item->tile && box_size(box).x > 2 * box_size(box).y) {
        box = box_standing(box_feet(box), vec(box_size(box).y, box_size(box).y));
    }
    return box_size(box).x > 0 || box_size(box).y > 0 ? box : box_of_point(kind, box.min);
}

static const char *item_name(const LevelBuilder *builder, const MapItem *item) {
    const ObjectRef *ref = level_builder_object_ref(builder, item->object);
    const char *name = item->object ? item->object->tags.name : NULL;
    return ref && ref->name ? ref->name : name && *name ? name : NULL;
}

// Whether the item says more than a cell can hold.
static bool has_own_settings(LevelBuilder *builder, const MapItem *item, const EntityKind *kind) {
    for (const EntityProperty *property = kind->properties; property && property->key; property++) {
        if (property->type == PROPERTY_PATH
                ? item->object != NULL
                : !!level_builder_property(builder, item, property->key)) {
            return true;
        }
    }
    return kind->bounds && item_name(builder, item);
}

// Several bodies that are all named after their kind are told apart by number instead.
static char *entity_name(const LevelBuilder *builder, const MapItem *item, const EntityKind *kind) {
    const char *name = item_name(builder, item);
    bool numbered = name && kind->build && cell_kinds[item->role].glyph &&
                    g_ascii_strcasecmp(name, kind->name) == 0 &&
                    !level_builder_is_referenced(builder, item->object);
    return numbered ? NULL : g_strdup(name);
}

// Reads the properties of an entity that has been fitted to `box`, and takes it.
static ArtOwner finish_entity(LevelBuilder *builder, const MapItem *item, Entity entity, Box box) {
    const EntityKind *kind = entity_kind(&entity);
    if (kind->moves &&
        (builder->movers++ == MOVER_MAX_COUNT || !level_builder_is_near_level(box))) {
        map_fail(builder->map, level_builder_location(builder, item),
                 "a %s exceeds the limit of %d movers, all near the level", kind->name,
                 MOVER_MAX_COUNT);
    }
    if (!level_builder_read_properties(builder, item, &entity)) {
        entity_clear(&entity);
        return (ArtOwner){0};
    }
    entity.name = entity_name(builder, item, kind);
    entity_update_box(&entity);
    // The game draws its own signpost, to go with the text.
    bool has_art = item->has_art && entity.type != ENTITY_SIGN;
    level_builder_add_entity(builder, entity, has_art);
    if (link_property(&entity)) {
        GArray *lines = g_array_set_size(builder->entity_lines, builder->level->entities->len);
        g_array_index(lines, int, lines->len - 1) = level_builder_location(builder, item).line;
    }
    Vec centre = box_centre(kind->moves ? box : entity_collider(&entity, 0).box);
    return (ArtOwner){has_art ? ART_ENTITY : ART_MARKER, builder->level->entities->len - 1, centre};
}

bool level_builder_is_mover(LevelBuilder *builder, const MapItem *item) {
    if (item->object &&
        (item->role == CELL_SAW || item->role == CELL_SOLID || item->role == CELL_ONE_WAY)) {
        g_auto(ItemPath) path = level_builder_read_path(builder, item, "path");
        return path.moves->len > 0;
    }
    return item->role == CELL_MOVER;
}

static ArtOwner add_mover(LevelBuilder *builder, const MapItem *item) {
    Entity entity = entity_create(ENTITY_MOVER);
    Mover *mover = mover_of(&entity);
    MapRole role =
        item->role == CELL_MOVER
            ? role_from_word(builder->names, level_builder_property(builder, item, "kind"))
            : item->role;
    mover->kind = role == CELL_SAW ? MOVER_SAW : role == CELL_SOLID ? MOVER_SOLID : MOVER_ONE_WAY;
    Box box = level_builder_item_bounds(builder, item);
    if (box_size(box).x < 0.1 || box_size(box).y < 0.1) {
        box = box_around(box_centre(box), role == CELL_SAW ? vec(1, 1) : vec(3, 0.5));
    }
    entity.box = box;
    mover->size = box_size(box);
    return finish_entity(builder, item, entity, box);
}

// A spring is the lower half of its picture, and the level gives its usual height.
static void fit_spring(const Level *level, Entity *spring) {
    entity_spring.fit_cell(spring, level, 0, 0);
    spring->box.max.y -= box_size(spring->box).y / 2;
}

bool level_builder_place_entity(LevelBuilder *builder, const MapItem *item, ArtOwner *owner) {
    if (level_builder_is_mover(builder, item)) {
        *owner = add_mover(builder, item);
        return true;
    }
    const EntityKind *kind = role_entity_kind(item->role);
    if (!kind || role_is_area(item->role)) {
        return false;
    }
    Box box = entity_box(builder, item, kind);
    bool fits_cell = cell_kinds[item->role].glyph && !has_own_settings(builder, item, kind);
    if (!level_builder_is_near_level(box) && kind->build) {
        map_warn(builder->map, level_builder_location(builder, item),
                 "a %s is far outside the level, and is left out", kind->name);
    } else if (!fits_cell || !level_builder_store_as_cell(builder, item->role, box)) {
        Entity entity = entity_create((EntityType)cell_entity_type((Cell)item->role));
        entity_fit_box(&entity, box);
        if (entity.type == ENTITY_SPRING) {
            fit_spring(builder->level, &entity);
        }
        *owner = finish_entity(builder, item, entity, box);
    }
    return true;
}
