#include "undercroft/io/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/json_text.hpp"
#include "text/words.hpp"

namespace undercroft::io {
namespace reports {
namespace {

using detail::point_text;
using detail::printable;

template <class Items, class Write>
std::string joined(const Items& items, std::string_view separator, Write write) {
    std::string text;
    for (const auto& item : items) {
        if (!text.empty()) text += separator;
        text += write(item);
    }
    return text;
}

std::string json_point(Point point) { return fmt::format("[{},{}]", point.x, point.y); }

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string json_walkthrough(const Walkthrough& walk) {
    const auto json_step = [](const Walkthrough::Step& step) {
        const std::string room =
            step.room == no_room ? "" : fmt::format(R"(,"room":{})", step.room);
        const std::string terrain =
            step.terrain.empty() ? "" : R"(,"terrain":)" + json_string(step.terrain);
        return fmt::format(R"({{"action":"{}","x":{},"y":{},"key":{},"distance":{}{}{}}})",
                           action_name(step.action), step.position.x, step.position.y,
                           step.key.empty() ? "null" : json_string(step.key), step.distance, room,
                           terrain);
    };
    return fmt::format(R"({{"length":{},"backtracking":{},"steps":[{}],"route":[{}]}})",
                       walk.length, walk.backtracking, joined(walk.steps, ",", json_step),
                       joined(walk.route, ",", json_point));
}

std::string json_zones(const CheckReport& report) {
    const auto width = static_cast<std::size_t>(report.stats.width);
    std::string text = "[";
    for (std::size_t row = 0; row < report.zones.size(); row += width) {
        const std::span<const std::int32_t> zones(report.zones.data() + row, width);
        text += fmt::format("{}[{}]", row == 0 ? "" : ",",
                            joined(zones, ",", [](int zone) { return std::to_string(zone); }));
    }
    return text + "]";
}

/// The first few, and how many more there are.
template <class Item, class Write>
std::string some_of(const std::vector<Item>& items, std::int64_t total, Write write) {
    const std::span<const Item> shown(items.data(), std::min<std::size_t>(items.size(), 5));
    const std::int64_t more = total - static_cast<std::int64_t>(shown.size());
    return joined(shown, ", ", write) + (more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string text_components(const CheckReport& report) {
    const std::int64_t count = report.stats.components;
    if (count == 0) return "0, split: there is no floor";
    if (count == 1) return "1, connected";
    return fmt::format("{}, split: {}", count, some_of(report.components, count, [](MapPart part) {
                           return counted(part.tiles, "tile") + " at " + point_text(part.first);
                       }));
}

std::string text_openings(const Chunk& chunk) {
    return joined(direction_names, ", ", [&](std::string_view side) {
        const auto is_there = [side](const ChunkOpening& each) {
            return direction_name(each.side) == side;
        };
        return fmt::format("{} {}", std::ranges::count_if(chunk.openings, is_there), side);
    });
}

std::string text_chunk(const CheckReport& report, const Chunk& chunk) {
    return fmt::format("{}: it is chunk {} of an endless world, from tile ({}, {}){}",
                       report.passed() ? "yes" : "no", point_text(chunk.position), chunk.origin_x,
                       chunk.origin_y,
                       !report.stats.connected()     ? ", but is split"
                       : !chunk.opens_to_all_sides() ? ", but one side is shut"
                                                     : "");
}

std::string text_border(const CheckReport& report) {
    if (report.chunk) return "openings: " + text_openings(*report.chunk);
    if (report.border_break_count == 0) return "solid";
    return counted(report.border_break_count, "break") + ": " +
           some_of(report.border_breaks, report.border_break_count, point_text);
}

std::string text_verdict(Verdict verdict, const std::string& reason) {
    if (verdict == Verdict::playable) return "yes";
    const bool open_question = verdict == Verdict::no_endpoints || verdict == Verdict::undecided;
    return (open_question ? "unknown: " : "no: ") + printable(reason);
}

std::string text_action(const Walkthrough::Step& step) {
    const auto room = [&step](std::string_view preposition) {
        return step.room == no_room ? "" : fmt::format(" {} room {}", preposition, step.room + 1);
    };
    const std::string key = printable(step.key);
    switch (step.action) {
        case Walkthrough::Action::enter:
            return "start at the entrance" + room("in");
        case Walkthrough::Action::take_key:
            return "take the " + key + " key" + room("in");
        case Walkthrough::Action::open_door:
            if (step.key == small_key) return "spend a small key on the door" + room("of");
            return "open the " + key + " door" + room("of");
        case Walkthrough::Action::cross_terrain:
            return "use the " + key + " key to cross the " + printable(step.terrain) + room("in");
        case Walkthrough::Action::pass_one_way:
            return "pass the one-way door" + room("of");
        case Walkthrough::Action::open_latch:
            return "unlatch the door" + room("of");
        case Walkthrough::Action::leave:
            break;
    }
    return "leave by the exit" + room("in");
}

std::string text_walkthrough(const Walkthrough& walk) {
    std::string text = fmt::format("\nWalkthrough: {}, {} of them backtracking\n",
                                   counted(walk.length, "step"), walk.backtracking);
    std::int64_t walked = 0;
    int number = 0;
    for (const Walkthrough::Step& step : walk.steps) {
        const std::int64_t leg = step.distance - std::exchange(walked, step.distance);
        text += fmt::format("{:3}. {}{} at {}\n", ++number,
                            leg == 0 ? "" : "go " + counted(leg, "step") + " and ",
                            text_action(step), point_text(step.position));
    }
    return text;
}

}  // namespace
}  // namespace reports

std::string stats_json(const Stats& stats) {
    using namespace reports;
    const auto member = [&stats](const Statistic& statistic) {
        const std::string value = statistic.text(stats);
        return fmt::format(R"("{}":{})", statistic.name,
                           statistic.kind == Statistic::Kind::words ? json_string(value) : value);
    };
    return "{" + joined(statistics(), ",", member) + "}";
}

std::string chunk_json(const Chunk& chunk) {
    const auto json_opening = [](const ChunkOpening& opening) {
        const auto [x, y, w, h] = opening.tiles;
        return fmt::format(R"({{"x":{},"y":{},"w":{},"h":{},"side":"{}"}})", x, y, w, h,
                           direction_name(opening.side));
    };
    return fmt::format(R"({{"position":{},"origin":[{},{}],"openings":[{}]}})",
                       reports::json_point(chunk.position), chunk.origin_x, chunk.origin_y,
                       reports::joined(chunk.openings, ",", json_opening));
}

std::string stats_text(const Stats& stats) {
    return reports::joined(statistics(), "", [&stats](const Statistic& statistic) {
        return fmt::format("{:20}{}\n", statistic.name, statistic.text(stats));
    });
}

std::string report_json(const CheckReport& report) {
    using namespace reports;
    const std::string parts = joined(report.components, ",", [](MapPart part) {
        return fmt::format(R"({{"x":{},"y":{},"tiles":{}}})", part.first.x, part.first.y,
                           part.tiles);
    });
    return fmt::format(
        R"({{"passed":{},"connected":{},"playable":{},"verdict":"{}","reason":{},"stats":{},)"
        R"("components":[{}],"border_break_count":{},"border_breaks":[{}],"walkthrough":{}{}{}}})",
        report.passed(), report.stats.connected(), report.verdict == Verdict::playable,
        verdict_name(report.verdict), report.reason.empty() ? "null" : json_string(report.reason),
        stats_json(report.stats), parts, report.border_break_count,
        joined(report.border_breaks, ",", json_point),
        report.walkthrough ? json_walkthrough(*report.walkthrough) : "null",
        report.zones.empty() ? "" : R"(,"zones":)" + json_zones(report),
        report.chunk ? R"(,"chunk":)" + chunk_json(*report.chunk) : "");
}

std::string report_text(const CheckReport& report) {
    using namespace reports;
    const Stats& stats = report.stats;
    const std::string obstacles =
        report.obstacles == 0 ? "" : ", " + counted(report.obstacles, "obstacle");
    std::string text = fmt::format(
        "size        {}x{}\n"
        "tiles       {} floor, {}, {}{}\n"
        "components  {}\n"
        "border      {}\n"
        "contents    {}, {}, {}, {}, {}\n"
        "playable    {}\n",
        stats.width, stats.height, stats.floor, counted(stats.walls, "wall"),
        counted(stats.doors, "door"), obstacles, text_components(report), text_border(report),
        counted(stats.rooms, "room"), counted(stats.loops, "loop"),
        counted(stats.dead_ends, "dead end"), counted(stats.locks, "lock"),
        counted(stats.secret_doors, "secret door"),
        report.chunk && report.verdict == Verdict::no_endpoints
            ? text_chunk(report, *report.chunk)
            : text_verdict(report.verdict, report.reason));
    if (report.walkthrough) text += text_walkthrough(*report.walkthrough);
    return text;
}

std::string report_json(const AdventureReport& report) {
    using namespace reports;
    const auto json_key = [](const CarriedKey& key) {
        return fmt::format(R"({{"tag":{},"key_depth":{},"lock_depth":{}}})", json_string(key.tag),
                           key.key_depth, key.lock_depth);
    };
    const auto json_floor = [](const CheckReport& floor) { return report_json(floor); };
    return fmt::format(
        R"({{"passed":{},"playable":{},"verdict":"{}","reason":{},"carried":[{}],"floors":[{}]}})",
        report.passed(), report.verdict == Verdict::playable, verdict_name(report.verdict),
        report.reason.empty() ? "null" : json_string(report.reason),
        joined(report.carried, ",", json_key), joined(report.floors, ",", json_floor));
}

std::string report_text(const AdventureReport& report) {
    using namespace reports;
    std::string text;
    for (std::size_t depth = 0; depth < report.floors.size(); ++depth)
        text += fmt::format("Depth {}\n{}\n", depth, report_text(report.floors[depth]));
    text += fmt::format("All {}\n", counted(std::ssize(report.floors), "floor"));
    for (const CarriedKey& key : report.carried) {
        text += fmt::format("carried     the {} key, from depth {} to depth {}\n",
                            printable(key.tag), key.key_depth, key.lock_depth);
    }
    return text + "playable    " + text_verdict(report.verdict, report.reason) + "\n";
}

}  // namespace undercroft::io
