#include "duel/number_board.h"

#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics {

void show_number_marks(Ui& ui, const Scene& scene, const Places& places) {
  card(ui, scene.stage, ui.theme.card);
  const Rect area = inside_stage(scene.stage);
  const NumberGrid grid(ui, area, 1, scene.limit);
  const Ui::Group group(ui, {"stage", Role::board, ui.say("duel.numbers"), area});
  for (int number = 1; number <= scene.limit; ++number) {
    const bool marked = scene.marks->has(number);
    grid.chip(number, marked ? Chip::gold : places.is_place(number) ? Chip::plain : Chip::faint);
    if (places.is_place(number) && grid.add("mark", number, marked)) scene.marks->toggle(number);
  }
}

}  // namespace kavics
