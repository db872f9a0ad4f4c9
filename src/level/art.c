#include "level/art.h"

#include <math.h>
#include <stdlib.h>

// A picture that repeats more often than this in one view is too small to see, and is left out.
enum { MAX_IMAGE_REPEATS = 1 << 20 };

// The state for drawing one layer.
typedef struct LayerPass {
    const Level *level;
    const ArtDrawRequest *request;
    const ArtLayer *layer;
    Vec shift;
    Box region; // in the layer's own pixels
} LayerPass;

static void clear_image(void *image) {
    g_free(((ArtImage *)image)->path);
}

static void clear_layer(void *item) {
    ArtLayer *layer = item;
    g_free(layer->grid.tiles);
    g_clear_pointer(&layer->owners, g_hash_table_unref);
    g_array_unref(layer->sprites);
    g_array_unref(layer->sprite_bounds);
    spatial_index_clear(&layer->index);
}

LevelArt *art_create(void) {
    LevelArt *art = g_new0(LevelArt, 1);
    art->images = g_array_new(false, true, sizeof(ArtImage));
    g_array_set_clear_func(art->images, clear_image);
    art->tiles = g_array_set_size(g_array_new(false, true, sizeof(ArtTile)), 1);
    art->frames = g_array_new(false, true, sizeof(ArtFrame));
    art->layers = g_array_new(false, true, sizeof(ArtLayer));
    g_array_set_clear_func(art->layers, clear_layer);
    return art;
}

void art_destroy(void *level_art) {
    LevelArt *art = level_art;
    g_array_unref(art->images);
    g_array_unref(art->tiles);
    g_array_unref(art->frames);
    g_array_unref(art->layers);
    g_free(art);
}

ArtLayer *art_add_layer(LevelArt *art) {
    ArtLayer layer = {.visible = true,
                      .parallax = {1, 1},
                      .zoom = 1,
                      .tint = {255, 255, 255, 255},
                      .sprites = g_array_new(false, false, sizeof(ArtSprite)),
                      .sprite_bounds = g_array_new(false, false, sizeof(Box))};
    g_array_append_val(art->layers, layer);
    return art_layer(art, art->layers->len - 1);
}

Box art_transform_bounds(ArtTransform transform) {
    return box_union(box_between(transform.origin, art_transform_point(transform, vec(1, 1))),
                     box_between(art_transform_point(transform, vec(1, 0)),
                                 art_transform_point(transform, vec(0, 1))));
}

ArtTransform art_transform_flipped(ArtTransform transform, uint32_t tile_ref) {
    if (tile_ref & ART_FLIP_X) {
        transform.origin = vec_add(transform.origin, transform.across);
        transform.across = vec_scale(transform.across, -1);
    }
    if (tile_ref & ART_FLIP_Y) {
        transform.origin = vec_add(transform.origin, transform.down);
        transform.down = vec_scale(transform.down, -1);
    }
    return tile_ref & ART_FLIP_DIAGONAL
               ? (ArtTransform){transform.origin, transform.down, transform.across}
               : transform;
}

ArtTransform art_transform_on_grid(const LevelArt *art, uint32_t tile_ref, Vec corner) {
    const ArtTile *tile = art_tile(art, tile_ref);
    Vec size = tile_ref & ART_FLIP_DIAGONAL ? vec(tile->size.y, tile->size.x) : tile->size;
    Vec origin = vec(corner.x + tile->offset.x, corner.y + tile->offset.y - size.y);
    return art_transform_flipped((ArtTransform){origin, {size.x, 0}, {0, size.y}}, tile_ref);
}

static int floor_clamped(double value, int min, int max) {
    return (int)floor(CLAMP(value, min, max));
}

