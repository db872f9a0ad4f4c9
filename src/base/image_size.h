// The size that an image's header states, so that a huge one is refused before it is decoded.
#ifndef FEELKIT_BASE_IMAGE_SIZE_H
#define FEELKIT_BASE_IMAGE_SIZE_H

#include <stdint.h>

typedef struct ImageSize {
    int64_t width, height;
} ImageSize;

// Zero unless the file is a PNG, JPEG, GIF, BMP or WebP image.
ImageSize image_size_read(const char *path);

#endif
