#pragma once

#include "games/coins/course/blind_task.h"

namespace kavics::coins {

// Mark the patterns that can be on the table after some flips that did not win. The action is a position of
// each, joined by dashes.
class PossibleTask final : public BlindTask {
 public:
  explicit PossibleTask(const Posing& posing);

  Actions solution() const override { return {write_list(patterns_in(left_after()))}; }
  std::string question(const Ui& ui) const override { return say(ui, "ask", {{"count", count_of(given_)}}); }
  std::string feedback(const Ui& ui) const override;
  std::string answer(const Ui& ui) const override;
  std::string name_of(const Ui& ui, std::string_view action) const override;
  std::string show(Ui& ui, Rect stage, int hint) override;
  std::string draft() const override;

 private:
  Result<Mark> act(std::string_view action) override;
  bool restore_draft(std::string_view text) override;

  std::string names(const Ui& ui, const std::vector<Coins>& patterns) const;
  // What the last flip can have turned into the pattern at fault, won or not.
  std::vector<Coins> origins() const;
  void show_choices(Ui& ui, Rect room);
  void show_origins(Ui& ui, Rect room) const;

  Belief marked_ = 0;
  Belief checked_ = 0;
  // The pattern that the last answer had wrong.
  Coins fault_ = 0;
};

}  // namespace kavics::coins
