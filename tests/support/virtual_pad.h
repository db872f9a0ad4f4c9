// SDL's virtual pads, which send the same events as real ones. SDL's controllers must be started.
#ifndef FEELKIT_TESTS_VIRTUAL_PAD_H
#define FEELKIT_TESTS_VIRTUAL_PAD_H

#include <SDL.h>

// The USB ids decide what type of pad SDL reports. Each rumble's strength is written to
// `rumble`, unless that is NULL. Drive it with SDL_JoystickSetVirtualButton() and the related
// functions, which take SDL_CONTROLLER_BUTTON_ and SDL_CONTROLLER_AXIS_ numbers.
SDL_Joystick *virtual_pad_attach(Uint16 vendor, Uint16 product, Uint16 *rumble);
void virtual_pad_detach(SDL_Joystick *pad);

#endif
