#include "ui/widgets/number_grid.h"

#include "ui/widgets/icon.h"

namespace kavics {

float chip_height(Rect cell) { return cell.shorter() * (cell.shorter() < kTinyCell ? 0.94f : 0.84f); }

void chip(Ui& ui, Rect cell, int64_t number, Chip look) {
  const Theme& theme = ui.theme;
  const Colour faces[] = {theme.card.towards(theme.paper, 0.8f), theme.dark ? theme.raised : theme.well,
                          kGold, kTeal, kRust};
  const Colour inks[] = {theme.muted, theme.ink, kNavy, kWhite, kWhite};
  const std::string text = concat({number});
  const float height = chip_height(cell);
  const float size = std::clamp(std::min(height * 0.42f, cell.w * 1.3f / text.size()), kSmall.size,
                                height < 2 * kTouchSize ? kTitle.size : kDisplay.size);
  const Font font{std::round(size), look != Chip::faint};
  const float width = std::min(std::max(height, ui.paint.width(text, font) + 6), cell.w - 1);
  const Rect shape = Rect::around(cell.centre(), width, height);
  ui.paint.fill(shape, faces[static_cast<int>(look)], look == Chip::second ? height * 0.16f : height / 2);
  ui.paint.text(cell.centre(), text, font, inks[static_cast<int>(look)]);
  if (look == Chip::gold) star(ui, shape.at(0.88f, 0.12f), std::max(height * 0.2f, 5.f), theme.ink);
}

NumberGrid::NumberGrid(Ui& ui, Rect rect, int first, int count) : ui_(ui), first_(first) {
  constexpr float kLargestCell = 132;
  // Room for the numbers at the smallest size. The last, such as 100, may stick out at the end of its row.
  const float least_width = ui.paint.width(concat({first + count - 2}), kCaption);
  float best = -1;
  for (const int across : {5, 10, count <= 9 ? 3 : 5}) {
    const int down = (count + across - 1) / across;
    const float width = std::min(rect.w / across, kLargestCell);
    const float height = std::min(rect.h / down, width * 1.15f);
    const float merit = std::min(width, height) * (width < least_width || height < kCaption.size ? 0.3f : 1);
    if (merit <= best) continue;
    best = merit;
    across_ = across;
    const Rect block = Rect::around(rect.centre(), width * std::min(across, count), height * down);
    first_cell_ = {block.x, block.y, width, height};
  }
}

Rect NumberGrid::cell(int number) const {
  const int row = (number - first_) / across_;
  return first_cell_.moved({(number - first_) % across_ * first_cell_.w, row * first_cell_.h});
}

void NumberGrid::ring(int number, Colour colour) const {
  ui_.paint.stroke(cell(number).square().inset(-1), colour, cell(number).shorter() * 0.3f, 2.5f);
}

Touch NumberGrid::add(std::string_view id, int number, bool on) const {
  return ui_.add({.id = concat({id, "/", number}),
                  .role = Role::toggle,
                  .label = concat({number}),
                  .rect = cell(number),
                  .on = on});
}

}  // namespace kavics
