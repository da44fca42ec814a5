#pragma once

#include "duel/duel.h"
#include "impartial/advice.h"
#include "ui/widgets/panel.h"

namespace kavics {

// After a game: the moves that threw a win away, each on a board of its own.
class Review {
 public:
  explicit Review(const Duel& duel);

  enum class Answer : uint8_t { open, closed, try_again };
  // `retry` is the string of the button that tries again from the slip, if there is to be one.
  Answer show(Ui& ui, const Panel& panel, const Duel& duel, std::string_view retry);
  // The ply before the mistake on show.
  int ply_to_retry() const { return mistakes_[shown_] - 1; }

 private:
  void look_at(int index);
  void show_mistake(Ui& ui, Flow& flow, const Duel& duel);

  std::vector<int> mistakes_;
  std::unique_ptr<Board> board_;
  int shown_ = 0;
  std::vector<std::string> better_;
  std::vector<std::string> answers_;
};

}  // namespace kavics
