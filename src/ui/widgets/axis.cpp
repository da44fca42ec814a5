#include "ui/widgets/axis.h"

namespace kavics {

int64_t round_step(double least) {
  constexpr int64_t kCoarsest = 1000000000000;
  for (int64_t power = 1; power < kCoarsest; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (static_cast<double>(power * factor) >= least) return power * factor;
    }
  }
  return kCoarsest;
}

void Axis::draw(Ui& ui) const {
  ui.paint.line(at(low), at(high), ui.theme.line, 4);
  const float pitch = ui.paint.width(ui.catalogue.integer(static_cast<int64_t>(high)), kSmall) + kGap;
  const int64_t step = round_step(pitch / std::max(width, 1.f) * (high - low));
  const auto first = static_cast<int64_t>(std::ceil(low / static_cast<double>(step))) * step;
  for (int64_t number = first; static_cast<double>(number) <= high; number += step) {
    const Point tick = at(static_cast<double>(number));
    const std::string text = ui.catalogue.integer(number);
    ui.paint.line(tick, tick + Point{0, 7}, ui.theme.line, 2);
    // A long number at either end leans inwards.
    const float half = ui.paint.width(text, kSmall) / 2 - kGap;
    const float x = std::max(std::min(tick.x, from.x + width - half), from.x + half);
    ui.paint.text({x, tick.y + 19}, text, kSmall, ui.theme.muted);
  }
}

void Axis::hop(Ui& ui, double start, double end, float most_height, Colour colour) const {
  constexpr int kSegments = 24;
  const float height = std::min(distance(at(start), at(end)) * 0.4f + 4, most_height);
  std::vector<Point> arch;
  for (int i = 0; i <= kSegments; ++i) {
    const float t = static_cast<float>(i) / kSegments;
    arch.push_back(mix(at(start), at(end), t) - Point{0, 4 * t * (1 - t) * height});
  }
  ui.paint.polyline(arch, colour, 2.5f);
}

}  // namespace kavics
