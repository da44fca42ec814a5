#include "duel/hints.h"

#include "impartial/advice.h"

namespace kavics {

void Hints::next(const Duel& duel) {
  step_ = (step_ + 1) % 4;
  moves_.clear();
  if (step_ < 3) return;
  moves_ = winning_moves(duel.match());
  if (moves_.empty()) moves_.push_back(duel.match().reply(Opponent::perfect, duel.seed));
}

Status Hints::status(const Ui& ui, const Duel& duel) const {
  Status status{Tone::calm, ui.say("hint.title", {{"step", step_}})};
  if (step_ == 1) {
    status.text = duel.say(ui, "hint.question");
  } else if (step_ == 2) {
    status.text = duel.board->idea(ui);
  } else {
    const bool is_lost = duel.match().is_lost_at(duel.match().ply());
    status.text = ui.say(is_lost ? "hint.lost" : "hint.move", {{"moves", duel.move_names(ui, moves_)}});
  }
  return status;
}

}  // namespace kavics
