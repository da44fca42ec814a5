#pragma once

#include "games/coins/model/round.h"
#include "games/coins/view/film.h"
#include "play/seating.h"
#include "play/stage.h"

namespace kavics::coins {

inline constexpr Key kRole = Key::choice("you", Key::Role::setting, kRoleWords).offered("teacher.coins.you");

class CoinsStage final : public Stage {
 public:
  explicit CoinsStage(const Opening& opening);
  explicit CoinsStage(Round round) : round_(std::move(round)) {}

  void save(Link& link) const override;
  Moves moves() const override { return round_.public_moves(); }
  Outcome outcome() const override { return Outcome::between(round_.seating(), round_.winner()); }
  Problem play(std::string_view move) override;
  float pause() const override { return round_.is_computer_due() ? kThinkingPause + kSlow : 0; }
  void go_on() override { round_.reply(); }
  bool can_take_back() const override { return round_.can_take_back(); }
  Moves take_back() override;
  std::unique_ptr<Playable> another(uint32_t seed) const override;
  void settings(Ui& ui, Flow& flow) override;
  std::vector<std::string> rules(const Ui& ui, std::string_view game) const override;

  // play_stage.cpp
  void show(Ui& ui, Rect stage, PlayContext& play) override;
  bool show_draft(Ui& ui, Rect stage) override;

  // play_panel.cpp
  Status status(const Ui& ui, const PlayContext& play) const override;
  void show_notes(Ui& ui, Rect rect, PlayContext& play) override;
  bool has_hints() const override { return round_.seating().is_person(Side::first); }
  int hint_steps() const override;
  std::string hint(const Ui& ui, int step) const override;
  void give_hint(int step) override;
  std::vector<Button> buttons(const Ui& ui, const PlayContext& play) const override;
  void press(Ui& ui, std::string_view id, PlayContext& play) override;

  // verdict.cpp
  void write_verdict(const Ui& ui, Verdict& verdict) override;

 private:
  // Forgets what belonged to the turn before.
  void begin_turn();
  bool is_blind_turn() const;

  void show_blind_turn(Ui& ui, Rect stage, PlayContext& play);
  void show_turner_turn(Ui& ui, Rect stage, PlayContext& play);
  void show_hand_over(Ui& ui, Rect stage);
  void show_end(Ui& ui, Rect stage);
  Pose blind_pose(Ui& ui);
  const Story& ending();

  Round round_;
  Film film_;
  Coins chosen_ = 0;
  bool handing_over_ = false;
  std::optional<Plan> hinted_plan_;
  bool shows_possible_ = false;
  std::optional<Story> ending_;
  std::optional<Replay> replay_;
  std::string replay_narration_;
};

}  // namespace kavics::coins
