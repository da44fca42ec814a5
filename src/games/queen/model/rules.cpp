#include "games/queen/model/rules.h"

namespace kavics::queen {
namespace {

// The last one of each ending is kept, since a task opens the same rule from many starts.
const Outlook& outlook_over(Square at, const Movement& movement, Last last) {
  struct Kept {
    Movement movement;
    Outlook outlook;
  };
  static Kept kept[2];
  Kept& found = kept[static_cast<int>(last)];
  const int needed = std::max(at.x, at.y) + 1;
  if (found.movement != movement || found.outlook.side() < needed)
    found = {movement, Outlook(movement, last, std::max(needed, std::min(2 * needed, kLargestSide)))};
  return found.outlook;
}

}  // namespace

Result<Square> read_start(std::string_view text) {
  const auto numbers = parse_counts(text);
  if (!numbers || numbers->size() != 2) return Phrase("queen.bad_start", {{"value", excerpt(text)}});
  if (std::max((*numbers)[0], (*numbers)[1]) > kLargestCoordinate) {
    return Phrase("queen.start_too_far", {{"value", excerpt(text)}, {"limit", kLargestCoordinate}});
  }
  return Square{static_cast<int>((*numbers)[0]), static_cast<int>((*numbers)[1])};
}

// There are too few rocks to spoil every square that is tried.
Square usual_start(const Movement& movement) {
  constexpr Square kUsual{11, 15};
  constexpr int kTriedSide = 30;
  for (int tried = 0; tried < kTriedSide * kTriedSide; ++tried) {
    const Square start{kUsual.x + tried % kTriedSide, kUsual.y + tried / kTriedSide};
    if (!movement.is_rock(start) && (movement.can_move(start) || movement.steps().empty())) return start;
  }
  return kUsual;
}

Problem check_start(const Movement& movement, Square start) {
  const bool is_rock = movement.is_rock(start);
  if (!is_rock && movement.can_move(start)) return std::nullopt;
  return Phrase(is_rock ? "queen.start_on_rock" : "queen.start_stuck", {{"x", start.x}, {"y", start.y}});
}

std::string QueenRules::key(Square at) const {
  return write(movement.is_symmetric() && at.x > at.y ? Square{at.y, at.x} : at);
}

bool QueenRules::is_lost(Square at) const { return outlook_over(at, movement, Last::wins).is_winning(at); }

bool QueenRules::is_lost_if_last_loses(Square at) const {
  return outlook_over(at, movement, Last::loses).is_winning(at);
}

// Among equally long games, staying far from the corner leaves more room for a mistake. The rook and the king
// go by that distance alone on an open board, because released links replay the computer's choices.
int QueenRules::staying_power(Square at) const {
  if (movement.name() > Chessman::queen && movement.rocks().empty()) return at.x + at.y;
  return outlook_over(at, movement, Last::wins).remoteness(at) * 2 * kLargestSide + at.x + at.y;
}

Result<Square> QueenRules::read(Square at, std::string_view text) const {
  const auto numbers = parse_counts(text);
  if (!numbers || numbers->size() != 2) return Phrase("queen.bad_move", {{"move", excerpt(text)}});
  const auto capped = [&](int index) {
    return static_cast<int>(std::min<int64_t>((*numbers)[index], kLargestSide));
  };
  const Square to{capped(0), capped(1)};
  if (movement.can_reach(at, to)) return to;
  constexpr std::string_view kRefusals[] = {"queen.illegal", "queen.illegal.rook", "queen.illegal.king"};
  const std::optional<Chessman> name = movement.name();
  return Phrase(Movement(movement.steps()).can_reach(at, to) ? "queen.illegal.rock"
                : name                                       ? kRefusals[static_cast<int>(*name)]
                                                             : "queen.illegal.steps",
                {{"move", excerpt(text)}, {"x", at.x}, {"y", at.y}});
}

}  // namespace kavics::queen
