// The window's first size and the choice of renderer. Xvfb has only emulated OpenGL.
#include "app/gpu_detect.h"
#include "app/window.h"
#include "support/gui_driver.h"

TEST(the_window_is_sized_from_the_screen) {
    const struct {
        SDL_Point screen, window;
    } cases[] = {
        {{1024, 768}, {1024, 576}},   {{1280, 720}, {1280, 720}},   {{1366, 768}, {1280, 720}},
        {{1920, 1080}, {1280, 720}},  {{2560, 1440}, {1920, 1080}}, {{3840, 2160}, {2560, 1440}},
        {{3840, 2096}, {2560, 1440}}, {{5120, 1440}, {1920, 1080}}, {{1080, 1920}, {1080, 608}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SDL_Point size = window_size_for_screen(cases[i].screen.x, cases[i].screen.y);
        assert_int_equal(size.x, cases[i].window.x);
        assert_int_equal(size.y, cases[i].window.y);
    }
}

TEST(the_program_opens_a_large_window_on_a_4k_screen) {
    const char *shot = test_temp_path("shot.png");
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){
        "xvfb-run", "-a", "-s", "-screen 0 3840x2160x24", g_getenv("FEELKIT"), "play",
        test_write_file("flat.txt", "P...\n####\n"), "--frames", "1", "--screenshot", shot, NULL});
    assert_int_equal(outcome.status, 0);
    g_autofree char *png = test_read_file(shot);
    guint32 size[2];
    memcpy(size, png + 16, sizeof size);
    assert_int_equal(GUINT32_FROM_BE(size[0]), 2560);
    assert_int_equal(GUINT32_FROM_BE(size[1]), 1440);
}

// As on a machine that has a render node.
static void assert_renderer(const char *expected, bool emulated) {
    Window window = {.paced = true};
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    WITHOUT_LEAK_CHECK(assert_true(window_create_renderer(&window, false, true)));
    SDL_RendererInfo info;
    SDL_GetRendererInfo(window.renderer, &info);
    assert_string_equal(info.name, expected);
    assert_int_equal(gpu_is_emulated(window.renderer), emulated);
    assert_int_equal(window.vsync, emulated);
    window_close(&window);
}

TEST(emulated_opengl_is_replaced_unless_it_was_asked_for) {
    g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    g_setenv("SDL_RENDER_DRIVER", "opengl", true);
    assert_renderer("opengl", true);
    g_unsetenv("SDL_RENDER_DRIVER");
    assert_renderer("software", false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_is_sized_from_the_screen),
        cmocka_unit_test(the_program_opens_a_large_window_on_a_4k_screen),
        cmocka_unit_test(emulated_opengl_is_replaced_unless_it_was_asked_for),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
