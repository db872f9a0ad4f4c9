// Leaving out what is hidden must change nothing that shows.
#include <math.h>

#include "render/backdrop.h"
#include "render/sprite_assets.h"
#include "support/test.h"

enum { COVERS = 12 };

static SDL_Rect random_rect(GRand *random, SDL_Rect near) {
    return (SDL_Rect){g_rand_int_range(random, near.x - 50, near.x + near.w),
                      g_rand_int_range(random, near.y - 50, near.y + near.h),
                      g_rand_int_range(random, 1, near.w + 50),
                      g_rand_int_range(random, 1, near.h / 2 + 50)};
}

static void cover_at_random(GRand *random, Occlusion *occlusion, SDL_Rect covers[COVERS]) {
    for (int i = 0; i < COVERS; i++) {
        covers[i] = random_rect(random, occlusion->viewport);
        occlusion_cover(occlusion, covers[i]);
    }
}

// Whether one of the covers reaches at least `margin` pixels to each side of the point.
static bool is_covered(const SDL_Rect covers[COVERS], SDL_Point point, int margin) {
    for (int i = 0; i < COVERS; i++) {
        SDL_Rect inner = {covers[i].x + margin, covers[i].y, covers[i].w - 2 * margin, covers[i].h};
        if (SDL_PointInRect(&point, &inner)) {
            return true;
        }
    }
    return false;
}

TEST(a_pixel_is_hidden_only_under_a_cover_and_always_well_inside_one) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    const int widths[] = {1, 255, 256, 257, 1280, 1366, 9000};
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(widths); i++) {
        SDL_Rect viewport = {(int)i * 7, 30, widths[i % G_N_ELEMENTS(widths)], 40}, covers[COVERS];
        g_auto(Occlusion) occlusion = occlusion_create(viewport);
        cover_at_random(random, &occlusion, covers);
        for (int y = viewport.y; y < viewport.y + viewport.h; y++) {
            ColumnSet columns = occlusion_visible_columns(&occlusion, y, y + 1);
            bool any = false;
            for (int x = viewport.x; x < viewport.x + viewport.w; x++) {
                bool shows = occlusion_shows(&occlusion, &columns, x, x + 1);
                int margin = shows ? 1 + viewport.w / 256 : 0;
                assert_true(shows != is_covered(covers, (SDL_Point){x, y}, margin));
                any |= shows;
            }
            assert_int_equal(any, occlusion_shows_row(&occlusion, y));
        }
    }
}

// The green of one pixel, from every layer in turn, with the camera at its lowest.
static int expected_green(const DrawContext *context, SDL_Point pixel) {
    const Atlas *theme = context->atlases[ATLAS_THEME];
    int green = theme->sky.g, scale = (int)context->scale;
    for (int i = 0; i < theme->layer_count; i++) {
        const ParallaxLayer *layer = &theme->layers[i];
        const SpriteSheet *sheet = layer->sheet;
        int zoom = scale / sheet->tile, last = sheet->pixels->h - 1;
        int x = pixel.x + (int)lround(box_centre(context->visible).x * layer->scroll * scale);
        int y = pixel.y - context->viewport.h + (int)lround((layer->bottom + sheet->rows) * scale);
        SDL_Rect edge = {0, y < 0 ? 0 : sheet->rows - 1, sheet->columns, 1};
        SDL_Color colour = {0};
        if (y >= 0 && y / zoom <= last) {
            colour = sprite_sheet_pixel(sheet, x / zoom % sheet->pixels->w, y / zoom);
        } else if (sprite_sheet_opacity(sheet, edge) == OPACITY_OPAQUE) {
            colour = sprite_sheet_pixel(sheet, 0, y < 0 ? 0 : last);
        }
        green += (colour.g - green) * colour.a / 255;
    }
    return green;
}

static void check_backdrop(SpriteAssets *assets, SDL_Surface *screen, GRand *random) {
    int scale = 16 * g_rand_int_range(random, 1, 3);
    SDL_Rect viewport = {0, 0, screen->w, 22 * scale}, covers[COVERS];
    DrawContext context = {assets->renderer, assets->atlases, .level = &(Level){.backdrop = true}};
    draw_set_viewport(&context, viewport, vec(g_rand_int_range(random, 20, 300), 11), scale);
    assets->atlases[ATLAS_THEME]->mote_count = 0;
    SDL_FillRect(screen, NULL, 0);
    g_auto(Occlusion) occlusion = occlusion_create(viewport);
    cover_at_random(random, &occlusion, covers);
    backdrop_draw(&context, scale, &occlusion);
    SDL_RenderFlush(assets->renderer);
    for (int i = 0; i < viewport.w * viewport.h; i += 7) {
        SDL_Point pixel = {i % viewport.w, i / viewport.w};
        if (!is_covered(covers, pixel, 0)) {
            assert_near(((const Uint32 *)screen->pixels)[i] >> 8 & 255,
                        expected_green(&context, pixel), 6);
        }
    }
}

TEST(every_backdrop_is_its_layers_drawn_over_each_other) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 600, 704, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    SpriteAssets assets;
    assert_true(sprite_assets_open(&assets, renderer, test_folders(), NULL));
    const char *const themes[] = {"meadow", "cavern", "summit", "workshop"};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        g_autofree char *file = g_strdup_printf("themes/%s.ini", themes[i]);
        g_autofree char *path = sprite_assets_find(test_folders(), file);
        g_auto(GStrv) names = atlas_backdrop_names(path);
        assert_non_null(names[0]);
        for (char **name = names; *name; name++) {
            assert_true(sprite_assets_set_theme(&assets, themes[i], true, *name, NULL));
            check_backdrop(&assets, screen, random);
        }
    }
    sprite_assets_close(&assets);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_is_hidden_only_under_a_cover_and_always_well_inside_one),
        cmocka_unit_test(every_backdrop_is_its_layers_drawn_over_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
