#include "app/iris_wipe.h"

#include <math.h>

#include "ui/pixel.h"

void iris_wipe_draw(Ui *ui, Vec centre, double closed) {
    if (closed == 0) {
        return;
    }
    const double step = 4; // the size of one pixel of the art
    UiRect all = ui_screen(ui);
    centre = (Vec){CLAMP(centre.x, 0, all.w), CLAMP(centre.y, 0, all.h)};
    double max_radius = hypot(fmax(centre.x, all.w - centre.x), fmax(centre.y, all.h - centre.y));
    double radius = max_radius * pow(1 - closed, 1.5);
    for (int row = 0; row * step < all.h; row++) {
        double y = row * step, dy = y + step / 2 - centre.y;
        double half_width = floor(sqrt(fmax(radius * radius - dy * dy, 0)) / step) * step;
        ui_fill(ui, (UiRect){0, y, centre.x - half_width, step}, 0, PIXEL_OUTLINE);
        ui_fill(ui, (UiRect){centre.x + half_width, y, all.w, step}, 0, PIXEL_OUTLINE);
    }
}
