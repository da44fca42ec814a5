#pragma once

#include "course/number_answer.h"
#include "duel/tasks/duel_task.h"

namespace kavics::queen {

// Of the winning square whose coordinates differ by `n`, give the smaller. The first few pairs are on show.
class PairTask final : public DuelTask {
 public:
  explicit PairTask(const Posing& posing);

  Actions solution() const override;
  std::string ask(const Ui& ui) const override { return say(ui, "ask", {{"n", n_}}); }
  std::string answer(const Ui& ui) const override;
  std::string hint(const Ui& ui, int step) const override;

 private:
  void save_question(Link& link) const override;
  Result<Mark> judge(std::string_view action) override;
  std::string remark(const Ui& ui) const override { return is_solved() ? answer(ui) : ""; }
  std::string show_question(Ui& ui, Rect stage, int hint) override;

  int n_;
  int known_;
  NumberAnswer entry_;
};

}  // namespace kavics::queen
