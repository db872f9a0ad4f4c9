// The level as it is being painted, with its grid, the cursor and the jump arcs.
#include <math.h>

#include "editor/canvas.h"
#include "level/cells.h"

static Vec to_screen(const Canvas *canvas, Vec world) {
    return ui_from_point(canvas->ui, view_to_screen(canvas->view, world));
}

static UiRect to_screen_rect(const Canvas *canvas, Box box) {
    Vec low = to_screen(canvas, box.min), high = to_screen(canvas, box.max);
    return (UiRect){low.x, high.y, high.x - low.x, low.y - high.y};
}

static Box box_between_cells(GridPoint a, GridPoint b) {
    return (Box){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x) + 1, MAX(a.y, b.y) + 1}};
}

// The part of a box that is in view or nearly so.
static Box clip_to_view(const Canvas *canvas, Box box) {
    Box visible = box_grow(canvas_visible_box(canvas), 1);
    return (Box){{CLAMP(box.min.x, visible.min.x, visible.max.x),
                  CLAMP(box.min.y, visible.min.y, visible.max.y)},
                 {CLAMP(box.max.x, visible.min.x, visible.max.x),
                  CLAMP(box.max.y, visible.min.y, visible.max.y)}};
}

// Fills the part of `outer` that is outside `inner`.
static void fill_outside(Ui *ui, UiRect outer, UiRect inner, SDL_Color colour) {
    ui_fill(ui, ui_cut_top(&outer, CLAMP(inner.y - outer.y, 0, outer.h)), 0, colour);
    ui_fill(ui, ui_cut_bottom(&outer, CLAMP(outer.y + outer.h - inner.y - inner.h, 0, outer.h)), 0,
            colour);
    ui_fill(ui, ui_cut_left(&outer, CLAMP(inner.x - outer.x, 0, outer.w)), 0, colour);
    ui_fill(ui, ui_cut_right(&outer, CLAMP(outer.x + outer.w - inner.x - inner.w, 0, outer.w)), 0,
            colour);
}

static void outline(Ui *ui, UiRect area, double width, SDL_Color colour) {
    fill_outside(ui, ui_inset(area, -width, -width), area, colour);
}

// Every fifth line is stronger, to help with counting. When zoomed out, only those are drawn.
static void draw_grid(const Canvas *canvas, UiRect area) {
    Ui *ui = canvas->ui;
    const Level *level = canvas->document->level;
    Box box = clip_to_view(canvas, (Box){{0, 0}, {level->width, level->height}});
    UiRect map = to_screen_rect(canvas, box);
    double thin = 1 / ui_scale(ui);
    int step = canvas->camera.scale < 16 ? 5 : 1;
    for (int x = (int)ceil(box.min.x / step) * step; x < box.max.x; x += step) {
        ui_fill(ui, (UiRect){to_screen(canvas, vec(x, 0)).x, map.y, thin, map.h}, 0,
                ui_fade(UI_FAINT, x % 5 ? 0.2 : 0.5));
    }
    for (int y = (int)ceil(box.min.y / step) * step; y < box.max.y; y += step) {
        ui_fill(ui, (UiRect){map.x, to_screen(canvas, vec(0, y)).y, map.w, thin}, 0,
                ui_fade(UI_FAINT, y % 5 ? 0.2 : 0.5));
    }
    fill_outside(ui, area, map, UI_SUNKEN);
    outline(ui, map, 2, UI_BORDER);
}

static void draw_cell(const Canvas *canvas, GridPoint at, Cell cell) {
    view_draw_cell(canvas->view, cell,
                   ui_to_pixels(canvas->ui, to_screen_rect(canvas, box_between_cells(at, at))));
}

