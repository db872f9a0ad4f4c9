#include "app/screens.h"

int screen_menu(Shell *shell, UiRect area, const UiItem *items, int count, int *focused) {
    int focus = -1;
    int chosen = ui_menu(shell->ui, area, items, count, &focus);
    if (chosen >= 0) {
        audio_menu(shell->audio, AUDIO_CHOOSE);
    } else if (focus >= 0 && focus != *focused) {
        audio_menu(shell->audio, AUDIO_MOVE);
    }
    *focused = focus >= 0 ? focus : *focused;
    return chosen;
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
