#include "lab/solve/guide.h"

#include <math.h>

#include "lab/solve/heap.h"

enum { SKY_ROWS = 6 };

// A wall lies between a square's sample point and that of its neighbour.
enum {
    WALL_RIGHT = 1 << 0,
    WALL_ABOVE = 1 << 1,
    FLOOR = 1 << 2,
    HOLD = 1 << 3, // a ladder, or the path of a platform
    HAZARD = 1 << 4,
    NARROW = 1 << 5,
    CLIMBABLE = 1 << 6, // a jump could rise into it
    CROSSABLE = 1 << 7, // a jump could carry sideways into it
};

typedef enum Way { RIGHT, LEFT, UP, DOWN, WAYS } Way;
static const int way_x[WAYS] = {1, -1, 0, 0}, way_y[WAYS] = {0, 0, 1, -1};

// Off the middle, so that it lies on no slope.
static const Vec sample = {0.501, 0.56};

static guint square_at(const Chart *chart, double x, double y) {
    return (guint)CLAMP(y, 0, chart->height - 1) * (guint)chart->width +
           (guint)CLAMP(x, 0, chart->width - 1);
}

static guint count_squares(const Chart *chart) {
    return (guint)(chart->width * chart->height);
}

static bool find_neighbour(const Chart *chart, guint square, Way way, guint *next) {
    int x = (int)square % chart->width + way_x[way], y = (int)square / chart->width + way_y[way];
    *next = (guint)(y * chart->width + x);
    return x >= 0 && x < chart->width && y >= 0 && y < chart->height;
}

static bool is_walled(const Chart *chart, guint square, Way way) {
    guint next;
    if (!find_neighbour(chart, square, way, &next)) {
        return way < UP;
    }
    return chart->squares[MIN(square, next)] & (way < UP ? WALL_RIGHT : WALL_ABOVE);
}

static void mark_box(Chart *chart, Box box, uint16_t flag) {
    guint first = square_at(chart, box.min.x, box.min.y), width = (guint)chart->width;
    guint last = square_at(chart, box.max.x - 1e-6, box.max.y - 1e-6);
    for (guint y = first / width; y <= last / width; y++) {
        for (guint x = first % width; x <= last % width; x++) {
            chart->squares[y * width + x] |= flag;
        }
    }
}

static void mark_edge(Chart *chart, Vec from, Vec to, bool one_way) {
    Vec a = vec_sub(from, sample), b = vec_sub(to, sample);
    Box span = box_between(a, b);
    for (int x = (int)ceil(fmax(span.min.x, 0)); x < fmin(span.max.x, chart->width); x++) {
        double y = vec_lerp(a, b, (x - a.x) / (b.x - a.x)).y;
        if (y >= 0 && !one_way) {
            chart->squares[square_at(chart, x, y)] |= WALL_ABOVE;
        }
        if (b.x < a.x) {
            chart->squares[square_at(chart, x, y + 1)] |= FLOOR;
        }
    }
    for (int y = (int)ceil(fmax(span.min.y, 0)); y < fmin(span.max.y, chart->height); y++) {
        double x = vec_lerp(a, b, (y - a.y) / (b.y - a.y)).x;
        if (x >= 0 && !one_way) {
            chart->squares[square_at(chart, x, y)] |= WALL_RIGHT;
        }
    }
}

static void mark_platform(Chart *chart, const Mover *mover) {
    const Vec *places = (const Vec *)(void *)mover->path->data;
    for (guint i = 0; i < mover->path->len; i++) {
        Vec to = places[i + 1 < mover->path->len ? i + 1 : mover->loop ? 0 : i];
        int steps = (int)hypot(to.x - places[i].x, to.y - places[i].y) + 1;
        for (int step = 0; step <= steps; step++) {
            Box top = {{0, mover->size.y}, {mover->size.x, mover->size.y + 0.5}};
            mark_box(chart, box_move(top, vec_lerp(places[i], to, (double)step / steps)), HOLD);
        }
    }
}

