#pragma once

#include "duel/duel.h"
#include "ui/widgets/panel.h"

namespace kavics {

// A question, then the idea, then a move. They belong to one position.
class Hints {
 public:
  bool is_open() const { return step_ > 0; }
  void next(const Duel& duel);
  Status status(const Ui& ui, const Duel& duel) const;
  const std::vector<std::string>& suggested() const { return moves_; }

 private:
  int step_ = 0;
  std::vector<std::string> moves_;
};

}  // namespace kavics
