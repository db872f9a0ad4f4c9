# Builds the program with the kind that docs/adding-an-entity.md adds, for its test. To keep this
# quick, only the files that a text level needs and that count the kinds are compiled again.

ENTITY_EXAMPLE := $(OUT)/entity_example_objects
ENTITY_EXAMPLE_SOURCES = $(shell grep -lE 'ENTITY_TYPE_COUNT|CELL_KINDS' src/level/*.c src/level/text/*.c)

# Prints the code block of language $(1) from the page.
code_block = sed -n '/^```$(1)$$/,/^```$$/{/^```/!p;}' docs/adding-an-entity.md

$(OUT)/entity_example: docs/adding-an-entity.md $(call object_of,src/cli/main.c) $(ARCHIVE)
	@echo "link $@"
	@rm -rf $(ENTITY_EXAMPLE) && mkdir -p $(ENTITY_EXAMPLE)/level
	@{ cat src/level/entities.def; $(call code_block,def); } >$(ENTITY_EXAMPLE)/level/entities.def
	@$(call code_block,c) >$(ENTITY_EXAMPLE)/kind.c
	@for source in $(ENTITY_EXAMPLE)/kind.c $(ENTITY_EXAMPLE_SOURCES); do \
	    $(CC) -std=c17 $(C_WARNINGS) -I$(ENTITY_EXAMPLE) $(DEFINES) $(CODE_FLAGS) -c $$source \
	        -o $(ENTITY_EXAMPLE)/$$(basename $$source).o || exit 1; done
	@$(LINK) $(CODE_FLAGS) $(LDFLAGS) -o $@ $(ENTITY_EXAMPLE)/*.o $(filter %.o,$^) $(ARCHIVE) $(LIBS)

$(OUT)/tests/entity_example.log: $(OUT)/entity_example
