#include "duel/winners.h"

#include "ui/widgets/number_grid.h"

namespace kavics {

int pick_among_winners(Ui& ui, Rect area, const Winners& spec, int chosen) {
  const NumberGrid grid(ui, area, 1, spec.most);
  const Ui::Group group(ui, {concat({spec.id, "s"}), Role::board, spec.label, area});
  int picked = chosen;
  for (int number = spec.least; number <= spec.most; ++number) {
    grid.chip(number, spec.second_wins(number) ? Chip::second : Chip::plain);
    if (number == chosen) grid.ring(number, ui.theme.ink);
    if (grid.add(spec.id, number, number == chosen)) picked = number;
  }
  return picked;
}

}  // namespace kavics
