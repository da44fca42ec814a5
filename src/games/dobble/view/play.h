#pragma once

#include "games/dobble/view/table.h"
#include "ui/activity.h"
#include "ui/widgets/panel.h"

namespace kavics::dobble {

// A race takes the whole screen. Before it, in a pause and after it there is the usual panel.
class Play : public Activity {
 public:
  explicit Play(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  bool is_busy() const override { return table_->cards().is_busy(); }
  void work() override { table_->cards().work(); }
  void page_hidden() override;
  bool is_immersive() const override;

 private:
  enum class Phase : uint8_t { ready, counting, running, paused };

  const Race& race() const { return table_->race(); }
  void deal_again(Ui& ui);
  void count_down(Ui& ui);
  void show_race(Ui& ui, Rect area);
  void show_countdown(Ui& ui);
  void show_hint(Ui& ui, Rect rect);
  void show_panel(Ui& ui, Panel& panel);
  Status status(const Ui& ui) const;
  void show_standings(Ui& ui, Rect rect) const;
  void show_setup(Ui& ui, Rect rect, Setup& draft);

  Setup setup_;
  uint32_t seed_;
  std::unique_ptr<Table> table_;
  Phase phase_ = Phase::running;
  std::optional<Setup> draft_;
  bool rules_open_ = false;
};

}  // namespace kavics::dobble
