#pragma once

#include "duel/board.h"
#include "ui/activity.h"
#include "ui/widgets/panel.h"

namespace kavics {

// The Play screen of every impartial game: turns, the computer, undo, the list of moves and New game.
class DuelPlay final : public Activity {
 public:
  DuelPlay(std::unique_ptr<Board> board, const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  void settle() override;

 private:
  AnyMatch& match() const { return board_->match(); }
  bool is_computer_due() const;
  void reply();
  void seek(int ply);

  Status status(const Ui& ui) const;
  void show_stage(Ui& ui, Rect stage);
  void show_buttons(Ui& ui, Panel& panel);
  void show_moves(Ui& ui, Rect rect);
  void show_setup(Ui& ui, const Panel& panel);

  std::unique_ptr<Board> board_;
  Seating seating_;
  uint32_t seed_;
  Problem refusal_;
  bool arrived_ = true;
  bool rules_open_ = false;
  // The game being set up, while New game is open.
  std::unique_ptr<Board> draft_;
  Seating draft_seating_;
};

}  // namespace kavics
