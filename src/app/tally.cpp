#include "app/tally.h"

namespace kavics {
namespace {

constexpr int kMostCounted = 9999;
// Having a guess checked, or showing what is still possible, gives as much away as a hint.
constexpr std::string_view kHintButtons[] = {"hint", "possible", "guess/confirm"};
constexpr std::string_view kUndoButtons[] = {"undo", "review/confirm"};

void count_presses(const Ui& ui, Words ids, int& count) {
  for (const Node& node : ui.nodes()) {
    if (!ui.input.tap(node.id) || node.disabled || node.on) continue;
    if (std::find(ids.begin(), ids.end(), node.id) != ids.end()) count = std::min(count + 1, kMostCounted);
  }
}

}  // namespace

Tally Tally::read(Fields& fields) {
  Tally tally;
  tally.used_ = {static_cast<int>(fields.number("hinted", 0, kMostCounted, 0)),
                 static_cast<int>(fields.number("undone", 0, kMostCounted, 0))};
  tally.is_replay_ = fields.number("replay", 0, 1, 0) == 1;
  return tally;
}

void Tally::write(Link& link) const {
  if (used_.hints > 0) link.set("hinted", used_.hints);
  if (used_.undos > 0) link.set("undone", used_.undos);
  if (is_replay_) link.set("replay", 1);
}

void Tally::watch(const Ui& ui, const Link& game, bool is_over) {
  // Every new game has a new seed, and where there is none there is nothing to win.
  const std::string seed = Fields(game).exact("seed");
  if (seed_ && seed != *seed_) *this = {};
  seed_ = seed;
  if (seed.empty()) return;
  count_presses(ui, kHintButtons, used_.hints);
  count_presses(ui, kUndoButtons, used_.undos);
  if (!is_over) return;
  // Stepping back through a finished game and on to the same end is only looking at it.
  if (std::string ending = game.text(); ending != ending_) {
    ending_ = std::move(ending);
    used_at_ending_ = used_;
  }
  used_ = used_at_ending_;
}

}  // namespace kavics
