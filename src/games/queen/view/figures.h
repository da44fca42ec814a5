#pragma once

#include "games/queen/model/sieve.h"
#include "games/queen/view/cursor.h"

namespace kavics::queen {

// The figures that Explore and Why share. Each returns a remark on how it stands.

class SieveFigure {
 public:
  static constexpr int kSide = 19;
  static constexpr int kMostFound = kSide * kSide;

  // The step that it has come to. The first shows the squares that are given, and each of the others one
  // more.
  int found = 1;

  int total() const { return count_of(sieve_.found()) - sieve_.given() + 1; }
  std::string show(Ui& ui, Rect area, const Movement& movement = Movement(), Last last = Last::wins);

 private:
  int shown() const { return found + sieve_.given() - 1; }
  std::string_view finding() const;
  void try_square(const Catalogue& strings, Square square);
  void draw(Ui& ui, const Grid& grid) const;

  Sieve sieve_{kSide};
  Camera camera_;
  Cursor cursor_;
  Problem refusal_;
};

// The winning squares of a board a million wide, each placed with whole numbers.
class MapFigure {
 public:
  static constexpr int kSide = 1000000;
  static constexpr int64_t kLastPair = 381965;  // the last on the board

  explicit MapFigure(double span) { camera_.look_at(0, 0, span); }
  int64_t pair() const { return pair_; }
  double span() const { return camera_.goal_span(); }
  void go_to(int64_t pair, double span);
  std::string show(Ui& ui, Rect area);

 private:
  void show_map(Ui& ui, Rect area);
  void draw_line(Ui& ui, bool mirrored) const;

  Camera camera_;
  int64_t pair_ = 2;
  bool mirrored_ = false;
};

// A board under any rule, to zoom and to pick a square on, with its winning squares or its Grundy values.
class RuleFigure {
 public:
  enum class Layer : uint8_t { winning, values };

  explicit RuleFigure(Layer layer) : layer_(layer) {
    if (layer == Layer::winning) camera_.look_at(0, 0, 20);
  }

  std::string show(Ui& ui, Rect area, const Movement& movement, Last last);

 private:
  // These two return the remark on the cursor's square.
  std::string draw_winning(Ui& ui, const Grid& grid, const Movement& movement, Last last) const;
  std::string draw_values(Ui& ui, const Grid& grid, const Movement& movement);

  Layer layer_;
  // The rule that `values_` are of.
  Movement movement_;
  std::vector<uint16_t> values_;
  int highest_ = 0;
  int revision_ = 0;
  Camera camera_;
  Cursor cursor_;
};

// why_lists.cpp: the first numbers, coloured by the list a or b that they are in.
inline constexpr int kListedNumbers = 40;
std::string show_lists(Ui& ui, Rect stage, int pairs, bool by_formula);
// The lists of the ratio `stride` / kStrideParts, or else the golden ones.
inline constexpr int kStrideParts = 500;
std::string show_densities(Ui& ui, Rect stage, int stride, bool is_golden);
std::string show_counts(Ui& ui, Rect stage, int bound, bool adds_up);
// N/φ and N/φ² as two bars. Once it is known that they make N, they lie end to end.
std::string show_shares(Ui& ui, Rect stage, int bound, bool are_joined, bool are_rounded);

}  // namespace kavics::queen