static void draw_arc(const Canvas *canvas, const Feel *feel, double direction) {
    Vec corner = canvas->preview->corner;
    Vec feet = vec_sub(vec(canvas->cursor.x + 0.5, canvas->cursor.y), corner);
    JumpArc path = jump_arc_predict_at(canvas->arc, feel, feet, direction, JUMP_ARC_FULL);
    Vec *points = g_new(Vec, (size_t)path.count);
    Box visible = box_grow(canvas_visible_box(canvas), 2);
    int count = 0;
    for (bool below = false; count < path.count && !below; count++) {
        Vec at = vec_add(path.points[count], corner);
        points[count] = to_screen(canvas, at);
        below = at.y < visible.min.y;
    }
    SDL_Color colour = path.end == JUMP_ARC_LANDS ? UI_GOLD : UI_DANGER;
    ui_line(canvas->ui, points, count, 4.5, ui_fade(UI_SUNKEN, 0.55));
    ui_line(canvas->ui, points, count, 2.2, colour);
    if (count > 0) {
        ui_circle(canvas->ui, points[count - 1], 6, UI_SUNKEN);
        ui_circle(canvas->ui, points[count - 1], 4.5, colour);
    }
    g_free(points);
}

static void draw_cursor(const Canvas *canvas) {
    const Stroke *stroke = &canvas->stroke;
    bool is_rectangle = stroke->active && stroke->tool == EDITOR_RECTANGLE;
    bool erases = stroke->active ? stroke->cell == CELL_EMPTY : canvas->tool == EDITOR_ERASER;
    SDL_Color colour = erases ? UI_DANGER : UI_ACCENT;
    Box box = box_between_cells(is_rectangle ? stroke->from : canvas->cursor, canvas->cursor);
    UiRect area = to_screen_rect(canvas, clip_to_view(canvas, box));
    if (canvas->tool <= EDITOR_RECTANGLE && !stroke->active) {
        draw_cell(canvas, canvas->cursor, canvas->cell);
    }
    ui_fill(canvas->ui, area, 0, ui_fade(colour, is_rectangle ? 0.35 : 0.2));
    outline(canvas->ui, area, 4, UI_SUNKEN);
    outline(canvas->ui, area, 2.5, colour);
}

static void update_preview(Canvas *canvas, const Feel *feel) {
    Box visible = canvas_visible_box(canvas);
    if (!canvas->preview || !preview_is_current(canvas->preview, canvas->document, visible)) {
        canvas_clear(canvas);
        canvas->preview = preview_create(canvas->document, visible);
        canvas->idle_sim = sim_create(&canvas->preview->whole, feel);
        canvas->arc = jump_arc_create(canvas->preview->part);
    }
    view_set_level(canvas->view, &canvas->preview->whole, NULL);
}

// Keeps the first view within the level's bounds, or centres a level that is smaller than the view.
static double initial_centre(double centre, double visible, int size) {
    return visible >= size + 2 ? size / 2.0
                               : CLAMP(centre, visible / 2 - 1, size + 1 - visible / 2);
}

void canvas_draw(Canvas *canvas, UiRect area, const Feel *feel) {
    const Level *level = canvas->document->level;
    bool first = SDL_RectEmpty(&canvas->viewport);
    canvas->viewport = ui_to_pixels(canvas->ui, area);
    if (first) {
        Vec visible = box_size(canvas_visible_box(canvas)), centre = canvas->camera.centre;
        canvas->camera.centre = vec(initial_centre(centre.x, visible.x, level->width),
                                    initial_centre(centre.y, visible.y, level->height));
    }
    update_preview(canvas, feel);
    ViewFrame frame = {canvas->viewport, .free_camera = &canvas->camera, .hide_hero = true};
    view_draw(canvas->view, canvas->idle_sim, &frame);
    ui_clip(canvas->ui, &area);
    draw_grid(canvas, area);
    draw_cell(canvas, (GridPoint){(int)level->start.x, (int)level->start.y}, CELL_START);
    GridPoint at = canvas->cursor;
    if (!canvas->hide_arc && !cell_is_block(level_cell(level, at.x, at.y)) &&
        box_overlaps(box_between_cells(at, at), canvas_visible_box(canvas))) {
        draw_arc(canvas, feel, -1);
        draw_arc(canvas, feel, 1);
    }
    draw_cursor(canvas);
    ui_clip(canvas->ui, NULL);
}
