#include "editor/overlay.h"

Vec overlay_point(const Canvas *canvas, Vec world) {
    return ui_from_point(canvas->ui, view_to_screen(canvas->view, world));
}

UiRect overlay_rect(const Canvas *canvas, Box box) {
    Vec low = overlay_point(canvas, box.min), high = overlay_point(canvas, box.max);
    return (UiRect){low.x, high.y, high.x - low.x, low.y - high.y};
}

Box overlay_clip(const Canvas *canvas, Box box) {
    Box visible = box_grow(canvas_visible_box(canvas), 1);
    return (Box){{CLAMP(box.min.x, visible.min.x, visible.max.x),
                  CLAMP(box.min.y, visible.min.y, visible.max.y)},
                 {CLAMP(box.max.x, visible.min.x, visible.max.x),
                  CLAMP(box.max.y, visible.min.y, visible.max.y)}};
}

void overlay_fill_outside(Ui *ui, UiRect outer, UiRect inner, SDL_Color colour) {
    ui_fill(ui, ui_cut_top(&outer, CLAMP(inner.y - outer.y, 0, outer.h)), 0, colour);
    ui_fill(ui, ui_cut_bottom(&outer, CLAMP(outer.y + outer.h - inner.y - inner.h, 0, outer.h)), 0,
            colour);
    ui_fill(ui, ui_cut_left(&outer, CLAMP(inner.x - outer.x, 0, outer.w)), 0, colour);
    ui_fill(ui, ui_cut_right(&outer, CLAMP(outer.x + outer.w - inner.x - inner.w, 0, outer.w)), 0,
            colour);
}

void overlay_outline(Ui *ui, UiRect area, double width, SDL_Color colour) {
    overlay_fill_outside(ui, ui_inset(area, -width, -width), area, colour);
}

void overlay_box(const Canvas *canvas, Box box, SDL_Color colour, double opacity) {
    if (box_overlaps(box_grow(box, 1), canvas_visible_box(canvas))) {
        UiRect area = overlay_rect(canvas, overlay_clip(canvas, box));
        ui_fill(canvas->ui, area, 0, ui_fade(colour, opacity));
        overlay_outline(canvas->ui, area, 3, ui_fade(UI_SUNKEN, 0.55));
        overlay_outline(canvas->ui, area, 2, colour);
    }
}

void overlay_line(Ui *ui, const Vec *points, int count, SDL_Color colour) {
    ui_line(ui, points, count, 4.5, ui_fade(UI_SUNKEN, 0.55 * colour.a / 255));
    ui_line(ui, points, count, 2.2, colour);
}

void overlay_dot(Ui *ui, Vec centre, double radius, SDL_Color colour) {
    ui_circle(ui, centre, radius + 1.5, UI_SUNKEN);
    ui_circle(ui, centre, radius, colour);
}

// Only the stretches that are in view are drawn, so a long route costs little.
void overlay_draw_route(const Canvas *canvas) {
    const RouteSearch *search = canvas->search;
    const Solution *solution = route_search_solution(search);
    if (!solution || solution->path->len == 0) {
        return;
    }
    GridPoint origin = canvas->document->origin;
    // It is lifted clear of the ground.
    Vec offset = vec(origin.x - search->origin.x, origin.y - search->origin.y + 0.3);
    SDL_Color colour = ui_fade(solution->end == SOLVE_FOUND ? OVERLAY_ROUTE : UI_DANGER,
                               canvas->search_is_stale ? 0.45 : 1);
    Box visible = box_grow(canvas_visible_box(canvas), 2);
    Vec *points = g_new(Vec, solution->path->len);
    int count = 0;
    for (guint i = 0; i < solution->path->len; i++) {
        Vec at = vec_add(g_array_index(solution->path, Vec, i), offset);
        points[count++] = overlay_point(canvas, at);
        bool is_last = i + 1 == solution->path->len, shown = box_contains(visible, (Box){at, at});
        if (count > 1 && (is_last || !shown)) {
            overlay_line(canvas->ui, points, count, colour);
        }
        if (is_last && shown) {
            overlay_dot(canvas->ui, points[count - 1], 6, colour);
        }
        count = shown ? count : 0;
    }
    g_free(points);
}
