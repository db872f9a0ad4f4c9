// The rewards screen: a card for each, with the progress towards it. The fox below tries on the
// focused one.
#include <math.h>

#include "game/campaign/rewards.h"
#include "game/menus/award_panels.h"
#include "game/menus/menu_background.h"
#include "game/play_launch.h"
#include "render/sprite_assets.h"

enum { COLUMNS = 6, CARD_HEIGHT = 186, GAP = 14, WIDTH = 1160 };

typedef struct RewardsScreen {
    Screen screen;
    MenuBackground background;
    CampaignTotals totals;
    Atlas *foxes[COAT_COUNT]; // NULL where the sheet could not be loaded
    int focused;
    double age;
} RewardsScreen;

static void draw_fox(const RewardsScreen *screen, Coat coat, Vec feet, bool running) {
    const Atlas *atlas = screen->foxes[coat];
    if (atlas) {
        const Sprite *sprite = &atlas->sprites[running ? SPRITE_run : SPRITE_idle];
        Ui *ui = screen->screen.app->ui;
        int tile = VIEW_TILE_PIXELS * MAX((int)lround(4 * ui_scale(ui)), 1);
        SDL_Rect to = ui_to_pixels(ui, (UiRect){feet.x, feet.y, 0, 0});
        to = (SDL_Rect){to.x - sprite->width * tile / 2, to.y - sprite->height * tile,
                        sprite->width * tile, sprite->height * tile};
        sprite_sheet_draw(sprite->sheet, sprite_frame(sprite, sprite_frame_at(sprite, screen->age)),
                          to, NULL);
    }
}

// Squares in the trail's colours, which drift to the left of the fox.
static void draw_trail(const RewardsScreen *screen, Trail trail, Vec feet) {
    Ui *ui = screen->screen.app->ui;
    int count = trail == TRAIL_NONE ? 0 : trail == TRAIL_RAINBOW ? 6 : 18;
    for (int i = 0; i < count; i++) {
        double age = fmod(screen->age * 0.8 + draw_noise(i, 0, 0), 1), size = age < 0.7 ? 8 : 4;
        UiRect dot = {feet.x - 28 - 72 * age, feet.y - 14 - 40 * draw_noise(i, 1, 0), size, size};
        dot.y -= trail == TRAIL_EMBERS ? 30 * age * age : 0;
        if (trail == TRAIL_RAINBOW) {
            dot = (UiRect){feet.x - 100, feet.y - 16 - 8 * i, 92, 8};
        }
        if (trail == TRAIL_STARDUST && i % 2 == 0) {
            pixel_award(ui, PIXEL_SHARD, ui_centre(dot), 1);
        } else {
            ui_fill(ui, dot, 0, outfit_trail_colour(trail, (guint)i));
        }
    }
}

static void draw_picture(const RewardsScreen *screen, UiRect area, const Reward *reward,
                         bool focused) {
    const App *app = screen->screen.app;
    Vec feet = vec(area.x + area.w / 2, area.y + area.h - 6);
    ui_fill(app->ui, area, 0, ui_mix(PIXEL_BORDER, PIXEL_DARK_TEAL, 0.3));
    ui_fill(app->ui, (UiRect){area.x, feet.y, area.w, 6}, 0, PIXEL_OUTLINE);
    if (reward->kind == REWARD_MIRROR) {
        pixel_award_large(app->ui, PIXEL_MIRROR, vec(feet.x, feet.y - 45), 3);
    } else if (reward->kind == REWARD_COAT) {
        draw_fox(screen, (Coat)reward->value, feet, focused);
    } else {
        feet.x += reward->value == TRAIL_NONE ? 0 : 28;
        draw_trail(screen, (Trail)reward->value, feet);
        draw_fox(screen, rewards_outfit(&app->options).coat, feet, true);
    }
    if (!reward_is_open(reward, &screen->totals)) {
        ui_fill(app->ui, area, 0, ui_fade(PIXEL_OUTLINE, focused ? 0.15 : 0.5));
        pixel_award(app->ui, PIXEL_LOCK, vec(area.x + 18, area.y + 18), 2);
    }
}

static void draw_progress(Ui *ui, UiRect area, const Reward *reward, const CampaignTotals *totals) {
    int have = reward->coins ? totals->coins : totals->secrets;
    int need = reward->coins + reward->secrets;
    Vec icon = ui_centre(ui_cut_left(&area, 32));
    if (reward->coins) {
        pixel_icon(ui, PIXEL_COIN, icon, 2);
    } else {
        pixel_award(ui, PIXEL_SHARD, icon, 2);
    }
    pixel_box(ui, area, PIXEL_OUTLINE, PIXEL_BORDER);
    UiRect bar = ui_inset(area, 4, 4);
    ui_fill(ui, ui_cut_left(&bar, bar.w * have / need), 0, PIXEL_DARK_TEAL);
    pixel_text(ui, area, (PixelTextStyle){2, PIXEL_TEXT, UI_CENTRE},
               ui_format_ratio(have, need).text);
}