static void mark_level(Chart *chart, const Level *level, const Feel *feel) {
    for (guint i = 0; i < level->stretches->len; i++) {
        const Stretch *stretch = &g_array_index(level->stretches, Stretch, i);
        const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
        for (guint edge = stretch->first; edge < stretch->first + stretch->edges; edge++) {
            mark_edge(chart, level_corner(level, chain, edge), level_corner(level, chain, edge + 1),
                      chain->one_way);
        }
    }
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        if (thing->kind == THING_SPIKES || thing->kind == THING_SAW) {
            mark_box(chart, thing->box, HAZARD);
        } else if (thing->kind == THING_LADDER && feel->ladder_speed > 0) {
            mark_box(chart, thing->box, HOLD);
        }
    }
    for (guint i = 0; i < level->movers->len; i++) {
        const Mover *mover = &g_array_index(level->movers, Mover, i);
        if (mover->kind != MOVER_SAW) {
            mark_platform(chart, mover);
        }
    }
    bool tall = feel->body_height * feel->crouch_height > 1, wide = feel->body_width > 1;
    for (guint i = 0; (tall || wide) && i < count_squares(chart); i++) {
        if ((tall && is_walled(chart, i, UP) && is_walled(chart, i, DOWN)) ||
            (wide && is_walled(chart, i, LEFT) && is_walled(chart, i, RIGHT))) {
            chart->squares[i] |= NARROW;
        }
    }
}

// Dijkstra's search over the squares.
typedef struct Flood {
    const Chart *chart;
    float *costs;
    float *lengths; // or NULL: of the same cheapest ways, at other prices
    const double *length_prices;
    Heap open;
} Flood;

typedef double StepCost(const Chart *chart, guint from, guint to, Way way, const double *prices);

static Flood flood_create(const Chart *chart, float limit) {
    Flood flood = {.chart = chart, .costs = g_new(float, count_squares(chart))};
    for (guint i = 0; i < count_squares(chart); i++) {
        flood.costs[i] = limit;
    }
    return flood;
}

static bool flood_offer(Flood *flood, guint square, double cost) {
    bool cheaper = (float)cost < flood->costs[square];
    if (cheaper) {
        flood->costs[square] = (float)cost;
        heap_push(&flood->open, cost, square);
    }
    return cheaper;
}

// The caller frees the costs.
static float *flood_finish(Flood *flood, StepCost *step_cost, const double *prices) {
    const Chart *chart = flood->chart;
    while (flood->open.count > 0) {
        HeapItem item = heap_pop(&flood->open);
        for (Way way = 0; way < WAYS && item.cost == flood->costs[item.number]; way++) {
            guint next;
            if (find_neighbour(chart, item.number, way, &next) &&
                flood_offer(flood, next,
                            item.cost + step_cost(chart, item.number, next, way, prices)) &&
                flood->lengths) {
                flood->lengths[next] =
                    flood->lengths[item.number] +
                    (float)step_cost(chart, item.number, next, way, flood->length_prices);
            }
        }
    }
    g_free(flood->open.items);
    return flood->costs;
}

static double flight_cost(const Chart *chart, guint from, guint to, Way way, const double *prices) {
    (void)to;
    return is_walled(chart, from, way) ? INFINITY : prices[way];
}

// Flags what is within `range` of something to jump from, at these prices for each way.
static void mark_range(Chart *chart, const Level *level, const Feel *feel, double range,
                       const double *prices, uint16_t flag) {
    Flood flood = flood_create(chart, (float)range);
    for (guint i = 0; i < count_squares(chart); i++) {
        bool by_wall =
            feel->wall_jump_height > 0 && (is_walled(chart, i, LEFT) || is_walled(chart, i, RIGHT));
        if ((chart->squares[i] & (FLOOR | HOLD) || by_wall) && !(chart->squares[i] & HAZARD)) {
            flood_offer(&flood, i, 0);
        }
    }
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        if (thing->kind == THING_SPRING) {
            Vec centre = box_centre(thing->box);
            flood_offer(&flood, square_at(chart, centre.x, centre.y),
                        feel->jump_height - thing->value);
        }
    }
    g_autofree float *costs = flood_finish(&flood, flight_cost, prices);
    for (guint i = 0; i < count_squares(chart); i++) {
        chart->squares[i] |= costs[i] < (float)range ? flag : 0;
    }
}

