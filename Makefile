# hypnet.  `make help` lists the targets.

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O3 -g
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wwrite-strings -Wno-missing-field-initializers
GSL_PREFIX := $(filter-out /usr,$(shell gsl-config --prefix 2>/dev/null))
ALL_CFLAGS = -std=c11 -D_GNU_SOURCE -pthread -fno-math-errno -Ilib $(GSL_PREFIX:%=-I%/include) \
	$(WARNINGS) $(CPPFLAGS) $(CFLAGS)
ALL_LDFLAGS = -pthread $(GSL_PREFIX:%=-L%/lib) $(CFLAGS) $(LDFLAGS)
AVX2 = -DFOR_AVX2 -mavx2 -mfma -mbmi -mbmi2 -mpopcnt -ffp-contract=fast
X86 := $(filter x86_64% amd64%,$(shell $(CC) -dumpmachine 2>/dev/null))

# lib/core and lib/stream are the common library, which every program has.  Each other folder of
# lib/ is a subject.  Here is what each subject may include beside the common library; a subject
# comes before those that it uses, which is the order for the linker.
SUBJECTS = paths pairs models edit graph reports tables draw simd stream core
uses.paths = pairs graph simd
uses.pairs = graph
uses.models = graph simd
uses.edit = graph

# A program is cmd/NAME.c or the folder cmd/NAME.  Its line names the subjects that it may include
# and is linked with, and gsl if it calls that.
uses.gc-score = paths pairs graph simd reports
uses.greedy-route = paths pairs edit graph simd reports
uses.hdist = pairs graph
uses.hembed = paths graph simd edit gsl
uses.mwtest = tables reports gsl
uses.net-edit = edit graph
uses.net-export = graph draw
uses.net-import = tables graph
uses.net-mean = edit graph tables
uses.net-pairs = pairs graph tables
uses.net-perturb = models edit graph simd
uses.net-plot = paths graph simd draw tables
uses.net-stats = graph reports draw gsl
uses.npso-gen = models graph simd tables
uses.rhg-gen = models graph simd gsl
uses.tab-fit = tables reports simd gsl
uses.tab-mean = tables reports
uses.tab-plot = tables draw
uses.tsp-all = paths pairs graph simd reports
uses.tests = $(SUBJECTS)

PROGRAMS := $(sort $(basename $(notdir $(wildcard cmd/*))))
BINARIES = $(PROGRAMS:%=$(BUILD)/bin/%)
HELPERS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*.c tests/bench/*.c)) $(BUILD)/tests/bench/baseline
STUDIES := $(dir $(wildcard examples/*/Makefile))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1)) \
	$(if $(X86),$(patsubst %.c,$(BUILD)/%.avx2.o,$(filter %.simd.c,$(1))))
archives = $(patsubst %,$(BUILD)/lib/%.a,$(filter stream core $(1),$(SUBJECTS)))

# The subject or program that a source file belongs to, and the folders of lib/ that are open to it.
owner = $(if $(filter tests/%,$(1)),tests,$(basename $(word 2,$(subst /, ,$(1)))))
allowed = $(if $(filter lib/core/%,$(1)),,stream) core $(call owner,$(1)) $(uses.$(call owner,$(1)))

# The compiler lists what it included; a header of any other subject then fails the build.
define compile
@mkdir -p $(@D)
$(CC) $(ALL_CFLAGS) $(1) -MMD -MP -c -o $@ $<
@for subject in $$(sed -n 's,^lib/\([^/]*\)/.*:$$,\1,p' $(@:.o=.d)); do \
	case ' $(call allowed,$<) ' in *" $$subject "*) continue ;; esac; \
	echo "$<: includes lib/$$subject, which is not in uses.$(call owner,$<) in the Makefile" >&2; \
	exit 1; \
done
endef

.PHONY: all helpers help deps demo examples $(STUDIES) figures check check-slurm fuzzer fuzz bench dist install uninstall clean
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

all: $(BINARIES)

helpers: $(HELPERS)

$(BUILD)/libraries-found: | $(filter deps,$(MAKECMDGOALS))
	@CC='$(CC)' sh .ci/deps --check
	@mkdir -p $(@D) && touch $@

$(BUILD)/%.o: %.c Makefile | $(BUILD)/libraries-found
	$(call compile)

# A seed must give the same network on any CPU, so the sieve rounds as the plain build does.
$(BUILD)/lib/models/sieve.simd.avx2.o: AVX2 += -ffp-contract=off
$(BUILD)/%.avx2.o: %.c Makefile | $(BUILD)/libraries-found
	$(call compile,$(AVX2))

$(call archives,$(SUBJECTS)): $(BUILD)/lib/%.a: $$(call objects,$$(wildcard lib/$$*/*.c))
	rm -f $@
	$(AR) rcs $@ $^

$(BINARIES): $(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*.c cmd/$$*/*.c)) \
		$$(call archives,$$(uses.$$*))
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) -o $@ $^ $(if $(filter gsl,$(uses.$*)),-lgsl -lgslcblas) -lz -lm $(LDLIBS)

