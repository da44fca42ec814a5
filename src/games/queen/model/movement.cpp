#include "games/queen/model/movement.h"

#include <algorithm>

namespace kavics::queen {
namespace {

// "3-1". `list` is the key of the link that a refusal names.
Result<Square> read_pair(std::string_view text, std::string_view item, std::string_view list, int limit) {
  const auto numbers = parse_counts(text);
  const bool is_pair = numbers && numbers->size() == 2;
  if (is_pair && std::max((*numbers)[0], (*numbers)[1]) <= limit)
    return Square{static_cast<int>((*numbers)[0]), static_cast<int>((*numbers)[1])};
  return Phrase(concat({"queen.", list, is_pair ? ".too_far" : ".bad"}),
                {{"value", excerpt(item)}, {"limit", limit}});
}

}  // namespace

// The computer picks among moves by their place, so released links rely on this order.
Steps steps_of(Chessman man) {
  const bool rides = man != Chessman::king;
  if (man == Chessman::rook) return {{1, 0, rides}, {0, 1, rides}};
  return {{1, 0, rides}, {1, 1, rides}, {0, 1, rides}};
}

Result<Steps> read_steps(std::string_view text) {
  if (text.empty() || text == kNoSteps) return Phrase("queen.steps.none");
  Steps steps;
  for (const std::string_view item : split(text, '.')) {
    const bool rides = item.ends_with('r');
    const Result<Square> by = read_pair(item.substr(0, item.size() - rides), item, "steps", kLongestStep);
    if (!by) return by.problem();
    if (*by == Square{}) return Phrase("queen.steps.still", {{"value", excerpt(item)}});
    const auto known = std::ranges::find(steps, *by, &PieceStep::by);
    if (known == steps.end()) {
      steps.push_back({by->x, by->y, rides});
    } else if (rides) {
      known->rides = true;
    }
  }
  if (count_of(steps) > kMostSteps) return Phrase("queen.steps.too_many", {{"limit", kMostSteps}});
  return steps;
}

Result<Rocks> read_rocks(std::string_view text) {
  Rocks rocks;
  for (const std::string_view item : split(text, '.')) {
    const Result<Square> rock = read_pair(item, item, "rocks", kLargestCoordinate);
    if (!rock) return rock.problem();
    if (!holds(rocks, *rock)) rocks.push_back(*rock);
    if (count_of(rocks) > kMostRocks) return Phrase("queen.rocks.too_many", {{"limit", kMostRocks}});
  }
  return rocks;
}

std::string write_steps(const Steps& steps) {
  return join_each(steps, ".", [](PieceStep by) { return concat({by.dx, "-", by.dy, by.rides ? "r" : ""}); });
}

std::string write_rocks(const Rocks& rocks) {
  return join_each(rocks, ".", [](Square rock) { return concat({rock.x, "-", rock.y}); });
}

Movement::Movement(Steps steps, Rocks rocks) : steps_(std::move(steps)), rocks_(std::move(rocks)) {
  for (const Chessman man : {Chessman::queen, Chessman::rook, Chessman::king}) {
    const Steps named = steps_of(man);
    if (!std::ranges::is_permutation(named, steps_)) continue;
    name_ = man;
    steps_ = named;
  }
  for (const Square rock : rocks_) is_rock_[rock.y * kLargestSide + rock.x] = true;
  for (const Square rock : rocks_) is_symmetric_ = is_symmetric_ && is_rock({rock.y, rock.x});
  for (const PieceStep step : steps_)
    is_symmetric_ = is_symmetric_ && holds(steps_, {step.dy, step.dx, step.rides});
}

bool Movement::is_rock(Square square) const {
  return std::min(square.x, square.y) >= 0 && std::max(square.x, square.y) < kLargestSide &&
         is_rock_[square.y * kLargestSide + square.x];
}

std::vector<Square> Movement::reach(Square from) const {
  std::vector<Square> all;
  for (const PieceStep& step : steps_) {
    // Only steps in the same direction can lead to the same square.
    const bool may_repeat = std::any_of(steps_.data(), &step, [step](PieceStep earlier) {
      return earlier.dx * step.dy == earlier.dy * step.dx;
    });
    for (Square to{from.x - step.dx, from.y - step.dy}; is_free(to); to = {to.x - step.dx, to.y - step.dy}) {
      if (!may_repeat || !holds(all, to)) all.push_back(to);
      if (!step.rides) break;
    }
  }
  return all;
}

bool Movement::can_reach(Square from, Square to) const { return holds(reach(from), to); }

bool Movement::can_move(Square from) const {
  return std::ranges::any_of(steps_, [&](PieceStep by) { return is_free({from.x - by.dx, from.y - by.dy}); });
}

}  // namespace kavics::queen
