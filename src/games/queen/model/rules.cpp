#include "games/queen/model/rules.h"

#include <algorithm>

#include "maths/golden.h"

namespace kavics::queen {
namespace {

constexpr int kSide = kLargestCoordinate + 1;

// What a queen could find further along one row, column or diagonal.
struct Line {
  int quickest_win = 255;
  int longest = -1;
};

std::vector<uint8_t> remoteness_table() {
  std::vector<uint8_t> table(kSide * kSide);
  std::vector<Line> lines(4 * kSide);
  for (int x = 0; x < kSide; ++x) {
    for (int y = 0; y < kSide; ++y) {
      Line* through[] = {&lines[x], &lines[kSide + y], &lines[3 * kSide + x - y]};
      Line all;
      for (const Line* line : through) {
        all = {std::min(all.quickest_win, line->quickest_win), std::max(all.longest, line->longest)};
      }
      const bool winning = all.quickest_win == Line{}.quickest_win;
      const int moves_left = 1 + (winning ? all.longest : all.quickest_win);
      table[x * kSide + y] = static_cast<uint8_t>(moves_left);
      for (Line* line : through) {
        line->longest = std::max(line->longest, moves_left);
        if (winning) line->quickest_win = std::min(line->quickest_win, moves_left);
      }
    }
  }
  return table;
}

}  // namespace

bool is_winning(int64_t x, int64_t y) { return std::min(x, y) == floor_times_phi(x > y ? x - y : y - x); }

bool can_reach(Square from, Square to, Chessman man) {
  const int left = from.x - to.x;
  const int down = from.y - to.y;
  if (man == Chessman::rook && left > 0 && down > 0) return false;
  if (man == Chessman::king && std::max(left, down) > 1) return false;
  return to.x >= 0 && to.y >= 0 && left >= 0 && down >= 0 && left + down > 0 &&
         (left == 0 || down == 0 || left == down);
}

Result<Square> read_start(std::string_view text) {
  const auto numbers = parse_counts(text);
  if (!numbers || numbers->size() != 2) return Phrase("queen.bad_start", {{"value", excerpt(text)}});
  if (std::max((*numbers)[0], (*numbers)[1]) > kLargestCoordinate) {
    return Phrase("queen.start_too_far", {{"value", excerpt(text)}, {"limit", kLargestCoordinate}});
  }
  const Square start{static_cast<int>((*numbers)[0]), static_cast<int>((*numbers)[1])};
  if (start == Square{}) return Phrase("queen.start_in_corner");
  return start;
}

std::vector<Square> squares_in_reach(Square at, Chessman man) {
  std::vector<Square> all;
  for (int step = 1; step <= at.x; ++step) all.push_back({at.x - step, at.y});
  for (int step = 1; step <= std::min(at.x, at.y); ++step) all.push_back({at.x - step, at.y - step});
  for (int step = 1; step <= at.y; ++step) all.push_back({at.x, at.y - step});
  if (man != Chessman::queen) std::erase_if(all, [&](Square to) { return !can_reach(at, to, man); });
  return all;
}

bool QueenRules::is_lost(Square at) const {
  if (man == Chessman::rook) return at.x == at.y;
  if (man == Chessman::king) return at.x % 2 == 0 && at.y % 2 == 0;
  return is_winning(at.x, at.y);
}

// The pattern changes only near the corner, and for the king along the two edges.
std::optional<bool> QueenRules::is_lost_if_last_loses(Square at) const {
  const int near = std::min(at.x, at.y);
  const int far = std::max(at.x, at.y);
  if (man == Chessman::king && near == 0) return far % 2 == 1;
  if (far <= 1) return near + far == 1;
  return man == Chessman::queen && far == 2 ? near == 2 : is_lost(at);
}

int remoteness(Square at) {
  static const std::vector<uint8_t> table = remoteness_table();
  return table[at.x * kSide + at.y];
}

// Among equally long games, staying far from the corner leaves more room for a mistake.
int QueenRules::staying_power(Square at) const {
  return (man == Chessman::queen ? remoteness(at) * 2 * kSide : 0) + at.x + at.y;
}

Result<Square> QueenRules::read(Square at, std::string_view text) const {
  const auto numbers = parse_counts(text);
  if (!numbers || numbers->size() != 2) return Phrase("queen.bad_move", {{"move", excerpt(text)}});
  const auto capped = [&](int index) {
    return static_cast<int>(std::min<int64_t>((*numbers)[index], kSide));
  };
  const Square to{capped(0), capped(1)};
  constexpr std::string_view kRefusals[] = {"queen.illegal", "queen.illegal.rook", "queen.illegal.king"};
  if (!can_reach(at, to, man))
    return Phrase(kRefusals[static_cast<int>(man)], {{"move", excerpt(text)}, {"x", at.x}, {"y", at.y}});
  return to;
}

}  // namespace kavics::queen
