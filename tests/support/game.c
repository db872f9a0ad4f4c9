#include "game.h"

#include "level/load.h"

static void note_state(void *game, const Sim *sim) {
    g_array_append_vals(((Game *)game)->states, sim_state(sim), 1);
}

Game *game_create(const Folders *folders) {
    Game *game = g_new(Game, 1);
    *game = (Game){.states = g_array_new(false, false, sizeof(SimState)), .frame_rate = 60};
    g_autoptr(GError) error = NULL;
    // Nothing gives this window the keyboard.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    game->shell = shell_create(folders, (ShellSetup){0}, &error);
    assert_no_error(error);
    SDL_SetWindowSize(game->shell->display.window, 480, 270);
    return game;
}

Game *game_start(const char *level, const char *feel, SessionSetup setup) {
    Game *game = game_create(check_folders());
    g_autoptr(GError) error = NULL;
    game->level = level_load(check_folders(), level, &error);
    assert_no_error(error);
    g_autoptr(FeelFile) file = feel_file_load(check_folders(), feel, &error);
    assert_no_error(error);
    SessionSetup whole = {.level = game->level,
                          .feel = file->feel,
                          .feel_path = file->files->pdata[0],
                          .script = setup.script,
                          .record = setup.record,
                          .workbench = true,
                          .live = true,
                          .on_tick = note_state,
                          .context = game};
    game->session = session_create(game->shell, &whole, &error);
    assert_no_error(error);
    play_screen_open(game->session);
    game_frames(game, 1);
    return game;
}

void game_stop(Game *game) {
    g_clear_pointer(&game->session, session_destroy);
    shell_destroy(game->shell);
    g_clear_pointer(&game->level, level_destroy);
    g_array_unref(game->states);
    g_free(game);
}

void game_frames(Game *game, int count) {
    for (int i = 0; i < count && game->shell->screens->len; i++) {
        game->now += 1 / game->frame_rate;
        assert_true(shell_frame(game->shell, game->now, NULL));
    }
}

void game_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key}}});
}

void game_window_event(SDL_WindowEventID what) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void game_tap(Game *game, SDL_Scancode key) {
    game_key(key, true);
    game_key(key, false);
    game_frames(game, 2);
}

const SimState *game_state(const Game *game) {
    return sim_state(game->session->sim);
}

const char *game_screen(const Game *game) {
    const GPtrArray *screens = game->shell->screens;
    return screens->len ? ((const Screen *)screens->pdata[screens->len - 1])->kind->name : "";
}
