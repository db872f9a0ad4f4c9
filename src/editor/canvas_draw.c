// The level as it is being painted, with its grid, the cursor and the jump arcs.
#include <math.h>

#include "editor/overlay.h"
#include "editor/palette.h"
#include "editor/placement.h"
#include "level/cells.h"

// Every fifth line is stronger, to help with counting. When zoomed out, only those are drawn.
static void draw_grid(const Canvas *canvas, UiRect area) {
    Ui *ui = canvas->ui;
    const Level *level = canvas->document->level;
    Box box = overlay_clip(canvas, (Box){{0, 0}, {level->width, level->height}});
    UiRect map = overlay_rect(canvas, box);
    double thin = 1 / ui_scale(ui);
    int step = canvas->camera.scale < 16 ? 5 : 1;
    for (int x = (int)ceil(box.min.x / step) * step; x < box.max.x; x += step) {
        ui_fill(ui, (UiRect){overlay_point(canvas, vec(x, 0)).x, map.y, thin, map.h}, 0,
                ui_fade(UI_FAINT, x % 5 ? 0.2 : 0.5));
    }
    for (int y = (int)ceil(box.min.y / step) * step; y < box.max.y; y += step) {
        ui_fill(ui, (UiRect){map.x, overlay_point(canvas, vec(0, y)).y, map.w, thin}, 0,
                ui_fade(UI_FAINT, y % 5 ? 0.2 : 0.5));
    }
    overlay_fill_outside(ui, area, map, UI_SUNKEN);
    overlay_outline(ui, map, 2, UI_BORDER);
}

static void draw_cell(const Canvas *canvas, GridPoint at, Cell cell) {
    view_draw_cell(canvas->view, cell,
                   ui_to_pixels(canvas->ui, overlay_rect(canvas, grid_box(at, at))));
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
        points[count] = overlay_point(canvas, at);
        below = at.y < visible.min.y;
    }
    SDL_Color colour = path.end == JUMP_ARC_LANDS ? UI_GOLD : UI_DANGER;
    overlay_line(canvas->ui, points, count, colour);
    if (count > 0) {
        overlay_dot(canvas->ui, points[count - 1], 4.5, colour);
    }
    g_free(points);
}

// Outlines the entity that letting go of the button would add.
static void draw_placement(const Canvas *canvas) {
    GridPoint from = canvas->stroke.active ? canvas->stroke.from : canvas->cursor;
    g_auto(Entity) entity =
        placement_create((EntityType)cell_entity_type(canvas->cell), from, canvas->cursor);
    entity_update_box(&entity);
    const GArray *path = properties_path(&entity);
    Vec centres[2];
    guint count = path ? MIN(path->len, 2) : 1;
    for (guint i = 0; i < count; i++) {
        Box box = path ? item_waypoint_box(&entity, i) : entity.box;
        centres[i] = overlay_point(canvas, box_centre(box));
        overlay_box(canvas, box, UI_ACCENT, 0.25);
    }
    if (count > 1) {
        overlay_line(canvas->ui, centres, 2, UI_ACCENT);
    }
    draw_cell(canvas, from, canvas->cell);
}

static void draw_cursor(const Canvas *canvas) {
    const Stroke *stroke = &canvas->stroke;
    bool paints = canvas->tool == EDITOR_BRUSH || canvas->tool == EDITOR_RECTANGLE;
    if (paints && palette_is_section(stroke->active ? stroke->cell : canvas->cell)) {
        draw_placement(canvas);
        return;
    }
    bool is_rectangle = stroke->active && stroke->tool == EDITOR_RECTANGLE;
    bool erases = stroke->active ? stroke->cell == CELL_EMPTY : canvas->tool == EDITOR_ERASER;
    SDL_Color colour = erases ? UI_DANGER : UI_ACCENT;
    Box box = grid_box(is_rectangle ? stroke->from : canvas->cursor, canvas->cursor);
    UiRect area = overlay_rect(canvas, overlay_clip(canvas, box));
    if (paints && !stroke->active) {
        draw_cell(canvas, canvas->cursor, canvas->cell);
    }
    ui_fill(canvas->ui, area, 0, ui_fade(colour, is_rectangle ? 0.35 : 0.2));
    overlay_outline(canvas->ui, area, 4, UI_SUNKEN);
    overlay_outline(canvas->ui, area, 2.5, colour);
}

