#include "app/gpu.h"

#include <SDL_opengl.h>
#include <glib.h>

bool gpu_may_exist(void) {
#ifdef __linux__
    g_autoptr(GDir) devices = g_dir_open("/dev/dri", 0, NULL);
    for (const char *name; devices && (name = g_dir_read_name(devices));) {
        if (g_str_has_prefix(name, "renderD")) {
            return true;
        }
    }
    return g_file_test("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
           g_file_test("/dev/dxg", G_FILE_TEST_EXISTS);
#else
    return true;
#endif
}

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
