// Whatever is in a level but the ground is an entity. Each kind is one row of entities.def and one
// file in sim/entities/. The readers, the editor, the renderer and the solver follow the
// EntityKind that the file defines.
#ifndef FEELKIT_LEVEL_ENTITY_H
#define FEELKIT_LEVEL_ENTITY_H

#include <glib.h>
#include <stdint.h>

#include "base/geometry.h"

typedef struct Level Level;
struct Appearance;
struct Sim;

typedef enum EntityType {
#define ENTITY(constant, name, glyph) ENTITY_##constant,
#include "level/entities.def"
#undef ENTITY
    ENTITY_TYPE_COUNT
} EntityType;

typedef struct Entity {
    EntityType type;
    bool from_cell;   // level_finish() made it from the cell at its centre
    bool has_map_art; // a map's own picture shows it
    Box box;          // where it is; for one that follows a path, all that it ever covers
    char *name;       // or NULL
    void *settings;   // the kind's own struct, or NULL if the kind has none
    GArray *sources;  // of guint: the entities whose links name it, set by level_finish(); or NULL
} Entity;

typedef enum PropertyType {
    PROPERTY_NUMBER, // a double
    PROPERTY_POINT,  // a Vec: a position in the level
    PROPERTY_SIZE,   // a Vec
    PROPERTY_PATH,   // a GArray * of positions, or NULL
    PROPERTY_FLAG,   // a bool
    PROPERTY_CHOICE, // an int: an index in `choices`
    PROPERTY_TEXT,   // a char *, or NULL
    PROPERTY_LINK,   // a char *, or NULL: the names of the entities that it powers; see links.h
} PropertyType;

// Whether a property is part of the level's hash. One that is added to a kind must not be
// HASHED_ALWAYS, which would change the hash of every level that has that kind.
typedef enum PropertyHashing { HASHED_ALWAYS, HASHED_UNLESS_ZERO, HASHED_NEVER } PropertyHashing;

// A field of a kind's settings, as files name it.
typedef struct EntityProperty {
    const char *key;
    PropertyType type;
    bool required; // in a section of a text level
    size_t offset;
    double min, max; // of a number or a size
    const char *help;
    const char *const *choices; // ends in NULL
    PropertyHashing hashing;
} EntityProperty;

typedef enum ColliderType {
    COLLIDER_NONE,
    COLLIDER_TRIGGER, // acts when touched, and blocks nothing
    COLLIDER_HAZARD,
    COLLIDER_ONE_WAY,
    COLLIDER_SOLID,
} ColliderType;

// What the hero meets of an entity, apart from its rigid bodies.
typedef struct Collider {
    ColliderType type;
    Box box;
    bool round; // the largest circle in the box
} Collider;

// No collider reaches further than this from its entity's box.
#define ENTITY_MAX_OVERHANG 2.0

// The most that an entity can do to help the hero get somewhere. The solver relies on it to prove
// that a level has no route, so the default is the one that rules nothing out.
typedef enum EntityAid {
    AID_UNKNOWN, // once touched, it may lead anywhere
    AID_NONE,
    AID_SPEED, // it adds to the speed along the ground
    AID_CLIMB, // as a ladder
    AID_SWIM,  // it may lead anywhere, but only for a feel that swims
} EntityAid;

// What the grab button does with an entity's bodies.
typedef enum EntityGrip {
    GRIP_NONE,
    GRIP_LIFT, // it is one loose body
    GRIP_HANG, // they are a chain, whose first joint is tied to the ground
} EntityGrip;

