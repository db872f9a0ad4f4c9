# Builds the page ("make web") or the Windows program ("make windows"), in place of libraries.mk.

PLATFORM := $(patsubst build-%,%,$(MAKECMDGOALS))
OUT := build/ports/$(PLATFORM)

ifeq ($(PLATFORM),web)
override CC := emcc
override CXX := em++
override AR := emar
PLATFORM_SOURCE := src/app/platform_browser.c
# Debian's emscripten finds its JavaScript tools here.
export NODE_PATH := /usr/share/nodejs
else
MINGW := x86_64-w64-mingw32
override CC := $(MINGW)-gcc-posix
override CXX := $(MINGW)-g++-posix
override AR := $(MINGW)-ar
PLATFORM_SOURCE := src/app/platform_windows.c
# MinGW's isnan() and isfinite() set this warning off.
override CPPFLAGS += -Wno-float-conversion
endif
override CFLAGS := -Os

# The libraries take minutes to compile, so they are kept outside build/, under a hash of their
# recipe and of the system's release. Every checkout shares them.
PORTS_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/feelkit/ports
LIBRARY_RECIPE := tools/ports/fetch tools/ports/libraries.mk $(sort $(wildcard tools/ports/glib/*))
CACHE := $(abspath $(PORTS_CACHE))/$(shell cat $(LIBRARY_RECIPE) /etc/os-release | sha256sum | cut -c-12)
LIBRARIES := $(CACHE)/$(PLATFORM)/libraries.a

LIBRARY_FLAGS := -isystem $(CACHE)/include -DXML_STATIC
PHYSICS_SOURCE := src/physics/box2d24.cpp
LINK := $(CXX)
include tools/make/flags.mk tools/make/program.mk

$(LIBRARIES): always
	@mkdir -p $(CACHE)
	@flock $(CACHE) $(MAKE) -C $(CACHE) -f $(abspath tools/ports/libraries.mk) \
	    PLATFORM=$(PLATFORM) CC=$(CC) CXX=$(CXX) AR=$(AR)

$(OUT)/flags: | $(LIBRARIES)
PROGRAM := $(call object_of,src/cli/main.c) $(ARCHIVE) $(LIBRARIES)

$(OUT)/LICENSES.txt: LICENSE tools/ports/licenses $(LIBRARIES)
	@tools/ports/licenses $(PLATFORM) $(CACHE)/LICENSES.txt >$@

# copy_data DIR   Fills DIR with what the program reads from beside itself, apart from the font.
copy_data = rm -rf $(1) && mkdir -p $(1) && cp -r assets levels $(OUT)/LICENSES.txt $(1)

# The page

PAGE_LIMIT := 5000000
# Everything below U+3400 (Latin, symbols, jamo and kana), all of Hangul, and the full-width forms.
# The font's Chinese characters would add a megabyte.
PAGE_CHARACTERS := 20-33FF,AC00-D7A3,FF00-FFFD
# The music and the effects are encoded like this, since they would otherwise not fit. The effects
# keep the mixer's rate, or resampling them all would delay the start.
PAGE_MUSIC_ENCODING := -q -1 --resample 22050
PAGE_EFFECT_ENCODING := -q -1
PAGE_SOUNDS := $(patsubst %,$(OUT)/%.ogg,$(basename $(wildcard assets/sounds/*.ogg assets/sounds/*.wav)))

.PHONY: build-web build-windows
build-web: $(OUT)/feelkit.js $(OUT)/subset.ttf $(PAGE_SOUNDS) $(OUT)/LICENSES.txt
	@$(call copy_data,$(OUT)/data)
	@cp $(OUT)/subset.ttf $(OUT)/data/font.ttf && cp $(PAGE_SOUNDS) $(OUT)/data/assets/sounds
	@rm $(OUT)/data/assets/sounds/*.wav && sed -i 's/\.wav/.ogg/g' $(OUT)/data/assets/sounds/*.ini
	@cp $(OUT)/feelkit.js $(OUT)/feelkit.wasm $(OUT)/data
	@mkdir -p build/web
	@tools/ports/make_page.py tools/ports/page $(OUT)/data $(VERSION) $(PAGE_LIMIT) build/web/feelkit.html

# SDL's JavaScript calls $autoResumeAudioContext and $dynCall without declaring that it does.
$(OUT)/feelkit.js: $(PROGRAM) tools/make/ports.mk
	@echo "link $@"
	@$(LINK) $(CODE_FLAGS) -o $@ $(PROGRAM) -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=startFeelkit \
	    -sALLOW_MEMORY_GROWTH -sEXPORTED_RUNTIME_METHODS=FS,ENV,ccall,callMain -sFORCE_FILESYSTEM \
	    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE='$$autoResumeAudioContext,$$dynCall'

# The font's licence reserves its name for the whole font, so the subset keeps only the notices.
$(OUT)/subset.ttf: $(FONT) tools/make/ports.mk
	@mkdir -p $(@D)
	@hb-subset $< -o $@ --unicodes=$(PAGE_CHARACTERS) --no-hinting --layout-features= --name-IDs=0,13,14

$(OUT)/assets/sounds/%.ogg: assets/sounds/%.ogg tools/make/ports.mk
	@echo "ogg  $<"
	@mkdir -p $(@D)
	@oggdec --quiet -o $@.wav $< && oggenc --quiet --serial=1 $(PAGE_MUSIC_ENCODING) -o $@ $@.wav && rm $@.wav

$(OUT)/assets/sounds/%.ogg: assets/sounds/%.wav tools/make/ports.mk
	@mkdir -p $(@D)
	@oggenc --quiet --serial=1 $(PAGE_EFFECT_ENCODING) -o $@ $<

# Windows

# It carries the page, if that has been built, so that it can pack one.
build-windows: $(OUT)/feelkit.exe $(OUT)/feelkit.com $(OUT)/LICENSES.txt
	@$(call copy_data,build/windows)
	@cp $(OUT)/feelkit.exe $(OUT)/feelkit.com LICENSE build/windows && cp "$(FONT)" build/windows/font.ttf
	@test ! -f build/web/feelkit.html || install -D -m 644 build/web/feelkit.html build/windows/web/feelkit.html
	@cd build/windows && zip -qr9 feelkit-$(VERSION)-windows.zip *
	@wc -c build/windows/feelkit.exe build/windows/*.zip | sed '$$d'

# A prompt waits only for a console program, and a double click on one opens a console. So there are
# two: typing "feelkit" finds feelkit.com first.
$(OUT)/feelkit.exe $(OUT)/feelkit.com: $(PROGRAM) $(OUT)/icon.o
	@echo "link $@"
	@$(LINK) $(CODE_FLAGS) -o $@ $^ -static -s $(if $(filter %.exe,$@),-mwindows) -Wl,--gc-sections \
	    $(addprefix -l,comdlg32 gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm ws2_32)

# An icon file is a PNG image after a short header.
$(OUT)/icon.o: tools/package/feelkit.png
	@mkdir -p $(@D)
	@python3 -c 'import struct, sys; png = sys.stdin.buffer.read(); \
	sys.stdout.buffer.write(struct.pack("<3H4x2H2I", 0, 1, 1, 1, 32, len(png), 22) + png)' <$< >$(OUT)/icon.ico
	@echo '1 ICON "$(OUT)/icon.ico"' | $(MINGW)-windres -O coff -o $@
