# Finds the font and settles the compiler's flags, for every platform.

# Of the Nanum fonts, this has every Hangul syllable and the most accented Latin letters.
FONT ?= $(firstword $(wildcard $(foreach folder,/usr/share/fonts /usr/share/fonts/* \
    /usr/share/fonts/*/* /Library/Fonts $(HOME)/Library/Fonts,$(folder)/NanumGothicBold.ttf)))

SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fsanitize=float-cast-overflow \
    -fno-sanitize-recover=all -fno-omit-frame-pointer -O1)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
C_WARNINGS := $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
DEFINES := -Isrc -Itests -I$(OUT) -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DFEELKIT_VERSION='"$(VERSION)"' $(LIBRARY_FLAGS) $(CPPFLAGS)
# Fused multiply-add would make a recording play differently from one processor to the next.
CODE_FLAGS := -ffp-contract=off $(CFLAGS) $(SANITIZERS)
