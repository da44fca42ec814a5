#pragma once

#include "games/coins/model/round.h"
#include "games/coins/view/film.h"
#include "ui/activity.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {

class CoinsPlay final : public Activity {
 public:
  explicit CoinsPlay(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  void settle() override;

 private:
  // Forgets what belonged to the turn before.
  void begin_turn();

  // play_stage.cpp
  void show_stage(Ui& ui, Rect stage);
  void show_blind_turn(Ui& ui, Rect stage);
  void show_turner_turn(Ui& ui, Rect stage);
  void show_hand_over(Ui& ui, Rect stage);
  void show_end(Ui& ui, Rect stage);
  Pose blind_pose(Ui& ui);
  const Story& ending();

  // play_panel.cpp
  Status status(const Ui& ui) const;
  std::string hint(const Ui& ui) const;
  void ask_for_hint();
  void show_buttons(Ui& ui, Panel& panel);
  bool wants_possible() const { return shows_possible_ && round_.seating().is_person(Side::first); }
  void show_notes(Ui& ui, Rect rect) const;
  void show_setup(Ui& ui, const Panel& panel);

  Round round_;
  bool hints_;
  Film film_;
  Coins chosen_ = 0;
  bool handing_over_ = false;
  int hint_step_ = 0;
  std::optional<Plan> hinted_plan_;
  bool shows_possible_ = false;
  bool rules_open_ = false;
  bool lacks_notes_ = false;  // the panel had no room for them in the last pass
  std::optional<Story> ending_;
  std::optional<Replay> replay_;
  std::string replay_narration_;
  std::optional<Round> draft_;
};

}  // namespace kavics::coins
