// After the last level: the fox on the summit, and the totals of the whole game.
#include <math.h>

#include "app/game/catalogue.h"
#include "app/game/scene.h"
#include "app/screens.h"

typedef struct EndingScreen {
    Screen screen;
    Scene scene;
    double age;
    Progress total; // its clears count each level once
    int levels, timed, coins;
} EndingScreen;

static void add_up(EndingScreen *ending, Shell *shell) {
    g_auto(Catalogue) catalogue = catalogue_create(shell);
    ending->levels = (int)catalogue.story;
    for (guint i = 0; i < catalogue.story; i++) {
        level_destroy(catalogue_read(&catalogue, shell, i));
        const Listing *listing = catalogue.listings->pdata[i];
        ending->coins += listing->coins;
        ending->timed += listing->progress.time > 0;
        ending->total.clears += listing->progress.clears > 0;
        ending->total.coins += listing->progress.coins;
        ending->total.deaths += listing->progress.deaths;
        ending->total.time += listing->progress.time;
    }
    shell_log(shell, "totals: %d of %d levels, %d of %d coins", ending->total.clears,
              ending->levels, ending->total.coins, ending->coins);
}

static void draw_totals(const EndingScreen *ending, UiRect area) {
    const Progress *total = &ending->total;
    // The figures count up.
    double share = fmin(fmax(ending->age - 0.5, 0) / 1.5, 1);
    g_autofree char *timed = g_strdup_printf("Best times, %d of %d", ending->timed, ending->levels);
    const struct {
        const char *label;
        SkinWords value;
        SkinIcon icon;
        bool gold;
    } figures[] = {
        {"Levels", skin_share((int)(total->clears * share), ending->levels), SKIN_FLAG,
         total->clears == ending->levels},
        {timed, skin_time(total->time * share), SKIN_CLOCK, false},
        {"Coins", skin_share((int)(total->coins * share), ending->coins), SKIN_COIN,
         total->coins == ending->coins},
        {"Deaths", skin_count((int)(total->deaths * share)), SKIN_SKULL, total->deaths == 0},
    };
    for (int i = 0; i < (int)G_N_ELEMENTS(figures); i++) {
        skin_figure(ending->screen.shell->skin, ui_column(area, i, G_N_ELEMENTS(figures), 16),
                    figures[i].icon, figures[i].label, figures[i].value.text,
                    figures[i].gold && share == 1);
    }
}

static bool frame(Screen *screen) {
    EndingScreen *ending = (EndingScreen *)screen;
    Shell *shell = screen->shell;
    ending->age += shell->elapsed;
    audio_play_music(shell->audio, "ending");
    scene_draw(&ending->scene, shell, NULL);
    UiRect area = ui_inset(ui_centred(ui_screen(shell->ui), 900, UI_HEIGHT), 0, 36);
    skin_text(shell->skin, ui_cut_top(&area, 100), (SkinStyle){8, SKIN_GOLD, UI_CENTRE}, "The end");
    skin_text(shell->skin, ui_cut_top(&area, 36), (SkinStyle){3, SKIN_CREAM, UI_CENTRE},
              "Thank you for playing");
    ui_cut_top(&area, 24);
    draw_totals(ending, ui_cut_top(&area, 128));
    UiRect note = ui_centred(ui_cut_top(&area, 70), 740, 44);
    skin_plate(shell->ui, note, SKIN_DEEP, SKIN_STONE);
    skin_text(shell->skin, note, (SkinStyle){2, SKIN_MIST, UI_CENTRE},
              "Now race your ghost, or try another feel");
    const SkinItem item = {.label = "Back to the title"};
    UiRect foot = ui_screen(shell->ui);
    foot = ui_centred(ui_cut_bottom(&foot, 80), 400, SKIN_ITEM_HEIGHT);
    if (screen_choose(shell, foot, &item, 1, &(int){0}).item == 0 || screen_goes_back(shell)) {
        title_screen_go(shell);
    }
    return true;
}

static void close_screen(Screen *screen) {
    scene_clear(&((EndingScreen *)screen)->scene);
}

static void arrive(Shell *shell, G_GNUC_UNUSED void *data) {
    static const ScreenKind kind = {
        .name = "ending", .frame = frame, .event = screen_take_drop, .close = close_screen};
    EndingScreen *ending = g_new0(EndingScreen, 1);
    ending->scene = (Scene){.name = "ending", .mark = 4};
    add_up(ending, shell);
    shell_push(shell, &ending->screen, &kind);
}

void ending_screen_go(Shell *shell) {
    shell_go(shell, (Journey){.arrive = arrive});
}
