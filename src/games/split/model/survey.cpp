#include "games/split/model/survey.h"

#include <algorithm>

namespace kavics::splitting {
namespace {

constexpr int kBlock = 128;

}  // namespace

void Survey::aim_at(int count) {
  goal_ = count;
  table_.reserve(count);
  if (count >= count_) return;
  count_ = largest_ = 0;
  sum_ = 0;
  zeros_.clear();
  blocks_.clear();
}

void Survey::work() {
  // Heaps that the table has already only need adding up.
  const int end =
      std::min(goal_, std::max(count_ + kBlock, std::min(table_.count(), count_ + 1000 * kBlock)));
  table_.extend_to(end);
  for (; count_ < end; ++count_) {
    const int next = value(count_);
    if (count_ % kBlock == 0) blocks_.emplace_back();
    blocks_.back()[next] = true;
    sum_ += next;
    largest_ = std::max(largest_, next);
    if (next == 0 && count_ > 0) zeros_.push_back(count_);
  }
}

ValueSet Survey::values_among(int from, int end) const {
  ValueSet values;
  end = std::min(end, count_);
  while (from < end) {
    if (from % kBlock == 0 && from + kBlock <= end) {
      values |= blocks_[from / kBlock];
      from += kBlock;
    } else {
      values[value(from++)] = true;
    }
  }
  return values;
}

}  // namespace kavics::splitting
