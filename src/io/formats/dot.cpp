#include "io/formats/graph/level_graph.hpp"
#include "io/formats/output.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// Graphviz reads a backslash and an ampersand in a label as the start of an escape.
void write_dot_label(Output& out, const std::vector<std::string>& lines) {
    out << "label=\"";
    Separator line_end("\\n");
    for (const std::string& line : lines) {
        out << line_end;
        for (const char letter : detail::printable(line)) {
            if (letter == '"' || letter == '\\') out << '\\';
            out << letter << (letter == '&' ? "amp;" : "");
        }
    }
    out << '"';
}

Result<void> write_dot(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    const LevelGraph graph = graph_of(map);
    Output out(sink);
    out << "graph level {\n  node [shape=box, style=rounded];\n";
    for (const LevelGraph::Node& node : graph.nodes) {
        out << "  " << node.id << " [";
        write_dot_label(out, node.lines);
        if (!node.is_room) out << (node.lines.empty() ? ", shape=point" : ", shape=ellipse");
        out << (node.has_stair ? ", peripheries=2];\n" : "];\n");
    }
    for (const LevelGraph::Edge& edge : graph.edges) {
        out << "  " << graph.nodes[edge.from].id << " -- " << graph.nodes[edge.to].id << " [";
        write_dot_label(out, edge.lines);
        if (edge.forward_only != edge.backward_only)
            out << (edge.forward_only ? ", dir=forward" : ", dir=back");
        out << (edge.secret ? ", style=dashed" : "") << (edge.locked ? ", penwidth=3];\n" : "];\n");
    }
    out << "}\n";
    out.flush();
    return {};
}

}  // namespace

const FileFormat dot_format{{"dot", "dot gv", "text/vnd.graphviz",
                             "The graph of rooms, with its locks and keys, for Graphviz."},
                            write_dot,
                            Alphabet::unicode};

}  // namespace undercroft::io::writing
