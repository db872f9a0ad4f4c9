# Compiles the libraries for one PLATFORM (web or windows) from Debian's source packages.
# tools/make/ports.mk runs this in the cache folder, with CC, CXX and AR naming the cross tools.
# It leaves PLATFORM/libraries.a, include/ and LICENSES.txt there.

RECIPE := $(dir $(lastword $(MAKEFILE_LIST)))
LIBRARIES := libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype box2d glib2.0 jansson expat \
    zlib libzstd

.DELETE_ON_ERROR:
.PHONY: all
all: $(PLATFORM)/libraries.a

# The lists below look for files, so the sources have to come first. Make starts again after this.
include fetched.mk
fetched.mk:
	$(RECIPE)fetch $(LIBRARIES)
	touch $@

# Each library has its files, as patterns under source/LIBRARY, and its flags.
libsdl2.files := $(addprefix src/,$(addsuffix /*.c,. atomic audio audio/dummy cpuinfo events file \
    haptic hidapi joystick libm locale misc power render render/software sensor stdlib thread timer \
    video video/dummy))
libsdl2.files.web := $(addprefix src/,$(addsuffix /*.c,*/emscripten render/opengles2 loadso/dummy \
    sensor/dummy thread/generic timer/unix))
libsdl2.files.windows := $(addprefix src/,$(addsuffix /*.c,audio/directsound audio/wasapi \
    joystick/hidapi render/direct3d render/direct3d11 render/opengl $(addsuffix /windows,core \
    filesystem haptic joystick loadso locale misc power sensor thread timer video)) \
    thread/generic/SDL_syscond.c)
libsdl2.flags := -DSDL_HAVE_YUV=0 -Isource/libsdl2/include -idirafter source/libsdl2/src/video/khronos \
    -DGET_SURFACE_SIZE=SDL_GetWindowSize$(if $(filter web,$(PLATFORM)),InPixels)

libsdl2-image.files := IMG.c IMG_[a-z]*.c
libsdl2-image.flags := -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG

libsdl2-mixer.files := src/*.c $(addprefix src/codecs/,load_*.c mp3utils.c music_ogg_stb.c music_wav.c)
libsdl2-mixer.flags := -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -Isource/libsdl2-mixer/src \
    -Isource/libsdl2-mixer/src/codecs

libsdl2-ttf.files := SDL_ttf.c
libsdl2-ttf.flags := -Isource/freetype/include

freetype.files := $(patsubst %,src/base/ft%.c,base bitmap debug glyph init stroke system) \
    src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
freetype.flags := -DFT2_BUILD_LIBRARY -Isource/freetype/include

box2d.files := src/collision/*.cpp src/common/*.cpp src/dynamics/*.cpp
box2d.flags := -O2 -fno-exceptions -fno-rtti -Isource/box2d/src

glib2.0.files := $(patsubst %,glib/g%.c,arcbox array asyncqueue atomic backtrace base64 bitlock bytes \
    charset checksum convert dataset date datetime dir environ error fileutils gettext hash hook \
    iochannel lib-init lib-private list main mappedfile markup mem messages option pattern poll primes \
    printf qsort quark queue rand rcbox refcount shell slice slist stdio strfuncs string stringchunk \
    strvbuilder testutils thread threadpool timer timezone translit trashstack unidecomp uniprop uri \
    hostutils utf8 utils wakeup) glib/libcharset/localcharset.c
glib2.0.files.web := $(patsubst %,glib/g%.c,lib-unix spawn thread-posix)
glib2.0.files.windows := $(patsubst %,glib/g%.c,iowin32 spawn-win32 thread-win32 variant variant-core \
    variant-serialiser varianttype varianttypeinfo win32)
glib2.0.flags := -DGLIB_COMPILATION -DG_LOG_DOMAIN='"GLib"' -I$(RECIPE)glib -Isource/glib2.0 \
    -Isource/glib2.0/glib

jansson.files := src/*.c
jansson.flags := -DHAVE_STDINT_H -DHAVE_UNISTD_H -DHAVE_ATOMIC_BUILTINS -DUSE_URANDOM -DUSE_WINDOWS_CRYPTOAPI

expat.files := $(patsubst %,expat/lib/xml%.c,parse role tok)
expat.flags := -DXML_STATIC -DXML_DTD -DXML_NS -DXML_GE=1 -DXML_CONTEXT_BYTES=1024 -DBYTEORDER=1234 \
    -DXML_DEV_URANDOM -Isource/expat/expat/lib

zlib.files := adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c

libzstd.files := lib/common/*.c lib/decompress/*.c
libzstd.flags := -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 -DZSTD_NO_INLINE -DZSTD_TRACE=0 \
    -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT

# Fused multiply-add would make a recording play differently from the native build.
FLAGS := -Os -DNDEBUG -w -ffp-contract=off -ffunction-sections -fdata-sections -Iinclude
# The software renderer spends its time in these.
$(PLATFORM)/libsdl2/src/video/SDL_blit% $(PLATFORM)/libsdl2/src/video/SDL_stretch% \
    $(PLATFORM)/libsdl2/src/render/software/%: FLAGS += -O2

files_of = $(wildcard $(addprefix source/$(1)/,$($(1).files) $($(1).files.$(PLATFORM))))
OBJECTS := $(patsubst source/%,$(PLATFORM)/%.o,$(foreach library,$(LIBRARIES),$(call files_of,$(library))))

$(PLATFORM)/%.o: source/%
	@echo "cc   $*"
	@mkdir -p $(@D)
	@$(if $(filter %.cpp,$<),$(CXX),$(CC)) $(FLAGS) $($(firstword $(subst /, ,$*)).flags) -c $< -o $@

# Several libraries have files of the same name, which "q" keeps and "r" would replace.
$(PLATFORM)/libraries.a: $(OBJECTS)
	@rm -f $@ $@.new && $(AR) qcs $@.new $^ && mv $@.new $@