Chart chart_create(const Level *level, const Feel *feel) {
    Chart chart = {.width = level->width,
                   .height = level->height + SKY_ROWS,
                   .speed = fmax(control_top_speed(feel) * feel->sprint_speed, 1)};
    chart.squares = g_new0(uint16_t, count_squares(&chart));
    mark_level(&chart, level, feel);

    double dash = feel->dash_speed * feel->dash_time * feel->dash_count * 1.2;
    double jumps = 1 + feel->jump_air_jumps;
    double lift = feel->jump_height * jumps + feel->jump_run_height + feel->sprint_jump_height +
                  feel->assist_ledge_correction + (feel->dash_level_only ? 0 : dash);
    double carry = chart.speed * (2 * feel->jump_time_to_apex * jumps + 0.1) + dash + 1;
    double drift = fmin(0.5 * lift / carry, 0.3);
    mark_range(&chart, level, feel, lift + drift + 0.05, (double[WAYS]){drift, drift, 1, INFINITY},
               CLIMBABLE);
    mark_range(&chart, level, feel, carry, (double[WAYS]){1, 1, 0.4 * carry / lift, 0}, CROSSABLE);
    return chart;
}

void chart_clear(Chart *chart) {
    g_clear_pointer(&chart->squares, g_free);
}

// More prices, after those of the ways.
enum { PRICE_WALL = WAYS, PRICE_UNLIKELY, PRICE_HAZARD, PRICES };

// The flood runs from the target, so the player goes from `to` to `from`, against `way`.
static double travel_cost(const Chart *chart, guint from, guint to, Way way, const double *prices) {

    static const unsigned needs[WAYS] = {CROSSABLE, CROSSABLE, 0, CLIMBABLE};
    unsigned entered = chart->squares[from];
    return prices[way] +
           (is_walled(chart, from, way) || chart->squares[to] & NARROW ? prices[PRICE_WALL] : 0) +
           (needs[way] & ~entered ? prices[PRICE_UNLIKELY] : 0) +
           (entered & HAZARD ? prices[PRICE_HAZARD] : 0);
}

Guide guide_create(const Chart *chart, const Box *targets, guint count) {
    // The way is chosen to avoid what looks out of reach at almost any cost. Where it cannot, a
    // steep guess would pin the search to the obstacle, when the answer may be a run-up.
    static const double choosing[PRICES] = {1, 1, 0.25, 0.7, 3000, 100, 30};
    static const double guessing[PRICES] = {1, 1, 0.25, 0.7, 30, 1.5, 1.5};
    Flood flood = flood_create(chart, INFINITY);
    flood.lengths = g_new0(float, count_squares(chart));
    flood.length_prices = guessing;
    for (const Box *box = targets; box < targets + count; box++) {
        Vec centre = box_centre(*box);
        double top = fmin(box->max.y, chart->height);
        flood_offer(&flood, square_at(chart, centre.x, centre.y), 0);
        for (int y = (int)fmax(box->min.y, 0); y + 0.5 < top; y++) {
            flood_offer(&flood, square_at(chart, centre.x, y), 0);
        }
    }
    return (Guide){chart, flood_finish(&flood, travel_cost, choosing), flood.lengths};
}

void guide_clear(Guide *guide) {
    g_clear_pointer(&guide->costs, g_free);
    g_clear_pointer(&guide->lengths, g_free);
}

double guide_seconds(const Guide *guide, Vec feet) {
    const Chart *chart = guide->chart;
    double left = floor(feet.x - 0.5), row = floor(feet.y + 0.05);
    // Feet on a slope may be in a square that counts as solid, so the one above is tried too.
    const guint squares[] = {square_at(chart, left, row), square_at(chart, left + 1, row),
                             square_at(chart, feet.x, row + 1)};
    const double steps[] = {feet.x - left - 0.5, left + 1.5 - feet.x, 2};
    size_t best = 0;
    for (size_t i = 1; i < G_N_ELEMENTS(squares); i++) {
        best = guide->costs[squares[i]] + steps[i] < guide->costs[squares[best]] + steps[best]
                   ? i
                   : best;
    }
    return (guide->lengths[squares[best]] + steps[best]) / chart->speed;
}
