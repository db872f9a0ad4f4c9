// The title: the logo over a meadow, and the way into the game.
#include <math.h>

#include "app/game/catalogue.h"
#include "app/game/scene.h"
#include "app/screens.h"

typedef enum Choice { PLAY, LEVELS, OPTIONS, QUIT, CHOICES } Choice;

typedef struct TitleScreen {
    Screen screen;
    Scene scene;
    Catalogue catalogue;
    double age;
    int focused;
} TitleScreen;

static void backdrop(Screen *screen) {
    static const double marks[] = {-3, 6, 10.5, 5, -6, -11};
    const double seconds_each = 2.2;
    TitleScreen *title = (TitleScreen *)screen;
    title->age += screen->shell->elapsed;
    title->scene.mark = marks[(size_t)(title->age / seconds_each) % G_N_ELEMENTS(marks)];
    scene_draw(&title->scene, screen->shell, NULL);
}

static void run_menu(TitleScreen *title, UiRect area) {
    Shell *shell = title->screen.shell;
    guint next = catalogue_resume(&title->catalogue, shell);
    const SkinItem items[CHOICES] = {{.label = next > 0 ? "Continue" : "Play"},
                                     {.label = "Levels"},
                                     {.label = "Options"},
                                     {.label = "Quit"}};
    switch (screen_choose(shell, area, items, CHOICES, &title->focused).item) {
    case PLAY:
        play_go(shell, ((const Listing *)title->catalogue.listings->pdata[next])->path, false);
        break;
    case LEVELS:
        levels_screen_go(shell, NULL);
        break;
    case OPTIONS:
        options_screen_open(shell, NULL);
        break;
    case QUIT:
        shell_quit(shell);
        break;
    default:
        break;
    }
}

static bool frame(Screen *screen) {
    TitleScreen *title = (TitleScreen *)screen;
    Shell *shell = screen->shell;
    // The iris is still shut, so the window can open before anything is read.
    if (shell->frames_drawn == 0 && shell->iris == 1) {
        return true;
    }
    if (!title->catalogue.listings) {
        title->catalogue = catalogue_create(shell);
    }
    audio_play_music(shell->audio, "title");
    backdrop(screen);
    UiRect area = ui_centred(ui_screen(shell->ui), 720, UI_HEIGHT);
    skin_logo(shell->skin, vec(area.x + area.w / 2 + 12, area.y + 150 + 5 * sin(title->age * 1.6)),
              3);
    ui_cut_top(&area, 262);
    skin_text(shell->skin, ui_cut_top(&area, 40), (SkinStyle){2, SKIN_CREAM, UI_CENTRE},
              "Run, jump, and make it feel your own");
    run_menu(title, ui_centred(ui_cut_top(&area, 240), 280, CHOICES * SKIN_ITEM_HEIGHT));
    screen_prompts(shell, NULL);
    return true;
}

static void close_screen(Screen *screen) {
    scene_clear(&((TitleScreen *)screen)->scene);
    catalogue_clear(&((TitleScreen *)screen)->catalogue);
}

static void arrive(Shell *shell, G_GNUC_UNUSED void *data) {
    static const ScreenKind kind = {.name = "title",
                                    .frame = frame,
                                    .event = screen_take_drop,
                                    .backdrop = backdrop,
                                    .close = close_screen};
    TitleScreen *title = g_new0(TitleScreen, 1);
    title->scene.name = "title";
    shell_push(shell, &title->screen, &kind);
}

void title_screen_go(Shell *shell) {
    shell_go(shell, (Journey){.arrive = arrive});
}
