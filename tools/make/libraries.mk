# Finds the libraries and the font, and sets the compiler's flags.

PACKAGES := sdl2 SDL2_image SDL2_ttf SDL2_mixer glib-2.0 expat jansson zlib libzstd
ifneq ($(shell pkg-config --exists $(PACKAGES) 2>/dev/null && echo found),found)
$(shell tools/setup list build >&2)
$(error Libraries are missing. "make run" installs them on Debian)
endif

compiles = $(shell echo '$(2)' | $(CC) $(3) -include $(1) -fsyntax-only -xc - 2>/dev/null && echo yes)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE,$(shell pkg-config --cflags $(PACKAGES))))

include tools/make/box2d.mk

OUT := build/box2d-$(BOX2D)$(if $(SANITIZE),-sanitize)
LIBS := -Wl,--as-needed $(BOX2D_LIBS) $(shell pkg-config --libs $(PACKAGES)) -lm

include tools/make/flags.mk
