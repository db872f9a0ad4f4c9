// The level select: a page of cards at a time, over the world that they belong to.
#include "app/game/card.h"
#include "app/game/scene.h"
#include "app/screens.h"

enum { PAGE = 4, GAP = 20 };

typedef struct Slot {
    const Listing *listing; // whose picture it holds
    SDL_Texture *picture;
} Slot;

typedef struct LevelsScreen {
    Screen screen;
    Scene scene;
    Catalogue catalogue;
    int focused;
    Slot slots[PAGE];
    double painted_scale;
    View *painter;  // or NULL
    Level *painted; // the painter's level
} LevelsScreen;

static int count_of(const LevelsScreen *levels) {
    return (int)levels->catalogue.listings->len;
}

static const Listing *listing_at(const LevelsScreen *levels, int index) {
    return levels->catalogue.listings->pdata[index];
}

// The first listing of that world, or the count of them all if it is past the last.
static int world_start(const LevelsScreen *levels, guint world) {
    int index = 0;
    while (index < count_of(levels) && listing_at(levels, index)->world < world) {
        index++;
    }
    return index;
}

typedef struct Page {
    int first, end;
} Page;

static Page page_of(const LevelsScreen *levels, int index) {
    guint world = listing_at(levels, index)->world;
    int first = index - (index - world_start(levels, world)) % PAGE;
    return (Page){first, MIN(first + PAGE, world_start(levels, world + 1))};
}

static int wrapped(const LevelsScreen *levels, int index) {
    int count = MAX(count_of(levels), 1);
    return (index % count + count) % count;
}

static void turn_page(LevelsScreen *levels, int step) {
    Page from = page_of(levels, levels->focused);
    Page to = page_of(levels, wrapped(levels, step > 0 ? from.end : from.first - 1));
    levels->focused = MIN(to.first + levels->focused - from.first, to.end - 1);
}

static void take_keys(LevelsScreen *levels) {
    Ui *ui = levels->screen.shell->ui;
    int pages = skin_take_vertical(ui) + ui_take_nav(ui, NAV_NEXT) - ui_take_nav(ui, NAV_PREVIOUS);
    levels->focused =
        wrapped(levels, levels->focused + ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT));
    if (pages) {
        turn_page(levels, pages);
    }
}

static void clear_slots(LevelsScreen *levels) {
    for (int i = 0; i < PAGE; i++) {
        g_clear_pointer(&levels->slots[i].picture, SDL_DestroyTexture);
        levels->slots[i].listing = NULL;
    }
}

// Reads one level at most, so that the keys are answered between large ones.
static void paint_next(LevelsScreen *levels, Page page) {
    Shell *shell = levels->screen.shell;
    if (levels->painted_scale != ui_scale(shell->ui)) {
        levels->painted_scale = ui_scale(shell->ui);
        clear_slots(levels);
    }
    for (int i = page.first; i < page.end; i++) {
        Slot *slot = &levels->slots[i - page.first];
        if (slot->listing != listing_at(levels, i)) {
            slot->listing = listing_at(levels, i);
            g_clear_pointer(&slot->picture, SDL_DestroyTexture);
            g_autoptr(Level) level = catalogue_read(&levels->catalogue, shell, (guint)i);
            if (level && levels->painter) {
                slot->picture = card_paint(shell, levels->painter, level);
                g_clear_pointer(&levels->painted, level_destroy);
                levels->painted = g_steal_pointer(&level);
            }
            shell_log(shell, "card %s, best %s",
                      slot->listing->title ? slot->listing->title : "new",
                      skin_time(slot->listing->progress.time).text);
            return;
        }
    }
}

static void run_tabs(LevelsScreen *levels, UiRect area, guint shown) {
    Shell *shell = levels->screen.shell;
    const GArray *worlds = levels->catalogue.worlds;
    for (guint i = 0; i < worlds->len; i++) {
        const char *title = g_array_index(worlds, World, i).title;
        UiRect tab = ui_column(area, (int)i, (int)worlds->len, GAP);
        bool lit = i == shown;
        skin_plate(shell->ui, tab, lit ? SKIN_FUR : SKIN_DEEP, lit ? SKIN_GOLD : SKIN_STONE);
        skin_text(shell->skin, ui_inset(tab, 8, 0),
                  (SkinStyle){2, lit ? SKIN_CREAM : SKIN_MIST, UI_CENTRE}, title);
        if (skin_touch(shell->ui, title, tab).pressed) {
            levels->focused = world_start(levels, i);
        }
    }
}

static void run_arrows(LevelsScreen *levels, UiRect cards) {
    Shell *shell = levels->screen.shell;
    for (int step = -1; step <= 1; step += 2) {
        const char *arrow = step < 0 ? "<" : ">";
        UiRect area = {step < 0 ? cards.x - 56 : cards.x + cards.w + 6, cards.y, 50, cards.h};
        skin_text(shell->skin, area, (SkinStyle){4, SKIN_CREAM, UI_CENTRE}, arrow);
        if (skin_touch(shell->ui, arrow, area).pressed) {
            turn_page(levels, step);
        }
    }
}

