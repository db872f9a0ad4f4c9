// The starter project for LDtk: an IntGrid value for each kind of ground, an entity for everything
// else, and one small level.
#include <jansson.h>
#include <stdio.h>

#include "entity_files.h"

enum { SIDE = TILESET_TILE_SIDE, COLUMNS = 40, ROWS = 12 };
// A field's uid follows its entity's.
enum { UID_LEVEL = 1, UID_GROUND, UID_ENTITIES, UID_TILESET, UID_THEME, UIDS_PER_ENTITY = 100 };

// In the glyphs of a text level.
static const char *const grid[ROWS] = {
    "........................................",  "........................................",
    "........................................",  "........................................",
    "........................................",  "...............o.o...................G..",
    "..............=====................#####",  "...................................#####",
    "..P....../##\\...........C......B...#####", "###############^^##########...##########",
    "###########################...##########",  "###########################...##########"};

static int entity_uid(MapRole role) {
    return role * UIDS_PER_ENTITY;
}

static json_t *iid(int number) {
    return json_sprintf("00000000-0000-4000-8000-%012d", number);
}

// `members` is JSON with single quotes, and holds what is the same in each use.
static json_t *with(json_t *object, const char *members) {
    g_autofree char *text = g_strdelimit(g_strdup(members), "'", '"');
    json_object_update_new(object, json_loads(text, 0, NULL));
    return object;
}

static json_t *tile_rect(MapRole role) {
    int tile = 0;
    while (tileset_role(tile) != role) {
        tile++;
    }
    return json_pack("{si si si si si}", "tilesetUid", UID_TILESET, "x",
                     tile % TILESET_COLUMNS * SIDE, "y", tile / TILESET_COLUMNS * SIDE, "w", SIDE,
                     "h", SIDE);
}

// Takes `fallback`, which may be NULL. A field that is null has the game's default.
static json_t *field_definition(const char *name, const char *type, int uid, const char *help,
                                json_t *fallback) {
    bool is_path = g_str_equal(type, "Array<Point>");
    json_t *field = json_pack(
        "{ss ss ss so si sb ss so?}", "identifier", name, "doc", help, "__type", type, "type",
        json_sprintf("F_%s", is_path ? "Point" : type), "uid", uid, "isArray", is_path,
        "editorDisplayMode", is_path ? "PointPath" : "NameAndValue", "defaultOverride", fallback);
    json_object_set_new(field, "canBeNull", json_boolean(!is_path && !g_str_equal(type, "Bool")));
    return with(field, "{'allowOutOfLevelRef':false,'allowedRefTags':[],'allowedRefs':'Any',"
                       "'autoChainRef':false,'editorAlwaysShow':false,'editorCutLongValues':true,"
                       "'editorDisplayPos':'Above','editorDisplayScale':1,'exportToToc':false,"
                       "'editorLinkStyle':'StraightArrow','editorShowInWorld':false,"
                       "'searchable':false,'symmetricalRef':false,'useForSmartColor':false}");
}

static json_t *entity_fields(MapRole role) {
    static const char *const types[] = {
        [PROPERTY_NUMBER] = "Float",  [PROPERTY_PATH] = "Array<Point>", [PROPERTY_FLAG] = "Bool",
        [PROPERTY_SIZE] = "String",   [PROPERTY_CHOICE] = "String",     [PROPERTY_TEXT] = "String",
        [PROPERTY_LINK] = "EntityRef"};
    const EntityKind *kind = role_entity_kind(role);
    json_t *fields = json_array();
    for (const EntityProperty *row = kind ? kind->properties : NULL; row && row->key; row++) {
        if (property_follows_box((EntityType)cell_entity_type((Cell)role), row)) {
            continue;
        }
        g_autofree char *usual = entity_property_default_text(kind, row);
        g_autofree char *help = g_strconcat(row->help, *usual ? "; default " : NULL, usual, NULL);
        json_t *fallback = row->type == PROPERTY_FLAG && g_str_equal(usual, "true")
                               ? json_pack("{ss s[b]}", "id", "V_Bool", "params", true)
                               : NULL;
        int uid = entity_uid(role) + 1 + (int)(row - kind->properties);
        json_array_append_new(fields,
                              field_definition(row->key, types[row->type], uid, help, fallback));
    }
    return fields;
}

