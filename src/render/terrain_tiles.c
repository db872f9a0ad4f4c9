#include "render/terrain_tiles.h"

#include <math.h>
#include <string.h>

#include "level/cells.h"

typedef struct CellRange {
    int left, right, bottom, top; // right and top are exclusive
} CellRange;

// The cells in view, and `margin` more on each side.
static CellRange visible_cells(const DrawContext *context, int margin) {
    Box box = box_grow(context->visible, margin);
    CellRange range = {(int)floor(box.min.x), (int)ceil(box.max.x), (int)floor(box.min.y),
                       (int)ceil(box.max.y)};
    if (context->edge_mode == DRAW_EDGE_NONE) {
        range = (CellRange){MAX(range.left, 0), MIN(range.right, context->level->width),
                            MAX(range.bottom, 0), MIN(range.top, context->level->height)};
    }
    return range;
}

static bool has_cell(Box box, int x, int y) {
    return x + 0.5 >= box.min.x && x + 0.5 < box.max.x && y + 0.5 >= box.min.y &&
           y + 0.5 < box.max.y;
}

static Cell covered_cell(const DrawContext *context, int x, int y) {
    Cell cell = level_cell(context->level, x, y);
    for (guint i = 0; context->covers && i < context->covers->len; i++) {
        if (has_cell(g_array_index(context->covers, Box, i), x, y) && !cell_is_block(cell)) {
            return CELL_SOLID;
        }
    }
    return cell;
}

// Ground continues past the level's edges, so that no border is drawn there.
static Cell extended_cell(const DrawContext *context, int x, int y) {
    const Level *level = context->level;
    if (context->edge_mode == DRAW_EDGE_WALLS && (x < 0 || x >= level->width)) {
        return CELL_SOLID;
    }
    if (y >= level->height && context->open_top) {
        return CELL_EMPTY;
    }
    return covered_cell(context, CLAMP(x, 0, level->width - 1), CLAMP(y, 0, level->height - 1));
}

// It is asked thousands of times a frame, nearly always of a cell inside the level.
static inline Cell cell_at(const DrawContext *context, int x, int y) {
    const Level *level = context->level;
    bool plain = x >= 0 && x < level->width && y >= 0 && y < level->height && !context->covers;
    return plain ? level_cell(level, x, y) : extended_cell(context, x, y);
}

static bool is_slope(Cell cell) {
    return cell_is_solid(cell) && !cell_is_block(cell);
}

static int open_sides(const DrawContext *context, int x, int y) {
    return (cell_is_solid(cell_at(context, x, y + 1)) ? 0 : OPEN_TOP) |
           (cell_kinds[cell_at(context, x + 1, y)].left == 2 ? 0 : OPEN_RIGHT) |
           (cell_is_block(cell_at(context, x, y - 1)) ? 0 : OPEN_BOTTOM) |
           (cell_kinds[cell_at(context, x - 1, y)].right == 2 ? 0 : OPEN_LEFT);
}

static void draw_inner_corners(const DrawContext *context, int x, int y, int open) {
    static const struct {
        int x, y, sides;
    } corners[] = {{-1, 1, OPEN_TOP | OPEN_LEFT},
                   {1, 1, OPEN_TOP | OPEN_RIGHT},
                   {1, -1, OPEN_BOTTOM | OPEN_RIGHT},
                   {-1, -1, OPEN_BOTTOM | OPEN_LEFT}};
    for (int i = 0; i < 4; i++) {
        if (!(open & corners[i].sides) &&
            !cell_is_solid(cell_at(context, x + corners[i].x, y + corners[i].y))) {
            draw_sprite_tile(context, SPRITE_corner, i, x, y);
        }
    }
}

// Changing these seeds would move the scenery of every level.
enum { POSITION_SEED = 34, FRAME_SEED = 80 };

static double scenery_noise(int x, int y, SpriteId id, int seed) {
    return draw_noise(x, y, seed + (int)id - SPRITE_ground);
}

static int random_frame(const DrawContext *context, SpriteId id, int x, int y) {
    return (int)(scenery_noise(x, y, id, FRAME_SEED) * draw_get_sprite(context, id)->frames);
}

// Cells of plain ground side by side that show neighbouring tiles of one pattern.
typedef struct GroundRun {
    int x, y, length;
    SpriteId id;
    int open; // its open sides
    bool opaque;
} GroundRun;

