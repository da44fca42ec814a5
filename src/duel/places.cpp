#include "duel/places.h"

namespace kavics {
namespace {

constexpr int kFarthest = 99;

}  // namespace

std::optional<std::string_view> read_marks(std::string_view text, char separator, const Places& places,
                                           Marks& marks) {
  for (const std::string_view item : split(text, separator)) {
    int64_t place = parse_count(item).value_or(-1);
    // A square may also be written as in a move: 3-5.
    if (const auto numbers = parse_counts(item); numbers && numbers->size() == 2) {
      const auto limit =
          static_cast<int>(std::min<int64_t>(std::max((*numbers)[0], (*numbers)[1]), kFarthest));
      for (const int each : places.places_up_to(limit)) {
        if (places.place_id(each) == item) place = each;
      }
    }
    if (place < 0 || place > INT32_MAX || !places.is_place(static_cast<int>(place))) return item;
    if (!marks.has(static_cast<int>(place))) marks.toggle(static_cast<int>(place));
  }
  return std::nullopt;
}

}  // namespace kavics
