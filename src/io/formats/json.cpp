#include "io/formats/writers.hpp"

namespace undercroft::io::writing {

const FileFormat json_format{
    {"json", "json", "application/json", "The whole map and its recipe, to read back."},
    write_json};

const FileFormat jsonl_format{
    {"jsonl", "jsonl", "application/jsonl", "The same JSON, on one line.", false, true},
    write_jsonl};

}  // namespace undercroft::io::writing
