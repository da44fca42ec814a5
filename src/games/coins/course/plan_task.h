#pragma once

#include "games/coins/course/blind_task.h"

namespace kavics::coins {

// Write a sure plan, or finish one that has been begun. The action is the pupil's flips, joined by dashes.
class PlanTask final : public BlindTask {
 public:
  explicit PlanTask(const Posing& posing);
  // A puzzle that takes a long plan, even on a table that has no sure one.
  PlanTask(const Posing& posing, Plan begun, int most);

  // Coins that are ticked count as the last flip.
  Plan plan() const;
  const Plan& added() const { return replay_ ? checked_ : plan_; }

  Actions solution() const override { return {write_list(shortest_)}; }
  std::string question(const Catalogue& strings) const override;
  std::string feedback(const Catalogue& strings) const override;
  std::string answer(const Catalogue& strings) const override;
  std::string name_of(const Catalogue& strings, std::string_view action) const override;
  Scene scene() const override;
  Printing on_paper() const override;
  Scene scene_on_paper(int round, bool is_key) override;
  int count_hints() const override;
  std::string hint(const Catalogue& strings, int step) const override;
  std::string draft() const override;

 private:
  void save_question(Link& link) const override;
  Result<Mark> mark(std::string_view action) override;
  bool restore_draft(std::string_view text) override;

  void change(std::string_view ticked) override { ticked_ = *table().read(ticked); }
  Upshot choose(std::string_view id) override;
  void give_hint(int step) override;

  bool has_limit() const;
  // Without a limit there are some to spare, so that their number gives nothing away.
  int slots_on_paper() const { return count_of(given_) + (has_limit() ? most_ : count_of(shortest_) + 3); }
  std::string written_draft() const;

  int most_;
  bool is_tracked_ = false;
  Plan shortest_;
  Plan plan_;
  Coins ticked_ = 0;
  // The plan that was checked last, and the flips of the longest game against it.
  Plan checked_;
  int longest_ = 0;
  // How the work stood then, or at the start.
  std::string checked_draft_ = written_draft();
  bool has_tracking_hint_ = false;
  // The pattern to beat next.
  Coins hinted_pattern_ = 0;
};

}  // namespace kavics::coins
