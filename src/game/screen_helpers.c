#include "game/screen_helpers.h"

#include "game/play_launch.h"

static void play_menu_sound(App *app, bool chosen, bool moved) {
    if (chosen || moved) {
        audio_play_menu_sound(app->audio, chosen ? AUDIO_CHOOSE : AUDIO_MOVE);
    }
}

int screen_menu(App *app, UiRect area, const UiMenuItem *items, int count, int *focused) {
    int focus = -1;
    int chosen = ui_menu(app->ui, area, items, count, &focus);
    play_menu_sound(app, chosen >= 0, focus >= 0 && focus != *focused);
    *focused = focus >= 0 ? focus : *focused;
    return chosen;
}

SkinMenuResult screen_skin_menu(App *app, UiRect area, const SkinMenuItem *items, int count,
                                int *focused) {
    int before = *focused;
    SkinMenuResult choice = skin_menu(app->skin, area, items, count, focused);
    play_menu_sound(app, choice.item >= 0, *focused != before);
    return choice;
}

void screen_skin_prompts(App *app, const char *back) {
    const UiPrompt prompts[] = {{input_nav_prompt(app->input, NAV_ACCEPT), "Choose"},
                                {input_nav_prompt(app->input, NAV_BACK), back}};
    skin_prompts(app->ui, prompts, back ? 2 : 1);
}

bool screen_handle_file_drop(Screen *screen, const SDL_Event *event) {
    if (event->type == SDL_DROPFILE) {
        play_launch(screen->app, event->drop.file, false);
    }
    return event->type == SDL_DROPFILE;
}

void screen_menu_prompts(App *app, UiRect area, const char *back) {
    const UiPrompt prompts[] = {{input_nav_prompt(app->input, NAV_ACCEPT), "Choose"},
                                {input_nav_prompt(app->input, NAV_BACK), back}};
    ui_prompts(app->ui, area, UI_LEFT, prompts, back ? 2 : 1);
}

bool screen_back_pressed(App *app) {
    bool back = ui_take_nav(app->ui, NAV_BACK) || input_pressed(app->input, ACTION_MENU);
    if (back) {
        audio_play_menu_sound(app->audio, AUDIO_BACK);
    }
    return back;
}
