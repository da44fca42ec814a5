#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavics::dobble {

using Row = std::vector<std::string>;

// With \n for every line ending, a space for every odd space, and nothing invisible.
std::string tidied(std::string_view text);

// The rows of tidied text that are not blank, with their cells unquoted and trimmed. A separator of 0 leaves
// lines whole. With `decimals` a comma between two digits separates nothing. It stops after `most` filled
// cells.
std::vector<Row> rows_of(std::string_view text, char separator, bool decimals, int most);

int filled_cells(const Row& row);
// Without the quote marks around it, and with single spaces. Cleaning it again changes nothing.
std::string cleaned(std::string_view cell);
bool is_digit(char letter);

}  // namespace kavics::dobble
