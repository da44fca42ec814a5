#pragma once

#include "games/coins/model/knowledge.h"
#include "games/coins/view/film.h"
#include "ui/lesson.h"

namespace kavics::coins {

class CoinsWhy final : public Lesson {
 public:
  explicit CoinsWhy(const Start& start) : Lesson(start, "coins", 6) {}

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  void enter(int step) override;

  std::string three_patterns(Ui& ui, Rect stage);
  std::string one_flip(Ui& ui, Rect stage, Coins flip);
  std::string seven_moves(Ui& ui, Rect stage);
  std::string eight_coins(Ui& ui, Rect stage);
  // A table whose coins turn over when tapped.
  TableView loose_table(Ui& ui, Rect rect, const Table& table);
  void flip_now(Coins flip);

  Knowledge square_{Table{}};
  Story story_;
  Film film_;
  int moves_shown_ = 0;
};

}  // namespace kavics::coins
