#include "game/hud/feel_notice.h"

#include <math.h>

#include "sim/feel_loan.h"
#include "ui/pixel.h"

static const double SECONDS = 4, WIDTH = 320;

// A sentence about the level's moves that the feel does not have, or NULL.
static char *describe_moves(const Tuning *tuning) {
    if (!tuning->level_feel || tuning->is_level_feel) {
        return NULL;
    }
    g_autofree char *moves =
        feel_loan_list_moves(feel_loan_missing_moves(&tuning->feel, &tuning->level_feel->feel));
    if (!*moves) {
        return NULL;
    }
    return tuning->borrows ? g_strdup_printf("It borrows this level's %s.", moves)
                           : g_strdup_printf("It lacks this level's %s.", moves);
}

bool feel_notice_update(FeelNotice *notice, App *app, const Tuning *tuning) {
    const char *name = g_intern_string(tuning->name);
    notice->seconds_left = fmax(notice->seconds_left - fmin(app->elapsed, 0.1), 0);
    if (name != notice->name && app->window.paced) {
        g_autofree char *moves = describe_moves(tuning);
        // The feel that a level starts with needs a card only if it differs in its moves.
        notice->seconds_left = notice->name || moves ? SECONDS : 0;
        notice->name = name;
        if (moves) {
            app_log(app, "%s: %s", name, moves);
        }
    }
    return notice->seconds_left > 0;
}

void feel_notice_draw(Ui *ui, UiRect area, const Tuning *tuning) {
    g_autofree char *moves = describe_moves(tuning);
    const char *texts[] = {tuning->description, moves};
    const UiTextStyle styles[] = {{UI_BODY, PIXEL_TEXT, UI_LEFT},
                                  {UI_SMALL, tuning->borrows ? PIXEL_TEAL : PIXEL_GOLD, UI_LEFT}};
    double height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        height += texts[i]
                      ? fmin(ui_paragraph_height(ui, WIDTH, styles[i], texts[i]), area.h / 3) + 4
                      : 0;
    }
    if (height == 0) {
        return;
    }
    UiRect card = ui_cut_right(&area, WIDTH + 32);
    card.h = height + 22;
    pixel_panel(ui, card, PIXEL_SURFACE, PIXEL_BORDER);
    card = ui_inset(card, 16, 12);
    ui_clip(ui, &card);
    UiRect rest = card;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        ui_cut_top(&rest, texts[i] ? ui_paragraph(ui, rest, styles[i], texts[i]) + 4 : 0);
    }
    ui_clip(ui, NULL);
}
