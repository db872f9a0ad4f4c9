#include "app/gpu_detect.h"

#include <SDL_opengl.h>
#include <glib.h>

bool gpu_is_emulated(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !g_str_has_prefix(info.name, "opengl")) {
        return false;
    }
    union {
        void *address;
        const GLubyte *(APIENTRY *call)(GLenum);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.address ? (const char *)get_string.call(GL_RENDERER) : NULL;
    const char *const emulators[] = {"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader"};
    for (size_t i = 0; name && i < G_N_ELEMENTS(emulators); i++) {
        if (strstr(name, emulators[i])) {
            return true;
        }
    }
    return false;
}