static void draw_card(const RewardsScreen *screen, UiRect area, const Reward *reward,
                      bool focused) {
    const App *app = screen->screen.app;
    bool in_use = reward_is_in_use(reward, &app->options);
    if (focused) {
        pixel_panel(app->ui, ui_inset(area, -6, -6), PIXEL_GOLD, PIXEL_ACCENT);
    }
    SDL_Color border = in_use ? PIXEL_TEAL : PIXEL_BORDER;
    pixel_panel(app->ui, area, PIXEL_SURFACE, focused ? PIXEL_GOLD : border);
    area = ui_inset(area, 9, 9);
    draw_picture(screen, ui_cut_top(&area, 100), reward, focused);
    pixel_text_unenlarged(app->ui, ui_cut_top(&area, 36),
                          (PixelTextStyle){2, focused ? PIXEL_GOLD : PIXEL_TEXT, UI_CENTRE},
                          reward->title);
    area = ui_inset(area, 2, 1);
    if (!in_use && !reward_is_open(reward, &screen->totals)) {
        draw_progress(app->ui, area, reward, &screen->totals);
        return;
    }
    const char *states[2][2] = {{"Wear", "Worn"}, {"Off", "On"}};
    pixel_box(app->ui, area, in_use ? PIXEL_DARK_TEAL : PIXEL_RAISED, border);
    pixel_text(app->ui, area, (PixelTextStyle){2, in_use ? PIXEL_TEXT : PIXEL_MUTED, UI_CENTRE},
               states[reward->kind == REWARD_MIRROR][in_use]);
}

// Returns whether a card was clicked.
static bool run_cards(RewardsScreen *screen, UiRect area) {
    Ui *ui = screen->screen.app->ui;
    bool clicked = false;
    for (int i = 0, highlighted = screen->focused; i < REWARD_COUNT; i++) {
        int row = i / COLUMNS;
        UiRect card = ui_column(area, i % COLUMNS, COLUMNS, GAP);
        card.y += row * (CARD_HEIGHT + GAP);
        card.h = CARD_HEIGHT;
        UiResponse response = ui_interact_mouse(ui, rewards[i].title, card);
        screen->focused = response.pointed || response.activated ? i : screen->focused;
        clicked |= response.activated;
        draw_card(screen, card, &rewards[i], i == highlighted);
    }
    return clicked;
}

static void draw_description(const RewardsScreen *screen, UiRect area) {
    Ui *ui = screen->screen.app->ui;
    const Reward *reward = &rewards[screen->focused];
    int missing = reward->coins ? reward->coins - screen->totals.coins
                                : reward->secrets - screen->totals.secrets;
    g_autofree char *text =
        missing <= 0
            ? g_strdup(reward->description)
            : g_strdup_printf("%s Bring %d more %s%s to a goal to open it.", reward->description,
                              missing, reward->coins ? "coin" : "star shard",
                              missing > 1 ? "s" : "");
    area = ui_centred(area, fmin(ui_text_width(ui, UI_LARGE, text) + 48, area.w), area.h);
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    ui_label(ui, area, (UiTextStyle){UI_LARGE, PIXEL_TEXT, UI_CENTRE}, text);
}

static void choose_focused(const RewardsScreen *screen) {
    App *app = screen->screen.app;
    const Reward *reward = &rewards[screen->focused];
    bool allowed =
        reward_is_open(reward, &screen->totals) || reward_is_in_use(reward, &app->options);
    ui_play_sound(app->ui, allowed ? UI_SOUND_CHOOSE : UI_SOUND_BACK);
    app_log(app, "reward %s %s", reward->title, allowed ? "chosen" : "is locked");
    if (allowed) {
        reward_choose(reward, app);
    }
}

static bool frame(Screen *base) {
    RewardsScreen *screen = (RewardsScreen *)base;
    App *app = base->app;
    Ui *ui = app->ui;
    int before = screen->focused;
    int step = ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT) +
               COLUMNS * (ui_take_nav(ui, NAV_DOWN) - ui_take_nav(ui, NAV_UP));
    screen->focused = (before + step % REWARD_COUNT + REWARD_COUNT) % REWARD_COUNT;
    screen->age += app->elapsed;
    screen->background.target_x = fmod(screen->age, 4.4) < 2.2 ? 11 : -11;
    screen->background.tried_reward = &rewards[screen->focused];
    audio_play_music(app->audio, "title");
    menu_background_draw(&screen->background, app, NULL);
    UiRect area = ui_centred(ui_screen(ui), WIDTH, UI_HEIGHT - 32);
    bool back = award_run_header(ui, ui_cut_top(&area, 52), "Rewards", &screen->totals);
    ui_cut_top(&area, 20);
    bool clicked = run_cards(screen, ui_cut_top(&area, 2 * (CARD_HEIGHT + GAP)));
    draw_description(screen, ui_cut_top(&area, 46));
    ui_menu_footer(ui, "Title");
    if (clicked || ui_take_nav(ui, NAV_ACCEPT)) {
        choose_focused(screen);
    } else if (back || ui_take_back(ui)) {
        app_change_screen(app, SCREEN_TITLE, NULL);
    } else if (screen->focused != before) {
        ui_play_sound(ui, UI_SOUND_MOVE);
    }
    return true;
}

static void close_screen(Screen *base) {
    RewardsScreen *screen = (RewardsScreen *)base;
    menu_background_clear(&screen->background);
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        atlas_destroy(screen->foxes[coat]);
    }
}

static bool open_screen(Screen *base, G_GNUC_UNUSED ScreenArgs args) {
    RewardsScreen *screen = (RewardsScreen *)base;
    App *app = base->app;
    g_auto(LevelList) level_list = level_list_create(app);
    screen->totals = level_list_totals(&level_list, app);
    screen->background = (MenuBackground){.name = "levels", .stays_grounded = true};
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        screen->foxes[coat] = sprite_assets_load_hero(app->window.renderer, app->folders, coat);
    }
    return true;
}

const ScreenType rewards_screen_type = {
    .name = "rewards",
    .size = sizeof(RewardsScreen),
    .open = open_screen,
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_screen,
};
