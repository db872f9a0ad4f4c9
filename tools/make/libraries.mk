# Finds the libraries and the font, and sets the compiler's flags.

PACKAGES := sdl2 SDL2_image SDL2_ttf SDL2_mixer glib-2.0 expat jansson zlib libzstd
ifneq ($(shell pkg-config --exists $(PACKAGES) 2>/dev/null && echo found),found)
$(shell tools/setup list build >&2)
$(error Libraries are missing. "make run" installs them on Debian)
endif

compiles = $(shell echo '$(2)' | $(CC) $(3) -include $(1) -fsyntax-only -xc - 2>/dev/null && echo yes)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE,$(shell pkg-config --cflags $(PACKAGES))))

include tools/make/box2d.mk

# Of the Nanum fonts, this has every Hangul syllable and the most accented Latin letters.
FONT ?= $(firstword $(wildcard $(foreach folder,/usr/share/fonts /usr/share/fonts/* \
    /usr/share/fonts/*/* /Library/Fonts $(HOME)/Library/Fonts,$(folder)/NanumGothicBold.ttf)))

OUT := build/box2d-$(BOX2D)$(if $(SANITIZE),-sanitize)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fsanitize=float-cast-overflow \
    -fno-sanitize-recover=all -fno-omit-frame-pointer -O1)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
C_WARNINGS := $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
DEFINES := -Isrc -Itests -I$(OUT) -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DFEELKIT_VERSION='"$(VERSION)"' $(LIBRARY_FLAGS) $(CPPFLAGS)
# Fused multiply-add would make a recording play differently from one processor to the next.
CODE_FLAGS := -ffp-contract=off $(CFLAGS) $(SANITIZERS)
LIBS := -Wl,--as-needed $(BOX2D_LIBS) $(shell pkg-config --libs $(PACKAGES)) -lm
