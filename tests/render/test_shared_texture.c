// On OpenGL, where images share one texture. Xvfb emulates it.
#include "app/window.h"
#include "render/texture.h"
#include "support/gui_driver.h"

enum { IMAGES = 40, ROUNDS = 400 };

static Uint32 colour_of(int image) {
    return 0xff000000U | (Uint32)(image + 1) * 0x050301U;
}

static void load(Texture *texture, SDL_Renderer *renderer, SDL_Point size, Uint32 colour) {
    g_autofree Uint32 *pixels = g_new(Uint32, (size_t)size.x * (size_t)size.y);
    SDL_memset4(pixels, colour, (size_t)size.x * (size_t)size.y);
    assert_true(
        texture_load(texture, renderer, &(Raster){pixels, size.x * 4, size.x, size.y, 1}, true));
}

// Draws the whole image small, and checks its corners.
static void assert_shows(const Texture *texture, SDL_Renderer *renderer, Uint32 colour) {
    Uint32 pixels[8][8];
    SDL_Rect to = {0, 0, 8, 8};
    texture_set_style(texture, (SDL_Color){255, 255, 255, 255}, true);
    SDL_RenderCopy(renderer, texture->handle, &texture->rect, &to);
    SDL_RenderReadPixels(renderer, &to, SDL_PIXELFORMAT_ARGB8888, pixels, sizeof *pixels);
    assert_int_equal(pixels[0][0], colour);
    assert_int_equal(pixels[7][7], colour);
}

static void load_and_draw_at_random(void) {
    Window window;
    assert_true(window_open(&window, false, false, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    Texture textures[IMAGES] = {0};
    int lost = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int image = g_rand_int_range(random, 0, IMAGES);
        Texture *texture = &textures[image];
        lost += texture->handle && !texture_is_loaded(texture);
        if (!texture_is_loaded(texture) || g_rand_boolean(random)) {
            SDL_Point size = {g_rand_int_range(random, 1, 700), g_rand_int_range(random, 1, 500)};
            load(texture, window.renderer, size, colour_of(image));
        }
        assert_non_null(texture->shared);
        assert_shows(texture, window.renderer, colour_of(image));
    }
    assert_true(lost > 0);
    for (int i = 0; i < IMAGES; i++) {
        texture_clear(&textures[i]);
    }
    window_close(&window);
}

TEST(images_stay_right_as_the_shared_texture_fills_and_grows) {
    WITHOUT_LEAK_CHECK(load_and_draw_at_random());
}

// Each of these heights takes a shelf of its own, so they run out of room with little of it used.
static void draw_tall_images_for_some_frames(void) {
    Window window;
    assert_true(window_open(&window, false, false, NULL));
    const int heights[] = {200, 500, 1900};
    Texture textures[G_N_ELEMENTS(heights)] = {0};
    for (int frame = 0; frame < 4; frame++) {
        for (size_t i = 0; i < G_N_ELEMENTS(heights); i++) {
            if (!texture_is_loaded(&textures[i])) {
                assert_true(frame < 2);
                load(&textures[i], window.renderer, (SDL_Point){16, heights[i]}, colour_of(0));
            }
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(heights); i++) {
        texture_clear(&textures[i]);
    }
    window_close(&window);
}

TEST(images_that_pack_badly_are_not_loaded_again_on_every_frame) {
    WITHOUT_LEAK_CHECK(draw_tall_images_for_some_frames());
}

int main(void) {
    g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    g_setenv("SDL_RENDER_DRIVER", "opengl", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(images_stay_right_as_the_shared_texture_fills_and_grows),
        cmocka_unit_test(images_that_pack_badly_are_not_loaded_again_on_every_frame),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
