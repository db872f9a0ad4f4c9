// Textures go to a graphics card as a level opens, and not during play. Xvfb emulates the card.
#include <dlfcn.h>

#include "formats/script.h"
#include "support/game_fixture.h"
#include "support/gui_driver.h"

static int uploads;

// The game's calls come here first.
int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    union {
        void *address;
        int (*call)(SDL_Texture *, const SDL_Rect *, const void *, int);
    } real = {dlsym(RTLD_NEXT, "SDL_UpdateTexture")};
    uploads++;
    return real.call(texture, rect, pixels, pitch);
}

static void play_route(const char *level) {
    g_autofree char *path = script_shipped_route_path(test_folders(), level);
    g_autoptr(Script) route = script_load(path, NULL);
    assert_non_null(route);
    g_autoptr(GameFixture) game =
        game_fixture_start(level, "default", (SessionConfig){.script = route});
    SDL_SetWindowSize(game->app->window.handle, 1280, 720);
    game_fixture_frames(game, 10);
    assert_true(uploads > 0);
    uploads = 0;
    game_fixture_frames(game, 900);
    assert_int_equal(uploads, 0);
}

TEST(signs_labels_ghosts_and_high_layers_are_ready_before_they_show) {
    WITHOUT_LEAK_CHECK(play_route("gym"));
    WITHOUT_LEAK_CHECK(play_route("first-steps"));
}

int main(void) {
    g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    g_setenv("GALLIUM_NOOP", "1", true); // Mesa skips the drawing itself
    g_setenv("SDL_RENDER_DRIVER", "opengl", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signs_labels_ghosts_and_high_layers_are_ready_before_they_show),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
