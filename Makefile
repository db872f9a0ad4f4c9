# make        builds build/feelkit (and never installs anything)
# make run    installs what is missing, builds and plays; ARGS="..." are passed on
# make test   installs what is missing and runs the tests; TESTS="jumping tiled" picks some
# make lint   runs the formatter's check and the linters; FILES="..." picks some
# make bench  prints timings beside the peers; BENCH="tick" picks some
# make bench-page, make bench-windows   only the timings of the page, or of the Windows program
# make fuzz   fuzzes each file reader; FUZZ="tmx feel" picks some, and FUZZ_SECONDS says how long
# make docs   rewrites the generated pages
# make deb    builds a Debian package in build/
# make web    builds build/web/feelkit.html, the whole program in one page
# make windows   builds build/windows/feelkit.exe with its data, and a zip of them
# make test-ports   builds both, and tests them in Chromium and under Wine
# make install, make uninstall   honour PREFIX and DESTDIR
#
# BOX2D_PREFIX=DIR names a Box2D 3 installation. SANITIZE=1 builds with ASan and UBSan.

VERSION := 0.3.0
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
CLANG ?= clang
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: run test lint bench deb fuzz web windows test-ports bench-page bench-windows clean
MAKEFLAGS += --no-print-directory

# These install first and then start make again, so that it finds the new libraries.
run:
	@tools/setup install build
	@$(MAKE) -j$(JOBS) all
	build/feelkit $(ARGS)

test:
	@tools/setup install build test
	@$(MAKE) -j$(JOBS) -Otarget run-tests

lint:
	@tools/setup install build test lint
	@$(MAKE) run-lint

bench:
	@tools/setup install build test bench
	@$(MAKE) -j$(JOBS) bench-programs
	@$(MAKE) run-bench
	@$(if $(BENCH),,$(MAKE) bench-page && $(MAKE) bench-windows)

bench-page: web
	@tools/setup install test-ports
	@tools/bench/page.py

bench-windows: windows
	@tools/setup install build test-ports
	@$(MAKE) -j$(JOBS) all
	@LC_ALL=C.UTF-8 tools/bench/windows.py

fuzz:
	@tools/setup install build fuzz
	@$(MAKE) -j$(JOBS) run-fuzz OUT=build/fuzz SANITIZE=1 CC="$(CLANG)" CXX="$(CLANG)++" \
	    CFLAGS="-gline-tables-only -fsanitize=fuzzer-no-link"

deb:
	@tools/setup install build deb
	@$(MAKE) -j$(JOBS) build-deb

web windows:
	@tools/setup install $@
	@$(MAKE) -j$(JOBS) build-$@

# The Windows program carries the page, so the page comes first.
test-ports:
	@tools/setup install build test test-ports
	@$(MAKE) -j$(JOBS) all
	@$(MAKE) web
	@$(MAKE) windows
	LC_ALL=C.UTF-8 python3 -m unittest discover --verbose --start-directory tests/ports

clean:
	rm -rf build

ifneq ($(filter build-web build-windows,$(MAKECMDGOALS)),)
include tools/make/ports.mk
else ifneq ($(filter-out run test lint bench deb fuzz web windows test-ports bench-page bench-windows clean,$(or $(MAKECMDGOALS),all)),)
include tools/make/libraries.mk tools/make/program.mk tools/make/checks.mk tools/make/install.mk \
    tools/make/fuzz.mk
endif
