#include "games/nim/model/takes.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace kavics::nim {

Result<Takes> Takes::read(std::string_view text) {
  Takes takes;
  if (text == "any") return takes;
  takes.kind_ = text == "squares" ? Kind::squares : Kind::list;
  if (takes.kind_ == Kind::squares) return takes;

  std::string dotted(text);
  for (const char joint : {',', ';', ' '}) std::ranges::replace(dotted, joint, '.');
  const Phrase refusal("nim.bad_takes",
                       {{"value", excerpt(text)}, {"most", kMostTakes}, {"largest", kLargestTake}});
  for (const std::string_view item : split(dotted, '.')) {
    if (item.empty()) continue;
    const int64_t take = parse_count(item).value_or(0);
    if (take < 1 || take > kLargestTake) return refusal;
    const auto place = std::lower_bound(takes.list_.begin(), takes.list_.end(), take);
    if (place == takes.list_.end() || *place != take) takes.list_.insert(place, static_cast<int>(take));
  }
  if (takes.list_.empty() || count_of(takes.list_) > kMostTakes) return refusal;
  return takes;
}

std::string Takes::text() const {
  if (kind_ != Kind::list) return kind_ == Kind::any ? "any" : "squares";
  return join_numbers(list_, ".");
}

std::vector<int> Takes::from(int heap) const {
  if (kind_ == Kind::list) return {list_.begin(), std::upper_bound(list_.begin(), list_.end(), heap)};
  std::vector<int> takes;
  for (int root = 1; (kind_ == Kind::any ? root : root * root) <= heap; ++root)
    takes.push_back(kind_ == Kind::any ? root : root * root);
  return takes;
}

bool Takes::allows(int take) const { return holds(from(take), take); }

std::vector<int> Takes::values(int count) const {
  std::vector<int> all(count);
  if (kind_ == Kind::any) {
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  // No heap that is asked about has as many as 64 moves, so its value is below that.
  const std::vector<int> takes = from(count);
  for (int heap = 0; heap < count; ++heap) {
    uint64_t seen = 0;
    for (const int take : takes) {
      if (take <= heap) seen |= uint64_t{1} << all[heap - take];
    }
    all[heap] = std::countr_one(seen);
  }
  return all;
}

std::optional<Period> find_period(const std::vector<int>& values, int window) {
  const int last = count_of(values) - window;
  for (int length = 1; length <= last; ++length) {
    int start = last - length;
    if (!std::equal(values.begin() + last, values.end(), values.begin() + start)) continue;
    while (start > 0 && values[start - 1] == values[start - 1 + length]) --start;
    return Period{start, length, window};
  }
  return std::nullopt;
}

}  // namespace kavics::nim
