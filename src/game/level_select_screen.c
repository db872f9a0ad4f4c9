// The level select screen. It shows one page of level cards in front of their world's scenery.
#include "game/level_card.h"
#include "game/menu_background.h"
#include "game/play_launch.h"
#include "ui/pixel.h"

enum { CARDS_PER_PAGE = 4, GAP = 20 };

typedef struct Thumbnail {
    const LevelListEntry *entry; // the level in the texture
    SDL_Texture *texture;
} Thumbnail;

typedef struct LevelSelectScreen {
    Screen screen;
    MenuBackground background;
    LevelList level_list;
    int focused;
    Thumbnail thumbnails[CARDS_PER_PAGE];
    double thumbnail_scale;
    View *thumbnail_view;   // or NULL
    Level *thumbnail_level; // the level that thumbnail_view refers to
} LevelSelectScreen;

static int entry_count(const LevelSelectScreen *levels) {
    return (int)levels->level_list.entries->len;
}

static const LevelListEntry *entry_at(const LevelSelectScreen *levels, int index) {
    return levels->level_list.entries->pdata[index];
}

// The index of the world's first entry, or the number of entries if there is no such world.
static int world_start(const LevelSelectScreen *levels, guint world) {
    int index = 0;
    while (index < entry_count(levels) && entry_at(levels, index)->world < world) {
        index++;
    }
    return index;
}

typedef struct Page {
    int first, end;
} Page;

static Page page_of(const LevelSelectScreen *levels, int index) {
    guint world = entry_at(levels, index)->world;
    int first = index - (index - world_start(levels, world)) % CARDS_PER_PAGE;
    return (Page){first, MIN(first + CARDS_PER_PAGE, world_start(levels, world + 1))};
}

static int wrap_index(const LevelSelectScreen *levels, int index) {
    int count = MAX(entry_count(levels), 1);
    return (index % count + count) % count;
}

static void turn_page(LevelSelectScreen *levels, int step) {
    Page from = page_of(levels, levels->focused);
    Page to = page_of(levels, wrap_index(levels, step > 0 ? from.end : from.first - 1));
    levels->focused = MIN(to.first + levels->focused - from.first, to.end - 1);
}

static void handle_keys(LevelSelectScreen *levels) {
    Ui *ui = levels->screen.app->ui;
    int pages = ui_take_nav(ui, NAV_DOWN) - ui_take_nav(ui, NAV_UP) - ui_wheel(ui) +
                ui_take_nav(ui, NAV_NEXT) - ui_take_nav(ui, NAV_PREVIOUS);
    levels->focused = wrap_index(levels, levels->focused + ui_take_nav(ui, NAV_RIGHT) -
                                             ui_take_nav(ui, NAV_LEFT));
    if (pages) {
        turn_page(levels, pages);
    }
}

static void clear_thumbnails(LevelSelectScreen *levels) {
    for (int i = 0; i < CARDS_PER_PAGE; i++) {
        g_clear_pointer(&levels->thumbnails[i].texture, SDL_DestroyTexture);
        levels->thumbnails[i].entry = NULL;
    }
}

// Loads at most one level per frame, so that the screen stays responsive with large levels.
static void render_next_thumbnail(LevelSelectScreen *levels, Page page) {
    App *app = levels->screen.app;
    if (levels->thumbnail_scale != ui_scale(app->ui)) {
        levels->thumbnail_scale = ui_scale(app->ui);
        clear_thumbnails(levels);
    }
    for (int i = page.first; i < page.end; i++) {
        Thumbnail *slot = &levels->thumbnails[i - page.first];
        if (slot->entry != entry_at(levels, i)) {
            slot->entry = entry_at(levels, i);
            g_clear_pointer(&slot->texture, SDL_DestroyTexture);
            g_autoptr(Level) level = level_list_load_entry(&levels->level_list, app, (guint)i);
            if (level && levels->thumbnail_view) {
                slot->texture = level_card_render_thumbnail(app, levels->thumbnail_view, level);
                g_clear_pointer(&levels->thumbnail_level, level_destroy);
                levels->thumbnail_level = g_steal_pointer(&level);
            }
            app_log(app, "card %s, best %s", slot->entry->title ? slot->entry->title : "new",
                    ui_format_time(slot->entry->progress.time).text);
            return;
        }
    }
}

static void run_tabs(LevelSelectScreen *levels, UiRect area, guint shown) {
    App *app = levels->screen.app;
    const GArray *worlds = levels->level_list.worlds;
    for (guint i = 0; i < worlds->len; i++) {
        const char *title = g_array_index(worlds, LevelWorld, i).title;
        UiRect tab = ui_column(area, (int)i, (int)worlds->len, GAP);
        bool highlighted = i == shown;
        pixel_panel(app->ui, tab, highlighted ? PIXEL_ACCENT : PIXEL_SURFACE,
                    highlighted ? PIXEL_GOLD : PIXEL_BORDER);
        pixel_text(app->ui, ui_inset(tab, 8, 0),
                   (PixelTextStyle){2, highlighted ? PIXEL_TEXT : PIXEL_MUTED, UI_CENTRE}, title);
        if (ui_interact_mouse(app->ui, title, tab).pressed) {
            levels->focused = world_start(levels, i);
        }
    }
}

static void run_arrows(LevelSelectScreen *levels, UiRect cards) {
    App *app = levels->screen.app;
    for (int step = -1; step <= 1; step += 2) {
        const char *arrow = step < 0 ? "<" : ">";
        UiRect area = {step < 0 ? cards.x - 56 : cards.x + cards.w + 6, cards.y, 50, cards.h};
        pixel_text(app->ui, area, (PixelTextStyle){4, PIXEL_TEXT, UI_CENTRE}, arrow);
        if (ui_interact_mouse(app->ui, arrow, area).pressed) {
            turn_page(levels, step);
        }
    }
}

