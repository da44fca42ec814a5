#include "duel/number_board.h"

#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics {

void draw_number_marks(Ui& ui, Rect rect, const Marks& marks, int limit, const Places& places) {
  const NumberGrid grid(ui, rect, 1, limit);
  for (int number = 1; number <= limit; ++number)
    grid.chip(number, marks.has(number) ? Chip::gold : places.is_place(number) ? Chip::plain : Chip::faint);
}

std::string show_number_marks(Ui& ui, const DuelScene& scene, const Places& places) {
  card(ui, scene.stage, ui.theme.card);
  const Rect area = inside_stage(scene.stage);
  const NumberGrid grid(ui, area, 1, scene.limit);
  const Ui::Group group(ui, {"stage", Role::board, ui.say("duel.numbers"), area});
  draw_number_marks(ui, area, scene.marks, scene.limit, places);
  std::string tapped;
  for (int number = 1; number <= scene.limit; ++number) {
    if (places.is_place(number) && grid.add("mark", number, scene.marks.has(number)))
      tapped = concat({number});
  }
  return tapped;
}

}  // namespace kavics
