# The fuzzer. "make fuzz" builds this with clang, the sanitizers and a build folder of its own.

FUZZ_SECONDS ?= 300

.PHONY: run-fuzz
$(OUT)/fuzzer: $(call object_of,$(wildcard tools/fuzz/*.c)) $(ARCHIVE)
	@$(link) -fsanitize=fuzzer

run-fuzz: $(OUT)/fuzzer $(OUT)/assets $(OUT)/levels
	@tools/fuzz/run $(OUT) $(FUZZ_SECONDS) $(FUZZ)
