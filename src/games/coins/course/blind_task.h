#pragma once

#include "course/task.h"
#include "games/coins/model/bout.h"
#include "games/coins/view/scene.h"

namespace kavics::coins {

// A task for the blindfolded player, who may be told how the coins can lie, and of some flips already made.
class BlindTask : public Task {
 public:
  std::vector<std::string> rules(const Catalogue& strings) const override;
  const Table& table() const { return knowledge_.table(); }

 protected:
  BlindTask(const Posing& posing, int most_coins, bool has_flips);

  void save_question(Link& link) const override;
  Offers offers(const Catalogue& strings) const override;
  void try_again() override;
  // Positions or flips, joined by dashes. Empty if one of them is neither.
  std::vector<Coins> read_list(std::string_view text) const;
  std::string write_list(const std::vector<Coins>& list) const;
  // Empty if one of them has won.
  Belief belief_of(const std::vector<Coins>& positions) const;
  std::vector<Coins> patterns_in(Belief belief) const { return knowledge_.patterns_in(belief); }
  // 1+3, 1+2
  std::string number_flips(const Plan& flips) const;
  Belief at_start() const { return starts_.empty() ? knowledge_.at_start() : belief_of(starts_); }
  // After the given flips, and then these.
  Belief left_after(const Plan& more = {}) const;
  // Puts a game on the stage that lasts as long as any, and ends in `to` unless it is won. Returns its flips.
  int watch(const Plan& more, Belief to);

  // The start and the given flips, and then these.
  Strip strip(const Plan& more) const;
  Scene replay_scene(const Plan& more) const;

  Knowledge knowledge_;
  Plan given_;
  std::optional<Story> replay_;
  // A counter-example has the stage, until Try again.
  bool is_refuted_ = false;

 private:
  void read_starts(Fields& fields);
  void read_given(Fields& fields);
  void draw_given(int count);

  // None stands for any.
  std::vector<Coins> starts_;
};

}  // namespace kavics::coins
