# Finds the libraries and the font, and settles the compiler's flags.

PACKAGES := sdl2 SDL2_image SDL2_ttf SDL2_mixer glib-2.0 inih expat jansson zlib libzstd
ifneq ($(shell pkg-config --exists $(PACKAGES) 2>/dev/null && echo found),found)
$(shell tools/setup list build >&2)
$(error Libraries are missing. "make run" installs them on Debian)
endif

compiles = $(shell echo '$(2)' | $(CC) $(3) -include $(1) -fsyntax-only -xc - 2>/dev/null && echo yes)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE,$(shell pkg-config --cflags $(PACKAGES))))

# Only Box2D 3 has box2d/id.h.
ifdef BOX2D_PREFIX
ifeq ($(wildcard $(BOX2D_PREFIX)/include/box2d/id.h),)
$(error BOX2D_PREFIX=$(BOX2D_PREFIX) has no include/box2d/id.h; it should name a Box2D 3.1 installation)
endif
LIBRARY_FLAGS += -isystem $(BOX2D_PREFIX)/include
BOX2D_LIBS := -L$(BOX2D_PREFIX)/lib -L$(BOX2D_PREFIX)/lib64 -Wl,-rpath,$(abspath $(BOX2D_PREFIX))/lib
endif
ifeq ($(call compiles,box2d/id.h,,$(CPPFLAGS) $(LIBRARY_FLAGS)),yes)
BOX2D := 3
PHYSICS_SOURCE := src/physics/box2d3.c
LINK := $(CC)
else
BOX2D := 2.4
PHYSICS_SOURCE := src/physics/box2d24.cpp
LINK := $(CXX)
endif

# Debian's inih takes its line limit at run time; other builds fix it when they are compiled.
ifeq ($(call compiles,ini.h,int *limit = &ini_max_line;,$(CPPFLAGS) $(LIBRARY_FLAGS)),yes)
LIBRARY_FLAGS += -DINIH_HAS_RUNTIME_OPTIONS
endif

# Of the Nanum fonts, this has every Hangul syllable and the most accented Latin letters.
FONT ?= $(firstword $(wildcard $(foreach folder,/usr/share/fonts /usr/share/fonts/* \
    /usr/share/fonts/*/* /Library/Fonts $(HOME)/Library/Fonts,$(folder)/NanumGothicBold.ttf)))

OUT := build/box2d-$(BOX2D)$(if $(SANITIZE),-sanitize)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fsanitize=float-cast-overflow \
    -fno-sanitize-recover=all -fno-omit-frame-pointer -O1)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
C_WARNINGS := $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
DEFINES := -Isrc -I$(OUT) -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DFEELKIT_VERSION='"$(VERSION)"' $(LIBRARY_FLAGS) $(CPPFLAGS)
# Fused multiply-add would make a recording play differently from one processor to the next.
CODE_FLAGS := -ffp-contract=off $(CFLAGS) $(SANITIZERS)
LIBS := -Wl,--as-needed $(BOX2D_LIBS) -lbox2d $(shell pkg-config --libs $(PACKAGES)) -lm
