// What coins and secrets open: coats, trails and the mirror. Nothing is spent, and the player's
// choices are kept in the options.
#ifndef FEELKIT_GAME_CAMPAIGN_REWARDS_H
#define FEELKIT_GAME_CAMPAIGN_REWARDS_H

#include "game/campaign/level_list.h"
#include "render/outfit.h"

typedef enum RewardKind { REWARD_COAT, REWARD_TRAIL, REWARD_MIRROR } RewardKind;

typedef struct Reward {
    RewardKind kind;
    int value;        // its Coat or Trail
    const char *name; // in the options
    const char *title, *description;
    int coins, secrets; // what opens it; at most one is above 0
} Reward;

enum { REWARD_COUNT = COAT_COUNT + TRAIL_COUNT + 1 };

extern const Reward rewards[REWARD_COUNT];

bool reward_is_open(const Reward *reward, const CampaignTotals *totals);
bool reward_is_in_use(const Reward *reward, const Options *options);
// Puts on a coat or a trail, or turns the mirror on or off.
void reward_choose(const Reward *reward, App *app);

// The outfit with that reward on.
Outfit reward_try_on(const Reward *reward, Outfit outfit);

Outfit rewards_outfit(const Options *options);
bool rewards_mirror_is_on(const Options *options);

#endif