static void update_preview(Canvas *canvas, const Feel *feel) {
    Box visible = canvas_visible_box(canvas);
    if (!canvas->preview || !preview_is_current(canvas->preview, canvas->document, visible)) {
        canvas_clear_preview(canvas);
        canvas->preview = preview_create(canvas->document, visible);
        canvas->idle_sim = sim_create(&canvas->preview->whole, feel);
        canvas->arc = jump_arc_create(canvas->preview->part);
    }
    view_set_level(canvas->view, &canvas->preview->whole, NULL);
    // The view would otherwise show the movers at the time of the last tick that it followed.
    view_snap(canvas->view, canvas->idle_sim);
}

// Keeps the first view within the level's bounds, or centres a level that is smaller than the view.
static double initial_centre(double centre, double visible, int size) {
    return visible >= size + 2 ? size / 2.0
                               : CLAMP(centre, visible / 2 - 1, size + 1 - visible / 2);
}

static void draw_world(Canvas *canvas, const Feel *feel, double elapsed) {
    ViewFrame frame = {canvas->viewport, .free_camera = &canvas->camera, .hide_hero = true,
                       .see_through_covers = true};
    if (canvas->run && canvas->run->revision != canvas->document->revision) {
        g_clear_pointer(&canvas->run, body_run_destroy);
    }
    if (canvas->run) {
        view_set_level(canvas->view, canvas->run->level, NULL);
        body_run_advance(canvas->run, canvas->view, elapsed, &frame);
    } else {
        update_preview(canvas, feel);
    }
    view_draw(canvas->view, canvas->run ? canvas->run->sim : canvas->idle_sim, &frame);
}

static void draw_tool(const Canvas *canvas, const Feel *feel) {
    GridPoint at = canvas->cursor;
    bool selects = canvas->tool == EDITOR_SELECT;
    if (!canvas->hide_arc && !selects && !palette_is_section(canvas->cell) &&
        !cell_is_block(level_cell(canvas->document->level, at.x, at.y)) &&
        box_overlaps(grid_box(at, at), canvas_visible_box(canvas))) {
        draw_arc(canvas, feel, -1);
        draw_arc(canvas, feel, 1);
    }
    overlay_draw_links(canvas);
    overlay_draw_selection(canvas);
    if (!selects || !canvas->follows_mouse) {
        draw_cursor(canvas);
    }
}

void canvas_draw(Canvas *canvas, UiRect area, const Feel *feel, double elapsed) {
    const Level *level = canvas->document->level;
    bool first = SDL_RectEmpty(&canvas->viewport);
    canvas->viewport = ui_to_pixels(canvas->ui, area);
    if (first) {
        Vec visible = box_size(canvas_visible_box(canvas)), centre = canvas->camera.centre;
        canvas->camera.centre = vec(initial_centre(centre.x, visible.x, level->width),
                                    initial_centre(centre.y, visible.y, level->height));
    }
    draw_world(canvas, feel, elapsed);
    ui_clip(canvas->ui, &area);
    draw_grid(canvas, area);
    draw_cell(canvas, grid_point_at(level->start), CELL_START);
    if (canvas->search) {
        canvas->search_is_stale = route_search_is_stale(canvas->search, canvas->document, feel);
        overlay_draw_route(canvas);
        if (canvas->search_is_stale && !route_search_solution(canvas->search)) {
            g_clear_pointer(&canvas->search, route_search_destroy);
        }
    }
    if (canvas->run) {
        overlay_outline(canvas->ui, ui_inset(area, 3, 3), 3, UI_GOLD);
    } else {
        draw_tool(canvas, feel);
    }
    ui_clip(canvas->ui, NULL);
}
