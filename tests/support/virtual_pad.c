#include "virtual_pad.h"

#include "test.h"

static int note_rumble(void *strength, Uint16 low, Uint16 high) {
    *(Uint16 *)strength = MAX(low, high);
    return 0;
}

SDL_Joystick *virtual_pad_attach(Uint16 vendor, Uint16 product, Uint16 *rumble) {
    SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
        .vendor_id = vendor,
        .product_id = product,
        .userdata = rumble,
        .Rumble = rumble ? note_rumble : NULL,
    };
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad);
    return pad;
}

void virtual_pad_detach(SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
        }
    }
    SDL_JoystickClose(pad);
}
