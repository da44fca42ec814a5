#pragma once

#include "games/trick/model/round.h"
#include "games/trick/view/board.h"
#include "games/trick/view/crib.h"
#include "games/trick/view/picker.h"
#include "play/stage.h"

namespace kavics::trick {

// Right answers in a row before this hand.
inline constexpr Key kStreak = Key::number("streak", Key::Role::personal, 0, 9999, 0).quiet();

class TrickStage final : public Stage {
 public:
  explicit TrickStage(const Opening& opening);
  TrickStage(Method method, Part part, uint32_t seed) : seed_(seed), round_(method, part, seed) {}

  void save(Link& link) const override;
  Moves moves() const override;
  Outcome outcome() const override;
  void report(Json& state) const override;
  bool has_work() const override { return round_.is_over() || Stage::has_work() || earlier_streak_ > 0; }
  Problem play(std::string_view move) override;
  float pause() const override;
  void go_on() override { in_suspense_ = false; }
  bool can_take_back() const override;
  Moves take_back() override;
  std::unique_ptr<Playable> another(uint32_t /*seed*/) const override { return next_hand(round_.part()); }
  void settings(Ui& ui, Flow& flow) override;

  // play_stage.cpp
  void show(Ui& ui, Rect stage, PlayContext& play) override;
  bool is_celebrated() const override;

  // play_panel.cpp
  Status status(const Ui& ui, const PlayContext& play) const override;
  std::string explain(const Ui& ui, const Phrase& refusal) const override;
  void show_notes(Ui& ui, Rect rect, PlayContext& play) override;
  bool has_undo() const override { return round_.part() != Part::magician; }
  bool has_hints() const override { return round_.is_training(); }
  int hint_steps() const override;
  std::string hint(const Ui& ui, int step) const override;
  bool keeps_hint() const override { return true; }

  // verdict.cpp
  void write_verdict(const Ui& ui, Verdict& verdict) override;

 private:
  // The steps of "How?": the cards that matter, the clock, the order, and the magician's count.
  enum How : uint8_t { kClosed, kCards, kClock, kOrder, kCount };

  int streak() const;
  std::unique_ptr<TrickStage> next_hand(Part part) const;
  void pick_up(Card card);
  // A tap on a card lays it down, or picks it up again.
  void touch(Card card, bool is_laid, PlayContext& play);

  void show_picking(Ui& ui, Rect area, PlayContext& play);
  void show_hand(Ui& ui, Rect area, PlayContext& play);

  // play_ending.cpp
  void show_ending(Ui& ui, Rect area, PlayContext& play);
  void show_five(Ui& ui, const Row& row) const;
  void show_mistake(Ui& ui, Rect rect) const;
  void show_how(Ui& ui, Rect rect) const;
  void show_actions(Ui& ui, Rect row, PlayContext& play);

  Status ending(const Ui& ui) const;
  std::string say_of_solution(const Ui& ui, std::string_view topic, int step) const;

  uint32_t seed_;
  Round round_;
  int earlier_streak_ = 0;
  Picker picker_;
  Crib crib_;
  int how_ = kClosed;
  bool in_suspense_ = false;
};

}  // namespace kavics::trick
