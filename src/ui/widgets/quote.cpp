#include "ui/widgets/quote.h"

#include "ui/widgets/label.h"

namespace kavics {
namespace {

// web/src/page.css has the same.
constexpr Font kFont{15, true};

}  // namespace

void quote(Ui& ui, Rect rect, std::string_view id, Role role, std::string_view text) {
  const bool is_drawn = ui.paint.has_glyphs(text);
  if (is_drawn) paragraph(ui, rect, text, kFont, role == Role::alert ? ui.theme.second : ui.theme.ink);
  ui.add(
      {.id = std::string(id), .role = role, .label = std::string(text), .rect = rect, .visible = !is_drawn});
}

float quote_height(const Ui& ui, std::string_view text, float width) {
  // The letters that the font lacks may be wider than the mark that stands in for them.
  return paragraph_height(ui, text, kFont, ui.paint.has_glyphs(text) ? width : width * 0.7f);
}

}  // namespace kavics
