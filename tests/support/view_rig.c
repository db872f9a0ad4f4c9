#include "view_rig.h"

Level *view_rig_floor(int width, int height, double start_x) {
    Level *level = level_create("floor.txt", width, height, NULL);
    assert_non_null(level);
    for (int i = 0; i < 3 * width; i++) {
        level_set_cell(level, i % width, i / width, CELL_SOLID);
    }
    level->start = vec(start_x, 3);
    level->backdrop = false;
    return level;
}

static SDL_Renderer *open_window(ViewRig *rig, const char *driver, int width, int height) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    rig->window = SDL_CreateWindow("view", 0, 0, width, height, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(rig->window, -1, 0);
    SDL_RendererInfo info;
    assert_int_equal(SDL_GetRendererInfo(renderer, &info), 0);
    assert_string_equal(info.name, driver);
    return renderer;
}

ViewRig *view_rig_create(const char *driver, int width, int height, Level *level,
                         const Feel *feel) {
    ViewRig *rig = g_new0(ViewRig, 1);
    g_autofree char *name = g_uuid_string_random();
    rig->folders = (Folders){g_strdup(check_folders()->data), g_strdup(check_path(name))};
    rig->pixels = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    rig->renderer =
        driver ? open_window(rig, driver, width, height) : SDL_CreateSoftwareRenderer(rig->pixels);
    level_finish(level);
    rig->level = level;
    rig->sim = sim_create(level, feel);
    rig->frame.viewport = (SDL_Rect){0, 0, width, height};
    GError *error = NULL;
    rig->view = view_create(rig->renderer, &rig->folders, &error);
    assert_no_error(error);
    view_set_level(rig->view, level, &error);
    assert_no_error(error);
    view_snap(rig->view, rig->sim);
    view_draw(rig->view, rig->sim, &rig->frame);
    return rig;
}

void view_rig_destroy(ViewRig *rig) {
    view_destroy(rig->view);
    sim_destroy(rig->sim);
    level_destroy(rig->level);
    SDL_DestroyRenderer(rig->renderer);
    g_clear_pointer(&rig->window, SDL_DestroyWindow);
    SDL_FreeSurface(rig->pixels);
    folders_destroy(&rig->folders);
    g_free(rig);
}

const char *view_rig_write(const ViewRig *rig, const char *name, const char *text) {
    g_autofree char *folder = g_path_get_basename(rig->folders.user);
    g_autofree char *path = g_build_filename(folder, "sprites", name, NULL);
    return check_write(path, text);
}

unsigned view_rig_frame(ViewRig *rig, double seconds, ControlIntent intent) {
    unsigned events = 0;
    rig->owed += seconds * sim_feel(rig->sim)->time_tick_rate;
    while (rig->owed > 1 - 1e-9) {
        events |= sim_tick(rig->sim, intent);
        view_tick(rig->view, rig->sim);
        rig->owed -= 1;
    }
    rig->frame.share = rig->owed;
    rig->frame.elapsed = seconds;
    view_draw(rig->view, rig->sim, &rig->frame);
    SDL_RenderFlush(rig->renderer);
    return events;
}

unsigned view_rig_play(ViewRig *rig, int ticks, ControlIntent intent) {
    unsigned events = 0;
    for (int i = 0; i < ticks; i++) {
        events |= view_rig_frame(rig, 1 / sim_feel(rig->sim)->time_tick_rate, intent);
    }
    return events;
}

void view_rig_read(ViewRig *rig) {
    if (rig->window) {
        assert_int_equal(SDL_RenderReadPixels(rig->renderer, NULL, SDL_PIXELFORMAT_ARGB8888,
                                              rig->pixels->pixels, rig->pixels->pitch),
                         0);
    }
}

Uint32 view_rig_pixel(const ViewRig *rig, int x, int y) {
    return ((const Uint32 *)rig->pixels->pixels)[y * (rig->pixels->pitch / 4) + x] & 0xffffff;
}

guint view_rig_digest(ViewRig *rig) {
    guint digest = 0;
    view_rig_read(rig);
    for (int y = 0; y < rig->pixels->h; y++) {
        for (int x = 0; x < rig->pixels->w; x++) {
            digest = digest * 1000003 + view_rig_pixel(rig, x, y);
        }
    }
    return digest;
}

Box view_rig_seen(const ViewRig *rig) {
    SDL_Rect all = rig->frame.viewport;
    SDL_FPoint first = {(float)all.x, (float)all.y};
    SDL_FPoint last = {(float)(all.x + all.w), (float)(all.y + all.h)};
    return box_between(view_to_world(rig->view, first), view_to_world(rig->view, last));
}
