#include "games/split/view/figures.h"
#include "ui/widgets/axis.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/label.h"
#include "ui/widgets/marker.h"

namespace kavics::splitting {
namespace {

constexpr float kColumnWidth = 2;

struct Frame {
  Axis axis;
  float unit;  // the height of one value

  Point at(double heap, double value) const {
    return axis.at(heap) - Point{0, static_cast<float>(value + 1) * unit + 4};
  }
};

void draw_dots(Ui& ui, const Frame& frame, const Survey& survey, float pitch) {
  const float radius = std::clamp(pitch * 0.36f, 1.3f, 7.f);
  const int end = std::min(static_cast<int>(frame.axis.high) + 1, survey.count());
  for (int heap = std::max(static_cast<int>(frame.axis.low), 1); heap < end; ++heap) {
    const Point at = frame.at(heap, survey.value(heap));
    radius < 2 ? ui.paint.fill(Rect::around(at, radius), ui.theme.first)
               : ui.paint.disc(at, radius, ui.theme.first);
  }
}

// Each column shows every value that any of its heaps has.
void draw_columns(Ui& ui, const Frame& frame, const Survey& survey) {
  for (int column = 0; column * kColumnWidth < frame.axis.width; ++column) {
    const float x = frame.axis.from.x + column * kColumnWidth;
    const auto heap_at = [&](float place) {
      return static_cast<int>(std::ceil(frame.axis.value_at({place, 0})));
    };
    const ValueSet values = survey.values_among(std::max(heap_at(x), 1), heap_at(x + kColumnWidth));
    for (int low = 0; low <= survey.largest(); ++low) {
      if (!values[low]) continue;
      int high = low;
      while (high < 255 && values[high + 1]) ++high;
      const float top = frame.at(0, high).y - 1;
      ui.paint.fill({x, top, kColumnWidth, frame.at(0, low).y + 1 - top}, ui.theme.first);
      low = high;
    }
  }
}

}  // namespace

void Plot::go_to(int chosen) {
  heap = chosen;
  camera_.reveal(chosen, 0);
}

std::string Plot::show(Ui& ui, Rect area, const Survey& survey) {
  const Rect tools = Camera::cut_buttons(area);
  label(ui, area.cut_top(20, 6), ui.say("split.plot.value"), kCaption, ui.theme.muted, kLeft);
  area.cut_bottom(30);
  const Rect numbers = area.cut_left(28, 14);
  area.cut_right(6);
  camera_.follow_gestures(ui, "plot");
  camera_.frame(ui, area, std::max(survey.goal(), 2), 20);

  const Axis axis{area.at(0, 1), area.w, camera_.left() - 0.5, camera_.left() + camera_.span() - 0.5};
  const ValueSet in_view =
      survey.values_among(static_cast<int>(camera_.left()), static_cast<int>(axis.high) + 1);
  int highest = 255;
  while (highest > 4 && !in_view[highest]) --highest;
  // While the table grows, a glide would ask for frames that take their time from the work.
  const float top = ui.motion.ease("plot/top", static_cast<float>(highest), survey.is_done() ? kGentle : 0);
  const Frame frame{axis, (area.h - kGap) / (top + 1)};
  const auto step = static_cast<int>(round_step(26 / std::max(frame.unit, 0.01f)));
  for (int value = 0; value <= highest; value += step) {
    const float y = frame.at(0, value).y;
    if (y < area.y) break;
    ui.paint.fill({area.x, y, area.w, 1}, ui.theme.line.faded(0.6f));
    ui.paint.text({numbers.right(), y}, concat({value}), kSmall, ui.theme.muted, kRight);
  }
  axis.draw(ui);

  const MarkerInput input =
      marker(ui, {"plot",
                  ui.say("split.plot.spoken",
                         {{"count", std::max(survey.count() - 1, 0)}, {"largest", survey.largest()}}),
                  area, ui.say("split.heap", {{"size", heap}}),
                  frame.at(heap, heap < survey.count() ? survey.value(heap) : 0)});
  if (input.tap) heap = static_cast<int>(std::lround(axis.value_at(*input.tap)));
  heap += input.steps + input.leaps * static_cast<int>(camera_.goal_span() / 2);
  if (input.is_entered && !survey.zeros().empty()) {
    const auto next = std::ranges::upper_bound(survey.zeros(), heap);
    heap = next == survey.zeros().end() ? survey.zeros().front() : *next;
  }
  heap = std::clamp(heap, 1, std::max(survey.goal() - 1, 1));
  if (input.steps != 0 || input.leaps != 0 || input.is_entered) go_to(heap);
  const bool is_known = heap < survey.count();
  {
    const Painter::Clip clip(ui.paint, area.inset(-13));
    camera_.scale() >= 0.25f ? draw_dots(ui, frame, survey, camera_.scale())
                             : draw_columns(ui, frame, survey);
    for (const int zero : survey.zeros()) {
      const Point at = frame.at(zero, 0);
      if (area.inset(-kGap).contains(at)) star(ui, at, std::clamp(camera_.scale() * 0.7f, 8.f, 14.f), kGold);
    }
    if (is_known && heap >= axis.low && heap <= axis.high)
      ui.paint.ring(frame.at(heap, survey.value(heap)), 11, ui.theme.ink, 2);
  }
  camera_.buttons(ui, tools, heap + 0.5, camera_.bottom() + camera_.span() * 1e-3);
  if (!survey.is_done()) return {};
  std::string zeros = ui.say("split.plot.zeros", {{"count", count_of(survey.zeros())}});
  if (!is_known) return zeros;
  return concat(
      {ui.say("split.plot.chosen", {{"heap", ui.catalogue.integer(heap)}, {"value", survey.value(heap)}}),
       " ", zeros});
}

}  // namespace kavics::splitting
