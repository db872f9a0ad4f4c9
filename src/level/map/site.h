// A level under construction, and the steps that put a map's tiles and objects into it.
#ifndef FEELKIT_LEVEL_MAP_SITE_H
#define FEELKIT_LEVEL_MAP_SITE_H

#include "level/map/survey.h"

typedef struct Site {
    Map *map;
    const Names *names;
    Level *level;
    bool themed;         // it will be drawn from its cells, with the game's own art
    Vec offset;          // of the layer in hand, in pixels
    GArray *outline;     // of Vec, in tiles: what is being placed
    GHashTable *anchors; // from an object's id to a SiteAnchor
    int starts;
    int64_t corners, covered, traced; // what has been spent of the limits
    int unseen;                       // shapes that the game's art cannot show
} Site;

// An object that another may name.
typedef struct SiteAnchor {
    const MapObject *object;
    Vec offset;
    bool followed; // by a mover, as its path
} SiteAnchor;

// One tile, run of tiles or object.
typedef struct Piece {
    Role role;
    ArtPlace place;          // its box in the layer; for a tile, flipped as its picture is
    uint32_t tile;           // whose shapes it has, or 0
    const MapObject *object; // or NULL
    bool pictured;           // the map's art shows it
} Piece;

// Puts a piece into the level, and says what becomes of its picture in play.
ArtOwner site_place(Site *site, Piece piece);

// The box round a piece, in tiles.
Box site_bounds(Site *site, const Piece *piece);

// A number among a piece's properties, its tile's or its tileset's.
double site_number(Site *site, const Piece *piece, const char *key, double fallback, double least,
                   double most);
const char *site_property(const Site *site, const Piece *piece, const char *key);

// Adds the outline as ground, a ladder or a hazard: in cells where it fits them.
void site_add_area(Site *site, const Piece *piece, Role role, bool closed);

void site_add_thing(Site *site, Thing thing, bool pictured);

// Adds a mover if the piece is one, or is ground or a saw that has somewhere to go.
bool site_add_mover(Site *site, const Piece *piece);

// After level_finish(): chooses a start if there is none, and frees one that is buried.
void site_settle_start(Site *site);

#endif