// Everywhere that a sprite can be drawn.
static Box sprite_reach(const Level *level, const ArtLayer *layer, const ArtSprite *sprite) {
    Box bounds = art_transform_bounds(sprite->transform);
    if (sprite->owner.kind != ART_ENTITY) {
        return bounds;
    }
    const Entity *entity = level_entity(level, sprite->owner.index);
    if (entity_kind(entity)->build) {
        return (Box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    }
    Box covered = box_between(art_from_level(level->art, entity->box.min),
                              art_from_level(level->art, entity->box.max));
    covered = box_move(covered, vec_scale(layer->offset, -1));
    return box_grow(box_union(bounds, covered), fmax(box_size(bounds).x, box_size(bounds).y));
}

static void index_sprites(const Level *level, ArtLayer *layer) {
    const LevelArt *art = level->art;
    for (guint i = 0; i < layer->sprites->len; i++) {
        Box bounds = sprite_reach(level, layer, &g_array_index(layer->sprites, ArtSprite, i));
        g_array_append_val(layer->sprite_bounds, bounds);
    }
    layer->index = spatial_index_create(layer->sprite_bounds, 0, art->frame, 8 * art->unit);
}

static void measure_overhang(const LevelArt *art, ArtLayer *layer) {
    const ArtGrid *grid = &layer->grid;
    uint32_t last = 0;
    for (size_t i = 0; i < (size_t)grid->columns * (size_t)grid->rows; i++) {
        if (grid->tiles[i] && grid->tiles[i] != last) {
            last = grid->tiles[i];
            Box box = art_transform_bounds(art_transform_on_grid(art, last, vec(0, grid->cell.y)));
            Vec past = vec_sub(box.max, grid->cell);
            layer->overhang =
                fmax(layer->overhang, fmax(fmax(-box.min.x, -box.min.y), fmax(past.x, past.y)));
        }
    }
}

void art_finish(const Level *level) {
    const LevelArt *art = level->art;
    for (guint i = 0; i < art->layers->len; i++) {
        index_sprites(level, art_layer(art, i));
        measure_overhang(art, art_layer(art, i));
    }
}

static guint current_frame(const LevelArt *art, guint index, double seconds) {
    const ArtTile *tile = art_tile(art, index);
    if (tile->frame_count == 0) {
        return index;
    }
    const ArtFrame *frame = &g_array_index(art->frames, ArtFrame, tile->first_frame);
    const ArtFrame *last = frame + tile->frame_count - 1;
    double now = last->end > 0 ? fmod(seconds * 1000, last->end) : -1;
    while (frame < last && frame->end <= now) {
        frame++;
    }
    return frame->tile;
}

static void emit_sprite(const LayerPass *pass, ArtSprite sprite) {
    const ArtLayer *layer = pass->layer;
    if (!box_overlaps(art_transform_bounds(sprite.transform), pass->region)) {
        return;
    }
    ArtQuad quad = {current_frame(pass->level->art, sprite.tile, pass->request->time),
                    {vec_add(vec_scale(sprite.transform.origin, layer->zoom), pass->shift),
                     vec_scale(sprite.transform.across, layer->zoom),
                     vec_scale(sprite.transform.down, layer->zoom)},
                    layer->tint,
                    layer->blend};
    quad.tint.alpha = (uint8_t)lroundf((float)quad.tint.alpha * sprite.opacity);
    pass->request->draw(pass->request->context, &quad);
}

// A point of the level in the layer's own pixels.
static Vec to_layer(const LayerPass *pass, Vec point) {
    return vec_sub(art_from_level(pass->level->art, point), pass->layer->offset);
}

// Moves a picture that is measured from a body's centre to where the body is.
static ArtTransform follow_body(const LayerPass *pass, ArtTransform local, guint body) {
    ArtBodyPose pose = pass->request->find_body(pass->request->context, body);
    Vec rotation = vec(pose.rotation.x, -pose.rotation.y); // y is down in pixels
    if (pose.mirrored) {
        local.origin.x = -local.origin.x;
        local.across.x = -local.across.x;
        local.down.x = -local.down.x;
    }
    return (ArtTransform){vec_add(to_layer(pass, pose.centre), vec_rotate(local.origin, rotation)),
                          vec_rotate(local.across, rotation), vec_rotate(local.down, rotation)};
}

// A picture that lies over the entity's only body is fixed to it. Any other is stretched over each
// body, as for the planks of a bridge.
static void draw_on_bodies(const LayerPass *pass, ArtSprite sprite, const Assembly *assembly) {
    ArtTransform placed = sprite.transform;
    for (guint i = assembly->first_body; i < assembly->first_body + assembly->body_count; i++) {
        const LevelBody *body = level_body(pass->level, i);
        Vec centre = to_layer(pass, body->centre);
        ArtTransform local = {vec_sub(placed.origin, centre), placed.across, placed.down};
        if (assembly->body_count > 1 || !box_contains(art_transform_bounds(local), (Box){0})) {
            Vec size = vec_scale(body->size, pass->level->art->unit);
            local = art_transform_from_box(box_around(vec(0, 0), size));
        }
        sprite.transform = follow_body(pass, local, i);
        emit_sprite(pass, sprite);
    }
}

static int compare_assembly(const void *entity, const void *assembly) {
    return (int)*(const guint *)entity - (int)((const Assembly *)assembly)->entity;
}

static void draw_sprite(const LayerPass *pass, ArtSprite sprite) {
    const ArtDrawRequest *request = pass->request;
    const GArray *assemblies = pass->level->assemblies;
    ArtOwner owner = sprite.owner;
    Vec centre = {0};
    if (request->still || owner.kind == ART_SCENERY) {
        emit_sprite(pass, sprite);
        return;
    }
    if (owner.kind == ART_MARKER || !request->find_entity(request->context, owner.index, &centre)) {
        return;
    }
    if (entity_kind(level_entity(pass->level, owner.index))->build) {
        draw_on_bodies(pass, sprite,
                       bsearch(&owner.index, assemblies->data, assemblies->len, sizeof(Assembly),
                               compare_assembly));
        return;
    }
    Vec move = vec_sub(to_layer(pass, centre), to_layer(pass, owner.centre));
    sprite.transform.origin = vec_add(sprite.transform.origin, move);
    emit_sprite(pass, sprite);
}

static void draw_cell(const LayerPass *pass, int column, int row) {
    const ArtGrid *grid = &pass->layer->grid;
    guint position = (guint)(row * grid->columns + column);
    uint32_t tile_ref = grid->tiles[position];
    if (!tile_ref) {
        return;
    }
    Vec corner = vec((grid->left + column) * grid->cell.x, (grid->top + row + 1) * grid->cell.y);
    ArtSprite sprite = {.transform = art_transform_on_grid(pass->level->art, tile_ref, corner),
                        .tile = tile_ref & ART_INDEX_MASK,
                        .opacity = 1};
    if (tile_ref & ART_HAS_OWNER) {
        sprite.owner =
            *(ArtOwner *)g_hash_table_lookup(pass->layer->owners, GUINT_TO_POINTER(position));
    }
    draw_sprite(pass, sprite);
}

static void draw_grid(const LayerPass *pass) {
    const ArtGrid *grid = &pass->layer->grid;
    const LevelArt *art = pass->level->art;
    Box region = box_grow(pass->region, pass->layer->overhang);
    int left = floor_clamped(region.min.x / grid->cell.x - grid->left, 0, grid->columns);
    int right = floor_clamped(region.max.x / grid->cell.x - grid->left, -1, grid->columns - 1);
    int top = floor_clamped(region.min.y / grid->cell.y - grid->top, 0, grid->rows);
    int bottom = floor_clamped(region.max.y / grid->cell.y - grid->top, -1, grid->rows - 1);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            draw_cell(pass, art->right_to_left ? left + right - column : column,
                      art->bottom_to_top ? top + bottom - row : row);
        }
    }
}

