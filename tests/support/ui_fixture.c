#include "ui_fixture.h"

UiFixture *ui_fixture_create(int width, int height, double ratio, UiFixtureScreen screen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER), 0);
    g_autoptr(GError) error = NULL;
    UiFixture *fixture = g_new(UiFixture, 1);
    *fixture = (UiFixture){.screen = screen, .ratio = ratio, .now = 1, .input = input_create()};
    fixture->window =
        SDL_CreateWindow("test", 0, 0, (int)(width / ratio), (int)(height / ratio), 0);
    fixture->picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    fixture->renderer = SDL_CreateSoftwareRenderer(fixture->picture);
    g_autoptr(SchemeFile) scheme = scheme_file_load(test_folders(), "default", &error);
    assert_no_error(error);
    input_set_scheme(fixture->input, &scheme->scheme);
    fixture->ui =
        ui_create(fixture->renderer, fixture->window, fixture->input, test_folders(), &error);
    assert_no_error(error);
    return fixture;
}

void ui_fixture_destroy(UiFixture *fixture) {
    ui_destroy(fixture->ui);
    input_destroy(fixture->input);
    SDL_DestroyRenderer(fixture->renderer);
    SDL_FreeSurface(fixture->picture);
    SDL_DestroyWindow(fixture->window);
    SDL_Quit();
    g_free(fixture);
}

void ui_fixture_frame(UiFixture *fixture) {
    fixture->now += 1.0 / 60;
    InputMode mode = ui_is_typing(fixture->ui) ? INPUT_TEXT : INPUT_MENU;
    input_set_mode(fixture->input, fixture->screen.mode ? fixture->screen.mode(fixture) : mode);
    input_begin_frame(fixture->input, fixture->now);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        ui_event(fixture->ui, &event);
        if (!fixture->screen.event || !fixture->screen.event(fixture, &event)) {
            input_handle(fixture->input, &event);
        }
    }
    ui_begin(fixture->ui, fixture->now);
    fixture->screen.draw(fixture);
    ui_end(fixture->ui);
    SDL_RenderFlush(fixture->renderer);
}

static void settle(UiFixture *fixture) {
    ui_fixture_frame(fixture);
    ui_fixture_frame(fixture);
}

Vec ui_fixture_find(const UiFixture *fixture, const char *id) {
    UiRect area = ui_widget_rect(fixture->ui, id);
    if (area.w == 0) {
        fail_msg("there is no \"%s\" on screen", id);
    }
    return vec(area.x + area.w / 2, area.y + area.h / 2);
}

void ui_fixture_mouse(const UiFixture *fixture, Uint32 type, Vec at) {
    at = vec_scale(at, ui_scale(fixture->ui) / fixture->ratio);
    SDL_Event event = {.motion = {.type = type, .x = (int)at.x, .y = (int)at.y}};
    if (type != SDL_MOUSEMOTION) {
        event.button = (SDL_MouseButtonEvent){
            .type = type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y};
    }
    SDL_PushEvent(&event);
}

void ui_fixture_click(UiFixture *fixture, const char *id) {
    ui_fixture_mouse(fixture, SDL_MOUSEBUTTONDOWN, ui_fixture_find(fixture, id));
    ui_fixture_mouse(fixture, SDL_MOUSEBUTTONUP, ui_fixture_find(fixture, id));
    settle(fixture);
}

void ui_fixture_drag(UiFixture *fixture, Vec from, Vec to) {
    ui_fixture_mouse(fixture, SDL_MOUSEBUTTONDOWN, from);
    for (int step = 0; step <= 3; step++) {
        ui_fixture_mouse(fixture, SDL_MOUSEMOTION, vec_lerp(from, to, step / 3.0));
        ui_fixture_frame(fixture);
    }
    ui_fixture_mouse(fixture, SDL_MOUSEBUTTONUP, to);
    settle(fixture);
}

void ui_fixture_key(UiFixture *fixture, SDL_Scancode key, Uint16 modifiers) {
    SDL_Keysym symbol = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = symbol}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = symbol}});
    settle(fixture);
}

void ui_fixture_type(UiFixture *fixture, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    g_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    ui_fixture_key(fixture, SDL_SCANCODE_RETURN, 0);
}

void ui_fixture_button(UiFixture *fixture, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, 1);
    ui_fixture_frame(fixture);
    SDL_JoystickSetVirtualButton(pad, button, 0);
    ui_fixture_frame(fixture);
}
