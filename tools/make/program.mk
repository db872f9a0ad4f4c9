# Builds the program. Each Box2D version, and each sanitized build, has a folder of its own.

PLATFORM_SOURCE ?= src/app/platform_native.c
SOURCES := $(filter-out src/physics/% src/app/platform_%,$(wildcard src/*/*.c src/*/*/*.c)) \
    $(PHYSICS_SOURCE) $(PLATFORM_SOURCE)
object_of = $(patsubst %,$(OUT)/obj/%.o,$(1))
OBJECTS := $(call object_of,$(filter-out src/cli/main.c,$(SOURCES)))
ARCHIVE := $(OUT)/feelkit.a
link = $(LINK) $(CODE_FLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(ARCHIVE) $(LIBS)

# Writes $(1) to the target only if it differs, to avoid needless rebuilds.
refresh = mkdir -p $(@D) && printf '%s\n' $(1) >$@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

.PHONY: all program always
all: program build/assets build/levels build/LICENSE build/font.ttf
	@cmp -s $(OUT)/feelkit build/feelkit || { cp $(OUT)/feelkit build/feelkit.new && mv build/feelkit.new build/feelkit; }

program: $(OUT)/feelkit $(OUT)/assets $(OUT)/levels $(OUT)/LICENSE $(OUT)/font.ttf

$(OUT)/feelkit: $(call object_of,src/cli/main.c) $(ARCHIVE)
	@echo "link $@"
	@$(link)

$(ARCHIVE): $(OBJECTS) $(OUT)/sources
	@rm -f $@
	@$(AR) rcs $@ $(OBJECTS)

$(OUT)/obj/%.c.o: %.c $(OUT)/flags | $(OUT)/commands.def
	@echo "cc   $<"
	@mkdir -p $(@D)
	@$(CC) -std=c17 $(C_WARNINGS) $(DEFINES) $(CODE_FLAGS) -MMD -MP -c $< -o $@

$(OUT)/obj/%.cpp.o: %.cpp $(OUT)/flags
	@echo "c++  $<"
	@mkdir -p $(@D)
	@$(CXX) -std=c++17 $(WARNINGS) $(DEFINES) $(CODE_FLAGS) -MMD -MP -c $< -o $@

$(OUT)/flags: always
	@$(call refresh,$(DEFINES) $(CODE_FLAGS))

$(OUT)/sources: always
	@$(call refresh,$(SOURCES))

# Every src/cli/command_NAME.c is a command.
$(OUT)/commands.def: always
	@$(call refresh,$(patsubst src/cli/command_%.c,'COMMAND(%)',$(sort $(wildcard src/cli/command_*.c))))

# The program looks for its data beside itself.
build/assets build/levels build/LICENSE:
	@mkdir -p $(@D) && ln -sfn ../$(@F) $@

$(OUT)/assets $(OUT)/levels $(OUT)/LICENSE:
	@mkdir -p $(@D) && ln -sfn ../../$(@F) $@

build/font.ttf $(OUT)/font.ttf: always
	@test -f "$(FONT)" || { echo "No font: install fonts-nanum, or name one with FONT=FILE.ttf" >&2; exit 1; }
	@mkdir -p $(@D) && { test $@ -ef "$(FONT)" || ln -sf "$(abspath $(FONT))" $@; }

-include $(wildcard $(OUT)/obj/*/*.d $(OUT)/obj/*/*/*.d $(OUT)/obj/*/*/*/*.d)
