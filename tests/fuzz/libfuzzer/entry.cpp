// One program serves every target. The variable FUZZ_TARGET names the one to run.

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "../targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercroft::fuzz;
    static const Target chosen = [] {
        const char* name = std::getenv("FUZZ_TARGET");
        for (const Target& target : targets) {
            if (name != nullptr && target.name == name) return target;
        }
        broken("FUZZ_TARGET names a target");
    }();
    chosen.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
