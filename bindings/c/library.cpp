// What the library offers, and maps as files.

#include <nlohmann/json.hpp>

#include "handle.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/option_json.hpp"
#include "undercroft/version.hpp"

using namespace undercroft;
using namespace undercroft::c;
using nlohmann::ordered_json;

namespace {

ordered_json words_of(std::string_view text) {
    ordered_json words = ordered_json::array();
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view word = text.substr(start, text.find(' ', start) - start);
        words.push_back(word);
        start += word.size() + 1;
    }
    return words;
}

}  // namespace

const char* uc_version(void) { return version.data(); }

uc_text* uc_presets(void) {
    return create<uc_text>([] {
        ordered_json list = ordered_json::array();
        for (const io::Preset& preset : io::presets()) {
            list.push_back({{"name", preset.name},
                            {"summary", preset.summary},
                            {"recipe", ordered_json::parse(preset.json)}});
        }
        return list.dump();
    });
}

uc_text* uc_formats(void) {
    return create<uc_text>([] {
        ordered_json list = ordered_json::array();
        for (const io::Format& format : io::formats()) {
            list.push_back({{"name", format.name},
                            {"extensions", words_of(format.extensions)},
                            {"media_type", format.media_type},
                            {"summary", format.summary},
                            {"binary", format.binary}});
        }
        return list.dump();
    });
}

uc_text* uc_recipe_schema(void) { return create<uc_text>(io::recipe_schema); }
uc_text* uc_map_schema(void) { return create<uc_text>(io::map_schema); }

uc_text* uc_export_schema(void) {
    return create<uc_text>([] {
        io::ExportOptions defaults;
        return io::options_schema(OptionGroup::of(defaults));
    });
}

uc_dungeon* uc_read_map(const char* contents, size_t size) {
    return create<uc_dungeon>([&]() -> Result<Dungeon> {
        if (contents == nullptr) return null_argument("the map's text");
        return io::read_map({contents, size});
    });
}

uc_files* uc_export_map(const uc_dungeon* dungeon, const char* format, const char* options) {
    using Files = Result<std::vector<io::ExportedFile>>;
    return derive<uc_files>(dungeon, [&](const Dungeon& map) -> Files {
        if (format == nullptr) return null_argument("the format's name");
        io::ExportOptions chosen;
        if (options != nullptr) {
            if (auto ok = io::read_options(options, OptionGroup::of(chosen)); !ok)
                return ok.error();
        }
        return io::export_map(map, format, chosen);
    });
}
