#pragma once

#include "core/key.h"

namespace kavics::dobble {

// A link's value such as 3.17.4. One that is refused reads as no numbers.
std::vector<int> read_numbers(Fields& fields, const Key& key, int least, int most);
// Leaves the key out if there are none.
void write_numbers(Link& link, const Key& key, const std::vector<int>& numbers);

}  // namespace kavics::dobble
