#pragma once

#include "core/fields.h"
#include "games/fibonacci/model/rules.h"
#include "impartial/match.h"
#include "ui/dials.h"
#include "ui/ui.h"

namespace kavics::fibonacci {

// The figures that Explore and Why share. Each returns a remark on how it stands.

// Different Fibonacci numbers, largest first.
using Terms = std::vector<int>;

int sum_of(const Terms& terms);
// The smallest two that are neighbours, the smaller first.
std::optional<std::pair<int, int>> neighbours_in(const Terms& terms);

// A tower for each block up to `largest`, under the chosen ones laid end to end against the goal.
struct BlockShelf {
  // Returns the block that has been tapped.
  std::optional<int> show(Ui& ui, Rect area, std::string_view id) const;

  std::string heading;
  int goal = 0;
  int largest = 0;
  Terms chosen;
  Terms hinted;
};

// The Zeckendorf form of `number`, in a cell for each block up to `largest`. Its smallest block is gold if
// that is within `cap`.
void draw_form(Ui& ui, Rect row, int number, int largest, int cap = 0);

// Blocks of 1, 2, 3, 5, 8 … that are switched on and off.
class Blocks {
 public:
  // Towards a number.
  std::string build(Ui& ui, Rect area, int goal);
  // As high as can be, below a Fibonacci number.
  std::string stack(Ui& ui, Rect area, int next);
  void restore(Fields& fields, int largest);
  void save(Link& link) const;
  void keep(Dials& dials, int largest);

 private:
  // Returns a remark if two neighbours are on.
  std::optional<std::string> show(Ui& ui, Rect area, int goal, int largest);

  Terms chosen_;
};

// A pile as its Zeckendorf form, before and after a take. It has no remark.
void show_take(Ui& ui, Rect area, int pebbles, int take);

// A game in which every position is written out in its form.
class Transcript {
 public:
  explicit Transcript(int pebbles) : match_(FibonacciRules{pebbles}) {}
  std::string show(Ui& ui, Rect area);

  int pebbles() const { return match_.rules().pebbles; }
  bool has_begun() const { return match_.ply() > 0; }
  // The pile and then each take, as in 50-3-5.
  std::string write() const;
  static std::optional<Transcript> read(std::string_view text, int most_pebbles);

 private:
  Match<FibonacciRules> match_;
  int take_ = 1;
};

// Which piles and caps lose for the player to move. A tap picks one.
inline constexpr int kMapPiles = 40;
inline constexpr int kMapCaps = 24;
std::string show_map(Ui& ui, Rect area, Pile& chosen, const std::function<bool(Pile)>& is_lost);

// Every first take from the piles up to 9, with those that win in gold. A tap picks one.
struct FirstTake {
  int pebbles;
  int take;
};
std::string show_first_takes(Ui& ui, Rect area, FirstTake& chosen);

// All the forms that the smallest `blocks` blocks make: those without the largest, and those with it.
std::string show_all_forms(Ui& ui, Rect area, int blocks, bool has_sums);

// Who wins from each opening pile. A tap picks one.
std::string show_openings(Ui& ui, Rect area, int& chosen);

}  // namespace kavics::fibonacci