static GroundRun ground_cell(const DrawContext *context, int x, int y) {
    int open = open_sides(context, x, y);
    bool shallow = !open;
    for (int column = x - 1; column <= x + 1; column++) {
        shallow = shallow && !cell_is_block(cell_at(context, column, y + 2));
    }
    return (GroundRun){x, y, 1, shallow ? SPRITE_subsoil : SPRITE_ground, open, false};
}

static Box run_box(const GroundRun *run) {
    return (Box){{run->x, run->y}, {run->x + run->length, run->y + 1}};
}

static void draw_run(const DrawContext *context, const GroundRun *run) {
    draw_pattern_part(context, draw_get_sprite(context, run->id), run->open, run_box(run));
}

// What lies over the pattern.
static void draw_run_details(const DrawContext *context, const GroundRun *run) {
    for (int x = run->x, y = run->y; x < run->x + run->length; x++) {
        if (!run->open && run->id == SPRITE_ground &&
            scenery_noise(x, y, SPRITE_buried, POSITION_SEED) < 0.045) {
            draw_sprite_tile(context, SPRITE_buried, random_frame(context, SPRITE_buried, x, y), x,
                             y);
        }
        Cell above = cell_at(context, x, y + 1);
        draw_inner_corners(context, x, y, is_slope(above) ? run->open | OPEN_TOP : run->open);
        if (is_slope(above)) {
            draw_sprite_tile(context, SPRITE_slope_foot, (int)above - CELL_SLOPE_UP, x, y);
        }
    }
}

static void draw_ground(const DrawContext *context, int x, int y) {
    GroundRun run = ground_cell(context, x, y);
    draw_run(context, &run);
    draw_run_details(context, &run);
}

static int row_ends(const DrawContext *context, int x, int y) {
    Cell cell = cell_at(context, x, y);
    Cell left = cell_at(context, x - 1, y), right = cell_at(context, x + 1, y);
    return (left == cell || cell_is_block(left) ? 0 : ENDS_LEFT) |
           (right == cell || cell_is_block(right) ? 0 : ENDS_RIGHT);
}

static void draw_ice(const DrawContext *context, int x, int y) {
    int open = (cell_at(context, x, y + 1) == CELL_ICE ? 0 : OPEN_TOP) |
               (cell_at(context, x + 1, y) == CELL_ICE ? 0 : OPEN_RIGHT) |
               (cell_at(context, x, y - 1) == CELL_ICE ? 0 : OPEN_BOTTOM) |
               (cell_at(context, x - 1, y) == CELL_ICE ? 0 : OPEN_LEFT);
    draw_sprite_tile(context, SPRITE_ice, open, x, y);
}

static void draw_conveyor(const DrawContext *context, int x, int y) {
    double direction = cell_at(context, x, y) == CELL_CONVEYOR_LEFT ? -1 : 1;
    double speed = direction * context->level->conveyor_speed;
    SpriteId id = speed < 0 ? SPRITE_conveyor_left : SPRITE_conveyor_right;
    int frame = sprite_frame_at(draw_get_sprite(context, id), context->clock * fabs(speed));
    draw_sprite_tile(context, id, frame, x, y);
}

static void draw_slope(const DrawContext *context, int x, int y) {
    draw_sprite_tile(context, SPRITE_slope, (int)cell_at(context, x, y) - CELL_SLOPE_UP, x, y);
}

static void draw_one_way(const DrawContext *context, int x, int y) {
    draw_sprite_tile(context, SPRITE_one_way, row_ends(context, x, y), x, y);
}

static void draw_ladder(const DrawContext *context, int x, int y) {
    draw_sprite_tile(context, SPRITE_ladder, cell_at(context, x, y + 1) != CELL_LADDER, x, y);
}

static int spike_frame(Vec direction) {
    return direction.y > 0 ? 0 : direction.x > 0 ? 1 : direction.y < 0 ? 2 : 3;
}

static void draw_spikes(const DrawContext *context, int x, int y) {
    draw_sprite_tile(context, SPRITE_spikes,
                     spike_frame(cells_spike_direction(context->level, x, y)), x, y);
}

