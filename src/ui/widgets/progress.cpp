#include "ui/widgets/progress.h"

#include "ui/widgets/label.h"

namespace kavics {

void progress_bar(Ui& ui, Rect rect, std::string_view id, std::string_view name, float share) {
  constexpr float kThickness = 10;
  ui.add({.id = std::string(id),
          .role = Role::progress,
          .label = std::string(name),
          .rect = rect,
          .value = concat({static_cast<int>(100 * unit_clamp(share))})});
  Rect bar = rect.cut_bottom(kThickness + 4).inset(0, 2);
  label(ui, rect, name, kCaption, kWhite, kLeft);
  ui.paint.fill(bar, kWhite.faded(0.2f), kThickness / 2);
  bar.w = mix(kThickness, bar.w, unit_clamp(share));
  ui.paint.fill(bar, kGold, kThickness / 2);
}

}  // namespace kavics
