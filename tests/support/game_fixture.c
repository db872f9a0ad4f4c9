#include "game_fixture.h"

#include "level/load.h"

static void note_state(void *game, const Sim *sim) {
    g_array_append_vals(((GameFixture *)game)->states, sim_state(sim), 1);
}

GameFixture *game_fixture_create(const AssetFolders *folders) {
    GameFixture *game = g_new(GameFixture, 1);
    *game = (GameFixture){.states = g_array_new(false, false, sizeof(SimState)), .frame_rate = 60};
    g_autoptr(GError) error = NULL;
    // This window never gets keyboard focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    game->app = app_create(folders, screen_table, (AppConfig){0}, &error);
    assert_no_error(error);
    SDL_SetWindowSize(game->app->window.handle, 480, 270);
    return game;
}

GameFixture *game_fixture_start(const char *level, const char *feel, SessionConfig config) {
    GameFixture *game = game_fixture_create(test_folders());
    g_autoptr(GError) error = NULL;
    game->level = level_load(test_folders(), level, &error);
    assert_no_error(error);
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), feel, &error);
    assert_no_error(error);
    SessionConfig whole = {.level = game->level,
                           .feel = file->feel,
                           .feel_path = file->files->pdata[0],
                           .script = config.script,
                           .record = config.record,
                           .workbench = true,
                           .on_tick = note_state,
                           .context = game};
    game->session = session_create(game->app, &whole, &error);
    assert_no_error(error);
    app_open_screen(game->app, SCREEN_PLAY, (ScreenArgs){.session = game->session});
    game_fixture_frames(game, 1);
    return game;
}

void game_fixture_destroy(GameFixture *game) {
    g_clear_pointer(&game->session, session_destroy);
    app_destroy(game->app);
    g_clear_pointer(&game->level, level_destroy);
    g_array_unref(game->states);
    g_free(game);
}

void game_fixture_frames(GameFixture *game, int count) {
    for (int i = 0; i < count && app_top_screen(game->app); i++) {
        game->now += 1 / game->frame_rate;
        assert_true(app_frame(game->app, game->now, NULL));
    }
}

void game_fixture_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key}}});
}

void game_fixture_window_event(SDL_WindowEventID what) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void game_fixture_tap(GameFixture *game, SDL_Scancode key) {
    game_fixture_key(key, true);
    game_fixture_key(key, false);
    game_fixture_frames(game, 2);
}

const SimState *game_fixture_state(const GameFixture *game) {
    return sim_state(game->session->sim);
}

const char *game_fixture_screen(const GameFixture *game) {
    const Screen *top = app_top_screen(game->app);
    return top ? top->type->name : "";
}

void game_fixture_hold(GameFixture *game, SDL_Scancode key, int frames) {
    game_fixture_key(key, true);
    game_fixture_frames(game, frames);
    game_fixture_key(key, false);
    game_fixture_frames(game, 1);
}

void game_fixture_click(GameFixture *game, const char *id) {
    UiRect area = ui_widget_rect(game->app->ui, id);
    if (area.w == 0) {
        fail_msg("there is no \"%s\" on the screen", id);
    }
    SDL_Rect at = ui_to_pixels(game->app->ui, ui_centred(area, 0, 0));
    for (int down = 1; down >= 0; down--) {
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = SDL_BUTTON_LEFT,
                                    .x = at.x,
                                    .y = at.y}});
        game_fixture_frames(game, 1);
    }
}

void game_fixture_assert_replays(const GameFixture *game) {
    g_autofree char *text = recorder_text(game->session->recorder);
    g_autoptr(Script) script = script_parse("recording", text, NULL);
    assert_non_null(script);
    assert_int_equal(script->ticks, game->states->len);
    g_autoptr(Sim) sim = sim_create(game->level, &script->feel);
    ScriptCursor cursor = {.script = script};
    ControlIntent intent;
    for (guint i = 0; script_next(&cursor, sim, &intent); i++) {
        const SimState *live = &g_array_index(game->states, SimState, i);
        assert_int_equal(sim_tick(sim, intent), live->events);
        assert_true(vec_equal(sim_state(sim)->position, live->position));
    }
}
