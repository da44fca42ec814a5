#include "duel/board.h"

namespace kavics {

// The string <refusal>.tapped, where there is one, gets the same values.
std::string Board::explain(const Ui& ui, const Phrase& refusal) const {
  const std::string tapped = concat({refusal.key(), ".tapped"});
  return ui.say(ui.catalogue.has(tapped) ? refusal.renamed(tapped) : refusal);
}

void draw_goal(Ui& ui, Rect rect, float radius, Last last) {
  ui.paint.fill(rect, last == Last::wins ? kGold : kSlate, radius);
  if (last == Last::wins) return star(ui, rect.centre(), rect.shorter() * 0.36f, kWhite);
  icon(ui, Icon::close, rect.centre(), rect.shorter() * 0.7f, kWhite);
}

}  // namespace kavics
