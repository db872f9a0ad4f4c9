#include "game/campaign/rewards.h"

const Reward rewards[REWARD_COUNT] = {
    {REWARD_COAT, COAT_RED, "red", "Red fox", "The coat that the fox was born with.", 0, 0},
    {REWARD_COAT, COAT_ARCTIC, "arctic", "Arctic", "A white coat and a red scarf.", 20, 0},
    {REWARD_COAT, COAT_BLOSSOM, "blossom", "Blossom", "A pink coat and a green scarf.", 90, 0},
    {REWARD_COAT, COAT_MIDNIGHT, "midnight", "Midnight", "A dark coat and a gold scarf.", 190, 0},
    {REWARD_COAT, COAT_STARLIGHT, "starlight", "Starlight", "A blue coat and a pink scarf.", 0, 8},
    {REWARD_COAT, COAT_GOLDEN, "golden", "Golden", "A gold coat and a purple scarf.", 0, 15},
    {REWARD_TRAIL, TRAIL_NONE, "none", "No trail", "The fox leaves only dust behind.", 0, 0},
    {REWARD_TRAIL, TRAIL_LEAVES, "leaves", "Leaves", "A trail of falling leaves.", 50, 0},
    {REWARD_TRAIL, TRAIL_STARDUST, "stardust", "Stardust", "A trail of twinkling stars.", 0, 3},
    {REWARD_TRAIL, TRAIL_EMBERS, "embers", "Embers", "A trail of rising sparks.", 240, 0},
    {REWARD_TRAIL, TRAIL_RAINBOW, "rainbow", "Rainbow", "A trail of six colours.", 300, 0},
    {REWARD_MIRROR, 0, "on", "Mirror",
     "Every level is flipped from left to right. Times and medals still count.", 140, 0},
};

static const char *const option_keys[] = {
    [REWARD_COAT] = "coat", [REWARD_TRAIL] = "trail", [REWARD_MIRROR] = "mirror"};

bool reward_is_open(const Reward *reward, const CampaignTotals *totals) {
    return totals->coins >= reward->coins && totals->secrets >= reward->secrets;
}

Outfit reward_try_on(const Reward *reward, Outfit outfit) {
    if (reward->kind == REWARD_COAT) {
        outfit.coat = (Coat)reward->value;
    } else if (reward->kind == REWARD_TRAIL) {
        outfit.trail = (Trail)reward->value;
    }
    return outfit;
}

Outfit rewards_outfit(const Options *options) {
    Outfit outfit = {0};
    for (const Reward *reward = rewards; reward < rewards + REWARD_COUNT; reward++) {
        const char *chosen = json_string_value(options_get(options, option_keys[reward->kind]));
        if (chosen && g_ascii_strcasecmp(chosen, reward->name) == 0) {
            outfit = reward_try_on(reward, outfit);
        }
    }
    return outfit;
}

bool rewards_mirror_is_on(const Options *options) {
    return options_flag(options, option_keys[REWARD_MIRROR]);
}

bool reward_is_in_use(const Reward *reward, const Options *options) {
    if (reward->kind == REWARD_MIRROR) {
        return rewards_mirror_is_on(options);
    }
    Outfit worn = rewards_outfit(options), tried = reward_try_on(reward, worn);
    return worn.coat == tried.coat && worn.trail == tried.trail;
}

void reward_choose(const Reward *reward, App *app) {
    app_set_option(app, option_keys[reward->kind],
                   reward->kind == REWARD_MIRROR
                       ? json_boolean(!rewards_mirror_is_on(&app->options))
                       : json_string(reward->name));
}
