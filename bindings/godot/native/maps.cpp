// Reading, examining and writing a map.

#include "undercroft/io/maps.hpp"

#include "handle.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::godot {
namespace {

/// (bytes, options, folder)
void read_map(Handle& self, In in, Out out) {
    io::ReadOptions options;
    must(io::read_options(in.text(1), OptionGroup::of(options)));
    const std::string folder = in.text(2);
    options.read_file = io::tilesets_in(std::u8string(folder.begin(), folder.end()));
    io::MapFile file = must(io::read_map_file(in.bytes(0), options));
    self.map = std::move(file.dungeon);
    self.warnings = std::move(file.warnings);
    out.flag(true);
}

/// (format, options): how many files the handle then has to take.
void export_map(Handle& self, In in, Out out) {
    io::ExportOptions options;
    must(io::read_options(in.text(1), OptionGroup::of(options)));
    self.files = must(io::export_map(held(self.map), in.text(0), options));
    out.integer(std::ssize(self.files));
}

/// (index)
void file_name(Handle& self, In in, Out out) {
    if (std::cmp_less(static_cast<std::uint64_t>(in.integer(0)), self.files.size()))
        out.text(self.files[in.integer(0)].name);
}

void take_file(Handle& self, In in, Out out) {
    if (std::cmp_less(static_cast<std::uint64_t>(in.integer(0)), self.files.size()))
        out.bytes(std::exchange(self.files[in.integer(0)].bytes, ""));
}

void tiles(Handle& self, In /*in*/, Out out) {
    const std::span<const Tile> all = held(self.map).tiles();
    out.bytes({reinterpret_cast<const char*>(all.data()), all.size()});
}

void map_size(Handle& self, In /*in*/, Out out) {
    out.point({held(self.map).width(), held(self.map).height()});
}

void endpoint(Handle& self, In in, Out out) {
    const Dungeon& map = held(self.map);
    out.point((in.flag(0) ? map.exit() : map.entrance()).value_or(Point{-1, -1}));
}

void checksum(Handle& self, In /*in*/, Out out) { out.text(held(self.map).checksum()); }
void is_last_floor(Handle& self, In /*in*/, Out out) { out.flag(held(self.map).is_last_floor()); }
void room_grid(Handle& self, In /*in*/, Out out) { out.integers(held(self.map).room_grid()); }
void terrain_grid(Handle& self, In /*in*/, Out out) { out.integers(held(self.map).terrain_grid()); }

/// (key...)
void check_map(Handle& self, In in, Out out) {
    CheckOptions options;
    for (int i = 0; i < in.size(); ++i) options.keys.push_back(in.text(i));
    out.text(io::report_json(check(held(self.map), options)));
}

}  // namespace

std::vector<Method> map_methods() {
    return {method<read_map>("read_map"),
            method<export_map>("export"),
            method<file_name>("file_name"),
            method<take_file>("take_file"),
            method<tiles>("tiles"),
            method<map_size>("size"),
            method<endpoint>("endpoint"),
            method<checksum>("checksum"),
            method<is_last_floor>("is_last_floor"),
            method<room_grid>("room_grid"),
            method<terrain_grid>("terrain_grid"),
            method<check_map>("check")};
}

}  // namespace undercroft::godot
