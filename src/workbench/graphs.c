#include "workbench/graphs.h"

#include <math.h>

#include "analysis/blend.h"
#include "base/text.h"

#define GRID UI_RAISED
#define SAVED UI_FAINT

// Moving a handle to twice its distance from its origin multiplies a value by 2 to this power.
typedef struct HandleAxis {
    int row;
    double power; // 0 if the handle does not move this way
} HandleAxis;

typedef struct Handle {
    const char *id, *help;
    Vec at, origin;
    HandleAxis x, y;
} Handle;

// From a curve's own units to the screen's.
typedef struct Axes {
    Vec origin, scale;
} Axes;

static Vec to_screen(Axes axes, Vec point) {
    return vec(axes.origin.x + point.x * axes.scale.x, axes.origin.y - point.y * axes.scale.y);
}

static Vec curve_point(const GArray *curve, guint index) {
    return curve->len ? g_array_index(curve, Vec, MIN(index, curve->len - 1)) : vec(0, 0);
}

static Vec curve_end(const GArray *curve) {
    return curve_point(curve, G_MAXUINT);
}

static void drag_axis(Graphs *graphs, Feel *feel, HandleAxis axis, double distance, double moved) {
    if (axis.power == 0 || moved == 0) {
        return;
    }
    const Tunable *tunable = &tunables[axis.row];
    Feel from = graphs->grabbed;
    if (tunable->kind == TUNABLE_RATE) {
        *feel = from = blend_instant_as_rates(&from);
    }
    double start = tunable_get(tunable, &from);
    distance = fmax(distance, 1);
    double value = (start > 0 ? start : 1) * pow(fmax(distance + moved, 1) / distance, axis.power);
    tunable_set(tunable, feel, ui_snap(value, pow(10, fmax(-2, floor(log10(value)) - 2))));
}

static const char *run_handles(Ui *ui, Graphs *graphs, Feel *feel, UiRect area,
                               const Handle *handles, int count) {
    const char *help = NULL;
    graphs->dragging = false;
    for (const Handle *handle = handles; feel && handle < handles + count; handle++) {
        Vec at = {CLAMP(handle->at.x, area.x + 8, area.x + area.w - 8),
                  CLAMP(handle->at.y, area.y + 8, area.y + area.h - 8)};
        UiResponse response =
            ui_interact_mouse(ui, handle->id, (UiRect){at.x - 10, at.y - 10, 20, 20});
        if (response.pressed) {
            graphs->grabbed = *feel;
            graphs->drag_start_offset = vec(at.x - handle->origin.x, handle->origin.y - at.y);
        }
        if (response.held) {
            Vec moved = ui_mouse_drag_delta(ui);
            graphs->dragging = true;
            *feel = graphs->grabbed;
            drag_axis(graphs, feel, handle->x, graphs->drag_start_offset.x, moved.x);
            drag_axis(graphs, feel, handle->y, graphs->drag_start_offset.y, -moved.y);
        }
        bool highlighted = response.held || response.hovered;
        help = highlighted ? handle->help : help;
        ui_circle(ui, at, highlighted ? 8 : 6, UI_TEXT);
        ui_circle(ui, at, highlighted ? 5 : 3, highlighted ? UI_ACCENT : UI_SUNKEN);
    }
    return help;
}

