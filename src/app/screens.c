#include "app/screens.h"

static void sound_menu(Shell *shell, bool chosen, bool moved) {
    if (chosen || moved) {
        audio_menu(shell->audio, chosen ? AUDIO_CHOOSE : AUDIO_MOVE);
    }
}

int screen_menu(Shell *shell, UiRect area, const UiItem *items, int count, int *focused) {
    int focus = -1;
    int chosen = ui_menu(shell->ui, area, items, count, &focus);
    sound_menu(shell, chosen >= 0, focus >= 0 && focus != *focused);
    *focused = focus >= 0 ? focus : *focused;
    return chosen;
}

SkinChoice screen_choose(Shell *shell, UiRect area, const SkinItem *items, int count,
                         int *focused) {
    int before = *focused;
    SkinChoice choice = skin_menu(shell->skin, area, items, count, focused);
    sound_menu(shell, choice.item >= 0, *focused != before);
    return choice;
}

void screen_prompts(Shell *shell, const char *back) {
    const UiPrompt prompts[] = {{input_nav_prompt(shell->input, NAV_ACCEPT), "Choose"},
                                {input_nav_prompt(shell->input, NAV_BACK), back}};
    skin_prompts(shell->ui, prompts, back ? 2 : 1);
}

bool screen_take_drop(Screen *screen, const SDL_Event *event) {
    if (event->type == SDL_DROPFILE) {
        play_go(screen->shell, event->drop.file, false);
    }
    return event->type == SDL_DROPFILE;
}

void screen_menu_prompts(Shell *shell, UiRect area, const char *back) {
    const UiPrompt prompts[] = {{input_nav_prompt(shell->input, NAV_ACCEPT), "Choose"},
                                {input_nav_prompt(shell->input, NAV_BACK), back}};
    ui_prompts(shell->ui, area, UI_LEFT, prompts, back ? 2 : 1);
}

bool screen_goes_back(Shell *shell) {
    bool back = ui_take_nav(shell->ui, NAV_BACK) || input_pressed(shell->input, ACTION_MENU);
    if (back) {
        audio_menu(shell->audio, AUDIO_BACK);
    }
    return back;
}
