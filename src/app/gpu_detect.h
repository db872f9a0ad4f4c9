// Finds out whether a graphics card does the drawing. Without one, OpenGL is emulated, which is
// slower and takes several times the memory of SDL's software renderer.
#ifndef FEELKIT_APP_GPU_DETECT_H
#define FEELKIT_APP_GPU_DETECT_H

#include <SDL.h>
#include <stdbool.h>

// Whether the renderer, which must be the one last created, draws with emulated OpenGL.
bool gpu_is_emulated(SDL_Renderer *renderer);

#endif