bool terrain_tiles_draw_cell(const DrawContext *context, int x, int y) {
    static void (*const draw_functions[CELL_KINDS])(const DrawContext *, int, int) = {
        [CELL_SOLID] = draw_ground,           [CELL_ICE] = draw_ice,
        [CELL_CONVEYOR_LEFT] = draw_conveyor, [CELL_CONVEYOR_RIGHT] = draw_conveyor,
        [CELL_SLOPE_UP] = draw_slope,         [CELL_SLOPE_DOWN] = draw_slope,
        [CELL_GENTLE_UP_LOW] = draw_slope,    [CELL_GENTLE_UP_HIGH] = draw_slope,
        [CELL_GENTLE_DOWN_HIGH] = draw_slope, [CELL_GENTLE_DOWN_LOW] = draw_slope,
        [CELL_ONE_WAY] = draw_one_way,        [CELL_LADDER] = draw_ladder,
        [CELL_SPIKES] = draw_spikes,
    };
    Cell cell = cell_at(context, x, y);
    if (draw_functions[cell]) {
        draw_functions[cell](context, x, y);
    }
    return draw_functions[cell] != NULL;
}

static void add_ground_cell(const DrawContext *context, GArray *runs, int x, int y) {
    GroundRun cell = ground_cell(context, x, y);
    const Sprite *sprite = draw_get_sprite(context, cell.id);
    SDL_Rect tile = draw_pattern_tile(sprite, cell.open, x, y);
    cell.opaque = sprite_sheet_opacity(sprite->sheet, tile) == OPACITY_OPAQUE;
    GroundRun *last = runs->len > 0 ? &g_array_index(runs, GroundRun, runs->len - 1) : NULL;
    if (last && last->y == y && last->x + last->length == x && x % sprite->width != 0 &&
        last->id == cell.id && last->open == cell.open && last->opaque == cell.opaque) {
        last->length++;
    } else {
        g_array_append_val(runs, cell);
    }
}

GArray *terrain_tiles_find_ground(const DrawContext *context) {
    GArray *runs = g_array_new(false, false, sizeof(GroundRun));
    CellRange range = visible_cells(context, 0);
    for (int y = range.bottom; y < range.top; y++) {
        for (int x = range.left; x < range.right; x++) {
            if (cell_at(context, x, y) == CELL_SOLID) {
                add_ground_cell(context, runs, x, y);
            }
        }
    }
    return runs;
}

void terrain_tiles_occlude(const DrawContext *context, const GArray *ground, Occlusion *occlusion) {
    const GroundRun *runs = (const GroundRun *)(void *)ground->data;
    for (guint i = 0; i < ground->len;) {
        GroundRun joined = runs[i++];
        for (; i < ground->len && runs[i].opaque == joined.opaque && runs[i].y == joined.y &&
               runs[i].x == joined.x + joined.length;
             i++) {
            joined.length += runs[i].length;
        }
        if (joined.opaque) {
            occlusion_cover(occlusion, draw_to_screen_rect(context, run_box(&joined)));
        }
    }
}

void terrain_tiles_draw(const DrawContext *context, const GArray *ground) {
    const GroundRun *runs = (const GroundRun *)(void *)ground->data;
    texture_begin_opaque(context->renderer);
    for (guint i = 0; i < ground->len; i++) {
        if (runs[i].opaque) {
            draw_run(context, &runs[i]);
        }
    }
    for (guint i = 0; i < ground->len; i++) {
        if (!runs[i].opaque) {
            draw_run(context, &runs[i]);
        }
        draw_run_details(context, &runs[i]);
    }
    CellRange range = visible_cells(context, 0);
    for (int y = range.bottom; y < range.top; y++) {
        for (int x = range.left; x < range.right; x++) {
            if (cell_at(context, x, y) != CELL_SOLID) {
                terrain_tiles_draw_cell(context, x, y);
            }
        }
    }
}

// Subsoil shows two cells below the air, so that is how far a cover changes the ground.
void terrain_tiles_draw_cover(const DrawContext *context, Box cover) {
    CellRange range = visible_cells(context, 0);
    Box changed = {vec_sub(cover.min, vec(1, 2)), vec_add(cover.max, vec(1, 1))};
    for (int y = range.bottom; y < range.top; y++) {
        for (int x = range.left; x < range.right && has_cell(changed, (int)cover.min.x, y); x++) {
            if (has_cell(cover, x, y) ||
                (has_cell(changed, x, y) && level_cell(context->level, x, y) == CELL_SOLID)) {
                terrain_tiles_draw_cell(context, x, y);
            } else if (has_cell(cover, x, y - 1) && !cell_is_solid(cell_at(context, x, y))) {
                draw_sprite_tile(context, SPRITE_fringe, 0, x, y);
            }
        }
    }
}

