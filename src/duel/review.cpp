#include "duel/review.h"

#include "play/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics {

Review::Review(const Duel& duel)
    : mistakes_(mistakes(duel.match(), duel.seating)), board_(duel.restarted().board) {
  board_->match().solve();
  board_->match().replay(duel.match().moves());
  // The last one is the one that the loser never recovered from.
  if (!mistakes_.empty()) look_at(count_of(mistakes_) - 1);
}

void Review::look_at(int index) {
  shown_ = index;
  board_->match().seek(mistakes_[index]);
  answers_ = winning_moves(board_->match());
  board_->match().seek(ply_to_retry());
  better_ = winning_moves(board_->match());
}

Review::Answer Review::show(Ui& ui, const Panel& panel, const Duel& duel, std::string_view retry) {
  Marks marks;
  board_->show(ui, {panel.stage(), Mode::watching, &marks, better_});
  const Sheet spec{"review", ui.say("review.title"), mistakes_.empty() || retry.empty() ? "" : ui.say(retry)};
  const SheetAnswer answer = sheet(ui, panel.whole(), spec, [&](Flow& flow) {
    if (!mistakes_.empty()) {
      show_mistake(ui, flow, duel);
    } else {
      flow.text(ui.say(duel.seating.two_people() ? "review.both_flawless"
                       : duel.person_has_won()   ? "review.flawless"
                                                 : "review.never_won"));
    }
  });
  if (answer == SheetAnswer::open) return Answer::open;
  ui.focus(answer == SheetAnswer::closed ? "review-open" : "stage");
  return answer == SheetAnswer::closed ? Answer::closed : Answer::try_again;
}

void Review::show_mistake(Ui& ui, Flow& flow, const Duel& duel) {
  const int ply = mistakes_[shown_];
  flow.remark(ui.say("review.mistake", {{"number", ply},
                                        {"player", player_name(ui, duel.seating, mover_at(ply - 1))},
                                        {"move", board_->move_name(ui, duel.match().move_text(ply))},
                                        {"answers", duel.move_names(ui, answers_)}}));
  flow.text(ui.say("review.better", {{"moves", duel.move_names(ui, better_)}}));
  flow.note(duel.advice_on(ui, "review.why"));
  if (mistakes_.size() == 1) return;
  flow.caption(ui.say("review.count", {{"count", count_of(mistakes_)}}));
  const std::string pressed =
      flow.buttons({{"review/earlier", ui.say("review.earlier"), Look::plain, Icon::back, shown_ > 0},
                    {"review/later", ui.say("review.later"), Look::plain, Icon::forward,
                     shown_ + 1 < count_of(mistakes_)}});
  if (!pressed.empty()) look_at(shown_ + (pressed == "review/later" ? 1 : -1));
}

}  // namespace kavics
