// The title screen: the logo and the main menu.
#include <math.h>

#include "formats/file_kind.h"
#include "game/campaign/level_list.h"
#include "game/menus/menu_background.h"
#include "game/play_launch.h"
#include "game/scene/scene_screen.h"
#include "ui/pixel.h"

typedef enum Choice { PLAY, LEVELS, SPEEDRUN, REWARDS, OPTIONS, PLAYTESTS, QUIT, CHOICES } Choice;

typedef struct TitleScreen {
    Screen screen;
    MenuBackground background;
    LevelList level_list;
    double age;
    UiMenu menu;
} TitleScreen;

static void backdrop(Screen *screen) {
    // The menu is left of the middle, and the fox keeps to the right of it.
    static const double waypoints[] = {1.5, 10.5, 4.5, 0, 9, 3};
    const double seconds_each = 2.2;
    TitleScreen *title = (TitleScreen *)screen;
    title->age += screen->app->elapsed;
    title->background.target_x =
        waypoints[(size_t)(title->age / seconds_each) % G_N_ELEMENTS(waypoints)];
    menu_background_draw(&title->background, screen->app, NULL);
}

static void run_menu(TitleScreen *title, UiRect area) {
    App *app = title->screen.app;
    guint next = level_list_resume_index(&title->level_list, app);
    const UiMenuItem items[CHOICES] = {
        {.label = next > 0 ? "Continue" : "Play"},
        {.label = "Levels"},
        {.label = "Speedrun", .disabled = title->level_list.campaign_count == 0},
        {.label = "Rewards"},
        {.label = "Options"},
        {.label = "Playtests"},
        {.label = "Quit"}};
    int chosen = ui_menu(app->ui, area, items, CHOICES, &title->menu);
    app->title_focus = chosen >= 0 ? chosen : app->title_focus;
    switch (chosen) {
    case PLAY:
        scene_screen_launch_level(app, &title->level_list, next);
        break;
    case LEVELS:
        app_change_screen(app, SCREEN_LEVEL_SELECT, NULL);
        break;
    case SPEEDRUN:
        app_change_screen(app, SCREEN_SPEEDRUN, NULL);
        break;
    case REWARDS:
        app_change_screen(app, SCREEN_REWARDS, NULL);
        break;
    case OPTIONS:
        app_open_screen(app, SCREEN_OPTIONS, (ScreenArgs){0});
        break;
    case PLAYTESTS:
        app_change_screen(app, SCREEN_STUDIES, NULL);
        break;
    case QUIT:
        app_quit(app);
        break;
    default:
        break;
    }
}

static bool frame(Screen *screen) {
    TitleScreen *title = (TitleScreen *)screen;
    App *app = screen->app;
    // The iris hides the first frame, so show the window before loading anything.
    if (app->frames_drawn == 0 && app_is_iris_closed(app)) {
        return true;
    }
    if (!title->level_list.entries) {
        title->level_list = level_list_create(app);
    }
    audio_play_music(app->audio, "title");
    backdrop(screen);
    UiRect area = ui_centred(ui_screen(app->ui), UI_WIDTH, UI_HEIGHT);
    area = ui_cut_left(&area, UI_WIDTH / 2.0);
    pixel_logo(app->ui, vec(area.x + area.w / 2 + 12, area.y + 104 + 5 * sin(title->age * 1.6)), 2);
    ui_cut_top(&area, 176);
    pixel_text(app->ui, ui_cut_top(&area, 40), (PixelTextStyle){2, PIXEL_TEXT, UI_CENTRE},
               "Run, jump, and make it feel your own");
    run_menu(title, ui_centred(ui_cut_top(&area, 374), 300, CHOICES * UI_MENU_ITEM_HEIGHT));
    ui_menu_footer(app->ui, NULL);
    return true;
}

// Dropped results go to the Playtests screen. Several may arrive before it runs.
static bool event(Screen *screen, const SDL_Event *sdl_event) {
    App *app = screen->app;
    if (sdl_event->type != SDL_DROPFILE ||
        (app_top_screen(app) == screen && file_kind_of(sdl_event->drop.file) != FILE_RESULT)) {
        return play_handle_file_drop(screen, sdl_event);
    }
    if (app_top_screen(app) == screen) {
        app_open_screen(app, SCREEN_STUDIES, (ScreenArgs){0});
    }
    Screen *top = app_top_screen(app);
    return top->type->event(top, sdl_event);
}

static void close_screen(Screen *screen) {
    menu_background_clear(&((TitleScreen *)screen)->background);
    level_list_clear(&((TitleScreen *)screen)->level_list);
}

static bool open_screen(Screen *screen, G_GNUC_UNUSED ScreenArgs args) {
    TitleScreen *title = (TitleScreen *)screen;
    title->background.name = "title";
    title->menu.focused = screen->app->title_focus;
    return true;
}

const ScreenType title_screen_type = {
    .name = "title",
    .size = sizeof(TitleScreen),
    .open = open_screen,
    .frame = frame,
    .event = event,
    .backdrop = backdrop,
    .close = close_screen,
};
