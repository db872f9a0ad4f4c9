// The level select screen. It shows one page of level cards in front of their world's scenery.
#include <math.h>
#include <string.h>

#include "game/menus/award_panels.h"
#include "game/menus/level_card.h"
#include "game/menus/menu_background.h"
#include "game/play_launch.h"

enum { CARDS_PER_PAGE = 5, GAP = 14 };

typedef struct Thumbnail {
    const LevelListEntry *entry; // the level in the texture
    SDL_Texture *texture;
} Thumbnail;

typedef struct LevelSelectScreen {
    Screen screen;
    MenuBackground background;
    LevelList level_list;
    CampaignTotals totals;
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

static void log_card(App *app, const LevelListEntry *entry) {
    const Progress *progress = &entry->progress;
    app_log(app, "card %s, best %s, earlier %s, %s, %d coins, %s medal%s",
            entry->title ? entry->title : "new", ui_format_time(progress->time).text,
            ui_format_time(progress->earlier_time).text,
            progress->clears ? "cleared" : "not cleared", progress->coins,
            award_medal_name(entry->medal), progress->secret ? ", secret" : "");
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
            log_card(app, slot->entry);
            return;
        }
    }
}

// One mark for each of the world's levels: its medal's colour, or teal if it is only cleared.
static void draw_marks(const LevelSelectScreen *levels, UiRect area, guint world) {
    Ui *ui = levels->screen.app->ui;
    int first = world_start(levels, world), count = world_start(levels, world + 1) - first;
    area = ui_centred(area, fmin(count * 26, area.w - 24), 12);
    for (int i = 0; i < count; i++) {
        const LevelListEntry *entry = entry_at(levels, first + i);
        UiRect mark = ui_column(area, i, count, 4);
        SDL_Color cleared = entry->medal ? award_medal_colour(entry->medal) : PIXEL_TEAL;
        pixel_box(ui, mark, entry->progress.clears > 0 ? cleared : PIXEL_BORDER, PIXEL_OUTLINE);
    }
}

static void run_tabs(LevelSelectScreen *levels, UiRect area, guint shown) {
    App *app = levels->screen.app;
    const GArray *worlds = levels->level_list.worlds;
    for (guint i = 0; i < worlds->len; i++) {
        const char *title = g_array_index(worlds, LevelWorld, i).title;
        UiRect tab = ui_column(area, (int)i, (int)worlds->len, GAP), label = ui_inset(tab, 8, 8);
        bool highlighted = i == shown;
        pixel_panel(app->ui, tab, highlighted ? PIXEL_ACCENT : PIXEL_SURFACE,
                    highlighted ? PIXEL_GOLD : PIXEL_BORDER);
        if (ui_interact_mouse(app->ui, title, tab).pressed) {
            levels->focused = world_start(levels, i);
        }
        if (i + 1 < worlds->len) {
            // The heading has the whole title, so the tab needs only its last word.
            const char *space = strrchr(title, ' ');
            title = space ? space + 1 : title;
            draw_marks(levels, ui_cut_bottom(&label, 18), i);
        }
        pixel_text_unenlarged(
            app->ui, label, (PixelTextStyle){2, highlighted ? PIXEL_TEXT : PIXEL_MUTED, UI_CENTRE},
            title);
    }
}

static void draw_time(Ui *ui, UiRect area, const char *label, double seconds, SDL_Color colour) {
    ui_label(ui, ui_cut_top(&area, 22), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT}, label);
    pixel_text(ui, area, (PixelTextStyle){3, seconds > 0 ? colour : PIXEL_FAINT, UI_LEFT},
               seconds > 0 ? ui_format_time(seconds).text : "None");
}

// The focused level's times, or why it cannot be opened.
static void draw_details(Ui *ui, UiRect area, const LevelListEntry *entry) {
    const Progress *progress = &entry->progress;
    if (!entry->path || !entry->is_loaded) {
        return;
    }
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, 20, 13);
    if (entry->error_message) {
        ui_clip(ui, &area);
        ui_paragraph(ui, area, (UiTextStyle){UI_BODY, UI_DANGER, UI_LEFT}, entry->error_message);
        ui_clip(ui, NULL);
        return;
    }
    bool has_medals = entry->info.medal_times[MEDAL_GOLD] > 0;
    if (has_medals) {
        award_draw_medal_times(ui, ui_inset(ui_cut_right(&area, 560), 0, 3), &entry->info,
                               entry->medal);
    }
    pixel_icon(ui, PIXEL_CLOCK, vec(ui_cut_left(&area, 54).x + 20, area.y + area.h / 2), 4);
    draw_time(ui, ui_cut_left(&area, 180), "Best time", progress->time, PIXEL_TEXT);
    if (has_medals && entry->medal_time > 0 && entry->medal_time != progress->time) {
        draw_time(ui, ui_cut_left(&area, 180), "Best for medals", entry->medal_time, PIXEL_MUTED);
    }
    if (progress->earlier_time > 0) {
        draw_time(ui, area, "On an earlier version", progress->earlier_time, PIXEL_MUTED);
    }
}

static void run_arrows(LevelSelectScreen *levels, UiRect cards) {
    App *app = levels->screen.app;
    for (int step = -1; step <= 1; step += 2) {
        const char *arrow = step < 0 ? "<" : ">";
        UiRect area = {step < 0 ? cards.x - 50 : cards.x + cards.w + 6, cards.y, 44, cards.h};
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

static bool frame(Screen *screen) {
    LevelSelectScreen *levels = (LevelSelectScreen *)screen;
    App *app = screen->app;
    int before = levels->focused;
    handle_keys(levels);
    Page page = page_of(levels, levels->focused);
    guint world = entry_at(levels, levels->focused)->world;
    render_next_thumbnail(levels, page);
    audio_play_music(app->audio, "title");
    const LevelWorld *shown = &g_array_index(levels->level_list.worlds, LevelWorld, world);
    menu_background_draw(&levels->background, app, shown->theme);
    UiRect area = ui_centred(ui_screen(app->ui), CARDS_PER_PAGE * (LEVEL_CARD_WIDTH + GAP) - GAP,
                             UI_HEIGHT - 32);
    bool back = award_run_header(app->ui, ui_cut_top(&area, 52), shown->title, &levels->totals);
    ui_cut_top(&area, 10);
    UiRect tabs = ui_cut_top(&area, 60);
    ui_cut_top(&area, 28);
    UiRect cards = ui_cut_top(&area, LEVEL_CARD_HEIGHT);
    ui_cut_top(&area, 12);
    draw_details(app->ui, ui_cut_top(&area, 84), entry_at(levels, levels->focused));
    bool clicked = run_cards(levels, cards, page);
    run_tabs(levels, tabs, world);
    run_arrows(levels, cards);
    const UiPrompt prompts[] = {{input_nav_prompt(app->input, NAV_ACCEPT), "Play"},
                                {input_nav_prompt(app->input, NAV_DOWN), "Next page"},
                                {input_nav_prompt(app->input, NAV_BACK), "Title"}};
    ui_footer(app->ui, prompts, G_N_ELEMENTS(prompts));
    if (clicked || ui_take_nav(app->ui, NAV_ACCEPT)) {
        open_focused(levels);
    } else if (back || ui_take_back(app->ui)) {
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
    levels->background = (MenuBackground){.name = "levels", .stays_grounded = true};
    levels->level_list = level_list_create(app);
    levels->totals = level_list_totals(&levels->level_list, app);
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