// The first of 1, 2 and 5 times a power of ten that is at least `value`.
static double nice_ceiling(double value) {
    double power = pow(10, floor(log10(value)));
    return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

static void draw_grid(Ui *ui, UiRect area, Vec origin, Vec pitch) {
    for (int i = 0; origin.x + i * pitch.x < area.x + area.w - 4; i++) {
        ui_fill(ui, (UiRect){origin.x + i * pitch.x, area.y, 1, origin.y - area.y}, 0, GRID);
    }
    for (int i = 0; origin.y - i * pitch.y > area.y + 4; i++) {
        ui_fill(ui, (UiRect){area.x, origin.y - i * pitch.y, area.w, 1}, 0, i ? GRID : UI_BORDER);
    }
}

static void label_heights(Ui *ui, UiRect area, Axes axes, double step) {
    for (int i = 1; to_screen(axes, vec(0, i * step)).y > area.y + 9; i++) {
        UiRect slot = {area.x, to_screen(axes, vec(0, i * step)).y - 9, axes.origin.x - area.x - 5,
                       18};
        ui_label(ui, slot, (UiTextStyle){UI_SMALL, UI_FAINT, UI_RIGHT},
                 text_from_number(ui_snap(i * step, step)).text);
    }
}

static void draw_curve(Ui *ui, const GArray *line, double width, SDL_Color colour) {
    ui_line(ui, &g_array_index(line, Vec, 0), (int)line->len, width, colour);
}

static void fill_under(Ui *ui, const GArray *line, Axes axes, SDL_Color colour) {
    ui_fill_under(ui, &g_array_index(line, Vec, 0), (int)line->len, axes.origin.y,
                  ui_mix(UI_SUNKEN, colour, 0.13));
}

// Cuts a row off the top of `area`, and draws a name and a colour swatch at its right.
static void draw_legend_entry(Ui *ui, UiRect *area, const char *name, SDL_Color colour) {
    UiRect row = ui_cut_top(area, 18);
    row = ui_cut_right(&row, ui_text_width(ui, UI_SMALL, name) + 28);
    ui_fill(ui, row, 0, UI_SUNKEN);
    ui_fill(ui, ui_centred(ui_cut_right(&row, 24), 12, 3), 1, colour);
    ui_label(ui, row, (UiTextStyle){UI_SMALL, UI_MUTED, UI_RIGHT}, name);
}

static void draw_legend(Ui *ui, UiRect area, const Measurements *measurements, const char *main,
                        const char *second) {
    area = ui_inset(area, 6, 6);
    draw_legend_entry(ui, &area, measurements->now.sprint ? "Sprinting" : main, UI_ACCENT);
    if (second) {
        draw_legend_entry(ui, &area, second, UI_GOLD);
    }
    if (measurements->differ) {
        draw_legend_entry(ui, &area, "Saved", SAVED);
    }
}

enum { LANES = 3 };
static const Curve lanes[LANES] = {CURVE_SPEED_UP, CURVE_TURN, CURVE_STOP};

// One line through all three lanes. It shows speed, so a turn dips to zero and climbs again.
static GArray *speed_line(Axes axes, double lane_seconds, const FeelMeasurement *measurement) {
    GArray *line = g_array_new(false, false, sizeof(Vec));
    for (int lane = 0; lane < LANES; lane++) {
        const GArray *curve = measure_curve(measurement->measurer, lanes[lane]);
        Vec last = curve_point(curve, 0);
        for (guint i = 0; i <= curve->len && last.x < lane_seconds; i++) {
            Vec point = i < curve->len ? curve_point(curve, i) : vec(lane_seconds, last.y);
            point.x = fmin(point.x, lane_seconds);
            if (last.y * point.y < 0) {
                Vec zero = vec_lerp(last, point, last.y / (last.y - point.y));
                zero = to_screen(axes, vec(zero.x + lane * lane_seconds, 0));
                g_array_append_val(line, zero);
            }
            Vec at = to_screen(axes, vec(point.x + lane * lane_seconds, fabs(point.y)));
            g_array_append_val(line, at);
            last = point;
        }
    }
    return line;
}

static double time_of_turn(const GArray *curve) {
    for (guint i = 1; i < curve->len; i++) {
        Vec before = curve_point(curve, i - 1), after = curve_point(curve, i);
        if (before.y > 0 && after.y <= 0) {
            return vec_lerp(before, after, before.y / (before.y - after.y)).x;
        }
    }
    return curve_end(curve).x;
}

static void label_lanes(Ui *ui, UiRect row, double seconds) {
    static const char *const names[LANES] = {"Speed up, cruise", "Turn", "Stop"};
    g_autofree char *scale = g_strdup_printf("%s s each", text_from_number(seconds).text);
    ui_label(ui, row, (UiTextStyle){UI_SMALL, UI_FAINT, UI_RIGHT}, scale);
    for (int lane = 0; lane < LANES; lane++) {
        ui_label(ui, ui_column(row, lane, LANES, 0), (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT},
                 names[lane]);
    }
}

const char *graphs_run(Ui *ui, UiRect area, Graphs *graphs, const Measurements *measurements,
                       Feel *feel) {
    const Measurer *measurer = measurements->now.measurer;
    Vec top = curve_end(measure_curve(measurer, CURVE_SPEED_UP));
    if (!graphs->dragging) {
        double longest = 0.3;
        for (int lane = 0; lane < LANES; lane++) {
            longest = fmax(longest, curve_end(measure_curve(measurer, lanes[lane])).x);
        }
        graphs->lane_seconds = fmin(20, ceil(longest * 1.35 / 0.25) * 0.25);
        graphs->max_speed = ceil(fmax(top.y, 1) * 1.25 / 4) * 4;
    }
    double lane = graphs->lane_seconds;
    UiRect plot = {area.x + 32, area.y, area.w - 42, area.h - 28};
    Axes axes = {{plot.x, plot.y + plot.h}, {plot.w / LANES / lane, plot.h / graphs->max_speed}};
    double step = nice_ceiling(24 / axes.scale.y);
    g_autoptr(GArray) line = speed_line(axes, lane, &measurements->now);
    g_autoptr(GArray) saved = speed_line(axes, lane, &measurements->saved);
    ui_fill(ui, area, 8, UI_SUNKEN);
    ui_clip(ui, &area);
    fill_under(ui, line, axes, UI_ACCENT);
    draw_grid(ui, plot, axes.origin, vec(plot.w / LANES, step * axes.scale.y));
    draw_curve(ui, saved, 1.2, SAVED);
    draw_curve(ui, line, 2.5, UI_ACCENT);
    ui_clip(ui, NULL);
    label_heights(ui, area, axes, step);
    label_lanes(ui, (UiRect){plot.x, axes.origin.y + 6, plot.w, 20}, lane);
    draw_legend(ui, area, measurements, "tiles/s", NULL);
    double turn = fmin(lane, time_of_turn(measure_curve(measurer, CURVE_TURN)));
    double stop = fmin(lane, curve_end(measure_curve(measurer, CURVE_STOP)).x);
    const Handle handles[] = {
        {"speed-up handle", "Drag sideways to set how long speeding up takes.",
         to_screen(axes, top), axes.origin, .x = {TUNABLE_run_acceleration, -1}},
        {"cruise handle", "Drag up or down to set the top speed.",
         to_screen(axes, vec((top.x + lane) / 2, top.y)), axes.origin,
         .y = {TUNABLE_run_max_speed, 1}},
        {"turn handle", "Drag sideways to set how long turning round takes.",
         to_screen(axes, vec(lane + turn, 0)), to_screen(axes, vec(lane, 0)),
         .x = {TUNABLE_run_turn_speed, -1}},
        {"stop handle", "Drag sideways to set how long stopping takes.",
         to_screen(axes, vec(2 * lane + stop, 0)), to_screen(axes, vec(2 * lane, 0)),
         .x = {TUNABLE_run_deceleration, -1}},
    };
    return run_handles(ui, graphs, feel, area, handles, G_N_ELEMENTS(handles));
}

static GArray *arc_line(Axes axes, const GArray *curve) {
    GArray *line = g_array_sized_new(false, false, sizeof(Vec), curve->len);
    for (guint i = 0; i < curve->len; i++) {
        Vec at = to_screen(axes, curve_point(curve, i));
        g_array_append_val(line, at);
    }
    return line;
}

static Vec apex_of(const GArray *curve) {
    Vec apex = curve_point(curve, 0);
    for (guint i = 1; i < curve->len; i++) {
        apex = curve_point(curve, i).y > apex.y ? curve_point(curve, i) : apex;
    }
    return apex;
}

static void label_tiles(Ui *ui, UiRect area, Axes axes, double step) {
    for (int i = 1; to_screen(axes, vec(i * step, 0)).x < area.x + area.w - 56; i++) {
        UiRect slot = {to_screen(axes, vec(i * step, 0)).x - 20, axes.origin.y + 6, 40, 18};
        ui_label(ui, slot, (UiTextStyle){UI_SMALL, UI_FAINT, UI_CENTRE},
                 text_from_number(i * step).text);
    }
    ui_label(ui, (UiRect){area.x, axes.origin.y + 6, area.w - 10, 18},
             (UiTextStyle){UI_SMALL, UI_FAINT, UI_RIGHT}, "tiles");
}

const char *graphs_jump(Ui *ui, UiRect area, Graphs *graphs, const Measurements *measurements,
                        Feel *feel) {
    const GArray *full = measure_curve(measurements->now.measurer, CURVE_RUNNING_JUMP);
    const GArray *tap = measure_curve(measurements->now.measurer, CURVE_RUNNING_TAP_JUMP);
    Vec apex = apex_of(full), landing = {curve_end(full).x, 0};
    UiRect plot = {area.x + 32, area.y, area.w - 32, area.h - 28};
    if (!graphs->dragging) {
        graphs->tile =
            fmin(plot.h / (ceil(apex.y * 1.1) + 0.5), plot.w / ceil(landing.x * 1.1 + 1));
    }
    Axes axes = {{plot.x, plot.y + plot.h}, {graphs->tile, graphs->tile}};
    double square = fmax(1, nice_ceiling(7 / graphs->tile)) * graphs->tile;
    double step = fmax(1, nice_ceiling(22 / graphs->tile));
    g_autoptr(GArray) held = arc_line(axes, full);
    g_autoptr(GArray) tapped = arc_line(axes, tap);
    g_autoptr(GArray) saved =
        arc_line(axes, measure_curve(measurements->saved.measurer, CURVE_RUNNING_JUMP));
    ui_fill(ui, area, 8, UI_SUNKEN);
    ui_clip(ui, &area);
    fill_under(ui, held, axes, UI_ACCENT);
    fill_under(ui, tapped, axes, UI_GOLD);
    draw_grid(ui, plot, axes.origin, vec(square, square));
    draw_curve(ui, saved, 1.2, SAVED);
    draw_curve(ui, tapped, 2, UI_GOLD);
    draw_curve(ui, held, 2.5, UI_ACCENT);
    ui_clip(ui, NULL);
    label_heights(ui, area, axes, step);
    label_tiles(ui, area, axes, step);
    draw_legend(ui, area, measurements, "Held", "Tapped");
    HandleAxis shortest = measurements->now.feel.jump_min_height > 0
                              ? (HandleAxis){TUNABLE_jump_min_height, 1}
                              : (HandleAxis){TUNABLE_jump_release_gravity, -1.2};
    const Handle handles[] = {
        {"apex handle",
         "Drag to set the jump's height, and how long it takes to get there.",
         to_screen(axes, apex),
         axes.origin,
         {TUNABLE_jump_time_to_apex, 1},
         {TUNABLE_jump_height, 1}},
        {"landing handle", "Drag sideways to make the fall heavier or lighter.",
         to_screen(axes, landing), to_screen(axes, apex), .x = {TUNABLE_jump_fall_gravity, -2}},
        {"tap handle", "Drag up or down to set the shortest jump.", to_screen(axes, apex_of(tap)),
         axes.origin, .y = shortest},
    };
    return run_handles(ui, graphs, feel, area, handles, G_N_ELEMENTS(handles));
}