static void draw_sprites(const LayerPass *pass) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    spatial_index_find(&pass->layer->index, pass->region, found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        draw_sprite(pass, g_array_index(pass->layer->sprites, ArtSprite, index));
    }
}

static void draw_repeats(const LayerPass *pass) {
    const ArtLayer *layer = pass->layer;
    ArtSprite sprite = g_array_index(layer->sprites, ArtSprite, 0);
    Vec size = art_tile(pass->level->art, sprite.tile)->size;
    Box region = pass->region;
    Vec first = vec(layer->repeat_x ? floor(region.min.x / size.x) * size.x : 0,
                    layer->repeat_y ? floor(region.min.y / size.y) * size.y : 0);
    double columns = layer->repeat_x ? ceil((region.max.x - first.x) / size.x) : 1;
    double rows = layer->repeat_y ? ceil((region.max.y - first.y) / size.y) : 1;
    for (int row = 0; row < rows && rows * columns <= MAX_IMAGE_REPEATS; row++) {
        for (int column = 0; column < columns; column++) {
            sprite.transform.origin = vec_add(first, vec(column * size.x, row * size.y));
            draw_sprite(pass, sprite);
        }
    }
}

void art_draw_layers(const Level *level, guint first, guint end, const ArtDrawRequest *request) {
    Vec camera = request->still ? level->art->static_camera : box_centre(request->region);
    for (guint i = first; i < end; i++) {
        const ArtLayer *layer = art_layer(level->art, i);
        if (!layer->visible || layer->tint.alpha == 0 || (layer->is_marker && !request->still)) {
            continue;
        }
        Vec shift =
            vec_add(layer->offset, vec((camera.x - layer->anchor.x) * (1 - layer->parallax.x),
                                       (camera.y - layer->anchor.y) * (1 - layer->parallax.y)));
        Box region = {vec_scale(vec_sub(request->region.min, shift), 1 / layer->zoom),
                      vec_scale(vec_sub(request->region.max, shift), 1 / layer->zoom)};
        LayerPass pass = {level, request, layer, shift, region};
        if (layer->grid.tiles) {
            draw_grid(&pass);
        }
        if (layer->sprites->len > 0) {
            (layer->repeat_x || layer->repeat_y ? draw_repeats : draw_sprites)(&pass);
        }
    }
}
