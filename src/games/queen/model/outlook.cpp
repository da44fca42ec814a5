#include "games/queen/model/outlook.h"

#include <algorithm>

namespace kavics::queen {
namespace {

// The remoteness of the squares that a step can lead to.
struct Ahead {
  static constexpr int kNoWin = INT16_MAX;

  void add(Ahead more) {
    quickest_win = std::min(quickest_win, more.quickest_win);
    longest = std::max(longest, more.longest);
  }

  int quickest_win = kNoWin;
  int longest = -1;
};

}  // namespace

Outlook::Outlook(const Movement& movement, Last last, int side) : side_(side) {
  constexpr int kRows = kLongestStep + 1;
  const Steps& steps = movement.steps();
  // For each square of the last few rows and each step: what landing there finds, with riding on.
  std::vector<Ahead> landings(steps.size() * kRows * side);
  const auto landing = [&](int step, int x, int y) -> Ahead& {
    return landings[(step * kRows + y % kRows) * side + x];
  };
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      Ahead all;
      for (int i = 0; i < count_of(steps); ++i) {
        const PieceStep step = steps[i];
        const Ahead ahead = x >= step.dx && y >= step.dy ? landing(i, x - step.dx, y - step.dy) : Ahead{};
        all.add(ahead);
        landing(i, x, y) = step.rides ? ahead : Ahead{};
      }
      const bool is_rock = movement.is_rock({x, y});
      const int moves_left = is_rock || (all.longest < 0 && last == Last::loses) ? 1
                             : all.quickest_win == Ahead::kNoWin                 ? all.longest + 1
                                                                                 : all.quickest_win + 1;
      remoteness_.push_back(static_cast<int16_t>(moves_left));
      for (int i = 0; i < count_of(steps); ++i) {
        landing(i, x, y).add({moves_left % 2 == 0 ? moves_left : Ahead::kNoWin, moves_left});
        if (is_rock) landing(i, x, y) = {};
      }
    }
  }
}

}  // namespace kavics::queen
