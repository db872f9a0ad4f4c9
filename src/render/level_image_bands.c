#include "render/level_image_bands.h"

enum { BAND_PIXELS = 1 << 17 };

GArray *level_image_in_bands(const SDL_Surface *surface, GFunc work, void *context) {
    int rows = BAND_PIXELS / surface->w + 1;
    GArray *bands = g_array_new(FALSE, TRUE, sizeof(LevelImageBand));
    g_array_set_size(bands, (guint)((surface->h + rows - 1) / rows));
    GThreadPool *pool = g_thread_pool_new(work, context, (int)g_get_num_processors(), FALSE, NULL);
    for (int i = 0; i < (int)bands->len; i++) {
        LevelImageBand *band = &g_array_index(bands, LevelImageBand, i);
        *band = (LevelImageBand){.top = i * rows, .bottom = MIN((i + 1) * rows, surface->h)};
        g_thread_pool_push(pool, band, NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    return bands;
}
