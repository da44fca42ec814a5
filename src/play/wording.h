#pragma once

#include "core/key.h"
#include "ui/ui.h"

namespace kavics {

// The rule and the start of a game, as "Heaps: 13, no equal parts". A key is worded by the string
// <game>.key.<name>.<value>, or else by <game>.key.<name>, which gets {value} and, of a pair, {x} and {y}.
// A key with neither string is left out.
std::string start_in_words(const Catalogue& strings, const Link& link, Keys keys);

// The strings <game>.rules.1, <game>.rules.2 and so on.
std::vector<std::string> numbered_rules(const Catalogue& strings, std::string_view game);

}  // namespace kavics
