#pragma once

#include "core/random.h"
#include "games/queen/model/rules.h"

namespace kavics::queen::pieces {

// How many winning squares have both coordinates below kKnownSide, and the sum of their x. They were computed
// apart from Kavics.
inline constexpr int kKnownSide = 128;
struct Known {
  Movement movement() const { return Movement(*read_steps(steps), *read_rocks(rocks)); }

  const char* steps;
  const char* rocks;
  Last last;
  int count;
  int sum;
};
inline constexpr Known kKnown[] = {
    {"1-0r.0-1r.1-1r", "", Last::wins, 97, 4934},
    {"1-0r.0-1r.1-1r", "1-1.3-1.2-4", Last::wins, 98, 4935},
    {"1-0r.0-1r.1-1r", "1-1.3-1.2-4", Last::loses, 99, 4965},
    {"1-0r.0-1r.1-1r", "3-0", Last::wins, 98, 5013},
    {"1-2.2-1", "", Last::wins, 5590, 352256},
    {"1-0r.0-1r.1-1r.1-2.2-1", "", Last::wins, 99, 5142},
    {"1-0r.0-1r.1-1r.1-2r.2-1r", "", Last::wins, 93, 4666},
    {"1-2.2-3.3-1", "", Last::wins, 4577, 294240},
    {"2-1.0-3.1-3.4-1", "", Last::wins, 7447, 494708},
    {"2-6.3-3.6-1.4-7.7-5", "", Last::wins, 4830, 323394},
    {"2-0.5-0.3-0r.0-1.1-2r", "4-0.6-2.9-9", Last::wins, 300, 11166},
};

// Short steps and steps along a row come often, since they are the hard ones.
inline Movement random_movement(Random& random, int side) {
  std::vector<std::string> steps;
  std::vector<std::string> rocks;
  const int longest = random.between(1, kLongestStep);
  for (int left = random.between(1, random.chance(80) ? 4 : kMostSteps); left > 0; --left) {
    const int dy = random.chance(30) ? 0 : random.between(0, longest);
    steps.push_back(
        concat({random.between(dy == 0 ? 1 : 0, longest), "-", dy, random.chance(35) ? "r" : ""}));
  }
  const int far = std::min(random.between(4, side), kLargestCoordinate + 1);
  for (int left = random.chance(30) ? 0 : random.between(1, 2 * far); left > 0; --left)
    rocks.push_back(concat({random.below(far), "-", random.below(far)}));
  return Movement(*read_steps(join(steps, ".")), *read_rocks(join(rocks, ".")));
}

// Every move of every square is tried, with none of the model's code.
class Tried {
 public:
  Tried(const Movement& movement, Last last, int side)
      : steps_(movement.steps()), side_(side), is_rock_(size_t{1} * side * side), is_winning_(is_rock_) {
    for (const Square rock : movement.rocks()) {
      if (rock.x < side && rock.y < side) is_rock_[place(rock)] = 1;
    }
    for (int index = 0; index < side * side; ++index) {
      const std::vector<Square> all = options({index % side, index / side});
      bool wins = is_rock_[index] == 0 && (!all.empty() || last == Last::wins);
      for (const Square to : all) wins = wins && !is_winning(to);
      is_winning_[index] = wins ? 1 : 0;
    }
  }

  bool is_winning(Square at) const { return is_winning_[place(at)] != 0; }
  std::vector<Square> options(Square from) const {
    std::vector<Square> all;
    for (const PieceStep step : steps_) {
      for (int times = 1; times == 1 || step.rides; ++times) {
        const Square to{from.x - times * step.dx, from.y - times * step.dy};
        if (to.x < 0 || to.y < 0 || is_rock_[place(to)] != 0) break;
        all.push_back(to);
      }
    }
    return all;
  }

 private:
  int place(Square at) const { return at.y * side_ + at.x; }

  Steps steps_;
  int side_;
  std::vector<uint8_t> is_rock_;
  std::vector<uint8_t> is_winning_;
};

}  // namespace kavics::queen::pieces
