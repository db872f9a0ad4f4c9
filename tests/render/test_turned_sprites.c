// Sprites at an angle, on the software renderer.
#include <math.h>

#include "render/sprite_assets.h"
#include "render/turned_sprite.h"
#include "support/test.h"

enum { SIDE = 400 };

typedef struct Canvas {
    SDL_Surface *screen;
    SpriteAssets assets;
    const Sprite *crate;
} Canvas;

static int open_canvas(void **state) {
    Canvas *canvas = *state = g_new0(Canvas, 1);
    canvas->screen = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    assert_true(sprite_assets_open(&canvas->assets, SDL_CreateSoftwareRenderer(canvas->screen),
                                   test_folders(), NULL));
    assert_true(sprite_assets_set_theme(&canvas->assets, "meadow", false, NULL, NULL));
    for (int kind = 0; kind < ATLAS_KIND_COUNT && !canvas->crate; kind++) {
        canvas->crate = atlas_find(canvas->assets.atlases[kind], "crate");
    }
    assert_non_null(canvas->crate);
    return 0;
}

static int close_canvas(void **state) {
    Canvas *canvas = *state;
    sprite_assets_close(&canvas->assets);
    SDL_DestroyRenderer(canvas->assets.renderer);
    SDL_FreeSurface(canvas->screen);
    g_free(canvas);
    return 0;
}

// Stretches the crate to that size, and returns how many pixels it changes.
static int draw(const Canvas *canvas, SDL_Point size, double angle) {
    const Uint32 background = 0xff00ff;
    SDL_FillRect(canvas->screen, NULL, background);
    TurnedSprite sprite = {sprite_frame(canvas->crate, 0),
                           {size.x, size.x, 0},
                           {size.y, size.y, 0},
                           vec(cos(angle), sin(angle)),
                           false};
    turned_sprite_draw(canvas->crate->sheet, &sprite, (SDL_Point){SIDE / 2, SIDE / 2});
    SDL_RenderFlush(canvas->assets.renderer);
    int changed = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        changed += (((const Uint32 *)canvas->screen->pixels)[i] & 0xffffff) != background;
    }
    return changed;
}

static void turning_keeps_the_area(void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int i = 0; i < 60; i++) {
        SDL_Point size = {g_rand_int_range(random, 4, 260), g_rand_int_range(random, 4, 260)};
        int upright = draw(*state, size, 0);
        assert_true(upright > size.x * size.y / 2);
        double angle = i % 2 ? g_rand_double_range(random, -G_PI, G_PI) : i * G_PI / 4;
        // Smoothing adds up to a pixel along the edges.
        int turned = draw(*state, size, angle);
        assert_in_range(turned, upright - (size.x + size.y) / 2, upright + 2 * (size.x + size.y));
    }
}

static void a_large_sprite_that_keeps_turning_is_not_kept_at_every_angle(void **state) {
    const Canvas *canvas = *state;
    const TurnedCache *cache = &canvas->crate->sheet->turned;
    for (int i = 0; i < 40; i++) {
        draw(canvas, (SDL_Point){200, 200}, i * 0.02);
    }
    // Four of them are as large as the screen.
    assert_in_range(g_hash_table_size(cache->newer) + g_hash_table_size(cache->older), 1, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_keeps_the_area),
        cmocka_unit_test(a_large_sprite_that_keeps_turning_is_not_kept_at_every_angle),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
