#include "games/queen/model/values.h"

#include <bit>

namespace kavics::queen {
namespace {

constexpr int kKeptRows = kLongestStep + 1;

// A set of values, 64 to a word.
using Seen = std::vector<uint64_t>;

// The values along each of a ride's lines, as far back as a rock or the edge.
class RideLines {
 public:
  explicit RideLines(PieceStep step) : step_(step), line_at_(size_t{kKeptRows} * kValueMapSide) {}

  // Squares must come in order, and no rock among them.
  Seen& through(Square at, const Movement& movement) {
    const Square next{at.x - step_.dx, at.y - step_.dy};
    const bool goes_on = next.x >= 0 && next.y >= 0 && !movement.is_rock(next);
    line_at(at) = goes_on ? line_at(next) : count_of(lines_);
    return goes_on ? lines_[line_at(at)] : lines_.emplace_back();
  }

 private:
  int& line_at(Square square) { return line_at_[square.y % kKeptRows * kValueMapSide + square.x]; }

  PieceStep step_;
  std::vector<int> line_at_;
  std::vector<Seen> lines_;
};

int least_missing(const std::vector<Seen*>& lines, const std::vector<int>& values) {
  for (int word = 0;; ++word) {
    uint64_t seen = 0;
    for (const Seen* line : lines) seen |= word < count_of(*line) ? (*line)[word] : 0;
    for (const int value : values) seen |= value / 64 == word ? uint64_t{1} << value % 64 : 0;
    if (~seen != 0) return word * 64 + std::countr_one(seen);
  }
}

}  // namespace

std::vector<uint16_t> grundy_values(const Movement& movement) {
  std::vector<RideLines> rides;
  for (const PieceStep step : movement.steps()) {
    if (step.rides) rides.emplace_back(step);
  }
  std::vector<uint16_t> values(size_t{kValueMapSide} * kValueMapSide, kValueOfRock);
  std::vector<Seen*> lines(rides.size());
  std::vector<int> leapt_to;
  for (int index = 0; index < count_of(values); ++index) {
    const Square at{index % kValueMapSide, index / kValueMapSide};
    if (movement.is_rock(at)) continue;
    for (int i = 0; i < count_of(rides); ++i) lines[i] = &rides[i].through(at, movement);
    leapt_to.clear();
    for (const PieceStep step : movement.steps()) {
      if (!step.rides && at.x >= step.dx && at.y >= step.dy)
        leapt_to.push_back(values[index - step.dy * kValueMapSide - step.dx]);
    }
    const int value = least_missing(lines, leapt_to);
    values[index] = static_cast<uint16_t>(value);
    for (Seen* line : lines) {
      if (count_of(*line) <= value / 64) line->resize(value / 64 + 1);
      (*line)[value / 64] |= uint64_t{1} << value % 64;
    }
  }
  return values;
}

}  // namespace kavics::queen
