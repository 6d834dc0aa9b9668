#include "io/json_seed.hpp"

#include "io/json_text.hpp"
#include "io/messages.hpp"

namespace undercroft::io {

Result<Seed> seed_from_json(std::string_view path, const Json& value) {
    if (const std::optional<std::string> text = as_text(value)) {
        Result<Seed> seed = parse_seed(*text);
        if (seed || path == seed.error().path) return seed;
    } else if (const std::optional<std::int64_t> number = as_integer(value)) {
        return *number;
    }
    return wrong_value(path, "text or an integer in -9223372036854775808..9223372036854775807",
                       value);
}

Json seed_to_json(Seed seed) {
    if (seed > -exact_limit && seed < exact_limit) return seed;
    return std::to_string(seed);
}

std::string seed_text(Seed seed) { return json_line(seed_to_json(seed)); }

Result<std::optional<Seed>> seed_of(const Json& object) {
    const Json* given = member(object, "seed");
    if (given == nullptr || given->is_null()) return std::optional<Seed>();
    const Result<Seed> seed = seed_from_json("seed", *given);
    if (!seed) return seed.error();
    return std::optional(*seed);
}

}  // namespace undercroft::io
