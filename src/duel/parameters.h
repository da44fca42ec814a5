#pragma once

#include "core/key.h"
#include "ui/widgets/flow.h"

namespace kavics {

// For a game that can also be shown as pebbles.
inline constexpr std::string_view kFormWords[] = {"board", "pebbles"};
inline constexpr Key kForm = Key::choice("form", Key::Role::setting, kFormWords).quiet();

// The rule and the start of a duel: what a link names and New game changes. A change forgets the moves.
class Parameters {
 public:
  virtual void save(Link& link) const = 0;
  virtual void settings(Ui& ui, Flow& flow) = 0;
  // Another start. One for a challenge has a size that can be worked out by hand.
  virtual void shuffle(Random& random, bool for_challenge) = 0;

 protected:
  ~Parameters() = default;
};

}  // namespace kavics
