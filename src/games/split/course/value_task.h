#pragma once

#include "course/task.h"

namespace kavics::splitting {

// Give the values of three heaps in a row, up to `heap`, from those of the smaller ones. An action is a
// value.
class ValueTask final : public Task {
 public:
  explicit ValueTask(const Posing& posing);

  Actions solution() const override;
  std::string question(const Ui& ui) const override { return say(ui, "ask", {{"heap", asked_}}); }
  std::string feedback(const Ui& ui) const override;
  std::string answer(const Ui& ui) const override;
  std::string show(Ui& ui, Rect stage, int hint) override;

 private:
  void save_question(Link& link) const override;
  Result<Mark> act(std::string_view action) override;
  void show_table(Ui& ui, Rect rect) const;
  void show_cuts(Ui& ui, Rect rect) const;

  int last_;
  int asked_;
  std::optional<int> wrong_;
};

}  // namespace kavics::splitting
