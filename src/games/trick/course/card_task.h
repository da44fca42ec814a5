#pragma once

#include "course/task.h"
#include "games/trick/model/method.h"

namespace kavics::trick {

// What the trick's tasks share: the felt, and refusals that name their cards.
class CardTask : public Task {
 public:
  std::string show(Ui& ui, Rect stage, int hint) final;
  std::string explain(const Ui& ui, const Phrase& refusal) const final;

 protected:
  explicit CardTask(const Posing& posing) : Task(posing) {}

  virtual std::string show_table(Ui& ui, Rect area, int hint) = 0;
};

// The rules of the game for one method, with that first.
std::vector<std::string> rules_of(const Ui& ui, Method method);
// The cards that a link gives for `key`. Nothing if it gives none, or if they are refused.
std::optional<Cards> linked_cards(Fields& fields, const Key& key, int count);
// The link's `hand`, or else one that the seed deals to suit its `wrap`.
Cards posed_hand(const Posing& posing, Method method);
// The five cards, with the magician's count on a clock under them. A wrong count ends beside its card.
void show_outcome(Ui& ui, Rect area, Method method, const Shown& shown, Card hidden);

std::unique_ptr<Task> pose_order(const Posing& posing);
std::unique_ptr<Task> pose_name(const Posing& posing);
std::unique_ptr<Task> pose_lay(const Posing& posing);
std::unique_ptr<Task> pose_code(const Posing& posing);

}  // namespace kavics::trick
