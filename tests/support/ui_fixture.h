// A Ui on a software renderer, driven by the events that a mouse, keyboard and pad would send.
#ifndef FEELKIT_TESTS_SUPPORT_UI_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_UI_FIXTURE_H

#include "test.h"
#include "ui/ui.h"

typedef struct UiFixture UiFixture;

// `draw` runs between ui_begin() and ui_end(). The others may be NULL.
typedef struct UiFixtureScreen {
    void (*draw)(UiFixture *fixture);
    bool (*event)(UiFixture *fixture, const SDL_Event *event); // whether it used it
    InputMode (*mode)(UiFixture *fixture);
    void *data;
} UiFixtureScreen;

struct UiFixture {
    UiFixtureScreen screen;
    SDL_Window *window;
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    Input *input;
    Ui *ui;
    double ratio, now;
};

// The drawable has these pixels, and is `ratio` times the window's size.
UiFixture *ui_fixture_create(int width, int height, double ratio, UiFixtureScreen screen);
void ui_fixture_destroy(UiFixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UiFixture, ui_fixture_destroy)

// Handles the events that are waiting in SDL's queue, and draws.
void ui_fixture_frame(UiFixture *fixture);

// The middle of a widget. The test fails if it is not there.
Vec ui_fixture_find(const UiFixture *fixture, const char *id);
// Queues a mouse event at a position in UI units.
void ui_fixture_mouse(const UiFixture *fixture, Uint32 type, Vec at);

// Each of these runs frames until it has had its effect.
void ui_fixture_click(UiFixture *fixture, const char *id);
void ui_fixture_drag(UiFixture *fixture, Vec from, Vec to);
void ui_fixture_key(UiFixture *fixture, SDL_Scancode key, Uint16 modifiers);
void ui_fixture_type(UiFixture *fixture, const char *text); // and presses Enter
void ui_fixture_button(UiFixture *fixture, SDL_Joystick *pad, SDL_GameControllerButton button);

#endif
