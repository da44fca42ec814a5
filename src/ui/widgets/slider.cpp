#include "ui/widgets/slider.h"

#include "ui/dials.h"
#include "ui/grab.h"
#include "ui/widgets/button.h"

namespace kavics {
namespace {

constexpr float kThumb = 14;
constexpr float kWidest = 520;

int dragged_value(Ui& ui, Rect rect, Rect track, const Slider& spec) {
  const std::string id = concat({spec.id, "/track"});
  const Touch touch = ui.add({.id = id,
                              .role = Role::image,
                              .label = spec.reading,
                              .rect = rect,
                              .draggable = true,
                              .tappable = true});
  std::optional<Point> finger = touch ? touch.tap->at : std::nullopt;
  int value = spec.value;
  if (const auto drag = grab(ui, id, value)) finger = drag->to;
  if (!finger) return value;
  const float along = unit_clamp((finger->x - track.x) / std::max(track.w, 1.f));
  return spec.least + static_cast<int>(std::round(along * (spec.most - spec.least)));
}

}  // namespace

int slider(Ui& ui, Rect rect, const Slider& spec) {
  if (ui.on_paper) return spec.value;
  rect = Rect::around(rect.centre(), std::min(rect.w, kWidest), rect.h);
  const Ui::Group group(ui, {spec.id, Role::group, spec.name, rect});
  Rect row = rect.cut_bottom(kTouchSize);
  const auto step = [&](Rect place, std::string_view name, Icon sign, bool enabled, std::string_view key) {
    const bool pressed =
        button(ui, place,
               {concat({spec.id, "/", name}), ui.say(concat({"slider.", name}), {{"name", spec.name}}),
                spec.on_dark ? Look::glass : Look::plain, sign, enabled});
    return (pressed || (ui.has_focus_within(spec.id) && ui.input.take_key(key))) && enabled ? 1 : 0;
  };
  const Rect less = row.cut_left(kTouchSize);
  const Rect more = row.cut_right(kTouchSize);
  const Rect track = Rect::around(row.centre(), std::max(row.w - 2 * (kThumb + kSmallGap), 0.f), 8);
  int value = -step(less, "less", Icon::minus, spec.value > spec.least, "ArrowLeft");
  value += dragged_value(ui, row, track, spec);
  value += step(more, "more", Icon::plus, spec.value < spec.most, "ArrowRight");
  if (ui.dials) ui.dials->keep(spec.id, value, spec.least, spec.most);
  if (value != spec.value) ui.again();

  const float along = static_cast<float>(spec.value - spec.least) / (spec.most - spec.least);
  const Point thumb = track.at(ui.motion.ease(spec.id, along, kQuick), 0.5f);
  const Colour accent = spec.on_dark ? kGold : ui.theme.first;
  ui.paint.fill(track, spec.on_dark ? kWhite.faded(0.2f) : ui.theme.line, track.h / 2);
  ui.paint.fill({track.x, track.y, thumb.x - track.x, track.h}, accent, track.h / 2);
  ui.paint.disc(thumb, kThumb, accent);
  ui.paint.disc(thumb, kThumb * 0.4f, spec.on_dark ? kNavy : ui.theme.card);
  const float half = ui.paint.width(spec.reading, kStrong) / 2;
  ui.paint.text({std::max(std::min(thumb.x, rect.right() - half), rect.x + half), rect.centre().y},
                spec.reading, kStrong, spec.on_dark ? kWhite : ui.theme.ink);
  return value;
}

}  // namespace kavics
