# Installs the game, and the controller as a library that needs only libc.

CONTROL_HEADERS := $(addprefix src/control/,control.h vec.h tunables.h latch.h abilities.def \
    tunables.def tunables_presentation.def)
CONTROL_LIBRARY := $(OUT)/libfeelkit-control.a
ROOT = $(DESTDIR)$(PREFIX)
INSTALLED := bin/feelkit share/games/feelkit share/man/man1/feelkit.1 share/applications/feelkit.desktop \
    share/icons/hicolor/256x256/apps/feelkit.png include/feelkit lib/libfeelkit-control.a share/doc/feelkit \
    lib/pkgconfig/feelkit-control.pc

# Position-independent, so that it can go into an engine's plug-in.
$(OUT)/library/%.o: src/control/%.c $(CONTROL_HEADERS) src/control/ability.h
	@mkdir -p $(@D)
	@$(CC) -std=c17 $(C_WARNINGS) -ffp-contract=off $(CFLAGS) -fPIC -c $< -o $@

$(CONTROL_LIBRARY): $(patsubst src/control/%.c,$(OUT)/library/%.o,$(wildcard src/control/*.c))
	@rm -f $@
	@$(AR) rcs $@ $^

define install_library
umask 022 && mkdir -p "$(1)/include/feelkit" "$(1)/lib/pkgconfig" "$(1)/share/doc/feelkit"
install -m 644 LICENSE "$(1)/share/doc/feelkit"
install -m 644 $(CONTROL_HEADERS) "$(1)/include/feelkit"
install -m 644 $(CONTROL_LIBRARY) "$(1)/lib"
umask 022 && sed 's/@VERSION@/$(VERSION)/' tools/package/feelkit-control.pc.in >"$(1)/lib/pkgconfig/feelkit-control.pc"
endef

# The tests build the example as a user would: against an installed copy, through pkg-config.
$(OUT)/example: docs/example/hero.c LICENSE $(CONTROL_LIBRARY)
	@$(call install_library,$(OUT)/stage)
	@$(LINK) $(if $(filter 2.4,$(BOX2D)),-x c++) $< -x none $(LIBRARY_FLAGS) $(CPPFLAGS) $(LDFLAGS) -o $@ \
	    $$(PKG_CONFIG_PATH=$(OUT)/stage/lib/pkgconfig pkg-config --cflags --libs feelkit-control) \
	    $(BOX2D_LIBS) -lm

$(OUT)/tests/install.log: $(CONTROL_LIBRARY)

.PHONY: install install-library uninstall build-deb
install: program install-library
	tools/package/install $(OUT)/feelkit "$(FONT)" "$(ROOT)" "$(PREFIX)" $(VERSION)

install-library: $(CONTROL_LIBRARY)
	$(call install_library,$(ROOT))

uninstall:
	rm -rf $(foreach path,$(INSTALLED),"$(ROOT)/$(path)")

build-deb:
	@rm -rf $(OUT)/deb
	@$(MAKE) install PREFIX=/usr DESTDIR=$(OUT)/deb
	tools/package/deb $(OUT)/deb $(VERSION) build
