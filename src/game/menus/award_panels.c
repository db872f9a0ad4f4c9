#include "game/menus/award_panels.h"

static const struct {
    const char *name;
    PixelAward award;
    SDL_Color colour;
} medals[MEDAL_COUNT] = {
    [MEDAL_NONE] = {"No", PIXEL_NO_MEDAL, {106, 106, 142, 255}},
    [MEDAL_BRONZE] = {"Bronze", PIXEL_BRONZE_MEDAL, {217, 138, 80, 255}},
    [MEDAL_SILVER] = {"Silver", PIXEL_SILVER_MEDAL, {201, 210, 230, 255}},
    [MEDAL_GOLD] = {"Gold", PIXEL_GOLD_MEDAL, {255, 214, 92, 255}},
};

PixelAward award_for_medal(Medal medal) {
    return medals[medal].award;
}

const char *award_medal_name(Medal medal) {
    return medals[medal].name;
}

SDL_Color award_medal_colour(Medal medal) {
    return medals[medal].colour;
}

void award_draw_medal_times(Ui *ui, UiRect area, const LevelInfo *info, Medal won) {
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        UiRect box = ui_column(area, (int)medal - MEDAL_BRONZE, MEDAL_GOLD, 10);
        SDL_Color colour = medals[medal].colour;
        bool lit = medal <= won;
        pixel_box(ui, box, ui_mix(PIXEL_OUTLINE, colour, lit ? 0.22 : 0),
                  lit ? colour : PIXEL_BORDER);
        box = ui_centred(box, 144, box.h);
        pixel_award(ui, medals[medal].award, ui_centre(ui_cut_left(&box, 36)), 2);
        pixel_text_unenlarged(ui, box,
                              (PixelTextStyle){2, lit ? PIXEL_TEXT : PIXEL_MUTED, UI_RIGHT},
                              ui_format_time(info->medal_times[medal]).text);
    }
}

static void draw_totals(Ui *ui, UiRect area, const CampaignTotals *totals) {
    const PixelTextStyle style = {2, PIXEL_TEXT, UI_LEFT};
    pixel_panel(ui, area, PIXEL_SURFACE, PIXEL_BORDER);
    area = ui_inset(area, 10, 0);
    pixel_award(ui, PIXEL_GOLD_MEDAL, ui_centre(ui_cut_left(&area, 38)), 2);
    pixel_text_unenlarged(ui, ui_cut_left(&area, 40), style,
                          text_from_fixed(totals->medals[MEDAL_GOLD], 0).text);
    pixel_award(ui, PIXEL_SHARD, ui_centre(ui_cut_left(&area, 38)), 2);
    pixel_text_unenlarged(ui, ui_cut_left(&area, 88), style,
                          ui_format_ratio(totals->secrets, totals->max_secrets).text);
    pixel_icon(ui, PIXEL_COIN, ui_centre(ui_cut_left(&area, 40)), 3);
    pixel_text_unenlarged(ui, area, style, ui_format_ratio(totals->coins, totals->max_coins).text);
}

bool award_run_header(Ui *ui, UiRect area, const char *heading, const CampaignTotals *totals) {
    UiRect button = ui_cut_left(&area, 140);
    pixel_panel(ui, button, PIXEL_SURFACE, PIXEL_BORDER);
    pixel_text_unenlarged(ui, button, (PixelTextStyle){2, PIXEL_MUTED, UI_CENTRE}, "< Title");
    if (totals) {
        draw_totals(ui, ui_cut_right(&area, 384), totals);
    }
    pixel_text(ui, ui_inset(area, 20, 0), (PixelTextStyle){4, PIXEL_TEXT, UI_LEFT}, heading);
    return ui_interact_mouse(ui, "Title", button).activated;
}