typedef struct EntityKind {
    const char *name;      // of its sections in text levels, and its class in maps
    const char *help;      // one sentence
    const char *map_names; // other words that maps use for it, with spaces between
    // Its class in maps, if maps use its name for other things. The name then keeps that meaning.
    const char *map_class;
    const char *sprite; // the name of its icon in the sprite sheets

    const EntityProperty *properties; // ends in one with no key; or NULL
    const void *defaults;             // the settings that a new one starts with
    size_t settings_size;

    // A glyph or a map's object gives a box, and a section gives settings. Each of these is
    // optional, and works out the one from the other.
    Box cell_box; // relative to its cell
    void (*fit_cell)(Entity *entity, const Level *level, int x, int y);
    void (*fit_box)(Entity *entity);
    Box (*bounds)(Entity *entity); // a kind that has this can be a section
    // What is wrong with the settings as a whole, or NULL.
    const char *(*check)(const Entity *entity);

    // The usual collider fills the entity's box.
    ColliderType collider_type;
    bool round;
    Collider (*collider)(const Entity *entity, double seconds);
    bool moves;          // the collider follows the clock
    bool acts_on_bodies; // its behaviour has `touch_body`
    bool ticks;          // its behaviour has `tick`; with `build`, it moves of its own accord
    bool takes_power;    // a link may name it; see sim/power.h
    bool needs_link;     // its `tick` does nothing unless a link names it
    bool is_scenery;     // only a picture: the simulation and the level's hash leave it out
    bool is_costly;      // a heap of them is slow, so it is refused; see overlap_limit.h

    // Adds its rigid bodies and joints to the level; see body_assembly.h.
    void (*build)(const Entity *entity, Level *level);
    int (*count_bodies)(const Entity *entity); // if it builds more than one
    EntityGrip grip;

    // The usual hash is of its type, its box and its properties.
    void (*hash)(const Entity *entity, uint64_t *hash);

    // What the solver should know:
    EntityAid aid;
    double (*launch_height)(const Entity *entity); // if it has this, launching is all its aid
    double (*period)(const Entity *entity);        // the seconds after which its collider repeats

    // Adds its pictures; see sim/appearance.h. Without this, it looks like its `sprite`.
    void (*draw)(const struct Appearance *appearance);
    // For one of its bodies, when it is struck and after each tick on which it moved; see
    // sim/effect.h. `body` is an index in Level.bodies.
    const struct Effect *hit_effect;
    struct RaisedEffect (*motion_effect)(const struct Sim *sim, guint body);
    // After each tick on which it is near the hero, for the sound of a machine.
    struct RaisedEffect (*ambient_effect)(const struct Sim *sim, guint index);

    const struct EntityBehaviour *behaviour; // see sim/entity_behaviour.h; or NULL
} EntityKind;

#define ENTITY(constant, name, glyph) extern const EntityKind entity_##name;
#include "level/entities.def"
#undef ENTITY

extern const EntityKind *const entity_kinds[];

static inline const EntityKind *entity_kind(const Entity *entity) {
    return entity_kinds[entity->type];
}

// With its kind's default settings and an empty box.
Entity entity_create(EntityType type);
Entity entity_copy(const Entity *entity);
void entity_clear(Entity *entity);

static inline void *entity_property(const Entity *entity, const EntityProperty *property) {
    return (char *)entity->settings + property->offset;
}

// Gives it this box, and the settings that go with it.
void entity_fit_box(Entity *entity, Box box);
// Brings its box up to date after its settings have changed.
void entity_update_box(Entity *entity);
// Moves its box, and every position among its settings.
void entity_move(Entity *entity, Vec by);

static inline Collider entity_collider(const Entity *entity, double seconds) {
    const EntityKind *kind = entity_kind(entity);
    return kind->collider ? kind->collider(entity, seconds)
                          : (Collider){kind->collider_type, entity->box, kind->round};
}

// 0 if its collider does not repeat.
static inline double entity_period(const Entity *entity) {
    return entity_kind(entity)->period ? entity_kind(entity)->period(entity) : 0;
}

// Whether its collider can be stood on.
static inline bool entity_is_platform(const Entity *entity) {
    return entity_collider(entity, 0).type >= COLLIDER_ONE_WAY;
}

// Adds what it is, apart from the links to it, to a level's hash.
void entity_hash(const Entity *entity, uint64_t *hash);

#endif
