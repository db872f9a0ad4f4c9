// Leaving the screens, to quit or to go elsewhere, and the iris that covers a change of place.
#include <math.h>

#include "app/shell_parts.h"

#define IRIS_SECONDS 0.35
// A frame that has waited for a level to load counts for no more than this.
#define LONGEST_STEP 0.05

void shell_forget_journey(Shell *shell) {
    if (shell->journey.data) {
        shell->journey.destroy(shell->journey.data);
    }
    shell->journey = (Journey){0};
    shell->leaving = false;
}

void shell_go_on(Shell *shell) {
    for (guint i = shell->screens->len; i > 0; i--) {
        Screen *screen = shell->screens->pdata[i - 1];
        if (!screen->closed && screen->kind->may_quit && !screen->kind->may_quit(screen)) {
            if (i < shell->screens->len) {
                shell_pop(shell->screens->pdata[i]);
            }
            return;
        }
    }
    shell->leaving = shell->journey.arrive != NULL;
    shell->quitting |= !shell->leaving;
}

void shell_go(Shell *shell, Journey journey) {
    shell_forget_journey(shell);
    shell->journey = journey;
    shell_go_on(shell);
    if (!shell_top(shell)) {
        shell->iris = 1;
        shell_arrive(shell);
    }
}

void shell_quit(Shell *shell) {
    shell_go(shell, (Journey){0});
}

void shell_arrive(Shell *shell) {
    if (!shell->leaving || shell->iris < 1 || shell->quitting) {
        return;
    }
    if (shell_top(shell)) {
        shell_pop(shell->screens->pdata[0]);
        shell_remove_closed(shell);
        display_set_title(&shell->display, "feelkit");
    }
    Journey journey = shell->journey;
    shell->journey = (Journey){0};
    shell->leaving = false;
    shell->iris = shell->display.paced;
    journey.arrive(shell, journey.data);
    if (journey.data) {
        journey.destroy(journey.data);
    }
}

// Blacks out all but a disc, in steps as large as the art's pixels.
void shell_draw_iris(Shell *shell) {
    double change = fmin(shell->elapsed, LONGEST_STEP) / IRIS_SECONDS;
    shell->iris = fmin(fmax(shell->iris + (shell->leaving ? change : -change), 0), 1);
    if (shell->iris == 0) {
        return;
    }
    const double step = 4;
    UiRect all = ui_screen(shell->ui);
    Vec centre = {CLAMP(shell->iris_centre.x, 0, all.w), CLAMP(shell->iris_centre.y, 0, all.h)};
    double widest = hypot(fmax(centre.x, all.w - centre.x), fmax(centre.y, all.h - centre.y));
    double radius = widest * pow(1 - shell->iris, 1.5);
    for (int row = 0; row * step < all.h; row++) {
        double y = row * step, rise = y + step / 2 - centre.y;
        double half = floor(sqrt(fmax(radius * radius - rise * rise, 0)) / step) * step;
        ui_fill(shell->ui, (UiRect){0, y, centre.x - half, step}, 0, SKIN_NIGHT);
        ui_fill(shell->ui, (UiRect){centre.x + half, y, all.w, step}, 0, SKIN_NIGHT);
    }
}
