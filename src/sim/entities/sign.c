#include "level/sign.h"
#include "sim/appearance.h"
#include "sim/feel_moves.h"

static void fit_box(Entity *entity) {
    sign_of(entity)->at = box_feet(entity->box);
}

static Box bounds(Entity *entity) {
    return box_standing(sign_of(entity)->at, vec(1, 1));
}

// Signs do not change how a level plays.
static void hash(const Entity *entity, uint64_t *level_hash) {
    (void)entity, (void)level_hash;
}

static const char *check(const Entity *entity) {
    const char *needs = sign_of(entity)->needs;
    bool is_known =
        !needs || !*needs || g_ascii_strcasecmp(needs, "none") == 0 ||
        error_match_choice("move", needs, feel_move_names, (FileLocation){"", 0}, NULL) >= 0;
    return is_known ? NULL
                    : "needs should be none, or a move such as wall_jump, air_jump or fast_fall";
}

static void draw(const Appearance *appearance) {
    const Sign *sign = sign_of(appearance->entity);
    // level_remove_kind() leaves signs with no text in the place of what it removes.
    if (sign->text && !sign_label(sign)) {
        appearance_add(appearance, (Picture){.sprite = "sign",
                                             .layer = LAYER_BEHIND_GROUND,
                                             .box = box_at_point(sign->at)});
    }
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Sign, at),
     .required = true,
     .help = "x and y of its foot"},
    {.key = "text",
     .type = PROPERTY_TEXT,
     .offset = offsetof(Sign, text),
     .required = true,
     .help = "what it shows when the hero is near"},
    {.key = "needs",
     .type = PROPERTY_TEXT,
     .offset = offsetof(Sign, needs),
     .help = "the move that the hero must have for it to show, such as wall_jump, or none; by "
             "default, those of any {dash}, {run} or {grab} in its text"},
    {0},
};

const EntityKind entity_sign = {
    .name = "sign",
    .help = "Shows its text when the hero is near.",
    .map_names = "signpost",
    .sprite = "sign",
    .properties = properties,
    .defaults = &(const Sign){.text = NULL},
    .settings_size = sizeof(Sign),
    .fit_box = fit_box,
    .bounds = bounds,
    .check = check,
    .hash = hash,
    .aid = AID_NONE,
    .draw = draw,
};
