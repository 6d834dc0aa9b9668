# Shortcuts over CMake. On Debian and Ubuntu each installs the packages that it lacks.

TOOLS = g++ cmake ninja-build git libcli11-dev nlohmann-json3-dev libfmt-dev libstb-dev \
    libfccp-dev fonts-crosextra-caladea
TEST_TOOLS = libgtest-dev libgmock-dev librapidcheck-dev
CONFIGURE = cmake --preset release --log-level=WARNING $(CMAKE_FLAGS)
BUILD = cmake --build --preset release

.PHONY: run build test examples bench instructions soak fuzz packages playground clean

run: build
	@build/undercroft generate --preset catacombs

build:
	@scripts/need $(TOOLS)
	@$(CONFIGURE) >/dev/null
	@$(BUILD) --target undercroft_cli

test:
	@scripts/need $(TOOLS) $(TEST_TOOLS)
	@$(CONFIGURE) -DUNDERCROFT_TESTS=ON
	@$(BUILD)
	@ctest --preset release

examples:
	@scripts/need $(TOOLS) libsdl2-dev
	@$(CONFIGURE) -DUNDERCROFT_EXAMPLES=ON
	@$(BUILD) --target examples

# The report takes Node from the emscripten tools, but the Python peer runs on the machine's own Python.
bench: build
	@scripts/need libbenchmark-dev libtcod-dev pkgconf python3 time
	@$(CONFIGURE) -DUNDERCROFT_BENCH=ON
	@$(BUILD) --target bench
	@bindings/js/build
	@scripts/with emscripten npm ci --prefix bench --silent
	@scripts/with emscripten "$$(command -v python3)" bench/report.py $(ONLY)

instructions: build
	@scripts/need python3 valgrind
	@python3 bench/instructions.py

soak:
	@scripts/need $(TOOLS) $(TEST_TOOLS)
	@$(CONFIGURE) -DUNDERCROFT_TESTS=ON
	@$(BUILD) --target soak
	@build/soak $(MAPS)

fuzz:
	@scripts/fuzz $(SECONDS)

packages:
	@scripts/need $(TOOLS)
	@scripts/packages

playground:
	@scripts/playground

clean:
	rm -rf build
