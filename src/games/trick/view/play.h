#pragma once

#include "games/trick/model/trick.h"
#include "play/round.h"

namespace kavics::trick {

// Right answers in a row before this hand.
inline constexpr Key kStreak = Key::number("streak", Key::Role::personal, 0, 9999, 0).quiet();

class TrickRound final : public Round {
 public:
  explicit TrickRound(const Opening& opening);
  TrickRound(Method method, Part part, uint32_t seed) : seed_(seed), trick_(method, part, seed) {}

  Scene scene() const override;
  int hint_steps() const override;
  std::vector<std::string> rules(const Catalogue& strings) const override {
    return numbered_rules(strings, "trick");
  }
  void save(Link& link) const override;
  Moves moves() const override;
  Outcome outcome() const override;
  void report(Json& state) const override;
  bool has_work() const override { return trick_.is_over() || Round::has_work() || earlier_streak_ > 0; }
  bool can_undo() const override;
  void write_verdict(const Catalogue& strings, Verdict& verdict) override;
  float pause() const override;
  std::unique_ptr<NewGame> new_game(uint32_t seed) const override;

 private:
  Problem play(std::string_view move) override;
  bool edit(std::string_view card) override;
  Upshot press(std::string_view id, uint32_t seed) override;
  Moves take_back() override;
  void go_on() override { in_suspense_ = false; }
  Prompt describe(const Catalogue& strings) const override;
  std::string explain(const Catalogue& strings, const Phrase& refusal) const override;
  std::string hint(const Catalogue& strings, int step) const override;
  bool keeps_hint() const override { return true; }

  int streak() const;
  // Each seed gives the next, so that a class with one link is dealt the same hands.
  uint32_t next_seed() const { return Random(seed_, 1).next(); }
  // The card that was named, by whoever is the magician.
  Card said() const { return trick_.part() == Part::magician ? trick_.moves()[0] : trick_.reading().named; }
  std::string say_of_solution(const Catalogue& strings, std::string_view topic, int step) const;
  void describe_ending(const Catalogue& strings, Prompt& prompt) const;

  uint32_t seed_;
  Trick trick_;
  int earlier_streak_ = 0;
  // The step of "How?" that is on show.
  int how_ = 0;
  bool in_suspense_ = false;
};

}  // namespace kavics::trick
