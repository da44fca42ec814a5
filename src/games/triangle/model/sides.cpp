#include "games/triangle/model/sides.h"

namespace kavics::triangle {

Result<Length> read_length(std::string_view text, std::string_view side) {
  text = trimmed(text);
  if (text.empty()) return Phrase("triangle.no_side", {{"side", side}});
  const bool is_negative = text.starts_with('-');
  const std::string_view digits = text.substr(is_negative ? 1 : 0);
  const size_t mark = std::min(digits.find_first_of(".,"), digits.size());
  std::string decimals(digits.substr(std::min(mark + 1, digits.size())));
  if (!parse_count(concat({digits.substr(0, mark), decimals}))) {
    return Phrase("triangle.bad_side", {{"side", side}, {"value", excerpt(text)}});
  }
  decimals.resize(kPlaces + 1, '0');
  const int64_t whole = parse_count(digits.substr(0, mark)).value_or(0);
  const Length length =
      std::min<int64_t>(whole, kLongestSide + 1) * kUnit + (parse_count(decimals).value_or(0) + 5) / 10;
  if (is_negative || length == 0 || length > kLongestSide * kUnit) {
    return Phrase("triangle.side_range", {{"side", side}, {"value", excerpt(text)}, {"limit", kLongestSide}});
  }
  return length;
}

int longest(const Sides& sides) {
  if (sides[2] >= sides[0] && sides[2] >= sides[1]) return 2;
  return sides[1] >= sides[0] ? 1 : 0;
}

Result<Sides> read_sides(const std::array<std::string_view, 3>& texts, std::string_view point) {
  Sides sides{};
  for (int i = 0; i < 3; ++i) {
    const Result<Length> length = read_length(texts[i], kSideNames[i]);
    if (!length) return length.problem();
    sides[i] = *length;
  }
  const int base = longest(sides);
  const Length reach = sides[next(base)] + sides[previous(base)];
  if (reach > sides[base]) return sides;
  return Phrase(reach == sides[base] ? "triangle.flat" : "triangle.too_short",
                {{"one", write_length(sides[next(base)], point)},
                 {"other", write_length(sides[previous(base)], point)},
                 {"longest", write_length(sides[base], point)}});
}

Result<Sides> read_sides(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '-');
  if (parts.size() != 3) return Phrase("triangle.bad_sides", {{"value", excerpt(text)}});
  return read_sides({parts[0], parts[1], parts[2]});
}

std::string write_length(Length length, std::string_view point) {
  std::string decimals = concat({kUnit + length % kUnit}).substr(1);
  decimals.resize(decimals.find_last_not_of('0') + 1);
  return concat({length / kUnit, decimals.empty() ? "" : point, decimals});
}

std::string write_sides(const Sides& sides, std::string_view point) {
  return join_each(sides, "-", [point](Length side) { return write_length(side, point); });
}

}  // namespace kavics::triangle
