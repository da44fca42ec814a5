#include "duel/board.h"

namespace kavics {

Action DuelScene::show(Ui& ui, Rect rect) const {
  DuelScene placed = *this;
  placed.stage = rect;
  placed.arrived = ui.motion.is_new(concat({"duel/arrival/", arrivals}));
  placed.has_controls = mode != Mode::setting && !ui.on_paper;
  std::string tried = board->show(ui, placed);
  if (mode == Mode::marking && !tried.empty()) return Action::edit(tried);
  return mode == Mode::moving ? tried : "";
}

Link Board::link() const {
  Link start{std::string(game_), "play"};
  save(start);
  return start;
}

// The string <refusal>.tapped, where there is one, gets the same values.
std::string Board::explain(const Catalogue& strings, const Phrase& refusal) const {
  const std::string tapped = concat({refusal.key(), ".tapped"});
  return strings.say(strings.has(tapped) ? refusal.renamed(tapped) : refusal);
}

void draw_goal(Ui& ui, Rect rect, float radius, Last last) {
  ui.paint.fill(rect, last == Last::wins ? kGold : kSlate, radius);
  if (last == Last::wins) return star(ui, rect.centre(), rect.shorter() * 0.36f, kWhite);
  icon(ui, Icon::close, rect.centre(), rect.shorter() * 0.7f, kWhite);
}

}  // namespace kavics
