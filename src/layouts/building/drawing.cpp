#include "layouts/building/drawing.hpp"

#include "algorithms/flood.hpp"
#include "text/errors.hpp"
#include "text/utf8.hpp"

namespace undercroft::detail::building {
namespace {

/// Reads one prefab. A point of the text is a column and a line, from 0.
class DrawingReader {
public:
    DrawingReader(Work& work, const Prefab& prefab, std::string path)
        : work_(work), prefab_(prefab), path_(std::move(path)) {
        drawing_.prefab = &prefab;
    }

    Task<Result<Drawing>> read(Point map_size) {
        Result<void> outcome = check_legend();
        for (std::size_t line = 0; outcome && line < prefab_.rows.size(); ++line) {
            outcome = read_line(static_cast<int>(line), prefab_.rows[line]);
            co_await work_.spend(1 + static_cast<std::int64_t>(prefab_.rows[line].size()));
        }
        if (outcome) outcome = frame(map_size);
        if (outcome) outcome = co_await fill_cells();
        if (outcome) outcome = co_await check_connected();
        if (!outcome) co_return outcome.error();
        co_return std::move(drawing_);
    }

private:
    struct Stroke {
        Point at;
        Ink ink;
        const LegendEntry* legend;
    };

    [[nodiscard]] Error fault(Point at, const std::string& problem) const {
        return bad_input(path_ + ".rows", "drawn room \"" + prefab_.name + "\", line " +
                                              std::to_string(at.y + 1) + ", column " +
                                              std::to_string(at.x + 1) + ": " + problem);
    }

    [[nodiscard]] Result<void> check_legend() const {
        if (prefab_.role.empty()) return bad_input(path_ + ".role", "is empty; try \"normal\"");
        for (const LegendEntry& entry : prefab_.legend) {
            const auto refuse = [&](std::string_view problem) {
                return bad_input(path_ + ".legend." + entry.symbol, problem);
            };
            if (entry.symbol.empty() || utf8_length(entry.symbol) != entry.symbol.size() ||
                std::string_view("#.+ \t\r\n").find(entry.symbol) != std::string_view::npos) {
                return refuse("a legend's key is one character, other than # . + and blanks");
            }
            if (legend_for(entry.symbol) != &entry) return refuse("is in the legend twice");
            if (entry.kind.empty()) return refuse("needs a kind, such as \"monster\"");
        }
        return {};
    }

    [[nodiscard]] const LegendEntry* legend_for(std::string_view symbol) const {
        for (const LegendEntry& entry : prefab_.legend) {
            if (entry.symbol == symbol) return &entry;
        }
        return nullptr;
    }

