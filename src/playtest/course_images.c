// Renders the course images that are embedded in result files.
#include <SDL_image.h>
#include <math.h>

#include "playtest/playtest.h"
#include "render/level_image.h"

// Enough for the width of a report, and small enough to mail.
enum { PICTURE_WIDTH = 1400, PICTURE_HEIGHT = 700, PICTURE_QUALITY = 60 };

static GBytes *to_jpeg(SDL_Surface *surface) {
    // The buffer allows for JPEG's tables and for an image that does not compress.
    size_t capacity = (size_t)surface->w * (size_t)surface->h * 4 + 65536;
    g_autofree void *bytes = g_malloc(capacity);
    SDL_RWops *stream = SDL_RWFromMem(bytes, (int)capacity);
    bool saved = IMG_SaveJPG_RW(surface, stream, false, PICTURE_QUALITY) == 0;
    GBytes *jpeg = g_bytes_new(bytes, saved ? (gsize)SDL_RWtell(stream) : 0);
    SDL_RWclose(stream);
    return jpeg;
}

json_t *playtest_describe_study(const AssetFolders *folders, const Study *study, GError **error) {
    json_auto_t *description = result_describe_study(study);
    for (int i = 0; i < study->course_count; i++) {
        const Level *level = study->courses[i].level;
        double scale =
            fmin((double)PICTURE_WIDTH / level->width, (double)PICTURE_HEIGHT / level->height);
        scale = fmin(scale >= 1 ? floor(scale) : scale, level_image_native_scale(level));
        g_autoptr(LevelImage) image = level_image_create(folders, level, scale, error);
        if (!image) {
            return NULL;
        }
        level_image_fill_background(image);
        Vec size = vec_scale(vec(image->surface->w, -image->surface->h), 1 / image->scale);
        g_autoptr(GBytes) jpeg = to_jpeg(image->surface);
        result_set_course_image(description, i,
                                box_between(image->corner, vec_add(image->corner, size)), jpeg);
    }
    return json_incref(description);
}
