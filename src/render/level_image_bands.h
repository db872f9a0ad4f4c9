// Shares work on a picture's rows among the processors.
#ifndef FEELKIT_RENDER_LEVEL_IMAGE_BANDS_H
#define FEELKIT_RENDER_LEVEL_IMAGE_BANDS_H

#include <SDL.h>
#include <glib.h>

typedef struct LevelImageBand {
    int top, bottom;    // the first row in, and the first out
    GByteArray *packed; // these two are for the work to fill
    unsigned long checksum;
} LevelImageBand;

// Calls `work` with each LevelImageBand and `context`, and returns the bands from the top down.
// They follow the picture's size alone, so every machine writes the same file.
GArray *level_image_in_bands(const SDL_Surface *surface, GFunc work, void *context);

#endif
