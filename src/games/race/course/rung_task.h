#pragma once

#include "course/number_answer.h"
#include "course/task.h"
#include "games/race/model/rules.h"

namespace kavics::race {

// Give the number to say just before the target: from it the other player falls short, whatever they say,
// and the target is then in reach.
class RungTask final : public Task {
 public:
  explicit RungTask(const Posing& posing);

  Actions solution() const override { return {concat({rung()})}; }
  std::string question(const Ui& ui) const override;
  std::string feedback(const Ui& ui) const override { return said_ > 0 ? words_for(ui, said_) : ""; }
  std::string answer(const Ui& ui) const override { return words_for(ui, rung()); }
  std::vector<std::string> rules(const Ui& ui) const override;
  std::string show(Ui& ui, Rect stage, int hint) override;

 private:
  void save_question(Link& link) const override;
  Result<Mark> act(std::string_view action) override;
  int rung() const { return rung_below(rules_.target, rules_.times); }
  std::string words_for(const Ui& ui, int said) const;
  void draw_line(Ui& ui, Rect area) const;

  RaceRules rules_;
  NumberAnswer entry_;
  // The last answer, or 0.
  int said_ = 0;
};

}  // namespace kavics::race
