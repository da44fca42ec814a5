#pragma once

#include "duel/review.h"
#include "play/round_screen.h"
#include "play/seating.h"

namespace kavics {

// Stars that a link puts on the board.
inline constexpr Key kMarks = Key::text("marks", Key::Role::personal);

// The keys of a duel's Play: the game's own, and then those that every duel has.
template <class... Own>
constexpr auto duel_keys(Own... own) {
  return std::array{own..., &kLast, &kOpponent, &kYou, &kMarks};
}

// Free play of every impartial game: a board, the computer, hints and the review.
class DuelRound final : public Round {
 public:
  DuelRound(const Opening& opening, OpenBoard open);
  explicit DuelRound(Duel duel) : duel_(std::move(duel)) {}

  void settle() override;
  Scene scene() const override;
  int hint_steps() const override { return match().is_over() || pause() > 0 ? 0 : Clues::kAnswer; }
  std::vector<std::string> rules(const Catalogue& strings) const override { return duel_.rules(strings); }
  Log log(const Catalogue& strings) const override;
  void save(Link& link) const override;
  Moves moves() const override { return match().moves(); }
  Outcome outcome() const override;
  bool has_work() const override { return match().ply() > 0 || !marks_.all().empty(); }
  bool can_undo() const override { return duel_.seating.turn_before(match().ply()) >= 0; }
  // verdict.cpp
  void write_verdict(const Catalogue& strings, Verdict& verdict) override;
  float pause() const override { return duel_.is_computer_due() ? kThinkingPause : 0; }
  std::unique_ptr<NewGame> new_game(uint32_t seed) const override;

 private:
  Problem play(std::string_view move) override;
  Upshot press(std::string_view id, uint32_t seed) override;
  Moves take_back() override;
  void go_on() override;
  Prompt describe(const Catalogue& strings) const override;
  std::string explain(const Catalogue& strings, const Phrase& refusal) const override {
    return duel_.board->explain(strings, refusal);
  }
  std::string hint(const Catalogue& strings, int step) const override {
    return duel_.hint(strings, step, advice_);
  }
  void give_hint(int step) override {
    clues_ = duel_.clues(step);
    advice_ = step == Clues::kAnswer ? advise(match(), duel_.seed) : Advice();
    clues_.suggested = advice_.moves;
  }

  AnyMatch& match() const { return duel_.match(); }
  std::string ending(const Catalogue& strings) const;

  Duel duel_;
  Marks marks_;
  int arrivals_ = 0;
  // The last step of the hint.
  Advice advice_;
  Clues clues_;
  std::optional<Review> review_;
};

template <class SomeBoard>
std::unique_ptr<Activity> open_duel(const Start& start) {
  return std::make_unique<RoundScreen>(start, [](const Opening& opening) -> std::unique_ptr<Round> {
    return std::make_unique<DuelRound>(opening, SomeBoard::open);
  });
}

}  // namespace kavics
