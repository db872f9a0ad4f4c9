#include "game/hud/hero_keys.h"

#include <string.h>

#include "ui/rich_text.h"

static const struct {
    Action action;
    const char *label;
} move_keys[FEEL_MOVE_COUNT] = {
    [FEEL_MOVE_SPRINT] = {ACTION_RUN, "Sprint"},
    [FEEL_MOVE_LADDER] = {ACTION_UP, "Climb"},
    [FEEL_MOVE_WALL_JUMP] = {ACTION_JUMP, "Wall jump"},
    [FEEL_MOVE_CROUCH] = {ACTION_DOWN, "Crouch"},
    [FEEL_MOVE_FAST_FALL] = {ACTION_DOWN, "Fast fall"},
    [FEEL_MOVE_AIR_JUMP] = {ACTION_JUMP, "Air jump"},
    [FEEL_MOVE_DASH] = {ACTION_DASH, "Dash"},
    [FEEL_MOVE_ROPE] = {ACTION_GRAB, "Swing"},
    [FEEL_MOVE_LEDGE] = {ACTION_GRAB, "Hold a ledge"},
    [FEEL_MOVE_CARRY] = {ACTION_GRAB, "Carry"},
    [FEEL_MOVE_SWIM] = {ACTION_JUMP, "Swim"},
};

static bool does_something(const Sim *sim, Action action) {
    for (FeelMove move = 0; move < FEEL_MOVE_COUNT; move++) {
        if (move_keys[move].action == action && sim_has_move(sim, move)) {
            return true;
        }
    }
    return false;
}

int hero_keys_list(const Input *input, const Sim *sim, bool all, UiPrompt prompts[HERO_KEYS_MAX]) {
    int count = 0;
    prompts[count++] = (UiPrompt){rich_text_move_prompt(input), "Move"};
    prompts[count++] = (UiPrompt){input_prompt(input, ACTION_JUMP), "Jump"};
    for (FeelMove move = 0; all && move < FEEL_MOVE_COUNT; move++) {
        if (sim_has_move(sim, move)) {
            prompts[count++] =
                (UiPrompt){input_prompt(input, move_keys[move].action), move_keys[move].label};
        }
    }
    for (Action action = ACTION_DASH; !all && action <= ACTION_GRAB; action++) {
        if (does_something(sim, action)) {
            prompts[count++] = (UiPrompt){input_prompt(input, action), actions[action].label};
        }
    }
    return count;
}

bool hero_keys_can_follow_sign(const Sim *sim, const Sign *sign) {
    if (sign->needs && *sign->needs) {
        int move =
            error_match_choice("move", sign->needs, feel_move_names, (FileLocation){"", 0}, NULL);
        return move < 0 || sim_has_move(sim, (FeelMove)move);
    }
    g_autofree char *text = g_ascii_strdown(sign->text, -1);
    for (Action action = ACTION_DASH; action <= ACTION_GRAB; action++) {
        g_autofree char *placeholder = g_strconcat("{", actions[action].name, "}", NULL);
        if (strstr(text, placeholder) && !does_something(sim, action)) {
            return false;
        }
    }
    return true;
}
