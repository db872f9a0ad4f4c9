#include "game/hud/speedrun_hud.h"

#include <math.h>

#include "ui/pixel.h"

void speedrun_hud_draw_difference(Ui *ui, UiRect area, const Speedrun *run, int index,
                                  double seconds) {
    static const SDL_Color ahead = {150, 212, 87, 255}, behind = {255, 122, 120, 255};
    double difference = seconds - run->best.seconds[index];
    if (index < run->best.count) {
        int decimals = fabs(difference) < 100 ? 2 : 0;
        g_autofree char *text = g_strconcat(difference < 0 ? "-" : "+",
                                            text_from_fixed(fabs(difference), decimals).text, NULL);
        pixel_text(ui, area, (PixelTextStyle){2, difference > 0 ? behind : ahead, UI_RIGHT}, text);
    }
}

static bool shows_difference(const Speedrun *run) {
    return run->best.count > 0 && run->splits.count > 0;
}

double speedrun_hud_width(const Speedrun *run) {
    return shows_difference(run) ? 386 : 286;
}

void speedrun_hud_draw(Ui *ui, UiRect area, const Speedrun *run) {
    int passed = run->splits.count;
    pixel_panel(ui, area, PIXEL_SURFACE, run->unranked ? PIXEL_BORDER : PIXEL_DARK_TEAL);
    area = ui_inset(area, 14, 0);
    pixel_icon(ui, PIXEL_FLAG, ui_centre(ui_cut_left(&area, 22)), 2);
    pixel_text(ui, ui_cut_left(&area, 100), (PixelTextStyle){2, PIXEL_MUTED, UI_CENTRE},
               ui_format_ratio(passed + !run->at_goal, run->level_count).text);
    pixel_text(ui, ui_cut_left(&area, 136), (PixelTextStyle){2, PIXEL_GOLD, UI_LEFT},
               ui_format_time(run->seconds).text);
    if (shows_difference(run)) {
        speedrun_hud_draw_difference(ui, area, run, passed - 1, splits_total(&run->splits));
    }
}
