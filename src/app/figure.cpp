#include "app/figure.h"

#include "ui/widgets/panel.h"

namespace kavics {
namespace {

// For what stands beside the stage in a wide figure. As NARROW_EXTRA in web/src/embed/size.ts.
constexpr float kNarrowExtra = 120;

// What the figure's own nodes say, as one text for whoever cannot see it.
std::string alternative(const Ui& ui, std::string_view title) {
  std::vector<std::string> parts{concat({title, "."})};
  for (const Node& node : ui.nodes()) {
    const bool tells = node.role == Role::image || node.role == Role::board || node.role == Role::status ||
                       node.role == Role::text;
    if (tells && !node.label.empty() && node.id != "figure/text") parts.push_back(node.label);
  }
  return join(parts, " ");
}

}  // namespace

float show_figure(Ui& ui, Rect area, const Screen& screen) {
  const Rect inside = area.inset(kSmallGap);
  // For a view without a panel, which is all picture.
  ui.picture = inside;
  ui.figure_height = kTallFigure;
  screen.activity->show(ui, inside);

  const std::string text = alternative(ui, ui.say(concat({screen.game->id, ".title"})));
  // It is made of the pass before.
  if (ui.motion.is_new(concat({"figure/text/", text}))) ui.again();
  ui.describe("figure/text", Role::image, text, Rect{area}.cut_bottom(kSmallGap));

  const float height = screen.options.height > 0 ? screen.options.height : ui.figure_height;
  return height + (is_narrow_figure(inside) ? kNarrowExtra : 0);
}

}  // namespace kavics
