#include "duel/review.h"

#include "play/seating.h"

namespace kavics {

Review::Review(const Duel& duel)
    : duel_(duel), mistakes_(mistakes(duel.match(), duel.seating)), board_(duel.restarted().board) {
  board_->match().replay(duel.match().moves());
  // The last one is the one that the loser never recovered from.
  if (!mistakes_.empty()) look_at(count_of(mistakes_) - 1);
}

void Review::look_at(int index) {
  shown_ = index;
  board_->match().seek(mistakes_[index]);
  answers_ = winning_moves(board_->match());
  board_->match().seek(ply_to_retry());
  clues_.suggested = winning_moves(board_->match());
  clues_.refuted = {{duel_.match().move_text(mistakes_[index]), answers_.empty() ? "" : answers_[0]}};
}

Prompt Review::prompt(const Catalogue& strings, bool may_retry) const {
  using Weight = Offer::Weight;
  Prompt prompt{.title = strings.say("review.title")};
  if (mistakes_.empty()) {
    prompt.text = strings.say(duel_.seating.two_people() ? "review.both_flawless"
                              : duel_.person_has_won()   ? "review.flawless"
                                                         : "review.never_won");
  } else {
    const int ply = mistakes_[shown_];
    prompt.text = strings.say("review.drawn", {{"number", ply}});
    // The board shows all this to whoever can see it.
    prompt.news = concat(
        {strings.say("review.mistake", {{"number", ply},
                                        {"player", player_name(strings, duel_.seating, mover_at(ply - 1))},
                                        {"move", board_->move_name(strings, duel_.match().move_text(ply))},
                                        {"answers", duel_.move_names(strings, answers_)}}),
         " ", strings.say("review.better", {{"moves", duel_.move_names(strings, clues_.suggested)}}), " ",
         duel_.advice_on(strings, "review.why")});
    if (may_retry) prompt.offers.push_back({"review/confirm", strings.say("review.retry"), Weight::main});
  }
  if (mistakes_.size() > 1) {
    prompt.offers.push_back(
        {"review/earlier", strings.say("review.earlier"), Weight::plain, shown_ > 0, "", Icon::back});
    prompt.offers.push_back({"review/later", strings.say("review.later"), Weight::plain,
                             shown_ + 1 < count_of(mistakes_), "", Icon::forward});
  }
  prompt.offers.push_back({"review/close", strings.say("sheet.close"), Weight::plain, true, "", Icon::close});
  return prompt;
}

bool Review::press(std::string_view id) {
  if (id != "review/earlier" && id != "review/later") return false;
  look_at(shown_ + (id == "review/later" ? 1 : -1));
  return true;
}

}  // namespace kavics
