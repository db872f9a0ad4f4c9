#include "ui_rig.h"

UiRig *ui_rig_create(int width, int height, double ratio, UiRigScreen screen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER), 0);
    g_autoptr(GError) error = NULL;
    UiRig *rig = g_new(UiRig, 1);
    *rig = (UiRig){.screen = screen, .ratio = ratio, .now = 1, .input = input_create()};
    rig->window = SDL_CreateWindow("rig", 0, 0, (int)(width / ratio), (int)(height / ratio), 0);
    rig->picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    rig->renderer = SDL_CreateSoftwareRenderer(rig->picture);
    g_autoptr(SchemeFile) scheme = scheme_file_load(check_folders(), "default", &error);
    assert_no_error(error);
    input_set_scheme(rig->input, &scheme->scheme);
    rig->ui = ui_create(rig->renderer, rig->window, rig->input, check_folders(), &error);
    assert_no_error(error);
    return rig;
}

void ui_rig_destroy(UiRig *rig) {
    ui_destroy(rig->ui);
    input_destroy(rig->input);
    SDL_DestroyRenderer(rig->renderer);
    SDL_FreeSurface(rig->picture);
    SDL_DestroyWindow(rig->window);
    SDL_Quit();
    g_free(rig);
}

void ui_rig_frame(UiRig *rig) {
    rig->now += 1.0 / 60;
    InputMode mode = ui_is_typing(rig->ui) ? INPUT_TEXT : INPUT_MENU;
    input_set_mode(rig->input, rig->screen.mode ? rig->screen.mode(rig) : mode);
    input_begin_frame(rig->input, rig->now);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        ui_event(rig->ui, &event);
        if (!rig->screen.event || !rig->screen.event(rig, &event)) {
            input_handle(rig->input, &event);
        }
    }
    ui_begin(rig->ui, rig->now);
    rig->screen.draw(rig);
    ui_end(rig->ui);
    SDL_RenderFlush(rig->renderer);
}

static void settle(UiRig *rig) {
    ui_rig_frame(rig);
    ui_rig_frame(rig);
}

Vec ui_rig_find(const UiRig *rig, const char *id) {
    UiRect area = ui_area_of(rig->ui, id);
    if (area.w == 0) {
        fail_msg("there is no \"%s\" on screen", id);
    }
    return vec(area.x + area.w / 2, area.y + area.h / 2);
}

void ui_rig_mouse(const UiRig *rig, Uint32 type, Vec at) {
    at = vec_scale(at, ui_scale(rig->ui) / rig->ratio);
    SDL_Event event = {.motion = {.type = type, .x = (int)at.x, .y = (int)at.y}};
    if (type != SDL_MOUSEMOTION) {
        event.button = (SDL_MouseButtonEvent){
            .type = type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y};
    }
    SDL_PushEvent(&event);
}

void ui_rig_click(UiRig *rig, const char *id) {
    ui_rig_mouse(rig, SDL_MOUSEBUTTONDOWN, ui_rig_find(rig, id));
    ui_rig_mouse(rig, SDL_MOUSEBUTTONUP, ui_rig_find(rig, id));
    settle(rig);
}

void ui_rig_drag(UiRig *rig, Vec from, Vec to) {
    ui_rig_mouse(rig, SDL_MOUSEBUTTONDOWN, from);
    for (int step = 0; step <= 3; step++) {
        ui_rig_mouse(rig, SDL_MOUSEMOTION, vec_lerp(from, to, step / 3.0));
        ui_rig_frame(rig);
    }
    ui_rig_mouse(rig, SDL_MOUSEBUTTONUP, to);
    settle(rig);
}

void ui_rig_key(UiRig *rig, SDL_Scancode key, Uint16 modifiers) {
    SDL_Keysym symbol = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = symbol}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = symbol}});
    settle(rig);
}

void ui_rig_type(UiRig *rig, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    g_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    ui_rig_key(rig, SDL_SCANCODE_RETURN, 0);
}

void ui_rig_button(UiRig *rig, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, 1);
    ui_rig_frame(rig);
    SDL_JoystickSetVirtualButton(pad, button, 0);
    ui_rig_frame(rig);
}
