#include "view/audio_library.h"

#include <SDL.h>
#include <string.h>

// ISO C has no cast from an object's address to a function's, so the address is copied.
static bool find(void *handle, const char *name, void *function) {
    void *address = SDL_LoadFunction(handle, name);
    memcpy(function, &address, sizeof address);
    return address;
}

bool audio_library_load(AudioLibrary *library) {
    void *handle = SDL_LoadObject(AUDIO_LIBRARY_FILE);
#define CALL(name) &&find(handle, "Mix_" #name, &library->name)
    return handle AUDIO_LIBRARY_CALLS(CALL);
#undef CALL
}
