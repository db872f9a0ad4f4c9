// Something in a document that can be selected: an entity that has a section in the header, or a
// cell that holds an entity's glyph or the start.
#ifndef FEELKIT_EDITOR_ITEM_H
#define FEELKIT_EDITOR_ITEM_H

#include "editor/document.h"
#include "editor/properties.h"

typedef struct Item {
    int section; // an index in Level.entities, or -1 for a cell
    GridPoint cell;
} Item;

static inline bool item_equal(Item a, Item b) {
    return a.section == b.section &&
           (a.section >= 0 || (a.cell.x == b.cell.x && a.cell.y == b.cell.y));
}

bool item_exists(const Level *level, Item item);
// Its entry in the palette.
Cell item_cell(const Level *level, Item item);
Box item_box(const Level *level, Item item);
// The part of its box that shows it: for one that follows a path, as it is at the first waypoint.
Box item_body(const Level *level, Item item);

// Whether it has a section, or could be given one. Only those have properties of their own.
bool item_is_editable(const Level *level, Item item);
// A copy of an editable item's entity, for the caller to clear.
Entity item_entity(const Level *level, Item item);
// Replaces an editable item's glyph with a section, if it has none yet.
bool item_make_section(Document *document, Item *item, GError **error);

// Finds the smallest item at the point. Ground hides any section whose box lies over it, unless
// `through_ground` is set.
bool item_find_at(const Level *level, Vec point, bool through_ground, Item *found);
// Appends the items that overlap the box to an array of Item.
void item_find_in(const Level *level, Box box, GArray *found);

// What an entity with a path covers when it is at that waypoint.
Box item_waypoint_box(const Entity *entity, guint waypoint);

#endif
