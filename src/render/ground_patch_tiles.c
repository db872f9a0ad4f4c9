// Draws ground that is off the grid with the theme's tiles.

#include <math.h>

#include "level/ground_patches.h"
#include "render/terrain_tiles.h"

// One tile of a patch, along one axis. Distances run rightwards or downwards.
typedef struct Slice {
    double from, length; // from the patch's first edge
    double inset;        // where it starts in the tile of art
    bool first, last;
} Slice;

// The last slice shows the far side of its tile, so that the border is at the patch's edge.
static Slice slice_at(int index, double size) {
    double length = fmin(size - index, 1);
    bool last = index + 1 >= size;
    return (Slice){index, length, last && index > 0 ? 1 - length : 0, index == 0, last};
}

static void draw_slice(const DrawContext *context, const GroundPatch *patch, Slice x, Slice y) {
    const Sprite *sprite =
        draw_get_sprite(context, patch->one_way ? SPRITE_one_way : SPRITE_ground);
    bool left = patch->has_sides && x.first, right = patch->has_sides && x.last;
    int frame = patch->one_way ? left * ENDS_LEFT | right * ENDS_RIGHT
                               : y.first * OPEN_TOP | right * OPEN_RIGHT | left * OPEN_LEFT |
                                     (y.last && !y.first) * OPEN_BOTTOM;
    Vec corner = vec(patch->box.min.x + x.from, patch->box.max.y - y.from);
    // Strips take their part of the pattern from where they are, so that they join up.
    double across = patch->has_sides
                        ? fmod(x.from, sprite->width) + x.inset
                        : fmin(fmod(fabs(corner.x), sprite->width), sprite->width - x.length);
    SDL_FRect from = sprite_frame(sprite, frame);
    from = (SDL_FRect){from.x + (float)across,
                       from.y + (float)(fmod(y.from, sprite->height) + y.inset), (float)x.length,
                       (float)y.length};
    Box box = box_between(corner, vec(corner.x + x.length, corner.y - y.length));
    sprite_sheet_draw(sprite->sheet, from, draw_to_screen_rect(context, box), NULL);
}

static void draw_patch(const DrawContext *context, const GroundPatch *patch) {
    Box box = patch->box, visible = context->visible;
    Vec size = box_size(box);
    int first_column = (int)fmax(visible.min.x - box.min.x, 0);
    for (int row = (int)fmax(box.max.y - visible.max.y, 0);
         row < fmin(size.y, box.max.y - visible.min.y); row++) {
        for (int column = first_column; column < fmin(size.x, visible.max.x - box.min.x);
             column++) {
            draw_slice(context, patch, slice_at(column, size.x), slice_at(row, size.y));
        }
    }
}

void ground_patch_tiles_draw(const DrawContext *context) {
    const GroundPatches *all = context->level->ground_patches;
    if (!all) {
        return;
    }
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    spatial_index_find(&all->index, context->visible, found);
    for (guint i = 0; i < found->len; i++) {
        draw_patch(context,
                   &g_array_index(all->patches, GroundPatch, g_array_index(found, guint, i)));
    }
}
