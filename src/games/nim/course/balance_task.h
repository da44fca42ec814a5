#pragma once

#include "course/number_answer.h"
#include "duel/tasks/duel_task.h"
#include "games/nim/model/rules.h"

namespace kavics::nim {

// Add the one heap that makes the start a win for Second.
class BalanceTask final : public DuelTask {
 public:
  explicit BalanceTask(const Posing& posing);

  Actions solution() const override { return {concat({missing_})}; }
  std::string answer(const Ui& ui) const override { return say(ui, "answer", {{"heap", missing_}}); }

 private:
  std::string ask(const Ui& ui) const override;
  void save_question(Link& link) const override;
  Result<Mark> judge(std::string_view action) override;
  std::string remark(const Ui& ui) const override { return is_solved() ? answer(ui) : ""; }
  std::string show_question(Ui& ui, Rect stage, int hint) override;

  Heaps given_;
  int missing_ = 0;
  NumberAnswer entry_{1, kLargestHeap};
};

}  // namespace kavics::nim
