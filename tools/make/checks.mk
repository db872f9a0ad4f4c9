# Tests, linters, benchmarks and generated pages.

# Every tests/FOLDER/test_NAME.c is a program, which TESTS picks by its NAME.
TEST_SOURCES := $(wildcard tests/*/test_*.c)
TESTS ?= $(patsubst test_%.c,%,$(notdir $(TEST_SOURCES)))
TEST_LOGS := $(TESTS:%=$(OUT)/tests/%.log)
TEST_SUPPORT := $(OUT)/tests/support.a

.PHONY: run-tests run-lint bench-programs run-bench docs
run-tests: all $(TEST_LOGS)
	@tools/test-summary $(TEST_LOGS)

# Tests run from the top of the tree, with FEELKIT naming the program and a user folder of their own.
$(OUT)/tests/%.log: $(OUT)/tests/test_% program always
	@rm -rf $(OUT)/tests/$*.home && mkdir -p $(OUT)/tests/$*.home
	@FEELKIT=$(abspath $(OUT)/feelkit) XDG_DATA_HOME=$(abspath $(OUT)/tests/$*.home) \
	    SDL_AUDIODRIVER=dummy LSAN_OPTIONS=suppressions=$(abspath tests/leaks.supp):print_suppressions=0 \
	    $< >$@ 2>&1 && echo "ok   $*" || { echo "exit status $$?" >>$@; echo "FAIL $*"; }

test_source = $(or $(filter %/test_$(1).c,$(TEST_SOURCES)),$(error There is no test named $(1)))

.SECONDEXPANSION:
$(OUT)/tests/test_%: $$(call object_of,$$(call test_source,$$*)) $(TEST_SUPPORT) $(ARCHIVE)
	@$(LINK) $(CODE_FLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

include tools/make/entity_example.mk

$(OUT)/tests/library.log: $(OUT)/example
$(OUT)/tests/generated_docs.log: $(OUT)/generate_docs

$(TEST_SUPPORT): $(call object_of,$(wildcard tests/support/*.c))
	@mkdir -p $(@D) && rm -f $@ && $(AR) rcs $@ $^

run-lint: $(OUT)/commands.def
	@JOBS=$(JOBS) BOX2D=$(BOX2D) C_WARNINGS="$(C_WARNINGS)" WARNINGS="$(WARNINGS)" FILES="$(FILES)" \
	    tools/lint $(DEFINES)

# Every tools/bench/bench_NAME.c is a program that prints one table; the rest there is shared.
BENCH ?= $(patsubst tools/bench/bench_%.c,%,$(sort $(wildcard tools/bench/bench_*.c)))
BENCH_SUPPORT := $(call object_of,$(filter-out tools/bench/bench_%,$(wildcard tools/bench/*.c)) \
    tests/support/simulated_tester.c)

bench-programs: all $(BENCH:%=$(OUT)/bench_%)

$(OUT)/bench_%: $(OUT)/obj/tools/bench/bench_%.c.o $(BENCH_SUPPORT) $(ARCHIVE)
	@$(link)

run-bench:
	@for name in $(BENCH); do \
	    FEELKIT=$(abspath $(OUT)/feelkit) XDG_DATA_HOME=$(abspath $(OUT)/bench.home) SDL_AUDIODRIVER=dummy \
	    xvfb-run -a -s "-screen 0 1280x720x24 -noreset" $(OUT)/bench_$$name || exit 1; done

$(OUT)/generate_docs: $(call object_of,$(wildcard tools/generate/*.c)) $(ARCHIVE)
	@$(link)

docs: program $(OUT)/generate_docs
	$(OUT)/generate_docs tunables >docs/tunables.md
	$(OUT)/generate_docs presets >docs/presets.md
	$(OUT)/generate_docs entities >docs/entities.md
	$(OUT)/generate_docs tileset >levels/tiled/feelkit.tsx
	$(OUT)/generate_docs classes >levels/tiled/classes.xml
	$(OUT)/generate_docs image levels/tiled/feelkit.png
	$(OUT)/generate_docs ldtk >levels/ldtk/starter.ldtk
	cp levels/tiled/feelkit.png levels/ldtk
