#pragma once

#include "games/trick/model/round.h"
#include "games/trick/view/picker.h"
#include "games/trick/view/table.h"
#include "ui/activity.h"
#include "ui/widgets/panel.h"

namespace kavics::trick {

class Play : public Activity {
 public:
  explicit Play(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  void settle() override { in_suspense_ = false; }

 private:
  // The steps of "How?": the cards that matter, the clock, the order, and the magician's count.
  enum How : uint8_t { kClosed, kCards, kClock, kOrder, kCount };
  struct Setup {
    Part part;
    Method method;
  };

  int streak() const;
  void begin(Setup setup);
  void next_hand();
  Problem play_card(Card card);
  void take_back(Card card);
  void undo();

  // play_stage.cpp
  void show_stage(Ui& ui, Rect stage);
  void show_picking(Ui& ui, Rect area);
  void show_laying(Ui& ui, Rect area);
  void show_four(Ui& ui, const Row& row, const Shown& shown, bool tagged) const;
  void lay(Ui& ui, const Laid& laid) const;

  // play_ending.cpp
  void show_ending(Ui& ui, Rect area);
  void show_five(Ui& ui, const Row& row) const;
  void show_mistake(Ui& ui, Rect rect) const;
  void show_how(Ui& ui, Rect rect) const;
  void show_actions(Ui& ui, Rect row);

  // play_panel.cpp
  Status status(const Ui& ui) const;
  Status outcome(const Ui& ui) const;
  std::string say_of_solution(const Ui& ui, std::string_view topic, int step) const;
  void show_buttons(Ui& ui, Panel& panel);
  void show_body(Ui& ui, Rect rect);
  void show_setup(Ui& ui, Rect rect, Setup& draft);

  uint32_t seed_;
  bool offers_hints_;
  Round round_;
  int earlier_streak_;  // before this hand
  int deals_ = 0;       // keeps a card of the last hand from gliding, face up, into this one
  Picker picker_;
  Problem refusal_;
  int hint_ = 0;
  int how_ = kClosed;
  bool in_suspense_ = false;
  bool rules_open_ = false;
  std::optional<Setup> draft_;
};

}  // namespace kavics::trick
