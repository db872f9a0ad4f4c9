#include "view_fixture.h"

Level *view_fixture_floor(int width, int height, double start_x) {
    Level *level = level_create("floor.txt", width, height, NULL);
    assert_non_null(level);
    for (int i = 0; i < 3 * width; i++) {
        level_set_cell(level, i % width, i / width, CELL_SOLID);
    }
    level->start = vec(start_x, 3);
    level->backdrop = false;
    return level;
}

static SDL_Renderer *open_window(ViewFixture *fixture, const char *driver, int width, int height) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    fixture->window = SDL_CreateWindow("view", 0, 0, width, height, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(fixture->window, -1, 0);
    SDL_RendererInfo info;
    assert_int_equal(SDL_GetRendererInfo(renderer, &info), 0);
    assert_string_equal(info.name, driver);
    return renderer;
}

ViewFixture *view_fixture_create(const char *driver, int width, int height, Level *level,
                                 const Feel *feel) {
    ViewFixture *fixture = g_new0(ViewFixture, 1);
    g_autofree char *name = g_uuid_string_random();
    fixture->folders =
        (AssetFolders){g_strdup(test_folders()->data), g_strdup(test_temp_path(name))};
    fixture->pixels = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    fixture->renderer = driver ? open_window(fixture, driver, width, height)
                               : SDL_CreateSoftwareRenderer(fixture->pixels);
    level_finish(level);
    fixture->level = level;
    fixture->sim = sim_create(level, feel);
    fixture->frame.viewport = (SDL_Rect){0, 0, width, height};
    GError *error = NULL;
    fixture->view = view_create(fixture->renderer, &fixture->folders, &error);
    assert_no_error(error);
    view_set_level(fixture->view, level, &error);
    assert_no_error(error);
    view_snap(fixture->view, fixture->sim);
    view_draw(fixture->view, fixture->sim, &fixture->frame);
    return fixture;
}

void view_fixture_destroy(ViewFixture *fixture) {
    view_destroy(fixture->view);
    sim_destroy(fixture->sim);
    level_destroy(fixture->level);
    SDL_DestroyRenderer(fixture->renderer);
    g_clear_pointer(&fixture->window, SDL_DestroyWindow);
    SDL_FreeSurface(fixture->pixels);
    asset_folders_destroy(&fixture->folders);
    g_free(fixture);
}

const char *view_fixture_write(const ViewFixture *fixture, const char *name, const char *text) {
    g_autofree char *folder = g_path_get_basename(fixture->folders.user);
    g_autofree char *path = g_build_filename(folder, "sprites", name, NULL);
    return test_write_file(path, text);
}

unsigned view_fixture_frame(ViewFixture *fixture, double seconds, ControlIntent intent) {
    unsigned events = 0;
    fixture->tick_fraction += seconds * sim_feel(fixture->sim)->time_tick_rate;
    while (fixture->tick_fraction > 1 - 1e-9) {
        events |= sim_tick(fixture->sim, intent);
        view_tick(fixture->view, fixture->sim);
        fixture->tick_fraction -= 1;
    }
    fixture->frame.fraction = fixture->tick_fraction;
    fixture->frame.elapsed = seconds;
    view_draw(fixture->view, fixture->sim, &fixture->frame);
    SDL_RenderFlush(fixture->renderer);
    return events;
}

unsigned view_fixture_play(ViewFixture *fixture, int ticks, ControlIntent intent) {
    unsigned events = 0;
    for (int i = 0; i < ticks; i++) {
        events |= view_fixture_frame(fixture, 1 / sim_feel(fixture->sim)->time_tick_rate, intent);
    }
    return events;
}

void view_fixture_read(ViewFixture *fixture) {
    if (fixture->window) {
        assert_int_equal(SDL_RenderReadPixels(fixture->renderer, NULL, SDL_PIXELFORMAT_ARGB8888,
                                              fixture->pixels->pixels, fixture->pixels->pitch),
                         0);
    }
}

Uint32 view_fixture_pixel(const ViewFixture *fixture, int x, int y) {
    return ((const Uint32 *)fixture->pixels->pixels)[y * (fixture->pixels->pitch / 4) + x] &
           0xffffff;
}

guint view_fixture_hash(ViewFixture *fixture) {
    guint digest = 0;
    view_fixture_read(fixture);
    for (int y = 0; y < fixture->pixels->h; y++) {
        for (int x = 0; x < fixture->pixels->w; x++) {
            digest = digest * 1000003 + view_fixture_pixel(fixture, x, y);
        }
    }
    return digest;
}

Box view_fixture_visible_box(const ViewFixture *fixture) {
    SDL_Rect all = fixture->frame.viewport;
    SDL_FPoint first = {(float)all.x, (float)all.y};
    SDL_FPoint last = {(float)(all.x + all.w), (float)(all.y + all.h)};
    return box_between(view_to_world(fixture->view, first), view_to_world(fixture->view, last));
}
