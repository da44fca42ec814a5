#pragma once

#include "games/coins/model/bout.h"
#include "play/round.h"
#include "play/seating.h"

namespace kavics::coins {

inline constexpr Key kRole = Key::choice("you", Key::Role::setting, kRoleWords).offered("teacher.coins.you");

class CoinsRound final : public Round {
 public:
  explicit CoinsRound(const Opening& opening);
  explicit CoinsRound(Bout bout) : bout_(std::move(bout)) {}

  Scene scene() const override;
  int hint_steps() const override;
  std::vector<std::string> rules(const Catalogue& strings) const override;
  Log log(const Catalogue& strings) const override;
  void save(Link& link) const override;
  Moves moves() const override { return bout_.public_moves(); }
  Outcome outcome() const override { return Outcome::between(bout_.seating(), bout_.winner()); }
  bool can_undo() const override { return bout_.can_take_back(); }
  // verdict.cpp
  void write_verdict(const Catalogue& strings, Verdict& verdict) override;
  float pause() const override { return bout_.is_computer_due() ? kThinkingPause + kSlow : 0; }
  std::unique_ptr<NewGame> new_game(uint32_t seed) const override;

 private:
  Problem play(std::string_view move) override;
  bool edit(std::string_view ticked) override;
  Upshot press(std::string_view id, uint32_t seed) override;
  Moves take_back() override;
  void go_on() override { bout_.reply(); }
  Prompt describe(const Catalogue& strings) const override;
  std::string hint(const Catalogue& strings, int step) const override;
  void give_hint(int step) override;

  // Forgets what belonged to the turn before.
  void forget_turn();
  bool has_blind_person() const { return bout_.seating().is_person(Side::first); }
  bool is_blind_turn() const {
    return !bout_.winner() && !is_passing_ && bout_.mover() == Side::first && has_blind_person();
  }
  Prompt ending(const Catalogue& strings) const;

  Bout bout_;
  Coins ticked_ = 0;
  bool is_passing_ = false;
  std::optional<Plan> hinted_plan_;
  bool shows_possible_ = false;
  bool is_replaying_ = false;
  // Kept, because the perfect turner has to work it out.
  mutable std::optional<Story> whole_story_;
};

}  // namespace kavics::coins
