#pragma once

#include "duel/duel.h"

namespace kavics::guess {

// A square, or a number, which is its x.
struct Place {
  int x = 0;
  int y = 0;

  bool operator==(const Place&) const = default;
};

enum class Standing : uint8_t { no_place, rock, losing, winning };

// The winning places of one rule, worked out a slice at a time.
class Truth {
 public:
  // `reach` is the largest number, or on a board the largest x + y.
  Truth(bool is_board, int reach) : is_board_(is_board), reach_(reach) {}
  virtual ~Truth() = default;

  bool is_board() const { return is_board_; }
  int reach() const { return reach_; }
  // Places run from {0, 0}, by x + y and then by x, for as long as they are within reach.
  bool covers(Place place) const { return place.x >= 0 && place.y >= 0 && place.x + place.y <= reach_; }
  Place after(Place place) const;
  int index_of(Place place) const;

  virtual bool is_done() const = 0;
  virtual void work() = 0;
  // These two are for a place that it covers, once it is done. There is no game on a place that has no move,
  // or that is past the limits of Play.
  virtual Standing at(Place place) const = 0;
  virtual Result<Link> game_on(Place place) const = 0;
  // A square from which there is no move.
  virtual bool is_end(Place /*place*/) const { return false; }

 private:
  bool is_board_;
  int reach_;
};

// Far enough to take in every heap of Grundy's game that Second is known to win.
inline constexpr int kFurthestNumber = 2000;

// For a game whose places are numbers. It starts the game on each of them, up to `most` or the rule's limit.
std::unique_ptr<Truth> truth_of_numbers(OpenBoard open, const Link& game, int most = kFurthestNumber);

}  // namespace kavics::guess