static json_t *entity_definition(MapRole role) {
    const EntityKind *kind = role_entity_kind(role);
    json_t *entity =
        json_pack("{ss si ss si si ss si so so}", "identifier", role_name(role), "uid",
                  entity_uid(role), "doc", kind ? kind->help : "Where the hero starts.", "width",
                  SIDE, "height", SIDE, "color", role_colour(role), "tilesetId", UID_TILESET,
                  "tileRect", tile_rect(role), "fieldDefs", entity_fields(role));
    return with(entity,
                "{'tags':[],'exportToToc':false,'allowOutOfBounds':false,'resizableX':true,"
                "'resizableY':true,'keepAspectRatio':false,'tileOpacity':1,'hollow':false,"
                "'fillOpacity':0.2,'lineOpacity':1,'renderMode':'Tile','showName':true,"
                "'tileRenderMode':'FitInside','nineSliceBorders':[],'maxCount':0,'pivotX':0,"
                "'pivotY':0,'limitScope':'PerLevel','limitBehavior':'MoveLastOne'}");
}

static json_t *layer_definition(const char *name, const char *type, int uid, json_t *values) {
    json_t *layer = json_pack("{ss ss ss si si so}", "__type", type, "identifier", name, "type",
                              type, "uid", uid, "gridSize", SIDE, "intGridValues", values);
    return with(layer,
                "{'guideGridWid':0,'guideGridHei':0,'displayOpacity':1,'inactiveOpacity':1,"
                "'hideInList':false,'hideFieldsWhenInactive':true,'renderInWorldView':true,"
                "'canSelectWhenInactive':true,'pxOffsetX':0,'pxOffsetY':0,'parallaxFactorX':0,"
                "'parallaxFactorY':0,'parallaxScaling':true,'requiredTags':[],"
                "'excludedTags':[],'uiFilterTags':[],'useAsyncRender':false,'tilePivotX':0,"
                "'intGridValuesGroups':[],'autoRuleGroups':[],'tilePivotY':0}");
}

static json_t *definitions(void) {
    json_t *values = json_array(), *entities = json_array();
    for (MapRole role = CELL_SOLID; role < CELL_KINDS; role++) {
        if (role_is_area(role)) {
            json_array_append_new(values, json_pack("{si ss ss so si}", "value", role, "identifier",
                                                    role_name(role), "color", role_colour(role),
                                                    "tile", tile_rect(role), "groupUid", 0));
        } else if (role_is_choice(role)) {
            json_array_append_new(entities, entity_definition(role));
        }
    }
    json_t *tileset =
        json_pack("{si si si si si si}", "uid", UID_TILESET, "__cWid", TILESET_COLUMNS, "__cHei",
                  tileset_rows(), "pxWid", TILESET_COLUMNS * SIDE, "pxHei", tileset_rows() * SIDE,
                  "tileGridSize", SIDE);
    with(tileset, "{'identifier':'feelkit','relPath':'feelkit.png','spacing':0,'padding':0,"
                  "'tags':['themed'],'enumTags':[],'customData':[],'savedSelections':[]}");
    json_t *theme =
        field_definition("theme", "String", UID_THEME, "meadow, cavern, summit or workshop",
                         json_pack("{ss s[s]}", "id", "V_String", "params", "meadow"));
    return json_pack("{s[oo] so s[o] s[] s[] s[o]}", "layers",
                     layer_definition("Entities", "Entities", UID_ENTITIES, json_array()),
                     layer_definition("Tiles", "IntGrid", UID_GROUND, values), "entities", entities,
                     "tilesets", tileset, "enums", "externalEnums", "levelFields", theme);
}

