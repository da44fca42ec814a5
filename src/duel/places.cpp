#include "duel/places.h"

namespace kavics {

std::optional<std::string_view> read_marks(std::string_view text, char separator, const Places& places,
                                           Marks& marks) {
  for (const std::string_view item : split(text, separator)) {
    const int64_t place = parse_count(item).value_or(-1);
    if (place < 0 || place > INT32_MAX || !places.is_place(static_cast<int>(place))) return item;
    if (!marks.has(static_cast<int>(place))) marks.toggle(static_cast<int>(place));
  }
  return std::nullopt;
}

}  // namespace kavics
