#pragma once

#include "games/coins/course/blind_task.h"

namespace kavics::coins {

// Write a sure plan, or finish one that has been begun. The action is the pupil's flips, joined by dashes.
class PlanTask final : public BlindTask {
 public:
  explicit PlanTask(const Posing& posing);

  Actions solution() const override { return {write_list(shortest_)}; }
  std::string question(const Ui& ui) const override;
  std::string feedback(const Ui& ui) const override;
  std::string answer(const Ui& ui) const override;
  std::string name_of(const Ui& ui, std::string_view action) const override;
  std::string show(Ui& ui, Rect stage, int hint) override;
  int hint_steps() const override;
  std::string hint(const Ui& ui, int step) const override;
  std::string draft() const override;

 private:
  void save_question(Link& link) const override;
  Result<Mark> act(std::string_view action) override;
  bool restore_draft(std::string_view text) override;

  bool has_limit() const;
  std::string written_draft() const;
  std::optional<Plan> read_plan(std::string_view text) const;
  // Coins that are ticked count as the last flip.
  Plan with_ticked() const;
  std::string show_controls(Ui& ui, Rect row);

  int most_;
  bool is_tracked_;
  Plan shortest_;
  Plan plan_;
  Coins ticked_ = 0;
  // The plan that was checked last, and the flips of the longest game against it.
  Plan checked_;
  int longest_ = 0;
  // How the work stood then, or at the start.
  std::string checked_draft_ = written_draft();
  bool has_tracking_hint_ = false;
};

}  // namespace kavics::coins
