#pragma once

#include "duel/board.h"
#include "games/queen/model/rules.h"

namespace kavics::queen {

// The same position as Wythoff's two heaps: x pebbles on the left and y on the right.
class Heaps {
 public:
  // Returns the square that the pebbles just taken lead to.
  std::optional<Square> show(Ui& ui, const DuelScene& scene, Square at, Square start, Side mover);

 private:
  enum class From : uint8_t { left, right, both };

  Square shown_;
  From from_ = From::left;
  int picked_ = 0;
};

}  // namespace kavics::queen
