#include "app/figure.h"

#include "app/scale.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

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
  const float width = area.w;
  area = area.inset(kSmallGap);
  Rect caption = area.cut_bottom(kTouchSize, kSmallGap);
  // For a view without a panel, which is all picture.
  ui.picture_end = area.bottom();
  ui.figure_height = width * (width >= kLeastLandscape.x ? 0.7f : 1.8f);
  screen.activity->show(ui, area);

  const std::string title = ui.say(concat({screen.game->id, ".title"}));
  const Button save{.id = "figure/png", .label = "PNG", .spoken = ui.say("figure.save")};
  if (button(ui, caption.cut_right(button_width(ui, save.label), kGap), save)) {
    const float share = (ui.picture_end + kSmallGap / 2) / (caption.bottom() + kSmallGap);
    ui.host.request("picture", Json().text("name", screen.game->id).number("share", share, 4));
  }
  label(ui, caption, title, kCaption, screen.activity->ground() ? kMist : ui.theme.muted, kLeft);
  const std::string text = alternative(ui, title);
  // It is made of the pass before.
  if (ui.motion.is_new(concat({"figure/text/", text}))) ui.again();
  ui.describe("figure/text", Role::image, text, caption);

  const float height = ui.figure_height + kTouchSize + 3 * kSmallGap;
  return height < width && width >= kLeastLandscape.x ? height : std::max(height, kLeastPortrait.y);
}

}  // namespace kavics