// Returns whether a card was clicked.
static bool run_cards(LevelsScreen *levels, UiRect area, Page page) {
    Shell *shell = levels->screen.shell;
    bool clicked = false;
    for (int i = page.first, lit = levels->focused; i < page.end; i++) {
        const Listing *listing = listing_at(levels, i);
        const Slot *slot = &levels->slots[i - page.first];
        UiRect card = ui_column(area, i - page.first, PAGE, GAP);
        UiTouch touch = skin_touch(shell->ui, listing->name ? listing->name : "card", card);
        levels->focused = touch.hovered || touch.activated ? i : levels->focused;
        clicked |= touch.activated;
        if (i == lit) {
            card.y -= 8;
            scene_mark_under(&levels->scene, shell, card.x + card.w / 2);
        }
        card_draw(shell, card, listing, slot->listing == listing ? slot->picture : NULL, i == lit);
    }
    return clicked;
}

static void open_focused(const LevelsScreen *levels) {
    Shell *shell = levels->screen.shell;
    const char *path = listing_at(levels, levels->focused)->path;
    g_autoptr(GError) error = NULL;
    g_autofree char *fresh = path ? NULL : catalogue_new_level(shell->folders, &error);
    audio_menu(shell->audio, AUDIO_CHOOSE);
    if (error) {
        ui_toast(shell->ui, "%s", error->message);
    } else {
        play_go(shell, path ? path : fresh, !path);
    }
}

static bool run_back(Shell *shell, UiRect area) {
    skin_plate(shell->ui, area, SKIN_DEEP, SKIN_STONE);
    skin_text(shell->skin, area, (SkinStyle){2, SKIN_MIST, UI_CENTRE}, "< Title");
    return skin_touch(shell->ui, "Title", area).activated || screen_goes_back(shell);
}

static bool frame(Screen *screen) {
    LevelsScreen *levels = (LevelsScreen *)screen;
    Shell *shell = screen->shell;
    int before = levels->focused;
    take_keys(levels);
    Page page = page_of(levels, levels->focused);
    guint world = listing_at(levels, levels->focused)->world;
    paint_next(levels, page);
    audio_play_music(shell->audio, "title");
    scene_draw(&levels->scene, shell, g_array_index(levels->catalogue.worlds, World, world).theme);
    UiRect area = ui_centred(ui_screen(shell->ui), PAGE * (CARD_WIDTH + GAP) - GAP, UI_HEIGHT - 40);
    UiRect top = ui_cut_top(&area, 64);
    skin_text(shell->skin, top, (SkinStyle){5, SKIN_CREAM, UI_CENTRE}, "Choose a level");
    bool back = run_back(shell, ui_inset(ui_cut_left(&top, 140), 0, 10));
    ui_cut_top(&area, 12);
    UiRect tabs = ui_cut_top(&area, 48);
    ui_cut_top(&area, 38);
    UiRect cards = ui_cut_top(&area, CARD_HEIGHT);
    bool clicked = run_cards(levels, cards, page);
    run_tabs(levels, tabs, world);
    run_arrows(levels, cards);
    const UiPrompt prompts[] = {{input_nav_prompt(shell->input, NAV_ACCEPT), "Play"},
                                {input_nav_prompt(shell->input, NAV_DOWN), "Next page"},
                                {input_nav_prompt(shell->input, NAV_BACK), "Title"}};
    skin_prompts(shell->ui, prompts, G_N_ELEMENTS(prompts));
    if (clicked || ui_take_nav(shell->ui, NAV_ACCEPT)) {
        open_focused(levels);
    } else if (back) {
        title_screen_go(shell);
    } else if (levels->focused != before) {
        audio_menu(shell->audio, AUDIO_MOVE);
    }
    return true;
}

// Direct3D empties the pictures whenever the window is resized.
static bool event(Screen *screen, const SDL_Event *sdl_event) {
    if (sdl_event->type == SDL_RENDER_TARGETS_RESET) {
        clear_slots((LevelsScreen *)screen);
    }
    return screen_take_drop(screen, sdl_event);
}

static void close_screen(Screen *screen) {
    LevelsScreen *levels = (LevelsScreen *)screen;
    clear_slots(levels);
    g_clear_pointer(&levels->painter, view_destroy);
    g_clear_pointer(&levels->painted, level_destroy);
    scene_clear(&levels->scene);
    catalogue_clear(&levels->catalogue);
}

static void arrive(Shell *shell, void *path) {
    static const ScreenKind kind = {
        .name = "levels", .frame = frame, .event = event, .close = close_screen};
    LevelsScreen *levels = g_new0(LevelsScreen, 1);
    levels->scene.name = "levels";
    levels->catalogue = catalogue_create(shell);
    // The scene reports what is wrong with the sheets.
    levels->painter = view_create(shell->display.renderer, shell->folders, NULL);
    int found = catalogue_find(&levels->catalogue, path);
    levels->focused = found >= 0 ? found
                      : path     ? (int)levels->catalogue.story
                                 : (int)catalogue_resume(&levels->catalogue, shell);
    shell_push(shell, &levels->screen, &kind);
}

void levels_screen_go(Shell *shell, const Level *from) {
    shell_go(shell, (Journey){arrive, from ? g_strdup(from->path) : NULL, g_free});
}
