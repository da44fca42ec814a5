#pragma once

#include "games/coins/course/coins_task.h"
#include "games/coins/view/film.h"

namespace kavics::coins {

// A task for the blindfolded player, who may be told how the coins can lie, and of some flips already made.
class BlindTask : public CoinsTask {
 public:
  std::vector<Button> buttons(const Ui& ui) const override;
  std::string press(Ui& ui, std::string_view id) override;

 protected:
  // What the top of the stage shows after the given flips.
  struct Sequel {
    Plan flips;
    Coins ticked = 0;
    int slots = 0;
    // Shows what all the flips leave possible, in place of the start.
    bool is_tracked = false;
  };

  BlindTask(const Posing& posing, int most_coins, bool has_flips);

  void save_question(Link& link) const override;
  // Positions or flips, joined by dashes. Nothing if one of them is neither.
  std::optional<std::vector<Coins>> read_list(std::string_view text) const;
  std::string write_list(const std::vector<Coins>& list) const;
  // Empty if one of them has won.
  Belief belief_of(const std::vector<Coins>& positions) const;
  std::vector<Coins> patterns_in(Belief belief) const;
  Belief at_start() const { return starts_.empty() ? knowledge_.at_start() : belief_of(starts_); }
  // After the given flips, and then these.
  Belief left_after(const Plan& more = {}) const;
  // Puts a game on the stage that lasts as long as any, and ends in `to` unless it is won. Returns its flips.
  int watch(const Plan& more, Belief to);

  // Draws the felt with the start and the flips along its top, and takes their room off `stage`.
  void show_story(Ui& ui, Rect& stage, const Sequel& sequel) const;
  void show_replay(Ui& ui, Rect stage);

  Plan given_;
  std::optional<Replay> replay_;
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
