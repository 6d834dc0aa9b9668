#include "io/formats/graph/level_graph.hpp"
#include "io/formats/output.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// A label is Markdown and HTML, so all ASCII punctuation is written as a character's code.
void write_mermaid_label(Output& out, const std::vector<std::string>& lines) {
    out << (lines.empty() ? "\" " : "\"");
    Separator line_end("<br>");
    for (const std::string& line : lines) {
        out << line_end;
        for (const char letter : detail::printable(line)) {
            const auto code = static_cast<unsigned char>(letter);
            const bool plain = code > 127 || code == ' ' || code == ',' ||
                               (code >= '0' && code <= '9') ||
                               ((code | 32) >= 'a' && (code | 32) <= 'z');
            plain ? out << letter : out << '#' << int{code} << ';';
        }
    }
    out << '"';
}

Result<void> write_mermaid(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    const LevelGraph graph = graph_of(map);
    Output out(sink);
    out << "flowchart TD\n";
    for (const LevelGraph::Node& node : graph.nodes) {
        const auto [opening, closing] = node.has_stair       ? std::pair("[[", "]]")
                                        : node.lines.empty() ? std::pair("((", "))")
                                        : node.is_room       ? std::pair("[", "]")
                                                             : std::pair("([", "])");
        out << "  " << node.id << opening;
        write_mermaid_label(out, node.lines);
        out << closing << '\n';
    }
    for (const LevelGraph::Edge& edge : graph.edges) {
        // An arrow can only point at the second of its two nodes.
        const bool arrow = edge.forward_only != edge.backward_only;
        const bool turned = arrow && edge.backward_only;
        const std::string_view stem = edge.secret ? "-.-" : edge.locked ? "==" : "--";
        out << "  " << graph.nodes[turned ? edge.to : edge.from].id << ' ' << stem;
        out << (arrow ? ">" : edge.secret ? "" : stem.substr(1));
        if (!edge.lines.empty()) {
            write_mermaid_label(out << '|', edge.lines);
            out << '|';
        }
        out << ' ' << graph.nodes[turned ? edge.from : edge.to].id << '\n';
    }
    out.flush();
    return {};
}

}  // namespace

const FileFormat mermaid_format{{"mermaid", "mmd mermaid", "text/vnd.mermaid",
                                 "The graph of rooms, with its locks and keys, for Mermaid."},
                                write_mermaid,
                                Alphabet::unicode};

}  // namespace undercroft::io::writing