    Result<void> read_line(int line, std::string_view text) {
        if (line == 0 && text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
        text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
        for (Point at{0, line}; !text.empty(); ++at.x) {
            const std::string_view symbol = text.substr(0, utf8_length(text));
            text.remove_prefix(symbol.size());
            if (symbol == " ") continue;
            const std::size_t basic = std::string_view(" #+.").find(symbol);
            const bool is_basic = basic != std::string_view::npos;
            const Stroke stroke{at, is_basic ? static_cast<Ink>(basic) : Ink::marker,
                                is_basic ? nullptr : legend_for(symbol)};
            if (!is_basic && stroke.legend == nullptr) {
                const std::string name = symbol == "\t" ? "a tab" : "'" + std::string(symbol) + "'";
                return fault(at, name + " is not # . + or a space, and is not in the legend");
            }
            strokes_.push_back(stroke);
            inked_.add(at);
            if (stroke.ink >= Ink::floor) floor_.add(at);
            if (std::max(inked_.rect->w, inked_.rect->h) > Drawing::max_size) {
                return fault(
                    at, "a drawing is at most " + size_text(Drawing::max_size, Drawing::max_size));
            }
        }
        return {};
    }

    /// Floor that was drawn without a wall beside it gets one.
    Result<void> frame(Point map_size) {
        if (!floor_.rect) return fault({}, "the drawing has no floor");
        const Rect floor = *floor_.rect;
        inked_.add({floor.x - 1, floor.y - 1});
        inked_.add({floor.right(), floor.bottom()});
        const Rect whole = *inked_.rect;
        const bool fits = whole.w <= map_size.x && whole.h <= map_size.y;
        const bool fits_turned = whole.h <= map_size.x && whole.w <= map_size.y;
        if (!fits && !(prefab_.rotate && fits_turned)) {
            const Point past = whole.w > map_size.x ? Point{map_size.x, 0} : Point{0, map_size.y};
            return fault({std::max(whole.x + past.x, 0), std::max(whole.y + past.y, 0)},
                         "the drawing is " + size_text(whole.w, whole.h) + ", too big for the " +
                             size_text(map_size.x, map_size.y) + " map");
        }
        origin_ = {whole.x + 1, whole.y + 1};
        drawing_.size = {whole.w - 2, whole.h - 2};
        drawing_.floor_bounds = {floor.x - origin_.x, floor.y - origin_.y, floor.w, floor.h};
        drawing_.cells.resize(static_cast<std::size_t>(whole.w) *
                              static_cast<std::size_t>(whole.h));
        return {};
    }

    Task<Result<void>> fill_cells() {
        const Point middle = drawing_.floor_bounds.center();
        std::optional<Point> center;
        co_await work_.each(strokes_.size(), [&](std::size_t i) {
            const Stroke& stroke = strokes_[i];
            const Point tile = stroke.at - origin_;
            const auto keep_nearest = [tile, middle](std::optional<Point>& best) {
                if (!best || manhattan(tile, middle) < manhattan(*best, middle)) best = tile;
            };
            drawing_.cells[drawing_.index_of(tile)] = stroke.ink;
            if (stroke.ink >= Ink::floor) keep_nearest(center);
            if (stroke.ink == Ink::floor) keep_nearest(drawing_.endpoint);
            if (stroke.ink == Ink::marker) drawing_.marks.push_back({tile, stroke.legend});
        });
        drawing_.center = *center;
        if (!drawing_.endpoint && (drawing_.holds_entrance() || drawing_.holds_exit())) {
            co_return fault(origin_ + *center,
                            "a start, boss or exit room needs a . for its stair");
        }
        for (const Stroke& stroke : strokes_) {
            work_.charge(1);
            if (stroke.ink != Ink::socket) continue;
            if (!add_port(stroke.at - origin_)) {
                co_return fault(stroke.at,
                                "no corridor can attach to this +; it needs floor behind it, "
                                "walls beside it and a straight way out");
            }
            co_await work_.spend(cost::neighbours + drawing_.ports.back().lead);
        }
        if (drawing_.ports.empty()) {
            co_return fault(strokes_.front().at,
                            "the drawing has no + for a corridor to attach to");
        }
        co_return Result<void>{};
    }

    bool add_port(Point socket) {
        for (const Point out : directions) {
            if (!drawing_.is_floor(socket - out)) continue;
            const Point side{out.y, out.x};
            for (Port port{socket, out}; true; port.mouth = port.mouth + out, ++port.lead) {
                if (port.lead > 0 && drawing_.at(port.mouth) != Ink::outside) break;
                if (drawing_.is_floor(port.mouth + side) || drawing_.is_floor(port.mouth - side)) {
                    break;
                }
                if (!drawing_.extent().contains(port.mouth + out)) {
                    drawing_.ports.push_back(port);
                    return true;
                }
            }
        }
        return false;
    }

    Task<Result<void>> check_connected() {
        Buffer<Tile> cells(drawing_.size.x * drawing_.size.y);
        const Tiles tiles{cells.data(), drawing_.size.x, drawing_.size.y};
        co_await work_.each_tile(tiles.bounds(), cost::tile, [this, tiles](Point tile) {
            tiles[tile] = drawing_.is_floor(tile) ? Tile::floor : Tile::wall;
        });
        Flood flood(tiles);
        const int floor = co_await flood.reopen(work_);
        const Port& port = drawing_.ports.front();
        const Sweep sweep = co_await flood.sweep(work_, port.doorway() - port.out);
        if (sweep.reached == floor) co_return Result<void>{};
        const auto sealed = std::find_if(strokes_.begin(), strokes_.end(), [&](const Stroke& s) {
            return s.ink >= Ink::floor && flood.is_open(s.at - origin_);
        });
        co_return fault(sealed->at, "this floor is sealed off from the first +");
    }

    Work& work_;
    const Prefab& prefab_;
    std::string path_;
    std::vector<Stroke> strokes_;
    Extent inked_;
    Extent floor_;
    Point origin_;  // Of the box, in the text.
    Drawing drawing_;
};

}  // namespace

Point Pose::place(Point tile, Point upright) const {
    if (mirrored) tile.x = upright.x - 1 - tile.x;
    for (int turn = 0; turn < turns; ++turn) {
        tile = {upright.y - 1 - tile.y, tile.x};
        std::swap(upright.x, upright.y);
    }
    return tile;
}

Task<Result<std::vector<Drawing>>> read_drawings(Work& work, const std::vector<Prefab>& prefabs,
                                                 Point map_size) {
    std::vector<Drawing> drawings;
    std::int64_t area_left = std::int64_t{map_size.x - 1} * (map_size.y - 1);
    int entrances = 0;
    int exits = 0;
    for (std::size_t i = 0; i < prefabs.size(); ++i) {
        const Prefab& prefab = prefabs[i];
        const std::string path = "layout.prefabs." + std::to_string(i);
        DrawingReader reader(work, prefab, path);
        Result<Drawing> drawing = co_await reader.read(map_size);
        if (!drawing) co_return drawing.error();

        const auto refuse = [&](const std::string& problem) {
            return bad_input(path + ".count",
                             "with drawn room \"" + prefab.name + "\", " + problem);
        };
        // Neighbours can share a wall.
        area_left -= std::int64_t{prefab.count} * (drawing->size.x + 1) * (drawing->size.y + 1);
        entrances += drawing->holds_entrance() ? prefab.count : 0;
        exits += drawing->holds_exit() ? prefab.count : 0;
        if (area_left < 0) {
            co_return refuse("the drawings cover more than the map; lower count or raise the size");
        }
        if (entrances > 1 || exits > 1) {
            co_return refuse(entrances > 1 ? "there are several start rooms for one entrance; "
                                             "give the others another role"
                                           : "there are several boss or exit rooms for one exit; "
                                             "give the others another role");
        }
        if (prefab.count > 0) drawings.push_back(std::move(*drawing));
    }
    co_return drawings;
}

void declare_prefabs(const std::vector<Prefab>& prefabs, Traits& traits) {
    for (const Prefab& prefab : prefabs) {
        traits.roles.push_back({prefab.role, prefab.count > 0});
        for (const LegendEntry& entry : prefab.legend) {
            if (entry.kind == key_kind)
                traits.keys.push_back({entry.tag, "drawn room \"" + prefab.name + "\""});
        }
    }
}

void warn_of_prefabs(const std::vector<Prefab>& prefabs, std::vector<Warning>& warnings) {
    for (std::size_t i = 0; i < prefabs.size(); ++i) {
        const std::string& role = prefabs[i].role;
        for (const std::string known : {"start", "exit", "boss", "treasure", "normal"}) {
            if (role == known || bare_name(role) != known) continue;
            warnings.push_back(warning("layout.prefabs." + std::to_string(i) + ".role",
                                       "\"" + abridged(role) +
                                           "\" is a role of its own; did you mean \"" + known +
                                           "\"?"));
        }
    }
}

}  // namespace undercroft::detail::building
