# Installs the game, and the controller as a library that needs only libc.

CONTROL_HEADERS := $(addprefix src/control/,control.h vec.h tunables.h latch.h abilities.def \
    tunables.def tunables_presentation.def)
CONTROL_LIBRARY := $(OUT)/libfeelkit-control.a
ROOT = $(DESTDIR)$(PREFIX)

$(CONTROL_LIBRARY): $(call object_of,$(wildcard src/control/*.c))
	@rm -f $@
	@$(AR) rcs $@ $^

.PHONY: install install-library uninstall
install: all install-library
	mkdir -p "$(ROOT)/bin" "$(ROOT)/share/feelkit"
	install -m 755 $(OUT)/feelkit "$(ROOT)/bin"
	cp -R assets levels "$(ROOT)/share/feelkit"
	install -m 644 "$(FONT)" "$(ROOT)/share/feelkit/font.ttf"

install-library: $(CONTROL_LIBRARY)
	mkdir -p "$(ROOT)/include/feelkit" "$(ROOT)/lib/pkgconfig"
	install -m 644 $(CONTROL_HEADERS) "$(ROOT)/include/feelkit"
	install -m 644 $(CONTROL_LIBRARY) "$(ROOT)/lib"
	sed 's/@VERSION@/$(VERSION)/' tools/feelkit-control.pc.in >"$(ROOT)/lib/pkgconfig/feelkit-control.pc"

uninstall:
	rm -rf "$(ROOT)/share/feelkit" "$(ROOT)/include/feelkit"
	rm -f "$(ROOT)/bin/feelkit" "$(ROOT)/lib/libfeelkit-control.a" "$(ROOT)/lib/pkgconfig/feelkit-control.pc"
