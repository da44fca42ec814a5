#include "games/queen/view/maker_layout.h"

namespace kavics::queen {
namespace {

// Eight squares that a finger can hit.
constexpr float kWholePad = 8 * kTouchSize;
constexpr float kLeastPanel = 236;
constexpr float kLineHeight = 42;
constexpr float kShelfHeight = 72;
// In widths, on a phone.
constexpr float kTallest = 2.2f;
// The line, the tabs and one row of buttons.
constexpr float kRows = kLineHeight + kTouchSize + kButtonHeight + 2 * kSmallGap;

}  // namespace

MakerLayout::MakerLayout(Rect area) {
  const float gap = gap_in(area);
  if (area.w >= area.h * 0.95f) {
    Rect panel = area.cut_right(std::clamp(area.w * 0.42f, kLeastPanel, kWholePad), gap);
    // A low panel gives its line to the map.
    const bool is_low = panel.h - kRows < kCramped;
    line = is_low ? area.cut_bottom(kLineHeight) : panel.cut_top(kLineHeight);
    const float free = panel.h - (kRows - kLineHeight);
    pad = panel.cut_top(std::min(panel.w, free), kSmallGap).square();
    place_buttons(panel, free - pad.h);
  } else if (area.w >= kWholePad + gap + kLeastPanel) {
    Rect foot = area.cut_bottom(std::min(kWholePad, area.h / 2), gap);
    pad = foot.cut_left(foot.h, gap);
    line = foot.cut_top(kLineHeight, kSmallGap);
    place_buttons(foot, foot.h + kLineHeight - kRows);
  } else {
    // Enlarged text makes the page long, but the pad must stay in sight with the map. The line gets a share.
    const float spare = std::max(area.h - kTallest * area.w, 0.f);
    const float more = std::min(spare, kLineHeight / 2);
    area.h -= spare - more;
    const float side = std::min({area.w, kWholePad, (area.h - more - kRows) * 0.59f});
    Rect foot = area.cut_bottom(side + kRows + more);
    line = foot.cut_top(kLineHeight + more);
    pad = foot.cut_top(side, kSmallGap).square();
    place_buttons(foot, 0);
  }
  // The zoom buttons stay beside the map, however much room there is.
  const float longest = area.shorter() + kTouchSize + kSmallGap;
  map = Rect::around(area.centre(), std::min(area.w, longest), std::min(area.h, longest));
}

// `spare` is the height that the tabs and one row of buttons leave.
void MakerLayout::place_buttons(Rect& column, float spare) {
  tabs = column.cut_top(kTouchSize, kSmallGap);
  const bool has_shelf = spare >= kShelfHeight + kSmallGap;
  if (has_shelf) spare -= kShelfHeight + kSmallGap;
  dare = column.cut_bottom(kButtonHeight, kSmallGap);
  play = spare >= kButtonHeight + kSmallGap ? column.cut_bottom(kButtonHeight, kSmallGap)
                                            : dare.cut_left((dare.w - kSmallGap) * 0.45f, kSmallGap);
  if (has_shelf) shelf = Rect::around(column.centre(), column.w, kShelfHeight);
}

}  // namespace kavics::queen
