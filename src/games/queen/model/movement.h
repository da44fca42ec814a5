#pragma once

#include <bitset>

#include "core/lists.h"
#include "core/phrase.h"

namespace kavics::queen {

inline constexpr int kLargestCoordinate = 99;
inline constexpr int kLargestSide = kLargestCoordinate + 1;
inline constexpr int kLongestStep = 7;
inline constexpr int kMostSteps = 16;
inline constexpr int kMostRocks = 200;

struct Square {
  int x = 0;
  int y = 0;

  bool operator==(const Square&) const = default;
};

// It goes dx to the left and dy down. A leap makes it once, and a ride any number of times.
struct PieceStep {
  int dx = 0;
  int dy = 0;
  bool rides = false;

  Square by() const { return {dx, dy}; }
  bool operator==(const PieceStep&) const = default;
};

using Steps = std::vector<PieceStep>;
using Rocks = std::vector<Square>;

// Names for sets of steps.
enum class Chessman : uint8_t { queen, rook, king };
Steps steps_of(Chessman man);

// What the workshop's link says while its pad is empty. No game takes it.
inline constexpr std::string_view kNoSteps = "none";

// "1-0r.1-2" and "1-1.3-1", within the limits. What is listed twice counts once.
Result<Steps> read_steps(std::string_view text);
Result<Rocks> read_rocks(std::string_view text);
std::string write_steps(const Steps& steps);
std::string write_rocks(const Rocks& rocks);

// Where a piece can go. It cannot land on a rock, and a ride ends before the first rock that it would land
// on.
class Movement {
 public:
  explicit Movement(Steps steps = steps_of(Chessman::queen), Rocks rocks = {});

  const Steps& steps() const { return steps_; }
  const Rocks& rocks() const { return rocks_; }
  // Nothing for an invented piece.
  std::optional<Chessman> name() const { return name_; }
  bool is_standard() const { return name_ == Chessman::queen && rocks_.empty(); }
  // Whether a square and its mirror image are always the same game.
  bool is_symmetric() const { return is_symmetric_; }

  bool is_rock(Square square) const;
  // Step by step, the nearest first, and each square once.
  std::vector<Square> reach(Square from) const;
  bool can_reach(Square from, Square to) const;
  bool can_move(Square from) const;
  // A square that ends the game.
  bool is_goal(Square square) const { return !is_rock(square) && !can_move(square); }

  bool operator==(const Movement& other) const { return steps_ == other.steps_ && rocks_ == other.rocks_; }

 private:
  bool is_free(Square square) const { return square.x >= 0 && square.y >= 0 && !is_rock(square); }

  Steps steps_;
  Rocks rocks_;
  std::bitset<size_t{kLargestSide} * kLargestSide> is_rock_;
  std::optional<Chessman> name_;
  bool is_symmetric_ = true;
};

}  // namespace kavics::queen
