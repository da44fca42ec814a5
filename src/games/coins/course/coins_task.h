#pragma once

#include "course/task.h"
#include "games/coins/model/knowledge.h"

namespace kavics::coins {

// What every task about the coins has: a table and its rules.
class CoinsTask : public Task {
 public:
  std::vector<std::string> rules(const Ui& ui) const override;
  bool show_notes(Ui& ui, Flow& flow) const override;

 protected:
  CoinsTask(const Posing& posing, int most_coins);

  const Table& table() const { return knowledge_.table(); }

  Knowledge knowledge_;
};

}  // namespace kavics::coins
