// Resizes pixel art. Each new pixel is the mean of the area that it covers, so the art stays sharp
// and even at any scale, and nothing bleeds from one tile into the next.
#ifndef FEELKIT_RENDER_RESAMPLE_H
#define FEELKIT_RENDER_RESAMPLE_H

// A view of ARGB8888 pixels. It does not own them.
typedef struct Raster {
    void *pixels;
    int pitch; // bytes from one row to the next
    int width, height;
    int tile; // pixels a side
} Raster;

// Both hold the same number of tiles.
void resample(const Raster *from, const Raster *to);

#endif
