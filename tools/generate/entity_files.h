// The files that `make docs` writes from the table of entities.
#ifndef FEELKIT_TOOLS_GENERATE_ENTITY_FILES_H
#define FEELKIT_TOOLS_GENERATE_ENTITY_FILES_H

#include "base/asset_path.h"
#include "level/entity_defaults.h"
#include "level/import/role.h"

enum { TILESET_TILE_SIDE = 16, TILESET_COLUMNS = 8 };

// What placing an object does for a property, which a class in a map editor then leaves out.
bool property_follows_box(EntityType type, const EntityProperty *property);

// The tiles of the feelkit tileset. Maps store these numbers, so they never change.
int tileset_count(void);
int tileset_rows(void);
MapRole tileset_role(int tile);

// Its colour in a map editor.
const char *role_colour(MapRole role);

// levels/ldtk/starter.ldtk
void print_ldtk_starter(void);
// docs/entities.md
void print_entity_reference(void);
// feelkit.tsx, classes.xml and feelkit.png in levels/tiled
void print_tiled_tileset(void);
void print_tiled_classes(void);
bool write_tileset_image(const AssetFolders *folders, const char *path, GError **error);

#endif
