#pragma once

#include <string>

#include "io/formats/booklet/model.hpp"
#include "io/formats/output.hpp"

namespace undercroft::io::writing::foundry {

/// The first release of version 13. Later ones migrate a document, and earlier ones refuse it.
inline constexpr std::string_view stats = R"("_stats":{"coreVersion":"13.341"})";

/// Ends an open object with flags in which the file holds its own checksum.
std::string stamped_document(std::string start);

/// A document's name may not be blank.
std::string_view name_or(std::string_view name, std::string_view otherwise);

/// Ids are 16 letters and digits.
std::string page_id(booklet::Place place);

/// The key, with a page for each floor and each entry.
std::string journal_of(const booklet::Booklet& booklet, std::string_view id);

}  // namespace undercroft::io::writing::foundry
