// SDL2_mixer, loaded when sound is first needed. Linking it would bring in its decoders' dozen
// libraries, which cost every command a quarter of its start-up.
#ifndef FEELKIT_VIEW_AUDIO_LIBRARY_H
#define FEELKIT_VIEW_AUDIO_LIBRARY_H

#include <SDL_mixer.h>
#include <stdbool.h>

#if defined(_WIN32)
#define AUDIO_LIBRARY_FILE "SDL2_mixer.dll"
#elif defined(__APPLE__)
#define AUDIO_LIBRARY_FILE "libSDL2_mixer-2.0.0.dylib"
#else
#define AUDIO_LIBRARY_FILE "libSDL2_mixer-2.0.so.0"
#endif

// clang-format off
#define AUDIO_LIBRARY_CALLS(CALL)                                                                  \
    CALL(OpenAudioDevice) CALL(CloseAudio) CALL(Quit) CALL(AllocateChannels)                       \
    CALL(LoadWAV_RW) CALL(FreeChunk) CALL(PlayChannelTimed) CALL(Playing) CALL(Volume)             \
    CALL(LoadMUS) CALL(FreeMusic) CALL(PlayMusic) CALL(VolumeMusic)
// clang-format on

// Mix_PlayMusic() is `PlayMusic`, and so on.
typedef struct AudioLibrary {
#define CALL(name) __typeof__(Mix_##name) *(name);
    AUDIO_LIBRARY_CALLS(CALL)
#undef CALL
} AudioLibrary;

// It stays loaded until the program ends. If not, SDL_GetError() says why.
bool audio_library_load(AudioLibrary *library);

#endif