$(BUILD)/tests/samplers: $(call objects,cmd/npso-gen/grow.c)
$(BUILD)/tests/posterior: $(call objects,$(filter-out %/main.c,$(wildcard cmd/hembed/*.c)))
$(BUILD)/tests/posterior: LDLIBS += -lgsl -lgslcblas
$(HELPERS): %: %.o $(call archives,$(SUBJECTS))
	$(CC) $(ALL_LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) -lz -lm $(LDLIBS)

# The fuzzer calls the parsers again and again, so it takes over their exits, memory and files.
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
	$(foreach f,_exit exit calloc realloc aligned_alloc free open close iconv_open iconv_close \
		inflateInit2_ pthread_mutex_lock pthread_mutex_unlock,-D$(f)=fuzz_$(f))
$(BUILD)/fuzzer: $(call objects,tests/fuzz/fuzzer.c $(filter-out %/main.c,$(wildcard cmd/net-import/*.c))) \
		$(call archives,$(SUBJECTS))
	$(CC) $(ALL_LDFLAGS) -fsanitize=fuzzer -o $@ $^ -lz -lm

# The baseline gets every advantage that a compiler can give it.
$(BUILD)/tests/bench/baseline.o: tests/textbook.c Makefile | $(BUILD)/libraries-found
	$(call compile,-O3 -march=native -ffp-contract=fast)

deps:
	@CC='$(CC)' sh .ci/deps

demo check check-slurm fuzz bench: export PATH := $(abspath $(BUILD)/bin):$(PATH)
demo check check-slurm fuzz bench: export HELPERS_DIR := $(abspath $(BUILD)/tests)

demo: all
	@bash examples/demo.sh

examples: $(STUDIES)

$(STUDIES): all
	@$(MAKE) --no-print-directory -C $@ BIN=$(abspath $(BUILD)/bin)

# The two pictures in the README.
figures: examples/congruence/
	cp $<out/disk.svg $<out/grid-100-4.svg examples/figures

check: all $(filter-out $(BUILD)/tests/bench/%,$(HELPERS))
	@bash tests/run $(TESTS)

check-slurm: all
	@bash tests/slurm.sh

fuzzer:
	$(MAKE) CC=clang BUILD=$(BUILD)/fuzz CFLAGS='$(FUZZ_FLAGS)' $(BUILD)/fuzz/fuzzer

fuzz: all fuzzer
	@bash tests/fuzz/run $(BUILD)/fuzz $(FUZZ)

bench: all helpers
	@bash tests/bench/run $(BENCH)

RELEASE = hypnet-$(shell sed -n 's/.define VERSION "\(.*\)"/\1/p' lib/core/cli.c)

dist:
	rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile README.md cmd lib man tests examples .ci .clang-format .clang-tidy .gitignore $(BUILD)/$(RELEASE)
	cd $(BUILD) && rm -rf $(RELEASE)/examples/*/out && tar czf $(RELEASE).tar.gz $(RELEASE) && rm -r $(RELEASE)

COMPLETIONS = $(DESTDIR)$(PREFIX)/share/bash-completion/completions
PAGES = $(notdir $(wildcard man/*.[157]))
page_path = "$(DESTDIR)$(PREFIX)/share/man/man$(subst .,,$(suffix $(1)))/$(1)"

install: all
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(BINARIES) "$(DESTDIR)$(PREFIX)/bin"
	for n in 1 5 7; do \
		mkdir -p "$(DESTDIR)$(PREFIX)/share/man/man$$n" && \
		install -m 644 man/*.$$n "$(DESTDIR)$(PREFIX)/share/man/man$$n" || exit; \
	done
	mkdir -p "$(COMPLETIONS)"
	install -m 644 lib/core/completion.bash "$(COMPLETIONS)/hypnet"
	for program in $(PROGRAMS); do ln -sf hypnet "$(COMPLETIONS)/$$program" || exit; done

uninstall:
	rm -f "$(COMPLETIONS)/hypnet" $(PROGRAMS:%="$(COMPLETIONS)/%")
	rm -f $(PROGRAMS:%="$(DESTDIR)$(PREFIX)/bin/%")
	rm -f $(foreach page,$(PAGES),$(call page_path,$(page)))

clean:
	rm -rf $(BUILD) $(STUDIES:%=%out)

help:
	@echo 'make              build the programs into $(BUILD)/bin'
	@echo 'make deps         install zlib and GSL, if they are missing'
	@echo 'make demo         generate, score and test a few networks'
	@echo 'make examples     run the studies in examples/, each into its out/'
	@echo 'make check        run the tests; TESTS="scores mwtest" picks some'
	@echo 'make check-slurm  run the cluster example on a Slurm of its own, as root'
	@echo 'make fuzz         fuzz each parser for FUZZ_SECONDS=600, with clang; FUZZ=gml picks one'
	@echo 'make bench        measure speed and memory; BENCH=score picks a part'
	@echo 'make install      programs, manual and completion into PREFIX=$(PREFIX); also uninstall'
	@echo 'make dist         make a tarball in $(BUILD)'
	@echo 'make clean        remove what was built'

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