// A switch or the like would be hard to make out against scenery.
static bool has_trigger(const Level *level, Box box) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, box, found);
    for (guint i = 0; i < found->len; i++) {
        const Entity *entity = level_entity(level, g_array_index(found, guint, i));
        if (!entity->from_cell && entity_kind(entity)->collider_type == COLLIDER_TRIGGER) {
            return true;
        }
    }
    return false;
}

// Whether scenery has bare ground to stand on, centred on this column, and room above that.
static bool has_room(const DrawContext *context, SpriteId id, int x, int y) {
    const Sprite *sprite = draw_get_sprite(context, id);
    for (int column = x - sprite->width / 2; column <= x + sprite->width / 2; column++) {
        if (abs(column - x) <= 1 && cell_at(context, column, y - 1) != CELL_SOLID) {
            return false;
        }
        for (int row = y; row < y + sprite->height; row++) {
            Cell cell = cell_at(context, column, row);
            if (cell != CELL_EMPTY && cell != CELL_START) {
                return false;
            }
        }
    }
    return !has_trigger(context->level, box_standing(vec(x + 0.5, y), vec(sprite->width + 1, 1)));
}

typedef struct SceneryKind {
    SpriteId id;
    int spacing; // one position is tried in each group of this many columns
    double chance;
} SceneryKind;

// Whether a row has ground in or near the range, for scenery to stand on or hang from.
static bool has_ground(const Level *level, int y, CellRange range, int margin) {
    int left = CLAMP(range.left - margin, 0, level->width - 1);
    int right = CLAMP(range.right + margin, left + 1, level->width);
    const uint8_t *row =
        level->cells + (size_t)CLAMP(y, 0, level->height - 1) * (size_t)level->width;
    return memchr(row + left, CELL_SOLID, (size_t)(right - left)) != NULL;
}

static void scatter_scenery(const DrawContext *context, SceneryKind kind, CellRange range) {
    const Sprite *sprite = draw_get_sprite(context, kind.id);
    for (int y = range.bottom; y < range.top; y++) {
        if (!has_ground(context->level, kind.id == SPRITE_hanging ? y + 1 : y - 1, range,
                        kind.spacing)) {
            continue;
        }
        for (int group = MAX(range.left, 0) / kind.spacing;
             group * kind.spacing < MIN(range.right, context->level->width); group++) {
            double roll = scenery_noise(group, y, kind.id, POSITION_SEED) / kind.chance;
            int x = group * kind.spacing + (int)(roll * (kind.spacing + 1) / 2);
            if (roll >= 1) {
                continue;
            }
            int frame = random_frame(context, kind.id, x, y);
            if (kind.id != SPRITE_hanging && has_room(context, kind.id, x, y)) {
                draw_sprite_standing(context, sprite, frame, vec(x + 0.5, y), NULL);
            } else if (kind.id == SPRITE_hanging && cell_at(context, x, y + 1) == CELL_SOLID &&
                       cell_at(context, x, y) == CELL_EMPTY && y > 0 &&
                       cell_at(context, x, y - 1) == CELL_EMPTY) {
                draw_sprite_standing(context, sprite, frame, vec(x + 0.5, y + 1 - sprite->height),
                                     NULL);
            }
        }
    }
}

void terrain_tiles_draw_scenery(const DrawContext *context) {
    static const SceneryKind kinds[] = {{SPRITE_tree, 8, 0.7},
                                        {SPRITE_bush, 5, 0.6},
                                        {SPRITE_plant, 2, 0.6},
                                        {SPRITE_hanging, 2, 0.65}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const Sprite *sprite = draw_get_sprite(context, kinds[i].id);
        scatter_scenery(context, kinds[i],
                        visible_cells(context, MAX(sprite->width, sprite->height)));
    }
    CellRange range = visible_cells(context, 0);
    for (int y = range.bottom; y < range.top; y++) {
        for (int x = range.left; x < range.right; x++) {
            if (cell_at(context, x, y - 1) == CELL_SOLID &&
                !cell_is_solid(cell_at(context, x, y))) {
                draw_sprite_tile(context, SPRITE_fringe, 0, x, y);
            }
        }
    }
}
