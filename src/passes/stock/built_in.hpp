#pragma once

// The built-in tables. Maps depend on every word, so a change needs a new version.
//
// A line `# TABLE ROLE *WEIGHT` starts a section, and each line after it is an entry. The role and
// the weight may be left out, and a weight of 0 is a last resort. A line `>TABLE TEXT` is an entry
// of another table, with the section's role and weight. In a finished note, sentences get their
// capitals, `a` becomes `an` before a vowel, and ` // ` breaks the line.
//
// The features that the pass works out start with @, so that no name on a map is taken for one.
//
// Each text is under 16 KB, which is the longest literal that every compiler takes.

#include <span>
#include <string_view>

namespace undercroft::detail::passes::stock {

/// What the place was built as, who holds it now, and what the party wants.
std::span<const std::string_view> built_in_story();
/// Monsters, traps, wonders, clues and treasure that suit any story.
std::span<const std::string_view> built_in_encounters();
/// What rooms, props, terrain and keys look like.
std::span<const std::string_view> built_in_sights();

}  // namespace undercroft::detail::passes::stock
