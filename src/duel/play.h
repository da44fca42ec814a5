#pragma once

#include "duel/guess.h"
#include "duel/hints.h"
#include "duel/review.h"
#include "ui/activity.h"

namespace kavics {

// The Play screen of every impartial game: turns, the computer, undo, New game, and the learning loop of
// hints, the review, the guess and the challenge.
class DuelPlay final : public Activity {
 public:
  DuelPlay(std::unique_ptr<Board> board, const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  void settle() override;

 private:
  AnyMatch& match() const { return duel_.match(); }
  // Forgets what belonged to the position before.
  void begin_turn();
  void seek(int ply);
  void replace(Duel duel);
  void refute(int place);
  void show_stage(Ui& ui, Rect stage);
  void show_setup(Ui& ui, const Panel& panel);
  void show_review(Ui& ui, const Panel& panel);
  void show_guess(Ui& ui, const Panel& panel);

  // play_panel.cpp
  Status status(const Ui& ui) const;
  std::string ending(const Ui& ui) const;
  std::vector<Button> buttons(const Ui& ui) const;
  void press(Ui& ui, std::string_view id);
  bool may_go_second() const;
  void show_moves(Ui& ui, Rect rect);

  Duel duel_;
  bool allows_hints_;
  Marks marks_;
  Hints hints_;
  Problem refusal_;
  bool arrived_ = true;
  // Whether the panel had room for the list of moves, which is where the choice of who starts belongs.
  bool has_list_ = true;
  // Games won before this one, during a challenge.
  std::optional<int> streak_;
  // While a wrong mark is played out: the mark, and the game to go back to.
  std::optional<int> refuted_;
  std::optional<Duel> set_aside_;

  // At most one of these takes the place of the panel.
  bool rules_open_ = false;
  std::optional<Duel> draft_;
  std::optional<Review> review_;
  std::optional<Guess> guess_;
};

template <class SomeBoard>
std::unique_ptr<Activity> open_duel(const Start& start) {
  return std::make_unique<DuelPlay>(SomeBoard::open(start.fields), start);
}

}  // namespace kavics
