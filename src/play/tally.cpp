#include "play/tally.h"

namespace kavics {

void Tally::draw(Ui& ui, int won, std::string_view id, Colour colour, Icon mark) const {
  if (ui.on_paper) return;
  const float radius = pitch() * 0.4f;
  for (int index = 0; index < rounds; ++index) {
    ui.paint.ring(place(index), radius - 1, colour.faded(0.7f), 2);
    if (index >= won) continue;
    const float grown = radius * ease_back(ui.motion.appear(concat({id, index}), kGentle, kGentle));
    ui.paint.disc(place(index), grown, colour);
    if (grown > 1) icon(ui, mark, place(index), grown * 1.3f, kNavy);
  }
  star(ui, place(rounds), radius * (won == rounds ? 1.25f : 1), kGold.faded(won == rounds ? 1 : 0.45f));
}

void show_tally(Ui& ui, Rect row, int won, int rounds, std::string_view spoken) {
  Tally{row, rounds}.draw(ui, won);
  ui.describe("task/tally", Role::status, spoken, row);
}

}  // namespace kavics
