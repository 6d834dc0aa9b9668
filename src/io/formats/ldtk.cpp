#include <algorithm>
#include <set>

#include "io/formats/looks.hpp"
#include "io/formats/things.hpp"
#include "io/formats/tile_numbers.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

constexpr int entity_layer_uid = 1;
constexpr int grid_layer_uid = 2;
constexpr int first_level_uid = 3;
constexpr int ground_layer_uid = 4;

/// The fields of the level or of an entity have the uids that follow one of these.
constexpr int uids_each = 20;
constexpr int level_fields_uid = uids_each;
constexpr int entity_uid(std::size_t type) { return uids_each * (2 + static_cast<int>(type)); }
int entity_uid(const Thing& thing) { return entity_uid(static_cast<std::size_t>(thing.type)); }
/// The later levels' follow those of the last entity's fields.
constexpr int later_levels_uid = entity_uid(thing_type_names.size());
constexpr int level_uid(int level) {
    return level == 0 ? first_level_uid : later_levels_uid + level - 1;
}

/// Between the levels, which lie side by side.
constexpr int tiles_between_levels = 8;

std::string entity_name(const Thing& thing) {
    std::string name(thing.type_name());
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

std::string_view field_type(const Property& property) {
    return std::array<std::string_view, 3>{"Bool", "Int", "String"}[property.value.index()];
}

bool is_identifier(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    return name.find_first_of(digits) != 0 &&
           lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == name.npos;
}

/// The layer `Ground` has one list of values for all levels.
class SharedTerrains {
public:
    explicit SharedTerrains(std::span<const NumberedFloor> floors) {
        for (const NumberedFloor& floor : floors) {
            std::vector<int>& indices = indices_.emplace_back();
            for (const Terrain& terrain : floor.map.terrains()) {
                int index = 0;
                const auto serves = [&] {
                    return all[index] == terrain && std::ranges::count(indices, index) == 0;
                };
                while (index < std::ssize(all) && !serves()) ++index;
                if (index == std::ssize(all)) all.push_back(terrain);
                indices.push_back(index);
            }
        }
    }

    std::vector<Terrain> all;

    /// In `all`, of one of a level's terrains or `no_terrain`.
    [[nodiscard]] int index_of(int level, int own) const {
        return own == no_terrain ? no_terrain : indices_[level][own];
    }

private:
    std::vector<std::vector<int>> indices_;
};

/// An IntGrid's values have no fields, so the level lists the terrains.
Properties level_fields(const Dungeon& map, int level, const SharedTerrains& shared) {
    const std::string terrains = written_by([&](Output& out) {
        for (int i = 0; i < std::ssize(map.terrains()); ++i) {
            write_members(properties_of(map.terrains()[i], shared.index_of(level, i)),
                          out << (i == 0 ? "[{" : "},{"));
        }
        if (!map.terrains().empty()) out << "}]";
    });
    Properties fields = properties_of(map);
    fields.push_back({"terrains", terrains, true});
    return fields;
}

/// Writes a new UUID each time: the map's checksum and a count, so that maps can share a world.
struct NextIid {
    std::string checksum;
    std::uint32_t count = 0;

    friend Output& operator<<(Output& out, NextIid& iids) {
        const char* digit = iids.checksum.data();
        int shift = 32;
        ++iids.count;
        for (const char c : std::string_view(R"("ssssssss-ssss-4sss-8s00-0000nnnnnnnn")")) {
            if (c == 'n') shift -= 4;
            out << (c == 's'   ? *digit++
                    : c == 'n' ? "0123456789abcdef"[iids.count >> shift & 15]
                               : c);
        }
        return out;
    }
};

class LdtkWriter {
public:
    LdtkWriter(std::span<const NumberedFloor> floors, int tile_size, Sink& sink)
        : floors_(floors),
          terrains_(floors),
          size_(tile_size),
          out_(sink),
          iid_{floors[0].map.checksum()} {}

    void write() {
        write_settings();
        out_ << R"("defs":{"tilesets":[],"enums":[],"externalEnums":[],"levelFields":[)";
        write_field_definitions(level_fields(map(), 0, terrains_), level_fields_uid);
        out_ << R"(],"layers":[)";
        begin_layer_definition("Entities", "Entities", entity_layer_uid) << "]},";
        if (!terrains_.all.empty()) {
            begin_layer_definition("Ground", "IntGrid", ground_layer_uid);
            write_ground_values();
            out_ << "]},";
        }
        begin_layer_definition("Terrain", "IntGrid", grid_layer_uid);
        write_grid_values();
        out_ << R"(]}],"entities":[)";
        Separator comma;
        for_each_thing_type([&](const Thing& thing) {
            out_ << comma;
            write_entity_definition(thing);
        });
        out_ << "]},\n\"levels\":[";
        for (Separator level_comma(",\n"); level_ < std::ssize(floors_); ++level_) {
            out_ << level_comma;
            write_level();
            left_ += (map().width() + tiles_between_levels) * size_;
        }
        out_ << "]}\n";
        out_.flush();
    }

private:
    [[nodiscard]] const Dungeon& map() const { return floors_[level_].map; }

    void write_settings() {
        out_ << R"({"__header__":{"fileType":"LDtk Project JSON","app":"LDtk",)"
             << R"("schema":"https://ldtk.io/files/JSON_SCHEMA.json","appVersion":"1.5.3"},)"
             << "\n\"iid\":" << iid_ << R"(,"dummyWorldIid":)" << iid_
             << R"(,"jsonVersion":"1.5.3","appBuildId":0,"nextUid":)"
             << level_uid(static_cast<int>(floors_.size()))
             << R"(,"identifierStyle":"Capitalize","toc":[],"worlds":[],"worldLayout":"Free",)"
             << R"("worldGridWidth":256,"worldGridHeight":256,"defaultLevelWidth":256,)"
             << R"("defaultLevelHeight":256,"defaultPivotX":0,"defaultPivotY":0,"defaultGridSize":)"
             << size_ << R"(,"defaultEntityWidth":)" << size_ << R"(,"defaultEntityHeight":)"
             << size_ << R"(,"bgColor":"#40465b","defaultLevelBgColor":")" << Hex{wall_color}
             << R"(","minifyJson":false,"externalLevels":false,"exportTiled":false,)"
             << R"("simplifiedExport":false,"imageExportMode":"None","exportLevelBg":true,)"
             << R"("pngFilePattern":null,"backupOnSave":false,"backupLimit":10,)"
             << R"("backupRelPath":null,"levelNamePattern":"Level_%idx","tutorialDesc":null,)"
             << R"("customCommands":[],"flags":[],)" << '\n';
    }

    /// Leaves the list of IntGrid values open.
    Output& begin_layer_definition(std::string_view name, std::string_view type, int uid) {
        return out_ << "\n{\"identifier\":\"" << name << R"(","__type":")" << type
                    << R"(","type":")" << type << R"(","uid":)" << uid << R"(,"gridSize":)" << size_
                    << R"(,"doc":null,"uiColor":null,"guideGridWid":0,"guideGridHei":0,)"
                    << R"("displayOpacity":1,"inactiveOpacity":1,"hideInList":false,)"
                    << R"("hideFieldsWhenInactive":true,"canSelectWhenInactive":true,)"
                    << R"("renderInWorldView":true,"pxOffsetX":0,"pxOffsetY":0,)"
                    << R"("parallaxFactorX":0,"parallaxFactorY":0,"parallaxScaling":true,)"
                    << R"("requiredTags":[],"excludedTags":[],"uiFilterTags":[],)"
                    << R"("autoTilesKilledByOtherLayerUid":null,"useAsyncRender":false,)"
                    << R"("intGridValuesGroups":[],"autoRuleGroups":[],)"
                    << R"("autoSourceLayerDefUid":null,"tilesetDefUid":null,"tilePivotX":0,)"
                    << R"("tilePivotY":0,"biomeFieldUid":null,"intGridValues":[)";
    }

    /// One more than our number, since LDtk keeps 0 for an empty cell. It may have no name.
    void write_grid_value(std::size_t number, std::string_view name, Color color) {
        out_ << (number == 0 ? "" : ",") << R"({"value":)" << number + 1 << R"(,"identifier":)";
        if (name.empty()) {
            out_ << "null";
        } else {
            out_ << Json{name};
        }
        out_ << R"(,"color":")" << Hex{color} << R"(","tile":null,"groupUid":0})";
    }

    void write_grid_values() {
        constexpr std::array colors{floor_color, wall_color, door_color, obstacle_color};
        static_assert(colors.size() == tile_kinds.size());
        for (std::size_t i = 0; i < colors.size(); ++i) {
            write_grid_value(i, tile_kinds[i].name, colors[i]);
        }
    }

    void write_ground_values() {
        std::set<std::string_view> taken;
        for (std::size_t i = 0; i < terrains_.all.size(); ++i) {
            const Terrain& terrain = terrains_.all[i];
            const bool named = is_identifier(terrain.name) && taken.insert(terrain.name).second;
            write_grid_value(i, named ? terrain.name : "", sign_of(terrain).color());
        }
    }

    void write_entity_definition(const Thing& thing) {
        const bool is_room = thing.type == ThingType::room;
        const bool has_size =
            is_room || thing.type == ThingType::door || thing.type == ThingType::prop;
        const std::string_view resizable = has_size ? "true" : "false";
        out_ << "\n{\"identifier\":\"" << entity_name(thing) << R"(","uid":)" << entity_uid(thing)
             << R"(,"width":)" << size_ << R"(,"height":)" << size_ << R"(,"color":")"
             << Hex{thing.color} << R"(","resizableX":)" << resizable << R"(,"resizableY":)"
             << resizable << R"(,"hollow":)" << (is_room ? "true" : "false") << R"(,"renderMode":")"
             << (thing.type == ThingType::marker ? "Ellipse" : "Rectangle")
             << R"(","tags":[],"exportToToc":false,"allowOutOfBounds":false,"doc":null,)"
             << R"("minWidth":null,"maxWidth":null,"minHeight":null,"maxHeight":null,)"
             << R"("keepAspectRatio":false,"tileOpacity":1,"lineOpacity":1,"fillOpacity":)"
             << (is_room ? "0" : "0.8")
             << R"(,"showName":true,"tilesetId":null,"tileRenderMode":"FitInside","tileRect":null,)"
             << R"("uiTileRect":null,"nineSliceBorders":[],"maxCount":0,"limitScope":"PerLevel",)"
             << R"("limitBehavior":"MoveLastOne","pivotX":0,"pivotY":0,"fieldDefs":[)";
        write_field_definitions(thing.properties, entity_uid(thing));
        out_ << "]}";
    }

    void write_field_definitions(const Properties& properties, int uid) {
        Separator comma;
        for (const Property& property : properties) {
            const bool is_text = field_type(property) == "String";
            out_
                << comma << "\n{\"identifier\":\"" << property.name << R"(","uid":)" << ++uid
                << R"(,"__type":")" << field_type(property) << R"(","type":"F_)"
                << field_type(property) << R"(","editorDisplayMode":")"
                << (is_text && !property.optional ? "ValueOnly" : "Hidden")
                << R"(","doc":null,"isArray":false,"canBeNull":)"
                << (is_text && property.optional ? "true" : "false") << R"(,"arrayMinLength":null,)"
                << R"("arrayMaxLength":null,"editorDisplayScale":1,"editorDisplayPos":"Above",)"
                << R"("editorLinkStyle":"StraightArrow","editorDisplayColor":null,)"
                << R"("editorAlwaysShow":false,"editorShowInWorld":true,"editorCutLongValues":true,)"
                << R"("editorTextSuffix":null,"editorTextPrefix":null,"useForSmartColor":false,)"
                << R"("exportToToc":false,"searchable":false,"min":null,"max":null,"regex":null,)"
                << R"("acceptFileTypes":null,"defaultOverride":null,"textLanguageMode":null,)"
                << R"("symmetricalRef":false,"autoChainRef":true,"allowOutOfLevelRef":true,)"
                << R"("allowedRefs":"OnlySame","allowedRefsEntityUid":null,"allowedRefTags":[],)"
                << R"("tilesetUid":null})";
        }
    }

    void write_level() {
        out_ << R"({"identifier":"Level_)" << level_ << R"(","iid":)" << iid_ << R"(,"uid":)"
             << level_uid(level_) << R"(,"worldX":)" << left_
             << R"(,"worldY":0,"worldDepth":0,"pxWid":)" << map().width() * size_ << R"(,"pxHei":)"
             << map().height() * size_ << R"(,"__bgColor":")" << Hex{wall_color}
             << R"(","bgColor":null,"useAutoIdentifier":true,"bgRelPath":null,"bgPos":null,)"
             << R"("bgPivotX":0.5,"bgPivotY":0.5,"__smartColor":"#adadb5","__bgPos":null,)"
             << R"("externalRelPath":null,"fieldInstances":[)";
        write_fields(level_fields(map(), level_, terrains_), level_fields_uid);
        out_ << R"(],"__neighbours":[],"layerInstances":[)";
        begin_layer("Entities", "Entities", entity_layer_uid)
            << R"("intGridCsv":[],"entityInstances":[)";
        Separator comma;
        for_each_thing(map(), [&](const Thing& thing) {
            out_ << comma;
            write_entity(thing);
        });
        out_ << "]},";
        if (!terrains_.all.empty()) write_ground();
        begin_layer("Terrain", "IntGrid", grid_layer_uid)
            << "\"entityInstances\":[],\"intGridCsv\":[\n";
        write_tile_numbers(map(), 1, ",\n", out_);
        out_ << "]}]}";
    }

    void write_ground() {
        begin_layer("Ground", "IntGrid", ground_layer_uid)
            << R"("entityInstances":[],"intGridCsv":[)";
        const TerrainView terrain(map());
        Separator comma;
        for_each_tile({0, 0, map().width(), map().height()}, [&](Point p) {
            out_ << comma << (p.x == 0 ? "\n" : "")
                 << terrains_.index_of(level_, terrain.at(p)) + 1;
        });
        out_ << "]},";
    }

    Output& begin_layer(std::string_view name, std::string_view type, int uid) {
        return out_ << "\n{\"__identifier\":\"" << name << R"(","__type":")" << type
                    << R"(","layerDefUid":)" << uid << R"(,"iid":)" << iid_ << R"(,"levelId":)"
                    << level_uid(level_) << R"(,"__cWid":)" << map().width() << R"(,"__cHei":)"
                    << map().height() << R"(,"__gridSize":)" << size_
                    << R"(,"__opacity":1,"__pxTotalOffsetX":0,"__pxTotalOffsetY":0,)"
                    << R"("__tilesetDefUid":null,"__tilesetRelPath":null,"pxOffsetX":0,)"
                    << R"("pxOffsetY":0,"visible":true,"optionalRules":[],"autoLayerTiles":[],)"
                    << R"("seed":0,"overrideTilesetUid":null,"gridTiles":[],)";
    }

    void write_entity(const Thing& thing) {
        const Rect tiles = thing.tiles;
        out_ << "\n{\"__identifier\":\"" << entity_name(thing) << R"(","defUid":)"
             << entity_uid(thing) << R"(,"iid":)" << iid_ << R"(,"__grid":[)" << tiles.x << ','
             << tiles.y << R"(],"px":[)" << tiles.x * size_ << ',' << tiles.y * size_
             << R"(],"__worldX":)" << left_ + tiles.x * size_ << R"(,"__worldY":)"
             << tiles.y * size_ << R"(,"width":)" << tiles.w * size_ << R"(,"height":)"
             << tiles.h * size_ << R"(,"__pivot":[0,0],"__tags":[],"__tile":null,"__smartColor":")"
             << Hex{thing.color} << R"(","fieldInstances":[)";
        write_fields(thing.properties, entity_uid(thing));
        out_ << "]}";
    }

    void write_fields(const Properties& properties, int uid) {
        Separator comma;
        for (const Property& property : properties) {
            // Loaders read `__value`, and the editor reads `realEditorValues`.
            out_ << comma << R"({"__identifier":")" << property.name << R"(","defUid":)" << ++uid
                 << R"(,"__type":")" << field_type(property) << R"(","__tile":null,"__value":)"
                 << property << R"(,"realEditorValues":[{"id":"V_)" << field_type(property)
                 << R"(","params":[)" << property << "]}]}";
        }
    }

    std::span<const NumberedFloor> floors_;
    SharedTerrains terrains_;
    int size_;
    Output out_;
    NextIid iid_;
    int level_ = 0;          ///< The one being written.
    std::int64_t left_ = 0;  ///< Of that level in the world, in pixels.
};

Result<void> write_ldtk(std::span<const NumberedFloor> floors, const ExportOptions& options,
                        Sink& sink) {
    LdtkWriter(floors, options.tile_size.value_or(16), sink).write();
    return {};
}

}  // namespace

const FileFormat ldtk_format{
    {"ldtk", "ldtk", "application/json", "An LDtk project: an IntGrid and entities.", false, true},
    write_ldtk,
    Alphabet::unicode};

}  // namespace undercroft::io::writing
