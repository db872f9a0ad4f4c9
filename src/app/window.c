#include "app/window.h"

#include <locale.h>
#include <math.h>

#include "app/gpu_detect.h"
#include "app/platform.h"
#include "render/image_file.h"
#include "render/texture.h"

// The art is drawn for a view of the base size, and is sharpest at whole multiples of it.
enum { BASE_WIDTH = 640, BASE_HEIGHT = 360, DEFAULT_SCALE = 2 };
enum { MIN_WIDTH = 480, MIN_HEIGHT = 270 };

static const FileLocation program = {"feelkit", 0};

static bool video_is_invisible(void) {
    const char *const drivers[] = {"offscreen", "dummy", "evdev", NULL};
    return g_strv_contains(drivers, SDL_GetCurrentVideoDriver());
}

// With no display, SDL falls back on a driver that shows nothing.
static bool start_video(GError **error) {
    const char *requested = SDL_GetHint(SDL_HINT_VIDEODRIVER);
#ifdef __linux__
    // Wayland cannot be found without these, and its library would print an error.
    if (!requested && !g_getenv("XDG_RUNTIME_DIR") && !g_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
    }
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || (!(requested && *requested) && video_is_invisible())) {
        return error_fail(error, program,
                          "there is no display to open a window on; play from a desktop, or set "
                          "DISPLAY. The commands that print or write files need none");
    }
    return true;
}

SDL_Point window_size_for_screen(int screen_width, int screen_height) {
    double largest = fmin((double)screen_width / BASE_WIDTH, (double)screen_height / BASE_HEIGHT);
    double scale = fmin(fmax(round(largest * 2 / 3), DEFAULT_SCALE), largest);
    return (SDL_Point){MAX((int)lround(scale * BASE_WIDTH), MIN_WIDTH),
                       MAX((int)lround(scale * BASE_HEIGHT), MIN_HEIGHT)};
}

// SDL measures screens and windows in the same unit, whether that is pixels or scaled points.
static SDL_Point initial_size(void) {
    SDL_Rect screen;
    if (video_is_invisible() || SDL_GetDisplayUsableBounds(0, &screen) != 0 ||
        SDL_RectEmpty(&screen)) {
        return (SDL_Point){DEFAULT_SCALE * BASE_WIDTH, DEFAULT_SCALE * BASE_HEIGHT};
    }
    return window_size_for_screen(screen.w, screen.h);
}

// SDL's environment variables override these hints.
static void prefer_software_renderer(void) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
}

// The window stays hidden, since it may have to be made again for another renderer.
static void create_window(Window *window, bool full_screen) {
    bool software = g_strcmp0(SDL_GetHint(SDL_HINT_RENDER_DRIVER), "software") == 0;
    window->vsync = window->paced && !software;
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Point size = initial_size();
    // SDL asks OpenGL for a depth buffer, which its renderer never uses.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->handle = SDL_CreateWindow(NULL, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                      size.y, flags);
    if (window->handle) {
        SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
        window->renderer =
            SDL_CreateRenderer(window->handle, -1, window->vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    }
}

static void destroy_window(Window *window) {
    g_clear_pointer(&window->renderer, SDL_DestroyRenderer);
    g_clear_pointer(&window->handle, SDL_DestroyWindow);
}

bool window_create_renderer(Window *window, bool full_screen, bool try_gpu) {
    // On Wayland, SDL needs OpenGL to show anything.
    bool software_works = g_str_equal(SDL_GetCurrentVideoDriver(), "x11") ||
                          g_str_equal(SDL_GetCurrentVideoDriver(), "emscripten");
    if (software_works && !try_gpu) {
        prefer_software_renderer();
    }
    const char *requested = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool may_switch = software_works && !(requested && *requested);
    create_window(window, full_screen);
    if (may_switch && (!window->renderer || gpu_is_emulated(window->renderer))) {
        destroy_window(window);
        prefer_software_renderer();
        create_window(window, full_screen);
    }
    return window->renderer != NULL;
}

bool window_open(Window *window, bool paced, bool full_screen, GError **error) {
    // SDL_QUIT then only ever means a signal, which quits without asking.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    // Before SDL 2.28, waiting for an event without taking it fills the queue with these markers.
    SDL_SetHint(SDL_HINT_POLL_SENTINEL, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Naming a renderer would otherwise switch this off.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    *window = (Window){.paced = paced};
    if (!start_video(error)) {
        return false;
    }
    if (!window_create_renderer(window, full_screen, platform_may_have_gpu())) {
        return error_fail(error, program, "cannot open a window: %s", SDL_GetError());
    }
    texture_start_sharing(window->renderer);
    window_set_title(window, "feelkit");
    SDL_ShowWindow(window->handle);
    return true;
}

// In a UTF-8 locale, SDL gives X11's WM_NAME a type that tools such as xdotool cannot read.
void window_set_title(const Window *window, const char *title) {
    g_autofree char *locale = g_strdup(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, g_str_is_ascii(title) ? "C" : locale);
    SDL_SetWindowTitle(window->handle, title);
    setlocale(LC_CTYPE, locale);
}

void window_close(Window *window) {
    texture_stop_sharing(window->renderer);
    destroy_window(window);
    SDL_Quit();
}

void window_wait(Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    // The rate is rounded, so stay just ahead of it where vsync should be setting the pace.
    int rate = (mode.refresh_rate > 0 ? mode.refresh_rate : 60) + window->vsync;
    gint64 now = g_get_monotonic_time();
    window->next_frame_us = MAX(window->next_frame_us + G_USEC_PER_SEC / rate, now);
    g_usleep((gulong)(window->next_frame_us - now));
}

bool window_is_full_screen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool window_save_png(const Window *window, const char *path, GError **error) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    bool captured = surface && SDL_RenderReadPixels(window->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                                    surface->pixels, surface->pitch) == 0;
    bool saved = captured ? image_file_save_png(surface, path, error)
                          : error_fail(error, ((FileLocation){path, 0}), "cannot be made: %s",
                                       SDL_GetError());
    SDL_FreeSurface(surface);
    return saved;
}
