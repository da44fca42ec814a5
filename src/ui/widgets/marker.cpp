#include "ui/widgets/marker.h"

namespace kavics {

MarkerInput marker(Ui& ui, const Marker& spec) {
  const Ui::Group figure(ui, {.id = spec.id,
                              .role = Role::board,
                              .label = spec.figure_label,
                              .rect = spec.window,
                              .draggable = true,
                              .tappable = true});
  // It waits at the edge while its thing is out of view, so that the focus can always be seen.
  const Rect inside = spec.window.inset(kGap);
  const Point at{std::max(std::min(spec.at.x, inside.right()), inside.x),
                 std::max(std::min(spec.at.y, inside.bottom()), inside.y)};
  const Touch own = ui.add({concat({spec.id, "/marker"}), Role::button, spec.label, Rect::around(at, kGap)});

  MarkerInput input;
  if (const Tap* tap = own ? own.tap : figure.touch().tap) input.tap = tap->at;
  input.is_entered = own && !input.tap;
  if (!ui.has_focus_within(spec.id)) return input;
  const auto pressed = [&ui](std::string_view key) { return ui.input.take_key(key) ? 1 : 0; };
  input.steps = pressed("ArrowRight") - pressed("ArrowLeft");
  input.leaps = pressed("ArrowUp") - pressed("ArrowDown");
  return input;
}

}  // namespace kavics
