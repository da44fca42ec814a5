#pragma once

#include "duel/duel.h"
#include "play/round.h"

namespace kavics {

// After a game: the moves that threw a win away, each on the board as it stood before.
class Review {
 public:
  explicit Review(const Duel& duel);

  // With `may_retry` it offers review/confirm, to try again from the slip.
  Prompt prompt(const Catalogue& strings, bool may_retry) const;
  DuelScene scene() const { return {.board = board_.get(), .clues = clues_}; }
  // Returns whether it is still open.
  bool press(std::string_view id);
  // The ply before the mistake on show.
  int ply_to_retry() const { return mistakes_[shown_] - 1; }

 private:
  void look_at(int index);

  const Duel& duel_;
  std::vector<int> mistakes_;
  std::unique_ptr<Board> board_;
  int shown_ = 0;
  Clues clues_;
  std::vector<std::string> answers_;
};

inline constexpr std::string_view kOpenReview = "review-open";

}  // namespace kavics