static json_t *entity_instance(MapRole role, int x, int y) {
    return json_pack("{ss s[ii] s[ii] s[] so ss so si si si s[ii] s[]}", "__identifier",
                     role_name(role), "__grid", x, y, "__pivot", 0, 0, "__tags", "__tile",
                     tile_rect(role), "__smartColor", role_colour(role), "iid",
                     iid(UIDS_PER_ENTITY + y * COLUMNS + x), "width", SIDE, "height", SIDE,
                     "defUid", entity_uid(role), "px", x * SIDE, y * SIDE, "fieldInstances");
}

static json_t *layer_instance(const char *name, const char *type, int uid, json_t *cells,
                              json_t *entities) {
    json_t *layer =
        json_pack("{ss ss si si si so si si so so}", "__identifier", name, "__type", type, "__cWid",
                  COLUMNS, "__cHei", ROWS, "__gridSize", SIDE, "iid", iid(uid), "levelId",
                  UID_LEVEL, "layerDefUid", uid, "intGridCsv", cells, "entityInstances", entities);
    return with(layer, "{'__opacity':1,'__pxTotalOffsetX':0,'__pxTotalOffsetY':0,'pxOffsetX':0,"
                       "'pxOffsetY':0,'visible':true,'optionalRules':[],'autoLayerTiles':[],"
                       "'seed':1,'gridTiles':[]}");
}

static json_t *starter_level(void) {
    json_t *cells = json_array(), *entities = json_array();
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        MapRole role = role_from_glyph(grid[i / COLUMNS][i % COLUMNS]);
        json_array_append_new(cells, json_integer(role_is_area(role) ? role : 0));
        if (role != CELL_EMPTY && !role_is_area(role)) {
            json_array_append_new(entities, entity_instance(role, i % COLUMNS, i / COLUMNS));
        }
    }
    json_t *theme = with(json_pack("{si}", "defUid", UID_THEME),
                         "{'__identifier':'theme','__type':'String','__value':'meadow',"
                         "'realEditorValues':[]}");
    json_t *level =
        json_pack("{so si si si s[o] s[oo]}", "iid", iid(UID_LEVEL), "uid", UID_LEVEL, "pxWid",
                  COLUMNS * SIDE, "pxHei", ROWS * SIDE, "fieldInstances", theme, "layerInstances",
                  layer_instance("Entities", "Entities", UID_ENTITIES, json_array(), entities),
                  layer_instance("Tiles", "IntGrid", UID_GROUND, cells, json_array()));
    return with(level, "{'identifier':'Starter','worldX':0,'worldY':0,'worldDepth':0,"
                       "'__bgColor':'#8ECCF3','useAutoIdentifier':false,'bgPivotX':0.5,"
                       "'bgPivotY':0.5,'__smartColor':'#C1E3F8','__neighbours':[]}");
}

void print_ldtk_starter(void) {
    json_t *project = with(
        json_pack("{so so si si}", "iid", iid(0), "dummyWorldIid", iid(UID_THEME), "nextUid",
                  entity_uid(CELL_KINDS), "defaultGridSize", SIDE),
        "{'__header__':{'fileType':'LDtk Project JSON','app':'LDtk','appVersion':'1.5.3'},"
        "'jsonVersion':'1.5.3','appBuildId':0,'identifierStyle':'Free','toc':[],"
        "'worldLayout':'Free','worldGridWidth':256,'worldGridHeight':256,'defaultLevelWidth':640,"
        "'defaultLevelHeight':192,'defaultPivotX':0,'defaultPivotY':0,'defaultEntityWidth':16,"
        "'defaultEntityHeight':16,'bgColor':'#40465B','defaultLevelBgColor':'#8ECCF3',"
        "'minifyJson':false,'externalLevels':false,'exportTiled':false,'simplifiedExport':false,"
        "'imageExportMode':'None','exportLevelBg':true,'backupOnSave':false,'backupLimit':10,"
        "'levelNamePattern':'Level_%idx','customCommands':[],'flags':[],'worlds':[]}");
    json_object_set_new(project, "defs", definitions());
    json_object_set_new(project, "levels", json_pack("[o]", starter_level()));
    json_dumpf(project, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(project);
}
