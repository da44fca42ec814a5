#include "duel/number_marks.h"

#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics {

std::vector<int> NumberMarks::in_view() const {
  std::vector<int> numbers;
  for (int number = page_ * page_size_ + 1; number <= (page_ + 1) * page_size_; ++number) {
    if (has(number)) numbers.push_back(number);
  }
  return numbers;
}

void NumberMarks::show(Ui& ui, const Scene& scene) {
  card(ui, scene.stage, ui.theme.card);
  Rect area = inside_stage(scene.stage);
  const int pages = (most_ + page_size_ - 1) / page_size_;
  const Rect pager = pages > 1 ? area.cut_bottom(kTouchSize, kSmallGap) : Rect{};
  {
    const int first = page_ * page_size_ + 1;
    const NumberGrid grid(ui, area, first, std::min(page_size_, most_));
    const Ui::Group group(ui, {"stage", Role::board, ui.say("guess.title"), area});
    for (const int number : in_view()) {
      const bool marked = scene.marks->has(number);
      grid.chip(number, marked ? Chip::gold : Chip::plain);
      if (grid.add("mark", number, marked)) scene.marks->toggle(number);
    }
  }
  if (pages == 1) return;
  const std::string name = ui.say("guess.page");
  const float name_width = ui.paint.width(name, kCaption);
  Rect place = Rect::around(pager.centre(), std::min(name_width + kSmallGap + 170, pager.w), pager.h);
  label(ui, place.cut_left(name_width, kSmallGap), name, kCaption, ui.theme.muted);
  page_ = static_cast<int>(
              stepper(ui, place, {"mark/page", name, page_ + 1, 1, pages}).value.value_or(page_ + 1)) -
          1;
}

}  // namespace kavics
