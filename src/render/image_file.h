// Reads and writes image files through SDL2_image.
#ifndef FEELKIT_RENDER_IMAGE_FILE_H
#define FEELKIT_RENDER_IMAGE_FILE_H

#include <SDL.h>

#include "base/error.h"

// Loads a file of at most `max_mib` MiB as a surface with the given SDL pixel format.
SDL_Surface *image_file_load(const char *path, int max_mib, Uint32 format, GError **error);

// Replaces the file atomically.
bool image_file_save_png(SDL_Surface *surface, const char *path, GError **error);

#endif
