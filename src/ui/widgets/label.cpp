#include "ui/widgets/label.h"

namespace kavics {

void label(Ui& ui, Rect box, std::string_view text, Font font, Colour colour, float align) {
  // Glyph widths grow with the size, so one measure tells how far to shrink.
  const float natural = ui.paint.width(text, font);
  if (natural > box.w + 0.5f) {
    font.size = std::max(std::floor(font.size * box.w / natural - 0.3f), kSmall.size);
    // Advances are whole pixels, so it may take a step more.
    while (font.size > kSmall.size && ui.paint.width(text, font) > box.w + 2) --font.size;
    if (ui.paint.width(text, font) > box.w + 2) ui.report_fault(text);
  }
  ui.paint.text(box.at(align, 0.5f), text, font, colour, align);
}

float paragraph(Ui& ui, Rect box, std::string_view text, Font font, Colour colour, float align) {
  float height = 0;
  for (const std::string_view line : ui.paint.wrap(text, font, box.w)) {
    ui.paint.text({box.x + box.w * align, box.y + height + font.line_height() / 2}, line, font, colour,
                  align);
    height += font.line_height();
  }
  if (height > box.h + 2) ui.report_fault(text);
  return height;
}

float paragraph_height(const Ui& ui, std::string_view text, Font font, float width) {
  return ui.paint.wrap(text, font, width).size() * font.line_height();
}

void bubble(Ui& ui, Point centre, std::string_view text, Rect bounds) {
  Rect pill = Rect::around(centre, ui.paint.width(text, kStrong) + 2 * kGap, 34);
  pill.x = std::max(std::min(pill.x, bounds.right() - pill.w), bounds.x);
  pill.y = std::max(std::min(pill.y, bounds.bottom() - pill.h), bounds.y);
  ui.paint.fill(pill, ui.theme.ink, pill.h / 2);
  ui.paint.text(pill.centre(), text, kStrong, ui.theme.paper);
}

}  // namespace kavics