// Returns whether a card was clicked.
static bool run_cards(LevelSelectScreen *levels, UiRect area, Page page) {
    App *app = levels->screen.app;
    bool clicked = false;
    for (int i = page.first, highlighted = levels->focused; i < page.end; i++) {
        const LevelListEntry *entry = entry_at(levels, i);
        const Thumbnail *slot = &levels->thumbnails[i - page.first];
        UiRect card = ui_column(area, i - page.first, CARDS_PER_PAGE, GAP);
        UiResponse response = ui_interact_mouse(app->ui, entry->name ? entry->name : "card", card);
        levels->focused = response.pointed || response.activated ? i : levels->focused;
        clicked |= response.activated;
        if (i == highlighted) {
            card.y -= 8;
            menu_background_set_target(&levels->background, app, card.x + card.w / 2);
        }
        level_card_draw(app, card, entry, slot->entry == entry ? slot->texture : NULL,
                        i == highlighted);
    }
    return clicked;
}

static void open_focused(const LevelSelectScreen *levels) {
    App *app = levels->screen.app;
    const char *path = entry_at(levels, levels->focused)->path;
    g_autoptr(GError) error = NULL;
    g_autofree char *new_path = path ? NULL : level_list_create_level(app->folders, &error);
    ui_play_sound(app->ui, UI_SOUND_CHOOSE);
    if (error) {
        ui_toast(app->ui, "%s", error->message);
    } else {
        play_launch(app, path ? path : new_path, !path);
    }
}

static bool run_back(App *app, UiRect area) {
    pixel_panel(app->ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    pixel_text(app->ui, area, (PixelTextStyle){2, PIXEL_MUTED, UI_CENTRE}, "< Title");
    return ui_interact_mouse(app->ui, "Title", area).activated || ui_take_back(app->ui);
}

static bool frame(Screen *screen) {
    LevelSelectScreen *levels = (LevelSelectScreen *)screen;
    App *app = screen->app;
    int before = levels->focused;
    handle_keys(levels);
    Page page = page_of(levels, levels->focused);
    guint world = entry_at(levels, levels->focused)->world;
    render_next_thumbnail(levels, page);
    audio_play_music(app->audio, "title");
    menu_background_draw(&levels->background, app,
                         g_array_index(levels->level_list.worlds, LevelWorld, world).theme);
    UiRect area = ui_centred(ui_screen(app->ui), CARDS_PER_PAGE * (LEVEL_CARD_WIDTH + GAP) - GAP,
                             UI_HEIGHT - 40);
    UiRect top = ui_cut_top(&area, 64);
    pixel_text(app->ui, top, (PixelTextStyle){5, PIXEL_TEXT, UI_CENTRE}, "Choose a level");
    bool back = run_back(app, ui_inset(ui_cut_left(&top, 140), 0, 10));
    ui_cut_top(&area, 12);
    UiRect tabs = ui_cut_top(&area, 48);
    ui_cut_top(&area, 38);
    UiRect cards = ui_cut_top(&area, LEVEL_CARD_HEIGHT);
    bool clicked = run_cards(levels, cards, page);
    run_tabs(levels, tabs, world);
    run_arrows(levels, cards);
    const UiPrompt prompts[] = {{input_nav_prompt(app->input, NAV_ACCEPT), "Play"},
                                {input_nav_prompt(app->input, NAV_DOWN), "Next page"},
                                {input_nav_prompt(app->input, NAV_BACK), "Title"}};
    ui_footer(app->ui, prompts, G_N_ELEMENTS(prompts));
    if (clicked || ui_take_nav(app->ui, NAV_ACCEPT)) {
        open_focused(levels);
    } else if (back) {
        app_change_screen(app, SCREEN_TITLE, NULL);
    } else if (levels->focused != before) {
        ui_play_sound(app->ui, UI_SOUND_MOVE);
    }
    return true;
}

// Direct3D clears render targets whenever the window is resized.
static bool event(Screen *screen, const SDL_Event *sdl_event) {
    if (sdl_event->type == SDL_RENDER_TARGETS_RESET) {
        clear_thumbnails((LevelSelectScreen *)screen);
    }
    return play_handle_file_drop(screen, sdl_event);
}

static void close_screen(Screen *screen) {
    LevelSelectScreen *levels = (LevelSelectScreen *)screen;
    clear_thumbnails(levels);
    g_clear_pointer(&levels->thumbnail_view, view_destroy);
    g_clear_pointer(&levels->thumbnail_level, level_destroy);
    menu_background_clear(&levels->background);
    level_list_clear(&levels->level_list);
}

// Starts at `args.level_path`, or without one at the level that the game would continue with.
static bool open_screen(Screen *screen, ScreenArgs args) {
    LevelSelectScreen *levels = (LevelSelectScreen *)screen;
    App *app = screen->app;
    levels->background.name = "levels";
    levels->level_list = level_list_create(app);
    // The background reports any error in the sprite sheets.
    levels->thumbnail_view = view_create(app->window.renderer, app->folders, NULL);
    int found = level_list_find(&levels->level_list, args.level_path);
    levels->focused = found >= 0        ? found
                      : args.level_path ? (int)levels->level_list.campaign_count
                                        : (int)level_list_resume_index(&levels->level_list, app);
    return true;
}

const ScreenType level_select_screen_type = {
    .name = "levels",
    .size = sizeof(LevelSelectScreen),
    .open = open_screen,
    .frame = frame,
    .event = event,
    .close = close_screen,
};
