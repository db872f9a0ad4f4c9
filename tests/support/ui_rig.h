// A Ui on a software renderer, worked by the events that a mouse, keyboard and pad would send.
#ifndef FEELKIT_TESTS_UI_RIG_H
#define FEELKIT_TESTS_UI_RIG_H

#include "check.h"
#include "ui/ui.h"

typedef struct UiRig UiRig;

// `draw` runs between ui_begin() and ui_end(). The others may be NULL.
typedef struct UiRigScreen {
    void (*draw)(UiRig *rig);
    bool (*event)(UiRig *rig, const SDL_Event *event); // whether it used it
    InputMode (*mode)(UiRig *rig);
    void *data;
} UiRigScreen;

struct UiRig {
    UiRigScreen screen;
    SDL_Window *window;
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    Input *input;
    Ui *ui;
    double ratio, now;
};

// The drawable has these pixels, and is `ratio` times the window's size.
UiRig *ui_rig_create(int width, int height, double ratio, UiRigScreen screen);
void ui_rig_destroy(UiRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UiRig, ui_rig_destroy)

// Takes the events that are waiting in SDL's queue, and draws.
void ui_rig_frame(UiRig *rig);

// The middle of a widget. The test fails if it is not there.
Vec ui_rig_find(const UiRig *rig, const char *id);
// Queues a mouse event at a place in units.
void ui_rig_mouse(const UiRig *rig, Uint32 type, Vec at);

// Each of these runs frames until it has had its effect.
void ui_rig_click(UiRig *rig, const char *id);
void ui_rig_drag(UiRig *rig, Vec from, Vec to);
void ui_rig_key(UiRig *rig, SDL_Scancode key, Uint16 modifiers);
void ui_rig_type(UiRig *rig, const char *text); // and presses Enter
void ui_rig_button(UiRig *rig, SDL_Joystick *pad, SDL_GameControllerButton button);

#endif
