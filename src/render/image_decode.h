// An image file's bytes as a surface.
#ifndef FEELKIT_RENDER_IMAGE_DECODE_H
#define FEELKIT_RENDER_IMAGE_DECODE_H

#include <SDL.h>

// `ending`, such as "tga", may be NULL. On failure it returns NULL and sets SDL's error.
SDL_Surface *image_decode(const char *bytes, size_t length, const char *ending);

#endif
