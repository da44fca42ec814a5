#pragma once

#include "course/why.h"
#include "games/coins/model/knowledge.h"
#include "games/coins/view/film.h"

namespace kavics::coins {

inline constexpr Coins kSingle = 0b0001;
inline constexpr Coins kAdjacent = 0b0011;
inline constexpr Coins kDiagonal = 0b0101;

// S, A or D.
std::string letter(const Catalogue& strings, Coins flip);

class CoinsWhy final : public Why {
 public:
  explicit CoinsWhy(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  void enter(int step) override;
  void keep(Dials& dials, int step) override;
  // A table whose coins turn over when tapped.
  TableView loose_table(Ui& ui, Rect rect, const Table& table);
  void make_move(int move, bool is_flip);

  std::string three_patterns(Ui& ui, Rect stage);
  std::string one_flip(Ui& ui, Rect stage, Coins flip);
  // The first `count` of the seven flips, over what each leaves possible.
  std::string seven_moves(Ui& ui, Rect stage, int count);

  // why_eight.cpp
  // Draws the table of eight with its opposite pairs joined, and returns the square of those that differ.
  Coins paired_table(Ui& ui, Rect rect);
  std::string doubled_flips(Ui& ui, Rect stage);
  std::string square_of_pairs(Ui& ui, Rect stage);
  std::string whole_plan(Ui& ui, Rect stage);

  Knowledge square_{Table{}};
  Knowledge eight_{Table{8}};
  Plan seven_ = square_.sure_plan(square_.at_start()).value_or(Plan());
  Plan doubled_ = doubled_plan(seven_, 4);
  Story story_;
  Film film_;
  int moves_shown_ = 0;
};

}  // namespace kavics::coins
