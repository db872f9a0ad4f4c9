#include "app/display.h"

#include <SDL_image.h>
#include <locale.h>

#include "base/file.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720, LEAST_WIDTH = 480, LEAST_HEIGHT = 270 };

static const Place program = {"feelkit", 0};

// With no display, SDL falls back on a driver that shows nothing.
static bool start_video(GError **error) {
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const char *const unseen[] = {"offscreen", "dummy", "evdev", NULL};
#ifdef __linux__
    // Wayland cannot be found without these, and its library would complain aloud.
    if (!asked && !g_getenv("XDG_RUNTIME_DIR") && !g_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
    }
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (!(asked && *asked) && g_strv_contains(unseen, SDL_GetCurrentVideoDriver()))) {
        return problem(error, program,
                       "there is no display to open a window on; play from a desktop, or set "
                       "DISPLAY. The commands that print or write files need none");
    }
    return true;
}

// Without a graphics card, GL is emulated: slower and many times larger than SDL's own software
// renderer. Asking GL itself would already cost that, so look for the card's device instead.
static bool gl_is_emulated(void) {
#ifdef __linux__
    const char *const devices[] = {"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++) {
        if (g_file_test(devices[i], G_FILE_TEST_EXISTS)) {
            return false;
        }
    }
    // On Wayland, SDL needs GL to show anything.
    return g_str_equal(SDL_GetCurrentVideoDriver(), "x11");
#else
    return false;
#endif
}

// SDL's environment variables outrank every hint set here.
static void choose_renderer(void) {
    if (gl_is_emulated()) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    }
    // Naming a renderer would otherwise switch this off.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
}

bool display_open(Display *display, bool paced, bool full_screen, GError **error) {
    // SDL_QUIT is then left to mean a signal, which cannot be answered with a question.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    // Before SDL 2.28, waiting for an event without taking it fills the queue with these markers.
    SDL_SetHint(SDL_HINT_POLL_SENTINEL, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!start_video(error)) {
        return false;
    }
    choose_renderer();
    bool software = g_strcmp0(SDL_GetHint(SDL_HINT_RENDER_DRIVER), "software") == 0;
    *display = (Display){.paced = paced, .vsync = paced && !software};
    // Hidden until it has a renderer, which may have to make the window anew.
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->window = SDL_CreateWindow(NULL, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       WINDOW_WIDTH, WINDOW_HEIGHT, flags);
    if (display->window) {
        SDL_SetWindowMinimumSize(display->window, LEAST_WIDTH, LEAST_HEIGHT);
        display->renderer =
            SDL_CreateRenderer(display->window, -1, display->vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    }
    if (!display->renderer) {
        return problem(error, program, "cannot open a window: %s", SDL_GetError());
    }
    display_set_title(display, "feelkit");
    SDL_ShowWindow(display->window);
    return true;
}

// In a UTF-8 locale, SDL gives X11's WM_NAME a type that tools such as xdotool cannot read.
void display_set_title(const Display *display, const char *title) {
    g_autofree char *locale = g_strdup(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, g_str_is_ascii(title) ? "C" : locale);
    SDL_SetWindowTitle(display->window, title);
    setlocale(LC_CTYPE, locale);
}

void display_close(Display *display) {
    g_clear_pointer(&display->renderer, SDL_DestroyRenderer);
    g_clear_pointer(&display->window, SDL_DestroyWindow);
    SDL_Quit();
}

void display_wait(Display *display) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    // The rate is rounded, so stay just ahead of it where vsync should be setting the pace.
    int rate = (mode.refresh_rate > 0 ? mode.refresh_rate : 60) + display->vsync;
    gint64 now = g_get_monotonic_time();
    display->frame_due = MAX(display->frame_due + G_USEC_PER_SEC / rate, now);
    g_usleep((gulong)(display->frame_due - now));
}

bool display_is_full_screen(const Display *display) {
    return SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
}

bool display_is_hidden(const Display *display) {
    return SDL_GetWindowFlags(display->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool display_save_png(const Display *display, const char *path, GError **error) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    // Room for a picture that does not compress at all.
    int room = (width * 4 + 64) * height + 1024;
    g_autofree char *bytes = g_malloc((gsize)room);
    SDL_RWops *png = SDL_RWFromMem(bytes, room);
    bool made = picture &&
                SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                     picture->pixels, picture->pitch) == 0 &&
                IMG_SavePNG_RW(picture, png, false) == 0;
    gssize length = (gssize)SDL_RWtell(png);
    SDL_RWclose(png);
    SDL_FreeSurface(picture);
    return made ? file_write(path, bytes, length, error)
                : problem(error, ((Place){path, 0}), "cannot be made: %s", SDL_GetError());
}
